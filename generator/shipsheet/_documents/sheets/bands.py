"""Record sheets in bands across the page, in the order of the file.

A band holds one ship with its log beside it, or several small ones in columns. Like ships that
follow each other are a squadron, and share one head.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from shipsheet._content.sheet import Sheet, Words
from shipsheet._documents.sheets.diagram import framed, framed_height, inside, lay_out_blocks
from shipsheet._documents.sheets.heads import (
    colour_of,
    name_line,
    narrow_head,
    squadron_head,
    wide_head,
)
from shipsheet._documents.sheets.log import lay_out_log, log_width
from shipsheet._documents.sheets.track import longest_track
from shipsheet._typeset.boxes import SLACK, Piece, Room, Strip, beside, column, height_of, widened
from shipsheet._typeset.flow import after_gap, columns_in, flow, kept_together, kept_with_next
from shipsheet._typeset.theme import LENGTH, theme

_CLOSE = 1.2  # between the parts of one sheet
_SHAPE = 1.25  # a diagram that is taller than this, against its width, is better off wider
_COMPACT_SHAPE = 2.2
_LEGEND = 24.0  # about what the legend takes of a page
_TALLEST_LINE = 8.0  # of a log that is stretched


class SheetChoices(NamedTuple):
    compact: bool = False  # no tables and no logs
    one_per_page: bool = False
    turns: int = 0  # in every log; the theme's number if 0


class SheetBand(NamedTuple):
    sheets: Sequence[Sheet]
    strips: Callable[[float], list[Strip]]  # its parts, given some spare height to use up
    again: Piece | None = None  # its squadron's head, in case it starts a page
    draft: Callable[[float], list[Strip]] | None = None  # as high, but with no portrait drawn


class _Paging(NamedTuple):
    """Bands as they would fill pages. Of two, the lesser takes less paper."""

    pages: int
    used: float  # of the last page
    bands: tuple[list[float], ...]

    def then(self, widths: list[float], height: float, page: float) -> "_Paging":
        full = self.used + height > page
        return _Paging(self.pages + full, height + self.used * (not full), (*self.bands, widths))


class BandPlanner:
    def __init__(self, room: Room, choices: SheetChoices) -> None:
        self.width, self.compact = room.width, choices.compact
        self._height = room.height
        self._alone = choices.one_per_page
        self._tallest = room.height * 0.7  # of a piece that cannot be parted
        self._turns = choices.turns or theme().log_turns
        self._gap = LENGTH.between_sheets
        self._across = columns_in(room.width, LENGTH.sheet, self._gap)[0]

    def bands(self, sheets: Iterable[Sheet]) -> Iterator[SheetBand]:
        lone: list[Sheet] = []
        for group in self._squadrons(sheets):
            if lone and (len(group) > 1 or group[0].footer != lone[0].footer):
                yield from self._lone_ships(lone)
                lone = []
            if len(group) > 1:
                yield from self._squadron(group)
            else:
                lone += group
        yield from self._lone_ships(lone)

    def _squadrons(self, sheets: Iterable[Sheet]) -> list[list[Sheet]]:
        groups: list[list[Sheet]] = []
        for sheet in sheets:
            if groups and not self._alone and sheet.is_like(groups[-1][0]):
                groups[-1].append(sheet)
            else:
                groups.append([sheet])
        return groups

    def _column(self, of: int) -> float:
        return (self.width + self._gap) / of - self._gap

    def _diagram(self, sheet: Sheet, width: float) -> tuple[Strip, ...]:
        blocks = sheet.diagram + sheet.design.without_log * self.compact
        return lay_out_blocks(blocks, inside(width, self._tallest), colour_of(sheet))

    def _panel(self, sheet: Sheet, width: float) -> list[Strip]:
        blocks = tuple(b for b in sheet.design.panel if not self.compact or isinstance(b, Words))
        return after_gap(lay_out_blocks(blocks, Room(width, self._tallest), colour_of(sheet)), 0.6)

    def _log(
        self, sheet: Sheet, width: float, height: float = 0, line: float = _TALLEST_LINE
    ) -> list[Strip]:
        if self.compact or not (log := sheet.design.log):
            return []
        height = min(height, (self._turns + 2) * line)
        pieces = lay_out_log(log, width, self._turns, colour_of(sheet), round(height, 1))
        return [Strip(piece, _CLOSE) for piece in pieces]

    def _log_fits(self, sheet: Sheet, width: float) -> bool:
        return self.compact or not sheet.design.log or log_width(sheet.design.log) <= width

    def _suits(self, sheet: Sheet, width: float) -> bool:
        """Whether the diagram reads well at this width."""
        if longest_track(sheet.diagram) * LENGTH.box > width:
            return False
        strips = self._diagram(sheet, width)
        tallest = min(self._tallest, width * (_COMPACT_SHAPE if self.compact else _SHAPE))
        return framed_height(strips) <= tallest and not any(strip.wrapped for strip in strips)

    def _fits_abreast(self, sheet: Sheet, number: int) -> bool:
        width = self._column(number)
        return self._turns <= 20 and self._log_fits(sheet, width) and self._suits(sheet, width)

    def _lone_ships(self, sheets: Sequence[Sheet]) -> Iterator[SheetBand]:
        at = 0
        for widths in self._least_height(sheets) if self.compact else self._in_turn(sheets):
            row = sheets[at : at + len(widths)]
            if len(row) > 1 or (self.compact and self._suits(row[0], self.width)):
                yield SheetBand(row, partial(self._abreast, row, widths, False))
            else:
                yield SheetBand(
                    row, partial(self._lone, row[0]), draft=partial(self._lone, row[0], draft=True)
                )
            at += len(row)

    def _in_turn(self, sheets: Sequence[Sheet]) -> Iterator[list[float]]:
        """The widths in each band. Only small ships share one: a large one has a large portrait."""
        at, narrow = 0, min(3, self._across)
        while at < len(sheets):
            numbers = range(1 if self._alone else min(self._across, len(sheets) - at), 1, -1)
            fitting = (
                n
                for n in numbers
                if all(self._fits_abreast(each, max(n, narrow)) for each in sheets[at : at + n])
            )
            number = next(fitting, 1)
            yield [self._column(number)] * number
            at += number

    def _least_height(self, sheets: Sequence[Sheet]) -> Sequence[list[float]]:
        """The widths in each band that make the ships, in their order, take the least paper."""
        ways = [[self._column(n)] * n for n in range(1, (1 if self._alone else self._across) + 1)]
        if len(ways) > 2:
            pair = [self._column(self._across), self.width - self._column(self._across) - self._gap]
            ways += [pair, pair[::-1]]
        best = {0: _Paging(0, 0, ())}  # by how many ships are placed
        for at in range(len(sheets)):
            for widths in (way for way in ways if at + len(way) <= len(sheets)):
                pairs = list(zip(sheets[at:], widths, strict=False))
                if len(widths) == 1 or all(self._suits(*pair) for pair in pairs):
                    height = self._gap + height_of(
                        self._abreast(sheets[at : at + len(widths)], widths, False, 0)
                    )
                    way = best[at].then(widths, height, self._height - _LEGEND)
                    best[at + len(widths)] = min(way, best.get(at + len(widths), way))
        return best[len(sheets)].bands

    def _squadron(self, sheets: Sequence[Sheet]) -> Iterator[SheetBand]:
        first = sheets[0]
        top = [
            Strip(squadron_head(first, len(sheets), self.width)),
            *self._panel(first, self.width),
        ]
        counts = range(min(self._across, len(sheets)), 1, -1)
        most = next((n for n in counts if all(self._fits_abreast(each, n) for each in sheets)), 1)
        number = -(-len(sheets) // -(-len(sheets) // most))  # the same in each band, if it can be
        number = number if number > 1 and most < 4 else most
        for at in range(0, len(sheets), number):
            row = sheets[at : at + number]
            body = partial(self._abreast, row, [self._column(number)] * len(row), True)
            if len(row) == 1:
                body = partial(self._member, row[0])
            if at:
                yield SheetBand(row, body, top[0].piece)
            else:
                yield SheetBand(row, partial(_under, top, body))

    def _abreast(
        self, sheets: Sequence[Sheet], widths: Sequence[float], in_squadron: bool, spare: float
    ) -> list[Strip]:
        """Heads, diagrams and logs each make a level row."""
        pairs = list(zip(sheets, widths, strict=True))
        heads = [(name_line if in_squadron else narrow_head)(*pair) for pair in pairs]
        diagrams = [self._diagram(*pair) for pair in pairs]
        height = max(map(framed_height, diagrams))
        frames = [
            framed(d, w, colour_of(s), height) for d, (s, w) in zip(diagrams, pairs, strict=True)
        ]
        panels = [] if in_squadron else [column(self._panel(*pair), 0) for pair in pairs]
        least = max(height_of(self._log(*pair)) for pair in pairs)
        logs = [column(self._log(*pair, least + spare)) for pair in pairs]
        rows = ((heads, 0, _CLOSE), (frames, 0, _CLOSE), (panels, 0, 0.5), (logs, 0, 0.8))
        strips = [
            Strip(
                beside(
                    [widened(p, w, 0) for p, w in zip(pieces, widths, strict=False)],
                    self._gap,
                    align,
                ),
                gap,
            )
            for pieces, align, gap in rows
            if any(piece.height for piece in pieces)
        ]
        return kept_together(strips)

    def _lone(self, sheet: Sheet, spare: float, draft: bool = False) -> list[Strip]:
        if self._across == 1:
            head = narrow_head(sheet, self.width, 0 if self.compact else 14)
        else:
            grown = 0 if self.compact else min(19, spare // 6 * 2)
            head, spare = (
                wide_head(sheet, self.width, 19 + grown, draft),
                spare - grown,
            )
        return _under([Strip(head)], partial(self._body, sheet, True), spare)

    def _member(self, sheet: Sheet, spare: float) -> list[Strip]:
        head = Strip(name_line(sheet, self.width))
        return _under([head], partial(self._body, sheet, False), spare)

    def _body(self, sheet: Sheet, with_panel: bool, spare: float) -> list[Strip]:
        """The diagram, with the panel and the log beside it if there is room, or else under it."""
        colour, width = colour_of(sheet), self._diagram_width(sheet)
        diagram, rest = self._diagram(sheet, width), self.width - width - self._gap
        if width == self.width:
            frames = (framed(part, width, colour) for part in flow(diagram, self._tallest))
            return [
                *(Strip(each, _CLOSE) for each in frames),
                *self._foot(sheet, with_panel, spare),
            ]
        panel, log = self._panel(sheet, rest) if with_panel else [], self._log(sheet, rest)
        below = self._panel(sheet, width) if panel and height_of(panel) > 12 else []
        side = max(framed_height(diagram), height_of([*panel, *log]))
        if below and max(height_of(log), framed_height(diagram) + height_of(below) + 1) < side:
            panel, side = [], max(height_of(log), framed_height(diagram) + height_of(below) + 1)
        else:
            below = []
        height = max(side, min(side + spare, height_of(panel) + (self._turns + 2) * _TALLEST_LINE))
        frame = framed(diagram, width, colour, height - height_of(below) - bool(below))
        left = column([Strip(frame), *after_gap(below, 1)], 0)
        log = self._log(
            sheet, rest, height - height_of(panel) - _CLOSE * bool(panel), 2 * _TALLEST_LINE
        )
        return [Strip(beside([left, column([*panel, *log], 0)], self._gap, 0), _CLOSE)]

    def _foot(self, sheet: Sheet, with_panel: bool, spare: float) -> list[Strip]:
        """The panel and the log, for under a diagram. They stand side by side if that is lower."""
        panel = self._panel(sheet, self.width) if with_panel else []
        least, left = height_of(self._log(sheet, self.width)), self.width * 0.4
        right = self.width - left - self._gap
        if least and height_of(panel) > 12 and self._turns <= 20 and self._log_fits(sheet, right):
            parts = self._panel(sheet, left), self._log(sheet, right, least + spare)
            if height_of(parts[0]) < least + height_of(panel):
                return [Strip(beside([column(each, 0) for each in parts], self._gap, 0), _CLOSE)]
        return [*panel, *self._log(sheet, self.width, least + spare)]

    def _diagram_width(self, sheet: Sheet) -> float:
        """The narrowest that suits it and leaves room for the log."""
        half, most = self._column(2), self.width - self._column(3) - self._gap
        widths = [half, (half + most) / 2, most][: max(0, 2 * self._across - 3)]
        if widths and sheet.design.log:  # a wide log may take a little more than half
            left = self.width - self._gap - log_width(sheet.design.log) - SLACK
            widths += [left] * (0.9 * half < left < most)
        roomy = [w for w in widths if self._log_fits(sheet, self.width - w - self._gap)]
        if self.compact or self._turns > 20 or not sheet.design.log:
            return self.width
        return next((width for width in roomy if self._suits(sheet, width)), self.width)


def _under(top: Sequence[Strip], body: Callable[[float], list[Strip]], spare: float) -> list[Strip]:
    return [*kept_with_next(top), *body(spare)]
