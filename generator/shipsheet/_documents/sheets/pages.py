"""One fleet's record sheets as pages: its panels, and then its chart, its tables and its key."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from shipsheet._content.sheet import Sheet
from shipsheet._documents.sheets.orders import orders_chart
from shipsheet._documents.sheets.panel import draw_panel
from shipsheet._documents.sheets.panel_rows import MOST_GROWTH, panel_strips
from shipsheet._documents.sheets.reference import reference_strips
from shipsheet._documents.sheets.tiling import (
    PanelRow,
    in_squadrons,
    legend_of_panels,
    outgrow,
    rows_height,
    shapes_of,
    tile,
)
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Bookmark, Page
from shipsheet._typeset.badges import emblem
from shipsheet._typeset.boxes import (
    NOTHING,
    SLACK,
    Piece,
    Room,
    Strip,
    beside,
    column,
    height_of,
    stack,
)
from shipsheet._typeset.flow import flow
from shipsheet._typeset.page import (
    NUMBER_WIDTH,
    PageContent,
    PageFrame,
    flow_pages,
    in_columns,
    page_head,
    plain_foot,
)
from shipsheet._typeset.text import DOT
from shipsheet._typeset.theme import LENGTH, TYPE, ink, theme

_NARROW_PAPER = 120.0
_LEAST_WIDTH_FOR_A_HEAD = 110.0
_REFERENCE = "Orders, tables and key"
_ON_THE_NEXT_PAGE = "Orders, weapon tables and the key are on the next page"


class SheetChoices(NamedTuple):
    compact: bool = False  # the panels alone
    turns: int = 0  # in the orders chart; the theme's number if 0


class SheetTitles(NamedTuple):
    """For the head of every page."""

    title: str = ""  # the fleet's name
    summary: str = ""  # how many ships there are, and their points


class _FullPage(NamedTuple):
    """Rows of panels that are yet to be drawn, since all their portraits would fill the memory."""

    frame: PageFrame
    rows: Sequence[PanelRow]


PlannedPage = PageContent | _FullPage


def drawn_in_turn(pages: Iterable[PlannedPage]) -> Iterator[PageContent]:
    for page in pages:
        if isinstance(page, _FullPage):
            room = page.frame.room
            yield in_columns(page.frame, [panel_strips(page.rows, room, room.height)])
        else:
            yield page


def sheet_pages(
    sheets: Sequence[Sheet], paper: Paper, choices: SheetChoices, titles: SheetTitles
) -> list[PageContent]:
    return list(drawn_in_turn(plan_pages(sheets, paper, choices, titles)))


def plan_pages(
    sheets: Sequence[Sheet], paper: Paper, choices: SheetChoices, titles: SheetTitles
) -> list[PlannedPage]:
    """A ship is never parted, unless it is too big for a page: then it runs on over several."""
    if not sheets:
        return []
    frame = _frame(sheets, paper, None if choices.compact else titles)
    room = frame.room
    if choices.compact:
        *full, last = tile(sheets, room, charted=False)
        return [*_full_pages(full, frame), *flow_pages(frame, panel_strips(last, room, 0))]
    sheets = in_squadrons(sheets)
    legend, turns = legend_of_panels(sheets, room), choices.turns or theme().log_turns

    def reference(spare: float = 0, left: float = room.height) -> list[Strip]:
        strips = reference_strips(sheets, legend, room, turns, _colour(sheets), spare, left=left)
        first, *rest = strips or [Strip(NOTHING)]
        return [first._replace(bookmarks=(_REFERENCE,) if len(sheets) > 1 else ()), *rest]

    after = reference()
    *full, last = tile(sheets, room, True, after[0].gap + height_of(after))
    pages = _full_pages(full, frame)
    if (spare := room.height - rows_height(last) - after[0].gap - height_of(after)) >= 0:
        strips = panel_strips(last, room, rows_height(last) + spare * 0.8)
        strips += reference(spare + rows_height(last) - height_of(strips))
        return [*pages, *flow_pages(frame, strips)]
    tight = panel_strips(last, room, 0) if rows_height(last) > room.height else _stand_ins(last)
    apart = len(flow(tight, room.height)) + len(flow(after, room.height))
    under = reference(left=room.height - rows_height(last))
    if len(flow(tight + under, room.height)) < apart:
        return [*pages, *flow_pages(frame, panel_strips(last, room, 0) + under)]
    panels = panel_strips(last, room, room.height)
    if height_of(panels) < room.height / 2:  # so short a page takes the chart too
        split = len(orders_chart(sheets, room.width, turns, _colour(sheets)))
        chart, rest = after[:split], after[split:]
        if chart and height_of(panels + chart) <= room.height:
            return [*pages, *flow_pages(frame, panels + chart), *flow_pages(frame, rest)]
    *parts, final = flow_pages(frame, panels)
    alone = flow_pages(frame, reference(max(0, room.height - height_of(after))))
    return [*pages, *parts, _pointing_on(final, sheets[0].footer), *alone]


def lay_out_sheet(sheet: Sheet, paper: Paper) -> Page:
    """One sheet for a preview: as wide as on that paper, and of any height."""
    room = Room(paper.width - 2 * LENGTH.margin, paper.height)
    shape = shapes_of(sheet, room, charted=True)[-1]
    panel = draw_panel(shape, room.width, shape.height * (1 + MOST_GROWTH))
    after = reference_strips([sheet], panel.legend, room, theme().log_turns, _colour([sheet]))
    body = column([Strip(panel), *after], 0)
    return Page(room.width + 2, body.height + 2, (body.at(1, 1),), (Bookmark(sheet.title),))


def _full_pages(pages: Sequence[Sequence[PanelRow]], frame: PageFrame) -> list[PlannedPage]:
    """A ship that is too big for a page is drawn now, to see how many it takes."""
    room = frame.room
    planned: list[PlannedPage] = []
    for rows in pages:
        if outgrow(rows, room):
            planned += flow_pages(frame, panel_strips(rows, room, room.height))
        else:
            planned.append(_FullPage(frame, rows))
    return planned


def _stand_ins(rows: Sequence[PanelRow]) -> list[Strip]:
    return [Strip(Piece(0, row.height), LENGTH.between_sheets) for row in rows]


def _colour(sheets: Sequence[Sheet]) -> str:
    colours = {each.colour for each in sheets}
    return ink(min(colours) if len(colours) == 1 else "")


def _frame(sheets: Sequence[Sheet], paper: Paper, titles: SheetTitles | None) -> PageFrame:
    margin = (LENGTH.card_margin if paper.width < _NARROW_PAPER else LENGTH.margin) / paper.zoom
    width, head = paper.width - 2 * margin, NOTHING
    if titles and width >= _LEAST_WIDTH_FOR_A_HEAD and (titles.title or len(sheets) > 1):
        head = _head(sheets, titles, width)
    return PageFrame(paper, margin, head, plain_foot([sheets[0].footer], width - NUMBER_WIDTH))


def _head(sheets: Sequence[Sheet], titles: SheetTitles, width: float) -> Piece:
    """It has the faction and the emblem that all the ships share, since a narrow panel may not."""
    first, colour = sheets[0], _colour(sheets)
    faction = first.faction if all(each.faction == first.faction for each in sheets) else ""
    sign = emblem(first.emblem if all(e.emblem == first.emblem for e in sheets) else "", 5, colour)
    width -= sign.width + 1.5 if sign.width else 0
    head = page_head(faction or "Record sheets", *titles, colour, width, TYPE.page_subtitle)
    return stack([beside([head, sign], 1.5), Piece(0, 1.4)], 0, 0)


def _pointing_on(page: PageContent, footer: str) -> PageContent:
    """The page with a word in its foot of where the rest is, if that needs no further line."""
    frame = page.frame
    foot = plain_foot([footer + DOT + _ON_THE_NEXT_PAGE], frame.room.width - NUMBER_WIDTH)
    fits = foot.height <= frame.foot.height + SLACK
    return page._replace(frame=frame._replace(foot=foot)) if fits else page
