"""The range-band chart, and under it the range tables and charts of firepower."""

from shipsheet._content.firepower import Firepower
from shipsheet._content.odds_table import Ranges
from shipsheet._documents import band_chart, odds_cells
from shipsheet._documents.firepower_chart import bar_chart_of
from shipsheet._documents.odds_cells import NO_ENTRY, Phrases, WordedTable
from shipsheet._drawing.paper import Paper
from shipsheet._typeset.boxes import Room, Strip, column
from shipsheet._typeset.chart import draw_bar_chart
from shipsheet._typeset.flow import kept_with_next
from shipsheet._typeset.page import PageContent, flow_pages, titled_frame
from shipsheet._typeset.prose import TextStyle, paragraph, section
from shipsheet._typeset.table import TableStyle, TextTable, column_needs, lay_out_table
from shipsheet._typeset.text import NO_BREAK, Run, Runs, extent
from shipsheet._typeset.theme import LENGTH, TYPE, ink
from shipsheet._typeset.tiles import Tile, tiled

_WIDEST_LABEL = 30.0  # a longer one wraps
_LOOK_AHEAD = 8  # tables may change places to fill a row, but ships stay in their order
_NOTE_LINES = 4  # a table is widened to hold its note in about so many


def ranges_pages(ranges: Ranges, paper: Paper) -> list[PageContent]:
    colour, subtitle = ink(ranges.colour), odds_cells.ranges_subtitle(ranges)
    small_print = [odds_cells.ranges_footer(ranges), ranges.credit]
    frame = titled_frame(paper, ranges.title, subtitle, colour, small_print)
    return flow_pages(frame, ranges_strips(ranges, frame.room)) or [PageContent(frame, column([]))]


def ranges_strips(ranges: Ranges, room: Room) -> list[Strip]:
    colour, measure = ink(ranges.colour), ranges.measure
    tables = [_table(odds_cells.word_table(each, measure), room, colour) for each in ranges.tables]
    charts = [_chart(each, ranges, room, colour) for each in ranges.charts]
    return [
        *_bands(ranges, room.width, colour),
        *tiled(tables, room, _LOOK_AHEAD),
        *tiled(charts, room, look_ahead=1),
    ]


def _bands(ranges: Ranges, width: float, colour: str) -> list[Strip]:
    if not ranges.bands.rows:
        return []
    strips = band_chart.band_chart_strips(ranges.bands, ranges.measure, width, colour)
    return section(band_chart.TITLE, strips, width, colour, TYPE.odds + 1.8, band_chart.HINT)


def _table(worded: WordedTable, room: Room, colour: str) -> Tile:
    style, labels = TableStyle(colour, TYPE.odds, 0.8, 0.3), len(worded.heads)
    head: list[str | Runs] = [*worded.heads, *(_joined(each, "\n") for each in worded.columns)]
    for between in (f"{NO_BREAK}· ", "\n"):  # a cell's phrases stand in one line if there is room
        rows = [
            [*names, *(_joined(cell, between) or NO_ENTRY for cell in cells)]
            for names, cells in worded.rows
        ]
        table = TextTable(head, rows, "l" * labels, labels=labels)
        needs = column_needs(table, room.width, style)
        wanted = sum(max(need.least, min(need.whole, _WIDEST_LABEL)) + 0.4 for need in needs)
        if wanted <= room.width:
            break

    def set_in(width: float) -> list[Strip]:
        strips = lay_out_table(table, Room(width, room.height / 3), style)
        return _titled(worded.title, strips, worded.note, width, colour)

    _, note = extent(worded.note, TYPE.odds)
    return Tile(max(wanted, min(note / _NOTE_LINES, room.width / 2 - LENGTH.gutter)), set_in)


def _joined(phrases: Phrases, between: str) -> Runs:
    runs = (Run(each.text, "bold" if each.bold else "regular") for each in phrases)
    return tuple(part for run in runs for part in (Run(between), run))[1:]


def _chart(firepower: Firepower, ranges: Ranges, room: Room, colour: str) -> Tile:
    measure = ranges.measure
    chart = bar_chart_of(firepower, measure, ranges.charts)

    def set_in(width: float) -> list[Strip]:
        strips = [Strip(piece) for piece in draw_bar_chart(chart, width, colour)] if chart else []
        note = odds_cells.firepower_note(firepower, measure) if chart else odds_cells.UNARMED
        return _titled(firepower.ship, strips, note, width, colour)

    # Charts go two to a row, so that they line up down the page.
    return Tile(max(chart.least_width if chart else 0, (room.width - LENGTH.gutter) / 2), set_in)


def _titled(title: str, body: list[Strip], note: str, width: float, colour: str) -> list[Strip]:
    if notes := paragraph(note, width, TextStyle(TYPE.odds, 0.8)):
        body = [*body[:-1], *kept_with_next(body[-1:]), *notes]
    return section(title, body, width, colour, TYPE.odds + 1.8)
