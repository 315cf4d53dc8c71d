"""The shapes of a chart of mean damage: a strip of bars by range for each group of arcs."""

import math
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from shipsheet._arcs import CLOCKWISE, Arcs, describe
from shipsheet._content.firepower import Firepower, Profile, bands_of, profiles
from shipsheet._documents.cards.lettering import extent
from shipsheet._measure import Band, Measure
from shipsheet._numbers import fixed

TYPE_SIZE = 6.4  # layouts/cards/drawing.svg has the same in millimetres
_KEY = 14.5  # the ring of arcs, on the left
_TALLEST_BAR = 7.5
_FIGURE = 2.8  # over a bar
_SPAN = 2.9
_AIR = 2.0
_LOWEST_STRIP = 10.8
_AXIS = 3.6
_RING = (1.7, 3.0)


class Bar(NamedTuple):
    x: float
    width: float
    height: float
    figure: str


class Strip(NamedTuple):
    name: str
    ring: list[tuple[str, bool]]  # each arc's outline, and whether it is one of these
    base: float
    bars: list[Bar]
    spans: list[Bar]
    spans_top: float


class Chart(NamedTuple):
    """In millimetres from its top left."""

    width: float
    height: float
    left: float
    strips: list[Strip]
    ticks: list[tuple[float, str]]
    unit: str


def chart_width(firepower: Firepower, measure: Measure) -> float:
    """The least that shows every band in one chart."""
    bands = bands_of(firepower.fires)
    return _KEY + (len(bands) + 0.5) * _step(bands, profiles(firepower.fires, bands), measure)


def lay_out_charts(firepower: Firepower, measure: Measure, width: float) -> list[Chart]:
    """One chart, unless there are too many bands for the width; none for an unarmed ship."""
    bands = bands_of(firepower.fires)
    groups = profiles(firepower.fires, bands)
    damages = [damage for group in groups for damage in group.damage]
    if not any(damage.total for damage in damages):
        return []
    scale = _TALLEST_BAR / (max(damage.steady for damage in damages) or 1)
    least = _step(bands, groups, measure)
    across = max(1, int((width - _KEY) / least - 0.5 + 1e-9))
    step = (width - _KEY - least / 2) / min(across, len(bands))
    charts = []
    for start in range(0, len(bands), across):
        some = slice(start, start + across)
        strips, base = [], 0.0
        for group in groups:
            strips.append(_strip(group, some, base, step, scale))
            base = strips[-1].base
        limits = [bands[start].over, *(band.up_to for band in bands[some])]
        ticks = [(_KEY + at * step, measure.number(limit)) for at, limit in enumerate(limits)]
        charts.append(Chart(width, base + _AXIS, _KEY, strips, ticks, measure.unit))
    return charts


def _step(bands: list[Band], groups: list[Profile], measure: Measure) -> float:
    """Bands are drawn equally wide, and wide enough for their figures."""
    texts = [measure.number(band.up_to) for band in bands]
    texts += [f"+{_figure(mean)}" for group in groups for damage in group.damage for mean in damage]
    return max([4.0, *(extent(text, TYPE_SIZE, bold=True)[1] + 0.9 for text in texts)])


def _figure(mean: Fraction) -> str:
    return fixed(mean, 1 if mean < 10 else 0)


def _strip(group: Profile, some: slice, top: float, step: float, scale: float) -> Strip:
    damages = group.damage[some]
    bars = [
        Bar(_KEY + at * step, step, scale * each.steady, _figure(each.steady))
        for at, each in enumerate(damages)
        if each.steady
    ]
    # What runs out would dwarf the guns, so it is a span over the bars, and not to their scale.
    spans, x = [], _KEY
    for mean, run in groupby(each.runs_out for each in damages):
        width = step * len(list(run))
        if mean:
            spans.append(Bar(x, width, _SPAN, f"+{_figure(mean)}"))
        x += width
    bars_top = max((bar.height + _FIGURE for bar in bars), default=0)
    base = top + max(_LOWEST_STRIP, bars_top + (_SPAN + 0.4 if spans else 0) + _AIR)
    ring = _ring(group.arcs, base)
    return Strip(describe(group.arcs), ring, base, bars, spans, base - bars_top - 0.4 - _SPAN)


def _ring(arcs: Arcs, base: float) -> list[tuple[str, bool]]:
    inner, outer = _RING

    def point(radius: float, degrees: float) -> str:
        angle = math.radians(degrees)
        x, y = _KEY / 2 - 0.6 + radius * math.sin(angle), base - 6.2 - radius * math.cos(angle)
        return f"{x:.2f} {y:.2f}"

    def outline(middle: float) -> str:
        start, end = middle - 26, middle + 26
        return (
            f"M{point(outer, start)}A{outer} {outer} 0 0 1 {point(outer, end)}"
            f"L{point(inner, end)}A{inner} {inner} 0 0 0 {point(inner, start)}Z"
        )

    return [(outline(60 * at), arc in arcs) for at, arc in enumerate(CLOCKWISE)]
