"""Prose that is typed as several paragraphs."""

import re

from shipsheet._reading.field_types import FieldType, Lines, Report, Schema, Text
from shipsheet._reading.forms import ListOf
from shipsheet._reading.nodes import Node, Scalar
from shipsheet._reading.records import key

_WRAPPED = r"(?<=.{60})\n(?! *(?:\n|[-–*•] |\d+[.)] ))|(?<=.)\n(?=[a-z])"


class Paragraphs(FieldType[list[str]]):
    """A list of paragraphs, or one text with a new line between them."""

    def read(self, node: Node, what: str, report: Report) -> list[str]:
        if not isinstance(node, Scalar):
            texts = ListOf(Text(10_000), most=200).read(node, what, report)
        else:
            # With blank lines between paragraphs, a long line or a broken sentence was wrapped.
            typed = re.sub(_WRAPPED, " ", node.text) if "\n\n" in node.text.strip() else node.text
            parts = (node._replace(text=part) for part in typed.split("\n"))
            texts = [Lines(10_000).read(part, what, report) for part in parts]
        return [text for text in texts if text]

    def schema(self) -> Schema:
        return {"type": ["string", "array"], "items": {"type": "string"}}

    def stand_in(self) -> list[str]:
        return []


def paragraphs(about: str) -> list[str]:
    """A record's key that holds prose, and may be left out."""
    return key(Paragraphs(), about, default=[])
