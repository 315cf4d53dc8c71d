"""Which sheets go on which page: in order, unless filling gaps with later ones saves paper."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._documents.sheets.plans import Planner
from shipsheet._documents.sheets.sheet_rows import SheetArea, SheetRow, best_rows
from shipsheet._typeset.boxes import SLACK
from shipsheet._typeset.theme import LENGTH, TURNS

_WINDOW = 20  # how far ahead a sheet may be taken from

PagePlan = Sequence[SheetRow] | Planner  # a page's rows, or a sheet that is too big for a page


class _FilledPage(NamedTuple):
    planners: Sequence[Planner]
    rows: Sequence[SheetRow] | None = None  # none for a sheet that is too big for a page


def paginate(planners: Sequence[Planner], area: SheetArea) -> list[PagePlan]:
    pages = list(_in_order(planners, area))
    if len(pages) > 1:
        filled = list(_gaps_filled(planners, area))
        pages = filled if len(filled) < len(pages) else pages
    return [_spread_out(own, rows, area) if rows else own[0] for own, rows in pages]


def _in_order(planners: Sequence[Planner], area: SheetArea) -> Iterator[_FilledPage]:
    start = 0
    while start < len(planners):
        taken, best = 0, None
        ahead = (planners[i] for i in range(start, len(planners)))
        for count, rows in enumerate(best_rows(ahead, area), start=1):
            if area.holds(rows):
                taken, best = count, rows
            elif count >= taken + area.most_abreast:  # until then, more may pack better than fewer
                break
        yield _FilledPage(planners[start : start + (taken or 1)], best)
        start += taken or 1


def _gaps_filled(planners: Sequence[Planner], area: SheetArea) -> Iterator[_FilledPage]:
    """Each page has the first sheet that is left, then any of the next that fit, largest first."""
    narrow = area.share(area.most_abreast)
    plans = [planner.plan(narrow, TURNS.usual) for planner in planners]
    size = [(plan.wrapped, plan.height) for plan in plans]
    least = [_least_height(planner, area) for planner in planners]
    waiting: list[int] = []
    unseen = 0
    while waiting or unseen < len(planners):
        more = min(len(planners), unseen + _WINDOW - len(waiting))
        waiting += range(unseen, more)
        unseen = more
        chosen = [waiting.pop(0)]
        *_, best = best_rows([planners[chosen[0]]], area)
        if not area.holds(best):
            yield _FilledPage([planners[chosen[0]]])
            continue
        room = _room_over_foot(best, area) - least[chosen[0]]
        for candidate in sorted(waiting, key=size.__getitem__, reverse=True):
            if least[candidate] > room:
                continue
            trial = sorted([*chosen, candidate], key=size.__getitem__, reverse=True)
            *_, rows = best_rows([planners[i] for i in trial], area)
            if area.holds(rows):
                chosen, best = trial, rows
                waiting.remove(candidate)
                room = _room_over_foot(best, area) - sum(least[i] for i in chosen)
        ordered = [planners[i] for i in sorted(chosen)]
        *_, rows = best_rows(ordered, area)
        yield _FilledPage(ordered, rows if area.holds(rows) else _sorted(best, chosen))


def _room_over_foot(rows: Sequence[SheetRow], area: SheetArea) -> float:
    """The most height that a page with these rows has for rows, since its foot only grows."""
    foot = area.foot_for([plan for row in rows for plan in row], drawn=False)
    return area.height - foot.height + LENGTH.between_sheets + 2 * SLACK


def _least_height(planner: Planner, area: SheetArea) -> float:
    """The least that a sheet can add to a page's height, which rules out most trials."""
    if area.most_abreast > 2:  # there are rows of mixed widths
        return 0
    plans = {n: planner.plan(area.share(n), TURNS.usual) for n in range(1, area.most_abreast + 1)}
    usable = ((n, plan) for n, plan in plans.items() if n == 1 or not plan.wrapped)
    return min((plan.height + LENGTH.between_sheets) / n for n, plan in usable)


def _sorted(rows: Sequence[SheetRow], numbers: Sequence[int]) -> list[SheetRow]:
    """The same rows, as near as can be to the order of their sheets' numbers."""
    number = iter(numbers)
    numbered = sorted(sorted((next(number), plan) for plan in row) for row in rows)
    return [[plan for _, plan in row] for row in numbered]


def _spread_out(planners: Sequence[Planner], rows: Sequence[SheetRow], area: SheetArea) -> PagePlan:
    """The rows with every sheet at full width if there is room, or else with large ships so."""
    if area.compact or len(rows) == len(planners):
        return rows
    full = [[planner.plan(area.share(1), TURNS.usual)] for planner in planners]
    if area.holds(full):
        return full
    *_, roomy = best_rows(planners, area, crowding=area.height)
    return roomy if area.holds(roomy) else rows
