"""A side's ships, line by line."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from shipsheet._content.battle import Force, Vessel
from shipsheet._content.sheet import Table
from shipsheet._documents.cards.frame import accent
from shipsheet._documents.pack import flow
from shipsheet._documents.pack.flow import Block
from shipsheet._numbers import Exact, short
from shipsheet._typeset.boxes import Room
from shipsheet._wording import plural

POINTS = "Points"
NONE = "–"


def totals_of(force: Force) -> dict[str, Exact]:
    """Points, if any ship has them, and each figure that adds up."""
    prices = [vessel.points for vessel in force.vessels if vessel.points is not None]
    totals: dict[str, Exact] = {POINTS: sum(prices)} if prices else {}
    for vessel in force.vessels:
        for title, value, adds_up, _ in vessel.kit.figures:
            if adds_up and not isinstance(value, str):
                totals[title] = totals.get(title, 0) + value
    return totals


def roster(force: Force, room: Room) -> Iterator[Block]:
    totals, colour = totals_of(force), accent(force.colour)
    summary = [plural(len(force.vessels), "ship")]
    if POINTS in totals:
        limit = f" of {force.points_limit}" if force.points_limit else ""
        summary.append(f"{short(totals[POINTS])}{limit} points")
    yield flow.heading(f"{force.name}: {', '.join(summary)}", room.width, colour, force.name)
    yield from flow.prose(force.notes, room.width)
    cells = [_cells(vessel) for vessel in force.vessels]
    titles = _titles(cells)
    rows = [tuple(row.get(title, NONE) for title in titles) for row in cells]
    if len(rows) > 1:
        sums = {title: short(total) for title, total in totals.items()} | {"Ship": "Total"}
        rows.append(tuple(sums.get(title, "") for title in titles))
    align = "".join("l" if title in ("Ship", "Class", "State") else "c" for title in titles)
    yield from flow.table(Table(tuple(titles), tuple(rows), align), room, force.colour)


def _cells(vessel: Vessel) -> dict[str, str]:
    cells = {"No.": str(vessel.number), "Ship": vessel.name, "Class": vessel.ship_class}
    for figure in vessel.kit.figures:
        value = figure.value
        cells[figure.title] = value if isinstance(value, str) else short(value) if value else ""
    cells[POINTS] = "" if vessel.points is None else short(vessel.points)
    cells["State"] = vessel.remark
    return {title: text or NONE for title, text in cells.items()}


def _titles(cells: Sequence[dict[str, str]]) -> list[str]:
    """Of the columns in which some ship has something."""
    titles: list[str] = []
    for row in dict.fromkeys(map(tuple, cells)):
        for before, title in pairwise(("", *row)):  # each goes in after its neighbour in the row
            if title not in titles:
                titles.insert(titles.index(before) + 1 if before else 0, title)
    used = {title for row in cells for title, text in row.items() if text != NONE}
    return [title for title in titles if title in used]
