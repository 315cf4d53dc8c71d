"""Blocks poured down columns and pages."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from shipsheet._content.sheet import Table
from shipsheet._documents.sheets.table import lay_out_table
from shipsheet._drawing.shapes import BLACK, Line, Style, Text
from shipsheet._typeset.boxes import SLACK, Piece, Room, beside, full_lines, stack, widened
from shipsheet._typeset.text import baseline, line, line_height, lines, wrap
from shipsheet._typeset.theme import COLOUR

BODY = 8.8
SMALL = 7.0
GUTTER = 6.0
_HEADING = 11.0
_LEADING = 0.45


class Block(NamedTuple):
    """A column or a page may end after it, unless it is `kept` with the next."""

    piece: Piece
    gap: float = 0  # above it
    kept: bool = False
    bookmark: str = ""
    heading: Piece | None = None  # goes above it if it starts a page
    loose: bool = False  # it may fill a gap on an earlier page


def heading(text: str, width: float, colour: str, bookmark: str = "") -> Block:
    words = stack(lines(text, width, _HEADING, True, colour), 0, 0)
    rule = Line(0, words.height + 0.3, width, words.height + 0.3, Style(colour, width=0.25))
    return Block(Piece(width, words.height + 0.5, (*words.shapes, rule)), 4.5, True, bookmark)


def paragraph(
    text: str, width: float, size: float = BODY, colour: str = BLACK, bullet: str = ""
) -> Iterator[Block]:
    """Line by line, with neither its first line nor its last left alone."""
    indent = 3.2 if bullet else 0
    texts = wrap(text, width - indent, size)
    height = line_height(size)
    for at, words in enumerate(texts):
        y = baseline(height / 2, size)
        shapes = [Text(indent, y, words, size, colour=colour)]
        shapes += [Text(0.4, y, bullet, size, True)] if bullet and not at else []
        kept = len(texts) > 1 and at in (0, len(texts) - 2)
        yield Block(Piece(width, height, tuple(shapes)), _LEADING if at else 1.4, kept)


def prose(texts: Iterable[str], width: float, bullet: str = "") -> list[Block]:
    return [block for text in texts for block in paragraph(text, width, bullet=bullet)]


def small_print(text: str, width: float, kept: bool = False) -> list[Block]:
    blocks = paragraph(text, width, SMALL, COLOUR.quiet)
    return [block._replace(kept=block.kept or kept) for block in blocks]


def subheading(text: str, width: float, colour: str) -> Block:
    return Block(stack(lines(text, width, BODY, True, colour), 0, 0), 2.2, kept=True)


def table(block: Table, room: Room, colour: str) -> list[Block]:
    strips = lay_out_table(block, Room(room.width, room.height / 3), colour)
    return [Block(strip.piece, strip.gap, heading=strip.heading) for strip in strips]


def shelves(pieces: Iterable[Piece], width: float, gap: float, above: float = 2) -> list[Block]:
    """Side by side in order, on as many shelves as they need."""
    rows = full_lines(list(pieces), gap, width)
    return [Block(beside(row, gap, 0), gap if at else above) for at, row in enumerate(rows)]


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.gap + block.piece.height for block in blocks) - (
        blocks[0].gap if blocks else 0
    )


def joined(blocks: Sequence[Block]) -> Piece:
    shapes, y = [], -blocks[0].gap if blocks else 0
    for block in blocks:
        shapes.append(block.piece.at(0, y + block.gap))
        y += block.gap + block.piece.height
    return Piece(max((block.piece.width for block in blocks), default=0), y, tuple(shapes))


def poured(blocks: Iterable[Block], height: float) -> list[list[Block]]:
    """Runs that are each no taller than `height`."""
    runs: list[list[Block]] = []
    used: list[float] = []
    for group in _kept_together(blocks, height):
        more = group[0].gap + height_of(group)
        tried = range(len(runs))[None if group[0].loose else -1 :]
        at = next((at for at in tried if used[at] + more <= height + SLACK), None)
        if at is None:
            again = group[0].heading
            runs.append([Block(again), *group] if again else group)
            used.append(height_of(runs[-1]))
        else:
            runs[at] += group
            used[at] += more
    return runs


def _kept_together(blocks: Iterable[Block], height: float) -> Iterator[list[Block]]:
    group: list[Block] = []
    for block in blocks:
        if group and height_of([*group, block]) > height + SLACK:
            yield group
            group = []
        group.append(block)
        if not block.kept:
            yield group
            group = []
    if group:
        yield group


def column_width(width: float) -> float:
    """Of two, or of one on narrow paper."""
    return (width - GUTTER) / 2 if width > 150 else width


def in_columns(blocks: Sequence[Block], room: Room) -> list[Block]:
    """Blocks of `column_width`, in columns of much the same height."""
    width = column_width(room.width)
    if width == room.width or not blocks:
        return list(blocks)
    height = min(height_of(blocks) / 2, room.height * 0.7)
    while len(runs := poured(blocks, height)) > 2 and height < room.height * 0.7:
        height += 2
    pieces = [widened(joined(run), width, 0) for run in runs]
    return shelves(pieces, room.width, GUTTER, above=4.5)


def centred(
    text: str, x: float, y: float, size: float, bold: bool = False, colour: str = BLACK
) -> Text:
    return Text(x, baseline(y, size), text, size, bold, colour, "middle")


def fits(text: str, width: float, size: float, bold: bool = False) -> bool:
    return line(text, size, bold).width <= width


def shortened(text: str, width: float, size: float, most: int, bold: bool = False) -> list[str]:
    """At most so many lines, for a place where a number or a key also says what is meant."""
    texts = list(wrap(text, width, size, bold))
    if len(texts) > most:
        last = texts[most - 1]
        while last and not fits(f"{last}…", width, size, bold):
            last = last[:-1]
        texts[most - 1 :] = [f"{last.rstrip()}…"]
    return texts
