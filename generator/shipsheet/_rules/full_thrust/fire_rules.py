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
    bands = key(ListOf(Distance(), 1, MOST_BANDS), "Where each band ends")
    falls_from = optional(
        Id(), "An option: that many bands of one width, with as many dice and one fewer in each"
    )
    launch = optional(Distance(), "It is placed this far away, and the bands are round it")
    dice = key(ListOf(_OrName(Whole(0, MOST_DICE)), 1), f"Dice rolled{_BY_BAND}", default=_ONE_DIE)
    roll = key(
        ListOf(_OrName(Roll()), 1), f"The roll to hit, or one of `dice` in figures{_BY_BAND}"
    )
    damage = key(
        ListOf(_OrName(DiceType()), 1),
        f"For each hit: a number, dice, a warhead, or an option such as `class`{_BY_BAND}",
        default=_ONE_DAMAGE,
    )
    modifier = key(Whole(-5, 5), "Added to a named die, but not when it rolls again", default=0)
    damage_die = optional(Id(), "The damage is that many of this die")
    doubles = key(Flag(), "A second roll of the damage or less doubles it", default=False)
    stealth = key(Flag(), "Whether stealth shortens the bands", default=True)
    screens = key(Choice(("none", "advanced", "all")), "Those that weaken it", default="none")
    armour = key(Choice(("plain", "P", "SAP", "AP", "ignores")), "Against armour", default="plain")
    counts = key(Choice(("damage", "hits", "unknown")), "What its odds tell", default="damage")
    only_unprotected = key(
        Flag(), "It fires only at a ship with no armour, screen or field", default=False
    )
    stopped_as = optional(
        Choice(("missiles", "heavy-missile", "blast", "bolt", "fighters", "nothing")),
        "How point defence fires at it; by default, as suits its group and its warhead",
    )
    every = key(Whole(1, 12), "It fires once in so many turns", default=1)
    note = key(Text(), "Words to add", default="")


class PointDefence(Record):
    die = key(Id(), "One of `dice` in figures, whose hits are kills")
    dice = key(Whole(1, 20), "How many it rolls", default=1)
    heavy = key(Roll(), "The roll that kills a heavy missile")
    bolts = optional(_OrName(Roll()), "The roll that hits a bolt, or one of `dice` in figures")
    halved_by_heavy = key(Flag(), "It kills half as many heavy fighters", default=False)
    note = key(Text(), "Words to add", default="")


NO_FIRE = RecordOf(FireRules).stand_in()  # for a mount that fires only at missiles
