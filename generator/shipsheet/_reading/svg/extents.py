"""How far outlines reach, with their curves and the width, corners and ends of their pens."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from shipsheet._art import ArtPen, ArtShape, ArtStep, ArtSteps, Matrix
from shipsheet._reading.svg.matrices import Spot, moved, moved_steps, spots_in


class SvgBox(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def corners(self) -> list[Spot]:
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    @property
    def from_unit(self) -> Matrix:
        """It takes the square from (0, 0) to (1, 1) to this box."""
        return Matrix(self.width, 0, 0, self.height, self.left, self.top)

    def overlap(self, other: "SvgBox") -> "SvgBox | None":
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return SvgBox(left, top, right, bottom) if left < right and top < bottom else None


def polygon(spots: Iterable[Spot]) -> ArtSteps:
    return (*polyline(spots), ("Z", ()))


def polyline(spots: Iterable[Spot]) -> ArtSteps:
    return tuple(("L" if index else "M", spot) for index, spot in enumerate(spots))


def subpaths(steps: ArtSteps) -> list[list[ArtStep]]:
    found: list[list[ArtStep]] = []
    for verb, numbers in steps:
        if verb == "M":
            found.append([])
        found[-1].append((verb, numbers))
    return found


def segments(subpath: list[ArtStep]) -> Iterator[list[Spot]]:
    """The two points of each line, and the four of each curve."""
    (_, first), *rest = subpath
    (here,) = spots_in(first)
    for verb, numbers in rest:
        spots = spots_in(first if verb == "Z" else numbers)
        yield [here, *spots]
        here = spots[-1]


def along(curve: list[Spot], share: float) -> Spot:
    rest = 1 - share
    weights = rest**3, 3 * rest * rest * share, 3 * rest * share * share, share**3
    weighed = list(zip(weights, curve, strict=True))
    return sum(w * x for w, (x, _) in weighed), sum(w * y for w, (_, y) in weighed)


def box_around(spots: Iterable[Spot]) -> SvgBox:
    xs, ys = zip(*spots, strict=True)
    return SvgBox(min(xs), min(ys), max(xs), max(ys))


@lru_cache(maxsize=2)  # as `moved_steps` is
def box_of(steps: ArtSteps) -> SvgBox:
    spots = [(numbers[-2], numbers[-1]) for _, numbers in steps if numbers]
    ends = box_around(spots)
    for subpath in subpaths(steps):
        for curve in segments(subpath):
            if any(_is_outside(spot, ends) for spot in curve[1:-1]):
                spots += (along(curve, share) for share in _turning_points(curve))
    return box_around(spots)


def ink_box(shape: ArtShape) -> SvgBox:
    box, matrix = box_of(moved_steps(shape.matrix, shape.steps)), shape.matrix
    if not (pen := shape.pen):
        return box
    across = pen.width / 2 * math.hypot(matrix.a, matrix.c)
    down = pen.width / 2 * math.hypot(matrix.b, matrix.d)
    wider = SvgBox(box.left - across, box.top - down, box.right + across, box.bottom + down)
    tips = (tip for subpath in subpaths(shape.steps) for tip in _tips(subpath, pen))
    return box_around([*wider.corners, *(moved(matrix, x, y) for x, y in tips)])


def _is_outside(spot: Spot, box: SvgBox) -> bool:
    x, y = spot
    return not (box.left <= x <= box.right and box.top <= y <= box.bottom)


def _turning_points(curve: list[Spot]) -> Iterator[float]:
    for start, leave, arrive, end in zip(*curve, strict=True):
        a = end - start + 3 * (leave - arrive)
        b = 2 * (start - 2 * leave + arrive)
        c = leave - start
        if (square := b * b - 4 * a * c) >= 0:
            half = -(b + math.copysign(math.sqrt(square), b)) / 2
            roots = (half / a if a else 0, c / half if half else 0)
            yield from (root for root in roots if 0 < root < 1)


def _tips(subpath: list[ArtStep], pen: ArtPen) -> Iterator[Spot]:
    """The points of mitred corners and square ends, which reach beyond half the pen's width."""
    runs = []
    for segment in segments(subpath):
        spots = [complex(x, y) for x, y in segment]
        if moves := [after - before for before, after in pairwise(spots) if after != before]:
            runs.append(_PenRun(spots[0], _unit(moves[0]), spots[-1], _unit(moves[-1])))
    if not runs:
        return
    half, tips = pen.width / 2, []
    is_closed = subpath[-1] == ("Z", ())
    if pen.join == "miter":
        for before, after in pairwise([*runs, runs[0]] if is_closed else runs):
            sine = abs(before.arriving + after.leaving) / 2  # of half the corner's angle
            if sine * pen.miter_limit >= 1 and (outward := before.arriving - after.leaving):
                tips.append(before.end + _unit(outward) * half / sine)
    if pen.cap == "square" and not is_closed:
        for corner in (1 + 1j, 1 - 1j):
            tips.append(runs[0].start - runs[0].leaving * half * corner)
            tips.append(runs[-1].end + runs[-1].arriving * half * corner)
    yield from ((tip.real, tip.imag) for tip in tips)


class _PenRun(NamedTuple):
    """A line's or a curve's two ends, each with its direction, as complex numbers."""

    start: complex
    leaving: complex
    end: complex
    arriving: complex


def _unit(direction: complex) -> complex:
    return direction / abs(direction)
