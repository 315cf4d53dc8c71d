"""A topic's parts, set in a column of a given width: rows whose heights are known."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._cards.chart import Chart
from shipsheet._cards.diagrams import diagram_height
from shipsheet._cards.lettering import Lines, extent, line_height, wrap
from shipsheet._cards.model import Diagram, Grid, Paragraph, Part, Points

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
        return self.line * (1.35 if numbered else 0.8)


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
    widths = _share_width(*column_extents(head, body, type_, labels is None), width, 2 * type_.side)
    centred = tuple(
        at >= labels
        if labels is not None
        else at > 0 and all(len(row[at].replace("**", "")) <= _SHORT_CELL for row in body)
        for at in range(count)
    )

    def set_row(texts: Sequence[str], number: int, bold: bool) -> list[Row]:
        cells = [
            wrap(text, room - 2 * type_.side, type_.size, bold=bold)
            for text, room in zip(texts, widths, strict=True)
        ]
        rows = _rows(cells, number, 2 * type_.row_gap, type_)
        return [row._replace(tinted=number % 2 == 0) for row in rows]

    heads = set_row(head, 1, bold=labels is None)
    rows = [row for at, texts in enumerate(body, start=1) for row in set_row(texts, at, bold=False)]
    if len(heads) == 1 and rows:
        return Piece("grid", tuple(rows), heads[0], widths, centred)
    return Piece("grid", (*heads, *rows), None, widths, centred)


def column_extents(
    head: Sequence[str], body: Sequence[Sequence[str]], type_: Type, bold_head: bool
) -> tuple[list[float], list[float]]:
    """The least width of each column that breaks no word, and the least that breaks no line."""
    extents = [
        [extent(text, type_.size, bold=bold_head), *(extent(row[at], type_.size) for row in body)]
        for at, text in enumerate(head)
    ]
    least = [max(word for word, _ in column) + 2 * type_.side for column in extents]
    most = [max(whole for _, whole in column) + 2 * type_.side for column in extents]
    return least, most


def _share_width(
    least: list[float], most: list[float], width: float, padding: float
) -> tuple[float, ...]:
    if sum(most) <= width or not most:
        return tuple(each + (width - sum(most)) / len(most) for each in most)
    if sum(least) >= width:
        letters = [each - padding for each in least]
        room = max(width - padding * len(least), 0)
        return tuple(padding + room * each / (sum(letters) or 1) for each in letters)
    # Narrow columns stay on one line if they can; the wide ones share what is left.
    modest = [b if b <= 0.6 * width / len(most) else a for a, b in zip(least, most, strict=True)]
    floor = modest if sum(modest) < width else least
    share = (width - sum(floor)) / (sum(most) - sum(floor))
    return tuple(a + (b - a) * share for a, b in zip(floor, most, strict=True))


def _rows(cells: Sequence[Lines], number: int, padding: float, type_: Type) -> Iterator[Row]:
    for start in range(0, max(map(len, cells), default=0), _MOST_LINES):
        some = tuple(lines[start : start + _MOST_LINES] for lines in cells)
        yield Row(some, max(map(len, some)) * type_.line + padding, 0 if start else number)
