"""Charts of a value that changes in steps along an axis: as rows of bars, or as lines."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from shipsheet._drawing import paths
from shipsheet._drawing.faces import Face
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import Line, Path, Rect, Shape, Style, TextLine, tint
from shipsheet._numbers import short
from shipsheet._typeset.boxes import SLACK, Piece, stack, stacks_of
from shipsheet._typeset.text import baseline
from shipsheet._typeset.theme import COLOUR, TINT, TYPE, thin_rule

_KEY = 14.5  # the room for each row's key, left of its bars
_KEY_MIDDLE = _KEY / 2 - 0.6
_TALLEST_BAR = 7.5
_FIGURE = 2.8  # the height of the figure over a bar
_OUTLINE = 2.9
_BETWEEN_ROWS = 2.0
_LOWEST_ROW = 10.8
_SCALE = 3.6  # the height of the numbers along the axis
_AXIS = Style(width=0.15)
_PLOT = 20.0  # the height of a line chart
_LEVELS = 4  # the most steps up its side


class Bar(NamedTuple):
    value: float  # with 0 there is no bar
    figure: str  # written over it
    extra: str = ""  # written in an outline above, which neighbours with the same words share


class BarRow(NamedTuple):
    """A bar for each step of the axis, after a small picture with a name under it."""

    key: Piece
    name: str
    bars: Sequence[Bar]


class BarChart(NamedTuple):
    """Rows of bars to one scale, over one axis whose steps are drawn equally wide."""

    rows: Sequence[BarRow]
    ticks: Sequence[str]  # one more than there are bars in a row
    unit: str
    top: float = 0  # the value of the tallest bar, if that is on another chart

    @property
    def most(self) -> float:
        return max(self.top, *(bar.value for row in self.rows for bar in row.bars))

    @property
    def least_step(self) -> float:
        texts = {text for row in self.rows for bar in row.bars for text in (bar.figure, bar.extra)}
        return max(
            4, *(text_width(text, TYPE.chart, "bold") + 0.9 for text in {*texts, *self.ticks})
        )

    @property
    def least_width(self) -> float:
        """The width that the chart needs to be drawn in one piece."""
        return _KEY + (len(self.ticks) - 0.5) * self.least_step


def draw_bar_chart(
    chart: BarChart, width: float, colour: str, height: float = math.inf
) -> list[Piece]:
    """One piece, or several that continue each other if it is too wide or too tall."""
    steps, least = len(chart.ticks) - 1, chart.least_step
    across = min(steps, max(1, int((width - _KEY) / least - 0.5 + SLACK)))
    step = (width - _KEY - least / 2) / across
    scale = _TALLEST_BAR / (chart.most or 1)
    pieces = []
    for start in range(0, steps, across):
        rows = [row._replace(bars=row.bars[start : start + across]) for row in chart.rows]
        ticks = enumerate(chart.ticks[start : start + across + 1])
        numbers = [_label(_KEY + at * step, _SCALE - 0.6, text) for at, text in ticks]
        axis = Piece(width, _SCALE, (_label(_KEY_MIDDLE, _SCALE - 0.6, chart.unit), *numbers))
        drawn = [_bar_row(row, step, scale, colour) for row in rows]
        pieces += [stack([each, axis], 0, 0) for each in stacks_of(drawn, 0, height - _SCALE, 0)]
    return pieces


def _label(x: float, y: float, text: str, face: Face = "regular") -> TextLine:
    return TextLine(x, y, text, TYPE.chart, face, anchor="middle")


def _bar_row(row: BarRow, step: float, scale: float, colour: str) -> Piece:
    tallest = max((scale * bar.value + _FIGURE for bar in row.bars if bar.value), default=0)
    outlines = _OUTLINE + 0.4 if any(bar.extra for bar in row.bars) else 0
    base = max(_LOWEST_ROW, tallest + outlines + _BETWEEN_ROWS)
    edges = [_KEY + at * step for at in range(len(row.bars) + 1)]
    shapes: list[Shape] = [
        row.key.at(_KEY_MIDDLE - row.key.width / 2, base - 3.2 - row.key.height),
        _label(_KEY_MIDDLE, base - 0.7, row.name),
    ]
    for x, bar in zip(edges, row.bars, strict=False):
        if height := scale * bar.value:
            style = Style("", tint(colour, TINT.bars)) if TINT.bars else Style(colour, "", 0.18)
            shapes.append(Rect(x + 0.5, base - height, step - 1, height, style))
            shapes.append(_label(x + step / 2, base - height - 0.6, bar.figure, "bold"))
    x, top = _KEY, base - tallest - outlines
    for extra, alike in groupby(bar.extra for bar in row.bars):
        length = step * len(list(alike))
        if extra:
            shapes.append(Rect(x + 0.2, top, length - 0.4, _OUTLINE, Style(colour, "", 0.18), 1.2))
            shapes.append(_label(x + length / 2, top + 2.2, extra))
        x += length
    shapes.append(Line(_KEY, base, edges[-1], base, _AXIS))
    shapes += [Line(x, base, x, base + 0.6, _AXIS) for x in edges]
    return Piece(edges[-1], base, tuple(shapes))


def draw_line_chart(
    limits: Sequence[float],
    series: Sequence[tuple[Sequence[float], Style]],
    ticks: Sequence[tuple[float, str]],
    width: float,
) -> Piece:
    """A stepped line for each series, which has a value between each limit and the next."""
    most = max(max(values) for values, _ in series)
    power = Fraction(10) ** math.floor(math.log10(most / _LEVELS))
    rise = next(power * n for n in (1, 2, 5, 10) if most / (power * n) <= _LEVELS)
    levels = math.ceil(most / rise)
    left, right = 8, width - 3
    along, up = (right - left) / limits[-1], _PLOT / (rise * levels)
    shapes: list[Shape] = []
    for level in range(levels + 1):
        y, number = _PLOT * (1 - level / levels), short(rise * level)
        shapes.append(Line(left, y, right, y, thin_rule()))
        shapes.append(
            TextLine(
                left - 1,
                baseline(y, TYPE.small),
                number,
                TYPE.small,
                "regular",
                COLOUR.quiet,
                "end",
            )
        )
    for place, text in ticks:
        x = left + along * place
        shapes += [
            Line(x, _PLOT, x, _PLOT + 0.7, thin_rule()),
            _label(x, _PLOT + _SCALE - 0.6, text),
        ]
    for values, style in series:
        corners = [
            (left + along * limit, _PLOT - up * value)
            for at, value in enumerate(values)
            for limit in limits[at : at + 2]
        ]
        shapes.append(Path(paths.polyline([*corners, (right, _PLOT)]), style))
    return Piece(width, _PLOT + _SCALE, tuple(shapes))
