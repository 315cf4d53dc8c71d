"""The shapes of a chart of mean damage: a strip of bars by range for each group of arcs."""

import math
from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import CLOCKWISE, Arcs, describe
from shipsheet._cards.firepower import Damage, Profile, bands_of, profiles
from shipsheet._cards.lettering import extent
from shipsheet._cards.model import Band, Firepower
from shipsheet._measure import Measure
from shipsheet._numbers import fixed

TYPE_SIZE = 6.4
_KEY = 14.5  # the ring of arcs, on the left
_TALLEST_BAR = 10.0
_FIGURE = 2.5  # a line of figures over a bar
_LOWEST_STRIP = 10.8
_AXIS = 3.6
_RING = (1.7, 3.0)


class Bar(NamedTuple):
    x: float
    width: float
    steady: float  # heights
    runs_out: float
    steady_figure: str
    runs_out_figure: str


class Strip(NamedTuple):
    name: str
    ring: list[tuple[str, bool]]  # each arc's outline, and whether it is one of these
    base: float
    bars: list[Bar]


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
    most = max((damage.total for group in groups for damage in group.damage), default=Fraction(0))
    if not most:
        return []
    least = _step(bands, groups, measure)
    across = max(1, int((width - _KEY) / least - 0.5 + 1e-9))
    step = (width - _KEY - least / 2) / min(across, len(bands))
    charts = []
    for start in range(0, len(bands), across):
        some = slice(start, start + across)
        strips, base = [], 0.0
        for group in groups:
            bars = _bars(group.damage[some], step, _TALLEST_BAR / most)
            base += max([_LOWEST_STRIP, *map(_headroom, bars)])
            strips.append(Strip(describe(group.arcs), _ring(group.arcs, base), base, bars))
        limits = [bands[start].over, *(band.up_to for band in bands[some])]
        ticks = [(_KEY + at * step, measure.number(limit)) for at, limit in enumerate(limits)]
        charts.append(Chart(width, base + _AXIS, _KEY, strips, ticks, measure.unit))
    return charts


def _step(bands: list[Band], groups: list[Profile], measure: Measure) -> float:
    """Bands are drawn equally wide, and wide enough for their figures."""
    texts = [measure.number(band.up_to) for band in bands]
    texts += [text for group in groups for damage in group.damage for text in _figures(damage)]
    return max([4.0, *(extent(text, TYPE_SIZE, bold=True)[1] + 0.9 for text in texts)])


def _figures(damage: Damage) -> tuple[str, str]:
    steady, runs_out = (fixed(mean, 1 if mean < 10 else 0) if mean else "" for mean in damage)
    return steady, runs_out and f"+{runs_out}"


def _bars(damages: tuple[Damage, ...], step: float, scale: float) -> list[Bar]:
    return [
        Bar(_KEY + at * step, step, scale * each.steady, scale * each.runs_out, *_figures(each))
        for at, each in enumerate(damages)
        if each.total
    ]


def _headroom(bar: Bar) -> float:
    figures = bool(bar.steady_figure) + bool(bar.runs_out_figure)
    return bar.steady + bar.runs_out + figures * _FIGURE + 1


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
