"""The steps of a topic on the card. They have names, and are numbered when printed."""

import re
from typing import NamedTuple

from shipsheet._reading.field_types import FieldType, Report, Schema, Text, Whole
from shipsheet._reading.forms import ListOf, MapOf
from shipsheet._reading.nodes import Node, Pairs, Scalar, as_pairs, is_empty, items_of
from shipsheet._reading.records import Record, RecordOf, key
from shipsheet._reading.words import fold

_OPENING_WORDS = re.compile(r"\*\*([\w ]+)[.,:]?\*\*")
_ORDERS_APART = 10


class Step(Record):
    order = key(Whole(), "Its place among the steps: lower numbers come first", default=1000)
    text = key(Text(), "What happens in this step")
    brief = key(Text(), "The same in a few words, for a player's hand-out", default="")


class StepText(NamedTuple):
    text: str
    brief: str = ""
    order: int = 0


class _StepType(RecordOf[Step]):
    def merge(self, old: Node, new: Node) -> Node:
        """A step that is reworded loses its `brief`, which may no longer be true."""
        if isinstance(old, Pairs) and isinstance(new, Pairs) and "text" in new.pairs:
            old = old.without("brief")
        return super().merge(old, new)


class Steps(FieldType[dict[str, StepText]]):
    """Each step, by name and in order.

    Steps by name are laid over those of the file below, one by one. A plain list replaces them all.
    """

    field_type = MapOf(_StepType(Step))
    _plain = ListOf(Text())

    def read(self, node: Node, what: str, report: Report) -> dict[str, StepText]:
        if not isinstance(node, Pairs):
            texts = self._plain.read(node, what, report)
            return dict(zip(_names_of(texts), map(StepText, texts), strict=True))
        steps = self.field_type.read(node, what, report)
        in_order = sorted(steps.items(), key=lambda named: named[1].order)
        return {name: StepText(step.text, step.brief, step.order) for name, step in in_order}

    def schema(self) -> Schema:
        return {"anyOf": [self.field_type.schema(), self._plain.schema()]}

    def stand_in(self) -> dict[str, StepText]:
        return {}

    def merge(self, old: Node, new: Node) -> Node:
        if not isinstance(new, Pairs) or is_empty(old):
            return new
        return self.field_type.merge(old if isinstance(old, Pairs) else _by_name(old), new)


def _names_of(texts: list[str]) -> list[str]:
    """A step in a plain list is known by the bold words that open it, or else by its number."""
    names: list[str] = []
    for number, text in enumerate(texts, start=1):
        opening = _OPENING_WORDS.match(text)
        name = fold(opening[1]) if opening else ""
        names.append(name if name[:1].isalpha() and name not in names else str(number))
    return names


def _by_name(plain_list: Node) -> Pairs:
    lines = items_of(plain_list)
    names = _names_of([line.text if isinstance(line, Scalar) else "" for line in lines])
    steps = {
        name: {"order": _ORDERS_APART * number, "text": line}
        for number, (name, line) in enumerate(zip(names, lines, strict=True), start=1)
    }
    return as_pairs(steps, plain_list.place)
