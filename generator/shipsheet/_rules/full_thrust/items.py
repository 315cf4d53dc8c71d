"""An item fitted to a ship, with its price."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from shipsheet._arcs import Arcs
from shipsheet._measure import Measure
from shipsheet._numbers import Exact
from shipsheet._reading.findings import Place
from shipsheet._reading.forms import Entry
from shipsheet._reading.words import fold
from shipsheet._rules.full_thrust.catalogue import as_key
from shipsheet._rules.full_thrust.formulas import Amount, work_out
from shipsheet._rules.full_thrust.varying import (
    Miss,
    Several,
    Variable,
    Variables,
    if_any,
    resolve,
    tables,
)
from shipsheet._rules.placeholders import Filler

_BROADSIDES = (frozenset({"FS", "AS"}), frozenset({"AP", "FP"}))
_INITIALS = re.compile(r"\b(er|ftl|mkp|ads|ecm|k(?=-gun))\b")  # ids are in lower case
_ALWAYS = ("label", "symbol")  # for other keys, a table with no row means that the item lacks it
ITEM_VARIABLES = ("arcs", "broadside", "in-turret", "mass", "points", "load", "mode")


class Item(NamedTuple):
    """`number` of one thing. Mass and points are for one, without its weapons or magazine."""

    id: str
    kind: Entry  # its entry in the catalogue
    entry: Entry  # as the ship file gives it
    number: int
    variables: Variables  # its options, over the ship's figures
    arcs: Arcs | None
    mass: Amount
    points: Amount
    misses: tuple[Miss, ...] = ()  # what the price tables had no row for
    weapons: tuple["Item", ...] = ()  # in each turret
    magazine: "Item | None" = None  # each launcher's own

    @property
    def place(self) -> Place:
        return self.entry.place("type")

    @property
    def in_turret(self) -> bool:
        return bool(self.variables.get("in-turret"))

    @property
    def label(self) -> str:
        return label_of(self.kind, self.variables, self.kind["options"])

    @property
    def banned_options(self) -> list[str]:
        return [
            name
            for name, option in self.kind["options"].items()
            if option["banned"]
            and not set(words_of(self.variables.get(name))).isdisjoint(option["banned"])
        ]

    @property
    def rounds(self) -> int:
        """What one of them holds; a missile with no store is its own round."""
        stores = self.kind["store"]
        return sum(max(0, int(self.amount(store["number"]))) for store in stores) if stores else 1

    def data(self, key: str) -> Any:
        """A value of its catalogue entry, for these options."""
        if key in _ALWAYS:
            return resolve(self.kind[key], dict(self.variables))
        return if_any(self.kind[key], self.variables)

    def words(self, pattern: Any) -> str:
        """Text from its catalogue entry, with its options filled in."""
        return Filler(self.variables, Measure())(if_any(pattern, self.variables) or "")

    def amount(self, formula: Any) -> Exact:
        return work_out(formula, dict(self.variables)).value

    def with_parts(self) -> Iterator["Item"]:
        """Itself and what it holds, each with its number on the whole ship."""
        yield self
        for part in (*self.weapons, *([self.magazine] if self.magazine else [])):
            yield part._replace(number=part.number * self.number)


def options_of(kind: Entry, entry: Entry) -> Variables:
    given = ((name, entry.get(as_key(name))) for name in kind["options"])
    return {name: value for name, value in given if value is not None}


def words_of(value: Variable | None) -> tuple[str, ...]:
    return value.words if isinstance(value, Several) else (str(value).lower(),)


def with_figures(kind: Entry, variables: Variables) -> Variables:
    variables = dict(variables)
    for name, formula in kind["figures"].items():
        variables[name] = work_out(formula, dict(variables)).value
    return variables


def label_of(kind: Entry, variables: Variables, names: Iterable[str], numbers: bool = False) -> str:
    """With any word or flag among the options so named that is not the usual one."""
    pattern = resolve(kind["label"], dict(variables)) or kind["name"]
    told = {table.variable for table in tables(kind["label"])}
    more = []
    for name in dict.fromkeys(names):
        value, option = variables.get(name), kind["options"].get(name)
        if name in told or f"{{{name}}}" in pattern:
            continue
        if value is True:
            more.append(name)
        elif isinstance(value, Several):
            more += [f"{number} {word}" for word, number in Counter(value.words).items()]
        elif isinstance(value, str) and value != fold(
            getattr(option and option["default"], "text", "")
        ):
            more.append(value)
        elif (
            numbers
            and type(value) is int
            and str(value) != getattr(option and option["default"], "text", "")
        ):
            more.append(f"{name} {value}")
    label = Filler(variables, Measure())(pattern) + (f" ({', '.join(more)})" if more else "")
    return with_initials(label)


def with_initials(text: str) -> str:
    return _INITIALS.sub(lambda found: found[0].upper(), text)


def priced(id: str, kind: Entry, entry: Entry, number: int, variables: Variables) -> Item:
    """`variables` are the ship's; the item's own are laid over them."""
    others = {name: value for name, value in variables.items() if name not in kind["options"]}
    variables = with_figures(kind, others | options_of(kind, entry))
    arcs = None
    if kind["arcs"] and not variables.get("in-turret"):
        arcs = entry.get("arcs") or resolve(kind["arcs"]["default"], dict(variables))
    variables |= {"arcs": len(arcs or ()), "broadside": arcs in _BROADSIDES}
    misses: list[Miss] = []
    pricing = dict(variables)
    mass = work_out(kind["mass"], pricing, misses)
    variables["mass"] = pricing["mass"] = mass.value
    points = work_out(kind["points"], pricing, misses)
    variables["points"] = points.value
    if variables.get("in-turret"):  # it has no arcs of its own, so it is bought with the fewest
        misses = [miss for miss in misses if miss.variable != "arcs"]
    return Item(id, kind, entry, number, variables, arcs, mass, points, tuple(misses))
