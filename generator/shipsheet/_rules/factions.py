"""The `factions` section, which any rule set may have."""

from collections.abc import Mapping
from typing import TypeVar

from shipsheet._looks import STYLES, emblem_names
from shipsheet._reading.field_types import Choice, Colour, Id, Report, Schema, Text
from shipsheet._reading.forms import ListOf
from shipsheet._reading.nodes import Node
from shipsheet._reading.records import Record, key, optional
from shipsheet._reading.words import fold

F = TypeVar("F", bound="Faction")


class EmblemName(Id):
    def read(self, node: Node, what: str, report: Report) -> str:
        return Choice(emblem_names()).read(node, what, report)

    def schema(self) -> Schema:
        return Choice(emblem_names()).schema()


class Faction(Record):
    """A side in the setting. A family adds keys for its own rules in a subclass."""

    name = key(Text())
    also = key(ListOf(Id()), "Other names for it", default=[])
    colour = key(Colour(), "For its sheets and counters", default="")
    style = optional(Choice(STYLES), "Of its ships' portraits")
    emblem = optional(EmblemName(), "For its sheets and counters")


def faction_called(word: str, factions: Mapping[str, F]) -> F | None:
    """The faction with that id, name or other name."""
    word = fold(word)
    named = (each for each in factions.values() if word in (fold(each.name), *each.also))
    return factions.get(word) or next(named, None)
