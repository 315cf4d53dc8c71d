"""The best arrangement of one sheet at a given width, and the least height that it needs."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from shipsheet._content.sheet import Sheet
from shipsheet._documents.sheets.header import lay_out_header
from shipsheet._documents.sheets.log import log_height, log_width
from shipsheet._documents.sheets.sections import (
    SECTION_GAP,
    Section,
    lay_out_diagram,
    lay_out_panel,
)
from shipsheet._typeset.boxes import LegendEntry, Piece, Room, legend_of
from shipsheet._typeset.theme import LENGTH

# So that a column of a full-width sheet is as wide as a half-width sheet's, and is laid out once.
_GUTTER = LENGTH.between_sheets + 2 * LENGTH.padding
_BESIDE_LOG = 2.5
_TALL = 125.0  # a diagram taller than this may do better with more than half the width
_WORTH_MOVING = 6.0  # the height that must be saved to move a block from its usual column
_WRAPPING = 60.0  # the height worth spending to keep hull rows whole


class Column(NamedTuple):
    width: float
    sections: Sequence[Section]
    log: float | None = None  # the least height of the log, if it is in this column

    @property
    def height(self) -> float:
        stacked = sum([section.piece.height + SECTION_GAP for section in self.sections])
        return stacked + (self.log + SECTION_GAP if self.log else 0)


Tier = Sequence[Column]  # side by side


def tier_height(tier: Tier) -> float:
    return max([column.height for column in tier])


class Plan(NamedTuple):
    sheet: Sheet
    width: float
    height: float
    header: Piece
    tiers: Sequence[Tier]  # from the top down
    wrapped: bool
    legend: tuple[LegendEntry, ...]
    roomier: "Callable[[float], Plan] | None" = None  # one that looks better at a greater height

    @property
    def ships(self) -> list[tuple[Piece, Column]]:
        columns = (column for tier in self.tiers for column in tier)
        return [(s.piece, column) for column in columns for s in column.sections if s.is_ship]


def plan_of(sheet: Sheet, header: Piece, *tiers: Tier) -> Plan:
    sections = [section for tier in tiers for column in tier for section in column.sections]
    frame = 2 * LENGTH.padding
    return Plan(
        sheet,
        header.width + frame,
        header.height + sum(map(tier_height, tiers)) + frame,
        header,
        tiers,
        any(strip.wrapped for section in sections for strip in section.strips),
        legend_of(section.piece for section in sections),
    )


class Planner:
    """Remembers what it has laid out for one sheet, since packing tries several widths."""

    def __init__(self, sheet: Sheet, tallest: float) -> None:
        self.sheet = sheet
        self.tallest = tallest  # of an unbreakable piece
        self._diagrams: dict[float, list[Section]] = {}
        self._panels: dict[float, list[Section]] = {}
        self._plans: dict[tuple[float, int], Plan] = {}

    def diagram(self, width: float) -> list[Section]:
        width = round(width, 6)
        if width not in self._diagrams:
            self._diagrams[width] = lay_out_diagram(self.sheet, Room(width, self.tallest))
        return self._diagrams[width]

    def panel(self, width: float) -> list[Section]:
        width = round(width, 6)
        if width not in self._panels:
            self._panels[width] = lay_out_panel(self.sheet, Room(width, self.tallest))
        return self._panels[width]

    def log(self, width: float, turns: int) -> float | None:
        if not self.sheet.log:
            return None
        return log_height(self.sheet.log, width, turns) if self.sheet.log.needed else 0

    def plan(self, width: float, turns: int) -> Plan:
        if (width, turns) not in self._plans:
            self._plans[width, turns] = min(self.choices(width, turns), key=_cost)
        return self._plans[width, turns]

    def choices(self, width: float, turns: int) -> Iterator[Plan]:
        header = lay_out_header(self.sheet, width - 2 * LENGTH.padding)
        if width >= 2 * LENGTH.sheet and (self.sheet.panel or self.sheet.log):
            return self._wide(header, turns)
        return self._narrow(header, turns)

    def _narrow(self, header: Piece, turns: int) -> Iterator[Plan]:
        """All in one column; or, for a slim ship, the log beside it and the rest underneath."""
        sheet, width = self.sheet, header.width
        diagram, panel = self.diagram(width), self.panel(width)
        stacked = plan_of(sheet, header, [Column(width, diagram + panel, self.log(width, turns))])
        yield stacked
        ship = next((i for i, section in enumerate(diagram) if section.is_ship), None)
        if not sheet.log or not sheet.log.needed or ship is None:
            return
        room = math.floor(width - log_width(sheet.log) - _BESIDE_LOG)
        slim = diagram[ship]
        if room >= 40 and room < slim.piece.width < room * 1.4:
            slim = next(section for section in self.diagram(room) if section.is_ship)
        if slim.piece.width <= room:
            left = min(room, math.ceil(slim.piece.width * 1.2))
            right = width - left - _BESIDE_LOG
            abreast = [Column(left, [slim]), Column(right, [], self.log(right, turns))]
            over, under = diagram[:ship], diagram[ship + 1 :] + panel
            plan = plan_of(sheet, header, [Column(width, over)], abreast, [Column(width, under)])
            yield plan._replace(roomier=lambda _height: stacked)

    def _wide(self, header: Piece, turns: int) -> Iterator[Plan]:
        """The diagram beside the panel; a big one may take more than half, or go over it."""
        sheet, half = self.sheet, (header.width - _GUTTER) / 2
        diagram = self.diagram(half)
        plain = plan_of(sheet, header, self._columns(diagram, half, half, turns))
        yield plain._replace(roomier=partial(self._roomier, plain, diagram, turns))
        if plain.wrapped or Column(half, diagram).height > _TALL:
            wide = half * 1.27
            columns = self._columns(self.diagram(wide), wide, 2 * half - wide, turns)
            broad = plan_of(sheet, header, columns)
            yield broad._replace(roomier=partial(self._roomier, broad, self.diagram(wide), turns))
            top = Column(header.width, self.diagram(header.width))
            yield plan_of(sheet, header, [top], self._columns([], half, half, turns))

    def _roomier(self, plain: Plan, diagram: list[Section], turns: int, height: float) -> Plan:
        """The same diagram, where it can be enlarged: over the panel, or in a wider column."""
        sheet, header, half = self.sheet, plain.header, (plain.header.width - _GUTTER) / 2
        if not plain.ships:
            return plain
        ship = plain.ships[0][0]
        log = Column(header.width, [], self.log(header.width, turns + 2))
        top = Column(header.width, diagram)
        poster = plan_of(sheet, header, [top], _shared(self.panel(half), half), [log])
        # It must be enlarged more there than it could be beside the panel.
        beside = min(1.25, half * 1.18 / ship.width)
        if poster.height + max(9, (beside - 1) * ship.height) < height:
            return poster
        if ship.width < 0.8 * half or plain.tiers[0][0].width > half:
            return plain
        right = half * 0.82
        return plan_of(sheet, header, self._columns(diagram, 2 * half - right, right, turns))

    def _columns(self, diagram: list[Section], left: float, right: float, turns: int) -> Tier:
        """The diagram on the left and the panel and log on the right, but for what is better moved:
        the log, the start of the panel, or whatever comes after the ship.
        """
        panel, log = self.panel(right), self.log(right, turns)
        best = [Column(left, diagram), Column(right, panel, log)]
        trials = [[Column(left, diagram, self.log(left, turns)), Column(right, panel)]]
        if best[0].height > best[1].height + _WORTH_MOVING:
            ship = next((i for i, section in enumerate(diagram) if section.is_ship), 0)
            for cut in range(len(diagram) - 1, ship, -1):
                moved = self.diagram(right)[cut:]
                trials.append([Column(left, diagram[:cut]), Column(right, moved + panel, log)])
        elif left == right:
            for cut in range(1, len(panel) + 1):
                trials.append(
                    [Column(left, diagram + panel[:cut]), Column(right, panel[cut:], log)]
                )
        for trial in trials:
            if tier_height(trial) < tier_height(best) - _WORTH_MOVING:
                best = trial
        return best


def _shared(sections: Sequence[Section], width: float) -> Tier:
    """Over two columns, as evenly as their order allows."""
    cuts = range(len(sections), -1, -1)
    tiers = ([Column(width, sections[:cut]), Column(width, sections[cut:])] for cut in cuts)
    return min(tiers, key=tier_height)


def _cost(plan: Plan) -> float:
    return plan.height + _WRAPPING * plan.wrapped
