"""The steps of a topic on the card. They have names, and are numbered when printed."""

import re

from shipsheet._reading.field_types import FieldType, Report, Schema, Text, Whole
from shipsheet._reading.forms import ListOf, MapOf
from shipsheet._reading.nodes import Node, Pairs, Scalar, as_pairs, is_empty, items_of
from shipsheet._reading.records import Record, RecordOf, key
from shipsheet._reading.words import fold

_OPENING_WORDS = re.compile(r"\*\*([\w ]+)[.,:]?\*\*")
_ORDERS_APART = 10


class Step(Record):
    order = key(Whole(), "Lower numbers come first", default=1000)
    text = key(Text(), "What happens in it")


class Steps(FieldType[dict[str, str]]):
    """The text of each step, by name and in order.

    Steps by name are laid over those of the file below, one by one. A plain list replaces them all.
    """

    field_type = MapOf(RecordOf(Step))
    _plain = ListOf(Text())

    def read(self, node: Node, what: str, report: Report) -> dict[str, str]:
        if not isinstance(node, Pairs):
            texts = self._plain.read(node, what, report)
            return dict(zip(_names_of(texts), texts, strict=True))
        steps = self.field_type.read(node, what, report)
        return {name: steps[name].text for name in sorted(steps, key=lambda n: steps[n].order)}

    def schema(self) -> Schema:
        return {"anyOf": [self.field_type.schema(), self._plain.schema()]}

    def stand_in(self) -> dict[str, str]:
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
