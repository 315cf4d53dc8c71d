"""An odds table in words and figures, ready to set as a grid."""

from collections.abc import Iterator
from fractions import Fraction

from shipsheet._content.card import Grid
from shipsheet._content.odds_table import Cell, OddsTable
from shipsheet._documents.cards.lettering import NEW_LINE, literal
from shipsheet._documents.cards.pieces import Type
from shipsheet._documents.cards.widths import column_extents
from shipsheet._measure import Band, Measure
from shipsheet._numbers import fixed, nearest

_BESIDE = "\N{NO-BREAK SPACE}· "
_WIDEST_LABEL = 30.0  # millimetres; a longer one wraps


def label_count(table: OddsTable) -> int:
    return max(map(len, (table.heads, *(row.labels for row in table.rows))))


def grids_of(table: OddsTable, measure: Measure, width: float, type_: Type) -> Iterator[Grid]:
    """One grid, unless the table is too wide: then its columns are shared among several."""
    labels = label_count(table)
    grid = _grid(table, measure, _BESIDE)
    if natural_width(grid, type_) > width:
        grid = _grid(table, measure, NEW_LINE)
    extents = column_extents(grid.head, grid.rows, bold_head=False)
    least = [each.word * type_.size + 2 * type_.side for each in extents]
    names = sum(each.body * type_.size + 2 * type_.side for each in extents[:labels])
    room = width - max(sum(least[:labels]), min(names, width / 4))
    groups: list[list[int]] = [[]]
    for at in range(labels, len(grid.head)):
        if groups[-1] and sum(least[each] for each in (*groups[-1], at)) > room:
            groups.append([])
        groups[-1].append(at)
    for group in groups:
        head, *rows = [
            (*row[:labels], *(row[at] for at in group)) for row in (grid.head, *grid.rows)
        ]
        yield Grid(head, tuple(rows))


def natural_width(grid: Grid, type_: Type) -> float:
    return sum(
        max(each.word * type_.size, min(each.whole * type_.size, _WIDEST_LABEL)) + 2.5 * type_.side
        for each in column_extents(grid.head, grid.rows, bold_head=False)
    )


def _grid(table: OddsTable, measure: Measure, between: str) -> Grid:
    labels = label_count(table)
    count = max([len(table.columns), *(len(row.cells) for row in table.rows)])

    def padded(texts: list[str], length: int, filler: str = "") -> list[str]:
        return texts + [filler] * (length - len(texts))

    head = padded([_bold(literal(text)) for text in table.heads], labels)
    head += padded([_heading(column, measure) for column in table.columns], count)
    rows = [
        padded([f"At {literal(target)}"], labels) + [_span(band, measure) for band in bands]
        for target, bands in table.also
    ]
    rows += [
        padded([literal(label) for label in row.labels], labels)
        + padded([_entry(cell, measure, between) for cell in row.cells], count, "–")
        for row in table.rows
    ]
    return Grid(tuple(head), tuple(map(tuple, rows)))


def _heading(column: Cell, measure: Measure) -> str:
    first, *rest = _said(column, measure) or [""]
    return NEW_LINE.join([_bold(first), *rest])


def _entry(cell: Cell | None, measure: Measure, between: str) -> str:
    said = _said(cell, measure) if cell else []
    if len(said) > 1:
        # Of several, the figure that a player looks for comes last, and is bold.
        said[-1] = _bold(said[-1])
    return between.join(said) or "–"


def key_to(table: OddsTable, measure: Measure) -> str:
    """Says which figures are means."""
    cells = [cell for row in table.rows for cell in row.cells if cell and cell.mean is not None]
    if not cells:
        return ""
    bold = any(len(_said(cell, measure)) > 1 for cell in cells)
    return f"{'In bold: mean' if bold else 'Mean'} {literal(table.mean_of)}."


def _said(cell: Cell, measure: Measure) -> list[str]:
    parts = (
        _span(cell.band, measure) if cell.band else "",
        literal(cell.text),
        percent(cell.chance) if cell.chance is not None else "",
        fixed(cell.mean, 2 if cell.mean < 100 else 0) if cell.mean is not None else "",
    )
    return [part for part in parts if part]


def _span(band: Band, measure: Measure) -> str:
    return f"{measure.number(band.over)}–{measure.number(band.up_to)}"


def percent(chance: Fraction) -> str:
    """Only what is certain reads 0% or 100%."""
    whole = nearest(100 * chance)
    if whole in (0, 100) and chance not in (0, 1):
        return ">99%" if whole else "<1%"
    return f"{whole}%"


def _bold(text: str) -> str:
    return f"**{text}**" if text else ""
