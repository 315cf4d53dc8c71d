"""Tables, whose columns take the width that their words need."""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate, zip_longest
from typing import NamedTuple

from shipsheet._drawing.faces import Face
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import Line, Rect, Shape, Style, tint
from shipsheet._typeset.boxes import SLACK, LegendEntry, Piece, Room, Strip, stack, stacks_of
from shipsheet._typeset.flow import ALWAYS
from shipsheet._typeset.text import Runs, baseline, break_lines, draw_runs, extent, line_height
from shipsheet._typeset.theme import LENGTH, TINT, thin_rule

_TO_WRITE_IN = 9.0  # the width of an empty column
_HALVINGS = 14  # these narrow a page's width down to about a hundredth of a millimetre
_SHORT = 6  # the most rows in a table that is never divided
_LONGEST_GROUP = 12  # after so many rows, a group's label is printed again
_SHARE = {"l": 0.0, "c": 0.5, "r": 1.0}


class DrawnCell(NamedTuple):
    """A cell that holds a drawing and not text."""

    rows: Callable[[float], Sequence[Piece]]  # the drawing, in rows no wider than this
    gap: float  # between those rows


TableCell = str | Runs | DrawnCell
_Content = Piece | Sequence[Runs]  # a cell's drawing or its lines


class TextTable(NamedTuple):
    """A table. Short rows are filled with empty cells, and a head that is a string is bold."""

    head: Sequence[str | Runs]
    rows: Sequence[Sequence[TableCell]]
    align: str = ""  # l, c or r for each column; the first left and the rest centred if not given
    ruled: bool = False  # it has lines between its columns, and room to write in its empty cells
    labels: int = 1  # how many columns name the row; if several, rows are grouped by the first


class TableStyle(NamedTuple):
    colour: str
    size: float
    side: float = 0.9  # the padding at each side of a cell
    above: float = 0.4  # and over and under its words


class ColumnNeeds(NamedTuple):
    """A column's widths, with its padding."""

    least: float  # at which no word is cut, within reason
    whole: float  # at which nothing wraps
    usual: float  # the mean of its cells


def column_needs(table: TextTable, width: float, style: TableStyle) -> list[ColumnNeeds]:
    """What each column needs, in a table that may be `width` across."""
    needs, padding = [], 2 * style.side
    for head, *cells in zip_longest(table.head, *table.rows, fillvalue=""):
        each = [_cell_needs(head, "bold", width, style.size)]
        each += [_cell_needs(cell, "regular", width, style.size) for cell in cells]
        least, whole = (max(lengths) + padding for lengths in zip(*each, strict=True))
        if not any(cells):
            least, whole = max(least, 6), max(whole, _TO_WRITE_IN)
        usual = sum([length for _, length in each]) / len(each) + padding
        needs.append(ColumnNeeds(least, whole, usual))
    return needs


def _cell_needs(cell: TableCell, face: Face, width: float, size: float) -> tuple[float, float]:
    if isinstance(cell, DrawnCell):
        whole = max((row.width for row in cell.rows(width / 2)), default=0)
        return min(whole, 13), whole
    word, whole = extent(cell, size, face)
    return min(word, width / 3), whole


def lay_out_table(
    table: TextTable, room: Room, style: TableStyle, fellows: Sequence[TextTable] = ()
) -> list[Strip]:
    """A strip for each row. Columns that do not fit go on underneath, after the labels again.

    `fellows` are tables of as many columns, itself among them. Their columns line up, but for a
    table that would make a cell wrap.
    """
    needs = column_needs(table, room.width, style)
    if len(fellows) > 1:
        needs = _lined_up(
            needs, [column_needs(each, room.width, style) for each in fellows], room.width
        )
    head = [*table.head, *[""] * (len(needs) - len(table.head))]
    rows = [[*row, *[""] * (len(needs) - len(row))] for row in table.rows]
    align = (table.align or "l").ljust(len(needs), "c")
    strips: list[Strip] = []
    for part in _parts([need.least for need in needs], table.labels, room.width) if needs else ():
        some = table._replace(
            head=[head[at] for at in part],
            rows=[[row[at] for at in part] for row in rows],
            align="".join(align[at] for at in part),
        )
        widths = _widths([needs[at] for at in part], some.align, room.width)
        strips += _TableDrawer(some, widths, room.height, style).strips()
        # The first column comes again in each part, but what is ticked off must not.
        rows = [["" if isinstance(first, DrawnCell) else first, *rest] for first, *rest in rows]
    return strips


def _lined_up(
    own: list[ColumnNeeds], every: Sequence[list[ColumnNeeds]], width: float
) -> list[ColumnNeeds]:
    shared, is_in = every[0], False
    for needs in (each for each in every if len(each) == len(shared)):
        wider = [max(pair, key=lambda need: need.whole) for pair in zip(shared, needs, strict=True)]
        if sum(need.whole for need in wider) <= width:
            shared, is_in = wider, is_in or needs == own
    return shared if is_in else own


def _parts(least: Sequence[float], labels: int, width: float) -> list[list[int]]:
    """The columns of each part of the table."""
    parts = [list(range(min(labels, len(least))))]
    for at in range(labels, len(least)):
        if sum(least[i] for i in (*parts[-1], at)) > width + SLACK and len(parts[-1]) > labels:
            parts.append(parts[0][:labels])
        parts[-1].append(at)
    return parts


def _widths(needs: Sequence[ColumnNeeds], align: str, width: float) -> list[float]:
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


class _TableDrawer:
    """Draws a table whose columns' widths are settled."""

    def __init__(
        self, table: TextTable, widths: list[float], tallest: float, style: TableStyle
    ) -> None:
        self.table, self.tallest, self.style = table, tallest, style
        self.insides = [width - 2 * style.side for width in widths]
        *self.lefts, self.width = accumulate(widths, initial=0)
        self.line = line_height(style.size)

    def strips(self) -> list[Strip]:
        heads = self._row(self.table.head, is_head=True) if any(self.table.head) else []
        top = heads.pop() if len(heads) == 1 else None  # a head too tall to repeat is set as rows
        body, repeats = [Strip(piece) for piece in heads], 0
        rows = self.table.rows
        for at, row in enumerate(rows):
            same = self.table.labels > 1 and at and row[0] == rows[at - 1][0]
            repeats = (repeats + 1) % _LONGEST_GROUP if same else 0
            if body and (repeats or len(rows) <= _SHORT or at in (1, 2, len(rows) - 1)):
                body[-1] = body[-1]._replace(keep=ALWAYS)
            pieces = self._row(["", *row[1:]] if repeats else row, is_head=False)
            body += [Strip(piece, 0, top) for piece in pieces]
        first = stack([*([top] if top else []), *(strip.piece for strip in body[:1])], 0)
        return [Strip(first, 1.5, keep=body[0].keep if body else 0), *body[1:]]

    def _row(self, cells: Sequence[TableCell], is_head: bool) -> list[Piece]:
        """One piece, unless the row is taller than a piece may be."""
        contents = [
            self._contents(cell, inside, "bold" if is_head else "regular")
            for cell, inside in zip(cells, self.insides, strict=True)
        ]
        to_write_in = self.table.ruled and not is_head and not all(cells)
        least = LENGTH.log_line if to_write_in else self.line + 2 * self.style.above
        parts = [*zip_longest(*contents, fillvalue=())] or [((),) * len(cells)]
        return [self._draw(part, is_head, least) for part in parts]

    def _contents(self, cell: TableCell, width: float, face: Face) -> Sequence[_Content]:
        if isinstance(cell, DrawnCell):
            return stacks_of(cell.rows(width), cell.gap, self.tallest)
        lines = break_lines(cell, width, self.style.size, face)
        most = max(1, int(self.tallest / self.line))
        return [lines[first : first + most] for first in range(0, len(lines), most)]

    def _draw(self, cells: Sequence[_Content], is_head: bool, least: float) -> Piece:
        colour, size, side, above = self.style
        tallest = max(c.height + 0.4 if isinstance(c, Piece) else len(c) * self.line for c in cells)
        height = max(least, tallest + 2 * above)
        shapes: list[Shape] = [
            Rect(0, 0, self.width, height, Style("", tint(colour, TINT.heading)))
            if is_head and TINT.heading
            else Line(0, height, self.width, height, thin_rule())
        ]
        if self.table.ruled:
            shapes += [Line(left, 0, left, height, thin_rule()) for left in self.lefts[1:]]
        in_middle = self.table.ruled or any(isinstance(cell, Piece) for cell in cells)
        legend: tuple[LegendEntry, ...] = ()
        columns = zip(cells, self.lefts, self.insides, self.table.align, strict=True)
        for cell, left, inside, align in columns:
            share = _SHARE[align]
            if isinstance(cell, Piece):
                x = left + side + (inside - cell.width) * share
                shapes.append(cell.at(x, (height - cell.height) / 2))
                legend += cell.legend
                continue
            depth = len(cell) * self.line if in_middle else tallest
            y = baseline((height - depth + self.line) / 2, size)
            for runs in cell:
                spare = share and inside - sum([text_width(t, size, face) for t, face in runs])
                shapes += draw_runs(runs, left + side + spare * share, y, size)
                y += self.line
        return Piece(self.width, height, tuple(shapes), legend)
