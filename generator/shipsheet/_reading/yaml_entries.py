"""Puts entries into the lists and mappings of a YAML text, and takes them out.

Each comment stays on the line of its own entry.
"""

import re

from shipsheet._reading.nodes import Node, Pairs, Scalar
from shipsheet._reading.yaml_block_text import STEP, clear_of_block
from shipsheet._reading.yaml_slots import Slot
from shipsheet._reading.yaml_spans import (
    MarkedText,
    Remark,
    document_spans,
    indent_of_line,
    line_end,
    line_start,
    marked,
)
from shipsheet._reading.yaml_values import block_entry, has_lines
from shipsheet._reading.yaml_writer import flow

_COMMA = re.compile(r"[\s#]*+,")
_CLOSERS = re.compile(r" *[\]}][\]}, ]*#*")  # the rest of a line on which brackets only close


def inserted(parent: Slot, position: int, key: Scalar | None, node: Node) -> str:
    """With a new entry at that position, in the style of the others. A list's entry has no key."""
    if parent.value.block:
        return _insert_line(parent, position, key, node)
    parent = _with_braces(parent)
    new = f"{flow(key)}: {flow(node)}" if key else flow(node)
    if not parent.value.children:
        return _insert_only(parent, new)
    if position:
        return _insert_after(parent, position - 1, new)
    first, text = parent.entries()[0], parent.source.text
    gap = "\n" + " " * first.indent if first.starts_line else " "
    return f"{text[: first.start]}{new},{gap}{text[first.start :]}"


def cut(parent: Slot, position: int, keep_comments: bool = False) -> str:
    """Without that entry. The comments beside only it go too, or else get lines of their own."""
    if parent.value.block:
        return _cut_lines(parent, position, keep_comments)
    return _cut_from_brackets(_with_braces(parent), position, keep_comments)


def as_list_of_one(slot: Slot) -> str:
    """With a mapping made the only entry of a list."""
    text, start, end = slot.source.text, slot.value.start, slot.value.end
    if not slot.value.block:
        return f"{text[:start]}[{text[start:end]}]{text[end:]}"
    start = slot.entries()[0].start
    lines = re.sub(r"\n(?=.)", "\n  ", text[start:end])
    return f"{text[:start]}- {lines}{text[end:]}"


def _insert_line(parent: Slot, position: int, key: Scalar | None, node: Node) -> str:
    source, entries = parent.source, parent.entries()
    indent = entries[0].indent
    mappings = [each.value for each in entries if each.value.shape == "pairs"]
    as_block = key is None and isinstance(node, Pairs) and bool(mappings) and mappings[-1].block
    new, new_line = block_entry(key, node, indent, as_block), "\n" + " " * indent
    if not position:
        return source.text[: entries[0].start] + new + new_line + source.text[entries[0].start :]
    end = source.past_comments(entries[position - 1].value.end, indent)
    below = clear_of_block(source.text[end:], 0, indent) if has_lines(node) else source.text[end:]
    return source.text[:end] + new_line + new + below


def _cut_lines(parent: Slot, position: int, keep_comments: bool) -> str:
    source, entries = parent.source, parent.entries()
    entry, text = entries[position], source.text
    end = source.line_end(entry.value.end)
    comments = source.comments(entry.start, end)
    if not entry.starts_line:  # it follows the dash of the list's entry that it is part of
        head = text[: entry.start].rstrip(" ")
        if comments and comments[0].end == source.line_end(entry.start):
            head = comments.pop(0).after(head)
        elif not _kept(comments, keep_comments) and entries[1:]:
            following = entries[1].start
            if not source.marks[end:following].strip():
                return text[: entry.start] + text[following:]
        return head + _kept(comments, keep_comments) + text[end:]
    start = line_start(text, entry.start)
    below = _kept(comments, keep_comments) + text[end:]
    if position:
        above = entries[position - 1].value
        while above.children:
            above = above.children[-1]
        if above.shape == "lines" and "#" not in source.marks[source.line_end(above.end) : start]:
            below = clear_of_block(below, above.margin, entry.indent)
    return text[:start] + below[1:]


def _kept(comments: list[Remark], keep_all: bool) -> str:
    return "".join(f"\n{each.own_line}" for each in comments if keep_all or each.alone)


def _with_braces(parent: Slot) -> Slot:
    """The mapping in `[pds: 2]` has none, and so has no room for a second key."""
    span, text = parent.value, parent.source.text
    if not span.children or span.start < span.children[0].start:
        return parent
    changed = f"{text[: span.start]}{{{text[span.start : span.end]}}}{text[span.end :]}"
    return _with_text(parent, changed)


def _with_text(parent: Slot, text: str) -> Slot:
    """The list or mapping that starts at the same place in a changed text."""
    spans = document_spans(text)
    while (span := spans.pop()).start != parent.value.start or span.block:
        spans += span.children
    return parent._replace(source=marked(text), value=span)


def _insert_only(parent: Slot, new: str) -> str:
    text, close = parent.source.text, parent.value.end - 1
    line = line_start(text, close)
    if line <= parent.value.start:
        start = len(text[:close].rstrip(" "))
        return parent.source.spliced(start, close, new)
    indent = indent_of_line(text, parent.value.start) + " " * STEP
    return f"{text[:line]}{indent}{new},\n{text[line:]}"


def _insert_after(parent: Slot, position: int, new: str) -> str:
    """On a new line if the entry before has a comment or a line to itself, and else beside it."""
    source, entries = parent.source, parent.entries()
    text, last = source.text, entries[position]
    end, line = last.value.end, line_start(text, last.start)
    comma = " ," if end == last.lead else ","
    rest, remark = source.rest_of_line(end), source.beside(end)
    on_line = [each for each in entries[: position + 1] if each.start >= line]
    indent = on_line[0].indent
    if remark or len(on_line) == 1:
        if re.fullmatch(" *,? *#*", rest):
            stop = source.past_comments(end, indent)
            head = MarkedText(text[:stop], source.marks[:stop])
            ended = "," in rest
            lines = head.text if ended else head.spliced(end, end, comma)
            return f"{lines}\n{' ' * indent}{new}{',' * ended}{text[stop:]}"
        if line > parent.value.start and _CLOSERS.fullmatch(rest.lstrip(" ,")):
            stop = source.line_end(end)
            closers = text[end : remark.start if remark else stop]
            lines = remark.after(text[:end] + comma) if remark else text[:end] + comma
            return f"{lines}\n{' ' * indent}{new}{closers}{text[stop:]}"
    return source.spliced(end, end, f"{comma} {new}")


def _cut_from_brackets(parent: Slot, position: int, keep_comments: bool) -> str:
    """One comma goes with the entry: the one on its line if there is one, and else the nearest."""
    source, entries = parent.source, parent.entries()
    marks, start, end = source.marks, entries[position].start, entries[position].value.end
    after = _COMMA.match(marks, end)
    before = _COMMA.match(marks, entries[position - 1].value.end) if position else None
    if after and "\n" not in after[0]:
        return _cut_part(source, start, after.end(), keep_comments)
    if before and "\n" not in marks[before.end() : start]:
        return _cut_part(source, before.end() - 1, end, keep_comments)
    if after:
        text = source.text[: after.end() - 1] + " " + source.text[after.end() :]
        return _cut_part(source._replace(text=text), start, end, keep_comments)
    if not before:
        return _cut_part(source, start, end, keep_comments)
    text = _cut_part(source, start, end, keep_comments)
    return _without_comma(marked(text), before.end() - 1, source.rest_of_line(end))


def _without_comma(source: MarkedText, comma: int, followed: str) -> str:
    """Takes out a last comma. Brackets that `followed` the entry that is gone take its place."""
    stop = source.line_end(comma)
    next_line = source.rest_of_line(stop + 1)
    closers = ""
    if _CLOSERS.fullmatch(followed) and _CLOSERS.fullmatch(next_line) and "#" not in next_line:
        end = source.line_end(stop + 1)
        closers = followed.rstrip("# ")
        source = MarkedText(*(each[:stop] + each[end:] for each in source))
    return source.spliced(comma, comma + 1, closers)


def _cut_part(source: MarkedText, start: int, end: int, keep_comments: bool) -> str:
    """Takes out an entry with its comma, and the lines that this leaves empty."""
    text, marks = source
    line, stop = line_start(text, start), source.line_end(end)
    left, right = marks[line:start], marks[end:stop]
    comments = source.comments(start, stop)
    follows = end + len(right) - len(right.lstrip(" "))
    if not left.strip():
        if "x" not in right and not re.search(r"[\[{]", right):
            closers = text[follows : follows + len(right.strip(" #"))]
            last = f"\n{text[line:start]}{closers}" if closers else ""
            return text[: line - 1] + _kept(comments, keep_comments) + last + text[stop:]
        inner = _kept(source.comments(start, end), keep_comments)
        if inner:
            return f"{text[: line - 1]}{inner}\n{text[line:start]}{text[follows:]}"
        return source.spliced(start, follows, "")
    trimmed = start if left.rstrip().endswith(":") else line + len(left.rstrip())
    if comments and "\n" in text[start:end]:
        return _cut_across_lines(source, trimmed, end, keep_comments)
    if right.lstrip()[:1] not in ("", "#", "]", "}"):
        return source.spliced(start, follows, "")
    below = source.rest_of_line(stop + 1)
    opens = left.rstrip()[-1] in "[{" and marks[start] != ","
    if opens and not right.strip() and "#" not in below and below.lstrip()[:1] not in "]}":
        return text[:start] + text[stop:].lstrip()
    return source.spliced(trimmed, end, "")


def _cut_across_lines(source: MarkedText, start: int, end: int, keep_comments: bool) -> str:
    """What was before the entry and what was after it stay on their own lines."""
    text, stop = source.text, source.line_end(end)
    rest = source.marks[end:stop].strip(" #")
    comments = source.comments(start, end if rest else stop)
    head = text[:start]
    if comments and comments[0].end == line_end(text, start):
        head = comments.pop(0).after(head)
    last = f"\n{indent_of_line(text, end)}{text[end:stop].lstrip()}" if rest else ""
    return head + _kept(comments, keep_comments) + last + text[stop:]
