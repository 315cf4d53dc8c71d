"""Typed records: a class declares a form's keys as attributes, so that mypy checks each use.

    class Hull(Record):
        rows = key(Whole(1, 12), "How many rows of boxes it has")
        bonus = key(Whole(), default=0)
        advised_mass = optional(Whole(1))

    hull = read_whole(RecordOf(Hull), node, "hull")  # hull.advised_mass is `int | None`

An attribute for a key that Python reserves ends in an underscore, as in `with_`.
"""

from copy import copy
from typing import Any, ClassVar, Self, TypeVar, cast

from shipsheet._reading.field_types import FieldType, Report, Schema
from shipsheet._reading.findings import Place
from shipsheet._reading.forms import NO_ENTRIES, Field, Form, MapOf, ParsedMap, ParsedRecord
from shipsheet._reading.nodes import Node

T = TypeVar("T")
R = TypeVar("R", bound="Record")


def key(field_type: FieldType[T], about: str = "", *, default: T | None = None) -> T:
    """A key that must be given, unless it has a default."""
    return cast(T, Field(field_type, about, default, required=default is None))


def optional(field_type: FieldType[T], about: str = "") -> T | None:
    """A key whose value is None where it is left out."""
    return cast(T, Field(field_type, about))


def entries(field_type: MapOf[T], about: str = "") -> ParsedMap[T]:
    """A key that holds a mapping, which is empty where it is left out."""
    return cast(ParsedMap[T], Field(field_type, about, NO_ENTRIES))


class Record:
    """Values as attributes. `parsed` has them by key too, for placeholders that name them."""

    fields: ClassVar[dict[str, Field]] = {}  # by attribute, with those of its base classes

    def __init_subclass__(cls) -> None:
        own = {name: field for name, field in vars(cls).items() if isinstance(field, Field)}
        cls.fields = cls.fields | own

    def __init__(self, parsed: ParsedRecord) -> None:
        self.parsed = parsed
        vars(self).update({name: parsed[name.removesuffix("_")] for name in self.fields})

    def place(self, key: str = "") -> Place:
        """Where the key's value stands, or the whole record where that key was not typed."""
        return self.parsed.place(key)

    def node(self, key: str) -> Node | None:
        """The key's value as it was typed, even if it is empty."""
        return self.parsed.node.get(key)

    @property
    def is_whole(self) -> bool:
        """Whether every key could be read, so that none holds a stand-in."""
        return not self.parsed.broken

    def with_values(self, **values: Any) -> Self:
        """A copy that has these values in place of those that were read."""
        parsed = copy(self.parsed)
        parsed.update({name.removesuffix("_"): value for name, value in values.items()})
        return type(self)(parsed)


class RecordOf(FieldType[R]):
    """Reads one class of record."""

    def __init__(self, record: type[R], form: type[Form] = Form) -> None:
        """`form` may be a kind of form that allows a short way of writing it."""
        self.record = record
        self.form = form({name.removesuffix("_"): field for name, field in record.fields.items()})

    def read(self, node: Node, what: str, report: Report) -> R:
        return self.record(self.form.read(node, what, report))

    def schema(self) -> Schema:
        return self.form.schema()

    def stand_in(self) -> R:
        return self.record(self.form.stand_in())

    def merge(self, old: Node, new: Node) -> Node:
        return self.form.merge(old, new)


def by_key(value: Any) -> Any:
    """A record as a mapping, and any other value as it is."""
    return value.parsed if isinstance(value, Record) else value
