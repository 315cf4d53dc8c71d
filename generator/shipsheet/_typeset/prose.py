"""Headings, paragraphs and lists, as strips that can flow over columns."""

from collections.abc import Sequence
from typing import NamedTuple

from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import BLACK, Line, Shape, Style, TextLine
from shipsheet._typeset.boxes import Piece, Strip, stack
from shipsheet._typeset.flow import ALWAYS
from shipsheet._typeset.text import Run, Runs, baseline, break_lines, draw_runs, line_height
from shipsheet._typeset.theme import COLOUR, TYPE

_SHORT = 7  # the most lines in a paragraph that is never divided


class TextStyle(NamedTuple):
    size: float
    gap: float  # above each paragraph
    leading: float = 0  # added between its lines
    colour: str = BLACK


PROSE = TextStyle(TYPE.prose, 1.4, 0.45)
SMALL_PRINT = TextStyle(TYPE.note, 1.4, 0.45, COLOUR.quiet)


def paragraph(text: str | Runs, width: float, style: TextStyle = PROSE) -> list[Strip]:
    return _indented(text, width, style, "", 0)


def list_items(
    texts: Sequence[str | Runs], width: float, style: TextStyle = PROSE, numbered: bool = False
) -> list[Strip]:
    """Paragraphs that each follow a bullet or a number."""
    indent = text_width(f"{'0' * len(str(len(texts))) if numbered else '•'}  ", style.size, True)
    return [
        strip
        for number, text in enumerate(texts, start=1)
        for strip in _indented(text, width, style, f"{number if numbered else '•'}  ", indent)
    ]


def _indented(
    text: str | Runs, width: float, style: TextStyle, marker: str, indent: float
) -> list[Strip]:
    """A strip for a short paragraph. A long one may be divided, but not next to either end."""
    size, gap, leading, colour = style
    lines = break_lines(text, width - indent, size)
    parts = [lines] if lines else []
    if len(lines) > _SHORT:
        parts = [lines[:2], *([each] for each in lines[2:-2]), lines[-2:]]
    strips: list[Strip] = []
    first, pitch = baseline(line_height(size) / 2, size), line_height(size) + leading
    for part in parts:
        shapes: list[Shape] = []
        if marker and not strips:
            shapes.append(TextLine(indent, first, marker, size, True, colour, "end"))
        for at, runs in enumerate(part):
            shapes += draw_runs(runs, indent, first + at * pitch, size, colour)
        piece = Piece(width, len(part) * pitch - leading, tuple(shapes))
        strips.append(Strip(piece, leading if strips else gap))
    return strips


def heading(title: str, width: float, colour: str, size: float = TYPE.heading) -> Strip:
    """A title over a rule. It has a bookmark, and is kept with what follows."""
    piece = _ruled((Run(title, True),), width, size, colour)
    return Strip(piece, 4.5, keep=ALWAYS, bookmarks=(title,))


def section(
    title: str, body: Sequence[Strip], width: float, colour: str, size: float
) -> list[Strip]:
    """A heading and the body. The heading is repeated over each later column of the body."""
    top = heading(title, width, colour, size)
    if not body:
        return [top._replace(keep=0)]
    again = _ruled((Run(title, True), Run(" (continued)")), width, size, colour)
    again = again._replace(height=again.height + body[0].gap)
    strips = [top, body[0]]
    for strip in body[1:]:
        strips.append(
            strip._replace(heading=stack([again, strip.heading], 0) if strip.heading else again)
        )
    return strips


def _ruled(title: Runs, width: float, size: float, colour: str) -> Piece:
    words = stack(
        [each.piece for each in paragraph(title, width, TextStyle(size, 0, 0, colour))], 0
    )
    rule = Line(0, words.height + 0.3, width, words.height + 0.3, Style(colour, width=0.25))
    return Piece(width, words.height + 0.5, (*words.shapes, rule))
