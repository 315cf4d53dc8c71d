"""One ship's cell in the orders chart, with a place for all that is written in a turn.

Orders have the most room. The last two figures that a ship starts with, such as its course and
its velocity, stand at the right, and the rest along the bottom.
"""

from collections.abc import Sequence
from typing import NamedTuple

from shipsheet._content.sheet import LogColumn
from shipsheet._documents.sheets.ticks import TICK_GAP, tick_lines
from shipsheet._drawing.shapes import Line, Rect, Shape, Stamp, Style, tint
from shipsheet._typeset.boxes import (
    LegendEntry,
    Piece,
    beside,
    filled_lines,
    legend_of,
    span,
    stack,
)
from shipsheet._typeset.text import line
from shipsheet._typeset.theme import COLOUR, LENGTH, TINT, TYPE, cached_by_theme, shade, thin_rule

_FIGURES = 6.2  # the width of those at the right
_AT_THE_RIGHT = 2
_WIDE_LINE = 1.1  # against a log's line, where a cell has several things to write at length
_PAD = 0.4


class _CellParts(NamedTuple):
    wide: list[LogColumn]
    figures: list[LogColumn]
    small: Piece  # boxes to tick, and further figures
    is_tucked: bool  # those are few enough to share the room of the orders

    @property
    def height(self) -> float:
        main = LENGTH.log_line * max(2, _WIDE_LINE * len(self.wide))
        return main if self.is_tucked else main + self.small.height + 2 * _PAD


def _sorted_out(columns: Sequence[LogColumn], width: float) -> _CellParts:
    wide = [column for column in columns if column.wide]
    figures = [
        column for column in columns if column.at_start and not (column.wide or column.boxes)
    ]
    del figures[:-_AT_THE_RIGHT]
    others = (column for column in columns if column not in (*wide, *figures))
    pieces = [piece for column in others for piece in _small(column, width - 2 * _PAD)]
    lines = filled_lines(pieces, TICK_GAP, width - 2 * _PAD)
    is_tucked = len(wide) <= 1 and span(pieces, TICK_GAP) <= width - _FIGURES - 2 * _PAD
    small = stack([beside(each, TICK_GAP) for each in lines], _PAD, 0)
    return _CellParts(wide, figures, small, is_tucked or not pieces)


def _small(column: LogColumn, width: float) -> Sequence[Piece]:
    if not (boxes := column.boxes):
        letter = _letter(column)
        wide, high = letter.width + 4.4, LENGTH.small_box
        edge = Rect(0, 0, wide, high, thin_rule())
        return [Piece(wide, high, (edge, letter.at(0.3, (high - letter.height) / 2)))]
    if column.short:
        return tick_lines(boxes._replace(labels=(column.short,) * boxes.number), width)
    return tick_lines(boxes, width)


def _letter(column: LogColumn) -> Piece:
    return line(column.short, TYPE.small, colour=tint(COLOUR.quiet, 0.75))


@cached_by_theme
def cell_height(columns: tuple[LogColumn, ...], width: float) -> float:
    return _sorted_out(columns, width).height


@cached_by_theme
def lay_out_cell(
    columns: tuple[LogColumn, ...], width: float, height: float, is_start: bool
) -> tuple[Stamp, tuple[LegendEntry, ...]]:
    """At the start, there is a place only for what has a value before the first turn."""
    cell = _sorted_out([each for each in columns if each.at_start or not is_start], width)
    main = height if cell.is_tucked else height - cell.small.height - 2 * _PAD
    left = width - _FIGURES if cell.figures else width
    shapes: list[Shape] = []
    if not cell.wide:
        shapes.append(Rect(0, 0, left, main, Style("", shade(COLOUR.rule, TINT.heading * 1.5))))
    for x, wide, fields in ((0, left, cell.wide), (left, _FIGURES, cell.figures)):
        for at, column in enumerate(fields):
            y = at * main / len(fields)
            shapes.append(_letter(column).at(x + _PAD, y + 0.1))
            if at:
                shapes.append(Line(x, y, x + wide, y, thin_rule()))
    if cell.figures:
        shapes.append(Line(left, 0, left, main, thin_rule()))
    if not cell.is_tucked:
        shapes.append(Line(0, main, width, main, thin_rule()))
    shapes.append(cell.small.at(_PAD, height - cell.small.height - _PAD))
    whole = Piece(width, height, tuple(shapes)).at(-width / 2, -height / 2)
    return Stamp("orders", width, height, (whole,)), legend_of([cell.small])
