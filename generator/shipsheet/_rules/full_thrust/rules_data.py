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
    least_percent = key(
        Number(most=100), "The per cent of its mass that a ship must spend on hull boxes"
    )
    percent_by_word = entries(
        MapOf(Number(most=100)),
        "Words that a ship's `hull` may be, each with its per cent of the mass",
    )
    rows = key(_ROWS, "The numbers of hull rows allowed; the first is the default")
    least_boxes_by_rows = entries(
        MapOf(Whole()), "For a number of rows, the fewest boxes that a hull may have"
    )
    advised_mass = optional(Whole(1), "A ship of more mass than this gets a warning")
    thresholds = key(
        THRESHOLDS, "The least roll on which a system fails as each row is lost; `none` is no check"
    )
    core_bonus = key(Whole(0, 5), "How much higher a roll it takes for a core system to fail")


class CrewRules(Record):
    mass_each = key(Whole(1), "The mass that gives a warship one crew star")
    civilian_mass_each = key(Whole(1), "The mass that gives any other ship one crew star")


class MovementRules(Record):
    vector = key(Flag(), "True for vector movement, and false for cinematic")
    thruster_share = key(
        Number(most=10), "Thruster points in vector movement, as a share of thrust"
    )
    turning_share = key(
        Number(most=10), "The share of thrust that may go on turning, in cinematic movement"
    )
    weakest_rests = key(
        Flag(),
        "Whether a ship of thrust 1 is barred from turning in two turns running",
        default=False,
    )


class StealthRules(Record):
    range_left = key(
        ListOf(Number(Fraction(1, 100), 1), 1, 5),
        "The share of each range that is left against stealth 1, stealth 2 and so on",
    )
    lost_after_rows = key(
        ListOf(_ROWS, 1, 5),
        "For a ship of stealth 1, stealth 2 and so on, the hull rows whose loss takes a level away",
    )


class DieRules(Record):
    hits = key(_FACES, "The hits that each face scores, from 1 to 6")
    short = key(Text(), "Its name in tables", default="")
    name = key(Text(), "What `short` stands for", default="")
    screened = key(
        ListOf(_FACES, most=3), "The same list against screen 1, screen 2 and so on", default=[]
    )
    reroll = key(Flag(), "Whether a 6 rolls again, as if there were no screen", default=False)
    holofield = optional(Roll(), "Against a holofield it scores just one hit, on this roll or more")


class Warhead(Record):
    damage = key(DiceType(), "The dice of damage for each missile that hits")
    heavy = key(Flag(), "Whether point defence fires at it as at a heavy missile", default=False)


class PdcRules(Record):
    per_pds = key(Whole(1), "How many PDCs make one PDS")
    round = key(Choice(("up", "down")), "Which way any left over are rounded: `up` or `down`")


class SensorRules(Record):
    military = key(Distance(), "The range of military sensors, in mu")
    civilian = key(Distance(), "The range of civilian sensors, in mu")
    ecm_hides = key(
        Distance(),
        "What each level of a ship's ECM takes off the range at which its class is known, in mu",
    )

    def reach(self, military: bool) -> Fraction:
        return self.military if military else self.civilian

    def identifies_at(self, ecm: int) -> Fraction:
        """The range at which a warship can tell the class of a ship with this much ECM."""
        return max(Fraction(0), self.military - self.ecm_hides * ecm)


class GuidanceRules(Record):
    lock_on = key(Distance(), "The greatest range of a launch, in mu")
    civilian_lock_on = key(
        Distance(), "The greatest range of a launch with civilian sensors, in mu"
    )
    move = key(Distance(), "How far a missile flies in a turn, in mu")
    turns = key(Whole(1, 10), "The turns for which a missile flies")
    guided_misses_on = key(
        Whole(1, 12), "A guided missile misses if a die plus the target's ECM comes to this or more"
    )
    unguided_misses_on = key(Whole(1, 12), "The same total for an unguided missile")
    second_target_misses_on = key(
        Whole(1, 12), "The same total for a missile that has missed, and tries a second target"
    )
    second_target_within = key(Distance(), "How near the first target the second must be, in mu")


class FighterArmourRules(Record):
    heavy_less = key(Whole(0, 5), "What is taken off rolls against heavy fighters")
    light_more = key(Whole(0, 5), "What is added to rolls against light fighters")


class PodRules(Record):
    range = key(Distance(), "The greatest range of a pod's launch, in mu")
    marines = key(Whole(1), "The marine units that each pod lands")


class FullThrustRules(TableRules):
    needs_faction = key(Flag(), "Whether every ship must name its faction", default=False)
    heavy_missiles = key(
        Flag(),
        "Whether sheets and cards give point defence's roll against heavy missiles",
        default=True,
    )
    core_systems = key(
        Flag(), "Whether ships have a bridge, life support and a power core", default=True
    )
    sheet_shows_cpv = key(
        Flag(), "Whether a fleet book gives the combat points value", default=True
    )
    rulings_on = entries(
        MapOf(Text()), "For a derived value or a topic, the id of the ruling to cite with it"
    )
    hull = key(RecordOf(HullRules), "Rows, least size and threshold checks")
    sizes = entries(MapOf(Whole(1)), "The least mass of each size of ship, for `fleet_limits`")
    crew = key(RecordOf(CrewRules), "How many crew stars a ship has")
    movement = key(RecordOf(MovementRules), "How ships move")
    mass_per_turret = key(
        Whole(1), "A ship may have one turret for each lot of this much mass, or part of one"
    )
    adfc_range = key(Distance(), "The range within which an ADFC covers a friend, in mu")
    distances = entries(
        MapOf(Distance()), "Named distances in mu, for the words of items and cards to quote"
    )
    rolls = entries(
        MapOf(Roll()), "Named rolls of a die, for the words of items and cards to quote"
    )
    useful_levels = key(MapOf(Whole()), "For each item, the level past which more are spares")
    stealth = optional(RecordOf(StealthRules), "What stealth does; null for none")
    dice = key(MapOf(RecordOf(DieRules)), "Named dice, for `fire` and `point_defence`")
    doubles_at_most_on = key(
        Roll(), "For a weapon that `doubles`, the highest roll that can double its damage"
    )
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
    warship = key(Flag(), "Whether its ships are warships, unless they say otherwise", default=True)
    hull_rows = optional(
        _ROWS, "The numbers of hull rows that its ships may have; the first is the default"
    )
    civilian_hull_rows = optional(_ROWS, "The same, for its ships that are not warships")
    limits = entries(LIMITS, "Bounds on its ships")
    thresholds = optional(
        THRESHOLDS, "Its ships' threshold rolls, in place of the usual ones; `none` is no check"
    )


FIGURES = RecordOf(FullThrustRules)
FACTIONS = MapOf(RecordOf(FullThrustFaction))
