"""What stands round the pack's own pages: a masthead, a foot, and a bar to check the printer."""

from collections.abc import Iterable

from shipsheet._content.battle import Battle
from shipsheet._documents.cards.frame import MARGIN, accent
from shipsheet._documents.pack.flow import Block, joined, poured, shortened
from shipsheet._documents.sheets.foot import page_number
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import BLACK, WHITE, Bookmark, Line, Page, Rect, Shape, Style
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import NOTHING, Piece, Room, stack
from shipsheet._typeset.text import line, lines
from shipsheet._typeset.theme import COLOUR, TYPE

MM_PER_INCH = 25.4
_KIND = 9.0
_UNDER_MASTHEAD = 3.0
_OVER_FOOT = 2.0


def mm_per_mu(measure: Measure) -> float:
    return float(measure.inches_per_mu) * MM_PER_INCH


class Frame:
    """For the pages of one part. With a `measure`, they are to be cut up, and have a scale bar."""

    def __init__(
        self, battle: Battle, kind: str, paper: Paper, measure: Measure | None = None
    ) -> None:
        self.paper, self.kind, self.colour = paper, kind, accent(battle.colour)
        width = paper.width - 2 * MARGIN
        self._head = self._masthead(battle.title, width, cut_up=measure is not None)
        words = stack(lines(battle.footer, width - 14, TYPE.small, colour=COLOUR.quiet), 0, 0)
        self._foot = stack([_scale_bar(measure, width) if measure else NOTHING, words], 1, 0)
        self._top = MARGIN + self._head.height + _UNDER_MASTHEAD
        self.room = Room(width, paper.height - MARGIN - self._foot.height - _OVER_FOOT - self._top)

    def _masthead(self, title: str, width: float, cut_up: bool) -> Piece:
        kind = line(self.kind, _KIND, colour=COLOUR.quiet)
        room = width - kind.width - 4
        size = max(9.0, min(12 if cut_up else 20, room / (line(title, 1, True).width or 1) - 0.1))
        texts = shortened(title, room, size, 1 if cut_up else 6, True)
        words = stack([line(text, size, True, self.colour) for text in texts], 0, 0)
        height = max(words.height, kind.height) + 0.6
        rule = Line(0, height, width, height, Style(self.colour, width=0.6))
        corner = kind.at(width - kind.width, height - kind.height - 1)
        return Piece(width, height + 0.3, (*words.shapes, corner, rule))

    def pages(self, blocks: Iterable[Block]) -> list[Page]:
        runs = poured(blocks, self.room.height)
        return [self._page(run, at, len(runs)) for at, run in enumerate(runs, start=1)]

    def _page(self, run: list[Block], number: int, pages: int) -> Page:
        width, height = self.paper.width, self.paper.height
        folio = page_number(number, pages)
        shapes = (
            self._head.at(MARGIN, MARGIN),
            joined(run).at(MARGIN, self._top),
            self._foot.at(MARGIN, height - MARGIN - self._foot.height),
            folio.at(width - MARGIN - folio.width, height - MARGIN - folio.height),
        )
        marks, y = [Bookmark(self.kind)] if number == 1 else [], self._top - run[0].gap
        for block in run:
            marks += [Bookmark(block.bookmark, y + block.gap, 1)] if block.bookmark else []
            y += block.gap + block.piece.height
        return Page(width, height, shapes, tuple(marks))


def _scale_bar(measure: Measure, width: float) -> Piece:
    """In what the players' own tape shows."""
    step, steps, unit = (10.0, 10, "cm") if measure.unit == "cm" else (MM_PER_INCH, 4, "in")
    steps //= 2 if width < 150 else 1
    length = step * steps
    shapes: list[Shape] = [
        Rect(at * step, 0.6, step, 1.6, Style(BLACK, WHITE if at % 2 else BLACK, 0.1))
        for at in range(steps)
    ]
    exact = f"{steps} {unit}" + (f" ({length:.1f} mm)" if unit == "in" else "")
    advice = f"Print at 100%, on one side. This bar must be {exact} long."
    texts = lines(advice, width - length - 3, TYPE.small + 0.5)
    words = stack(texts, 0, 0)
    return Piece(width, max(2.8, words.height), (*shapes, words.at(length + 3, 0)))
