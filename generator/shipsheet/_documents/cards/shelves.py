"""Laying out range tables and charts: side by side while they fit, in order, down the page."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from shipsheet._content.card import Paragraph
from shipsheet._content.firepower import Firepower
from shipsheet._content.odds_table import OddsTable, Ranges
from shipsheet._documents.cards.chart import chart_width, lay_out_charts
from shipsheet._documents.cards.columns import Section, section_of, split
from shipsheet._documents.cards.frame import GUTTER, MARGIN, Frame, frame_for
from shipsheet._documents.cards.lettering import literal
from shipsheet._documents.cards.odds_grids import grids_of, key_to, label_count, natural_width
from shipsheet._documents.cards.pieces import Piece, Row, Type, set_grid, set_part
from shipsheet._drawing.paper import Paper
from shipsheet._measure import Measure

TYPE = Type(7.8)
_NARROWEST = 56.0
_BETWEEN_SHELVES = 4.2
_WASTE = 0.3  # the share of a page that may stay empty to keep a table whole


class Placed(NamedTuple):
    x: float
    y: float
    width: float
    section: Section


class Page(NamedTuple):
    frame: Frame
    placed: list[Placed]
    number: int
    of: int


class _Block(NamedTuple):
    width: float  # that it would like
    set_in: Callable[[float], Section]


def lay_out_ranges(ranges: Ranges, paper: Paper) -> list[Page]:
    measure = ranges.measure
    key = f"Distances are in {measure.unit}; one on a band's limit is in the nearer band."
    ranged = bool(ranges.charts) or any(map(_has_bands, ranges.tables))
    foot = [" · ".join(filter(None, [ranges.footer, key if ranged else ""])), ranges.credit]
    kind = "Range tables" if ranged else "Tables of odds"
    frame = frame_for(ranges.title, kind, foot, ranges.colour, paper)
    tables = [_table_block(table, measure, frame.width) for table in ranges.tables]
    charts = [_chart_block(chart, measure, frame.width) for chart in ranges.charts]
    pages: list[list[Placed]] = [[]]
    y = 0.0
    for shelf in (*_shelves(tables, frame), *_shelves(charts, frame)):
        while shelf:
            here, shelf = _fit(shelf, frame.height - y, frame.height, must=not pages[-1])
            pages[-1] += [each._replace(y=frame.top + y + each.y) for each in here]
            y += _depth(here) + _BETWEEN_SHELVES
            if shelf:
                pages.append([])
                y = 0
    return [Page(frame, placed, at, len(pages)) for at, placed in enumerate(pages, start=1)]


def _has_bands(table: OddsTable) -> bool:
    cells = (*table.columns, *(cell for row in table.rows for cell in row.cells))
    return any(cell and cell.band for cell in cells)


def _depth(shelf: list[Placed]) -> float:
    return max((each.y + each.section.height for each in shelf), default=0)


def _fit(
    shelf: list[Placed], left: float, height: float, *, must: bool
) -> tuple[list[Placed], list[Placed]]:
    """What goes on this page, and what on the next."""
    if _depth(shelf) <= left:
        return shelf, []
    if not must and left < _WASTE * height:
        return [], shelf
    here: list[Placed] = []
    later: list[Placed] = []
    for each in shelf:
        parts = split(each.section, left, each.width, TYPE, must=must)
        for pile, part in zip((here, later), parts, strict=True):
            if part:
                pile.append(each._replace(section=part))
    return here, later


def _shelves(blocks: list[_Block], frame: Frame) -> Iterator[list[Placed]]:
    waiting = deque(
        block._replace(width=min(max(block.width, _NARROWEST), frame.width)) for block in blocks
    )
    while waiting:
        row = [waiting.popleft()]
        while waiting and sum(b.width + GUTTER for b in row) + waiting[0].width <= frame.width:
            row.append(waiting.popleft())
        shelf = list(_stretched(row, frame.width))
        # A shelf as shallow as this is never split, so short tables can have others under them.
        if _depth(shelf) < _WASTE * frame.height:
            while waiting and (tucked := _tucked(waiting[0], shelf)):
                shelf.append(tucked)
                waiting.popleft()
        yield shelf


def _tucked(block: _Block, shelf: list[Placed]) -> Placed | None:
    """In the room under a table that is shorter than its neighbours."""
    for lowest in {each.x: each for each in shelf}.values():
        y = _depth([lowest]) + _BETWEEN_SHELVES
        if block.width <= lowest.width and y < _depth(shelf):
            section = block.set_in(lowest.width)
            if y + section.height <= _depth(shelf):
                return Placed(lowest.x, y, lowest.width, section)
    return None


def _stretched(shelf: list[_Block], width: float) -> Iterator[Placed]:
    """Equal widths if all fit in them. A small table on its own is not drawn out over the page."""
    alone = len(shelf) == 1 and shelf[0].width <= (width - GUTTER) / 2
    room = (width - GUTTER) / 2 if alone else width - GUTTER * (len(shelf) - 1)
    widths = [block.width for block in shelf]
    if max(widths) <= room / len(shelf):
        widths = [1] * len(shelf)
    x = MARGIN
    for block, share in zip(shelf, widths, strict=True):
        given = room * share / sum(widths)
        yield Placed(x, 0, given, block.set_in(given))
        x += given + GUTTER


def _table_block(table: OddsTable, measure: Measure, widest: float) -> _Block:
    def set_in(width: float) -> Section:
        grids = grids_of(table, measure, width + 1e-6, TYPE)
        pieces = [set_grid(grid, width, TYPE, labels=label_count(table)) for grid in grids]
        pieces.append(set_part(Paragraph(f"{key_to(table, measure)} {table.note}"), width, TYPE))
        return _titled(table.title, "" if table.also else table.target, pieces, width)

    grids = grids_of(table, measure, widest, TYPE)
    return _Block(max(natural_width(grid, TYPE) for grid in grids), set_in)


def _chart_block(firepower: Firepower, measure: Measure, widest: float) -> _Block:
    def set_in(width: float) -> Section:
        charts = lay_out_charts(firepower, measure, width)
        pieces = [Piece("chart", (Row((), chart.height),), chart=chart) for chart in charts]
        key = f"Mean damage in a turn by range and arc, against {literal(firepower.target)}."
        if any(fire.runs_out for fire in firepower.fires):
            key += " The outlines (+) add weapons that run out."
        key += f" {literal(firepower.note)}" if firepower.note else ""
        pieces.append(set_part(Paragraph(key if charts else "Unarmed."), width, TYPE))
        return _titled(firepower.ship, "", pieces, width)

    # Two to a shelf, so that they line up down the page.
    return _Block(max(chart_width(firepower, measure), (widest - GUTTER) / 2 - 1e-6), set_in)


def _titled(title: str, target: str, pieces: list[Piece], width: float) -> Section:
    words = f"{title}: {target}" if target else title
    return section_of(words, [each for each in pieces if each.rows], width, TYPE, continued=False)
