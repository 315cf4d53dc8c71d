"""The keys that Gothic Thrust adds to a faction."""

from shipsheet._reading.field_types import Flag, Text
from shipsheet._reading.forms import MapOf
from shipsheet._reading.records import RecordOf, key
from shipsheet._rules.factions import Faction
from shipsheet._rules.gothic.rules_data import COVERED, MODIFIER, WORDS


class GothicFaction(Faction):
    name = key(Text(40), "The faction's name, as it is printed")
    words = WORDS
    boarding = key(MODIFIER, "What is added to its boarding rolls", default=0)
    eldar = key(
        Flag(),
        "Whether its ships count as Eldar, for torpedoes, craft and `holofield_share`",
        default=False,
    )
    covered = COVERED


FACTIONS = MapOf(RecordOf(GothicFaction))
