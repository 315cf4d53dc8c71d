"""The form of the `figures` and `factions` sections.

A group that is optional brings its rules with it: with `sensors`, ships have that key, and so on.
"""

from fractions import Fraction

from shipsheet._reading.field_types import Choice, Flag, Number, Text, Whole
from shipsheet._reading.forms import NO_ENTRIES, Field, Form, ListOf, MapOf
from shipsheet._reading.records import RecordOf, key, optional
from shipsheet._rules.factions import Faction
from shipsheet._rules.field_types import DiceType, Distance, Roll
from shipsheet._rules.full_thrust.limits import LIMITS
from shipsheet._rules.full_thrust.play_figures import PLAY_FIGURES

_FACES = ListOf(Whole(0, 10), 6, 6)
_ROWS = ListOf(Whole(1, 12), least=1)

_HULL = Form(
    {
        "least_percent": Number(most=100),
        "rows": _ROWS,  # the first is the default
        "least_boxes_by_rows": Field(MapOf(Whole()), default={}),
        "advised_mass": Field(Whole(1)),
        "thresholds": ListOf(Roll(), least=1),
        "core_bonus": Whole(0, 5),
    }
)
_STEALTH = Form(
    {
        "range_left": ListOf(Number(Fraction(1, 100), 1), 1, 5),
        "lost_after_rows": ListOf(_ROWS, 1, 5),
    }
)
_DIE = Form(
    {
        "hits": _FACES,
        "short": Field(Text(), "Its name in tables", ""),
        "name": Field(Text(), "What `short` stands for", ""),
        "screened": Field(ListOf(_FACES, most=3), "Its hits against each level of screen", ()),
        "reroll": Field(Flag(), "A 6 rolls again, as if there were no screen", False),
    }
)
_SENSORS = Form({"military": Distance(), "civilian": Distance(), "ecm_hides": Distance()})
_GUIDANCE = Form(
    {
        "lock_on": Distance(),
        "civilian_lock_on": Distance(),
        "move": Distance(),
        "turns": Whole(1, 10),
        "guided_misses_on": Whole(1, 12),
        "unguided_misses_on": Whole(1, 12),
        "second_target_misses_on": Whole(1, 12),
        "second_target_within": Distance(),
    }
)

FIGURES = Form(
    {
        "needs_faction": Field(Flag(), default=False),
        "heavy_missiles": Field(Flag(), "Whether point defence has a roll against them", True),
        "sheet_shows_cpv": Field(Flag(), default=True),
        "rulings_on": Field(MapOf(Text()), "The ruling to cite in the working of a value", {}),
        "hull": _HULL,
        "crew": Form({"mass_each": Whole(1), "civilian_mass_each": Whole(1)}),
        "movement": Form(
            {
                "vector": Flag(),
                "thruster_share": Number(most=10),
                "turning_share": Number(most=10),
                "weakest_rests": Field(Flag(), "Thrust 1 cannot turn in two turns running", False),
            }
        ),
        "mass_per_turret": Whole(1),
        "adfc_range": Distance(),
        "distances": Field(MapOf(Distance()), "For the words of items and cards to name", {}),
        "rolls": Field(MapOf(Roll()), "Likewise", {}),
        "useful_levels": MapOf(Whole()),
        "stealth": Field(_STEALTH),
        "dice": MapOf(_DIE),
        "doubles_at_most_on": Roll(),
        "warheads": MapOf(Form({"damage": DiceType(), "heavy": Field(Flag(), default=False)})),
        "pdcs": Field(Form({"per_pds": Whole(1), "round": Choice(("up", "down"))})),
        "sensors": Field(_SENSORS),
        "guidance": Field(_GUIDANCE),
        "pods": Field(Form({"range": Distance(), "marines": Whole(1)})),
        **PLAY_FIGURES,
    }
)


class FullThrustFaction(Faction):
    warship = key(Flag(), "What its ships are unless they say otherwise", default=True)
    hull_rows = optional(_ROWS, "The first is the default")
    civilian_hull_rows = optional(_ROWS, "For its ships that are not warships")
    limits = key(LIMITS, default=NO_ENTRIES)


FACTIONS = MapOf(RecordOf(FullThrustFaction))
