"""An item's `fire` and `point_defence`, as typed records."""

from typing import TypeVar

from shipsheet._reading.field_types import Choice, FieldType, Flag, Id, Report, Schema, Text, Whole
from shipsheet._reading.forms import ListOf
from shipsheet._reading.nodes import Node, Scalar
from shipsheet._reading.records import Record, RecordOf, key, optional
from shipsheet._rules.dice import Dice, parse_dice
from shipsheet._rules.field_types import DiceType, Distance, Roll

T = TypeVar("T")

MOST_DICE = 50
MOST_BANDS = 12
_ONE_DIE: list[int | str] = [1]
_ONE_DAMAGE: list[Dice | str] = [Dice(0, plus=1)]
_BY_BAND = "; one value for all bands, or one for each"


class _OrName(FieldType[T | str]):
    """A value of one type, or the name of something that stands for one."""

    def __init__(self, value_type: FieldType[T]) -> None:
        self.value_type = value_type

    def read(self, node: Node, what: str, report: Report) -> T | str:
        if isinstance(node, Scalar) and node.text[:2].isalpha() and not parse_dice(node.text):
            return Id().read(node, what, report)
        return self.value_type.read(node, what, report)

    def schema(self) -> Schema:
        return {"type": ["string", "integer"]}

    def stand_in(self) -> T:
        return self.value_type.stand_in()


class FireRules(Record):
    bands = key(ListOf(Distance(), 1, MOST_BANDS), "Where each range band ends, in mu")
    falls_from = optional(
        Id(),
        "An option, such as `class`: that many bands as wide as the first, with as many dice in "
        "the first and one fewer in each after it",
    )
    launch = optional(
        Distance(), "It is placed up to this many mu away, and the bands are measured from there"
    )
    dice = key(
        ListOf(_OrName(Whole(0, MOST_DICE)), 1),
        f"How many dice it rolls{_BY_BAND}",
        default=_ONE_DIE,
    )
    roll = key(
        ListOf(_OrName(Roll()), 1), f"The least roll that hits, or one of `figures.dice`{_BY_BAND}"
    )
    damage = key(
        ListOf(_OrName(DiceType()), 1),
        "The damage of each hit: a number, dice, a warhead, or an option such as "
        f"`class`{_BY_BAND}",
        default=_ONE_DAMAGE,
    )
    modifier = key(
        Whole(-5, 5),
        "What is added to a die that `roll` names, but not when it rolls again",
        default=0,
    )
    damage_die = optional(Id(), "One of `figures.dice`: a hit rolls as many of it as `damage` says")
    doubles = key(
        Flag(),
        "Whether a second roll, of the damage or less, doubles it, as for a K-gun",
        default=False,
    )
    stealth = key(Flag(), "Whether stealth shortens the bands", default=True)
    screens = key(
        Choice(("none", "advanced", "all")),
        "The screens that weaken it: `none`, `advanced` or `all`",
        default="none",
    )
    armour = key(
        Choice(("plain", "P", "SAP", "AP", "ignores")),
        "How it meets armour: `plain`; `P`, whose rerolls pass it; `SAP`, of which half passes; "
        "`AP`, which spends one on each layer; or `ignores`",
        default="plain",
    )
    counts = key(
        Choice(("damage", "hits", "unknown")),
        "What its odds tell: `damage`, `hits`, or `unknown` where the rule is not known",
        default="damage",
    )
    only_unprotected = key(
        Flag(), "Whether it fires only at a ship with no armour, screen or field", default=False
    )
    stopped_as = optional(
        Choice(("missiles", "heavy-missile", "blast", "bolt", "fighters", "nothing")),
        "How point defence fires at it: as `missiles` (each kill takes a hit); a "
        "`heavy-missile`, a `bolt` or `fighters` (each takes a die); a `blast` (as at a heavy "
        "missile, but each takes a damage die); or `nothing`. By default craft are fighters, "
        "and ordnance goes by its warhead",
    )
    every = key(Whole(1, 12), "It fires once in so many turns", default=1)
    note = key(Text(), "Words to add to its rule, which threat tables name as left out", default="")


class PointDefence(Record):
    die = key(Id(), "One of `figures.dice`, whose hits are kills")
    dice = key(Whole(1, 20), "How many such dice it rolls", default=1)
    heavy = key(Roll(), "The least roll that kills a heavy missile")
    bolts = optional(
        _OrName(Roll()),
        "The least roll that hits a plasma bolt, or one of `figures.dice`. Without it, it "
        "cannot fire at one",
    )
    halved_by_heavy = key(Flag(), "Whether it kills half as many heavy fighters", default=False)
    note = key(Text(), "Words to add to its rule", default="")


NO_FIRE = RecordOf(FireRules).stand_in()  # for a mount that fires only at missiles
