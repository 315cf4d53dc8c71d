"""A document as the controls of a form. The page draws them, and knows nothing of any game."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from shipsheet._arcs import CLOCKWISE, in_order
from shipsheet._fleets.picking import title_of
from shipsheet._reading.field_types import Choice, FieldType, Schema, Text, UnreadableError
from shipsheet._reading.findings import Place
from shipsheet._reading.forms import Field, Form, ListOf
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, is_empty, items_of
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_edits import Steps
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.outfitting import PricedItem
from shipsheet._web.blueprint import BERTH, Blueprint, EntryForm, entry_kind, is_list
from shipsheet._web.wording import label_of, priced, system_title

Control = dict[str, Any]

_ONLY_IF_GIVEN = ("format", "waive")
_SELDOM = ("notes", "rulings", "stated", "colour", *_ONLY_IF_GIVEN)


@lru_cache(maxsize=4096)
def schema_of(kind: FieldType[Any]) -> Schema:
    return kind.schema()


def id_of(path: Steps) -> str:
    """The same for a control and for a finding about it, however the file spells its keys."""
    return ".".join(["at", *(fold(str(step)) for step in path)])


def tallied(kind: FieldType[Any]) -> list[str]:
    """The words of a value that may be written as so many of each: `{beam: 2, plasma: 1}`."""
    ways = schema_of(kind).get("anyOf", ())
    return [str(word) for way in ways for word in way.get("propertyNames", {}).get("enum", ())]


def widget_of(kind: FieldType[Any], node: Node | None = None) -> str:
    """For a single value. What no other control can hold is typed as YAML."""
    if isinstance(kind, Text):
        return "text"
    if isinstance(kind, Form):
        return "yaml"
    if isinstance(kind, ListOf) and kind.least == kind.most:
        return "figures"
    schema = schema_of(kind)
    if schema.get("format") == "arcs":
        return "arcs"
    if tallied(kind):
        return "tally"
    if "enum" in schema:
        return "choice"
    if schema.get("type") == ["integer", "array"] and not isinstance(node, Items):
        return "number"
    by_type = {"boolean": "flag", "integer": "number"}
    types = schema.get("type", "object")
    return by_type.get(str(types), "yaml" if {"array", "object"} & {*types, str(types)} else "text")


def value_of(kind: FieldType[Any], node: Node | None) -> Any:
    """As the rules read it, so that `MCRN` selects `mcrn`; none if they cannot."""
    if node is not None and not is_empty(node):
        with suppress(UnreadableError):
            return kind.read(node, "", [])
    return None


class FormControls:
    def __init__(self, blueprint: Blueprint, fittings: Mapping[Place, PricedItem]) -> None:
        self._blueprint, self._fittings = blueprint, fittings

    def controls(self, node: Pairs, base: Pairs | None = None) -> list[Control]:
        """`base` is a variant with all filled in; its lists are changed in the text alone."""
        controls = []
        for key, field in self._blueprint.record.fields.items():
            unused = key in _ONLY_IF_GIVEN and node.get(key) is None
            if unused or (base and isinstance(field.type, ListOf | Form)):
                continue
            if key == "stated":
                field = _only_given(field, node.get(key))
            if control := self._field(key, field, node, ()):
                inherited = {"usual": _typed(base.get(key)), "required": False} if base else {}
                special = {"widget": "ruleset"} if key == "ruleset" else {}
                controls.append(control | inherited | special | {"seldom": key in _SELDOM})
        return controls

    def _field(self, key: str, field: Field, owner: Pairs, at: Steps) -> Control | None:
        node, path = owner.get(key), (*at, key)
        if not field.offered and node is None:
            return None
        control = {"path": path, "id": id_of(path), "label": label_of(key), "hint": field.about}
        if isinstance(field.type, Form) and (isinstance(node, Pairs) or not _typed(node)):
            inner = node if isinstance(node, Pairs) else Pairs({}, owner.place)
            fields = self._fields(field.type, inner, path)
            return control | {"widget": "group", "fields": fields} if fields else None
        if is_list(field):
            kind = entry_kind(field)
            rows = [self._row(kind, each, (*path, i)) for i, each in enumerate(items_of(node))]
            return control | {"widget": "list", "rows": rows, "typed": isinstance(kind, Text)}
        usual = field.default if isinstance(field.default, str | int) else ""
        return control | _single(field.type, node) | {"usual": usual, "required": field.required}

    def _fields(self, record: Form, node: Pairs, at: Steps, but: str = "") -> list[Control]:
        fields = ((key, field) for key, field in record.fields.items() if key != but)
        return list(filter(None, (self._field(key, field, node, at) for key, field in fields)))

    def _row(self, kind: FieldType[Any], node: Node, path: Steps) -> Control:
        row: Control = {"path": path, "id": id_of(path), "title": "", "fields": []}
        if form := self._blueprint.entry_form(kind, node):
            fields = self._fields(form.record, form.pairs(node), path, but=form.head)
            return row | {"fields": fields} | self._heading(form, node, fields)
        strange = isinstance(kind, Form) or self._blueprint.models(kind)
        single = {"widget": "yaml", "value": _typed(node)} if strange else _single(kind, node)
        row["fields"] = [
            {"path": path, "id": f"{id_of(path)}.value", "label": "", "required": True, **single}
        ]
        return row | {"title": system_title(self._blueprint.game, _typed(node)), "single": True}

    def _heading(self, form: EntryForm, node: Node, fields: list[Control]) -> Control:
        heading: Control = {}
        if form.model:
            heading = {"title": form.model.name, "hint": form.model.about}
        elif form.record is BERTH:
            design = form.pairs(node).get("design") or node
            named = title_of(design) if isinstance(design, Pairs) else _typed(design)
            heading = {"title": named, "hint": named}
            names = items_of(form.pairs(node).get("names"))
            fields[0]["usual"] = len(names) or 1  # the count
        if fitting := self._fittings.get(node.place):
            for field in fields:
                if field["widget"] == "arcs" and not field["value"]:
                    field["value"] = in_order(fitting.arcs or ())
            heading |= priced(fitting.mass, fitting.points)
            looks = {"symbol": fitting.symbol, "mark": fitting.mark}
            heading |= {"title": fitting.label} if form.record is BERTH else looks
        return heading


def _only_given(field: Field, node: Node | None) -> Field:
    assert isinstance(field.type, Form)
    keys = node.pairs if isinstance(node, Pairs) else {}
    return Field(Form({k: f for k, f in field.type.fields.items() if fold(k) in keys}), field.about)


def _typed(node: Node | None) -> str:
    if node is None or is_empty(node):
        return ""
    return node.text.strip() if isinstance(node, Scalar) else flow(node)


def _counted(node: Node | None) -> Mapping[str, object]:
    if isinstance(node, Pairs):
        return {word: _typed(pair.value) for word, pair in node.pairs.items()}
    return Counter(fold(_typed(entry)) for entry in items_of(node))


def _single(kind: FieldType[Any], node: Node | None) -> Control:
    widget = widget_of(kind, node)
    control: Control = {"widget": widget, "value": _typed(node)}
    schema = {} if widget in ("yaml", "figures") else schema_of(kind)
    if widget == "arcs":
        control |= {"value": in_order(value_of(kind, node) or ()), "options": CLOCKWISE}
    elif widget == "flag":
        control["value"] = value_of(kind, node)
    elif widget == "choice":
        options, read = [str(option) for option in schema["enum"]], str(value_of(kind, node))
        control["titles"] = kind.titles if isinstance(kind, Choice) else {}
        control |= {"options": options} | ({"value": read} if read in options else {})
    elif widget == "number":
        control |= {"least": schema.get("minimum"), "most": schema.get("maximum")}
    elif widget == "tally":
        control |= {"value": _counted(node), "options": tallied(kind)}
    elif widget == "figures":
        assert isinstance(kind, ListOf)
        typed = node.items if isinstance(node, Items) else ()
        figures = list(map(_typed, typed)) or list(map(str, value_of(kind, node) or ()))
        control["value"] = (figures + [""] * kind.least)[: kind.least]
    return control
