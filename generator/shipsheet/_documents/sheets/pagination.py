"""Which sheets go on which page: in order, unless filling gaps with later ones saves paper."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._documents.sheets.plans import Planner
from shipsheet._documents.sheets.shelves import Area, Shelf, shelvings
from shipsheet._typeset.boxes import SLACK
from shipsheet._typeset.theme import LENGTH, TURNS

_WINDOW = 20  # how far ahead a sheet may be taken from

Leaf = Sequence[Shelf] | Planner  # a page's shelves, or a sheet that is too big for a page


class _Filled(NamedTuple):
    planners: Sequence[Planner]
    shelves: Sequence[Shelf] | None = None  # none for a sheet that is too big for a page


def pack(planners: Sequence[Planner], area: Area) -> list[Leaf]:
    pages = list(_in_order(planners, area))
    if len(pages) > 1:
        filled = list(_gaps_filled(planners, area))
        pages = filled if len(filled) < len(pages) else pages
    return [_spread_out(own, shelves, area) if shelves else own[0] for own, shelves in pages]


def _in_order(planners: Sequence[Planner], area: Area) -> Iterator[_Filled]:
    start = 0
    while start < len(planners):
        taken, best = 0, None
        ahead = (planners[i] for i in range(start, len(planners)))
        for count, shelves in enumerate(shelvings(ahead, area), start=1):
            if area.holds(shelves):
                taken, best = count, shelves
            elif count >= taken + area.most_abreast:  # until then, more may pack better than fewer
                break
        yield _Filled(planners[start : start + (taken or 1)], best)
        start += taken or 1


def _gaps_filled(planners: Sequence[Planner], area: Area) -> Iterator[_Filled]:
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
        *_, best = shelvings([planners[chosen[0]]], area)
        if not area.holds(best):
            yield _Filled([planners[chosen[0]]])
            continue
        room = _room_over_foot(best, area) - least[chosen[0]]
        for candidate in sorted(waiting, key=size.__getitem__, reverse=True):
            if least[candidate] > room:
                continue
            trial = sorted([*chosen, candidate], key=size.__getitem__, reverse=True)
            *_, shelves = shelvings([planners[i] for i in trial], area)
            if area.holds(shelves):
                chosen, best = trial, shelves
                waiting.remove(candidate)
                room = _room_over_foot(best, area) - sum(least[i] for i in chosen)
        ordered = [planners[i] for i in sorted(chosen)]
        *_, shelves = shelvings(ordered, area)
        yield _Filled(ordered, shelves if area.holds(shelves) else _sorted(best, chosen))


def _room_over_foot(shelves: Sequence[Shelf], area: Area) -> float:
    """For all of a page's shelves with their gaps. More sheets make its foot no shorter."""
    foot = area.foot_for([plan for shelf in shelves for plan in shelf], drawn=False)
    return area.height - foot.height + LENGTH.between_sheets + 2 * SLACK


def _least_height(planner: Planner, area: Area) -> float:
    """Its share of a shelf at best. With that, most trials need not be made."""
    if area.most_abreast > 2:  # there are shelves of mixed widths
        return 0
    plans = {n: planner.plan(area.share(n), TURNS.usual) for n in range(1, area.most_abreast + 1)}
    usable = ((n, plan) for n, plan in plans.items() if n == 1 or not plan.wrapped)
    return min((plan.height + LENGTH.between_sheets) / n for n, plan in usable)


def _sorted(shelves: Sequence[Shelf], numbers: Sequence[int]) -> list[Shelf]:
    """The same shelves, as near as can be to the order of their sheets' numbers."""
    number = iter(numbers)
    numbered = sorted(sorted((next(number), plan) for plan in shelf) for shelf in shelves)
    return [[plan for _, plan in shelf] for shelf in numbered]


def _spread_out(planners: Sequence[Planner], shelves: Sequence[Shelf], area: Area) -> Leaf:
    """If the page has room, the full width for every sheet, or at least for large ships."""
    if area.compact or len(shelves) == len(planners):
        return shelves
    full = [[planner.plan(area.share(1), TURNS.usual)] for planner in planners]
    if area.holds(full):
        return full
    *_, roomy = shelvings(planners, area, crowding=area.height)
    return roomy if area.holds(roomy) else shelves
