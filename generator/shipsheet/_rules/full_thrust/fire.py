"""How a weapon fires at a ship, as data: its bands, and the dice, roll and damage in each."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from shipsheet._reading.forms import Entry, Field, ListOf, Record
from shipsheet._reading.kinds import Flag, Id, Kind, Report, Schema, Whole
from shipsheet._reading.nodes import Node, Scalar
from shipsheet._rules.full_thrust.varying import Variable
from shipsheet._rules.kinds import Dice, DiceKind, Distance, Roll, parse_dice


class _OrName(Kind[object]):
    """A value of `kind`, or the name of something that stands for one."""

    def __init__(self, kind: Roll | DiceKind) -> None:
        self.kind = kind

    def read(self, node: Node, what: str, report: Report) -> object:
        named = isinstance(node, Scalar) and node.text[:2].isalpha() and not parse_dice(node.text)
        return (Id() if named else self.kind).read(node, what, report)

    def schema(self) -> Schema:
        return {"type": ["string", "integer"]}

    def stand_in(self) -> object:
        return self.kind.stand_in()


_BY_BAND = "; one value for all bands, or one for each"
FIRE = Record(
    {
        "bands": Field(ListOf(Distance(), 1, 12), "Where each band ends", required=True),
        "dice": Field(ListOf(Whole(0, 50), 1), f"Dice rolled{_BY_BAND}", [1]),
        "roll": Field(
            ListOf(_OrName(Roll()), 1),
            f"The roll to hit, or one of `dice` in figures{_BY_BAND}",
            required=True,
        ),
        "damage": Field(
            ListOf(_OrName(DiceKind()), 1),
            f"For each hit: a number, dice, or an option such as `class`{_BY_BAND}",
            [Dice(0, plus=1)],
        ),
        "doubles": Field(Flag(), "A second roll of the damage or less doubles it", False),
        "stealth": Field(Flag(), "Whether stealth shortens the bands", True),
    }
)
BY_BAND = ("dice", "roll", "damage")


class Shot(NamedTuple):
    """One band of a weapon's fire, against a target with no stealth."""

    up_to: Fraction
    dice: int
    roll: int | str  # the least that hits, or the name of a die in the figures
    damage: Dice
    doubles_on: int = 0  # this or less on a second die


def shots(fire: Entry, variables: Mapping[str, Variable], figures: Entry) -> tuple[Shot, ...]:
    found = []
    for band, up_to in enumerate(fire["bands"]):
        dice, roll, damage = (fire[key][min(band, len(fire[key]) - 1)] for key in BY_BAND)
        if isinstance(damage, str):
            damage = Dice(0, plus=int(variables.get(damage, 0)))
        doubles_on = min(damage.plus, figures["doubles_at_most_on"]) if fire["doubles"] else 0
        found.append(Shot(up_to, dice, roll, damage, doubles_on))
    return tuple(found)


def stealth_factors(figures: Entry) -> list[Fraction]:
    """What is left of a range against each level of stealth, from 0."""
    return [Fraction(1), *(figures["stealth"]["range_left"] if figures["stealth"] else ())]
