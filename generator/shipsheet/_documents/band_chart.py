"""The range-band chart: a row of shaded bands for each weapon, under a line of distances."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from shipsheet._content.range_bands import BandChart, BandRow, RangeScale
from shipsheet._documents.band_bars import Axis, band_bar, fits_on
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import BLACK, Line, Shape, TextLine
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import NOTHING, Piece, Strip
from shipsheet._typeset.flow import ALWAYS
from shipsheet._typeset.prose import TextStyle, paragraph
from shipsheet._typeset.text import baseline, line_height, text_box
from shipsheet._typeset.theme import TYPE, thin_rule

TITLE = "Range bands"
HINT = "Measure the range, and read down"

_GAP = 2.0  # after each column of labels
_WIDEST_NAME, _WIDEST_CASE = 36.0, 30.0
_NARROW = 125.0  # under this width, a weapon's name stands over its rows
_FEW_ROWS = 12  # with more, the bars are lower
_TALL_BAR, _LOW_BAR = 4.8, 3.5
_BETWEEN_ROWS, _BETWEEN_WEAPONS = 0.5, 1.1
_FAR_LONGER = 1.5
_ROUND_STEPS = (1, 2, 3, 5, 6, 10, 12)  # in mu
_FEWEST_STEPS = 4
_COST_OF_A_MARK = Fraction(1, 2)  # where each limit of a band that falls on one is worth 1
_WASTE = 0.25  # the share of a page that may stay empty to keep a weapon whole

_Weapon = Sequence[BandRow]


class _Labels(NamedTuple):
    """The widths of the two columns. That of the names is 0 where they stand over the rows."""

    name: float
    case: float

    @property
    def width(self) -> float:
        return self.name + self.case


def band_chart_strips(chart: BandChart, measure: Measure, width: float, colour: str) -> list[Strip]:
    labels = _labels(chart, width)
    height = _TALL_BAR if len(chart.rows) <= _FEW_ROWS else _LOW_BAR
    strips: list[Strip] = []
    texts = []
    for scales, rows in groupby(chart.rows, key=lambda row: row.scales):
        weapons = [list(own) for _, own in groupby(rows, key=lambda row: row.weapon)]
        for part, axis in _parts(weapons, width - labels.width, measure):
            if not axis:
                texts += [_in_words(row, measure) for weapon in part for row in weapon]
                continue
            head = _head(scales, labels, axis)
            first, *others = (
                strip
                for each in part
                for strip in _weapon_strips(each, labels, axis, height, colour)
            )
            strips += [Strip(head, 2 if strips else 1.2, keep=ALWAYS), first]
            strips += (strip._replace(heading=head) for strip in others)
    style = TextStyle(TYPE.odds, 0.8)
    return strips + [s for text in (*texts, chart.note) for s in paragraph(text, width, style)]


def _parts(
    weapons: Sequence[_Weapon], width: float, measure: Measure
) -> list[tuple[Sequence[_Weapon], Axis | None]]:
    """The longest weapons get a scale of their own, if theirs is too small for the others.

    There is no axis for a weapon whose bands are too narrow even by themselves.
    """
    axis = _axis(weapons, width, measure)
    cramped = [each for each in weapons if not all(fits_on(row, axis) for row in each)]
    if not cramped:
        return [(weapons, axis)]
    longest = max(cramped, key=_reach)
    if len(weapons) == 1:
        return [(weapons, None)]
    apart = [each for each in weapons if _reach(each) > _FAR_LONGER * _reach(longest)]
    apart = apart or [each for each in weapons if _reach(each) > _reach(longest)] or [longest]
    others = [each for each in weapons if each not in apart]
    return [*_parts(others, width, measure), *_parts(apart, width, measure)]


def _reach(weapon: _Weapon) -> Fraction:
    return max(row.reach for row in weapon)


def _labels(chart: BandChart, width: float) -> _Labels:
    name = max(text_width(row.weapon, TYPE.odds, "bold") for row in chart.rows)
    cases = {row.case for row in chart.rows}
    cases |= {scale.target for row in chart.rows for scale in row.scales}
    case = min(max(text_width(each, TYPE.odds) for each in cases) + 0.1, _WIDEST_CASE, width / 4)
    name = 0 if width < _NARROW else min(name + 0.1, _WIDEST_NAME) + _GAP
    return _Labels(name, case + _GAP)


def _axis(weapons: Sequence[_Weapon], width: float, measure: Measure) -> Axis:
    """Its marks are at whole numbers of the step that most limits of bands fall on."""
    rows = [row for weapon in weapons for row in weapon]
    reach = max(row.reach for row in rows)
    limits = Counter(span.band.up_to for row in rows for span in row.spans)
    figure = max(text_width(measure.number(each), TYPE.odds, "bold") for each in limits)
    least = Fraction(1.5 * figure + 2) / Fraction(width) * reach  # so that figures stand apart
    units = (*limits, *map(Fraction, _ROUND_STEPS))
    steps = {unit * math.ceil(least / unit) for unit in units}
    steps = {step for step in steps if step * _FEWEST_STEPS <= reach} or {min(steps)}

    def fitness(step: Fraction) -> tuple[Fraction, Fraction]:
        met = sum(count for limit, count in limits.items() if limit % step == 0)
        return met - reach / step * _COST_OF_A_MARK, step

    return Axis(width, reach, max(steps, key=fitness), measure)


def _head(scales: Sequence[RangeScale], labels: _Labels, axis: Axis) -> Piece:
    height = line_height(TYPE.odds)
    shapes: list[Shape] = []
    for at, (target, share) in enumerate(scales):
        y = baseline((at + 0.5) * height, TYPE.odds)
        if target:
            shapes.append(TextLine(labels.width - _GAP, y, target, TYPE.odds, anchor="end"))
        for mark in axis.marks:
            text = axis.measure.number(mark * share)
            half = text_width(text, TYPE.odds, "bold") / 2
            x = labels.width + min(axis.x(mark), axis.width - half)
            shapes.append(TextLine(x, y, text, TYPE.odds, "bold", BLACK, "middle"))
    return Piece(labels.width + axis.width, len(scales) * height, tuple(shapes))


def _weapon_strips(
    weapon: _Weapon, labels: _Labels, axis: Axis, bar_height: float, colour: str
) -> list[Strip]:
    """A strip for each row, with no gaps, so that the upright lines run through them all."""
    strips: list[Strip] = []
    for row in weapon:
        piece = _row(row, not strips, labels, axis, band_bar(row, axis, bar_height, colour))
        strips.append(Strip(piece, keep=_WASTE))
    return [*strips[:-1], strips[-1]._replace(keep=0)]


def _row(row: BandRow, is_first: bool, labels: _Labels, axis: Axis, bar: Piece) -> Piece:
    width = labels.width + axis.width
    name_width = labels.name - _GAP if labels.name else width
    name = text_box(row.weapon, name_width, TYPE.odds, "bold") if is_first else NOTHING
    case = text_box(row.case, labels.case - _GAP, TYPE.odds, align=1)
    gap = _BETWEEN_WEAPONS if is_first else _BETWEEN_ROWS
    over = 0 if labels.name else name.height
    top = gap + over
    height = top + max(bar.height, case.height, name.height - over)
    lines = (labels.width + axis.x(mark) for mark in axis.marks)
    shapes: tuple[Shape, ...] = (
        *(Line(x, top if over else 0, x, height, thin_rule()) for x in lines),
        name.at(0, gap if over else (top + height - name.height) / 2),
        case.at(labels.width - _GAP - case.width, (top + height - case.height) / 2),
        bar.at(labels.width, top),
    )
    return Piece(width, height, shapes)


def _in_words(row: BandRow, measure: Measure) -> str:
    """For a row whose bands are too narrow at any scale."""
    bands = (f"{measure.band(span.band)} {span.lead} {span.words}" for span in row.spans)
    name = ", ".join(filter(None, [row.weapon, row.case]))
    return " ".join(f"{name}: {'; '.join(bands)}.".split())
