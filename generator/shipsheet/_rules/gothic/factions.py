"""The keys that Gothic Thrust adds to a faction."""

from shipsheet._reading.field_types import Flag, Text
from shipsheet._reading.forms import MapOf
from shipsheet._reading.nodes import Node, Pairs
from shipsheet._reading.records import RecordOf, key
from shipsheet._rules.factions import Faction
from shipsheet._rules.gothic.rules_data import COVERED, MODIFIER, WORDS


class GothicFaction(Faction):
    name = key(Text(40))
    words = WORDS
    boarding = key(MODIFIER, "Added to its boarding rolls", default=0)
    eldar = key(Flag(), "It has Eldar torpedoes and craft", default=False)
    covered = COVERED


class _GothicFactions(MapOf[GothicFaction]):
    """Reads the `factions` section. Older files say `title` where it has `name`."""

    def merge(self, old: Node, new: Node) -> Node:
        if isinstance(new, Pairs):
            pairs = {id: p._replace(value=_title_as_name(p.value)) for id, p in new.pairs.items()}
            new = Pairs(pairs, new.place)
        return super().merge(old, new)


def _title_as_name(faction: Node) -> Node:
    if not isinstance(faction, Pairs) or "name" in faction.pairs:
        return faction
    pairs = {"name" if word == "title" else word: pair for word, pair in faction.pairs.items()}
    return Pairs(pairs, faction.place)


FACTIONS = _GothicFactions(RecordOf(GothicFaction))
