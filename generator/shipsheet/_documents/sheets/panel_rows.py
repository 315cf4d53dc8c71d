"""The rows of one page, drawn so that they fill it."""

from collections.abc import Sequence
from itertools import groupby

from shipsheet._content.sheet import Sheet
from shipsheet._documents.sheets.heads import colour_of, head_height
from shipsheet._documents.sheets.panel import draw_in_parts, draw_panel
from shipsheet._documents.sheets.tiling import NAME_SIDES, PanelRow, outgrow, rows_height
from shipsheet._drawing.shapes import Line, Style
from shipsheet._typeset.boxes import NOTHING, Piece, Room, Strip, beside, stack
from shipsheet._typeset.text import text_box
from shipsheet._typeset.theme import LENGTH, TYPE

MOST_GROWTH = 0.45  # of a row's height, from what the page has to spare
_TOWER = 2.5  # a panel's height against its width
_ALIKE = 1.5  # the most by which two widths that are made equal may differ


def panel_strips(rows: Sequence[PanelRow], room: Room, height: float) -> list[Strip]:
    """The rows of one page, grown towards that height."""
    if outgrow(rows, room):
        (panel,) = rows[0].panels
        first, *rest = map(Strip, draw_in_parts(panel, room.width, room.height))
        parts = [first._replace(bookmarks=(panel.sheet.title,)), *rest]
        return [part._replace(gap=LENGTH.between_sheets) for part in parts]
    growth = min(MOST_GROWTH, max(0, height - rows_height(rows)) / sum(row.height for row in rows))
    return [
        Strip(
            _draw_row(row, room.width, min(row.height * (1 + growth), _tallest(row, room))),
            LENGTH.between_sheets,
            bookmarks=tuple(panel.sheet.title for panel in row.panels),
        )
        for row in rows
    ]


def _tallest(row: PanelRow, room: Room) -> float:
    """That it may grow to, before its panels would look like towers."""
    return max(row.height, _TOWER * room.width / len(row.panels))


def _draw_row(row: PanelRow, width: float, height: float) -> Piece:
    """It fills the width, and all of its panels end level."""
    gap = LENGTH.between_sheets
    widths = _shared_out([panel.width for panel in row.panels], width - gap * (len(row.panels) - 1))
    pairs = list(zip(row.panels, widths, strict=True))
    head = max(head_height(panel.sheet, wide) for panel, wide in pairs)
    pieces = []
    for _, run in groupby(pairs, key=lambda pair: pair[0].sheet.squadron):
        own = list(run)
        wide = sum(each + gap for _, each in own) - gap
        name = _squadron_name(own[0][0].sheet, wide) if row.is_named else NOTHING
        panels = [draw_panel(panel, each, height - name.height, head) for panel, each in own]
        pieces.append(stack([name, beside(panels, gap, 0)], 0))
    return beside(pieces, gap, 0)


def _shared_out(needs: Sequence[float], width: float) -> list[float]:
    """Panels whose needs are alike are made equal. Otherwise each gains as much."""
    if max(needs) * len(needs) <= width and max(needs) <= _ALIKE * min(needs):
        return [width / len(needs)] * len(needs)
    return [need + (width - sum(needs)) / len(needs) for need in needs]


def _squadron_name(sheet: Sheet, width: float) -> Piece:
    """With a rule that runs on over the squadron's panels."""
    colour = colour_of(sheet)
    name = text_box(sheet.squadron, width - NAME_SIDES, TYPE.table, "heading", colour)
    if not name.height:
        return NOTHING
    height = name.height + 1
    rule = Line(name.width + 2, height / 2, width - 1, height / 2, Style(colour, width=0.5))
    return Piece(width, height, (name.at(1, 0.5), rule))
