"""Record sheets laid out as pages."""

from collections.abc import Iterable, Iterator, Sequence

from shipsheet._content.sheet import Sheet
from shipsheet._documents.sheets.extras import with_extras
from shipsheet._documents.sheets.foot import page_number
from shipsheet._documents.sheets.frames import FRAME, can_use, draw_sheet, useful_height
from shipsheet._documents.sheets.pagination import pack
from shipsheet._documents.sheets.plans import Planner
from shipsheet._documents.sheets.run_on import plans_alone
from shipsheet._documents.sheets.shelves import Area, Shelf, height_of
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Bookmark, Page, Shape
from shipsheet._typeset.theme import LENGTH, TURNS

# Height beyond what is useful that is still shared out, rather than left as a blank strip.
_SLACK_WITH_LOGS = 135
_SLACK_ALONE = 25


def lay_out_pages(
    sheets: Iterable[Sheet],
    paper: Paper,
    *,
    compact: bool = False,
    one_per_page: bool = False,
    title: str = "",
) -> list[Page]:
    """The sheets keep their order unless that costs paper. `title` goes at each page's foot."""
    area = area_of(paper, compact, title)
    return pages_of([_planner(sheet, area) for sheet in sheets], paper, area, one_per_page)


def area_of(paper: Paper, compact: bool, title: str) -> Area:
    margin = _margin(paper)
    return Area(paper.width - 2 * margin, paper.height - 2 * margin, title, compact)


def pages_of(
    planners: Sequence[Planner], paper: Paper, area: Area, one_per_page: bool
) -> list[Page]:
    margin = _margin(paper)
    pages = [
        _draw_page(with_extras(shelves, area), continued, paper, area)
        for shelves, continued in _share_out(planners, area, one_per_page)
    ]
    return [_numbered(page, i, len(pages), margin) for i, page in enumerate(pages, start=1)]


def lay_out_sheet(sheet: Sheet, paper: Paper, *, compact: bool = False) -> Page:
    """One sheet cropped to its frame, for a preview: as wide as on that paper, of any height."""
    area = Area(paper.width - 2 * _margin(paper), paper.height, "", compact)
    planner = _planner(sheet, area)
    narrowest = area.most_abreast if compact else 1
    plans = [planner.plan(area.share(n), TURNS.usual) for n in range(narrowest, 0, -1)]
    plan = min(plans, key=lambda plan: (plan.wrapped, round(plan.height, 3)))
    edge = FRAME.width
    drawing = draw_sheet(plan, edge, edge, plan.height)
    return Page(plan.width + 2 * edge, plan.height + 2 * edge, (drawing,), (Bookmark(sheet.title),))


def _margin(paper: Paper) -> float:
    return LENGTH.card_margin if paper.width < 2 * LENGTH.compact_sheet else LENGTH.margin


def _planner(sheet: Sheet, area: Area) -> Planner:
    if area.compact:
        sheet = sheet._replace(diagram=sheet.diagram + sheet.brief, panel=(), log=None, extras=())
    return Planner(sheet, area.tallest)


def _share_out(
    planners: Sequence[Planner], area: Area, one_per_page: bool
) -> Iterator[tuple[Sequence[Shelf], bool]]:
    """Each page's shelves, and whether it goes on with the sheet of the page before."""
    for leaf in planners if one_per_page else pack(planners, area):
        if isinstance(leaf, Planner):
            yield from (([[plan]], i > 0) for i, plan in enumerate(plans_alone(leaf, area)))
        else:
            yield leaf, False


def _heights(shelves: Sequence[Shelf], room: float) -> list[float]:
    """The spare room is shared in step with how much use each shelf has for it."""
    least = [max(plan.height for plan in shelf) for shelf in shelves]
    most = [max(map(useful_height, shelf)) for shelf in shelves]
    spare, wanted = max(0, room - height_of(shelves)), sum(most) - sum(least)
    # A blank strip is left only if it is large, or if no log would take it up.
    logs = (plan.sheet.log for shelf in shelves for plan in shelf)
    without_logs = _SLACK_ALONE if len(shelves) == 1 else 0
    slack = _SLACK_WITH_LOGS if all(log and log.needed for log in logs) else without_logs
    if wanted < spare < wanted + slack:
        return [high + (spare - wanted) / len(most) for high in most]
    share = min(1, spare / wanted) if wanted > 0 else 0
    heights = [low + (high - low) * share for low, high in zip(least, most, strict=True)]
    return [
        height if any(can_use(plan, height) for plan in shelf) else low
        for shelf, low, height in zip(shelves, least, heights, strict=True)
    ]


def _draw_page(shelves: Sequence[Shelf], continued: bool, paper: Paper, area: Area) -> Page:
    margin = _margin(paper)
    foot = area.foot_for([plan for shelf in shelves for plan in shelf])
    shapes: list[Shape] = []
    bookmarks = []
    y = margin
    for shelf, height in zip(shelves, _heights(shelves, area.height - foot.height), strict=True):
        x = margin
        for plan in shelf:
            shapes.append(draw_sheet(plan, x, y, height))
            bookmarks.append(Bookmark(plan.sheet.title, y))
            x += plan.width + LENGTH.between_sheets
        y += height + LENGTH.between_sheets
    shapes.append(foot.at(margin, paper.height - margin - foot.height))
    return Page(paper.width, paper.height, tuple(shapes), () if continued else tuple(bookmarks))


def _numbered(page: Page, number: int, pages: int, margin: float) -> Page:
    words = page_number(number, pages)
    corner = words.at(page.width - margin - words.width, page.height - margin - words.height)
    return page._replace(shapes=(*page.shapes, corner))
