"""The best arrangement of one sheet at a given width, and the least height that it needs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._sheets.header import lay_out_header
from shipsheet._sheets.log import log_height
from shipsheet._sheets.model import Sheet
from shipsheet._sheets.pieces import Entry, Piece, Room, legend_of
from shipsheet._sheets.sections import SECTION_GAP, Section, lay_out_diagram, lay_out_panel
from shipsheet._sheets.theme import LENGTH

# So that a column of a full-width sheet is as wide as a half-width sheet's, and is laid out once.
GUTTER = LENGTH.between_sheets + 2 * LENGTH.padding
_TALL = 125.0  # a diagram taller than this may do better with more than half the width
_WRAPPING = 60.0  # the height worth spending to keep hull rows whole


class Column(NamedTuple):
    width: float
    sections: Sequence[Section]
    log: float = 0  # the least height of the log, if it is in this column

    @property
    def height(self) -> float:
        heights = [section.piece.height for section in self.sections]
        heights += [self.log] if self.log else []
        return sum(heights) + SECTION_GAP * len(heights)


class Plan(NamedTuple):
    sheet: Sheet
    width: float
    height: float
    header: Piece
    top: Column  # across the whole width, over the others
    columns: Sequence[Column]

    @property
    def sections(self) -> list[Section]:
        return [section for each in (self.top, *self.columns) for section in each.sections]

    @property
    def wrapped(self) -> bool:
        return any(strip.wrapped for section in self.sections for strip in section.strips)

    @property
    def legend(self) -> tuple[Entry, ...]:
        return legend_of(section.piece for section in self.sections)


def plan_of(
    sheet: Sheet, header: Piece, columns: Sequence[Column], top: Column | None = None
) -> Plan:
    top = top or Column(header.width, ())
    inside = header.height + top.height + max(each.height for each in columns)
    frame = 2 * LENGTH.padding
    return Plan(sheet, header.width + frame, inside + frame, header, top, columns)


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

    def log(self, width: float, turns: int) -> float:
        return log_height(self.sheet.log, width, turns) if self.sheet.log else 0

    def plan(self, width: float, turns: int) -> Plan:
        if (width, turns) not in self._plans:
            self._plans[width, turns] = min(self.choices(width, turns), key=_cost)
        return self._plans[width, turns]

    def choices(self, width: float, turns: int) -> Iterator[Plan]:
        sheet, inside = self.sheet, width - 2 * LENGTH.padding
        header = lay_out_header(sheet, inside)
        if width < 2 * LENGTH.sheet or not (sheet.panel or sheet.log):
            sections = self.diagram(inside) + self.panel(inside)
            yield plan_of(sheet, header, [Column(inside, sections, self.log(inside, turns))])
            return
        half = (inside - GUTTER) / 2
        diagram = self.diagram(half)
        plain = plan_of(sheet, header, self._columns(diagram, half, half, turns))
        yield plain
        if plain.wrapped or Column(half, diagram).height > _TALL:
            wide = half * 1.27
            yield plan_of(
                sheet, header, self._columns(self.diagram(wide), wide, 2 * half - wide, turns)
            )
            top = Column(inside, self.diagram(inside))
            yield plan_of(sheet, header, self._columns([], half, half, turns), top)

    def _columns(
        self, diagram: list[Section], left: float, right: float, turns: int
    ) -> list[Column]:
        """The log, or some of the panel, moves under the diagram where that saves real height."""
        panel = self.panel(right)
        best = [Column(left, diagram), Column(right, panel, self.log(right, turns))]
        trials = (
            [[Column(left, diagram, self.log(left, turns)), Column(right, panel)]] if panel else []
        )
        for cut in range(1, len(panel) + 1) if left == right else ():
            moved, kept = panel[-cut:], panel[:-cut]
            if not diagram:
                moved, kept = panel[:cut], panel[cut:]
            trials.append([Column(left, diagram + moved), Column(right, kept, best[1].log)])
        for trial in trials:
            if max(each.height for each in trial) < max(each.height for each in best) - 6:
                best = trial
        return best


def _cost(plan: Plan) -> float:
    return plan.height + _WRAPPING * plan.wrapped
