"""How a weapon fires at a ship, as data: its bands, and the dice, roll and damage in each."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from shipsheet._reading.field_types import Choice, FieldType, Flag, Id, Report, Schema, Text, Whole
from shipsheet._reading.forms import Field, Form, ListOf, ParsedRecord
from shipsheet._reading.nodes import Node, Scalar
from shipsheet._rules.dice import Dice, parse_dice
from shipsheet._rules.field_types import DiceType, Distance, Mu, Roll
from shipsheet._rules.full_thrust.formulas import number_of
from shipsheet._rules.full_thrust.varying import Variable


class _OrName(FieldType[object]):
    """A value of `kind`, or the name of something that stands for one."""

    def __init__(self, kind: Whole | DiceType) -> None:
        self.kind = kind

    def read(self, node: Node, what: str, report: Report) -> object:
        named = isinstance(node, Scalar) and node.text[:2].isalpha() and not parse_dice(node.text)
        return (Id() if named else self.kind).read(node, what, report)

    def schema(self) -> Schema:
        return {"type": ["string", "integer"]}

    def stand_in(self) -> object:
        return self.kind.stand_in()


MOST_DICE = 50
MOST_BANDS = 12
_BY_BAND = "; one value for all bands, or one for each"
FIRE = Form(
    {
        "bands": Field(ListOf(Distance(), 1, MOST_BANDS), "Where each band ends", required=True),
        "falls_from": Field(
            Id(), "An option: that many bands of one width, with as many dice and one fewer in each"
        ),
        "launch": Field(Distance(), "It is placed this far away, and the bands are round it"),
        "dice": Field(ListOf(_OrName(Whole(0, MOST_DICE)), 1), f"Dice rolled{_BY_BAND}", [1]),
        "roll": Field(
            ListOf(_OrName(Roll()), 1),
            f"The roll to hit, or one of `dice` in figures{_BY_BAND}",
            required=True,
        ),
        "damage": Field(
            ListOf(_OrName(DiceType()), 1),
            f"For each hit: a number, dice, a warhead, or an option such as `class`{_BY_BAND}",
            [Dice(0, plus=1)],
        ),
        "modifier": Field(Whole(-5, 5), "Added to a named die, but not when it rolls again", 0),
        "damage_die": Field(Id(), "The damage is that many of this die"),
        "doubles": Field(Flag(), "A second roll of the damage or less doubles it", False),
        "stealth": Field(Flag(), "Whether stealth shortens the bands", True),
        "screens": Field(Choice(("none", "advanced", "all")), "Those that weaken it", "none"),
        "armour": Field(
            Choice(("plain", "P", "SAP", "AP", "ignores")), "How it meets armour", "plain"
        ),
        "counts": Field(Choice(("damage", "hits", "unknown")), "What its odds tell", "damage"),
        "note": Field(Text(), default=""),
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
    modifier: int = 0
    damage_die: str | None = None


def shots(
    fire: ParsedRecord, variables: Mapping[str, Variable], figures: ParsedRecord
) -> tuple[Shot, ...]:
    found = []
    ends = fire["bands"]
    if fire["falls_from"]:
        size = _whole(fire["falls_from"], variables, MOST_BANDS)
        ends = [Mu(ends[0] * band) for band in range(1, size + 1)]
    for band, up_to in enumerate(ends):
        dice, roll, damage = (fire[key][min(band, len(fire[key]) - 1)] for key in BY_BAND)
        if fire["falls_from"]:
            dice = len(ends) - band
        elif isinstance(dice, str):
            dice = _whole(dice, variables, MOST_DICE)
        if damage in figures["warheads"]:
            damage = figures["warheads"][damage]["damage"]
        elif isinstance(damage, str):
            damage = Dice(0, plus=int(number_of(damage, variables)))
        doubles_on = min(damage.plus, figures["doubles_at_most_on"]) if fire["doubles"] else 0
        found.append(
            Shot(up_to, dice, roll, damage, doubles_on, fire["modifier"], fire["damage_die"])
        )
    return tuple(found)


def _whole(name: str, variables: Mapping[str, Variable], most: int) -> int:
    """`check_rules` holds options to `most`; a worked-out figure is held to it here."""
    return max(0, min(most, int(number_of(name, variables))))


def stealth_factors(figures: ParsedRecord) -> list[Fraction]:
    """What is left of a range against each level of stealth, from 0."""
    return [Fraction(1), *(figures["stealth"]["range_left"] if figures["stealth"] else ())]
