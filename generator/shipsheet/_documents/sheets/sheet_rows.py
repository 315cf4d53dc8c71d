"""The sheets of one page, in a given order, in rows of one or more abreast."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from shipsheet._documents.sheets.foot import lay_out_foot
from shipsheet._documents.sheets.plans import Plan, Planner
from shipsheet._typeset.boxes import SLACK, LegendEntry, Piece
from shipsheet._typeset.flow import columns_in
from shipsheet._typeset.theme import LENGTH, TURNS

_LARGE = 85.0  # a diagram this tall has the full width if that costs no paper

SheetRow = Sequence[Plan]


class SheetArea(NamedTuple):
    """The part of a page inside its margins, and what its foot says."""

    width: float
    height: float
    title: str
    compact: bool

    def foot_height(self, entries: Iterable[LegendEntry], footer: str) -> float:
        return lay_out_foot(entries, [footer], self.title, self.width, drawn=False).height

    def foot_for(self, plans: Sequence[Plan], drawn: bool = True) -> Piece:
        entries = chain.from_iterable([plan.legend for plan in plans])
        footers = [plan.sheet.footer for plan in plans]
        return lay_out_foot(entries, footers, self.title, self.width, drawn)

    def holds(self, rows: Sequence[SheetRow]) -> bool:
        if (height := rows_height(rows)) > self.height:
            return False
        foot = self.foot_for([plan for row in rows for plan in row], drawn=False)
        return height + foot.height <= self.height + SLACK

    @property
    def tallest(self) -> float:
        """The greatest height of a piece that cannot be broken."""
        return round(self.height * 0.4)

    @property
    def most_abreast(self) -> int:
        narrowest = LENGTH.compact_sheet if self.compact else LENGTH.sheet
        return columns_in(self.width, narrowest, LENGTH.between_sheets)[0]

    def share(self, abreast: int) -> float:
        """The width of each sheet in a row of so many."""
        return (self.width + LENGTH.between_sheets) / abreast - LENGTH.between_sheets


class _CostedRows(NamedTuple):
    cost: float
    rows: tuple[SheetRow, ...]


def rows_height(rows: Sequence[SheetRow]) -> float:
    heights = [max([plan.height for plan in row]) for row in rows]
    return sum(heights) + LENGTH.between_sheets * (len(heights) - 1)


def best_rows(
    planners: Iterable[Planner], area: SheetArea, crowding: float = 0
) -> Iterator[Sequence[SheetRow]]:
    """The best rows for the first sheet, then for the first two, and so on."""
    best, seen = [_CostedRows(0, ())], []
    for planner in planners:
        seen.append(planner)
        best.append(_extend(best, seen, area, crowding))
        yield best[-1].rows


def _extend(
    best: Sequence[_CostedRows], planners: Sequence[Planner], area: SheetArea, crowding: float
) -> _CostedRows:
    """The cheapest rows for one more sheet, given the cheapest for every smaller number.

    The cost is height, and `crowding` more for each large ship that shares a row.
    """
    end, choices, ways = len(best), [], _row_widths(area)
    for widths in ways:
        count = len(widths)
        if count > end:
            continue
        group = planners[end - count : end]
        if len(set(widths)) > 1 and not _cramped(group[widths.index(max(widths))], min(widths)):
            continue
        row = [each.plan(width, TURNS.usual) for each, width in zip(group, widths, strict=True)]
        cost = max([plan.height for plan in row]) + LENGTH.between_sheets
        if count > 1:
            if any(plan.wrapped for plan in row):
                continue
            cost += crowding and crowding * sum(map(_is_large, row))
        cost += 0.1 * (len(ways[0]) - count) / end  # between equals, short rows go last
        before = best[end - count]
        choices.append(_CostedRows(before.cost + cost, (*before.rows, row)))
    return min(choices, key=lambda choice: round(choice.cost, 6)) if choices[1:] else choices[0]


@lru_cache(maxsize=8)
def _row_widths(area: SheetArea) -> list[tuple[float, ...]]:
    """The ways to divide a row, narrowest first."""
    ways: list[tuple[float, ...]] = []
    for abreast in range(area.most_abreast, 0, -1):
        width = area.share(abreast)
        ways.append((width,) * abreast)
        if abreast == 3:
            double = 2 * width + LENGTH.between_sheets
            ways += [(double, width), (width, double)]
    return ways


def _cramped(planner: Planner, width: float) -> bool:
    plan = planner.plan(width, TURNS.usual)
    return plan.wrapped or _is_large(plan)


def _is_large(plan: Plan) -> bool:
    return any(ship.height > _LARGE for ship, _ in plan.ships)
