"""A sheet that has a page to itself, and runs on over more if it must. It is never shrunk."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import islice

from shipsheet._documents.sheets.header import lay_out_header
from shipsheet._documents.sheets.plans import Column, Plan, Planner, plan_of
from shipsheet._documents.sheets.sections import SECTION_GAP, Section
from shipsheet._documents.sheets.sheet_rows import SheetArea
from shipsheet._typeset.boxes import Strip, column
from shipsheet._typeset.flow import after_gap, fill_column
from shipsheet._typeset.theme import LENGTH, TURNS


def plans_alone(planner: Planner, area: SheetArea) -> list[Plan]:
    """The sheet's plan for each page that it takes."""
    fitting = (plan for plan in _ever_tighter(planner, area.width) if area.holds([[plan]]))
    return list(islice(fitting, 1)) or _run_on(planner, area)


def _ever_tighter(planner: Planner, width: float) -> Iterator[Plan]:
    """A shorter log, and then no outline, are better than a second page."""
    yield planner.plan(width, TURNS.usual)
    for turns in (TURNS.usual, TURNS.fewest):
        yield from planner.choices(width, turns)
    if planner.plan(width, TURNS.fewest).height < 4 * planner.tallest:
        bare = Planner(planner.sheet._replace(outline=False), planner.tallest)
        yield from bare.choices(width, TURNS.fewest)


def _run_on(planner: Planner, area: SheetArea) -> list[Plan]:
    sheet, width = planner.sheet, area.width - 2 * LENGTH.padding
    header = lay_out_header(sheet, width)
    later = lay_out_header(sheet._replace(subtitle="continued", subline="", banner=""), width)
    waiting: deque[Strip] = deque()
    for section in planner.diagram(width) + planner.panel(width):
        whole = plan_of(sheet, header, [Column(width, [section])])
        short = section.piece.height < area.height / 4
        if short or (section.is_ship and area.holds([[whole]])):
            waiting.append(Strip(section.piece, SECTION_GAP))
        else:
            waiting += after_gap(section.strips, SECTION_GAP)
    plans: list[Plan] = []
    while waiting:
        top = later if plans else header
        height = area.height - top.height - 2 * LENGTH.padding - SECTION_GAP
        strips = fill_column(waiting, height, partial(area.foot_height, footer=sheet.footer))
        body = Section(column(strips), ())
        plans.append(plan_of(sheet, top, [Column(width, [body])]))
    if log := planner.log(width, TURNS.fewest):
        ends = [plan_of(sheet, p.header, [p.tiers[0][0]._replace(log=log)]) for p in plans[-1:]]
        if ends and area.holds([ends]):
            plans[-1:] = ends
        else:
            plans.append(plan_of(sheet, later if plans else header, [Column(width, [], log)]))
    return plans or [plan_of(sheet, header, [Column(width, [])])]
