"""Filled shapes as the one outline of a clip.

A PDF clips to one outline at a time, and WeasyPrint only by the non-zero rule. So several shapes,
or one with the even-odd rule, are cut into level strips that cover the same ground.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from shipsheet._art import ArtShape, ArtStep, ArtSteps
from shipsheet._reading.svg.extents import along, box_of, polygon, segments, subpaths
from shipsheet._reading.svg.matrices import Spot, moved_steps

_MOST_LINES_TO_A_CURVE = 24


class SvgEffort:
    """What is left of the work that clips, masks and gradients may take in one file."""

    def __init__(self, left: int) -> None:
        self.left = left

    def spend(self, amount: int) -> bool:
        """Whether there was that much."""
        self.left -= amount
        return self.left >= 0


class _StripEdge(NamedTuple):
    top: float
    bottom: float
    x: float  # at its top
    slope: float
    winding: int
    shape: int

    def x_at(self, y: float) -> float:
        return self.x + self.slope * (y - self.top)


def region_of(shapes: Sequence[ArtShape], effort: SvgEffort) -> ArtSteps | None:
    """All that any of them covers; `None` if that is too much work."""
    outlines = [moved_steps(shape.matrix, shape.steps) for shape in shapes]
    if not effort.spend(sum(map(len, outlines))):
        return None
    if not shapes:
        return ()
    if len(shapes) == 1 and not shapes[0].even_odd:
        return outlines[0]
    edges = [edge for index, each in enumerate(outlines) for edge in _edges(each, index)]
    return _strips(edges, [shape.even_odd for shape in shapes], effort)


def _edges(steps: ArtSteps, shape: int) -> Iterator[_StripEdge]:
    box = box_of(steps)
    size = max(box.width, box.height) or 1
    for subpath in subpaths(steps):
        spots = [spot for segment in segments(subpath) for spot in _straightened(segment, size)]
        for (x1, y1), (x2, y2) in pairwise([*spots, *spots[:1]]):
            if abs(y2 - y1) > size * 1e-9:
                slope = (x2 - x1) / (y2 - y1)
                if y1 < y2:
                    yield _StripEdge(y1, y2, x1, slope, 1, shape)
                else:
                    yield _StripEdge(y2, y1, x2, slope, -1, shape)


def _straightened(segment: list[Spot], size: float) -> list[Spot]:
    if len(segment) == 2:
        return segment
    reach = sum(math.dist(*pair) for pair in pairwise(segment))
    count = max(2, math.ceil(_MOST_LINES_TO_A_CURVE * math.sqrt(min(1, reach / size))))
    return [segment[0], *(along(segment, n / count) for n in range(1, count)), segment[-1]]


def _strips(edges: list[_StripEdge], even_odd: list[bool], effort: SvgEffort) -> ArtSteps | None:
    """Goes down the page, stopping wherever an edge starts, ends or crosses another."""
    waiting = sorted(edges, reverse=True)
    levels = sorted({y for edge in edges for y in (edge.top, edge.bottom)})
    active: list[_StripEdge] = []
    started: dict[tuple[_StripEdge, _StripEdge], float] = {}  # each open strip's sides, and its top
    steps: list[ArtStep] = []
    for y, next_level in pairwise(levels):
        active = [edge for edge in active if edge.bottom > y]
        while waiting and waiting[-1].top <= y:
            active.append(waiting.pop())
        least = (levels[-1] - levels[0]) * 1e-6
        while y < next_level:
            if not effort.spend(1 + len(active) // 4):
                return None
            just_below = min(y + least, (y + next_level) / 2)
            active.sort(key=lambda edge: edge.x_at(just_below))
            now = {sides: started.pop(sides, y) for sides in _covered(active, even_odd)}
            steps += _closed(started, y)
            started = now
            y = min([next_level, *(at for at in _crossings(active, y) if at > just_below)])
    return (*steps, *_closed(started, levels[-1])) if levels else ()


def _crossings(active: list[_StripEdge], y: float) -> Iterator[float]:
    for left, right in pairwise(active):
        if left.slope > right.slope:
            yield y + (right.x_at(y) - left.x_at(y)) / (left.slope - right.slope)


def _covered(
    active: list[_StripEdge], even_odd: list[bool]
) -> Iterator[tuple[_StripEdge, _StripEdge]]:
    windings: dict[int, int] = {}  # of the shapes that we are inside
    for edge in active:
        if not windings:
            left = edge
        winding = windings.pop(edge.shape, 0) + edge.winding
        if winding % 2 if even_odd[edge.shape] else winding:
            windings[edge.shape] = winding
        if not windings:
            yield left, edge


def _closed(strips: dict[tuple[_StripEdge, _StripEdge], float], bottom: float) -> Iterator[ArtStep]:
    for (left, right), top in strips.items():
        corners = ((left, top), (right, top), (right, bottom), (left, bottom))
        yield from polygon((edge.x_at(y), y) for edge, y in corners)
