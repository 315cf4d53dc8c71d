"""The form of the figures that only matter at the table, and so only appear on cards."""

from shipsheet._reading.field_types import Text, Whole
from shipsheet._reading.forms import Field, Form, ListOf
from shipsheet._rules.field_types import DiceType, Distance, Roll

PLAY_FIGURES = {
    "orders": Field(
        Form({"shift": Distance(), "rotation_costs": Whole(), "roll_costs": Whole()}),
        required=True,
    ),
    "extra_row_adds": Field(Whole(0, 5), "To a threshold roll, for each further row lost", 0),
    "core": Field(
        Form(
            {
                "bridge_lost_on": Roll(),
                "life_support_lasts": DiceType(),
                "explodes_on": Roll(),
                "blast": Form({"damage": DiceType(), "per_mass": Whole(1), "range": Distance()}),
            }
        ),
        required=True,
    ),
    "parties_on_a_repair": Field(Whole(1, 6), required=True),
    "boarding": Field(
        Form(
            {
                "marines_kill_on": Roll(),
                "parties_kill_on": ListOf(Roll(), 1, 6),
                "boxes_wrecked": Whole(1),
            }
        ),
        required=True,
    ),
    "scans": Field(
        Form(dict.fromkeys(("passive", "active", "advanced", "ecm_hides"), Distance())),
        "The optional sensor rules, in a setting without `sensors` of its own",
    ),
    "aft_fire": Field(Text(), "When weapons may use arc A, for charts that count them there", ""),
    "strategic_map": Field(Whole(1), "How many mu on the table make one on the map"),
}
