"""A post's text as blocks of lines, without the marks that a forum or a mail program adds."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from shipsheet._reading import limits
from shipsheet._reading.findings import InputError, Place, error, errors_in
from shipsheet._reading.nodes import Items, Node, Pair, Pairs, Scalar
from shipsheet._reading.words import INVISIBLE
from shipsheet._reading.yaml_habits import plain_spaces
from shipsheet._reading.yaml_nodes import parse_yaml
from shipsheet._reading.yaml_size import refuse_too_long
from shipsheet._rules.full_thrust.phrases import outside_brackets

BETWEEN_SHIPS = "---"
_MARKS = re.compile(r"([>\s]*)(?:[-*•·–]\s+)?")
_RULE = re.compile(r"-{3,}|={3,}|_{3,}")
MARKUP = re.compile(
    r"(?P<quote>\[/?quote(?:[= ][^\[\]]{0,200})?\])"
    r"|(?P<edge>```(?:(?:te?xt|plain(?:text)?|ya?ml)\s*$)?"
    r"|\[/?(?:code|pre|list|li|\*|spoiler|center|left|right|indent)(?:=[^\[\]]{0,200})?\])"
    r"|(?P<style>\[/?(?:b|i|u|tt|colou?r|size|font|url)(?:=[^\[\]]{0,200})?\])",
    re.IGNORECASE,
)
_AS_TYPED = r'(?<!\w)"(?:[^"\\]|\\.)*"?|\{(?:.*\}|.*)'  # in quotes or braces
_MARKUP_OR_TEXT = re.compile(f"{MARKUP.pattern}|{_AS_TYPED}", re.IGNORECASE)
# Where a key or an item might start, in a line that began with a name.
AFTER_A_NAME = re.compile(
    r"[,;|]|  |\s(?=[^:]{1,40}:|\d+ ?[x×] )|(?:[(/–—]|\s-\s)(?=[^()]{0,40}\d)"
)
PROSE_KEYS = ("notes", "description")  # which may speak of keys and items
_KEY = re.compile(r"([^:(){}]{1,100}):\s*")
_MOST_KEYS = 100  # lines of a ship, beside its items


class BlockLine(NamedTuple):
    """A line, or a part of one."""

    text: str
    place: Place

    def after(self, letters: int) -> "BlockLine":
        rest = self.text[letters:]
        column = self.place.column + len(self.text) - len(rest.lstrip())
        return BlockLine(rest.strip(), self.place._replace(column=column))

    def up_to(self, part: "BlockLine") -> "BlockLine":
        """All that is before one of its parts."""
        return self._replace(text=self.text[: part.place.column - self.place.column].rstrip(",; "))

    def parts(self) -> list["BlockLine"]:
        """Those between commas or semicolons, outside brackets. `1,000` is one part."""
        parts, column = [], self.place.column
        for text in outside_brackets(self.text, r";|,(?!\d{3}\b)"):
            parts.append(BlockLine(text, self.place._replace(column=column)).after(0))
            column += len(text) + 1
        return [part for part in parts if part.text]


def blocks_in(text: str, file: str) -> list[list[BlockLine]]:
    """One for each ship. Raises `InputError` past a limit, before any ship is read."""
    refuse_too_long(text, file)
    blocks: list[list[BlockLine]] = [[]]
    in_file = in_block = 0
    quoting = (0, 0)
    for line, its_quoting in _lines_in(text, file):
        if _RULE.fullmatch(line.text):
            blocks += [[]] if blocks[-1] else []
            in_block = 0
            continue
        if blocks[-1] and its_quoting != quoting:
            raise _quoted_unevenly(line)
        quoting = its_quoting
        blocks[-1].append(line)
        entries = 1 + line.text.count(",") + line.text.count(";")
        in_file, in_block = in_file + entries, in_block + 1
        _refuse_too_much(line, len(blocks), in_block, in_file)
    return [block for block in blocks if block]


def _lines_in(text: str, file: str) -> Iterator[tuple[BlockLine, tuple[int, int]]]:
    """Each with how it is quoted: its number of `>`, and that of the quote tags before it."""
    tags = 0
    for number, whole in enumerate(plain_spaces(text).translate(INVISIBLE).split("\n"), start=1):
        if not whole.strip("> \t"):
            continue
        depth = 0
        for start, piece, ends_at_a_quote in _between_tags(whole):
            marks = _MARKS.match(piece)
            assert marks  # it may be empty
            depth += marks[1].count(">")
            if words := piece[marks.end() :].strip():
                yield BlockLine(words, Place(file, number, start + marks.end() + 1)), (depth, tags)
            tags += ends_at_a_quote


def _between_tags(line: str) -> Iterator[tuple[int, str, bool]]:
    """A tag such as `[code]` ends a line, and one such as `[b]` is left out of it."""
    start = at = 0
    kept: list[str] = []
    for found in _MARKUP_OR_TEXT.finditer(line):
        if found.lastgroup:
            kept.append(line[at : found.start()])
            at = found.end()
        if found.lastgroup in ("quote", "edge"):
            yield start, "".join(kept), found.lastgroup == "quote"
            start, kept = at, []
    yield start, "".join(kept) + line[at:], False


def _quoted_unevenly(line: BlockLine) -> InputError:
    message = (
        "this line is not quoted as the lines above it are, with > or [quote], so it may be a "
        f"reply; quote them alike, take it out, or put {BETWEEN_SHIPS} between ships"
    )
    return InputError(error(line.place, "two-readings", message))


def _refuse_too_much(line: BlockLine, ships: int, in_block: int, in_file: int) -> None:
    if len(line.text) > limits.LETTERS:
        raise limits.too_long(line.place)
    if ships > limits.SHIPS:
        raise limits.too_many_ships(line.place, "this file has too many ships")
    if in_block > limits.ITEMS + _MOST_KEYS:
        raise limits.over_limit(line.place, "this ship has too many items", limits.ITEMS)
    if in_file > limits.JOB_ITEMS:
        raise limits.over_limit(line.place, "this file has too many items", limits.JOB_ITEMS)


def key_and_value(line: BlockLine) -> tuple[BlockLine, BlockLine] | None:
    found = _KEY.match(line.text)
    return (BlockLine(found[1].strip(), line.place), line.after(found.end())) if found else None


def node_of(value: BlockLine) -> Node:
    """What starts with a brace, a square bracket or a quote is as in a ship file."""
    if not value.text.startswith(("{", "[", '"')):
        return Scalar(value.text, value.place)
    try:
        (document,) = parse_yaml(value.text, value.place.file)
        if faults := errors_in(document.findings):
            raise InputError(*faults)
    except InputError as fault:
        raise InputError(*(f._replace(**value.place._asdict()) for f in fault.findings)) from None
    return _moved(document.node, value.place)


def _moved(node: Node, start: Place) -> Node:
    place = start._replace(column=start.column + node.place.column - 1)
    if isinstance(node, Items):
        return Items(tuple(_moved(item, start) for item in node.items), place)
    if isinstance(node, Scalar):
        return node._replace(place=place)
    pairs = {
        name: Pair(key._replace(place=_moved(key, start).place), _moved(value, start))
        for name, (key, value) in node.pairs.items()
    }
    return Pairs(pairs, place)
