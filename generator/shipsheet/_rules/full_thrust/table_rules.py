"""The figures that matter only at the table, and so appear only on cards and in packs."""

from shipsheet._reading.field_types import Text, Whole
from shipsheet._reading.forms import ListOf
from shipsheet._reading.records import Record, RecordOf, key, optional
from shipsheet._rules.field_types import DiceType, Distance, Roll


class OrderRules(Record):
    shift = key(Distance(), "The distance that a point of thrust gives")
    rotation_costs = key(Whole(), "Thruster points for a turn, in vector movement")
    roll_costs = key(Whole(), "Points for rolling over")


class CoreBlast(Record):
    damage = key(DiceType(), "For one hit")
    per_mass = key(Whole(1), "The mass that gives one roll of that damage")
    range = key(Distance(), "How far it reaches")


class CoreRules(Record):
    bridge_lost_on = key(Roll(), "The roll on which control is lost for good")
    life_support_lasts = key(DiceType(), "Turns left once it fails")
    explodes_on = key(Roll(), "The roll for a failed power core")
    blast = key(RecordOf(CoreBlast), "The optional blast of a power core")


class BoardingRules(Record):
    marines_kill_on = key(Roll(), "The roll for marines and boarders")
    parties_kill_on = key(ListOf(Roll(), 1, 6), "The roll for one party, two and so on")
    boxes_wrecked = key(Whole(1), "By each boarder in a turn")


class ScanRules(Record):
    passive = key(Distance(), "The range of passive sensors")
    active = key(Distance(), "The range of an active scan")
    advanced = key(Distance(), "The same, with advanced fire control")
    ecm_hides = key(Distance(), "What each level of ECM takes off the range")


class TableRules(Record):
    orders = key(RecordOf(OrderRules), "What orders cost and do")
    extra_row_adds = key(Whole(0, 5), "To a threshold roll, for each further row lost", default=0)
    core = key(RecordOf(CoreRules), "What happens when a core system fails")
    parties_on_a_repair = key(Whole(1, 6), "The most that may work on one system")
    boarding = key(RecordOf(BoardingRules), "The rolls of a boarding action")
    scans = optional(RecordOf(ScanRules), "The optional sensor rules, where there are no `sensors`")
    aft_fire = key(Text(), "When weapons may use arc A, for charts that count them", default="")
    strategic_map = optional(Whole(1), "How many mu on the table make one on the map")
