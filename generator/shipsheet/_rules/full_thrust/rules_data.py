"""The `figures` and `factions` sections of a rules file, as typed records.

A group that is optional brings its rules with it: with `sensors`, ships have that key, and so on.
"""

from fractions import Fraction

from shipsheet._reading.field_types import Choice, Flag, Number, Text, Whole
from shipsheet._reading.forms import ListOf, MapOf
from shipsheet._reading.records import Record, RecordOf, entries, key, optional
from shipsheet._rules.factions import Faction
from shipsheet._rules.field_types import DiceType, Distance, Roll
from shipsheet._rules.full_thrust.limits import LIMITS
from shipsheet._rules.full_thrust.table_rules import TableRules
from shipsheet._rules.full_thrust.thresholds import THRESHOLDS

_FACES = ListOf(Whole(0, 10), 6, 6)
_ROWS = ListOf(Whole(1, 12), least=1)


class HullRules(Record):
    least_percent = key(Number(most=100), "Of its mass that a ship must spend on hull boxes")
    percent_by_word = entries(MapOf(Number(most=100)), "Words for a hull of a share of the mass")
    rows = key(_ROWS, "The numbers of hull rows allowed; the first is the default")
    least_boxes_by_rows = entries(MapOf(Whole()), "The fewest boxes for a number of rows")
    advised_mass = optional(Whole(1), "A larger ship gets a remark")
    thresholds = key(
        THRESHOLDS, "The roll on which a system fails as each row is lost; `none` is no check"
    )
    core_bonus = key(Whole(0, 5), "How much higher a core system's roll is")


class CrewRules(Record):
    mass_each = key(Whole(1), "The mass for each, on a warship")
    civilian_mass_each = key(Whole(1), "The same, on other ships")


class MovementRules(Record):
    vector = key(Flag(), "Vector movement, and not cinematic")
    thruster_share = key(Number(most=10), "Thruster points, as a share of thrust")
    turning_share = key(Number(most=10), "The share of thrust that may go on turning")
    weakest_rests = key(Flag(), "Thrust 1 cannot turn in two turns running", default=False)


class StealthRules(Record):
    range_left = key(
        ListOf(Number(Fraction(1, 100), 1), 1, 5),
        "The share of each range that is left, level by level",
    )
    lost_after_rows = key(
        ListOf(_ROWS, 1, 5), "For each level, the hull rows with which it is lost"
    )


class DieRules(Record):
    hits = key(_FACES, "What each face scores, from 1 to 6")
    short = key(Text(), "Its name in tables", default="")
    name = key(Text(), "What `short` stands for", default="")
    screened = key(ListOf(_FACES, most=3), "Its hits against each level of screen", default=[])
    reroll = key(Flag(), "A 6 rolls again, as if there were no screen", default=False)
    holofield = optional(Roll(), "Against a holofield, it scores just one hit, on this roll")


class Warhead(Record):
    damage = key(DiceType(), "For one hit")
    heavy = key(Flag(), "It is a heavy missile", default=False)


class PdcRules(Record):
    per_pds = key(Whole(1), "How many make one PDS")
    round = key(Choice(("up", "down")), "Which way an odd one rounds")


class SensorRules(Record):
    military = key(Distance(), "The range of a warship's sensors")
    civilian = key(Distance(), "That of other ships")
    ecm_hides = key(Distance(), "What each level of ECM takes off the range")

    def reach(self, military: bool) -> Fraction:
        return self.military if military else self.civilian

    def identifies_at(self, ecm: int) -> Fraction:
        """The range at which a warship can tell the class of a ship with this much ECM."""
        return max(Fraction(0), self.military - self.ecm_hides * ecm)


class GuidanceRules(Record):
    lock_on = key(Distance(), "The greatest range of a launch")
    civilian_lock_on = key(Distance(), "The same, with civilian sensors")
    move = key(Distance(), "In one turn")
    turns = key(Whole(1, 10), "For which a missile flies")
    guided_misses_on = key(Whole(1, 12), "The die plus ECM on which a guided missile misses")
    unguided_misses_on = key(Whole(1, 12), "The same, for an unguided one")
    second_target_misses_on = key(Whole(1, 12), "The same, at a second target")
    second_target_within = key(Distance(), "How near the first that target must be")


class FighterArmourRules(Record):
    heavy_less = key(Whole(0, 5), "Taken off rolls against heavy fighters")
    light_more = key(Whole(0, 5), "Added to rolls against light fighters")


class PodRules(Record):
    range = key(Distance(), "How far it reaches")
    marines = key(Whole(1), "Units in each")


class FullThrustRules(TableRules):
    needs_faction = key(Flag(), "Every ship must name its faction", default=False)
    heavy_missiles = key(Flag(), "Whether point defence has a roll against them", default=True)
    core_systems = key(Flag(), "Ships have a bridge, life support and a power core", default=True)
    sheet_shows_cpv = key(Flag(), "Sheets give the combat points value", default=True)
    rulings_on = entries(MapOf(Text()), "The ruling to cite in a value's working")
    hull = key(RecordOf(HullRules), "Rows, least size and threshold checks")
    sizes = entries(MapOf(Whole(1)), "The least mass of each size of ship, for `fleet_limits`")
    crew = key(RecordOf(CrewRules), "How many crew stars a ship has")
    movement = key(RecordOf(MovementRules), "How ships move")
    mass_per_turret = key(Whole(1), "A ship may have a turret for each started lot of this")
    adfc_range = key(Distance(), "Within which an ADFC covers a friend")
    distances = entries(MapOf(Distance()), "For items' and cards' words to name")
    rolls = entries(MapOf(Roll()), "For items' and cards' words to name")
    useful_levels = key(MapOf(Whole()), "For each item, the level past which more are spares")
    stealth = optional(RecordOf(StealthRules), "What stealth does; null for none")
    dice = key(MapOf(RecordOf(DieRules)), "Named dice, for `fire` and `point_defence`")
    doubles_at_most_on = key(Roll(), "The highest roll that doubles a gun's damage")
    warheads = key(MapOf(RecordOf(Warhead)), "Named kinds of missile damage")
    pdcs = optional(RecordOf(PdcRules), "Lets a ship give its point defence as `pdcs`")
    sensors = optional(RecordOf(SensorRules), "Ranges of sensors, where ships differ in them")
    guidance = optional(RecordOf(GuidanceRules), "Makes missiles chase their targets")
    at_fighters = optional(RecordOf(FighterArmourRules), "Modifiers to rolls against fighters")
    pods = optional(RecordOf(PodRules), "Breaching pods")

    @property
    def core_thresholds(self) -> list[int]:
        """The roll on which a core system fails, row by row; empty where ships have none."""
        if not self.core_systems:
            return []
        return [least + self.hull.core_bonus for least in self.hull.thresholds]

    @property
    def stealth_factors(self) -> list[Fraction]:
        """What is left of a range against each level of stealth, from 0."""
        return [Fraction(1), *(self.stealth.range_left if self.stealth else ())]

    @property
    def ecm_levels(self) -> range:
        return range(self.useful("ecm", 6) + 1)

    def useful(self, name: str, level: int) -> int:
        """That level, without the spares."""
        return min(level, self.useful_levels.get(name, level))


class FullThrustFaction(Faction):
    warship = key(Flag(), "What its ships are unless they say otherwise", default=True)
    hull_rows = optional(_ROWS, "The first is the default")
    civilian_hull_rows = optional(_ROWS, "For its ships that are not warships")
    limits = entries(LIMITS, "Bounds on its ships")
    thresholds = optional(THRESHOLDS, "In place of the usual rolls, row by row; `none` is no check")


FIGURES = RecordOf(FullThrustRules)
FACTIONS = MapOf(RecordOf(FullThrustFaction))
