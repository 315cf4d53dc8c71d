"""Small changes to YAML text that leave its comments, order and style as they were.

A path starts with the number of a document, as `parse_yaml` counts them, and goes on with keys (in
any spelling) and positions: `(0, "systems", 2, "count")`. Each result is read back, and is refused
unless it holds the old data with just that change. Line breaks at the end of a text do not count.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

import yaml

from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.nodes import Items, Node, Pair, Pairs, Scalar, as_node, is_empty, items_of
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_entries import as_list_of_one, cut, inserted
from shipsheet._reading.yaml_habits import plain_spaces
from shipsheet._reading.yaml_nodes import parse_yaml
from shipsheet._reading.yaml_slots import Slot, slots_along
from shipsheet._reading.yaml_values import overwritten

Step = str | int
Steps = tuple[Step, ...]
Path = Sequence[Step]

_NOWHERE = Place("")
_NOTHING = Scalar("", _NOWHERE)


def set_value(text: str, path: Path, value: object, order: Sequence[str] = ()) -> str:
    """`value` is a node or plain data. A new key goes where `order` has it, or else last.

    `None` leaves the key or the entry in its place, with no value.
    """
    root = root_of(text)
    wanted = with_value(root, path, as_node(value, _NOWHERE))
    return _checked(lambda: _set(text, path, root, wanted, order), wanted, root, path)


def append(
    text: str, path: Path, value: object, order: Sequence[str] = (), own_line: bool = True
) -> str:
    """Add to a list, in its own style. `own_line` is for a list that is empty or not there yet."""
    root = root_of(text)
    entries = items_of(node_at(root, path))
    grown = Items((*entries, as_node(value, _NOWHERE)), _NOWHERE)
    if entries or not own_line or not _has_room_for_lines(text, path):
        return set_value(text, path, grown, order)
    slot = _slot_at(set_value(text, path, None, order), path)
    wanted = with_value(root, path, grown)
    return _checked(lambda: overwritten(slot, grown, as_block=True), wanted, root, path)


def insert(text: str, path: Path, value: object) -> str:
    """Put an entry into a list, at the position that the path ends with."""
    root, node, listed, position = root_of(text), as_node(value, _NOWHERE), path[:-1], int(path[-1])
    entries, slots = items_of(node_at(root, listed)), slots_along(text, listed)
    grown = Items((*entries[:position], node, *entries[position:]), _NOWHERE)
    if len(slots) < len(listed) or slots[-1].value.shape != "items":
        return set_value(text, listed, grown)
    wanted, position = with_value(root, listed, grown), min(position, len(entries))
    return _checked(lambda: inserted(slots[-1], position, None, node), wanted, root, listed)


def remove(text: str, path: Path, keep_key: bool = True) -> str:
    """Take out an entry or a key. A comment beside it goes too, if nothing else is on that line.

    With `keep_key`, a key outside braces that has a comment beside it stays, with no value.
    """
    root = root_of(text)
    if node_at(root, path) is None:
        return text
    wanted = with_value(root, path, None)
    return _checked(lambda: _removed(text, path, root, wanted, keep_key), wanted, root, path)


def node_at(node: Node | None, path: Path) -> Node | None:
    for step in path:
        if isinstance(node, Pairs) and isinstance(step, str):
            node = node.get(step)
        elif isinstance(node, Items) and isinstance(step, int) and 0 <= step < len(node.items):
            node = node.items[step]
        else:
            return None
    return node


def walk(node: Node, path: Steps = ()) -> Iterator[tuple[Steps, Node]]:
    """The node and then all inside it, each with its path. Keys are folded."""
    yield path, node
    if isinstance(node, Items):
        for index, item in enumerate(node.items):
            yield from walk(item, (*path, index))
    elif isinstance(node, Pairs):
        for key, pair in node.pairs.items():
            yield from walk(pair.value, (*path, key))


@lru_cache(maxsize=4)  # an edit reads one text several times, and the next edit starts from it
def root_of(text: str) -> Items:
    """The text's documents as one list, from which a path starts."""
    return Items(tuple(document.node for document in parse_yaml(text, "")), _NOWHERE)


def with_value(node: Node | None, path: Path, value: Node | None) -> Node:
    """The same change to the data alone. No value takes the key or the entry out."""
    step = path[0]
    inner = with_value(node_at(node, [step]), path[1:], value) if path[1:] else value
    if isinstance(step, str):
        pairs = node.pairs if isinstance(node, Pairs) else {}
        if inner is None:
            return Pairs(pairs, _NOWHERE).without(step)
        key = pairs[fold(step)].key if fold(step) in pairs else Scalar(step, _NOWHERE)
        return Pairs(pairs | {fold(step): Pair(key, inner)}, _NOWHERE)
    if not isinstance(node, Items) or node_at(node, [step]) is None:
        raise InputError(error(_NOWHERE, "bad-value", f"there is no entry {step + 1} to change"))
    middle = () if inner is None else (inner,)
    return Items((*node.items[:step], *middle, *node.items[step + 1 :]), _NOWHERE)


def _meaning(node: Node) -> object:
    if isinstance(node, Items):
        return [_meaning(item) for item in node.items] or None
    if isinstance(node, Pairs):
        pairs = ((key, _meaning(pair.value)) for key, pair in node.pairs.items())
        return {key: value for key, value in pairs if value is not None} or None
    return None if is_empty(node) else plain_spaces(node.text).rstrip("\n")


def _checked(edit: Callable[[], str], wanted: Node, root: Node, path: Path) -> str:
    with suppress(InputError, yaml.YAMLError):
        text = edit()
        if _meaning(root_of(text)) == _meaning(wanted):
            return text
    nodes = (node_at(root, path[:depth]) for depth in range(len(path), -1, -1))
    place = next(node.place for node in nodes if node is not None)
    message = (
        "this cannot be changed without changing something else, perhaps because an alias "
        "shares it; change the text itself"
    )
    raise InputError(error(place, "bad-value", message))


def _slot_at(text: str, path: Path) -> Slot:
    return slots_along(text, path)[-1]


def _has_room_for_lines(text: str, path: Path) -> bool:
    """Whether a block list can start there. Brackets that are open over several lines stay."""
    slots = slots_along(text, path)
    if len(slots) < len(path):
        return len(slots) == len(path) - 1 and slots[-1].value.block
    return slots[-1].block and "\n" not in text[slots[-1].value.start : slots[-1].value.end]


def _removed(text: str, path: Path, root: Node, wanted: Node, keep_key: bool) -> str:
    slots = slots_along(text, path)
    if len(slots) < len(path):  # it comes from an alias
        return _set(text, path, root, wanted, ())
    if len(slots) == 1:
        return text
    parent, slot = slots[-2:]
    if keep_key and slot.block and slot.key is not None and slot.remark:
        return _replaced(text, path, node_at(root, path), _NOTHING)
    if len(slots) == 2 and parent.value.block and len(parent.entries()) == 1:
        return overwritten(parent, node_at(wanted, path[:1]) or _NOTHING)  # the document stays
    return cut(parent, parent.entries().index(slot))


def _set(text: str, path: Path, root: Node, wanted: Node, order: Sequence[str]) -> str:
    """Where the text lacks the end of the path, adds a key or writes out what stands for it."""
    slots = slots_along(text, path)
    there, missing = path[: len(slots)], path[len(slots) :]
    if missing and isinstance(key := missing[0], str) and slots[-1].value.shape == "pairs":
        node = node_at(wanted, [*there, key]) or _NOTHING
        return _with_key(slots[-1], Pair(Scalar(key, _NOWHERE), node), order)
    return _replaced(text, there, node_at(root, there), node_at(wanted, there) or _NOTHING)


def _with_key(parent: Slot, pair: Pair, order: Sequence[str]) -> str:
    keys, ranked, new = parent.keys(), [fold(key) for key in order], fold(pair.key.text)
    earlier = ranked[: ranked.index(new)] if new in ranked else []
    position = next((keys.index(key) + 1 for key in reversed(earlier) if key in keys), len(keys))
    return inserted(parent, position, *pair)


def _replaced(text: str, path: Path, old: Node | None, new: Node) -> str:
    """A list or a mapping is changed part by part, which keeps its style and its comments."""
    if _same(old, new):
        return text
    slot = _slot_at(text, path)
    if slot.value.shape == "items" and isinstance(old, Items) and isinstance(new, Items):
        if new.items:
            return _replaced_items(text, path, old.items, new.items)
    elif slot.value.shape == "pairs" and isinstance(old, Pairs):
        if isinstance(new, Pairs) and new.pairs:
            return _replaced_pairs(text, path, old, new)
        if isinstance(new, Items) and any(_same(old, item) for item in new.items):
            return _replaced_items(as_list_of_one(slot), path, [old], new.items)
    return overwritten(slot, new)


def _replaced_items(text: str, path: Path, old: Sequence[Node], new: Sequence[Node]) -> str:
    """Works from the end, so that the positions before each change still hold."""
    for first, last, start, stop in reversed(_differences(old, new)):
        shared = min(last - first, stop - start)
        for n in range(shared):
            text = _replaced(text, [*path, first + n], old[first + n], new[start + n])
        for n in range(shared, stop - start):
            text = inserted(_slot_at(text, path), first + n, None, new[start + n])
        for index in reversed(range(first + shared, last)):
            text = cut(_slot_at(text, path), index, keep_comments=True)
    return text


def _differences(old: Sequence[Node], new: Sequence[Node]) -> list[tuple[int, int, int, int]]:
    """Ranges of old entries, with the ranges of new ones that take their places.

    Entries are matched by position, unless some were only added or only taken out.
    """
    short, long = sorted((old, new), key=len)
    rest = iter(enumerate(long))
    found = [next((n for n, other in rest if _same(item, other)), None) for item in short]
    if None in found:
        return [(0, len(old), 0, len(new))]
    places = [-1, *(n for n in found if n is not None), len(long)]
    gaps = [(n, n, before + 1, after) for n, (before, after) in enumerate(pairwise(places))]
    return gaps if short is old else [(c, d, a, b) for a, b, c, d in gaps]


def _replaced_pairs(text: str, path: Path, old: Pairs, new: Pairs) -> str:
    typed = _slot_at(text, path).keys()
    for key, pair in new.pairs.items():
        if key in typed:
            text = _replaced(text, [*path, key], old.get(key), pair.value)
        else:
            text = _with_key(_slot_at(text, path), pair, list(new.pairs))
    for index, each in reversed(list(enumerate(_slot_at(text, path).keys()))):
        if each not in new.pairs:
            text = cut(_slot_at(text, path), index, keep_comments=True)
    return text


def _same(old: Node | None, new: Node) -> bool:
    return old is not None and _data(old) == _data(new)


def _data(node: Node) -> object:
    if isinstance(node, Items):
        return [_data(item) for item in node.items]
    if isinstance(node, Pairs):
        return {key: _data(pair.value) for key, pair in node.pairs.items()}
    return None if is_empty(node) else node.text
