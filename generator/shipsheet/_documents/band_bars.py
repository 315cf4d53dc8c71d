"""One row of the range-band chart."""

from fractions import Fraction
from typing import NamedTuple

from shipsheet._content.range_bands import BandRow, ChartBand
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import BLACK, WHITE, Rect, Shape, Style, TextLine, is_dark, tint
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import SLACK, Piece
from shipsheet._typeset.text import Run, Runs, baseline, draw_runs, line_height
from shipsheet._typeset.theme import COLOUR, TINT, TYPE

_SEAM = 0.25  # left white at each end of a band
_PADDING = 0.6
_PALEST = 0.1
_MURKY = (0.52, 0.72)  # between these tints neither black nor white type reads well


class Axis(NamedTuple):
    """Distances in mu, laid along a width on paper."""

    width: float
    reach: Fraction
    step: Fraction  # between its marks
    measure: Measure

    @property
    def marks(self) -> list[Fraction]:
        return [self.step * at for at in range(self.reach // self.step + 1)]

    def x(self, distance: Fraction) -> float:
        return float(distance / self.reach) * self.width

    def room_in(self, span: ChartBand) -> float:
        return self.x(span.band.up_to - span.band.over) - 2 * (_SEAM + _PADDING)

    def limit_of(self, span: ChartBand) -> str:
        """Where the band ends, unless a mark says so."""
        return self.measure.number(span.band.up_to) if span.band.up_to % self.step else ""


def fits_on(row: BandRow, axis: Axis) -> bool:
    """Whether each band has room for its words, and under it for its limit.

    An outline may go without its words.
    """
    return all(
        max(_width(_words(span)), text_width(axis.limit_of(span), TYPE.chart))
        <= axis.room_in(span) + _PADDING
        for span in row.spans
        if span.weight is not None
    )


def band_bar(row: BandRow, axis: Axis, height: float, colour: str) -> Piece:
    """A limit stands in its band if there is room, and otherwise under the band's end."""
    shapes: list[Shape] = []
    under = 0.0
    for span in row.spans:
        left, right = (axis.x(limit) for limit in span.band)
        style = _style(span, colour)
        shapes.append(Rect(left + _SEAM, 0, max(right - left - 2 * _SEAM, _SEAM), height, style))
        type_colour = WHITE if is_dark(style.fill) else BLACK
        limit, room, end = axis.limit_of(span), axis.room_in(span), right - _SEAM - _PADDING
        taken = text_width(limit, TYPE.chart) + _PADDING if limit else 0
        if limit and taken + (0 if span.weight is None else _width(_words(span))) > room:
            under, taken = line_height(TYPE.chart), 0
            y = baseline(height + under / 2, TYPE.chart)
            shapes.append(
                TextLine(right - _SEAM, y, limit, TYPE.chart, colour=COLOUR.quiet, anchor="end")
            )
        elif limit:
            y = baseline(height / 2, TYPE.chart)
            shapes.append(TextLine(end, y, limit, TYPE.chart, colour=type_colour, anchor="end"))
        runs = _fullest(span, room - taken + (0 if taken else _PADDING))
        x = (left + right - _width(runs)) / 2
        x = min(x, end - taken - _width(runs)) if taken else x
        shapes += draw_runs(runs, x, baseline(height / 2, TYPE.odds), TYPE.odds, type_colour)
    return Piece(axis.width, height + under, tuple(shapes))


def _words(span: ChartBand) -> Runs:
    return (Run(span.words, "regular" if span.weight is None else "bold"),)


def _fullest(span: ChartBand, room: float) -> Runs:
    whole = (Run(f"{span.lead} "), *_words(span)) if span.lead else _words(span)
    return next((runs for runs in (whole, _words(span)) if _width(runs) <= room + SLACK), ())


def _width(runs: Runs) -> float:
    return sum(text_width(text, TYPE.odds, face) for text, face in runs)


def _style(span: ChartBand, colour: str) -> Style:
    if span.weight is None:
        return Style(colour, WHITE, 0.25, (0.8, 0.6))
    if not TINT.bars:
        return Style(colour, WHITE, 0.25)
    strength = min(1, max(_PALEST, 1.27 * float(span.weight) ** 1.4))
    light, dark = _MURKY
    if light < strength < dark:
        strength = light if strength - light < dark - strength else dark
    return Style("", tint(colour, strength))
