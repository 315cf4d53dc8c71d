"""Keys of a theme file that no longer do anything. A stored theme that has one still loads.

No other module knows them. Each has a row in CHANGELOG.md.
"""

from typing import NamedTuple

from shipsheet._reading.field_types import Report
from shipsheet._reading.findings import note
from shipsheet._reading.nodes import Node, Pair, Pairs
from shipsheet._reading.words import fold


class RetiredKey(NamedTuple):
    section: str
    key: str
    why: str


RETIRED_KEYS = (
    RetiredKey("lengths", "portrait", "the sheet's layout sets the size of a portrait"),
    RetiredKey("type", "title", "the sheet's layout sets the size of a ship's name"),
)


def without_retired_keys(theme: Node, report: Report) -> Node:
    """Adds a note to the report for each that it takes out, in the order of the file."""
    if not isinstance(theme, Pairs):
        return theme
    pairs, notes = dict(theme.pairs), []
    for section, key, why in RETIRED_KEYS:
        match pairs.get(fold(section)):
            case Pair(name, Pairs() as values) if fold(key) in values.pairs:
                message = f"{section}.{key} no longer does anything, since {why}; take it out"
                notes.append(note(values.pairs[fold(key)].key.place, "retired-key", message))
                pairs[fold(section)] = Pair(name, values.without(key))
    report += sorted(notes)
    return Pairs(pairs, theme.place)
