"""The `figures` section of Leviathan's rules files, as typed records."""

import math
from collections.abc import Callable
from fractions import Fraction

from shipsheet._measure import Band
from shipsheet._numbers import nearest
from shipsheet._reading import limits
from shipsheet._reading.field_types import Choice, Number, Report, Text, Whole, refuse
from shipsheet._reading.forms import ListOf, MapOf
from shipsheet._reading.nodes import Node, shown
from shipsheet._reading.records import Record, RecordOf, key
from shipsheet._rules.bands import bands_ending_at
from shipsheet._rules.dice import Dice
from shipsheet._rules.field_types import DiceType, Distance, Roll

ROUNDINGS: dict[str, Callable[[Fraction], int]] = {
    "nearest": nearest,
    "up": math.ceil,
    "down": math.floor,
}
_MOST_SIDES = 20


class _BoundedDice(DiceType):
    """Dice that never total less than 0, and are few enough to count every outcome."""

    def __init__(self, most: int = 20, plus: int = 100) -> None:
        self.most, self.plus = most, plus

    def read(self, node: Node, what: str, report: Report) -> Dice:
        dice = super().read(node, what, report)
        if not (
            1 <= dice.number <= self.most
            and dice.sides <= _MOST_SIDES
            and 0 <= dice.plus <= self.plus
        ):
            number = "one die" if self.most == 1 else f"1 to {self.most} dice"
            added = f"0 to {self.plus}" if self.plus else "nothing"
            needed = f"{number} of up to {_MOST_SIDES} sides, with {added} added"
            refuse(report, node.place, "bad-dice", f"{what} must be {needed}, not {shown(node)}")
        return dice


_ONE_DIE = _BoundedDice(most=1, plus=0)
_RANGE = Distance(Fraction(1, 10))
_ROUNDING = Choice(ROUNDINGS)
_SCORES = ListOf(Whole(0, 20), least=6, most=6)  # for each face of a D6


class LeviathanType(Record):
    mass = key(Whole(1, limits.MASS))
    screens = key(Whole(0, 10))
    pdaf = key(Whole(0, 100))
    detonation = key(_BoundedDice(plus=0))


class LeviathanHullRules(Record):
    percent = key(Number(1, 100))
    mass_per_crew = key(Whole(1))
    thresholds = key(ListOf(Roll(), least=1, most=9))
    core_bonus = key(Whole(0, 6))
    repair_parties = key(Whole(1, 6))

    @property
    def core_thresholds(self) -> list[int]:
        """The roll on which a core system fails, at the end of each row."""
        return [roll + self.core_bonus for roll in self.thresholds]


class LeviathanArmourRules(Record):
    per_box = key(Whole(1))
    rounding = key(_ROUNDING)


class BayBand(Record):
    hexes = key(Text(20))
    up_to = key(_RANGE)


class BayRules(Record):
    damage_per_die = key(Whole(1))
    rounding = key(_ROUNDING)
    bands = key(ListOf(RecordOf(BayBand), least=1, most=10))
    scores = key(ListOf(_SCORES, least=1, most=12))  # by screen level
    lost_cic_screens = key(Whole(0, 10))
    scores_at_fighters = key(_SCORES)

    @property
    def ranges(self) -> list[Band]:
        return bands_ending_at(band.up_to for band in self.bands)

    def ranges_for(self, number: int) -> list[Band]:
        """At least so many bands. Any beyond those listed are as wide as the last (L19)."""
        *_, (over, end) = ranges = self.ranges
        more = (end + (end - over) * step for step in range(1, number - len(ranges) + 1))
        return bands_ending_at([*(band.up_to for band in ranges), *more])


class SalvoType(Record):
    salvoes = key(Whole(1, 100))
    hit_die = key(_ONE_DIE)
    damage_die = key(_ONE_DIE)
    range = key(_RANGE)


class LeviathanMissileRules(Record):
    blast_diameter = key(_RANGE)
    damage_per_fighter = key(Whole(1))
    types = key(MapOf(RecordOf(SalvoType)))


class SpinalBand(Record):
    up_to = key(_RANGE)
    hits_on = key(Roll())


class SpinalType(Record):
    damage = key(_BoundedDice())
    range = key(_RANGE)


class SpinalRules(Record):
    bands = key(ListOf(RecordOf(SpinalBand), least=1, most=10))
    types = key(MapOf(RecordOf(SpinalType)))

    @property
    def ranges(self) -> list[Band]:
        return bands_ending_at(band.up_to for band in self.bands)


class PdafRules(Record):
    range = key(_RANGE)
    scores = key(_SCORES)


class PowerRules(Record):
    blocks = key(Whole(1, 10))
    reactor_roll = key(_BoundedDice())
    reactor_blows_on = key(Whole(1))


class LeviathanCoreRules(Record):
    bridges = key(Whole(1, 10))
    life_support_boxes = key(Whole(1, 10))
    bridge_roll = key(_ONE_DIE)
    bridge_lost_on = key(Whole(1, _MOST_SIDES))
    life_support_turns = key(_BoundedDice())


class LeviathanMovementRules(Record):
    roll_cost = key(Whole())
    rotation_cost = key(Whole())
    shift = key(_RANGE)


class LeviathanFtlRules(Record):
    turns = key(Whole())
    speed = key(Distance())


class CraftType(Record):
    """The keys that fighters and small craft both have."""

    per_die = key(Whole(1))
    move = key(Distance())
    second_move = key(Distance())


class LeviathanFighterRules(CraftType):
    fast_move = key(Distance())


class SmallCraftRules(CraftType):
    hits = key(Whole(1, 6))
    bonus = key(Whole(0, 5))
    hits_fighters_on = key(Roll())


class LeviathanCraftRules(Record):
    rounding = key(_ROUNDING)
    squadron_dice = key(Whole(1, 100))
    launch_share = key(Number(0, 1))
    land_share = key(Number(0, 1))
    attack_range = key(_RANGE)
    fighters = key(RecordOf(LeviathanFighterRules))
    small_craft = key(RecordOf(SmallCraftRules))


class HulkRules(Record):
    die = key(_ONE_DIE)
    detonates_over = key(Whole(1, 30))
    safe_up_to = key(Whole(0, _MOST_SIDES))
    blast_range = key(_RANGE)
    blast_step = key(_RANGE)


class LeviathanRules(Record):
    """The whole section. `shipdata/leviathan/rules.yaml` has the figures, with comments."""

    types = key(MapOf(RecordOf(LeviathanType)))
    hull = key(RecordOf(LeviathanHullRules))
    armour = key(RecordOf(LeviathanArmourRules))
    bays = key(RecordOf(BayRules))
    reroll_on = key(Whole(2, 6))
    missiles = key(RecordOf(LeviathanMissileRules))
    spinals = key(RecordOf(SpinalRules))
    pdaf = key(RecordOf(PdafRules))
    power = key(RecordOf(PowerRules))
    core = key(RecordOf(LeviathanCoreRules))
    movement = key(RecordOf(LeviathanMovementRules))
    ftl = key(RecordOf(LeviathanFtlRules))
    craft = key(RecordOf(LeviathanCraftRules))
    hulk = key(RecordOf(HulkRules))
