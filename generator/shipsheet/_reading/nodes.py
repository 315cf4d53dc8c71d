"""Data as it was typed, with its place. A scalar stays text until a field says what it is."""

from collections.abc import Mapping
from typing import NamedTuple

from shipsheet._reading.findings import Finding, Place, error
from shipsheet._reading.words import fold, quoted


class Scalar(NamedTuple):
    text: str
    place: Place
    plain: bool = True  # not in quotes
    comment: str = ""  # a comment after it that may be meant as part of it: `Heron #two`
    joined: str = ""  # its last word, if that came after a comma in braces
    anchor: str = ""  # an anchor before it that no alias uses: `&Co Ltd`


class Items(NamedTuple):
    items: tuple["Node", ...]
    place: Place


class Pair(NamedTuple):
    key: Scalar
    value: "Node"


class Pairs(NamedTuple):
    pairs: dict[str, Pair]  # by the folded key
    place: Place

    def get(self, key: str) -> "Node | None":
        pair = self.pairs.get(fold(key))
        return pair.value if pair else None

    def text(self, key: str) -> str:
        """The key's value where it is a scalar, and otherwise nothing."""
        value = self.get(key)
        return value.text if isinstance(value, Scalar) else ""

    def without(self, *keys: str) -> "Pairs":
        gone = {fold(key) for key in keys}
        return Pairs({key: pair for key, pair in self.pairs.items() if key not in gone}, self.place)


Node = Scalar | Items | Pairs


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and node.plain and node.text in ("", "~", "null")


def is_blank(node: Node) -> bool:
    """Nothing is lost with it."""
    if isinstance(node, Scalar):
        return is_empty(node) or node.text in ("", "false")
    return not (node.items if isinstance(node, Items) else node.pairs)


def shown(node: Node) -> str:
    """The node in a few words, for a message."""
    if isinstance(node, Scalar):
        return quoted(node.text) if node.text else "nothing"
    return "a list" if isinstance(node, Items) else "keys and values"


def given_twice(first: Scalar, again: Scalar, or_else: str = "") -> Finding:
    lines = (first.place.line, again.place.line)
    where = "on this line" if lines[0] == lines[1] else "on lines {} and {}".format(*lines)
    message = f"{quoted(again.text)} is given twice, {where}; keep one{or_else}"
    return error(again.place, "duplicate-key", message)


def as_node(value: object, place: Place) -> Node:
    """Plain data as nodes, all at one place. Nodes inside the data keep their own places."""
    if isinstance(value, Scalar | Items | Pairs):
        return value
    if isinstance(value, Mapping):
        return as_pairs(value, place)
    if isinstance(value, list | tuple):
        return Items(tuple(as_node(item, place) for item in value), place)
    if isinstance(value, bool):
        return Scalar(str(value).lower(), place)
    return Scalar("" if value is None else str(value), place, plain=not isinstance(value, str))


def as_pairs(values: Mapping[str, object], place: Place) -> Pairs:
    pairs = (Pair(Scalar(str(key), place), as_node(value, place)) for key, value in values.items())
    return Pairs({fold(pair.key.text): pair for pair in pairs}, place)


def items_of(node: Node | None) -> tuple[Node, ...]:
    """The entries of a list. A single value counts as a list of one."""
    if node is None or is_empty(node):
        return ()
    return node.items if isinstance(node, Items) else (node,)
