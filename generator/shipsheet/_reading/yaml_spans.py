"""Where each value of a YAML text starts and ends, for those who change the text."""

import re
from typing import Any, NamedTuple

import yaml

from shipsheet._reading.yaml_habits import cramped, has_colon, plain_spaces
from shipsheet._reading.yaml_nodes import LOADER

_LINE_BREAK = re.compile("[\n\x85]")


class Span(NamedTuple):
    start: int
    end: int
    shape: str  # scalar, alias, items or pairs
    block: bool = False  # laid out by indentation, and not in brackets
    text: str = ""
    children: tuple["Span", ...] = ()  # for pairs: key, value, key, value


def document_spans(text: str) -> list[Span]:
    """One for each document that `parse_yaml` gives, which must have accepted the text."""
    starts = [0, *(found.end() for found in _LINE_BREAK.finditer(text)), len(text)]
    next_event = LOADER(plain_spaces(text)).get_event

    def index(mark: Any) -> int:
        return int(starts[mark.line] + mark.column)

    def span(event: Any) -> Span:
        start, end = index(event.start_mark), index(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Span(start, end, "alias")
        if isinstance(event, yaml.ScalarEvent):
            return Span(start, start + len(text[start:end].rstrip()), "scalar", text=event.value)
        children = []
        while not isinstance(child := next_event(), yaml.CollectionEndEvent):
            children.append(span(child))
        shape = "items" if isinstance(event, yaml.SequenceStartEvent) else "pairs"
        if shape == "pairs" and event.flow_style:
            children = _as_meant(children, text)
        end = index(child.end_mark) if event.flow_style else children[-1].end
        return Span(start, end, shape, not event.flow_style, children=tuple(children))

    spans = []
    while event := next_event():
        if isinstance(event, yaml.DocumentStartEvent):
            spans.append(span(next_event()))
    return [each for each in spans if text[each.start : each.end] not in ("", "~", "null")]


def _as_meant(children: list[Span], text: str) -> list[Span]:
    """Words with no colon, in braces, as `parse_yaml` takes them."""
    meant: list[Span] = []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if has_colon(text, key.end) or value.start < value.end:
            meant += [key, value]
        elif parts := cramped(key.text):
            colon = key.start + len(parts[0])
            meant.append(key._replace(end=colon, text=parts[0]))
            meant.append(key._replace(start=colon + 1, text=parts[1]))
        else:
            meant[-1] = meant[-1]._replace(end=key.end, text=text[meant[-1].start : key.end])
    return meant


def line_start(text: str, index: int) -> int:
    return text.rfind("\n", 0, index) + 1


def line_end(text: str, index: int) -> int:
    found = text.find("\n", index)
    return len(text) if found < 0 else found


def indent_at(text: str, index: int) -> str:
    """What puts a new line's start under this place."""
    return " " * (index - line_start(text, index))
