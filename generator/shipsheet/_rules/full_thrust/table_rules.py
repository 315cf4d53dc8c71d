"""The figures that matter only at the table, and so appear only on cards and in packs."""

from shipsheet._reading.field_types import Text, Whole
from shipsheet._reading.forms import ListOf
from shipsheet._reading.records import Record, RecordOf, key, optional
from shipsheet._rules.field_types import DiceType, Distance, Roll


class OrderRules(Record):
    shift = key(Distance(), "The distance that a point of thrust gives, in mu")
    rotation_costs = key(Whole(), "Thruster points to turn the ship, in vector movement")
    roll_costs = key(Whole(), "Thruster points, or points of turning thrust, to roll the ship over")


class CoreBlast(Record):
    damage = key(DiceType(), "The dice of damage for each full `per_mass` of the ship")
    per_mass = key(Whole(1), "The mass that gives one roll of that damage")
    range = key(Distance(), "How far the blast reaches, in mu")


class CoreRules(Record):
    bridge_lost_on = key(Roll(), "The least roll on which a failed bridge loses control for good")
    life_support_lasts = key(DiceType(), "The dice for the turns left once life support fails")
    explodes_on = key(
        Roll(), "The least roll on which a failed power core explodes, at the end of each turn"
    )
    blast = key(RecordOf(CoreBlast), "The optional blast of a power core")


class BoardingRules(Record):
    marines_kill_on = key(Roll(), "The least roll on which a marine or a boarder kills")
    parties_kill_on = key(
        ListOf(Roll(), 1, 6),
        "The least roll on which one damage control party kills a boarder, then two parties, "
        "and so on",
    )
    boxes_wrecked = key(Whole(1), "The hull boxes that each boarder destroys in a turn")


class ScanRules(Record):
    passive = key(Distance(), "The range of passive sensors, in mu")
    active = key(Distance(), "The range of an active scan, in mu")
    advanced = key(Distance(), "The range of an active scan with advanced fire control, in mu")
    ecm_hides = key(Distance(), "What each level of ECM takes off those ranges, in mu")


class TableRules(Record):
    orders = key(RecordOf(OrderRules), "What orders cost and do")
    extra_row_adds = key(
        Whole(0, 5),
        "What is added to a threshold roll for each further row lost at once",
        default=0,
    )
    core = key(RecordOf(CoreRules), "What happens when a core system fails")
    parties_on_a_repair = key(
        Whole(1, 6), "The most damage control parties that may work on one system"
    )
    boarding = key(RecordOf(BoardingRules), "The rolls of a boarding action")
    scans = optional(RecordOf(ScanRules), "The optional sensor rules, where there are no `sensors`")
    aft_fire = key(
        Text(),
        "A sentence on when weapons may fire through arc A, printed under charts that count them",
        default="",
    )
    strategic_map = optional(
        Whole(1),
        "How many mu on the table make one on the strategic map. Without it, a pack has no map",
    )
