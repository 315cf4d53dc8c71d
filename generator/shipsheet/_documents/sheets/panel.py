"""A ship's panel: a frame round its head, its diagram on its ghost, its notes and its foot."""

from collections.abc import Sequence
from typing import NamedTuple

from shipsheet._content.sheet import Block, Figures, Sheet, Words
from shipsheet._documents.sheets.decks import BETWEEN_ROWS
from shipsheet._documents.sheets.ghost import on_ghost
from shipsheet._documents.sheets.heads import (
    CORNER,
    banner,
    colour_of,
    head_height,
    head_width,
    lay_out_head,
)
from shipsheet._documents.sheets.keel import lay_out_blocks
from shipsheet._documents.sheets.track import widest_track
from shipsheet._drawing.shapes import BLACK, Group, Rect, Style
from shipsheet._typeset.boxes import (
    SLACK,
    Piece,
    Room,
    Strip,
    beside,
    column,
    height_of,
    lines_of,
    span,
    widened,
)
from shipsheet._typeset.flow import after_gap, flow
from shipsheet._typeset.text import text_box
from shipsheet._typeset.theme import COLOUR, LENGTH, TYPE, cached_by_theme

FRAME = Style(BLACK, "", 0.4)
_BOW_AND_STERN = 3.0  # the least that the ghost shows of each, beyond the diagram
_MOST_STRETCH = 2.2  # what a tall panel may add between two rows
_WIDEST_FOR_A_NAME = 63.0  # a longer name wraps sooner than widen its panel
_GRAND, _WIDE_ENOUGH_FOR_GRAND = 1.7, 165.0  # a head that has a page's width is enlarged
_BETWEEN_FIGURES = 2.4


class Panel(NamedTuple):
    """A panel whose diagram is laid out. It can be drawn at this size, or at any larger one."""

    sheet: Sheet
    diagram: Sequence[Strip]
    width: float
    height: float
    blocks: tuple[Block, ...]  # those of the diagram
    room: Room  # that they were laid out for

    @property
    def overflows(self) -> bool:
        """Whether something stands out of the frame."""
        return _overflow(self.diagram, self.width)

    @property
    def is_cramped(self) -> bool:
        """Whether it overflows, or a row that should be in one line is not."""
        return self.overflows or any(strip.wrapped for strip in self.diagram)


def _overflow(diagram: Sequence[Strip], width: float) -> bool:
    return any(strip.piece.width > width - 2 * LENGTH.padding + SLACK for strip in diagram)


def least_width(sheet: Sheet) -> float:
    """That at which its hull's rows do not wrap."""
    return max(LENGTH.sheet, widest_track(sheet.diagram) + 2 * LENGTH.padding)


def plan_panel(sheet: Sheet, room: Room, more: tuple[Block, ...] = (), fills: bool = True) -> Panel:
    """As wide as the room if it `fills` that, and otherwise no wider than it needs.

    `more` stands in for the orders chart, where there is none.
    """
    blocks = tuple(block for block in sheet.diagram + more if not isinstance(block, Words))
    inside = Room(room.width - 2 * LENGTH.padding, room.height)
    diagram = lay_out_blocks(blocks, inside, colour_of(sheet))
    widest = max((strip.piece.width for strip in diagram), default=0) + 2 * LENGTH.padding
    needed = max(LENGTH.sheet, widest, min(_WIDEST_FOR_A_NAME, head_width(sheet)))
    width = min(room.width, needed)
    under = height_of(_under(sheet, width))
    if fills or under > width / 3:  # long notes use all that there is
        width, under = room.width, height_of(_under(sheet, room.width))
    height = _top_height(sheet, width) + height_of(diagram) + 2 * _BOW_AND_STERN + under + 0.8
    return Panel(sheet, diagram, width, height, blocks, inside)


def draw_panel(panel: Panel, width: float = 0, height: float = 0, head: float = 0) -> Piece:
    """Spare height goes to symmetry and the ghost. `head` is how high its neighbours' are."""
    sheet, diagram = panel.sheet, panel.diagram
    width, height = max(width, panel.width), max(height, panel.height)
    if head - head_height(sheet, width) > height - panel.height:
        head = 0
    top, under = _top(sheet, width, head), column(_under(sheet, width), 0)
    if width >= _WIDE_ENOUGH_FOR_GRAND:
        grand = _top(sheet, width, 0, _GRAND)
        top = grand if grand.height - top.height <= height - panel.height else top
    space = height - top.height - under.height - 0.8
    roomy = lay_out_blocks(panel.blocks, panel.room, colour_of(sheet), roomy=True)
    if height_of(roomy) + 2 * _BOW_AND_STERN <= space and not _overflow(roomy, width):
        diagram = roomy
    body = _spread(diagram, space - height_of(diagram) - 2 * _BOW_AND_STERN)
    inside = width - 2 * LENGTH.padding
    placed = body.at((inside - body.width) / 2, (space - body.height) / 2 - 0.8)
    shapes = (
        top.at(0, 0),
        Group(LENGTH.padding, top.height + 0.8, on_ghost(placed, sheet, inside, space - 1.2)),
        under.at(LENGTH.padding, top.height + space),
        Rect(0, 0, width, height, FRAME, CORNER),
    )
    return Piece(width, height, shapes, body.legend)


def draw_in_parts(panel: Panel, width: float, tallest: float) -> list[Piece]:
    """A panel that is too tall runs on in further frames, which have no ghost."""
    sheet = panel.sheet
    if panel.height <= tallest + SLACK:
        return [draw_panel(panel, width)]
    later = sheet._replace(title=f"{sheet.title}, continued")
    strips = [*panel.diagram, *after_gap(_under(sheet, width), BETWEEN_ROWS)]
    room = tallest - _top_height(later, width) - 2 * LENGTH.padding
    parts = []
    for at, part in enumerate(flow(strips, room)):
        top, body = _top(later if at else sheet, width, 0), widened(column(part), width)
        height = top.height + body.height + 2 * LENGTH.padding
        frame = Rect(0, 0, width, height, FRAME, CORNER)
        shapes = (top.at(0, 0), body.at(0, top.height + LENGTH.padding), frame)
        parts.append(Piece(width, height, shapes, body.legend))
    return parts


def with_a_border(piece: Piece) -> Piece:
    """For a picture by itself, which would otherwise lose the outer half of the frame."""
    edge = FRAME.width
    size = piece.width + 2 * edge, piece.height + 2 * edge
    return Piece(*size, (piece.at(edge, edge),), piece.legend)


def _spread(diagram: Sequence[Strip], spare: float) -> Piece:
    rows = sum(strip.gap >= BETWEEN_ROWS for strip in diagram[1:])
    more = max(0, min(_MOST_STRETCH, spare / (rows + 8)))
    return column(
        [
            each._replace(gap=each.gap + more) if each.gap >= BETWEEN_ROWS else each
            for each in diagram
        ]
    )


def _top_height(sheet: Sheet, width: float) -> float:
    warning = banner(sheet, width - 2 * LENGTH.padding).height
    return head_height(sheet, width) + (warning + 1 if warning else 0)


def _top(sheet: Sheet, width: float, height: float, zoom: float = 1) -> Piece:
    """Its head, at least so high, and any warning."""
    head = lay_out_head(sheet, width, height, zoom)
    warning = banner(sheet, width - 2 * LENGTH.padding)
    return column([Strip(head), Strip(warning, 1)]) if warning.height else head


def _notes_of(sheet: Sheet) -> tuple[Words, ...]:
    return (*sheet.design.remarks, *(each for each in sheet.diagram if isinstance(each, Words)))


def _under(sheet: Sheet, width: float) -> list[Strip]:
    """Its notes, and its foot."""
    inside = width - 2 * LENGTH.padding
    notes = lay_out_blocks(_notes_of(sheet), Room(inside, inside), colour_of(sheet))
    notes = tuple(strip._replace(gap=min(strip.gap, 0.3)) for strip in notes)
    return [*notes, *after_gap(_foot(sheet.foot, inside), 0.3)]


@cached_by_theme
def _foot(figures: Figures, width: float) -> list[Strip]:
    """Each line is spread from one side of the panel to the other."""
    cells = []
    for name, value in figures:
        words = text_box(name, width, TYPE.small, colour=COLOUR.quiet)
        figure = text_box(value, width, TYPE.small, "bold")
        fits = span([words, figure], 0.7) <= width
        cells += [beside([words, figure], 0.7)] if fits else [words, figure]
    strips = []
    for line in lines_of(cells, _BETWEEN_FIGURES, width):
        gap = (width - span(line, 0)) / max(1, len(line) - 1)
        strips.append(Strip(widened(beside(line, gap), width, 0)))
    return strips
