"""From what was done to a control to a small change in the text."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from shipsheet._arcs import ALL_ROUND, CLOCKWISE, in_order
from shipsheet._reading import yaml_edits
from shipsheet._reading.field_types import Text
from shipsheet._reading.findings import InputError, Place
from shipsheet._reading.forms import Field, Form
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, as_node, is_empty, items_of
from shipsheet._reading.yaml_edits import Steps, node_at
from shipsheet._reading.yaml_nodes import parse_yaml
from shipsheet._web.bench import Bench
from shipsheet._web.blueprint import Blueprint, EntryForm, entry_kind, is_list
from shipsheet._web.controls import value_of, widget_of
from shipsheet._web.refusals import RefusedError

_HERE = Place("")
_WHOLE = re.compile(r"0|-?[1-9][0-9]*")
_GONE = "that part of the form is no longer there"


class Edit(NamedTuple):
    action: str  # set, add, copy or remove
    path: Steps
    value: Any = None  # to add, the entry as YAML


class Target(NamedTuple):
    """Where a path leads."""

    field: Field
    order: tuple[str, ...]  # of the keys beside it
    entry: EntryForm | None  # the entry of a list whose key it is
    spelt_out: list[tuple[Steps, Node]]  # short forms on the way, written in full


def target_of(blueprint: Blueprint, root: Pairs, path: Steps) -> Target:
    target = Target(Field(blueprint.record), (), None, [])
    node: Node | None = root
    for depth, step in enumerate(path):
        kind = target.field.type
        if isinstance(step, int):
            entries = items_of(node)
            if not (is_list(target.field) and 0 <= step < len(entries)):
                raise RefusedError(_GONE)
            if not isinstance(node, Items):
                target.spelt_out.append((path[:depth], Items(entries, _HERE)))
            node = entries[step]
            target = Target(
                Field(entry_kind(target.field), required=True), (), None, target.spelt_out
            )
            continue
        in_list = depth and isinstance(path[depth - 1], int)
        entry = blueprint.entry_form(kind, node) if node is not None and in_list else None
        if entry and node is not None and not isinstance(node, Pairs):
            node = entry.pairs(node)
            target.spelt_out.append((path[:depth], node))
        record = entry.record if entry else kind
        if not (isinstance(record, Form) and step in record.fields):
            raise RefusedError(_GONE)
        target = Target(record.fields[step], tuple(record.fields), entry, target.spelt_out)
        node = node_at(node, [step])
    return target


def edited(text: str, bench: Bench, edit: Edit) -> str:
    target = target_of(bench.blueprint, bench.node, edit.path)
    path = (bench.document, *edit.path)
    for steps, node in target.spelt_out:
        text = yaml_edits.set_value(text, (bench.document, *steps), node)
    if edit.action == "add" and is_list(target.field):
        return _add(text, path, target, bench.blueprint, node_of(str(edit.value)))
    if edit.action == "copy" and isinstance(path[-1], int):
        return yaml_edits.append(text, path[:-1], _node_at(text, path))
    if edit.action == "remove" and edit.path:
        return yaml_edits.remove(text, path)
    if edit.action == "set" and edit.path:
        return _set(text, path, target, _as_typed(target.field, edit.value))
    raise RefusedError(_GONE)


def node_of(text: str) -> Node:
    """YAML that was typed on one line; failing that, the words themselves."""
    with suppress(InputError):
        documents = parse_yaml(text, "")
        if len(documents) == 1 and not documents[0].findings:
            return documents[0].node
    return as_node(text, _HERE)


def _node_at(text: str, path: Steps) -> Node | None:
    return node_at(Items(tuple(each.node for each in parse_yaml(text, "")), _HERE), path)


def _as_typed(field: Field, value: Any) -> Node:
    """Nothing, for a control that was emptied."""
    if value is None or isinstance(value, bool):
        return as_node(value, _HERE)
    widget = widget_of(field.type)
    if widget == "arcs" and isinstance(value, list):
        arcs = frozenset(arc for arc in CLOCKWISE if arc in value)
        return Scalar("all" if arcs == ALL_ROUND else " ".join(in_order(arcs)), _HERE)
    if isinstance(value, dict):
        counts = {word: node_of(str(n)) for word, n in value.items() if str(n) not in ("", "0")}
        return as_node(counts or None, _HERE)
    if isinstance(value, list):
        return Items(tuple(node_of(str(each).strip() or "0") for each in value), _HERE)
    words = " ".join(str(value).split())
    if words and widget != "choice" and not isinstance(field.type, Text):
        return node_of(words)
    return Scalar(words, _HERE, plain=not words or bool(_WHOLE.fullmatch(words)))


def _set(text: str, path: Steps, target: Target, node: Node) -> str:
    field = target.field
    usual = field.default is not None and value_of(field.type, node) == field.default
    if not (is_empty(node) or (usual and target.entry)):
        return yaml_edits.set_value(text, path, node, target.order)
    if isinstance(path[-1], int):
        return yaml_edits.set_value(text, path, "")
    text = yaml_edits.remove(text, path)
    owner = _node_at(text, path[:-1])
    if isinstance(owner, Pairs) and target.entry and list(owner.pairs) == [target.entry.head]:
        bare = owner.get(target.entry.head)
        return yaml_edits.set_value(text, path[:-1], bare) if isinstance(bare, Scalar) else text
    emptied = isinstance(owner, Pairs) and not owner.pairs and isinstance(path[-2], str)
    return yaml_edits.remove(text, path[:-1]) if emptied else text


def _add(text: str, path: Steps, target: Target, blueprint: Blueprint, new: Node) -> str:
    """One more of a thing that has nothing to set but its count raises that count."""
    kind = entry_kind(target.field)
    form = blueprint.entry_form(kind, new)
    listed = _node_at(text, path)
    if (
        form
        and isinstance(new, Scalar)
        and isinstance(listed, Items)
        and "arcs" not in form.record.fields
    ):
        for index, entry in enumerate(listed.items):
            if isinstance(entry, Items):
                continue
            pairs = form.pairs(entry)
            count = pairs.text("count") or "1"
            same = pairs.text(form.head) == new.text and not pairs.without(form.head, "count").pairs
            if same and _WHOLE.fullmatch(count[:9]):
                text = yaml_edits.set_value(text, (*path, index), pairs)
                return yaml_edits.set_value(text, (*path, index, "count"), int(count[:9]) + 1)
    return yaml_edits.append(text, path, new, target.order, own_line=form is not None)
