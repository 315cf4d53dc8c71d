"""Turns a change in the form into a small edit of the text."""

import re
from contextlib import suppress
from typing import NamedTuple

from shipsheet._arcs import ALL_ROUND, CLOCKWISE, in_order
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.fleet_forms import FLEET_LINE, shaped
from shipsheet._designer.form_spec import EntryForm, FormSpec
from shipsheet._designer.open_document import OpenDocument
from shipsheet._designer.value_controls import (
    WORDS,
    entry_type,
    is_list,
    schema_of,
    value_of,
    widget_of,
)
from shipsheet._reading import yaml_edits
from shipsheet._reading.field_types import whole_in
from shipsheet._reading.findings import InputError, Place
from shipsheet._reading.forms import Field, Form
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, as_node, is_empty, items_of
from shipsheet._reading.yaml_edits import Steps, node_at, root_of
from shipsheet._reading.yaml_nodes import parse_yaml

_NOWHERE = Place("")
_WHOLE = re.compile(r"0|-?[1-9][0-9]*")
_GONE = "that part of the form is no longer there"


class FormEdit(NamedTuple):
    """`type` is `set` while the user is still typing: an emptied key keeps its place.

    `append` is `add`, but always makes an entry of its own.
    """

    action: str  # set, type, drop (in a variant), add, append, copy, remove or mark
    path: Steps
    value: object = None  # for `add` and `append`, the entry as YAML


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
        if entry and node is not None and entry.pairs(node) is not node:
            node = entry.pairs(node)
            target.spelt_out.append((path[:depth], node))
        form = entry.form if entry else field_type
        if not (isinstance(form, Form) and step in form.fields):
            raise DesignerError(_GONE)
        if isinstance(node, Scalar) and (full := form.in_full(node)) is not node:
            target.spelt_out.append((path[:depth], node := full))
        node = node_at(node, [step])
        field = shaped(form.fields[step], node)
        target = EditTarget(field, tuple(form.fields), entry, target.spelt_out)
    return target


def spelt_out(text: str, document: int, target: EditTarget) -> str:
    for steps, node in target.spelt_out:
        text = yaml_edits.set_value(text, (document, *steps), node)
    return text


def edited(text: str, opened: OpenDocument, edit: FormEdit) -> str:
    path, old = (opened.document, *edit.path), node_at(opened.node, edit.path)
    if edit.action == "remove" and edit.path and isinstance(edit.path[-1], str):
        return without_key(text, path)  # it may be one that the form lacks
    target = target_of(opened.spec, opened.node, edit.path)
    if edit.action in ("set", "type") and edit.path:
        node, field = _node_for(target.field, edit.value, old), target.field
        is_usual = field.default is not None and value_of(field.type, node) == field.default
        if old is None and target.entry and is_usual:
            return text
        text = spelt_out(text, opened.document, target)
        text = _set(text, path, target, node, edit.action == "type", opened.spec)
        return text if is_empty(node) else _without_blank_rivals(text, path, target)
    text = spelt_out(text, opened.document, target)
    if edit.action == "add" and is_list(target.field):
        return _add(text, path, target, opened.spec, _parsed(str(edit.value)))
    if edit.action == "append" and is_list(target.field):
        return yaml_edits.append(text, path, _parsed(str(edit.value)), target.order)
    if edit.action == "drop" and edit.path:
        return yaml_edits.set_value(text, path, None, target.order)
    if edit.action == "copy" and isinstance(path[-1], int) and edit.path:
        entry = node_at(root_of(text), path)
        if target.field.type is FLEET_LINE and isinstance(entry, Pairs) and "design" in entry.pairs:
            entry = entry.without("name", "names", "number", "damage")  # those are one ship's own
        return yaml_edits.append(text, path[:-1], entry)
    if edit.action == "remove" and edit.path:
        return yaml_edits.remove(text, path)
    raise DesignerError(_GONE)


def without_key(text: str, path: Steps) -> str:
    """Takes out the key, and then the key that held it if that has no other."""
    text = yaml_edits.remove(text, path, keep_key=False)
    owner = node_at(root_of(text), path[:-1])
    emptied = owner is not None and (
        is_empty(owner) or (isinstance(owner, Pairs) and not owner.pairs)
    )
    return yaml_edits.remove(text, path[:-1]) if emptied and isinstance(path[-2], str) else text


def _parsed(text: str) -> Node:
    """The text read as YAML, or as plain words if it is not YAML."""
    with suppress(InputError):
        documents = parse_yaml(text, "")
        if len(documents) == 1 and not documents[0].findings:
            return documents[0].node
    return as_node(text, _NOWHERE)


def _node_for(field: Field, value: object, old: Node | None) -> Node:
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
        return _figures([str(each).strip() for each in value], old)
    if widget == "lines":
        return _lines(str(value), old)
    words = " ".join(str(value).split())
    if words and widget != "choice" and not isinstance(field.type, tuple(WORDS)):
        return _parsed(words)
    return Scalar(words, _NOWHERE, plain=not words or bool(_WHOLE.fullmatch(words)))


def _figures(figures: list[str], old: Node | None) -> Node:
    """One layer is a plain number, unless the file has it as a list of one."""
    nodes = tuple(_parsed(each or "0") for each in figures)
    if not any(figures):
        return as_node(None, _NOWHERE)
    was_one = isinstance(old, Items) and len(old.items) == 1
    return nodes[0] if len(nodes) == 1 and not was_one else Items(nodes, _NOWHERE)


def _lines(typed: str, old: Node | None) -> Node:
    """Paragraphs that the file has as a list stay a list."""
    text = "\n".join(line.rstrip() for line in typed.strip().splitlines())
    parts = re.split(r"\n{2,}", text) if isinstance(old, Items) and text else None
    return as_node(parts or text or None, _NOWHERE)


def _set(
    text: str, path: Steps, target: EditTarget, node: Node, typing: bool, spec: FormSpec
) -> str:
    if not is_empty(node):
        return yaml_edits.set_value(text, path, node, target.order)
    if isinstance(path[-1], int):
        return yaml_edits.set_value(text, path, "")
    if node_at(root_of(text), path) is None:
        return text
    is_needed = target.field.required and not _rivals(path, target)
    if typing or (is_needed and (target.entry or not spec.base)):
        return yaml_edits.set_value(text, path, None)
    # In a variant, a key with no value would take out its base's.
    has_comment = yaml_edits.remove(text, path) != yaml_edits.remove(text, path, keep_key=False)
    return (
        yaml_edits.remove(text, path) if has_comment and not spec.base else without_key(text, path)
    )


def _rivals(path: Steps, target: EditTarget) -> list[str]:
    """The keys that may stand in place of this one, as a bay's dice do for its damage."""
    ways = schema_of(target.entry.form).get("anyOf", ()) if target.entry else ()
    keys = [key for way in ways for key in way["required"]]
    return [key for key in keys if key != path[-1]] if path[-1] in keys else []


def _without_blank_rivals(text: str, path: Steps, target: EditTarget) -> str:
    """A rival that has only zeros shows as empty boxes, so it must not stand in the way."""
    for key in _rivals(path, target):
        rival = (*path[:-1], key)
        if all(whole_in(each) == 0 for each in items_of(node_at(root_of(text), rival))):
            text = yaml_edits.remove(text, rival)
    return text


def _add(text: str, path: Steps, target: EditTarget, spec: FormSpec, new: Node) -> str:
    """Appends an entry. If the same bare item is listed already, its count goes up instead."""
    entry = spec.entry_form(entry_type(target.field), new)
    listed = node_at(root_of(text), path)
    if path[-1] == "names":
        text = _with_room_for(text, path[:-1], len(items_of(listed)) + 1)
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


def _with_room_for(text: str, line: Steps, names: int) -> str:
    """Raises the count of a fleet's line, if it has one that is too low for so many names."""
    count = node_at(root_of(text), (*line, "count"))
    if count is not None and (whole_in(count) or names) < names:
        return yaml_edits.set_value(text, (*line, "count"), names)
    return text
