"""The `factions` section, which any rule set may have."""

from collections.abc import Mapping
from typing import TypeVar

from shipsheet._looks import STYLES
from shipsheet._reading.art_fields import DESCRIPTION, EmblemOrPicture
from shipsheet._reading.field_types import Choice, Colour, Id, Text
from shipsheet._reading.forms import ListOf
from shipsheet._reading.records import Record, key, optional
from shipsheet._reading.words import fold

F = TypeVar("F", bound="Faction")


class Faction(Record):
    """A side in the setting. A family adds keys for its own rules in a subclass."""

    name = key(Text(), "The faction's name, as it is printed")
    also = key(ListOf(Id()), "Other names by which a ship's `faction` may give it", default=[])
    colour = key(Colour(), "The colour of its sheets and counters", default="")
    style = optional(Choice(STYLES), "The style of its ships' portraits")
    emblem = optional(
        EmblemOrPicture(), "The badge on its sheets and counters: one of ours, or a picture file"
    )
    description = key(DESCRIPTION, "Words on it for a fleet book, in Markdown", default="")


def faction_called(word: str, factions: Mapping[str, F]) -> F | None:
    """The faction with that id, name or other name."""
    word = fold(word)
    named = (each for each in factions.values() if word in (fold(each.name), *each.also))
    return factions.get(word) or next(named, None)
