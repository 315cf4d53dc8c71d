"""Writes a value over another in a YAML text, and keeps the comments in and around the old one."""

import re

from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, is_empty
from shipsheet._reading.yaml_block_text import (
    STEP,
    clear_of_block,
    fits_a_block,
    literal_block,
    with_block_text,
)
from shipsheet._reading.yaml_slots import Slot
from shipsheet._reading.yaml_spans import indent_of_line
from shipsheet._reading.yaml_writer import flow

_STAND_IN = "~"  # for no value, where a blank would lose the value's place


def overwritten(slot: Slot, node: Node, as_block: bool = False) -> str:
    """`as_block` asks for a list or a mapping in block style, even if the old value is not."""
    old = slot.value
    if slot.block and slot.lead is not None:
        text = node.text if isinstance(node, Scalar) and not is_empty(node) else None
        if old.shape == "lines" and text is not None and fits_a_block(text):
            return with_block_text(slot, text)
        as_block = as_block or (old.block and old.shape != "lines")
        if old.block or as_block or has_lines(node):
            new = after_lead(node, slot.indent, slot.key is None, as_block)
            return _from_lead(slot, slot.lead, node, new)
    return _in_place(slot, node)


def block_entry(key: Scalar | None, node: Node, indent: int, as_block: bool = False) -> str:
    """An entry for a block mapping, or with no key for a block list, from its first letter."""
    lead = f"{flow(key)}:" if key else "-"
    return lead + after_lead(node, indent, key is None, as_block)


def after_lead(node: Node, indent: int, dashed: bool, as_block: bool) -> str:
    """What follows the colon or the dash of an entry that is `indent` spaces in."""
    if isinstance(node, Scalar) and has_lines(node):
        return f" {literal_block(node.text, indent)}"
    if (parts := _parts(node)) and (as_block or has_lines(node)):
        new_line = "\n" + " " * (indent + STEP)
        entries = (block_entry(key, value, indent + STEP) for key, value in parts)
        return (" " if dashed else new_line) + new_line.join(entries)
    return "" if is_empty(node) else f" {flow(node)}"


def has_lines(node: Node) -> bool:
    """Whether it holds text that is written as a block scalar."""
    if isinstance(node, Scalar):
        return "\n" in node.text and fits_a_block(node.text)
    return any(has_lines(value) for _, value in _parts(node))


def _parts(node: Node) -> list[tuple[Scalar | None, Node]]:
    if isinstance(node, Pairs):
        return list(node.pairs.values())
    return [(None, item) for item in node.items] if isinstance(node, Items) else []


def _from_lead(slot: Slot, lead: int, node: Node, new: str) -> str:
    """Writes all after the colon or the dash anew. Comments that lose their lines get their own."""
    source, old = slot.source, slot.value
    opens_lines = new.startswith("\n")
    end = source.past_comments(old.end, slot.indent) if opens_lines else source.line_end(old.end)
    beside = slot.remark
    others = [each for each in source.comments(lead, end) if not beside or each.end != beside.end]
    comments = "".join(f"\n{each.own_line}" for each in others)
    first, line_break, lines = new.partition("\n")
    head = source.text[:lead] + first
    head = beside.after(head) if beside else head
    if opens_lines:
        head, comments = head + comments, ""
    below = comments + source.text[end:]
    below = clear_of_block(below, 0, slot.indent) if has_lines(node) else below
    return head + line_break + lines + below


def _in_place(slot: Slot, node: Node) -> str:
    source, start, end = slot.source, slot.value.start, slot.value.end
    new = _one_line(slot, node)
    if not new and re.fullmatch("| *#+", source.rest_of_line(end)):
        start -= 1
    inner = source.comments(start, end)
    joins_lines = "\n" in source.text[start:end] and not (slot.block or slot.starts_line)
    if not inner and not (joins_lines and source.beside(end)):
        return source.spliced(start, end, new)
    stop = source.line_end(end)
    rest = source.text[end:stop].strip()
    if rest.startswith(","):
        new, rest = f"{new},", rest[1:].lstrip()
    head = (source.text[:start] + new).rstrip(" ")
    if inner and inner[0].end == source.line_end(start):
        head = inner.pop(0).after(head)
    last = [indent_of_line(source.text, end) + rest] if rest else []
    return "\n".join([head, *(each.own_line for each in inner), *last]) + source.text[stop:]


def _one_line(slot: Slot, node: Node) -> str:
    """The node in the old value's quotes, and with a space before it if it needs one."""
    text, old = slot.source.text, slot.value
    if is_empty(node):
        usual = slot.lead is not None and text[slot.lead : old.start] == " "
        return "" if usual else _STAND_IN
    new, quote = flow(node), text[old.start : old.end][:1]
    if isinstance(node, Scalar) and quote == "'" and node.text.isprintable():
        new = "'{}'".format(node.text.replace("'", "''"))
    elif isinstance(node, Scalar) and quote == '"' and new == node.text:
        new = f'"{new}"'
    stays_cramped = old.start < old.end and re.fullmatch(r"\w+", new)
    return f" {new}" if old.start == slot.lead and not stays_cramped else new
