"""YAML text to nodes.

Built from the parser's events, not by `yaml.load`: that would keep only the last of two equal
keys, turn the name `No` into false, and follow aliases and nesting without limit.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from shipsheet._reading import limits
from shipsheet._reading.findings import Finding, InputError, Place, error
from shipsheet._reading.nodes import Items, Node, Pair, Pairs, Scalar, is_empty
from shipsheet._reading.words import fold, quoted
from shipsheet._reading.yaml_errors import explain_syntax

LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NO_BREAK_SPACES = re.compile("[\u00a0\u2007\u202f]")
_LEAST_VALUE_BYTES = 16  # what a value is taken to weigh, so that many empty ones count too


class Document(NamedTuple):
    node: Node
    findings: tuple[Finding, ...] = ()  # mistakes that did not stop the reading
    comments: tuple[str, ...] = ()  # for the reader of an imported file


def plain_spaces(text: str) -> str:
    return _NO_BREAK_SPACES.sub(" ", text)


def parse_yaml(text: str, file: str) -> list[Document]:
    """Every document that is not empty."""
    text = plain_spaces(text)
    try:
        documents = list(_Builder(text, file).documents())
    except yaml.YAMLError as fault:
        raise InputError(explain_syntax(fault, text, file)) from None
    return [document for document in documents if not is_empty(document.node)]


class _Builder:
    def __init__(self, text: str, file: str) -> None:
        self._next = LOADER(text).get_event
        self._file = file
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and its depth
        self._findings: list[Finding] = []
        self._size = 0
        self._deepest = 0

    def documents(self) -> Iterator[Document]:
        while event := self._next():
            if isinstance(event, yaml.DocumentStartEvent):
                self._findings = []
                node = self._node(self._next(), 0)
                yield Document(node, tuple(self._findings))

    def _node(self, event: Any, depth: int) -> Node:
        mark = event.start_mark
        place = Place(self._file, mark.line + 1, mark.column + 1)
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, place, depth)
        if event.anchor:
            return self._anchored(event, depth)
        if kind is yaml.ScalarEvent:
            self._grow(len(event.value), place)
            return Scalar(event.value, place, not event.style)
        self._grow(0, place)
        self._descend(depth + 1, place)
        children = []
        while not isinstance(child := self._next(), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
        if kind is yaml.SequenceStartEvent:
            return Items(tuple(children), place)
        return self._pairs(children, place)

    def _anchored(self, event: Any, depth: int) -> Node:
        anchor, event.anchor = event.anchor, None
        size, deepest, self._deepest = self._size, self._deepest, depth
        node = self._node(event, depth)
        self._anchors[anchor] = (node, self._size - size, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        return node

    def _alias(self, anchor: str, place: Place, depth: int) -> Node:
        if anchor not in self._anchors:
            message = (
                f"*{anchor} refers to nothing that ends before it; define &{anchor} first, "
                "or put text that starts with * in quotes"
            )
            raise InputError(error(place, "bad-syntax", message))
        node, size, height = self._anchors[anchor]
        self._grow(size, place)
        self._descend(depth + height, place)
        return node

    def _grow(self, size: int, place: Place) -> None:
        self._size += max(size, _LEAST_VALUE_BYTES)
        if self._size > limits.FILE_BYTES:
            what = "with its aliases written out, this file holds too much"
            raise limits.over_limit(place, what, limits.FILE_SIZE)

    def _descend(self, depth: int, place: Place) -> None:
        self._deepest = max(depth, self._deepest)
        if depth > limits.NESTING:
            raise limits.too_deep(place)

    def _pairs(self, children: list[Node], place: Place) -> Pairs:
        pairs: dict[str, Pair] = {}
        inherited: dict[str, Pair] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                message = "a key must be a word; put text that starts with { or [ in quotes"
                raise InputError(error(key.place, "bad-syntax", message))
            if key.text == "<<" and key.plain:
                inherited = _merged(value) | inherited
            elif first := pairs.get(folded := fold(key.text)):
                message = (
                    f"{quoted(key.text)} is given twice, on lines {first.key.place.line} and "
                    f"{key.place.line}; keep one, or put --- between two ships"
                )
                self._findings.append(error(key.place, "duplicate-key", message))
            else:
                pairs[folded] = Pair(key, value)
        return Pairs(inherited | pairs if inherited else pairs, place)


def _merged(value: Node) -> dict[str, Pair]:
    """What a `<<` key brings in; earlier sources win."""
    pairs: dict[str, Pair] = {}
    for source in value.items if isinstance(value, Items) else (value,):
        if not isinstance(source, Pairs):
            message = "<< takes keys and values, or an alias of some, such as *hull"
            raise InputError(error(source.place, "bad-syntax", message))
        pairs = source.pairs | pairs
    return pairs
