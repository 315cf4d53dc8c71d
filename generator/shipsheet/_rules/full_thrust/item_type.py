"""An entry of the `items` section, as a typed record."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from shipsheet._reading.field_types import Choice, Flag, Id, Number, Raw, Text, Whole
from shipsheet._reading.forms import ListOf, MapOf, ParsedRecord
from shipsheet._reading.nodes import Node
from shipsheet._reading.records import Record, RecordOf, by_key, entries, key, optional
from shipsheet._reading.words import fold
from shipsheet._rules.field_types import ArcsType, Distance
from shipsheet._rules.full_thrust.fire_rules import FireRules, PointDefence
from shipsheet._rules.full_thrust.formulas import FORMULA, Formula, names_in
from shipsheet._rules.full_thrust.limits import LIMITS
from shipsheet._rules.full_thrust.thresholds import THRESHOLDS
from shipsheet._rules.full_thrust.varying import Cases, Several, Variables, Varied, Varying
from shipsheet._rules.placeholders import names_in_text

T = TypeVar("T")

# In the order of the bill. A group also says where its items go on the sheet.
GROUPS = (
    *("hull", "drive", "weapon", "ordnance", "point-defence", "defence", "electronics"),
    *("equipment", "hangar", "craft", "hold", "crew"),
)
ITEM_VARIABLES = ("arcs", "broadside", "in-turret", "mass", "points", "load", "mode")
IDS = ListOf(Id())
_WORDS = Varying(Text())
_TITLES = ("name", "label", "legend", "group", "symbol")  # these are never a variable's name
_MOST_REMEMBERED = 10_000


class _Phrases(ListOf[Varied[str]]):
    def _unbracketed(self, node: Node) -> tuple[Node, ...]:
        return (node,)  # its commas are punctuation


class ItemOption(Record):
    about = key(Text(), "A few words on it", default="")
    values = key(IDS, "Words to choose from; without them it is a whole number", default=[])
    many = key(Flag(), "It lists any number of its values", default=False)
    banned = key(IDS, "Values that this rule set does not have", default=[])
    flag = key(Flag(), "It is true or false", default=False)
    least = key(Whole(), "The lowest allowed", default=1)
    most = optional(Whole(), "The highest allowed")
    tabled = optional(Whole(1), "The largest that a rule set's tables show")
    default = optional(Raw(), "Without one, the option must be given")
    optional = key(Flag(), "It may be left open", default=False)

    @property
    def allowed(self) -> list[str]:
        return [value for value in self.values if value not in self.banned]


class ArcRules(Record):
    default = optional(Varying(ArcsType()), "Without one, the arcs must be given")
    include = optional(Varying(ArcsType()), "Arcs that it must cover, outside a turret")
    adjacent = key(Varying(Flag()), "Whether its arcs must be one unbroken run", default=False)
    advice = key(_WORDS, "Added to a message about its arcs", default="")


class StoreRules(Record):
    number = key(FORMULA, "How many there are")
    of = key(Id(), "What they are, which is their key in a fleet's `damage`")
    left = optional(Id(), "An option that says how many are not yet crossed off")
    shape = key(
        Choice(("circle", "box", "diamond", "double-circle")), "Of each one", default="circle"
    )
    legend = key(Text(), "What the key calls one", default="")
    caption = optional(_WORDS, "Written under them")


class OrdersEntry(Record):
    title = key(Text(), "What it is called on a tablet")
    short = key(Text(), "A letter or two, to mark its box in each turn")
    means = key(Text(), "Printed under the chart")


class CarriedRules(Record):
    key_ = key(Id(), "The key by which it names its holder's id")
    in_ = key(Varying(IDS), "What can hold it, the best first")
    room = optional(FORMULA, "The mass of a hold that it takes up")
    unless = optional(Id(), "With this option it needs no holder")
    code = key(Id(), "Of the finding", default="fighter-space")


class ItemType(Record):
    """A fleet has the same few items again and again, so each variant is worked out just once."""

    name = key(Text(), "As in a sentence: `fire control`")
    plural = optional(Text(), "If it is not the name with an s")
    label = optional(_WORDS, "Short, for tables: `K-{class}`")
    also = key(IDS, "Other ids for it", default=[])
    not_counted = entries(MapOf(Text()), "Words for it that take no count, each with the doubt")
    about = key(Text(), "What it does, for `explain`", default="")
    rule = key(_WORDS, "Where its price comes from", default="")
    instead = optional(Text(), "More advice, where it is banned")
    group = key(Choice(GROUPS), "Its place on the bill, the sheet and the card", default="weapon")
    options = entries(MapOf(RecordOf(ItemOption)), "What a ship file may choose")
    figures = entries(MapOf(FORMULA), "Worked out from its options")
    distances = entries(MapOf(Varying(Distance())), "For its words to name")
    templates = key(IDS, "Those of its distances that are the widths of discs", default=[])
    arcs = optional(RecordOf(ArcRules), "Given for an item that has arcs")
    mass = key(FORMULA, "Of one")
    points = key(FORMULA, "Of one")
    cpv = optional(FORMULA, "Its combat points value, if that is not its points")
    cpv_full = optional(FORMULA, "Its full combat points value, if that is not its `cpv`")
    discount = optional(Number(most=100), "Per cent off the ship's total")
    adds = entries(MapOf(FORMULA), "To the tallies that checks and limits count")
    limits = entries(LIMITS, "On its own options")
    once = key(Flag(), "A ship has no more than one", default=False)
    fitted = optional(Id(), "A ship has it, unlisted, when this figure of the ship is not 0")
    replaces = optional(Id(), "Stands in place of an item that is fitted unlisted")
    magazine = optional(Id(), "The item that feeds it")
    carried = optional(RecordOf(CarriedRules), "For craft")
    turret = key(Flag(), "It holds weapons, whose mass is its `load`", default=False)
    fits_turret = key(Flag(), "False to keep a weapon out of turrets", default=True)
    needs_fire_control = optional(Flag(), "By default, true for weapons and ordnance")
    one_shot = key(Flag(), "It fires only once", default=False)
    fire = optional(Varying(RecordOf(FireRules)), "How it fires at ships")
    point_defence = optional(
        Varying(RecordOf(PointDefence)), "How it fires at missiles and fighters"
    )
    covers_friends = key(Flag(), "It can defend other ships, which threats name", default=False)
    other_defence = optional(Varying(Flag()), "It defends in a way that threats name as left out")
    fires_alone = key(Flag(), "No other weapon of the ship fires in the same turn", default=False)
    warhead = optional(Id(), "One of `warheads` in figures")
    rate = optional(Whole(1), "The most missiles that it fires in a turn")
    effect = key(_Phrases(_WORDS), "Phrases for its line in the ship's weapon table", default=[])
    in_orders = optional(Varying(RecordOf(OrdersEntry)), "Its box in the ship's orders chart")
    symbol = optional(Varying(Id()), "Without one it is a plain shape, with its name")
    legend = optional(_WORDS, "In the key, if not its name")
    mark = optional(_WORDS, "Written in the symbol: `{class}`")
    caption = optional(_WORDS, "Written under it")
    icons = optional(Id(), "Its levels: an icon each, and all on a ship are priced as one")
    hits = key(Whole(1, 6), "The failures that it takes to stop it", default=1)
    drawn_as = key(Whole(1, 12), "A ship's only such hold is drawn as this many", default=1)
    store = key(ListOf(RecordOf(StoreRules), most=4), "Things to tick off", default=[])
    tracks = entries(MapOf(FORMULA), "For each of the rules' `tracks`, the boxes that it gives")
    thresholds = optional(
        THRESHOLDS, "The rolls of a ship that has it, row by row; `none` is no check"
    )
    checks = key(
        Choice(("usual", "core", "none")),
        "The threshold check that it makes itself",
        default="usual",
    )

    def __init__(self, parsed: ParsedRecord) -> None:
        super().__init__(parsed)
        self._lists = [name for name, option in self.options.items() if option.many]
        self._made: dict[Hashable, Any] = {}

    @cached_property
    def weighed_by(self) -> frozenset[str]:
        """What its mass may rest on, beside its own options."""
        return frozenset(self._names_in("figures", "arcs", "mass")).difference(self.options)

    @cached_property
    def priced_by(self) -> tuple[str, ...]:
        """What its mass, its points and what it adds to tallies may rest on."""
        names = self._names_in("figures", "arcs", "mass", "points", "adds")
        return tuple(dict.fromkeys(["in-turret", *names]))

    @cached_property
    def _all_names(self) -> tuple[str, ...]:
        names = self._names_in(*self.parsed)
        return tuple(dict.fromkeys([*ITEM_VARIABLES, *self.options, *self.figures, *names]))

    def _names_in(self, *keys: str) -> Iterator[str]:
        return (name for key in keys for name in _names(self.parsed[key], key in _TITLES))

    @property
    def plural_name(self) -> str:
        return self.plural or f"{self.name}s"

    @property
    def is_armament(self) -> bool:
        return self.group in ("weapon", "ordnance")

    @property
    def is_aimed(self) -> bool:
        """Craft, mines and charges are not: they do their damage wherever they happen to be."""
        launched = self.group == "ordnance" and self.arcs is not None
        return launched or self.group in ("weapon", "point-defence")

    @property
    def uses_fire_control(self) -> bool:
        return self.is_armament if self.needs_fire_control is None else self.needs_fire_control

    @property
    def goes_in_turrets(self) -> bool:
        gun = self.group == "weapon" and self.arcs and not (self.turret or self.magazine)
        return bool(gun and self.fits_turret)

    def remembered(
        self, what: Hashable, variables: Variables, make: Callable[[], T], names: Sequence[str] = ()
    ) -> T:
        """What `make` gives. It is called once for each set of the variables that this type names.

        `what` must tell apart all else that `make` rests on, beside the rule set. If it rests on
        only some of those variables, they are `names`.
        """
        key = (what, *map(variables.get, names or self._all_names))
        for name in self._lists:
            key += (several.words if isinstance(several := variables.get(name), Several) else (),)
        try:
            made: T = self._made[key]
        except KeyError:
            if len(self._made) > _MOST_REMEMBERED:
                self._made.clear()
            made = self._made[key] = make()
        return made


def _names(value: object, is_title: bool) -> Iterator[str]:
    """Every word in the value that may name a variable. A name too many costs only time."""
    value = by_key(value)
    if isinstance(value, Formula):
        yield from names_in(value)
    elif isinstance(value, Cases):
        yield value.variable
        yield from _names(value.cases, is_title)
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _names(inner, is_title) if inner else ()
    elif isinstance(value, str):
        yield from map(fold, names_in_text(value))
        if value and not is_title and " " not in value:
            yield value
