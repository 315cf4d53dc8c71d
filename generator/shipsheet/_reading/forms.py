"""Field types that hold other values. Each reads on past a mistake, so one run reports them all."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from shipsheet._reading import limits
from shipsheet._reading.field_types import (
    FieldType,
    Number,
    Raw,
    Report,
    Schema,
    Text,
    UnreadableError,
    refuse,
)
from shipsheet._reading.findings import InputError, Place, error, errors_in, gap_for
from shipsheet._reading.nodes import Items, Node, Pair, Pairs, Scalar, is_empty, shown
from shipsheet._reading.words import closest, fold, quoted, suggestion

T = TypeVar("T")
_BETWEEN_FIGURES = re.compile(r"[\s/,;]+")
_FIGURE = re.compile(r"[dD]?[1-9]|0(?!\d)")  # `000` is the end of a thousand


class ParsedMap(dict[str, T]):
    """Values by key, and where each was typed. A key in `broken` holds only a stand-in."""

    def __init__(self, node: Pairs) -> None:
        self.node = node
        self.broken: set[str] = set()

    def given(self, key: str) -> bool:
        value = self.node.get(key)
        return value is not None and not is_empty(value)

    def place(self, key: str = "") -> Place:
        """Where the key's value stands, or the whole mapping where that key was not typed."""
        if not key:
            return self.node.place
        value = self.node.get(key)
        return gap_for(key, self.node.place) if value is None else value.place

    def as_typed(self) -> dict[str, T]:
        """The same values by their keys as the file spells them: `III`, not `iii`."""
        return {self.node.pairs[key].key.text: value for key, value in self.items()}


class ParsedRecord(ParsedMap[Any]):
    """The values that a `Form` has read, each of its own field's type."""


NO_ENTRIES: ParsedMap[Any] = ParsedMap(Pairs({}, Place("")))


class Field(NamedTuple):
    type: FieldType[Any]
    about: str = ""  # one line, for editors, the designer and messages
    default: Any = None
    required: bool = False
    offered: bool = True  # false for a key that is read, but never suggested


def required(field_type: FieldType[Any], about: str = "") -> Field:
    return Field(field_type, about, required=True)


class Form(FieldType[ParsedRecord]):
    """A mapping with known keys. A bare type in place of a `Field` makes a required key."""

    def __init__(
        self,
        fields: Mapping[str, Field | FieldType[Any]],
        refused: Callable[[], Mapping[str, tuple[str, str]]] = dict,
    ) -> None:
        """`refused` gives a code and a message for keys that are known but not allowed."""
        self.fields = {
            name: field if isinstance(field, Field) else required(field)
            for name, field in fields.items()
        }
        self._names = {fold(name): name for name in fields}
        self._refused = refused
        self._required = [name for name, field in self.fields.items() if field.required]
        self._defaults = {name: field.default for name, field in self.fields.items()}

    def in_full(self, node: Node) -> Node:
        """The node as keys and values, if it is in a short form that this one allows."""
        return node

    def read(self, node: Node, what: str, report: Report) -> ParsedRecord:
        entry = ParsedRecord(pairs_in(self.in_full(node), what, report))
        for key, pair in entry.node.pairs.items():
            if key not in self._names:
                entry.broken.add(self._unknown(pair, entry, what, report))
            elif not is_absent(pair.value, self.fields[self._names[key]].type):
                self._read_field(self._names[key], pair.value, entry, report)
        for name in self._required:
            if name not in entry:
                self._missing(name, entry, what, report)
        entry.update(self._defaults | entry)
        return entry

    def _missing(self, name: str, entry: ParsedRecord, what: str, report: Report) -> None:
        field = self.fields[name]
        if name not in entry.broken:
            entry.broken.add(name)
            about = f" ({field.about[0].lower()}{field.about[1:]})" if field.about else ""
            message = f"{what} needs a value for {name!r}{about}"
            report.append(error(entry.place(name), "missing-field", message))
        entry[name] = field.type.stand_in()

    def _read_field(self, name: str, node: Node, entry: ParsedRecord, report: Report) -> None:
        before = len(report)
        try:
            entry[name] = self.fields[name].type.read(node, name, report)
        except UnreadableError:
            entry.broken.add(name)
            if isinstance(node, Scalar) and not node.joined.isdecimal() and node.joined:
                hint = f" (if {quoted(node.joined)} is another key, it needs a colon and a value)"
                report[-1] = report[-1]._replace(message=report[-1].message + hint)
        if len(report) > before and errors_in(report[before:]):
            entry.broken.add(name)

    def _unknown(self, pair: Pair, entry: ParsedRecord, what: str, report: Report) -> str:
        """Report a strange key, and name the field that it casts doubt on."""
        word = pair.key.text
        if refusal := self._refused().get(fold(word)):
            report.append(error(pair.key.place, *refusal))
            return word
        offered = [name for name, field in self.fields.items() if field.offered]
        stem = word.partition(":")[0]
        # An overlay may well mean a key that the file under it has given.
        file = pair.key.place.file
        free = [n for n in offered if not entry.given(n) or entry.place(n).file != file]
        meant = closest(stem, free)
        advice = f"did you mean {meant!r}?" if meant else suggestion(stem, offered)
        if ":" in word:
            advice = "put a space after the colon"
        message = f"{what} has no key {quoted(word)}; {advice}"
        report.append(error(pair.key.place, "unknown-field", message))
        return meant or word

    def schema(self) -> Schema:
        offered = {name: field for name, field in self.fields.items() if field.offered}
        return {
            "type": "object",
            "properties": {name: _field_schema(field) for name, field in offered.items()},
            "required": [name for name, field in offered.items() if field.required],
            "additionalProperties": False,
            "aliases": [name for name in self.fields if name not in offered],
        }

    def stand_in(self) -> ParsedRecord:
        return self.read(Pairs({}, Place("")), "", [])

    def merge(self, old: Node, new: Node) -> Node:
        return _merge_pairs(old, new, {k: self.fields[n].type for k, n in self._names.items()})


def _field_schema(field: Field) -> Schema:
    schema = dict(field.type.schema())
    if field.about:
        schema["description"] = field.about
    if isinstance(field.default, str | int) and field.default != "":
        schema["default"] = field.default
    return schema


class MapOf(FieldType[ParsedMap[T]]):
    """A mapping of any ids to values of one type. An id with no value is left out."""

    def __init__(self, field_type: FieldType[T]) -> None:
        self.field_type = field_type

    def read(self, node: Node, what: str, report: Report) -> ParsedMap[T]:
        entry: ParsedMap[T] = ParsedMap(pairs_in(node, what, report))
        for key, pair in entry.node.pairs.items():
            try:
                if not is_absent(pair.value, self.field_type):
                    entry[key] = self.field_type.read(pair.value, pair.key.text, report)
            except UnreadableError:
                entry.broken.add(key)
        return entry

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": self.field_type.schema()}

    def stand_in(self) -> ParsedMap[T]:
        return NO_ENTRIES

    def merge(self, old: Node, new: Node) -> Node:
        keys = new.pairs if isinstance(new, Pairs) else ()
        return _merge_pairs(old, new, dict.fromkeys(keys, self.field_type))


class ListOf(FieldType[list[T]]):
    """A list. A single value counts as a list of one; unreadable entries are reported."""

    titles: Sequence[str] = ()  # what the designer calls each entry, in a list of fixed length

    def __init__(self, field_type: FieldType[T], least: int = 0, most: int = limits.ITEMS) -> None:
        self.field_type, self.least, self.most = field_type, least, most

    def read(self, node: Node, what: str, report: Report) -> list[T]:
        items = node.items if isinstance(node, Items) else self._unbracketed(node)
        if len(items) == 1 or not isinstance(self.field_type, Number):  # or `5/6` is a fraction
            items = tuple(part for item in items for part in self._figures_in(item))
        if not self.least <= len(items) <= self.most:
            self._wrong_length(len(items), node.place, what, report)
        values = []
        for item in items:
            with suppress(UnreadableError):
                values.append(self.field_type.read(item, f"an entry of {what}", report))
        return values

    def _unbracketed(self, node: Node) -> tuple[Node, ...]:
        """`a, b` is a list, unless its entries may themselves hold commas."""
        if (
            isinstance(node, Scalar)
            and node.plain
            and not re.search(r"\d,0\d\d\b", node.text)  # as in 1,000
            and not isinstance(self.field_type, Text | Raw | ListOf)
        ):
            words = node.text.split(",", limits.ITEMS)
            return tuple(Scalar(word.strip(), node.place) for word in words if word.strip())
        return (node,)

    def _figures_in(self, node: Node) -> tuple[Node, ...]:
        """`8/4` and `8 4` are two entries, as players write them, if each can be one."""
        if not isinstance(node, Scalar) or isinstance(self.field_type, Text | Raw | ListOf):
            return (node,)
        words = _BETWEEN_FIGURES.split(node.text.strip(), limits.ITEMS)
        if len(words) == 1 or not all(map(_FIGURE.match, words)):
            return (node,)
        parts = tuple(Scalar(word, node.place) for word in words)
        is_one = "/" not in node.text and self._can_read(node)  # as `2 D6` is
        return parts if not is_one and all(map(self._can_read, parts)) else (node,)

    def _can_read(self, node: Node) -> bool:
        with suppress(UnreadableError):
            self.field_type.read(node, "", [])
            return True
        return False

    def _wrong_length(self, length: int, place: Place, what: str, report: Report) -> None:
        if length > limits.ITEMS:
            message = f"{what} has {length:,} entries; the limit is {limits.ITEMS:,}"
            refuse(report, place, "over-limit", message)
        bound = f"{self.least} or more" if length < self.least else f"at most {self.most}"
        needed = self.least if self.least == self.most else bound
        refuse(report, place, "bad-value", f"{what} must list {needed} values, not {length}")

    def schema(self) -> Schema:
        return {"type": "array", "items": self.field_type.schema(), "minItems": self.least}

    def stand_in(self) -> list[T]:
        return [self.field_type.stand_in()] * self.least


def is_absent(node: Node, field_type: FieldType[Any]) -> bool:
    """Whether no value was given. `colour: #a8321f` is empty to YAML, but not to its author."""
    return is_empty(node) and not (
        isinstance(field_type, Text) and isinstance(node, Scalar) and field_type.is_cut_short(node)
    )


def pairs_in(node: Node, what: str, report: Report) -> Pairs:
    if not isinstance(node, Pairs):
        message = f"{what} must be written as `key: value`, not {shown(node)}"
        if isinstance(node, Scalar) and ":" in node.text:
            message += "; put a space after the colon"
        refuse(report, node.place, "bad-value", message)
    return node


def _merge_pairs(old: Node, new: Node, field_types: Mapping[str, FieldType[Any]]) -> Node:
    if not (isinstance(old, Pairs) and isinstance(new, Pairs)):
        return new
    pairs = dict(old.pairs)
    for key, pair in new.pairs.items():
        deeper = key in pairs and key in field_types
        value = field_types[key].merge(pairs[key].value, pair.value) if deeper else pair.value
        pairs[key] = Pair(pair.key, value)
    return Pairs(pairs, new.place)


def read_whole(field_type: FieldType[T], node: Node, what: str, doubts: Report | None = None) -> T:
    """The value, for data that is of no use in part. Raises `InputError` with all its faults.

    Warnings and notes are added to `doubts`.
    """
    report: Report = []
    with suppress(UnreadableError):
        value = field_type.read(node, what, report)
        if not errors_in(report):
            if doubts is not None:
                doubts += report
            return value
    raise InputError(*report)
