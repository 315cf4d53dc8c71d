"""What a sheet has only where it costs no paper."""

from collections.abc import Sequence

from shipsheet._documents.sheets.plans import Planner
from shipsheet._documents.sheets.sheet_rows import SheetArea, SheetRow
from shipsheet._typeset.theme import TURNS


def with_extras(rows: Sequence[SheetRow], area: SheetArea) -> Sequence[SheetRow]:
    """One page's rows. Every sheet is offered its first extra before any has a second."""
    page = [list(row) for row in rows]
    waiting = [(row, at) for row in page for at, plan in enumerate(row) if plan.sheet.extras]
    while waiting:
        row, at = waiting.pop(0)
        plan = row[at]
        extra, *rest = plan.sheet.extras
        sheet = plan.sheet._replace(panel=(*plan.sheet.panel, extra), extras=tuple(rest))
        row[at] = Planner(sheet, area.tallest).plan(plan.width, TURNS.usual)
        if not area.holds(page):
            row[at] = plan
        elif rest:
            waiting.append((row, at))
    return page
