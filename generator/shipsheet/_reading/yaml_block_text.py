"""Text of several lines as a block scalar, which starts with `|` or `>`."""

import re

from shipsheet._reading.yaml_habits import plain_spaces
from shipsheet._reading.yaml_slots import Slot
from shipsheet._reading.yaml_spans import block_header, line_end

STEP = 2  # how much further in a new level is
_WIDTH = 100
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_BETWEEN_WORDS = re.compile(r"(?<=\S) (?=\S)")


def fits_a_block(text: str) -> bool:
    """A block has no way to write a control code."""
    return not _CONTROL.search(text)


def literal_block(text: str, indent: int) -> str:
    """The header and the lines, for an entry that is `indent` spaces in."""
    digit = str(STEP) if _starts_with_space(text) else ""
    chomp = "" if text.endswith("\n") else "-"
    return f"|{digit}{chomp}{_indented(_lines(text), indent + STEP)}"


def with_block_text(slot: Slot, new: str) -> str:
    """Changes a block scalar's text. Its header, comment and indentation stay."""
    source, old = slot.source, slot.value
    first, last = block_header(source.text, old.start)
    header, top = source.text[first:last], line_end(source.text, last)
    end = max(top, old.end)
    margin = old.margin or slot.indent + STEP
    numbered = _starts_with_space(new) or (
        bool(re.search(r"\d", header)) and not _starts_with_space(old.text)
    )
    if numbered and margin - slot.indent > 9:
        margin = slot.indent + STEP
    sign, lines = "|", _lines(new)
    if header[0] == ">" and not any(line[:1].isspace() for line in lines):
        sign, lines = ">", _folded(new, old.text, source.text[top:end], margin)
    if "+" in header:
        lines += [""] * (len(new) - len(new.rstrip("\n")) - bool(lines))
    digit = str(margin - slot.indent) if numbered else ""
    tail = header[1:] if digit and digit in header else digit + re.sub(r"\d", "", header[1:])
    below = clear_of_block(source.text[end:], margin if new.strip("\n") else 0, slot.indent)
    head = source.spliced(first, last, sign + tail)
    return head[: line_end(head, first)] + _indented(lines, margin) + below


def clear_of_block(below: str, margin: int, indent: int) -> str:
    """What follows a block scalar, with comments that it would swallow moved out to `indent`."""
    margin, lines = max(margin, indent + 1), below.split("\n")
    for number, line in enumerate(lines[1:], 1):
        words = line.lstrip()
        if not words:
            lines[number] = line if len(line) <= margin else ""
        elif words.startswith("#") and len(line) - len(words) >= margin:
            lines[number] = " " * indent + words
        else:
            break
    return "\n".join(lines)


def _starts_with_space(text: str) -> bool:
    """Then the header must say how far in the lines are."""
    return text.lstrip("\n")[:1].isspace()


def _lines(text: str) -> list[str]:
    return text.rstrip("\n").split("\n") if text.strip("\n") else []


def _indented(lines: list[str], margin: int) -> str:
    return "".join(f"\n{' ' * margin}{line}" if line else "\n" for line in lines)


def _folded(new: str, old: str, typed: str, margin: int) -> list[str]:
    """Lines for under a `>`. They break where the `typed` lines did, as far as they can."""
    old_lines = [line[margin:] for line in plain_spaces(typed).split("\n")]
    width = max(_WIDTH - margin, *map(len, old_lines))
    breaks = _kept_breaks(new.rstrip("\n"), old.rstrip("\n"), old_lines)
    broken = _BETWEEN_WORDS.sub(lambda gap: "\0" if gap.start() in breaks else " ", new)
    lines: list[str] = []
    for paragraph in _lines(broken):
        if paragraph:
            lines += [""] * any(lines) + _wrapped(paragraph.split("\0"), width)
        else:
            lines.append("")
    return lines


def _kept_breaks(new: str, old: str, old_lines: list[str]) -> set[int]:
    """Where the old lines ended, counted in the new text, outside the part that has changed."""
    ends, at = [], 0
    for line in filter(None, old_lines):
        at = old.find(line, at) + len(line)
        ends.append(at)
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    moved = {end + len(new) - len(old) for end in ends[:-1] if end >= len(old) - tail}
    return {end for end in ends if end < head} | moved


def _shared_start(one: str, other: str) -> int:
    most = min(len(one), len(other))
    return next((index for index in range(most) if one[index] != other[index]), most)


def _wrapped(pieces: list[str], width: int) -> list[str]:
    """A line for each piece. What is too much for one goes to the start of the next."""
    lines: list[str] = []
    spilt = False
    for piece in pieces:
        first, *words = _BETWEEN_WORDS.split(f"{lines.pop()} {piece}" if spilt else piece)
        lines.append(first)
        spilt = False
        for word in words:
            if len(lines[-1]) + 1 + len(word) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
                spilt = True
    return lines
