"""YAML text to nodes.

Built from the parser's events, not by `yaml.load`: that would keep only the last of two equal
keys, turn the name `No` into false, and follow aliases and nesting without limit.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import yaml

from shipsheet._reading import limits
from shipsheet._reading.findings import Finding, InputError, Place, error
from shipsheet._reading.nodes import Items, Node, Pair, Pairs, Scalar, given_twice, is_empty
from shipsheet._reading.picture_sources import is_data_address
from shipsheet._reading.words import fold, quoted
from shipsheet._reading.yaml_errors import explain_syntax
from shipsheet._reading.yaml_habits import (
    cramped,
    doubtful_comment,
    has_colon,
    in_curly_quotes,
    plain_spaces,
)
from shipsheet._reading.yaml_size import refuse_too_long, values_allowed

LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_HARMLESS_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map|merge|timestamp)")
_JOINED = 10_000  # the most letters that are joined in one value; more would take quadratic time


class Document(NamedTuple):
    node: Node
    findings: tuple[Finding, ...] = ()  # mistakes that did not stop the reading
    comments: tuple[str, ...] = ()  # for the reader of an imported file
    ruleset: str | None = None  # the one that its format is for, unless the user says otherwise
    designs: tuple["Document", ...] = ()  # of another program's fleet: those that its lines hold


def parse_yaml(text: str, file: str) -> list[Document]:
    """The text's documents, without those that are empty."""
    text = plain_spaces(text)
    refuse_too_long(text, file)
    try:
        documents = list(_YamlBuilder(text, file).documents())
    except yaml.YAMLError as fault:
        raise InputError(explain_syntax(fault, text, file)) from None
    return [document for document in documents if not is_empty(document.node)]


class _Anchored(NamedTuple):
    node: Node
    letters: int
    values: int
    height: int


class _YamlBuilder:
    def __init__(self, text: str, file: str) -> None:
        self._next = LOADER(text).get_event
        self._lines = text.split("\n")
        self._file = file
        self._anchors: dict[str, _Anchored] = {}
        self._findings: list[Finding] = []
        self._letters = 0  # so far; an alias counts as all that it stands for, here and below
        self._values = 0
        self._file_values = values_allowed(text)
        self._most_values = 0  # the limit on `_values` until this document ends
        self._deepest = 0

    def documents(self) -> Iterator[Document]:
        while event := self._next():
            if isinstance(event, yaml.DocumentStartEvent):
                self._findings = []
                self._most_values = min(self._values + limits.DOCUMENT_VALUES, self._file_values)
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
        if event.tag and not _HARMLESS_TAG.fullmatch(event.tag):
            message = "tags are not read; put text that starts with ! in quotes"
            raise InputError(error(place, "bad-syntax", message))
        self._values += 1
        if self._values > self._most_values:
            raise self._too_many_values(place)
        if kind is yaml.ScalarEvent:
            return self._scalar(event, place)
        self._descend(depth + 1, place)
        if kind is yaml.SequenceStartEvent:
            return Items(tuple(self._children(depth, place, 1)), place)
        return self._pairs(self._children(depth, place, 2, event.flow_style), place)

    def _scalar(self, event: Any, place: Place) -> Scalar:
        text = event.value
        if is_data_address(text):  # a picture, which is read once however many aliases it has
            return Scalar(text, place, False)
        self._letters += len(text)
        if len(text) > limits.LETTERS:
            raise limits.too_long(place)
        if event.style:
            return Scalar(text, place, False)
        if not text.isascii() and (inner := in_curly_quotes(text)) is not None:
            return Scalar(inner, place, False)
        end = event.end_mark
        line = self._lines[end.line] if end.line < len(self._lines) else ""
        if "#" in line and "#" in line[end.column : end.column + 2]:
            return Scalar(text, place, comment=doubtful_comment(line, end.column))
        return Scalar(text, place)

    def _children(self, depth: int, place: Place, each: int, braces: bool = False) -> list[Node]:
        """The nodes in a list or mapping. `each` is how many of them make one entry."""
        children: list[Node] = []
        room = each * limits.ITEMS
        while not isinstance(event := self._next(), yaml.CollectionEndEvent):
            child = self._node(event, depth + 1)
            if (room := room - 1) < 0:
                raise limits.over_limit(place, "this has too many entries", limits.ITEMS)
            end = event.end_mark
            if (
                braces
                and room % 2
                and isinstance(child, Scalar)
                and not has_colon(self._lines[end.line], end.column)
            ):
                room -= 1
                self._lone_word(child, self._node(self._next(), depth + 1), children)
            else:
                children.append(child)
        return children

    def _lone_word(self, word: Scalar, value: Node, children: list[Node]) -> None:
        """Reads a word in braces that has no colon after it: `{count:2}`, `{arcs: FP, F}`."""
        before = children[-1] if children else None
        if not is_empty(value):  # the colon was further off
            children += [word, value]
        elif word.plain and (parts := cramped(word.text)):
            at = word.place._replace(column=word.place.column + len(parts[0]) + 1)
            children += [Scalar(parts[0], word.place), Scalar(parts[1], at)]
        elif isinstance(before, Scalar) and not is_empty(before) and len(before.text) < _JOINED:
            close = word.place[1:] == (
                before.place.line,
                before.place.column + len(before.text) + 1,
            )
            text = f"{before.text}{',' if close else ', '}{word.text}"
            inner = in_curly_quotes(text)
            children[-1] = Scalar(inner or text, before.place, not inner, word.comment, word.text)
        else:
            message = (
                f"{quoted(word.text)} has no value; write it as `key: value`, "
                "or put text that starts with { in quotes"
            )
            raise InputError(error(word.place, "bad-syntax", message))

    def _anchored(self, event: Any, depth: int) -> Node:
        anchor, event.anchor = event.anchor, None
        letters, values, deepest, self._deepest = self._letters, self._values, self._deepest, depth
        node = self._node(event, depth)
        if isinstance(node, Scalar) and node.plain and not node.text:
            message = f"&{anchor} marks nothing; put text that starts with & in quotes"
            raise InputError(error(node.place, "bad-syntax", message))
        if isinstance(node, Scalar) and node.plain and anchor not in self._aliases:
            node = node._replace(anchor=anchor)
        size = (self._letters - letters, self._values - values, self._deepest - depth)
        self._anchors[anchor] = _Anchored(node, *size)
        self._deepest = max(deepest, self._deepest)
        return node

    @cached_property
    def _aliases(self) -> set[str]:
        return {name for line in self._lines for name in re.findall(r"\*([\w-]+)", line)}

    def _alias(self, anchor: str, place: Place, depth: int) -> Node:
        if anchor not in self._anchors:
            message = (
                f"*{anchor[:60]} refers to nothing that ends before it; define &{anchor[:60]} "
                "first, or put text that starts with * in quotes"
            )
            raise InputError(error(place, "bad-syntax", message))
        node, letters, values, height = self._anchors[anchor]
        self._letters += letters
        self._values += values
        if self._letters > limits.FILE_BYTES or self._values > self._most_values:
            what = "with its aliases written out, this file holds too much"
            most = f"{limits.FILE_SIZE}, or {self._limit_on_values()}"
            raise limits.over_limit(place, what, most)
        self._descend(depth + height, place)
        return node

    def _too_many_values(self, place: Place) -> InputError:
        return limits.over_limit(place, "this file holds too much", self._limit_on_values())

    def _limit_on_values(self) -> str:
        if self._most_values == self._file_values:
            return f"{limits.FILE_VALUES:,} keys and values in a file"
        return f"{limits.DOCUMENT_VALUES:,} keys and values in one ship or fleet"

    def _descend(self, depth: int, place: Place) -> None:
        if depth > self._deepest:
            self._deepest = depth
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
                or_else = ", or put --- between two ships" if key.place.column == 1 else ""
                self._findings.append(given_twice(first.key, key, or_else))
            else:
                pairs[folded] = Pair(key, value)
        return Pairs(inherited | pairs if inherited else pairs, place)


def _merged(value: Node) -> dict[str, Pair]:
    """The pairs that a `<<` key brings in. Earlier sources win."""
    pairs: dict[str, Pair] = {}
    for source in value.items if isinstance(value, Items) else (value,):
        if not isinstance(source, Pairs):
            message = "<< takes keys and values, or an alias of some, such as *hull"
            raise InputError(error(source.place, "bad-syntax", message))
        pairs = source.pairs | pairs
    return pairs
