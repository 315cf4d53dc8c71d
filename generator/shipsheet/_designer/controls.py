"""A document as the controls of a form. The page draws them, and knows nothing of any game."""

from collections.abc import Iterator, Mapping
from typing import Any

from shipsheet._arcs import in_order
from shipsheet._designer.fleet_forms import FLEET_IN_PLACE, shaped
from shipsheet._designer.form_spec import EntryForm, FormSpec
from shipsheet._designer.form_words import hint_words
from shipsheet._designer.value_controls import Control, entry_type, is_list, value_control
from shipsheet._designer.wording import (
    label_of,
    price_of,
    settings_text,
    shown_symbol,
    system_title,
    text_of,
)
from shipsheet._fleets.picking import title_of
from shipsheet._reading.field_types import FieldType, Raw, Text
from shipsheet._reading.findings import Place
from shipsheet._reading.forms import Field, Form
from shipsheet._reading.nodes import Node, Pairs, is_empty, items_of
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_edits import Steps, node_at
from shipsheet._rules.outfitting import PricedItem
from shipsheet._wording import capitalised

_ONLY_IF_GIVEN = ("format", "waive")
_SECTIONS = {
    **dict.fromkeys(("style", "colour", "picture", "emblem"), "looks"),
    **dict.fromkeys(
        ("notes", "description", "extras", "campaign", "rulings", "stated", *_ONLY_IF_GIVEN),
        "seldom",
    ),
}
_SELDOM_IN_A_ROW = {
    "ships": (
        "design",
        "pick",
        "series",
        "squadron",
        "player",
        "notes",
        "damage",
        "number",
        "arrives",
    ),
    "sides": ("briefing", "setup", "victory", "secret"),
    "changes": ("refit", "name", "squadron", "player", "notes", "arrives"),
}
# These lists have nothing to choose from, so a new entry starts as this.
_BLANKS = {
    "extras": "{name: Admiral}",
    "sides": "{name: New side}",
    "features": "{name: Rock, at: [12, 12], radius: 2}",
}


def id_of(path: Steps) -> str:
    """The id that links a control with its findings, however the file spells its keys."""
    return ".".join(["at", *(fold(str(step)) for step in path)])


def every_control(controls: list[Control]) -> Iterator[Control]:
    for control in controls:
        yield control
        yield from every_control([*control.get("fields", ()), *control.get("rows", ())])


class FormControls:
    """Makes a document's controls. `priced` has what the entries of its lists cost, by place."""

    def __init__(self, spec: FormSpec, priced: Mapping[Place, PricedItem]) -> None:
        self._spec, self._priced = spec, priced

    def controls(self, node: Pairs) -> list[Control]:
        controls = []
        for key, field in self._spec.form.fields.items():
            if key in _ONLY_IF_GIVEN and node.get(key) is None:
                continue
            if key == "stated":
                field = _only_given(field, node.get(key))
            if control := self._field(key, field, node, ()):
                special = _rules_widget(node) if key == "ruleset" else {}
                section = _SECTIONS.get(key, "")
                controls.append(
                    control | special | {"section": section, "seldom": section == "seldom"}
                )
        return controls + (_strays(self._spec.form, node, ()) if self._spec.is_whole else [])

    def _field(self, key: str, field: Field, owner: Pairs, at: Steps) -> Control | None:
        node, path = owner.get(key), (*at, key)
        if not field.offered and node is None:
            return None
        field = shaped(field, node)
        control: Control = {
            "path": path,
            "id": id_of(path),
            "label": label_of(key),
            "hint": hint_words(field.about),
        }
        if isinstance(field.type, Form):
            node = node and field.type.in_full(node)
            if isinstance(node, Pairs) or not text_of(node):
                inner = node if isinstance(node, Pairs) else Pairs({}, owner.place)
                fields = self._fields(field.type, inner, path) + _strays(field.type, inner, path)
                may_name = field.type is FLEET_IN_PLACE and not items_of(inner.get("ships"))
                group = {"widget": "group", "fields": fields, "may_name": may_name}
                return control | group if fields else None
        if is_list(field):
            field_type = entry_type(field)
            rows = [self.row(field_type, each, (*path, i)) for i, each in enumerate(items_of(node))]
            typed = isinstance(field_type, Text) and key != "lost"
            blank = "New" if typed else _BLANKS.get(key, "")
            control |= {"has_settings": bool(self._spec.items_by_id(field_type))}
            return control | {"widget": "list", "rows": rows, "typed": typed, "blank": blank}
        usual = field.default if isinstance(field.default, str | int) else ""
        own = {
            "usual": usual,
            "required": field.required,
            "removable": not (field.offered or field.required),
        }
        return control | value_control(field.type, node) | own | self._inherited(field, node, path)

    def _inherited(self, field: Field, node: Node | None, path: Steps) -> Control:
        """In a variant a key follows the base's, unless it is given with no value."""
        if not text_of(base := node_at(self._spec.base, path)):
            return {}
        is_dropped, shown = node is not None and is_empty(node), value_control(field.type, base)
        usual = shown["value"] if shown["widget"] == "layers" else text_of(base)
        return {
            "usual": "none" if is_dropped else usual,
            "required": False,
            "removable": is_dropped,
            "droppable": not field.required,
        }

    def _fields(self, form: Form, node: Pairs, at: Steps, leave_out: str = "") -> list[Control]:
        fields = ((key, field) for key, field in form.fields.items() if key != leave_out)
        return list(filter(None, (self._field(key, field, node, at) for key, field in fields)))

    def row(self, field_type: FieldType[Any], node: Node, path: Steps) -> Control:
        row: Control = {"path": path, "id": id_of(path), "title": "", "fields": []}
        if entry := self._spec.entry_form(field_type, node):
            pairs, is_line = entry.pairs(node), entry.main_key == "design"
            fields = self._fields(entry.form, pairs, path, "" if is_line else entry.main_key)
            seldom = _SELDOM_IN_A_ROW.get("ships" if is_line else str(path[-2]), ())
            fields = [each | {"seldom": each["path"][-1] in seldom} for each in fields]
            if not is_line or "design" in pairs.pairs:  # or else its other keys are a design's
                fields += _strays(entry.form, pairs, path)
            return row | {"fields": fields} | self._heading(entry, node, fields)
        if self._spec.base and path[0] in ("remove", "change"):
            return row | self._step_heading(node) | {"fixed": True}
        if self._spec.items_by_id(field_type) and (word := _type_of(node)):
            # One that these rules lack can only be removed.
            return row | {"title": self._item_title(word), "hint": text_of(node), "fixed": True}
        single = value_control(Raw() if isinstance(field_type, Form) else field_type, node)
        row["fields"] = [
            {"path": path, "id": f"{id_of(path)}.value", "label": "", "required": True, **single}
        ]
        return row | {"title": system_title(self._spec.game, text_of(node)), "single": True}

    def _step_heading(self, node: Node) -> Control:
        """Of an entry of a variant's `remove` or `change`."""
        old, new = node_at(node, ["from"]) or node, node_at(node, ["to"])
        word, said = _type_of(old), settings_text(old, leave_out=("type", "name"))
        if new is not None:
            said = f"{said} → {settings_text(new) or self._item_title(text_of(new))}".strip()
        return {"title": self._item_title(word) if word else "A line", "said": said}

    def _item_title(self, word: str) -> str:
        return capitalised(system_title(self._spec.game, word)) or label_of(word)

    def _heading(self, entry: EntryForm, node: Node, fields: list[Control]) -> Control:
        heading: Control = {}
        if entry.item:
            heading = {"title": entry.item.name, "hint": hint_words(entry.item.about)}
        elif entry.main_key:
            design = entry.pairs(node).get("design") or node
            named = title_of(design) if isinstance(design, Pairs) else text_of(design)
            heading = {"title": named or "A design written here", "hint": named, "line": True}
            for field in (each for each in fields if each["path"][-1] == "count"):
                field["usual"] = len(items_of(entry.pairs(node).get("names"))) or 1
        if item := self._priced.get(node.place):
            for field in fields:
                if field["widget"] == "arcs" and not field["value"]:
                    field["value"] = in_order(item.arcs or ())
            heading |= price_of(item.mass, item.points)
            heading |= {"symbol": shown_symbol(item.symbol), "mark": item.mark}
        return heading


def _rules_widget(document: Pairs) -> Control:
    """House rules that are written in place are changed in the YAML."""
    rules = document.get("ruleset")
    if isinstance(rules, Pairs):
        return {"widget": "ruleset", "value": rules.text("title") or "House rules"}
    return {"widget": "ruleset"}


def _type_of(item: Node) -> str:
    return item.text("type") or item.text("name") if isinstance(item, Pairs) else text_of(item)


def _strays(form: Form, node: Pairs, at: Steps) -> list[Control]:
    """Keys that the form lacks, such as those of another rule set. They can only be removed."""
    known = set(map(fold, form.fields))
    return [
        {"path": (*at, key), "id": id_of((*at, key)), "label": label_of(pair.key.text), "hint": ""}
        | {"widget": "stray", "value": text_of(pair.value), "section": "strays", "seldom": False}
        for key, pair in node.pairs.items()
        if key not in known
    ]


def _only_given(field: Field, node: Node | None) -> Field:
    assert isinstance(field.type, Form)
    keys = node.pairs if isinstance(node, Pairs) else {}
    return Field(Form({k: f for k, f in field.type.fields.items() if fold(k) in keys}), field.about)
