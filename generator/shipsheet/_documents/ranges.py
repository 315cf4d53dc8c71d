"""Range tables and charts of firepower, side by side while they fit, down the page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from shipsheet._content.firepower import Firepower
from shipsheet._content.odds_table import Ranges
from shipsheet._documents import odds_cells
from shipsheet._documents.firepower_chart import bar_chart_of
from shipsheet._documents.odds_cells import NO_ENTRY, Phrases, WordedTable
from shipsheet._drawing.paper import Paper
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import SLACK, Room, Strip, beside, column, height_of
from shipsheet._typeset.chart import draw_bar_chart
from shipsheet._typeset.flow import balanced, columns_in, kept_with_next
from shipsheet._typeset.page import PageContent, flow_pages, titled_frame
from shipsheet._typeset.prose import TextStyle, paragraph, section
from shipsheet._typeset.table import TableStyle, TextTable, column_needs, lay_out_table
from shipsheet._typeset.text import NO_BREAK, Run, Runs
from shipsheet._typeset.theme import LENGTH, TYPE, ink

_NARROWEST = 56.0
_WIDEST_LABEL = 30.0  # a longer one wraps
_TALLEST_ROW = 0.6  # the share of a page that tables side by side may take
_WASTE = 0.3  # the share of a page that may stay empty to keep a table whole


class _Block(NamedTuple):
    """A table or a chart that has yet to be given its width."""

    width: float  # the least at which it reads well
    set_in: Callable[[float], list[Strip]]


def ranges_pages(ranges: Ranges, paper: Paper) -> list[PageContent]:
    colour, subtitle = ink(ranges.colour), odds_cells.ranges_subtitle(ranges)
    small_print = [odds_cells.ranges_footer(ranges), ranges.credit]
    frame = titled_frame(paper, ranges.title, subtitle, colour, small_print)
    return flow_pages(frame, ranges_strips(ranges, frame.room)) or [PageContent(frame, column([]))]


def ranges_strips(ranges: Ranges, room: Room) -> list[Strip]:
    colour, measure = ink(ranges.colour), ranges.measure
    tables = [_table(odds_cells.word_table(each, measure), room, colour) for each in ranges.tables]
    charts = [_chart(each, measure, room, colour) for each in ranges.charts]
    rows = _rows([*tables, *charts], room.width)
    return [strip for row in rows for strip in _set_row(row, room)]


def _rows(blocks: Iterable[_Block], width: float) -> Iterator[list[_Block]]:
    row: list[_Block] = []
    for block in blocks:
        block = block._replace(width=min(max(block.width, _NARROWEST), width))
        if row and sum(each.width + LENGTH.gutter for each in row) + block.width > width + SLACK:
            yield row
            row = []
        row.append(block)
    if row:
        yield row


def _set_row(row: Sequence[_Block], room: Room) -> list[Strip]:
    """The blocks side by side. One that is too tall for that goes alone, and may be divided."""
    blocks = [each.set_in(width) for each, width in zip(row, _widths(row, room.width), strict=True)]
    tall = [height_of(strips) > _TALLEST_ROW * room.height for strips in blocks]
    if not any(tall):
        piece = beside([column(strips, 0) for strips in blocks], LENGTH.gutter, 0)
        titles = tuple(title for strips in blocks for title in strips[0].bookmarks)
        return [Strip(piece, LENGTH.gutter, bookmarks=titles)]
    at = tall.index(True)
    _, width = columns_in(room.width, row[at].width, LENGTH.gutter)
    *strips, last = row[at].set_in(width)
    alone = balanced([*kept_with_next(strips, _WASTE), last], room, row[at].width, LENGTH.gutter)
    others = [*row[:at], *row[at + 1 :]]
    return [*(_set_row(others, room) if others else ()), *alone]


def _widths(row: Sequence[_Block], width: float) -> list[float]:
    """Equal widths if all fit in them. A small table on its own takes only half the page."""
    half = (width - LENGTH.gutter) / 2
    if len(row) == 1 and row[0].width <= half:
        return [half]
    room, wanted = width - LENGTH.gutter * (len(row) - 1), [block.width for block in row]
    if max(wanted) <= room / len(row):
        return [room / len(row)] * len(row)
    return [room * each / sum(wanted) for each in wanted]


def _table(worded: WordedTable, room: Room, colour: str) -> _Block:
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

    return _Block(wanted, set_in)


def _joined(phrases: Phrases, between: str) -> Runs:
    runs = (Run(each.text, "bold" if each.bold else "regular") for each in phrases)
    return tuple(part for run in runs for part in (Run(between), run))[1:]


def _chart(firepower: Firepower, measure: Measure, room: Room, colour: str) -> _Block:
    chart = bar_chart_of(firepower, measure)

    def set_in(width: float) -> list[Strip]:
        strips = [Strip(piece) for piece in draw_bar_chart(chart, width, colour)] if chart else []
        note = odds_cells.firepower_note(firepower, measure) if chart else odds_cells.UNARMED
        return _titled(firepower.ship, strips, note, width, colour)

    # Charts go two to a row, so that they line up down the page.
    return _Block(max(chart.least_width if chart else 0, (room.width - LENGTH.gutter) / 2), set_in)


def _titled(title: str, body: list[Strip], note: str, width: float, colour: str) -> list[Strip]:
    if notes := paragraph(note, width, TextStyle(TYPE.odds, 0.8)):
        body = [*body[:-1], *kept_with_next(body[-1:]), *notes]
    return section(title, body, width, colour, TYPE.odds + 1.8)
