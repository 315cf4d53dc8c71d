"""Nodes to short, tidy YAML that reads back the same."""

import json
import re

from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, is_empty
from shipsheet._reading.yaml_nodes import Document

_WIDTH = 100
_SAFE = re.compile(r"[\w+(]([\w .+/()'-]*[\w.+)'])?|-\d+")
# Other programs would take these for something else than text.
_NOT_TEXT = re.compile(r"(?i)true|false|yes|no|on|off|null|[-+\d._]+(e[-+]?\d+)?")


def write_yaml(document: Document) -> str:
    assert isinstance(document.node, Pairs)
    lines = _block(document.node, "")
    notes = [f"# {_escaped(n)}".rstrip() for text in document.comments for n in text.splitlines()]
    return "\n".join([*lines, *([""] if notes else []), *notes]) + "\n"


def flow(node: Node) -> str:
    """The node as YAML on one line."""
    if isinstance(node, Items):
        return f"[{', '.join(map(flow, node.items))}]"
    if isinstance(node, Pairs):
        pairs = (f"{flow(pair.key)}: {flow(pair.value)}" for pair in node.pairs.values())
        return f"{{{', '.join(pairs)}}}"
    if _SAFE.fullmatch(node.text) and (node.plain or not _NOT_TEXT.fullmatch(node.text)):
        return node.text
    if is_empty(node):
        return "null"
    return _escaped(json.dumps(node.text, ensure_ascii=False))


def _escaped(text: str) -> str:
    """YAML refuses control codes, and takes some for line breaks."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def _block(node: Pairs, indent: str) -> list[str]:
    lines = []
    for key, value in node.pairs.values():
        head = f"{indent}{flow(key)}:"
        line = f"{head} {flow(value)}"
        if isinstance(value, Items) and (len(line) > _WIDTH or _has_records(value)):
            lines += [head, *(row for item in value.items for row in _item(item, indent + "  "))]
        elif isinstance(value, Pairs) and len(line) > _WIDTH:
            lines += [head, *_block(value, indent + "  ")]
        else:
            lines.append(line)
    return lines


def _item(node: Node, indent: str) -> list[str]:
    line = f"{indent}- {flow(node)}"
    if len(line) <= _WIDTH or not isinstance(node, Pairs):
        return [line]
    first, *rest = _block(node, indent + "  ")
    return [f"{indent}- {first.lstrip()}", *rest]


def _has_records(node: Items) -> bool:
    return not all(isinstance(item, Scalar) for item in node.items)
