"""Small changes to YAML text that leave its comments, order and style as they were.

A path starts with the number of a document, as `parse_yaml` counts them, and goes on with keys (in
any spelling) and positions: `(0, "systems", 2, "count")`. Each result is read back, and is refused
unless it holds the old data with just that change.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.nodes import Items, Node, Pair, Pairs, Scalar, as_node, is_empty, items_of
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_habits import plain_spaces
from shipsheet._reading.yaml_nodes import parse_yaml
from shipsheet._reading.yaml_spans import Span, document_spans, indent_at, line_end, line_start
from shipsheet._reading.yaml_writer import flow

Step = str | int
Steps = tuple[Step, ...]
Path = Sequence[Step]

_NOWHERE = Place("")
_NOTHING = Scalar("", _NOWHERE)


def set_value(text: str, path: Path, value: object, order: Sequence[str] = ()) -> str:
    """`value` is a node or plain data. A new key goes where `order` has it, or else last."""
    root, node = root_of(text), as_node(value, _NOWHERE)
    wanted = with_value(root, path, node)
    spans = _spans_along(text, path)
    if len(spans) == len(path):
        return _checked(_replace(text, spans[-1], node), wanted, root, path)
    return _checked(_set_inside(text, spans, path, wanted, order), wanted, root, path)


def append(
    text: str, path: Path, value: object, order: Sequence[str] = (), own_line: bool = True
) -> str:
    """Add to a list, in its own style. `own_line` is for a list that is empty or not there yet."""
    root, node = root_of(text), as_node(value, _NOWHERE)
    entries = items_of(node_at(root, path))
    grown = Items((*entries, node), _NOWHERE)
    spans = _spans_along(text, path)
    if entries and len(spans) == len(path) and spans[-1].shape == "items":
        changed = _insert(text, spans[-1], len(entries), flow(node))
    elif (
        not entries and own_line and len(spans) >= len(path) - 1 > 0 and spans[len(path) - 2].block
    ):
        text = set_value(text, path, None, order)
        *_, parent, empty = _spans_along(text, path)
        end = line_end(text, empty.end)
        indent = indent_at(text, parent.children[0].start)
        changed = f"{text[:end]}\n{indent}  - {flow(node)}{text[end:]}"
    else:
        return set_value(text, path, grown, order)
    return _checked(changed, with_value(root, path, grown), root, path)


def remove(text: str, path: Path) -> str:
    """Take out an entry or a key. A key with a comment beside it stays, with no value."""
    root = root_of(text)
    if node_at(root, path) is None:
        return text
    wanted, spans = with_value(root, path, None), _spans_along(text, path)
    if len(spans) < len(path):  # it comes from an alias
        changed = _set_inside(text, spans, path, wanted, ())
    else:
        changed = _cut(text, spans[-2], spans[-1]) if len(spans) > 1 else text
    return _checked(changed, wanted, root, path)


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
    return None if is_empty(node) else plain_spaces(node.text)


def _checked(text: str, wanted: Node, root: Node, path: Path) -> str:
    with suppress(InputError):
        if _meaning(root_of(text)) == _meaning(wanted):
            return text
    nodes = (node_at(root, path[:depth]) for depth in range(len(path), -1, -1))
    place = next(node.place for node in nodes if node is not None)
    message = (
        "this cannot be changed without changing something else, perhaps because an alias "
        "shares it; change the text itself"
    )
    raise InputError(error(place, "bad-value", message))


def _spans_along(text: str, path: Path) -> list[Span]:
    """A span for each step, as far as the text itself has them."""
    span, found = Span(0, 0, "items", children=tuple(document_spans(text))), []
    for step in path:
        if span.shape == "items" and isinstance(step, int) and step < len(span.children):
            span = span.children[step]
        elif span.shape == "pairs" and isinstance(step, str) and fold(step) in _keys(span):
            span = span.children[2 * _keys(span).index(fold(step)) + 1]
        else:
            break
        found.append(span)
    return found


def _keys(span: Span) -> list[str]:
    return [fold(key.text) for key in span.children[::2]]


def _set_inside(
    text: str, spans: list[Span], path: Path, wanted: Node, order: Sequence[str]
) -> str:
    """Where the text lacks the end of the path: add a key, or write out what stands for it."""
    last, step = spans[-1], path[len(spans)]
    if last.shape != "pairs" or not isinstance(step, str):
        return _replace(text, last, node_at(wanted, path[: len(spans)]) or _NOTHING)
    value = _written(node_at(wanted, path[: len(spans) + 1]) or _NOTHING, last.block)
    keys, ranked = _keys(last), [fold(key) for key in order]
    earlier = ranked[: ranked.index(fold(step))] if fold(step) in ranked else []
    position = next((keys.index(key) + 1 for key in reversed(earlier) if key in keys), len(keys))
    return _insert(text, last, 2 * position, f"{flow(Scalar(step, _NOWHERE))}: {value}".rstrip())


def _written(node: Node, may_be_blank: bool) -> str:
    return "" if may_be_blank and is_empty(node) else flow(node)


def _replace(text: str, span: Span, node: Node) -> str:
    if parts := _matching_parts(span, node):
        for child, part in reversed(parts):
            if child.shape != "scalar" or not isinstance(part, Scalar) or child.text != part.text:
                text = _replace(text, child, part)
        return text
    if comments := _comments_inside(text, span):
        return _replace_keeping(text, span, node, comments)
    return _overwrite(text, span, node)


def _comments_inside(text: str, span: Span) -> list[str]:
    """Those between its values, in order."""
    comments, at = [], span.start
    for child in span.children:
        comments += [*re.findall("#.*", text[at : child.start]), *_comments_inside(text, child)]
        at = child.end
    return comments + re.findall("#.*", text[at : span.end]) if span.children else []


def _replace_keeping(text: str, span: Span, node: Node, comments: list[str]) -> str:
    """Comments that lose their lines go under the new value, on lines of their own."""
    end = line_end(text, span.end)
    tail = text[span.end : end]
    if tail.lstrip().startswith("#"):
        comments, tail = [*comments, tail.strip()], ""
    line = text[line_start(text, span.start) : span.start]
    indent = " " * (len(line) - len(line.lstrip()))
    kept = "".join(f"\n{indent}{comment}" for comment in comments)
    return _overwrite(text[: span.end] + tail + kept + text[end:], span, node)


def _overwrite(text: str, span: Span, node: Node) -> str:
    before, old, after = text[: span.start], text[span.start : span.end], text[span.end :]
    new = _written(node, bool(re.match(r" *(#|\n|$)", after)))
    if isinstance(node, Scalar) and old[:1] in ("'", '"') and new == node.text != "":
        new = old[0] + (new.replace("'", "''") if old[0] == "'" else new) + old[0]
    if span.block and (key := re.search(r":((?: +#.*)?)((?:\n *(?:#.*)?)+)\Z", before)):
        comments = key[1] + key[2].rstrip()
        if comments and after.lstrip(" ").startswith("#"):
            comments, after = f"{comments}\n{indent_at(text, span.start)}", after.lstrip(" ")
        return f"{before[: key.start()]}: {new}".rstrip() + comments + after
    if not new:
        return before.rstrip(" ") + after
    new = new if old or before.endswith(" ") else f" {new}"
    if lined_up := re.match(r"  +(?=#)", after):
        after = " " * max(2, len(lined_up[0]) + len(old) - len(new)) + after[lined_up.end() :]
    return before + new + after


def _matching_parts(span: Span, node: Node) -> list[tuple[Span, Node]]:
    """A value of the same shape is changed part by part, which keeps the comments inside it."""
    if span.shape == "items" and isinstance(node, Items) and len(span.children) == len(node.items):
        return list(zip(span.children, node.items, strict=True))
    if (
        span.shape == "pairs"
        and isinstance(node, Pairs)
        and sorted(_keys(span)) == sorted(node.pairs)
    ):
        values = (node.pairs[key].value for key in _keys(span))
        return list(zip(span.children[1::2], values, strict=True))
    return []


def _insert(text: str, parent: Span, position: int, new: str) -> str:
    """After the child before `position`."""
    if not parent.children:
        return f"{text[: parent.end - 1].rstrip(' ')}{new}{text[parent.end - 1 :]}"
    end, first = parent.children[position - 1].end, parent.children[0].start
    if not parent.block:
        alone = not text[line_start(text, first) : first].strip()
        gap = f"\n{indent_at(text, first)}" if alone else " "
        if alone and (comma := re.match(r" *, *(#.*)?(?=\n)", text[end:])):
            return f"{text[: end + comma.end()]}{gap}{new},{text[end + comma.end() :]}"
        return f"{text[:end]},{gap}{new}{text[end:]}"
    if parent.shape == "items":
        first, new = text.rindex("-", 0, first), f"- {new}"
    end = line_end(text, end)
    return f"{text[:end]}\n{indent_at(text, first)}{new}{text[end:]}"


def _cut(text: str, parent: Span, span: Span) -> str:
    children, last = parent.children, parent.children.index(span)
    first = last - 1 if parent.shape == "pairs" else last
    start = children[first].start
    if not parent.block:
        if children[last + 1 :]:
            return text[:start] + text[children[last + 1].start :]
        if first:
            return text[: children[first - 1].end] + text[span.end :]
        return text[:start] + text[parent.end - 1 :]
    end = line_end(text, span.end)
    if parent.shape == "items":
        start = text.rindex("-", 0, start)
    elif "#" in text[span.end : end] or text[line_start(text, start) : start].strip():
        return _replace(text, span, _NOTHING)
    return text[: line_start(text, start)] + text[end + 1 :]
