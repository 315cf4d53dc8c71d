"""A document as the controls of a form. The page draws them, and knows nothing of any game."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from shipsheet._arcs import CLOCKWISE, in_order
from shipsheet._designer.form_spec import FLEET_LINE, EntryForm, FormSpec, entry_type, is_list
from shipsheet._designer.wording import label_of, price_of, shown_symbol, system_title, text_of
from shipsheet._fleets.picking import title_of
from shipsheet._reading.field_types import Choice, FieldType, Schema, Text, UnreadableError
from shipsheet._reading.findings import Place
from shipsheet._reading.forms import Field, Form, ListOf
from shipsheet._reading.nodes import Items, Node, Pairs, is_empty, items_of
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_edits import Steps
from shipsheet._rules.outfitting import PricedItem

Control = dict[str, Any]

_ONLY_IF_GIVEN = ("format", "waive")
_SELDOM = ("notes", "rulings", "stated", "colour", "picture", "description", *_ONLY_IF_GIVEN)


@lru_cache(maxsize=4096)
def schema_of(field_type: FieldType[Any]) -> Schema:
    return field_type.schema()


def id_of(path: Steps) -> str:
    """The id that links a control with its findings, however the file spells its keys."""
    return ".".join(["at", *(fold(str(step)) for step in path)])


def tally_words(field_type: FieldType[Any]) -> list[str]:
    """The words of a value that may be written as so many of each: `{beam: 2, plasma: 1}`."""
    ways = schema_of(field_type).get("anyOf", ())
    return [str(word) for way in ways for word in way.get("propertyNames", {}).get("enum", ())]


def widget_of(field_type: FieldType[Any], node: Node | None = None) -> str:
    """The widget for a single value. What no other widget can hold is typed as YAML."""
    if isinstance(field_type, Text):
        return "text"
    if isinstance(field_type, Form):
        return "yaml"
    if isinstance(field_type, ListOf) and field_type.least == field_type.most:
        return "figures"
    schema = schema_of(field_type)
    if schema.get("format") == "arcs":
        return "arcs"
    if tally_words(field_type):
        return "tally"
    if "enum" in schema:
        return "choice"
    if schema.get("type") == ["integer", "array"] and not isinstance(node, Items):
        return "number"
    by_type = {"boolean": "flag", "integer": "number"}
    types = schema.get("type", "object")
    return by_type.get(str(types), "yaml" if {"array", "object"} & {*types, str(types)} else "text")


def value_of(field_type: FieldType[Any], node: Node | None) -> Any:
    """The value as the rules read it, so that `MCRN` selects `mcrn`; None if they cannot."""
    if node is not None and not is_empty(node):
        with suppress(UnreadableError):
            return field_type.read(node, "", [])
    return None


class FormControls:
    """Makes a document's controls. `priced` has what the entries of its lists cost, by place."""

    def __init__(self, spec: FormSpec, priced: Mapping[Place, PricedItem]) -> None:
        self._spec, self._priced = spec, priced

    def controls(self, node: Pairs, filled_in: Pairs | None = None) -> list[Control]:
        """For a variant, `filled_in` has its base's values too. Its lists get no controls."""
        controls = []
        for key, field in self._spec.form.fields.items():
            unused = key in _ONLY_IF_GIVEN and node.get(key) is None
            if unused or (filled_in and isinstance(field.type, ListOf | Form)):
                continue
            if key == "stated":
                field = _only_given(field, node.get(key))
            if control := self._field(key, field, node, ()):
                inherited = (
                    {"usual": text_of(filled_in.get(key)), "required": False} if filled_in else {}
                )
                special = {"widget": "ruleset"} if key == "ruleset" else {}
                controls.append(control | inherited | special | {"seldom": key in _SELDOM})
        return controls

    def _field(self, key: str, field: Field, owner: Pairs, at: Steps) -> Control | None:
        node, path = owner.get(key), (*at, key)
        if not field.offered and node is None:
            return None
        control = {"path": path, "id": id_of(path), "label": label_of(key), "hint": field.about}
        if isinstance(field.type, Form) and (isinstance(node, Pairs) or not text_of(node)):
            inner = node if isinstance(node, Pairs) else Pairs({}, owner.place)
            fields = self._fields(field.type, inner, path)
            return control | {"widget": "group", "fields": fields} if fields else None
        if is_list(field):
            field_type = entry_type(field)
            rows = [
                self._row(field_type, each, (*path, i)) for i, each in enumerate(items_of(node))
            ]
            return control | {"widget": "list", "rows": rows, "typed": isinstance(field_type, Text)}
        usual = field.default if isinstance(field.default, str | int) else ""
        return (
            control
            | _value_control(field.type, node)
            | {"usual": usual, "required": field.required}
        )

    def _fields(self, form: Form, node: Pairs, at: Steps, leave_out: str = "") -> list[Control]:
        fields = ((key, field) for key, field in form.fields.items() if key != leave_out)
        return list(filter(None, (self._field(key, field, node, at) for key, field in fields)))

    def _row(self, field_type: FieldType[Any], node: Node, path: Steps) -> Control:
        row: Control = {"path": path, "id": id_of(path), "title": "", "fields": []}
        if entry := self._spec.entry_form(field_type, node):
            fields = self._fields(entry.form, entry.pairs(node), path, leave_out=entry.main_key)
            return row | {"fields": fields} | self._heading(entry, node, fields)
        unknown = isinstance(field_type, Form) or self._spec.items_by_id(field_type)
        single = (
            {"widget": "yaml", "value": text_of(node)}
            if unknown
            else _value_control(field_type, node)
        )
        row["fields"] = [
            {"path": path, "id": f"{id_of(path)}.value", "label": "", "required": True, **single}
        ]
        return row | {"title": system_title(self._spec.game, text_of(node)), "single": True}

    def _heading(self, entry: EntryForm, node: Node, fields: list[Control]) -> Control:
        heading: Control = {}
        if entry.item:
            heading = {"title": entry.item.name, "hint": entry.item.about}
        elif entry.form is FLEET_LINE:
            design = entry.pairs(node).get("design") or node
            named = title_of(design) if isinstance(design, Pairs) else text_of(design)
            heading = {"title": named, "hint": named}
            names = items_of(entry.pairs(node).get("names"))
            fields[0]["usual"] = len(names) or 1  # the count
        if item := self._priced.get(node.place):
            for field in fields:
                if field["widget"] == "arcs" and not field["value"]:
                    field["value"] = in_order(item.arcs or ())
            heading |= price_of(item.mass, item.points)
            looks = {"symbol": shown_symbol(item.symbol), "mark": item.mark}
            heading |= {"title": item.label} if entry.form is FLEET_LINE else looks
        return heading


def _only_given(field: Field, node: Node | None) -> Field:
    assert isinstance(field.type, Form)
    keys = node.pairs if isinstance(node, Pairs) else {}
    return Field(Form({k: f for k, f in field.type.fields.items() if fold(k) in keys}), field.about)


def _tally_counts(node: Node | None) -> Mapping[str, object]:
    if isinstance(node, Pairs):
        return {word: text_of(pair.value) for word, pair in node.pairs.items()}
    return Counter(fold(text_of(entry)) for entry in items_of(node))


def _value_control(field_type: FieldType[Any], node: Node | None) -> Control:
    widget = widget_of(field_type, node)
    control: Control = {"widget": widget, "value": text_of(node)}
    schema = {} if widget in ("yaml", "figures") else schema_of(field_type)
    if widget == "arcs":
        control |= {"value": in_order(value_of(field_type, node) or ()), "options": CLOCKWISE}
    elif widget == "flag":
        control["value"] = value_of(field_type, node)
    elif widget == "choice":
        options, read = [str(option) for option in schema["enum"]], str(value_of(field_type, node))
        control["titles"] = field_type.titles if isinstance(field_type, Choice) else {}
        control |= {"options": options} | ({"value": read} if read in options else {})
    elif widget == "number":
        control |= {"least": schema.get("minimum"), "most": schema.get("maximum")}
    elif widget == "tally":
        control |= {"value": _tally_counts(node), "options": tally_words(field_type)}
    elif widget == "figures":
        assert isinstance(field_type, ListOf)
        typed = node.items if isinstance(node, Items) else ()
        figures = list(map(text_of, typed)) or list(map(str, value_of(field_type, node) or ()))
        control["value"] = (figures + [""] * field_type.least)[: field_type.least]
    return control
