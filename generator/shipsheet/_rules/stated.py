"""Comparing the figures that an author states with those that the rules give."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction

from shipsheet._numbers import Exact, short
from shipsheet._reading.field_types import number_in
from shipsheet._reading.findings import Finding, error
from shipsheet._reading.forms import ParsedRecord
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, as_pairs, is_empty, shown
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.derived import Derived, Value, value_text


def mismatches(stated: ParsedRecord, derived: Derived) -> Iterator[tuple[str, Node]]:
    for key, node in stated.items():
        if node is not None and not agrees(node, derived.values[key].value):
            yield key, node


def mismatch(key: str, node: Node, derived: Derived, hint: str = "") -> Finding:
    value, working, _ = derived.values[key]
    stated = flow(node) if len(flow(node)) <= 200 else shown(node)
    message = f"{key} is stated as {stated}, but works out at {value_text(value)}: {working}"
    return error(node.place, "stated-mismatch", f"{message}; {hint}" if hint else message)


def agrees(node: Node, value: Value) -> bool:
    if isinstance(value, Mapping):
        return (
            isinstance(node, Pairs)
            and set(node.pairs) == {fold(key) for key in value}
            and all(agrees(node.pairs[fold(key)].value, inner) for key, inner in value.items())
        )
    if isinstance(value, list | tuple):
        items = _items(node)
        return len(items) == len(value) and all(map(agrees, items, value))
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        grouped = isinstance(node, Scalar) and isinstance(value, int) and node.text == f"{value:,}"
        return grouped or number_in(node) == value
    return isinstance(node, Scalar) and (
        _squeezed(node.text) == _squeezed(value_text(value)) or (value is None and is_empty(node))
    )


def restated(old: Node, value: Value) -> Node:
    """The right value, written in the manner of the wrong one."""
    if agrees(old, value):
        return old
    blank = Scalar("?", old.place)
    if isinstance(value, Mapping):
        was = old.pairs if isinstance(old, Pairs) else {}
        parts = {
            key: restated(was[fold(key)].value if fold(key) in was else blank, inner)
            for key, inner in value.items()
        }
        return as_pairs(parts, old.place)
    if isinstance(value, list | tuple):
        joint = isinstance(old, Scalar) and re.search(r"\s*[/,;]\s*|\s+", old.text)
        if joint and value and all(isinstance(inner, int) for inner in value):
            return Scalar(joint[0].join(map(str, value)), old.place)
        return Items(tuple(restated(blank, inner) for inner in value), old.place)
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        return Scalar(_exactly(value), old.place)
    return Scalar(value_text(value), old.place)


def _exactly(number: Exact) -> str:
    return short(number) if Fraction(short(number)) == number else str(number)


def _squeezed(text: str) -> str:
    return "".join(text.casefold().split())


def _items(node: Node) -> tuple[Node, ...]:
    """The entries of a list, which may be written as players do: `10/9/9`."""
    if isinstance(node, Scalar):
        words = [] if fold(node.text) == "none" else re.findall(r"[^\s/,;]+", node.text)
        return tuple(node._replace(text=word) for word in words)
    return node.items if isinstance(node, Items) else (node,)
