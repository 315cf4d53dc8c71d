"""Tables, whose columns take the width that their words need."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from shipsheet._content.sheet import Table, Ticks
from shipsheet._documents.sheets.ticks import TICK_GAP, tick_lines
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import Line, Rect, Shape, Style, Text, tint
from shipsheet._typeset.boxes import SLACK, LegendEntry, Piece, Room, Strip, piles_of, stack
from shipsheet._typeset.text import baseline, line_height, wrap
from shipsheet._typeset.theme import LENGTH, RULE, TINT, TYPE

Cell = str | Ticks
Cells = tuple[Cell, ...]

_PAD = 0.9  # at each side of a cell
_ABOVE = 0.4  # and over and under its words
_LINE = line_height(TYPE.table)
_TO_WRITE_IN = 9.0
_HALVINGS = 14  # narrow a page's width down to about a hundredth of a millimetre
_SHARE = {"l": 0.0, "c": 0.5, "r": 1.0}


@lru_cache(maxsize=256)
def lay_out_table(block: Table, room: Room, colour: str) -> tuple[Strip, ...]:
    count = max(len(row) for row in (block.head, *block.rows))
    if not count:
        return ()
    head = block.head + ("",) * (count - len(block.head))
    rows = [row + ("",) * (count - len(row)) for row in block.rows]
    align = (block.align or "l").ljust(count, "c")
    needs = [_needs(head[i], [row[i] for row in rows], room.width) for i in range(count)]
    strips = []
    for number, part in enumerate(_parts([need.least for need in needs], room.width)):
        widths = _widths([needs[i] for i in part], [align[i] for i in part], room.width)
        grid = _Grid(widths, "".join(align[i] for i in part), block.ruled, room.height)
        top = grid.heading(tuple(head[i] for i in part), colour) if any(head) else None
        # The first column comes again in each part, but what is ticked off must not.
        firsts = ("" if number and isinstance(row[0], Ticks) else row[0] for row in rows)
        body = [
            piece
            for first, row in zip(firsts, rows, strict=True)
            for piece in grid.row((first, *(row[i] for i in part[1:])))
        ]
        strips.append(Strip(stack([top, *body[:1]] if top else body[:1], 0), 1.5))
        strips += [Strip(piece, 0, top) for piece in body[1:]]
    return tuple(strips)


@lru_cache(maxsize=4096)
def _cell_needs(cell: Cell, bold: bool, width: float) -> tuple[float, float]:
    if isinstance(cell, Ticks):
        whole = max((row.width for row in tick_lines(cell, width / 2)), default=0)
        return min(whole, 13), whole
    words = cell.replace("\n", " ").split(" ")
    longest = max(text_width(word, TYPE.table, bold) for word in words)
    whole = max(text_width(part, TYPE.table, bold) for part in cell.split("\n"))
    return min(longest, width / 3), whole


class _Needs(NamedTuple):
    least: float  # that a column can do with
    whole: float  # at which nothing in it wraps
    usual: float  # the mean of its cells


def _needs(head: str, cells: Sequence[Cell], width: float) -> _Needs:
    needs = [_cell_needs(head, True, width), *(_cell_needs(cell, False, width) for cell in cells)]
    least, whole = (max(lengths) + 2 * _PAD for lengths in zip(*needs, strict=True))
    if not any(cells):
        least, whole = max(least, 6), max(whole, _TO_WRITE_IN)
    return _Needs(least, whole, sum(length for _, length in needs) / len(needs) + 2 * _PAD)


def _parts(least: Sequence[float], width: float) -> list[list[int]]:
    """A table too wide even with its words wrapped goes on underneath, after its first column."""
    parts, used = [[0]], least[0]
    for i in range(1, len(least)):
        if used + least[i] > width + SLACK and len(parts[-1]) > 1:
            parts.append([0])
            used = least[0]
        parts[-1].append(i)
        used += least[i]
    return parts


def _widths(needs: Sequence[_Needs], align: Sequence[str], width: float) -> list[float]:
    if (spare := width - sum(need.whole for need in needs)) >= 0:
        # Centred columns are made equal if they can be, for an even grid of figures.
        widest = max((n.whole for n, a in zip(needs, align, strict=True) if a == "c"), default=0)
        even = [widest if a == "c" else n.whole for n, a in zip(needs, align, strict=True)]
        if sum(even) <= width:
            return [each + (width - sum(even)) / len(needs) for each in even]
        return [need.whole + spare / len(needs) for need in needs]

    def capped(cap: float) -> list[float]:
        """A wordy column gets more than one that has only a few long cells."""
        return [max(n.least, min(n.whole, cap * math.sqrt(n.usual))) for n in needs]

    low, high = 0.0, width
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(capped(middle)) <= width else (low, middle)
    widths = capped(low)
    widths[widths.index(max(widths))] += width - sum(widths)
    return widths


class _Grid:
    def __init__(self, widths: list[float], align: str, ruled: bool, tallest: float) -> None:
        self.widths, self.align, self.ruled, self.tallest = widths, align, ruled, tallest
        self.width = sum(widths)
        self.lefts = [sum(widths[:i]) for i in range(len(widths))]

    def heading(self, cells: tuple[str, ...], colour: str) -> Piece:
        piece = self._band([self._wrap(cell, i, True) for i, cell in enumerate(cells)], True, 0)
        band = Rect(0, 0, self.width, piece.height, Style("", tint(colour, TINT.heading)))
        return piece._replace(shapes=(band, *piece.shapes))

    def row(self, cells: Cells) -> list[Piece]:
        """One piece, unless it is too tall."""
        contents = [self._contents(cell, i) for i, cell in enumerate(cells)]
        least = LENGTH.log_line if self.ruled and not all(cells) else _LINE + 2 * _ABOVE
        return [
            self._band([parts[i] if i < len(parts) else () for parts in contents], False, least)
            for i in range(max(1, *map(len, contents)))
        ]

    def _wrap(self, text: str, i: int, bold: bool) -> tuple[str, ...]:
        return wrap(text, self.widths[i] - 2 * _PAD, TYPE.table, bold)

    def _contents(self, cell: Cell, i: int) -> Sequence[Piece | tuple[str, ...]]:
        if isinstance(cell, Ticks):
            rows = tick_lines(cell, self.widths[i] - 2 * _PAD)
            return [stack(pile, TICK_GAP) for pile in piles_of(rows, TICK_GAP, self.tallest)]
        texts, most = self._wrap(cell, i, False), max(1, math.floor(self.tallest / _LINE))
        return [texts[first : first + most] for first in range(0, len(texts), most)]

    def _band(self, cells: Sequence[Piece | tuple[str, ...]], bold: bool, least: float) -> Piece:
        heights = [c.height + 0.4 if isinstance(c, Piece) else len(c) * _LINE for c in cells]
        height = max(least, max(heights) + 2 * _ABOVE)
        shapes: list[Shape] = [] if bold else [Line(0, height, self.width, height, RULE)]
        legend: tuple[LegendEntry, ...] = ()
        for cell, left, width, align in zip(
            cells, self.lefts, self.widths, self.align, strict=True
        ):
            inside, share = width - 2 * _PAD, _SHARE[align]
            if self.ruled and left:
                shapes.append(Line(left, 0, left, height, RULE))
            if isinstance(cell, Piece):
                x = left + _PAD + (inside - cell.width) * share
                shapes.append(cell.at(x, (height - cell.height) / 2))
                legend += cell.legend
                continue
            y = baseline((height - max(heights) + _LINE) / 2, TYPE.table)
            if self.ruled or any(isinstance(other, Piece) for other in cells):
                y = baseline((height - (len(cell) - 1) * _LINE) / 2, TYPE.table)
            for text in cell:
                spare = inside - text_width(text, TYPE.table, bold) if share else 0
                shapes.append(Text(left + _PAD + spare * share, y, text, TYPE.table, bold))
                y += _LINE
        return Piece(self.width, height, tuple(shapes), legend)
