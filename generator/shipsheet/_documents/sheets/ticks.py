"""Boxes and circles that are used up one by one."""

import math

from shipsheet._content.sheet import Ticks
from shipsheet._documents.sheets import marks
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import Placed, Shape
from shipsheet._typeset.boxes import SLACK, LegendEntry, Piece, beside, lines_of
from shipsheet._typeset.text import lines
from shipsheet._typeset.theme import LENGTH, TYPE, cached_by_theme

TICK_GAP = 0.25
_BETWEEN_GROUPS = 0.9


def tick_size(ticks: Ticks) -> float:
    return LENGTH.circle if ticks.shape == "circle" else LENGTH.small_box


def tick_legend(ticks: Ticks) -> tuple[LegendEntry, ...]:
    return (
        (LegendEntry("tick", ticks.shape, ticks.legend),) if ticks.legend and ticks.number else ()
    )


def place_tick(ticks: Ticks, number: int, x: float, y: float, size: float) -> list[Shape]:
    """They are numbered from 0, and crossed off in that order."""
    shapes: list[Shape] = [Placed(x, y, marks.tick(ticks.shape, size), ticks.key)]
    if number < ticks.crossed:
        shapes.append(Placed(x, y, marks.cross(size, size), ticks.key))
    return shapes


def _across(ticks: Ticks, width: float, fill: float) -> tuple[int, int]:
    """How many go in a group, and in a line. A long run is spread over groups side by side."""
    pitch = tick_size(ticks) + TICK_GAP
    group = max(1, min(ticks.per_row, ticks.number, int((width + TICK_GAP + SLACK) / pitch)))
    step = group * pitch + _BETWEEN_GROUPS
    spare = TICK_GAP + _BETWEEN_GROUPS + SLACK
    squat = math.ceil(math.sqrt(ticks.number * 1.4) / group) if ticks.number > 5 * group else 1
    groups = max(1, min(max(squat, int((fill + spare) / step)), int((width + spare) / step)))
    return group, min(ticks.number, group * groups)


def _labelled(ticks: Ticks, width: float) -> list[Piece]:
    """Boxes that touch, each as wide as the words in it."""
    size, boxes = LENGTH.small_box, []
    for number, words in enumerate(ticks.labels):
        wide = max(size, round(text_width(words, TYPE.small) + 1.4, 1))
        shapes = [Placed(wide / 2, size / 2, marks.labelled_box(words, wide, size), ticks.key)]
        if number < ticks.crossed:
            shapes.append(Placed(wide / 2, size / 2, marks.cross(wide, size), ticks.key))
        boxes.append(Piece(wide, size, tuple(shapes), tick_legend(ticks)))
    return [beside(row, 0) for row in lines_of(boxes, 0, width)]


@cached_by_theme
def tick_lines(ticks: Ticks, width: float, fill: float = 0) -> tuple[Piece, ...]:
    """Lines of equal width, then the caption. Up to `fill` of the width is there to be used."""
    words = lines(ticks.caption, width, TYPE.small)
    if ticks.number <= 0:
        return tuple(words)
    if ticks.labels:
        return (*_labelled(ticks, width), *words)
    size, legend = tick_size(ticks), tick_legend(ticks)
    group, across = _across(ticks, width, fill)
    centres = [
        size / 2 + i * (size + TICK_GAP) + i // group * _BETWEEN_GROUPS for i in range(across)
    ]
    rows = []
    for first in range(0, ticks.number, across):
        shapes: list[Shape] = []
        for number, x in zip(range(first, ticks.number), centres, strict=False):
            shapes += place_tick(ticks, number, x, size / 2, size)
        rows.append(Piece(centres[-1] + size / 2, size, tuple(shapes), legend))
    return (*rows, *words)
