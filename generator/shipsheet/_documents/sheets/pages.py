"""Record sheets laid out as pages."""

from collections.abc import Iterable, Iterator, Sequence

from shipsheet._content.sheet import Sheet
from shipsheet._documents.sheets.extras import with_extras
from shipsheet._documents.sheets.frames import FRAME, can_use, draw_sheet, useful_height
from shipsheet._documents.sheets.pagination import paginate
from shipsheet._documents.sheets.plans import Planner
from shipsheet._documents.sheets.run_on import plans_alone
from shipsheet._documents.sheets.sheet_rows import SheetArea, SheetRow, rows_height
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Bookmark, Page, Shape
from shipsheet._typeset.boxes import Piece
from shipsheet._typeset.page import PageContent, PageFrame
from shipsheet._typeset.theme import LENGTH, TURNS

# Height beyond what is useful that is still shared out, rather than left as a blank strip.
_SLACK_WITH_LOGS = 135
_SLACK_ALONE = 25


def sheet_pages(
    sheets: Iterable[Sheet], paper: Paper, compact: bool, one_per_page: bool, title: str
) -> list[PageContent]:
    """The sheets keep their order unless that costs paper. `title` goes at each page's foot."""
    frame = _frame(paper)
    area = SheetArea(*frame.room, title, compact)
    planners = [_planner(sheet, area) for sheet in sheets]
    return [
        _draw_page(with_extras(rows, area), continued, frame, area)
        for rows, continued in _share_out(planners, area, one_per_page)
    ]


def lay_out_sheet(sheet: Sheet, paper: Paper, *, compact: bool = False) -> Page:
    """One sheet cropped to its frame, for a preview: as wide as on that paper, of any height."""
    area = SheetArea(_frame(paper).room.width, paper.height, "", compact)
    planner = _planner(sheet, area)
    narrowest = area.most_abreast if compact else 1
    plans = [planner.plan(area.share(n), TURNS.usual) for n in range(narrowest, 0, -1)]
    plan = min(plans, key=lambda plan: (plan.wrapped, round(plan.height, 3)))
    edge = FRAME.width
    drawing = draw_sheet(plan, edge, edge, plan.height)
    return Page(plan.width + 2 * edge, plan.height + 2 * edge, (drawing,), (Bookmark(sheet.title),))


def _frame(paper: Paper) -> PageFrame:
    narrow = paper.width < 2 * LENGTH.compact_sheet
    return PageFrame(paper, LENGTH.card_margin if narrow else LENGTH.margin)


def _planner(sheet: Sheet, area: SheetArea) -> Planner:
    if area.compact:
        sheet = sheet._replace(diagram=sheet.diagram + sheet.brief, panel=(), log=None, extras=())
    return Planner(sheet, area.tallest)


def _share_out(
    planners: Sequence[Planner], area: SheetArea, one_per_page: bool
) -> Iterator[tuple[Sequence[SheetRow], bool]]:
    """Each page's rows, and whether it goes on with the sheet of the page before."""
    for page in planners if one_per_page else paginate(planners, area):
        if isinstance(page, Planner):
            yield from (([[plan]], i > 0) for i, plan in enumerate(plans_alone(page, area)))
        else:
            yield page, False


def _heights(rows: Sequence[SheetRow], room: float) -> list[float]:
    """The spare room is shared in step with how much use each row has for it."""
    least = [max(plan.height for plan in row) for row in rows]
    most = [max(map(useful_height, row)) for row in rows]
    spare, wanted = max(0, room - rows_height(rows)), sum(most) - sum(least)
    # A blank strip is left only if it is large, or if no log would take it up.
    logs = (plan.sheet.log for row in rows for plan in row)
    without_logs = _SLACK_ALONE if len(rows) == 1 else 0
    slack = _SLACK_WITH_LOGS if all(log and log.needed for log in logs) else without_logs
    if wanted < spare < wanted + slack:
        return [high + (spare - wanted) / len(most) for high in most]
    share = min(1, spare / wanted) if wanted > 0 else 0
    heights = [low + (high - low) * share for low, high in zip(least, most, strict=True)]
    return [
        height if any(can_use(plan, height) for plan in row) else low
        for row, low, height in zip(rows, least, heights, strict=True)
    ]


def _draw_page(
    rows: Sequence[SheetRow], continued: bool, frame: PageFrame, area: SheetArea
) -> PageContent:
    frame = frame._replace(foot=area.foot_for([plan for row in rows for plan in row]))
    shapes: list[Shape] = []
    bookmarks = []
    y = 0.0
    for row, height in zip(rows, _heights(rows, frame.room.height), strict=True):
        x = 0.0
        for plan in row:
            shapes.append(draw_sheet(plan, x, y, height))
            bookmarks.append(Bookmark(plan.sheet.title, frame.top + y))
            x += plan.width + LENGTH.between_sheets
        y += height + LENGTH.between_sheets
    body = Piece(*frame.room, tuple(shapes))
    return PageContent(frame, body, () if continued else tuple(bookmarks))
