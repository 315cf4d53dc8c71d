"""Headings, paragraphs and lists, as strips that can flow over columns."""

from collections.abc import Sequence
from typing import NamedTuple

from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import BLACK, Line, Shape, Style, TextLine
from shipsheet._typeset.boxes import Piece, Strip, beside, stack
from shipsheet._typeset.flow import ALWAYS
from shipsheet._typeset.text import Runs, baseline, break_lines, draw_runs, line_height, text_box
from shipsheet._typeset.theme import COLOUR, TYPE

_CAPITALS = 0.93  # they look as large as small letters do at the full size
_SHORT = 7  # the most lines in a paragraph that is never divided


class TextStyle(NamedTuple):
    size: float
    gap: float  # above each paragraph
    leading: float = 0  # added between its lines
    colour: str = BLACK


def _prose() -> TextStyle:
    return TextStyle(TYPE.prose, 1.4, 0.45)


def small_print() -> TextStyle:
    return TextStyle(TYPE.note, 1.4, 0.45, COLOUR.quiet)


def paragraph(text: str | Runs, width: float, style: TextStyle | None = None) -> list[Strip]:
    return _indented(text, width, style or _prose(), "", 0)


def list_items(
    texts: Sequence[str | Runs],
    width: float,
    style: TextStyle | None = None,
    numbered: bool = False,
) -> list[Strip]:
    """Paragraphs that each follow a bullet or a number."""
    style = style or _prose()
    if numbered:
        items = (
            numbered_item(n, text, width, style, len(texts)) for n, text in enumerate(texts, 1)
        )
    else:
        indent = text_width("•  ", style.size, "bold")
        items = (_indented(text, width, style, "•  ", indent) for text in texts)
    return [strip for item in items for strip in item]


def numbered_item(
    number: int, text: str | Runs, width: float, style: TextStyle, highest: int
) -> list[Strip]:
    """A paragraph after its number, with room for the highest number of its list."""
    indent = text_width(f"{'0' * len(str(highest))}  ", style.size, "bold")
    return _indented(text, width, style, f"{number}  ", indent)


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
            shapes.append(TextLine(indent, first, marker, size, "bold", colour, "end"))
        for at, runs in enumerate(part):
            shapes += draw_runs(runs, indent, first + at * pitch, size, colour)
        piece = Piece(width, len(part) * pitch - leading, tuple(shapes))
        strips.append(Strip(piece, leading if strips else gap))
    return strips


def heading(
    title: str, width: float, colour: str, size: float = 0, hint: str = "", ruled: bool = True
) -> Strip:
    """A title over a rule. It has a bookmark, and is kept with what follows."""
    piece = _title(title, hint, width, size or TYPE.heading, colour, ruled)
    return Strip(piece, 4.5, keep=ALWAYS, bookmarks=(title,))


def section(
    title: str, body: Sequence[Strip], width: float, colour: str, size: float, hint: str = ""
) -> list[Strip]:
    """A heading and the body. The heading is repeated over each later column of the body."""
    top = heading(title, width, colour, size, hint)
    if not body:
        return [top._replace(keep=0)]
    again = _title(title, "continued", width, size, colour, ruled=True)
    again = again._replace(height=again.height + body[0].gap)
    strips = [top, body[0]]
    for strip in body[1:]:
        strips.append(
            strip._replace(heading=stack([again, strip.heading], 0) if strip.heading else again)
        )
    return strips


def _title(title: str, hint: str, width: float, size: float, colour: str, ruled: bool) -> Piece:
    """The hint follows the title if there is room, and otherwise goes under it."""
    words = text_box(title, width, max(TYPE.small, size * _CAPITALS), "heading", colour)
    small = text_box(hint, width, TYPE.small, "italic", COLOUR.quiet)
    if words.width + 1.6 + small.width <= width:
        words = beside([words, small], 1.6, 0.75)
    else:
        words = stack([words, small], 0, 0)
    rule = Line(0, words.height + 0.15, width, words.height + 0.15, Style(BLACK, width=0.3))
    return Piece(width, words.height + 0.3, (*words.shapes, rule) if ruled else words.shapes)
