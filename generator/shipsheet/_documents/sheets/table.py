"""A sheet's table, whose cells may hold boxes to tick."""

from functools import partial

from shipsheet._content.sheet import Table, Ticks
from shipsheet._documents.sheets.ticks import TICK_GAP, tick_lines
from shipsheet._typeset.boxes import Room, Strip
from shipsheet._typeset.table import (
    DrawnCell,
    TableCell,
    TableStyle,
    TextTable,
    column_needs,
    lay_out_table,
)
from shipsheet._typeset.theme import TYPE, cached_by_theme

_SQUEEZED = 0.88  # with less than this share of its usual width, a table is hard to read


@cached_by_theme
def lay_out_sheet_table(block: Table, room: Room, colour: str) -> list[Strip]:
    """A sheet that runs on fills each page, so no row is kept with the next."""
    rows = [[_cell(cell) for cell in row] for row in block.rows]
    table = TextTable(block.head, rows, block.align, block.ruled)
    style = TableStyle(colour, TYPE.table)
    needs = column_needs(table, room.width, style)
    usual = sum(max(need.least, need.usual) for need in needs)
    is_squeezed = max(sum(need.least for need in needs), usual * _SQUEEZED) > room.width
    strips = lay_out_table(table, room, style)
    return [strip._replace(keep=0, wrapped=is_squeezed) for strip in strips]


def _cell(cell: str | Ticks) -> TableCell:
    return cell if isinstance(cell, str) else DrawnCell(partial(tick_lines, cell), TICK_GAP)
