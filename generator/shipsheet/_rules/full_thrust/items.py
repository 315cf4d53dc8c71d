"""An item fitted to a ship, with its price."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from shipsheet._arcs import Arcs
from shipsheet._measure import Measure
from shipsheet._numbers import Exact
from shipsheet._reading.findings import Place
from shipsheet._reading.forms import Entry
from shipsheet._rules.full_thrust.formulas import Amount, work_out
from shipsheet._rules.full_thrust.varying import Miss, Variables, resolve
from shipsheet._rules.placeholders import Filler

_BROADSIDES = (frozenset({"FS", "AS"}), frozenset({"AP", "FP"}))
_ABILITIES = ("fire", "point_defence", "effect")  # with no row in its table, an item lacks it
ITEM_VARIABLES = ("arcs", "broadside", "in-turret", "mass", "load")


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
        return Filler(self.variables, Measure())(self.data("label") or self.kind["name"])

    @property
    def rounds(self) -> int:
        """What one of them holds; a missile with no store is its own round."""
        return int(self.amount(self.kind["store"]["number"])) if self.kind["store"] else 1

    def data(self, key: str) -> Any:
        """A value of its catalogue entry, for these options."""
        misses: list[Miss] = []
        value = resolve(self.kind[key], dict(self.variables), misses)
        return None if misses and key in _ABILITIES else value

    def amount(self, formula: Any) -> Exact:
        return work_out(formula, dict(self.variables)).value

    def with_parts(self) -> Iterator["Item"]:
        """Itself and what it holds, each with its number on the whole ship."""
        yield self
        for part in (*self.weapons, *([self.magazine] if self.magazine else [])):
            yield part._replace(number=part.number * self.number)


def options_of(kind: Entry, entry: Entry) -> Variables:
    return {name: entry[name] for name in kind["options"] if entry.get(name) is not None}


def priced(id: str, kind: Entry, entry: Entry, number: int, variables: Variables) -> Item:
    """Keeps `variables`, and adds the item's arcs and mass to them."""
    arcs = None
    if kind["arcs"] and not variables.get("in-turret"):
        arcs = entry.get("arcs") or resolve(kind["arcs"]["default"], dict(variables))
    variables |= {"arcs": len(arcs or ()), "broadside": arcs in _BROADSIDES}
    misses: list[Miss] = []
    pricing = dict(variables)
    mass = work_out(kind["mass"], pricing, misses)
    variables["mass"] = pricing["mass"] = mass.value
    points = work_out(kind["points"], pricing, misses)
    if variables.get("in-turret"):  # it has no arcs of its own, so it is bought with the fewest
        misses = [miss for miss in misses if miss.variable != "arcs"]
    return Item(id, kind, entry, number, variables, arcs, mass, points, tuple(misses))
