"""Which panels share each row, in the order of the file, so as to take the least paper."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from shipsheet._content.sheet import Sheet
from shipsheet._documents.sheets.panel import Panel, least_width, plan_panel
from shipsheet._typeset.boxes import SLACK, LegendEntry, Room, legend_of
from shipsheet._typeset.text import line_height, wrap
from shipsheet._typeset.theme import LENGTH, TYPE, cached_by_theme

_SHARES = (1 / 4, 1 / 3, 1 / 2, 2 / 3, 1)  # of the page's width, at which a diagram is tried
_TALLEST_PIECE = 0.7  # the share of a page that may be in one piece
_SQUAT = 1.15  # a panel that is no taller than this, against its width, is not tried wider
_SLENDER = 1.9  # nor is this one, if the last step saved nothing
NAME_SIDES = 4.0  # the room beside a squadron's name
_EMPTY_ROW = 120.0  # the height that it is worth spending so as not to leave a row all but empty


class PanelRow(NamedTuple):
    panels: tuple[Panel, ...]
    height: float  # the least, with any squadron's name
    is_named: bool = True


class _Paging(NamedTuple):
    """The first ships as they would fill pages: the last row, and how those before it went."""

    pages: int
    used: float  # of the last page
    waste: float = 0
    row: PanelRow | None = None
    before: "_Paging | None" = None

    def cost(self, room: Room) -> float:
        return self.pages * room.height + self.used + self.waste

    def then(self, row: PanelRow, room: Room) -> "_Paging":
        empty = 1 - sum(panel.width for panel in row.panels) / room.width
        waste = self.waste + _EMPTY_ROW * empty**2
        under = _going_on(row, self.row) if self.row else row
        used = self.used + LENGTH.between_sheets + under.height
        if self.pages and used <= room.height + SLACK:
            return _Paging(self.pages, used, waste, under, self)
        return _Paging(self.pages + 1, row.height, waste, row, self)


def _going_on(row: PanelRow, above: PanelRow) -> PanelRow:
    """A row that has nothing but more of the squadron above it needs no name."""
    last = above.panels[-1].sheet
    if any(panel.sheet.squadron != last.squadron for panel in row.panels):
        return row
    return PanelRow(row.panels, max(panel.height for panel in row.panels), is_named=False)


@cached_by_theme
def shapes_of(sheet: Sheet, room: Room, charted: bool) -> list[Panel]:
    """The panel at each width that is worth trying, from the narrowest. Each is lower."""
    gap, more = LENGTH.between_sheets, () if charted else sheet.design.without_chart
    least = least_width(sheet)
    shares = ((room.width + gap) * share - gap for share in _SHARES)
    widths = [width for width in shares if width >= least] or [room.width]
    if least + LENGTH.icon < widths[0] and least > LENGTH.sheet:
        widths.insert(0, least)
    shapes: list[Panel] = []
    for width in widths:
        panel = plan_panel(sheet, Room(width, room.height * _TALLEST_PIECE), more, fills=False)
        if panel.is_cramped and width < widths[-1]:
            continue
        is_lower = not shapes or panel.height < shapes[-1].height - 1
        if is_lower:
            shapes.append(panel)
        if panel.height <= min(room.height, width * (_SQUAT if is_lower else _SLENDER)):
            break
    return shapes


def legend_of_panels(sheets: Sequence[Sheet], room: Room) -> tuple[LegendEntry, ...]:
    """Where there is an orders chart."""
    panels = (shapes_of(sheet, room, True)[0] for sheet in sheets)
    return legend_of(strip.piece for panel in panels for strip in panel.diagram)


def tile(
    sheets: Sequence[Sheet], room: Room, charted: bool, after: float = 0
) -> list[list[PanelRow]]:
    """The rows of each page. A row that is taller than a page has one ship, and the page.

    No panel is slender, unless that saves paper. `after` is the height of what follows them.
    """
    sheets = in_squadrons(sheets)
    shapes = [shapes_of(sheet, room, charted) for sheet in sheets]
    stout = [_stout(each) for each in shapes]
    ways = [
        _tiled(sheets, each, room) for each in ([stout, shapes] if stout != shapes else [shapes])
    ]

    def paper(pages: Sequence[Sequence[PanelRow]]) -> int:
        return len(pages) - 1 + math.ceil((rows_height(pages[-1]) + after) / room.height - SLACK)

    return min(ways, key=paper)


def _stout(shapes: list[Panel]) -> list[Panel]:
    """Those that are not slender, or else the widest."""
    return [each for each in shapes if each.height <= _SLENDER * each.width] or shapes[-1:]


def _tiled(
    sheets: Sequence[Sheet], shapes: Sequence[list[Panel]], room: Room
) -> list[list[PanelRow]]:
    best = {0: _Paging(0, 0)}  # by how many ships are placed
    for start in range(len(sheets)):
        for end in range(start + 1, len(sheets) + 1):
            row = _row(shapes[start:end], room.width)
            if end > start + 1 and (not row or row.height > room.height):
                break
            if row and start in best and not _parts_a_squadron(sheets, start, end):
                way = best[start].then(row, room)
                if end not in best or way.cost(room) < best[end].cost(room):
                    best[end] = way
    pages: list[list[PanelRow]] = [[] for _ in range(best[len(sheets)].pages)]
    way = best[len(sheets)]
    while way.row and way.before:
        pages[way.pages - 1].insert(0, way.row)
        way = way.before
    return pages


def in_squadrons(sheets: Sequence[Sheet]) -> list[Sheet]:
    """A squadron's other ships move up behind its first."""
    groups: dict[str | int, list[Sheet]] = {}
    for at, sheet in enumerate(sheets):
        groups.setdefault(sheet.squadron or at, []).append(sheet)
    return [sheet for group in groups.values() for sheet in group]


def _parts_a_squadron(sheets: Sequence[Sheet], start: int, end: int) -> bool:
    """One that needs several rows starts a row."""
    name = sheets[end - 1].squadron
    goes_on = bool(name) and end < len(sheets) and sheets[end].squadron == name
    return goes_on and sheets[start].squadron != name


def _name_height(panel: Panel) -> float:
    """Of its squadron's name, were that no wider than the panel."""
    lines = wrap(panel.sheet.squadron, panel.width - NAME_SIDES, TYPE.table, "heading")
    return len(lines) * line_height(TYPE.table) + 1 if lines else 0


def _row(shapes: Sequence[list[Panel]], width: float) -> PanelRow | None:
    """The tallest panel takes a wider shape, for as long as there is room."""
    room = width - LENGTH.between_sheets * (len(shapes) - 1) + SLACK
    waiting = [list(each) for each in shapes]
    if sum(each[0].width for each in waiting) > room:
        return None
    while True:
        tallest = max(waiting, key=lambda each: each[0].height + _name_height(each[0]))
        spare = room - sum(each[0].width for each in waiting)
        if len(tallest) == 1 or tallest[1].width - tallest[0].width > spare:
            height = tallest[0].height + _name_height(tallest[0])
            return PanelRow(tuple(each[0] for each in waiting), height)
        del tallest[0]


def outgrow(rows: Sequence[PanelRow], room: Room) -> bool:
    """Whether a page's rows are one ship that is too big for it."""
    return rows_height(rows) > room.height + SLACK


def rows_height(rows: Sequence[PanelRow]) -> float:
    return sum(row.height for row in rows) + LENGTH.between_sheets * (len(rows) - 1)
