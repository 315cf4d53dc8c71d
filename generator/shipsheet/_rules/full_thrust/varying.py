"""Data that depends on an item's options: `{by_class: {1: …, 2-3: …, 4+: …}}`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from shipsheet._numbers import Exact
from shipsheet._reading.field_types import FieldType, Report, Schema, refuse
from shipsheet._reading.findings import Place
from shipsheet._reading.forms import MapOf
from shipsheet._reading.nodes import Node, Pair, Pairs

T = TypeVar("T")
Variable = Exact | str | bool
Variables = dict[str, Variable]  # by folded name


class Several(int):
    """An option that lists words, such as a squadron's boats. As a number, it is how many."""

    words: tuple[str, ...]

    def __new__(cls, words: Iterable[str]) -> "Several":
        listed = tuple(words)
        several = super().__new__(cls, len(listed))
        several.words = listed
        return several


_BY = "by-"
_OTHER = "other"
_SPAN = re.compile(r"(\d{1,6})(?:(\+)|-(\d{1,6}))?")


class Cases(NamedTuple, Generic[T]):
    """A table of values, whose row is picked by a variable."""

    variable: str
    cases: Mapping[str, "T | Cases[T]"]
    place: Place


Varied: TypeAlias = T | Cases[T]


class Miss(NamedTuple):
    """A value for which a table has no row."""

    variable: str
    found: Variable
    allowed: tuple[str, ...]


class Varying(FieldType[Varied[T]]):
    """A value of one type, or a table of them. An overlay may change one row of a table."""

    def __init__(self, inner_type: FieldType[T]) -> None:
        self.inner_type = inner_type

    def read(self, node: Node, what: str, report: Report) -> Varied[T]:
        if not (table := _table(node)):
            return self.inner_type.read(node, what, report)
        key, pair = table
        cases = MapOf(self).read(pair.value, what, report)
        if not (cases or cases.broken):
            refuse(report, pair.key.place, "bad-rules", f"{pair.key.text} needs at least one row")
        return Cases(key.removeprefix(_BY), cases, pair.key.place)

    def schema(self) -> Schema:
        table = {"type": "object", "propertyNames": {"pattern": "^by_"}, "maxProperties": 1}
        return {"anyOf": [self.inner_type.schema(), table]}

    def stand_in(self) -> T:
        return self.inner_type.stand_in()

    def merge(self, old: Node, new: Node) -> Node:
        before, after = _table(old), _table(new)
        if before and after and before[0] == after[0]:
            key, pair = after
            rows = MapOf(self).merge(before[1].value, pair.value)
            return Pairs({key: Pair(pair.key, rows)}, new.place)
        return new if before or after else self.inner_type.merge(old, new)


def _table(node: Node) -> tuple[str, Pair] | None:
    if isinstance(node, Pairs) and len(node.pairs) == 1:
        key, pair = next(iter(node.pairs.items()))
        return (key, pair) if key.startswith(_BY) else None
    return None


def resolve(value: Varied[T], variables: Variables, misses: list[Miss] | None = None) -> T:
    """Follow the tables down. Where one has no row, note it, and go on with the nearest row.

    The variable is then set to that row's value, so that the sums stay within the table.
    """
    while isinstance(value, Cases):
        found = variables.get(value.variable, 0)
        key = row_for(found, value.cases)
        if key is None:
            if misses is not None:
                misses.append(Miss(value.variable, found, tuple(value.cases)))
            key, variables[value.variable] = _nearest_row(found, value.cases)
        value = value.cases[key]
    return value


def if_any(value: Varied[T] | None, variables: Variables) -> T | None:
    """The value for these variables, or None where a table has no row for them."""
    if not isinstance(value, Cases):
        return value
    misses: list[Miss] = []
    found = resolve(value, dict(variables), misses)
    return None if misses else found


def leaves(value: Varied[T] | None) -> Iterator[T]:
    """Every value that it can resolve to."""
    return (each for each in _within(value) if not isinstance(each, Cases))


def tables(value: Varied[T] | None) -> Iterator[Cases[T]]:
    return (each for each in _within(value) if isinstance(each, Cases))


def _within(value: Any) -> Iterator[Any]:
    if value is not None:
        yield value
    for inner in value.cases.values() if isinstance(value, Cases) else ():
        yield from _within(inner)


def span_of(key: str) -> tuple[int, float] | None:
    """`2`, `2-3` or `4+` as its least and its most."""
    found = _SPAN.fullmatch(key)
    if not found:
        return None
    return int(found[1]), float("inf") if found[2] else int(found[3] or found[1])


def row_for(found: Variable, cases: Mapping[str, Any]) -> str | None:
    if (key := str(found).lower()) in cases:
        return key
    if not isinstance(found, str):
        for key in cases:
            if (span := span_of(key)) and span[0] <= found <= span[1]:
                return key
    return _OTHER if _OTHER in cases else None


def _nearest_row(found: Variable, cases: Mapping[str, Any]) -> tuple[str, Variable]:
    spans = {key: span for key in cases if (span := span_of(key))}
    if isinstance(found, str) or not spans:
        return next(iter(cases)), found
    nearest = {key: int(min(max(low, float(found)), high)) for key, (low, high) in spans.items()}
    key = min(nearest, key=lambda key: abs(nearest[key] - float(found)))
    return key, nearest[key]
