"""The tablet's orders chart: a row for each ship, and in it a cell for the start and each turn."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from shipsheet._content.sheet import Log, LogColumn, Sheet
from shipsheet._content.tablet import TabletFleet


class CellEntry(NamedTuple):
    """The place in a cell for one of a log's columns."""

    title: str
    field: str  # its marks are stored under this name, so it must never change
    boxes: int  # to tick; with none, it is written in
    in_first_release: bool


class EntryGroup(NamedTuple):
    """Entries that stay side by side on a phone."""

    entries: list[CellEntry]
    is_wide: bool


Line = list[EntryGroup]
TurnCell = list[Line]


class TabletChartRow(NamedTuple):
    ship: int  # its place among the fleet's sheets, from 0
    sheet: Sheet
    cells: list[TurnCell]


class TabletChart(NamedTuple):
    hint: str
    heads: list[str]
    rows: list[TabletChartRow]


def orders_chart(fleet: TabletFleet) -> TabletChart | None:
    """A cell keeps the order of the log's columns, by which release 0.1.0 counted its boxes."""
    sheets = [ship.sheet for ship in fleet.ships]
    logs = {at: sheet.design.log for at, sheet in enumerate(sheets) if sheet.design.log}
    if not logs:
        return None
    turns, first = range(1, fleet.turns + 1), next(iter(logs.values()))
    return TabletChart(
        first.hint,
        ["Start", *(f"{first.turn} {turn}" for turn in turns)],
        [TabletChartRow(at, sheets[at], _cells(log, turns)) for at, log in logs.items()],
    )


def _cells(log: Log, turns: range) -> list[TurnCell]:
    start = _cell([column for column in log.columns if column.at_start], "start")
    return [start, *(_cell(log.columns, f"{log.turn.lower()} {turn}") for turn in turns)]


def _cell(columns: Sequence[LogColumn], when: str) -> TurnCell:
    """Boxes that are spent anew each turn, such as shields or power, have their own line."""
    return [_line(list(alike), when) for _, alike in groupby(columns, _is_spent)]


def _line(columns: Sequence[LogColumn], when: str) -> Line:
    return [
        EntryGroup([_entry(column, when) for column in alike], is_wide)
        for is_wide, alike in groupby(columns, lambda column: column.wide)
    ]


def _is_spent(column: LogColumn) -> bool:
    return column.boxes is not None and not column.at_start


def _entry(column: LogColumn, when: str) -> CellEntry:
    boxes = column.boxes.number if column.boxes else 0
    return CellEntry(column.title, f"{column.title}, {when}", boxes, column.in_first_release)
