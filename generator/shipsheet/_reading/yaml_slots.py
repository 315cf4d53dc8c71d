"""The entry of a YAML text that a path leads to."""

from collections.abc import Sequence
from typing import NamedTuple

from shipsheet._reading.words import fold
from shipsheet._reading.yaml_spans import (
    MarkedText,
    Remark,
    Span,
    column,
    document_spans,
    marked,
    past_colon,
)


class Slot(NamedTuple):
    """An entry of a list, a key with its value, or a document."""

    source: MarkedText
    value: Span
    start: int  # of the key, the dash or else the value
    lead: int | None = None  # just after the colon or the dash
    key: str | None = None  # folded
    block: bool = False  # not inside brackets

    @property
    def indent(self) -> int:
        return column(self.source.text, self.start)

    @property
    def starts_line(self) -> bool:
        return not self.source.marks[self.start - self.indent : self.start].strip()

    @property
    def remark(self) -> Remark | None:
        """The comment on its first line, or else the one after a value that is not a block."""
        last = None if self.value.block else self.source.beside(self.value.end)
        return self.source.beside(self.lead or self.start) or last

    def entries(self) -> list["Slot"]:
        """Those of its value."""
        source, children, block = self.source, self.value.children, self.value.block
        if self.value.shape == "pairs":
            return [
                Slot(source, value, key.start, past_colon(source.text, key), fold(key.text), block)
                for key, value in zip(children[::2], children[1::2], strict=True)
            ]
        if not block:
            return [Slot(source, value, value.start) for value in children]
        dashes = ((source.marks.rindex("-", 0, value.start), value) for value in children)
        return [Slot(source, value, dash, dash + 1, block=True) for dash, value in dashes]

    def keys(self) -> list[str | None]:
        return [entry.key for entry in self.entries()]

    def position(self, step: str | int) -> int | None:
        """Which of its entries the step leads to, if the text has it."""
        if isinstance(step, str):
            return self.keys().index(fold(step)) if fold(step) in self.keys() else None
        return step if self.value.shape == "items" and step < len(self.value.children) else None


def slots_along(text: str, path: Sequence[str | int]) -> list[Slot]:
    """A slot for each step, as far as the text itself has them."""
    documents = Span(0, 0, "items", children=tuple(document_spans(text)))
    slot, found = Slot(marked(text), documents, 0), []
    for step in path:
        if (position := slot.position(step)) is None:
            break
        slot = slot.entries()[position]
        found.append(slot)
    return found
