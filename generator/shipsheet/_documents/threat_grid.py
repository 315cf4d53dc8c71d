"""The threat matrix: each side's ships down the page, and their enemies across it."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._content.threat_matrix import Firer, SideMatrix
from shipsheet._content.threats import Combatant
from shipsheet._documents.portraits import portrait_piece
from shipsheet._documents.threat_bars import Spacing, gauge_bar, least_bar_width
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import Line, Shape, Style
from shipsheet._typeset.boxes import Piece, Strip, beside, column, stack, widened
from shipsheet._typeset.flow import ALWAYS
from shipsheet._typeset.text import extent, line, shortened, text_box
from shipsheet._typeset.theme import COLOUR, LENGTH, TYPE, ink

_NAME = 23.0  # the width of the attackers' column
_WIDEST_LABEL = 32.0
_WIDEST_CELL = 76.0
_LEAST_CELL_BESIDE = 16.0  # where two sides stand side by side
_GAP = 1.6  # between columns
_NAME_LINES = 3
_LEAST_PORTRAIT = 4.0


class _Columns(NamedTuple):
    """Their widths. Those of the labels and the cells include the gap after or before them."""

    width: float  # of them all
    name: float
    label: float
    cell: float


def threat_grids(matrices: Sequence[SideMatrix], width: float, spacing: Spacing) -> list[Strip]:
    """Two small sides stand side by side. Enemies that do not fit across go on underneath."""
    half = (width - LENGTH.gutter) / 2
    if len(matrices) == 2 and all(_is_small(each, half) for each in matrices):
        heads = [_head(each, _columns(each, half), spacing) for each in matrices]
        tallest = max(head.height for head in heads)
        grids = [
            stack([Piece(0, tallest - head.height), column(_grid(each, half, spacing), 0)], 0, 0)
            for each, head in zip(matrices, heads, strict=True)
        ]
        return [Strip(beside(grids, LENGTH.gutter, 0), 1.5)]
    parts = (part for each in matrices for part in _parts(each, max(1, _across(each, width))))
    return [strip for part in parts for strip in _grid(part, width, spacing)]


def _is_small(matrix: SideMatrix, width: float) -> bool:
    fits_across = _columns(matrix, width).cell >= _LEAST_CELL_BESIDE
    return fits_across and len(matrix.targets) <= _across(matrix, width)


def _columns(matrix: SideMatrix, width: float) -> _Columns:
    name, label = _lead(matrix, width)
    cell = min(_WIDEST_CELL, (width - name - label) / len(matrix.targets))
    return _Columns(width, name, label, cell)


def _lead(matrix: SideMatrix, width: float) -> tuple[float, float]:
    """The widths of the names and of the labels."""
    labels = (each.label for firer in matrix.firers for each in firer.lines)
    label = max((text_width(each, TYPE.chart) for each in labels), default=0)
    return min(_NAME, width / 4), min(label + 0.1, _WIDEST_LABEL, width / 3) + _GAP


def _across(matrix: SideMatrix, width: float) -> int:
    """How many targets fit, with no word of their names cut, within reason."""
    word = max(extent(ship.title, TYPE.chart, "bold")[0] for ship in matrix.targets)
    cell = max(least_bar_width(), min(word, _NAME)) + _GAP
    return int((width - sum(_lead(matrix, width))) / cell)


def _parts(matrix: SideMatrix, most: int) -> Iterator[SideMatrix]:
    number = len(matrix.targets)
    size = math.ceil(number / math.ceil(number / most))
    for first in range(0, number, size):
        some = slice(first, first + size)
        firers = (
            Firer(ship, tuple(each._replace(gauges=each.gauges[some]) for each in lines))
            for ship, lines in matrix.firers
        )
        yield SideMatrix(matrix.side, matrix.targets[some], tuple(firers))


def _grid(matrix: SideMatrix, width: float, spacing: Spacing) -> list[Strip]:
    columns = _columns(matrix, width)
    head = _head(matrix, columns, spacing)
    first, *others = (_row(firer, columns, spacing) for firer in matrix.firers)
    strips = [Strip(head, 2, keep=ALWAYS), Strip(first)]
    return strips + [Strip(row, heading=head) for row in others]


def _head(matrix: SideMatrix, columns: _Columns, spacing: Spacing) -> Piece:
    targets, inside = matrix.targets, columns.cell - _GAP
    pictures = [
        portrait_piece(ship.looks, min(inside, _NAME), spacing.portrait) for ship in targets
    ]
    names = [_name(ship, inside, f"hull {ship.hull}" if ship.hull else "") for ship in targets]
    above, under = (max(piece.height for piece in row) for row in (pictures, names))
    side = shortened(matrix.side, columns.name + columns.label, TYPE.table, 2, "bold")
    who = [line(text, TYPE.table, "bold", ink(matrix.firers[0].ship.colour)) for text in side]
    corner = stack([*who, line("fires at →", TYPE.chart, "italic", COLOUR.quiet)], 0, 0)
    height = max(above + under, corner.height) + 1
    shapes: list[Shape] = [corner.at(0, height - corner.height - 0.5), _rule(columns, height)]
    for at, (picture, words) in enumerate(zip(pictures, names, strict=True)):
        middle = columns.name + columns.label + at * columns.cell + _GAP + inside / 2
        shapes.append(picture.at(middle - picture.width / 2, (above - picture.height) / 2))
        shapes.append(words.at(middle - words.width / 2, above + 0.5))
    return Piece(columns.width, height, tuple(shapes))


def _name(ship: Combatant, width: float, about: str = "") -> Piece:
    """With how many ships it stands for. What is said of it shares its line if there is room."""
    colour = ink(ship.colour)
    size = TYPE.table if extent(ship.title, TYPE.table, "bold")[1] <= width else TYPE.chart
    texts = shortened(ship.title, width, size, _NAME_LINES, "bold")
    names = [line(text, size, "bold", colour) for text in texts]
    number = f"×{len(ship.names)}" if len(ship.names) > 1 else ""
    words = " · ".join(filter(None, [number, about]))
    after = line(words if number else f"· {words}" if words else "", size, colour=colour)
    if len(names) == 1 and names[0].width + 0.8 + after.width <= width:
        return beside([names[0], after], 0.8)
    return stack([*names, text_box(words, width, size, colour=colour, align=0.5)], -0.2)


def _row(firer: Firer, columns: _Columns, spacing: Spacing) -> Piece:
    name, bars = _name(firer.ship, columns.name), _bars(firer, columns, spacing)
    spare = min(spacing.portrait, bars.height - name.height - 0.3)
    picture = portrait_piece(firer.ship.looks, columns.name - 2, max(spare, _LEAST_PORTRAIT))
    who = widened(stack([picture, name], 0.3), columns.name)
    margin = spacing.between + 0.4
    body = beside([who, bars], 0)
    height = body.height + 2 * margin
    return Piece(columns.width, height, (body.at(0, margin), _rule(columns, height)))


def _bars(firer: Firer, columns: _Columns, spacing: Spacing) -> Piece:
    if not firer.lines:
        room = columns.width - columns.name - _GAP
        words = text_box("It has nothing that can be counted.", room, TYPE.table, "italic")
        return widened(words, words.width + _GAP, 1)
    colour, rows = ink(firer.ship.colour), []
    for each in firer.lines:
        label = text_box(each.label, columns.label - _GAP, TYPE.chart, colour=COLOUR.quiet, align=1)
        bars = [
            gauge_bar(gauge, each.kind, columns.cell - _GAP, spacing.bar, colour)
            for gauge in each.gauges
        ]
        rows.append(beside([widened(label, columns.label, 1), *bars], _GAP))
    return stack(rows, spacing.between, 0)


def _rule(columns: _Columns, y: float) -> Line:
    return Line(0, y, columns.width, y, Style(COLOUR.quiet, width=0.25))
