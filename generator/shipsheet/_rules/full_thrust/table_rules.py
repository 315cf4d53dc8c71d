"""The figures that matter only at the table, and so appear only on cards and in packs."""

from shipsheet._reading.field_types import Text, Whole
from shipsheet._reading.forms import ListOf
from shipsheet._reading.records import Record, RecordOf, key, optional
from shipsheet._rules.field_types import DiceType, Distance, Roll


class OrderRules(Record):
    shift = key(Distance())
    rotation_costs = key(Whole())
    roll_costs = key(Whole())


class CoreBlast(Record):
    damage = key(DiceType())
    per_mass = key(Whole(1))
    range = key(Distance())


class CoreRules(Record):
    bridge_lost_on = key(Roll())
    life_support_lasts = key(DiceType())
    explodes_on = key(Roll())
    blast = key(RecordOf(CoreBlast))


class BoardingRules(Record):
    marines_kill_on = key(Roll())
    parties_kill_on = key(ListOf(Roll(), 1, 6))
    boxes_wrecked = key(Whole(1))


class ScanRules(Record):
    passive = key(Distance())
    active = key(Distance())
    advanced = key(Distance())
    ecm_hides = key(Distance())


class TableRules(Record):
    orders = key(RecordOf(OrderRules))
    extra_row_adds = key(Whole(0, 5), "To a threshold roll, for each further row lost", default=0)
    core = key(RecordOf(CoreRules))
    parties_on_a_repair = key(Whole(1, 6))
    boarding = key(RecordOf(BoardingRules))
    scans = optional(RecordOf(ScanRules), "The optional sensor rules, where there are no `sensors`")
    aft_fire = key(Text(), "When weapons may use arc A, for charts that count them", default="")
    strategic_map = optional(Whole(1), "How many mu on the table make one on the map")
