"""A side's ships, line by line."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from shipsheet._content.balance import POINTS, totals_of
from shipsheet._content.battle import Extra, Force, RosterShip
from shipsheet._documents.pack.frame import NARROWEST_COLUMN, set_table
from shipsheet._documents.portraits import portrait_piece
from shipsheet._numbers import short
from shipsheet._typeset.boxes import Room, Strip
from shipsheet._typeset.prose import heading, paragraph
from shipsheet._typeset.table import DrawnCell, TableCell, TextTable
from shipsheet._typeset.theme import ink, theme
from shipsheet._wording import plural

NONE = "–"


def force_summary(force: Force) -> str:
    summary, totals = [plural(len(force.ships), "ship")], totals_of(force)
    if POINTS in totals:
        limit = f" of {force.fleet.points_limit}" if force.fleet.points_limit else ""
        summary.append(f"{short(totals[POINTS])}{limit} points")
    return ", ".join(summary)


def roster(force: Force, room: Room) -> Iterator[Strip]:
    title = f"{force.name}: {force_summary(force)}"
    yield heading(title, room.width, ink(force.colour))._replace(bookmarks=(force.name,))
    yield from roster_lines(force, room)


def roster_lines(force: Force, room: Room) -> Iterator[Strip]:
    totals = totals_of(force)
    for note in force.fleet.notes:
        yield from paragraph(note, room.width)
    cells = [_cells(ship) for ship in force.ships]
    extras = [_extra_cells(extra) for extra in force.extras]
    titles = _titles([*cells, *extras])
    rows: list[tuple[TableCell, ...]] = [
        *(tuple(row.get(title, NONE) for title in titles) for row in cells),
        *(tuple(row.get(title, "") for title in titles) for row in extras),
    ]
    if len(rows) > 1:
        sums = {title: short(total) for title, total in totals.items()} | {"Ship": "Total"}
        rows.append(tuple(sums.get(title, "") for title in titles))
    align = "".join(
        "l" if title in ("Ship", "Class", "Player", "State") else "c" for title in titles
    )
    if theme().portraits and room.width > 2 * NARROWEST_COLUMN:
        pictures: list[TableCell] = [*map(_picture, force.ships)]
        pictures += [""] * (len(rows) - len(pictures))
        rows = [(row[0], each, *row[1:]) for row, each in zip(rows, pictures, strict=True)]
        titles, align = [titles[0], "", *titles[1:]], f"cl{align[1:]}"
    yield from set_table(TextTable(titles, rows, align), room, ink(force.colour))


def _picture(ship: RosterShip) -> DrawnCell:
    return DrawnCell(lambda width: [portrait_piece(ship.looks, min(width, 18), 5.4, 0.4)], 0)


def _cells(ship: RosterShip) -> dict[str, str]:
    cells = {"No.": str(ship.number), "Ship": ship.name, "Class": ship.ship_class}
    cells["Player"] = ship.player
    for figure in ship.items.roster_columns:
        value = figure.value
        cells[figure.title] = value if isinstance(value, str) else short(value) if value else ""
    cells[POINTS] = "" if ship.points is None else short(ship.points)
    cells["Points lost"] = short(ship.points_lost) if ship.points_lost else ""
    cells["State"] = ship.remark
    return {title: text or NONE for title, text in cells.items()}


def _extra_cells(extra: Extra) -> dict[str, str]:
    return {"Ship": extra.name, POINTS: short(extra.points) if extra.points else NONE}


def _titles(cells: Sequence[dict[str, str]]) -> list[str]:
    """Of the columns in which some ship has something."""
    titles: list[str] = []
    for row in dict.fromkeys(map(tuple, cells)):
        for before, title in pairwise(("", *row)):  # each goes in after its neighbour in the row
            if title not in titles:
                titles.insert(titles.index(before) + 1 if before else 0, title)
    used = {title for row in cells for title, text in row.items() if text != NONE}
    return [title for title in titles if title in used]
