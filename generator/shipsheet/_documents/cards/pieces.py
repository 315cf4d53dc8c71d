"""A topic's parts, set in a column of a given width: rows whose heights are known."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._content.card import Diagram, Grid, Paragraph, Part, Points
from shipsheet._documents.cards.chart import Chart
from shipsheet._documents.cards.diagrams import diagram_height
from shipsheet._documents.cards.lettering import Lines, line_height, wrap
from shipsheet._documents.cards.widths import column_extents, share_width
from shipsheet._drawing.fonts import text_width

BULLET = "•  "
_SMALLEST_TYPE = 6.0
# A longer row is set as several, so that it can run on into the next column.
_MOST_LINES = 7
_SHORT_CELL = 11  # letters; a column of such cells is centred


class Type(NamedTuple):
    """A size of type in points, and the spaces that go with it in millimetres."""

    size: float

    @property
    def line(self) -> float:
        return line_height(self.size)

    @property
    def gap(self) -> float:
        """Above each part."""
        return self.line * 0.22

    @property
    def row_gap(self) -> float:
        """Above each point, and above and below each row of a grid."""
        return self.line * 0.11

    @property
    def side(self) -> float:
        """Each side of a grid's cell."""
        return self.line * 0.25

    @property
    def heading_size(self) -> float:
        return self.size + 1.8

    def indent(self, numbered: bool) -> float:
        return self.line * 1.35 if numbered else text_width(BULLET, self.size)


class Row(NamedTuple):
    cells: tuple[Lines, ...]
    height: float
    number: int = 0  # in its list or grid, from 1; 0 where it carries on the row above
    tinted: bool = False


class Piece(NamedTuple):
    kind: str  # paragraph, points, steps, grid, diagram or chart
    rows: tuple[Row, ...]
    head: Row | None = None  # repeated where a grid runs on
    widths: tuple[float, ...] = ()
    centred: tuple[bool, ...] = ()
    size: float = 0  # of a grid's type
    grouped: bool = False  # a first label is not repeated from the row above
    diagram: Diagram | None = None
    chart: Chart | None = None


def set_part(part: Part, width: float, type_: Type) -> Piece:
    match part:
        case Paragraph(text):
            return Piece("paragraph", tuple(_rows([wrap(text, width, type_.size)], 1, 0, type_)))
        case Points():
            return _set_points(part, width, type_)
        case Grid():
            return set_grid(part, width, type_)
        case Diagram(name):
            return Piece("diagram", (Row((), diagram_height(name)),), diagram=part)


def _set_points(points: Points, width: float, type_: Type) -> Piece:
    room = width - type_.indent(points.numbered)
    rows = (
        row
        for number, text in enumerate(points.lines, start=1)
        for row in _rows([wrap(text, room, type_.size)], number, type_.row_gap, type_)
    )
    return Piece("steps" if points.numbered else "points", tuple(rows))


def set_grid(grid: Grid, width: float, type_: Type, *, labels: int | None = None) -> Piece:
    """With `labels`, so many columns hold names, and the rest figures under marked-up heads."""
    count = max(map(len, (grid.head, *grid.rows)))
    head, *body = [(*texts, *[""] * (count - len(texts))) for texts in (grid.head, *grid.rows)]
    padding, bold_head = 2 * type_.side, labels is None
    extents = column_extents(head, body, bold_head)
    # Smaller type is better than broken words.
    fitting = (width - count * padding) / (sum(each.word for each in extents) or 1)
    size = max(_SMALLEST_TYPE, min(type_.size, math.floor(fitting * 10) / 10))
    rooms = share_width(extents, (width - count * padding) / size)

    def set_row(texts: Sequence[str], number: int, bold: bool) -> list[Row]:
        cells = [
            wrap(text, room * size, size, bold=bold)
            for text, room in zip(texts, rooms, strict=True)
        ]
        rows = _rows(cells, number, 2 * type_.row_gap, Type(size))
        return [row._replace(tinted=number % 2 == 0) for row in rows]

    heads = set_row(head, 1, bold_head)
    rows = [row for at, texts in enumerate(body, start=1) for row in set_row(texts, at, bold=False)]
    repeats = len(heads) == 1 and bool(rows)
    return Piece(
        "grid",
        tuple(rows if repeats else heads + rows),
        heads[0] if repeats else None,
        widths=tuple(room * size + padding for room in rooms),
        centred=tuple(_is_centred(body, at, labels) for at in range(count)),
        size=size,
        grouped=(labels or 0) > 1,
    )


def _is_centred(body: Sequence[Sequence[str]], at: int, labels: int | None) -> bool:
    if labels is not None:
        return at >= labels
    return at > 0 and all(len(row[at].replace("**", "")) <= _SHORT_CELL for row in body)


def _rows(cells: Sequence[Lines], number: int, padding: float, type_: Type) -> Iterator[Row]:
    for start in range(0, max(map(len, cells), default=0), _MOST_LINES):
        some = tuple(lines[start : start + _MOST_LINES] for lines in cells)
        yield Row(some, max(map(len, some)) * type_.line + padding, 0 if start else number)
