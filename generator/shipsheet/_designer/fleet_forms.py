"""The forms of fleets and scenarios, with the keys that their readers leave for later filled in."""

from collections.abc import Callable
from copy import copy
from typing import Any

from shipsheet._fleets.keys import LISTING, NEXT_FLEET
from shipsheet._reading.field_types import FieldType, Raw, Text
from shipsheet._reading.forms import Field, Form, ListOf
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, is_empty
from shipsheet._reading.records import RecordOf
from shipsheet._rules.fleet import FLEET
from shipsheet._rules.scenario import SCENARIO, SIDE


class Source(Text):
    """The name of a file or a built-in, which holds a `ship` or a `fleet`."""

    def __init__(self, holds: str) -> None:
        super().__init__()
        self.holds = holds


class ByShape(Raw):
    """A value that may be written in several ways. Its controls follow the way that it is."""

    def __init__(self, type_of: Callable[[Node | None], FieldType[Any]]) -> None:
        self.type_of = type_of


def shaped(field: Field, node: Node | None) -> Field:
    """The field, with the type that suits its value."""
    return (
        field._replace(type=field.type.type_of(node)) if isinstance(field.type, ByShape) else field
    )


def _changed(
    record: RecordOf[Any], if_given: tuple[str, ...] = (), **types: FieldType[Any]
) -> Form:
    """With other types for some keys, and some that get a control only if the file has them."""
    fields = {
        key: field._replace(
            type=types.get(key) or _as_form(field.type), offered=key not in if_given
        )
        for key, field in record.form.fields.items()
    }
    return type(record.form)(fields)


def _as_form(field_type: FieldType[Any]) -> FieldType[Any]:
    """Controls are made from forms, so each record within is replaced by its own."""
    if isinstance(field_type, RecordOf):
        return _changed(field_type)
    if isinstance(field_type, ListOf) and isinstance(field_type.field_type, RecordOf):
        return ListOf(_changed(field_type.field_type), field_type.least, field_type.most)
    return field_type


def _line(unused: str) -> Form:
    design = ByShape(lambda node: Raw() if isinstance(node, Pairs) else Source("ship"))
    return _changed(LISTING, ("design", "pick", "series", unused), design=design)


_ONE_NAME, _SEVERAL_NAMES = _line("names"), _line("name")
FLEET_LINE = copy(_ONE_NAME)  # stands for a line of any sort
_LINES = ListOf(FLEET_LINE)


def line_form(line: Node) -> Form:
    """One ship has a box for its name, and several have a list."""
    if not isinstance(line, Pairs) or line.text("name"):
        return _ONE_NAME
    return (
        _SEVERAL_NAMES
        if "names" in line.pairs or line.text("count") not in ("", "1")
        else _ONE_NAME
    )


def _sides_fleet(node: Node | None) -> FieldType[Any]:
    if isinstance(node, Items):
        return _LINES
    if isinstance(node, Scalar) and not is_empty(node):
        return Source("fleet")
    return (
        NEXT_FLEET_FORM if isinstance(node, Pairs) and "based-on" in node.pairs else FLEET_IN_PLACE
    )


FLEET_FORM = _changed(FLEET, ("rulings", "campaign"), ships=_LINES)
_LATER_GAME = _changed(
    NEXT_FLEET, ("rulings", "campaign"), based_on=Source("fleet"), ships=_LINES, lost=ListOf(Text())
)
NEXT_FLEET_FORM = Form({"based_on": _LATER_GAME.fields["based_on"], **_LATER_GAME.fields})
FLEET_IN_PLACE = _changed(
    FLEET, tuple(FLEET.form.fields.keys() - {"points_limit", "ships"}), ships=_LINES
)
SCENARIO_FORM = _changed(
    SCENARIO, ("rulings",), sides=ListOf(_changed(SIDE, fleet=ByShape(_sides_fleet)))
)
