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

_FACES = ListOf(Whole(0, 10), 6, 6)
_ROWS = ListOf(Whole(1, 12), least=1)


class HullRules(Record):
    least_percent = key(Number(most=100))
    rows = key(_ROWS)  # the first is the default
    least_boxes_by_rows = entries(MapOf(Whole()))
    advised_mass = optional(Whole(1))
    thresholds = key(ListOf(Roll(), least=1))
    core_bonus = key(Whole(0, 5))


class CrewRules(Record):
    mass_each = key(Whole(1))
    civilian_mass_each = key(Whole(1))


class MovementRules(Record):
    vector = key(Flag())
    thruster_share = key(Number(most=10))
    turning_share = key(Number(most=10))
    weakest_rests = key(Flag(), "Thrust 1 cannot turn in two turns running", default=False)


class StealthRules(Record):
    range_left = key(ListOf(Number(Fraction(1, 100), 1), 1, 5))
    lost_after_rows = key(ListOf(_ROWS, 1, 5))


class DieRules(Record):
    hits = key(_FACES)
    short = key(Text(), "Its name in tables", default="")
    name = key(Text(), "What `short` stands for", default="")
    screened = key(ListOf(_FACES, most=3), "Its hits against each level of screen", default=[])
    reroll = key(Flag(), "A 6 rolls again, as if there were no screen", default=False)


class Warhead(Record):
    damage = key(DiceType())
    heavy = key(Flag(), default=False)


class PdcRules(Record):
    per_pds = key(Whole(1))
    round = key(Choice(("up", "down")))


class SensorRules(Record):
    military = key(Distance())
    civilian = key(Distance())
    ecm_hides = key(Distance())

    def reach(self, military: bool) -> Fraction:
        return self.military if military else self.civilian

    def identifies_at(self, ecm: int) -> Fraction:
        """The range at which a warship can tell the class of a ship with this much ECM."""
        return max(Fraction(0), self.military - self.ecm_hides * ecm)


class GuidanceRules(Record):
    lock_on = key(Distance())
    civilian_lock_on = key(Distance())
    move = key(Distance())
    turns = key(Whole(1, 10))
    guided_misses_on = key(Whole(1, 12))
    unguided_misses_on = key(Whole(1, 12))
    second_target_misses_on = key(Whole(1, 12))
    second_target_within = key(Distance())


class PodRules(Record):
    range = key(Distance())
    marines = key(Whole(1))


class FullThrustRules(TableRules):
    needs_faction = key(Flag(), default=False)
    heavy_missiles = key(Flag(), "Whether point defence has a roll against them", default=True)
    sheet_shows_cpv = key(Flag(), default=True)
    rulings_on = entries(MapOf(Text()), "The ruling to cite in a value's working")
    hull = key(RecordOf(HullRules))
    crew = key(RecordOf(CrewRules))
    movement = key(RecordOf(MovementRules))
    mass_per_turret = key(Whole(1))
    adfc_range = key(Distance())
    distances = entries(MapOf(Distance()), "For items' and cards' words to name")
    rolls = entries(MapOf(Roll()), "For items' and cards' words to name")
    useful_levels = key(MapOf(Whole()))
    stealth = optional(RecordOf(StealthRules))
    dice = key(MapOf(RecordOf(DieRules)))
    doubles_at_most_on = key(Roll())
    warheads = key(MapOf(RecordOf(Warhead)))
    pdcs = optional(RecordOf(PdcRules))
    sensors = optional(RecordOf(SensorRules))
    guidance = optional(RecordOf(GuidanceRules))
    pods = optional(RecordOf(PodRules))

    @property
    def stealth_factors(self) -> list[Fraction]:
        """What is left of a range against each level of stealth, from 0."""
        return [Fraction(1), *(self.stealth.range_left if self.stealth else ())]

    @property
    def ecm_levels(self) -> range:
        return range(min(self.useful_levels.get("ecm", 6), 6) + 1)


class FullThrustFaction(Faction):
    warship = key(Flag(), "What its ships are unless they say otherwise", default=True)
    hull_rows = optional(_ROWS, "The first is the default")
    civilian_hull_rows = optional(_ROWS, "For its ships that are not warships")
    limits = entries(LIMITS)


FIGURES = RecordOf(FullThrustRules)
FACTIONS = MapOf(RecordOf(FullThrustFaction))
