"""An item fitted to a ship, with its price."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import Arcs
from shipsheet._measure import Measure
from shipsheet._numbers import Exact
from shipsheet._reading.findings import Place
from shipsheet._reading.forms import ParsedRecord
from shipsheet._reading.words import fold
from shipsheet._rules.full_thrust.catalogue import as_key
from shipsheet._rules.full_thrust.formulas import Amount, Formula, number_of, work_out
from shipsheet._rules.full_thrust.item_type import ItemType, StoreRules
from shipsheet._rules.full_thrust.varying import (
    Miss,
    Several,
    Variable,
    Variables,
    Varied,
    if_any,
    resolve,
    tables,
)
from shipsheet._rules.placeholders import Filler

_BROADSIDES = (frozenset({"FS", "AS"}), frozenset({"AP", "FP"}))
_PRICE_KEYS = ("figures", "arcs", "mass", "points", "adds")  # all that `_price` reads
_INITIALS = re.compile(r"\b(er|ftl|mkp|ads|ecm|k(?=-gun))\b|\bpdc(?=s\b)")  # ids are in lower case


class Item(NamedTuple):
    """`number` of one thing. Mass and points are for one, without its weapons or magazine."""

    id: str
    kind: ItemType  # its entry in the catalogue
    entry: ParsedRecord  # as the ship file gives it
    number: int
    variables: Variables  # its options, over the ship's figures
    arcs: Arcs | None
    mass: Amount
    points: Amount
    misses: tuple[Miss, ...]  # what the price tables had no row for
    adds: dict[str, Exact]  # to the ship's tallies
    weapons: tuple["Item", ...] = ()  # in each turret
    magazine: "Item | None" = None  # each launcher's own

    @property
    def place(self) -> Place:
        return self.entry.place("type")

    @property
    def in_turret(self) -> bool:
        return bool(self.variables.get("in-turret"))

    @property
    def layer(self) -> int:
        """Of armour or the like. The innermost is 1."""
        return int(number_of("layer", self.variables)) or 1

    @property
    def label(self) -> str:
        kind, variables = self.kind, self.variables
        return kind.remembered(
            "label", variables, lambda: label_of(kind, variables, kind.options), ("label", "name")
        )

    @property
    def banned_options(self) -> list[str]:
        return [
            name
            for name, option in self.kind.options.items()
            if option.banned
            and not set(words_of(self.variables.get(name))).isdisjoint(option.banned)
        ]

    @property
    def stores(self) -> tuple["Store", ...]:
        """What one of them has to tick off."""
        if not self.kind.store:
            return ()
        return self.kind.remembered(
            "stores", self.variables, lambda: tuple(self._stores()), ("store",)
        )

    def _stores(self) -> Iterator["Store"]:
        for store in self.kind.store:
            if (number := int(self.amount(store.number))) > 0:
                left = min(number, int(self.variables.get(store.left or "", number)))
                yield Store(store, number, left, self.words(store.caption))

    @property
    def rounds(self) -> int:
        """What one of them holds; a missile with no store is its own round."""
        return sum(store.number for store in self.stores) if self.kind.store else 1

    @property
    def ticks(self) -> int:
        """All that one of them has to tick off: its rounds, its armour and its boxes on tracks."""
        kind = self.kind
        ticks = self.rounds if kind.store else 1 + max(0, int(self.adds.get("armour", 0)))
        for boxes in kind.tracks.values():
            ticks += max(0, int(self.amount(boxes)))
        return ticks

    @property
    def symbol(self) -> str:
        """An item that house rules gave no symbol has a plain shape, unless it is of the hull."""
        plain = "" if self.kind.group == "hull" else "circle" if self.arcs else "square"
        return resolve(self.kind.symbol or plain, dict(self.variables))

    @property
    def rule(self) -> str:
        return if_any(self.kind.rule, self.variables) or ""

    @property
    def mark(self) -> str:
        return self.words(self.kind.mark)

    @property
    def caption(self) -> str:
        return self.words(self.kind.caption) or ("" if self.kind.symbol else self.label)

    @property
    def levels(self) -> int:
        return int(self.variables.get(self.kind.icons or "", 1))

    @property
    def systems(self) -> int:
        """How many things in one of them can fail. The hull's own parts have no symbol."""
        return self.levels if self.kind.group != "hull" or self.kind.symbol else 0

    @property
    def distances(self) -> dict[str, Fraction]:
        found = ((id, if_any(value, self.variables)) for id, value in self.kind.distances.items())
        return {id: distance for id, distance in found if distance is not None}

    def words(self, pattern: Varied[str] | None) -> str:
        """Text from its catalogue entry, with its options filled in."""
        text = if_any(pattern, self.variables)
        return Filler(self.variables, Measure())(text) if text else ""

    def amount(self, formula: Varied[Formula]) -> Exact:
        """The value of a formula in its catalogue entry."""
        variables = self.variables
        return self.kind.remembered(
            id(formula), variables, lambda: work_out(formula, dict(variables))
        ).value

    def with_parts(self) -> list["Item"]:
        """Itself and what it holds, each with its number on the whole ship."""
        held = (*self.weapons, self.magazine) if self.magazine else self.weapons
        if self.number == 1 or not held:
            return [self, *held]
        return [self, *(part._replace(number=part.number * self.number) for part in held)]


class Store(NamedTuple):
    """Things that an item holds, such as missiles or boxes of armour."""

    rules: StoreRules
    number: int
    left: int  # the others are crossed off from the start
    caption: str


def words_of(value: Variable | None) -> tuple[str, ...]:
    return value.words if isinstance(value, Several) else (str(value).lower(),)


def with_figures(kind: ItemType, variables: Variables) -> Variables:
    variables = dict(variables)
    for name, formula in kind.figures.items():
        variables[name] = work_out(formula, dict(variables)).value
    return variables


def label_of(
    kind: ItemType, variables: Variables, names: Iterable[str], numbers: bool = False
) -> str:
    """Its label, followed by each of the options so named that has an unusual value."""
    pattern = resolve(kind.label or "", dict(variables)) or kind.name
    told = {table.variable for table in tables(kind.label)}
    more = []
    for name in dict.fromkeys(names):
        value, option = variables.get(name), kind.options.get(name)
        if name in told or f"{{{name}}}" in pattern:
            continue
        if value is True:
            more.append(name)
        elif isinstance(value, Several):
            more += [f"{number} {word}" for word, number in Counter(value.words).items()]
        elif isinstance(value, str) and value != fold(
            getattr(option and option.default, "text", "")
        ):
            more.append(value)
        elif (
            numbers
            and type(value) is int
            and str(value) != getattr(option and option.default, "text", "")
        ):
            more.append(f"{name} {value}")
    label = Filler(variables, Measure())(pattern) + (f" ({', '.join(more)})" if more else "")
    return with_initials(label)


def with_initials(text: str) -> str:
    return _INITIALS.sub(lambda found: found[0].upper(), text)


class _Price(NamedTuple):
    variables: Variables  # those that pricing adds
    arcs: Arcs | None
    mass: Amount
    points: Amount
    misses: tuple[Miss, ...]
    adds: dict[str, Exact]


def priced(id: str, kind: ItemType, entry: ParsedRecord, number: int, variables: Variables) -> Item:
    """`variables` are a copy of the ship's, and the item's own are laid over them."""
    for name in kind.options:
        variables.pop(name, None)
        if (value := entry.get(as_key(name))) is not None:
            variables[name] = value
    arcs = entry.get("arcs")
    price = kind.remembered(
        ("price", arcs), variables, lambda: _price(kind, arcs, variables), _PRICE_KEYS
    )
    variables.update(price.variables)
    return Item(id, kind, entry, number, variables, *price[1:])


def _price(kind: ItemType, given: Arcs | None, variables: Variables) -> _Price:
    variables = with_figures(kind, variables)
    arcs = None
    if kind.arcs and not variables.get("in-turret"):
        default = kind.arcs.default
        arcs = given or (resolve(default, dict(variables)) if default else None)
    variables |= {"arcs": len(arcs or ()), "broadside": arcs in _BROADSIDES}
    misses: list[Miss] = []
    pricing = dict(variables)
    mass = work_out(kind.mass, pricing, misses)
    variables["mass"] = pricing["mass"] = mass.value
    points = work_out(kind.points, pricing, misses)
    variables["points"] = points.value
    if variables.get("in-turret"):  # it has no arcs of its own, so it is bought with the fewest
        misses = [miss for miss in misses if miss.variable != "arcs"]
    own = {name: variables[name] for name in (*kind.figures, "arcs", "broadside", "mass", "points")}
    adds = {name: work_out(each, dict(variables)).value for name, each in kind.adds.items()}
    return _Price(own, arcs, mass, points, tuple(misses), adds)
