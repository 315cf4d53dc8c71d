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
    mass = key(Whole(1, limits.MASS), "Its Full Thrust mass")
    screens = key(Whole(0, 10), "Its level of screens")
    pdaf = key(Whole(0, 100), "Its number of point-defence mounts (PDAFs)")
    detonation = key(_BoundedDice(plus=0), "The dice of damage of its blast, if it explodes")


class LeviathanHullRules(Record):
    percent = key(Number(1, 100), "Hull boxes, as a per cent of the mass")
    mass_per_crew = key(Whole(1), "The mass that gives one crew star")
    thresholds = key(
        ListOf(Roll(), least=1, most=9),
        "The least roll on which a system fails as each row is lost. The hull has one row more",
    )
    core_bonus = key(Whole(0, 6), "How much higher a roll it takes for a core system to fail")
    repair_parties = key(Whole(1, 6), "The most parties that may work on one repair")

    @property
    def core_thresholds(self) -> list[int]:
        """The roll on which a core system fails, at the end of each row."""
        return [roll + self.core_bonus for roll in self.thresholds]


class LeviathanArmourRules(Record):
    per_box = key(Whole(1), "The Leviathan armour points that make one box")
    rounding = key(_ROUNDING, "How boxes are rounded: `nearest`, `up` or `down`")


class BayBand(Record):
    hexes = key(Text(20), "The range on the Leviathan record sheet that it stands for, in hexes")
    up_to = key(_RANGE, "Where the band ends, in mu")


class BayRules(Record):
    damage_per_die = key(Whole(1), "The Leviathan damage that makes one die")
    rounding = key(_ROUNDING, "How dice are rounded: `nearest`, `up` or `down`")
    bands = key(
        ListOf(RecordOf(BayBand), least=1, most=10), "A list of the range bands, nearest first"
    )
    scores = key(
        ListOf(_SCORES, least=1, most=12),
        "For each level of screen from 0, the damage of a die on each face, from 1 to 6",
    )  # by screen level
    lost_cic_screens = key(
        Whole(0, 10),
        "What is added to every target's screen level once the firer's combat information "
        "centre fails",
    )
    scores_at_fighters = key(
        _SCORES, "The fighters or missiles that a bay's die kills on each face, from 1 to 6"
    )

    @property
    def ranges(self) -> list[Band]:
        return bands_ending_at(band.up_to for band in self.bands)

    def ranges_for(self, number: int) -> list[Band]:
        """At least so many bands. Any beyond those listed are as wide as the last (L19)."""
        *_, (over, end) = ranges = self.ranges
        more = (end + (end - over) * step for step in range(1, number - len(ranges) + 1))
        return bands_ending_at([*(band.up_to for band in ranges), *more])


class SalvoType(Record):
    salvoes = key(Whole(1, 100), "The salvoes that a ship carries")
    hit_die = key(_ONE_DIE, "The die for how many of a salvo hit")
    damage_die = key(_ONE_DIE, "The die for the damage of each")
    range = key(_RANGE, "The greatest range, in mu")


class LeviathanMissileRules(Record):
    blast_diameter = key(_RANGE, "The width of the circle that a salvo attacks, in mu")
    damage_per_fighter = key(Whole(1), "The damage that takes one box off a squadron")
    types = key(MapOf(RecordOf(SalvoType)), "The types of missile, by letter")


class SpinalBand(Record):
    up_to = key(_RANGE, "Where the band ends, in mu")
    hits_on = key(Roll(), "The least roll that hits in it")


class SpinalType(Record):
    damage = key(_BoundedDice(), "The dice of damage for a hit")
    range = key(_RANGE, "The greatest range, in mu")


class SpinalRules(Record):
    bands = key(
        ListOf(RecordOf(SpinalBand), least=1, most=10), "A list of the range bands, nearest first"
    )
    types = key(MapOf(RecordOf(SpinalType)), "The types of spinal mount, by letter")

    @property
    def ranges(self) -> list[Band]:
        return bands_ending_at(band.up_to for band in self.bands)


class PdafRules(Record):
    range = key(_RANGE, "The greatest range, in mu")
    scores = key(_SCORES, "The kills on each face of its die, from 1 to 6")


class PowerRules(Record):
    blocks = key(Whole(1, 10), "The power blocks that a ship shares out in each turn")
    reactor_roll = key(_BoundedDice(), "The dice that are rolled each time that a block fails")
    reactor_blows_on = key(Whole(1), "The least total of those dice on which the ship explodes")


class LeviathanCoreRules(Record):
    bridges = key(Whole(1, 10), "The bridges that a ship has")
    life_support_boxes = key(Whole(1, 10), "The failed checks that it takes to stop life support")
    bridge_roll = key(_ONE_DIE, "The die for the turns out of control once the last bridge fails")
    bridge_lost_on = key(
        Whole(1, _MOST_SIDES), "The roll of that die on which control is lost for good"
    )
    life_support_turns = key(_BoundedDice(), "The dice for the turns left once life support stops")


class LeviathanMovementRules(Record):
    roll_cost = key(Whole(), "Thruster points to roll the ship over")
    rotation_cost = key(Whole(), "Thruster points for each clock point (30°) that it turns")
    shift = key(_RANGE, "The distance that a point of thrust or a thruster point gives, in mu")


class LeviathanFtlRules(Record):
    turns = key(Whole(), "The fewest turns of straight flight before it")
    speed = key(Distance(), "The least speed, in mu a turn")


class CraftType(Record):
    """The keys that fighters and small craft both have."""

    per_die = key(Whole(1), "The single craft that make one die")
    move = key(Distance(), "How far a squadron moves before the ships, in mu")
    second_move = key(Distance(), "How far it may move after the ships, in mu")


class LeviathanFighterRules(CraftType):
    fast_move = key(Distance(), "The first move of fast fighters, in mu")


class SmallCraftRules(CraftType):
    hits = key(Whole(1, 6), "The kills that it takes to destroy one die")
    bonus = key(Whole(0, 5), "What is added to each first roll against ships")
    hits_fighters_on = key(Roll(), "The least roll on which they hit fighters")


class LeviathanCraftRules(Record):
    rounding = key(_ROUNDING, "How craft are rounded to dice: `nearest`, `up` or `down`")
    squadron_dice = key(Whole(1, 100), "The dice in a full squadron")
    launch_share = key(Number(0, 1), "The share of all its dice that a ship may launch in a turn")
    land_share = key(Number(0, 1), "The share of all its dice that a ship may land in a turn")
    attack_range = key(_RANGE, "The range of a squadron's attack, in mu")
    fighters = key(RecordOf(LeviathanFighterRules), "The figures of fighters")
    small_craft = key(RecordOf(SmallCraftRules), "The figures of small craft")


class HulkRules(Record):
    die = key(_ONE_DIE, "The die that is rolled, with all damage past the last hull box added")
    detonates_over = key(Whole(1, 30), "It explodes if that total is more than this")
    safe_up_to = key(
        Whole(0, _MOST_SIDES), "On this face of the die or a lower one, it can never explode"
    )
    blast_range = key(_RANGE, "How far the blast reaches, in mu")
    blast_step = key(_RANGE, "Each die of the blast loses 1 for each whole step of this many mu")


class LeviathanRules(Record):
    """The whole section. `shipdata/leviathan/rules.yaml` has the figures, with comments."""

    types = key(MapOf(RecordOf(LeviathanType)), "The types of ship, by id")
    hull = key(RecordOf(LeviathanHullRules), "The hull, the crew and threshold checks")
    armour = key(RecordOf(LeviathanArmourRules), "How Leviathan armour becomes boxes")
    bays = key(RecordOf(BayRules), "How laser bays are converted, and what they do")
    reroll_on = key(
        Whole(2, 6), "The least face on which the die of a bay, a PDAF or a fighter rolls again"
    )
    missiles = key(RecordOf(LeviathanMissileRules), "What missiles do")
    spinals = key(RecordOf(SpinalRules), "What spinal mounts do")
    pdaf = key(RecordOf(PdafRules), "What a point-defence mount does")
    power = key(RecordOf(PowerRules), "The ship's power, and what happens when it fails")
    core = key(RecordOf(LeviathanCoreRules), "Bridges and life support")
    movement = key(RecordOf(LeviathanMovementRules), "What orders cost and do")
    ftl = key(
        RecordOf(LeviathanFtlRules),
        "What a ship needs in order to leave by its faster-than-light drive",
    )
    craft = key(
        RecordOf(LeviathanCraftRules),
        "How fighters and small craft are converted, and what they do",
    )
    hulk = key(RecordOf(HulkRules), "Whether a ship with no hull left explodes, and its blast")
