"""Turns a change in the form into a small edit of the text."""

import re
from contextlib import suppress
from typing import NamedTuple

from shipsheet._arcs import ALL_ROUND, CLOCKWISE, in_order
from shipsheet._designer.controls import value_of, widget_of
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.form_spec import EntryForm, FormSpec, entry_type, is_list
from shipsheet._designer.open_document import OpenDocument
from shipsheet._reading import yaml_edits
from shipsheet._reading.field_types import Text
from shipsheet._reading.findings import InputError, Place
from shipsheet._reading.forms import Field, Form
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, as_node, is_empty, items_of
from shipsheet._reading.yaml_edits import Steps, node_at, root_of
from shipsheet._reading.yaml_nodes import parse_yaml

_NOWHERE = Place("")
_WHOLE = re.compile(r"0|-?[1-9][0-9]*")
_GONE = "that part of the form is no longer there"


class FormEdit(NamedTuple):
    action: str  # set, add, copy or remove
    path: Steps
    value: object = None  # for `add`, the entry as YAML


class EditTarget(NamedTuple):
    """The field that a path leads to."""

    field: Field
    order: tuple[str, ...]  # of the keys beside it
    entry: EntryForm | None  # the list entry that has this field, if one does
    spelt_out: list[tuple[Steps, Node]]  # short forms along the path, written in full


def target_of(spec: FormSpec, root: Pairs, path: Steps) -> EditTarget:
    target = EditTarget(Field(spec.form), (), None, [])
    node: Node | None = root
    for depth, step in enumerate(path):
        field_type = target.field.type
        if isinstance(step, int):
            entries = items_of(node)
            if not (is_list(target.field) and 0 <= step < len(entries)):
                raise DesignerError(_GONE)
            if not isinstance(node, Items):
                target.spelt_out.append((path[:depth], Items(entries, _NOWHERE)))
            node = entries[step]
            target = EditTarget(
                Field(entry_type(target.field), required=True), (), None, target.spelt_out
            )
            continue
        in_list = depth and isinstance(path[depth - 1], int)
        entry = spec.entry_form(field_type, node) if node is not None and in_list else None
        if entry and node is not None and not isinstance(node, Pairs):
            node = entry.pairs(node)
            target.spelt_out.append((path[:depth], node))
        form = entry.form if entry else field_type
        if not (isinstance(form, Form) and step in form.fields):
            raise DesignerError(_GONE)
        target = EditTarget(form.fields[step], tuple(form.fields), entry, target.spelt_out)
        node = node_at(node, [step])
    return target


def edited(text: str, opened: OpenDocument, edit: FormEdit) -> str:
    target = target_of(opened.spec, opened.node, edit.path)
    path = (opened.document, *edit.path)
    for steps, node in target.spelt_out:
        text = yaml_edits.set_value(text, (opened.document, *steps), node)
    if edit.action == "add" and is_list(target.field):
        return _add(text, path, target, opened.spec, _parsed(str(edit.value)))
    if edit.action == "copy" and isinstance(path[-1], int):
        return yaml_edits.append(text, path[:-1], node_at(root_of(text), path))
    if edit.action == "remove" and edit.path:
        return yaml_edits.remove(text, path)
    if edit.action == "set" and edit.path:
        return _set(text, path, target, _node_for(target.field, edit.value))
    raise DesignerError(_GONE)


def _parsed(text: str) -> Node:
    """The text read as YAML, or as plain words if it is not YAML."""
    with suppress(InputError):
        documents = parse_yaml(text, "")
        if len(documents) == 1 and not documents[0].findings:
            return documents[0].node
    return as_node(text, _NOWHERE)


def _node_for(field: Field, value: object) -> Node:
    """A control's value as a node, which is empty if the control was emptied."""
    if value is None or isinstance(value, bool):
        return as_node(value, _NOWHERE)
    widget = widget_of(field.type)
    if widget == "arcs" and isinstance(value, list):
        arcs = frozenset(arc for arc in CLOCKWISE if arc in value)
        return Scalar("all" if arcs == ALL_ROUND else " ".join(in_order(arcs)), _NOWHERE)
    if isinstance(value, dict):
        counts = {word: _parsed(str(n)) for word, n in value.items() if str(n) not in ("", "0")}
        return as_node(counts or None, _NOWHERE)
    if isinstance(value, list):
        return Items(tuple(_parsed(str(each).strip() or "0") for each in value), _NOWHERE)
    words = " ".join(str(value).split())
    if words and widget != "choice" and not isinstance(field.type, Text):
        return _parsed(words)
    return Scalar(words, _NOWHERE, plain=not words or bool(_WHOLE.fullmatch(words)))


def _set(text: str, path: Steps, target: EditTarget, node: Node) -> str:
    """Sets the value. An emptied key is removed, and so is an entry's key at its default."""
    field = target.field
    usual = field.default is not None and value_of(field.type, node) == field.default
    if not (is_empty(node) or (usual and target.entry)):
        return yaml_edits.set_value(text, path, node, target.order)
    if isinstance(path[-1], int):
        return yaml_edits.set_value(text, path, "")
    text = yaml_edits.remove(text, path)
    owner = node_at(root_of(text), path[:-1])
    if isinstance(owner, Pairs) and target.entry and list(owner.pairs) == [target.entry.main_key]:
        bare = owner.get(target.entry.main_key)
        return yaml_edits.set_value(text, path[:-1], bare) if isinstance(bare, Scalar) else text
    emptied = isinstance(owner, Pairs) and not owner.pairs and isinstance(path[-2], str)
    return yaml_edits.remove(text, path[:-1]) if emptied else text


def _add(text: str, path: Steps, target: EditTarget, spec: FormSpec, new: Node) -> str:
    """Appends an entry. If the same bare item is listed already, its count goes up instead."""
    entry = spec.entry_form(entry_type(target.field), new)
    listed = node_at(root_of(text), path)
    counted = entry and "arcs" not in entry.form.fields
    if entry and counted and isinstance(new, Scalar) and isinstance(listed, Items):
        for index, old in enumerate(listed.items):
            pairs = entry.pairs(old)
            count = (pairs.text("count") or "1")[:9]
            same = not isinstance(old, Items) and pairs.text(entry.main_key) == new.text
            only_count = not pairs.without(entry.main_key, "count").pairs
            if same and only_count and _WHOLE.fullmatch(count):
                text = yaml_edits.set_value(text, (*path, index), pairs)
                return yaml_edits.set_value(text, (*path, index, "count"), int(count) + 1)
    return yaml_edits.append(text, path, new, target.order, own_line=entry is not None)
