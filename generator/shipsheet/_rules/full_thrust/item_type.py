"""An entry of the `items` section, as a typed record."""

from collections.abc import Callable, Hashable, Iterator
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
Keys = tuple[str, ...]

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
    about = key(Text(), "A few words on it, for the designer and editors", default="")
    values = key(IDS, "Words to choose from; without them it is a whole number", default=[])
    many = key(Flag(), "Whether a ship may list several of its values", default=False)
    banned = key(IDS, "Values that this rule set does not have", default=[])
    flag = key(Flag(), "Whether it is just true or false", default=False)
    least = key(Whole(), "The lowest number allowed", default=1)
    most = optional(Whole(), "The highest number allowed")
    tabled = optional(Whole(1), "The highest number that the whole rule set's tables show")
    default = optional(
        Raw(), "Its value where a ship gives none. Without one, it must be given or be `optional`"
    )
    optional = key(Flag(), "Whether a ship may leave it open", default=False)

    @property
    def allowed(self) -> list[str]:
        return [value for value in self.values if value not in self.banned]


class ArcRules(Record):
    default = optional(
        Varying(ArcsType()), "Its arcs where a ship gives none. Without this, they must be given"
    )
    include = optional(Varying(ArcsType()), "Arcs that it must cover, outside a turret")
    adjacent = key(Varying(Flag()), "Whether its arcs must be one unbroken run", default=False)
    advice = key(_WORDS, "Words to add to a message about its arcs", default="")


class StoreRules(Record):
    number = key(FORMULA, "How many there are: a formula")
    of = key(Id(), "What they are, which is their key in a fleet's `damage`")
    left = optional(Id(), "An option that says how many are not yet crossed off")
    shape = key(
        Choice(("circle", "box", "diamond", "double-circle")),
        "The shape of each: `circle`, `box`, `diamond` or `double-circle`",
        default="circle",
    )
    legend = key(Text(), "What the sheet's key calls one", default="")
    caption = optional(_WORDS, "Words to write under them")


class OrdersEntry(Record):
    title = key(Text(), "What it is called on a tablet")
    short = key(Text(), "A letter or two, to mark its box in each turn")
    means = key(Text(), "What the mark means, printed at the chart's end")


class CarriedRules(Record):
    key_ = key(Id(), "The key under which a ship file gives the id of this craft's holder")
    in_ = key(Varying(IDS), "The ids of the items that can hold it, the best first")
    room = optional(FORMULA, "The mass of a hold that it takes up: a formula")
    unless = optional(Id(), "An option with which it needs no holder")
    code = key(
        Id(), "The code of the finding for a craft that has no holder", default="fighter-space"
    )


class ItemType(Record):
    """A fleet has the same few items again and again, so each variant is worked out just once."""

    name = key(Text(), "Its name, as in a sentence: `fire control`")
    plural = optional(Text(), "Its plural, if that is not the name with an s")
    label = optional(_WORDS, "Its short name, for tables: `K-{class}`")
    also = key(IDS, "Other ids by which a ship file may list it", default=[])
    not_counted = entries(
        MapOf(Text()),
        "Words for it that are unclear after a count, each with the doubt for the error to name",
    )
    about = key(Text(), "What it does, for `explain`", default="")
    rule = key(_WORDS, "The rule or ruling that its price comes from, for the bill", default="")
    instead = optional(
        Text(), "Advice to add to the error where it is banned, such as what to use instead"
    )
    group = key(
        Choice(GROUPS),
        "Its kind, such as `weapon`, `ordnance`, `defence` or `craft`, which sets its place on "
        "the bill, the sheet and the card",
        default="weapon",
    )
    options = entries(
        MapOf(RecordOf(ItemOption)), "What a ship file may choose for it, such as its class"
    )
    figures = entries(MapOf(FORMULA), "Named formulas, for its other formulas and its words to use")
    distances = entries(
        MapOf(Varying(Distance())), "Named distances in mu, for its words to quote, as `{width}`"
    )
    templates = key(
        IDS,
        "Those of its `distances` that are the widths of discs to cut out of a pack",
        default=[],
    )
    arcs = optional(RecordOf(ArcRules), "The rules for its arcs. Without this key it has none")
    mass = key(FORMULA, "The mass of one: a formula")
    points = key(FORMULA, "The points of one: a formula")
    cpv = optional(FORMULA, "Its combat points value, if that is not its points: a formula")
    cpv_full = optional(
        FORMULA, "Its share of the ship's `cpv_full`, if that is not its `cpv`: a formula"
    )
    discount = optional(Number(most=100), "The per cent that it takes off the ship's points")
    adds = entries(
        MapOf(FORMULA),
        "What it adds to each tally, a named total that limits and formulas may count",
    )
    limits = entries(LIMITS, "Bounds on its own options")
    once = key(Flag(), "Whether a ship may have only one", default=False)
    fitted = optional(
        Id(),
        "A figure of the ship, such as `thrust`. Unless that is 0, the ship has this item "
        "without listing it",
    )
    replaces = optional(Id(), "The id of a `fitted` item whose place it takes")
    magazine = optional(Id(), "The id of the magazine that feeds it")
    carried = optional(RecordOf(CarriedRules), "For craft: what holds them aboard")
    turret = key(Flag(), "Whether it holds weapons, whose mass is then its `load`", default=False)
    fits_turret = key(Flag(), "False to keep a weapon out of turrets", default=True)
    needs_fire_control = optional(
        Flag(), "Whether it needs a fire control; by default, weapons and ordnance do"
    )
    one_shot = key(Flag(), "Whether it fires only once in a game", default=False)
    fire = optional(Varying(RecordOf(FireRules)), "How it fires at ships")
    point_defence = optional(
        Varying(RecordOf(PointDefence)), "How it fires at missiles and fighters, within its arcs"
    )
    covers_friends = key(
        Flag(),
        "Whether it can defend other ships, so that threat tables name it as left out",
        default=False,
    )
    other_defence = optional(
        Varying(Flag()),
        "Whether it defends in a way that `point_defence` cannot say, so that threat tables "
        "name it as left out",
    )
    fires_alone = key(
        Flag(),
        "Whether no other weapon of the ship may fire in the same turn. Say so in `effect` too",
        default=False,
    )
    warhead = optional(
        Id(),
        "One of `figures.warheads`. Under `figures.guidance` it then fires guided missiles, "
        "whatever its `fire` says",
    )
    rate = optional(Whole(1), "The most missiles that it fires in a turn")
    effect = key(
        _Phrases(_WORDS),
        "Phrases for its line in the sheet's weapon table and on the card",
        default=[],
    )
    in_orders = optional(
        Varying(RecordOf(OrdersEntry)), "Its box in each turn of the ship's orders chart"
    )
    symbol = optional(
        Varying(Id()),
        "The name of its symbol. Without one it is a plain shape, with its label under it",
    )
    legend = optional(_WORDS, "What the sheet's key calls it, if not by its name")
    mark = optional(_WORDS, "What is written in its symbol: `{class}`")
    caption = optional(_WORDS, "What is written under its symbol")
    icons = optional(
        Id(),
        "An option that counts its levels. Each has an icon, and all on a ship are priced as one",
    )
    hits = key(
        Whole(1, 6), "The failed checks that it takes to stop it, each with a box", default=1
    )
    drawn_as = key(
        Whole(1, 12),
        "A ship's only such hold is drawn as this many, so that one failed check does not empty it",
        default=1,
    )
    store = key(
        ListOf(RecordOf(StoreRules), most=4),
        "A list of things to cross off, such as its ammunition",
        default=[],
    )
    tracks = entries(
        MapOf(FORMULA), "For each of the rules' `tracks`, the boxes that it gives: a formula"
    )
    thresholds = optional(
        THRESHOLDS,
        "The threshold rolls of a ship that has it, in place of its faction's; `none` is no check",
    )
    checks = key(
        Choice(("usual", "core", "none")),
        "The threshold check that it makes itself: `usual`, `core` or `none`",
        default="usual",
    )

    def __init__(self, parsed: ParsedRecord) -> None:
        super().__init__(parsed)
        self._lists = [name for name, option in self.options.items() if option.many]
        self._variables_in: dict[Keys, tuple[str, ...]] = {}
        self._made: dict[Hashable, Any] = {}

    @cached_property
    def weighed_by(self) -> frozenset[str]:
        """What its mass may rest on, beside its own options."""
        return frozenset(self._names_in("figures", "arcs", "mass")).difference(self.options)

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
        self, what: Hashable, variables: Variables, make: Callable[[], T], keys: Keys = ()
    ) -> T:
        """What `make` gives. It is called once for each set of the variables that this type names.

        `what` must tell apart all else that `make` rests on, beside the rule set. If it reads only
        some `keys` of the type, then only the options and the variables in those count.
        """
        if keys not in self._variables_in:
            names = self._names_in(*keys or self.parsed)
            own = ("in-turret",) if keys else (*ITEM_VARIABLES, *self.figures)
            self._variables_in[keys] = tuple(dict.fromkeys([*own, *self.options, *names]))
        key = (what, *map(variables.get, self._variables_in[keys]))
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
