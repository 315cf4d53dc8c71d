"""What a sheet has only where it costs no paper."""

from collections.abc import Sequence

from shipsheet._documents.sheets.plans import Planner
from shipsheet._documents.sheets.shelves import Area, Shelf
from shipsheet._typeset.theme import TURNS


def with_extras(shelves: Sequence[Shelf], area: Area) -> Sequence[Shelf]:
    """One page's shelves. Every sheet is offered its first extra before any has a second."""
    page = [list(shelf) for shelf in shelves]
    waiting = [(row, at) for row in page for at, plan in enumerate(row) if plan.sheet.extras]
    while waiting:
        shelf, at = waiting.pop(0)
        plan = shelf[at]
        extra, *rest = plan.sheet.extras
        sheet = plan.sheet._replace(panel=(*plan.sheet.panel, extra), extras=tuple(rest))
        shelf[at] = Planner(sheet, area.tallest).plan(plan.width, TURNS.usual)
        if not area.holds(page):
            shelf[at] = plan
        elif rest:
            waiting.append((shelf, at))
    return page
