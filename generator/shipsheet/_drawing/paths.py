"""The steps of common outlines. Bearings are degrees clockwise from straight up."""

import math
import re
from collections.abc import Callable, Iterable

from shipsheet._drawing.shapes import Point, Step

Steps = tuple[Step, ...]
CLOSE: Step = ("Z", ())


def at_bearing(radius: float, bearing: float, x: float = 0, y: float = 0) -> Point:
    angle = math.radians(bearing)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def polyline(points: Iterable[Point]) -> Steps:
    return tuple(("L" if i else "M", point) for i, point in enumerate(points))


def polygon(points: Iterable[Point]) -> Steps:
    return (*polyline(points), CLOSE)


def arc(x: float, y: float, radius: float, start: float, end: float, joined: bool = False) -> Steps:
    """The steps of an arc. If `joined`, a line leads to it from the step before."""
    parts = max(1, math.ceil(abs(end - start) / 90))
    sweep = (end - start) / parts
    handle = 4 / 3 * math.tan(math.radians(sweep) / 4) * radius
    steps: list[Step] = [("L" if joined else "M", at_bearing(radius, start, x, y))]
    for part in range(parts):
        here, there = start + part * sweep, start + (part + 1) * sweep
        goal = at_bearing(radius, there, x, y)
        leave = at_bearing(handle, here + 90, *at_bearing(radius, here, x, y))
        steps.append(("C", (*leave, *at_bearing(handle, there - 90, *goal), *goal)))
    return tuple(steps)


def circle(x: float, y: float, radius: float) -> Steps:
    return (*arc(x, y, radius, 0, 360), CLOSE)


def sector(x: float, y: float, inner: float, outer: float, start: float, end: float) -> Steps:
    """A part of a ring."""
    return (*arc(x, y, outer, start, end), *arc(x, y, inner, end, start, joined=True), CLOSE)


def rounded(x: float, y: float, width: float, height: float, radius: float) -> Steps:
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    return (
        *arc(right, top, radius, 0, 90),
        *arc(right, bottom, radius, 90, 180, joined=True),
        *arc(left, bottom, radius, 180, 270, joined=True),
        *arc(left, top, radius, 270, 360, joined=True),
        CLOSE,
    )


def scaled(steps: Iterable[Step], scale: float) -> Steps:
    return tuple((verb, tuple(n * scale for n in numbers)) for verb, numbers in steps)


def star(points: float, outer: float, inner: float, turn: float = 0, y: float = 0) -> Steps:
    radii = (outer, inner) * int(points)
    return polygon(at_bearing(r, turn + at * 180 / points, 0, y) for at, r in enumerate(radii))


def _spaced(count: float, radius: float, turn: float = 0) -> list[Point]:
    """Points evenly spaced round a circle."""
    return [at_bearing(radius, turn + at * 360 / count) for at in range(int(count))]


def _rays(count: float, inner: float, outer: float, turn: float = 0) -> Steps:
    ends = zip(_spaced(count, inner, turn), _spaced(count, outer, turn), strict=True)
    return tuple(step for ray in ends for step in polyline(ray))


def _dots(count: float, distance: float, radius: float, turn: float = 0) -> Steps:
    return tuple(step for x, y in _spaced(count, distance, turn) for step in circle(x, y, radius))


def box(left: float, top: float, right: float, bottom: float) -> Steps:
    return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


_SHAPES: dict[str, Callable[..., Iterable[Step]]] = {
    "M": lambda *n: polyline(zip(n[::2], n[1::2], strict=True)),
    "L": lambda *n: (("L", point) for point in zip(n[::2], n[1::2], strict=True)),
    "C": lambda *n: (("C", curve) for curve in zip(*(n[at::6] for at in range(6)), strict=True)),
    "Z": lambda *_: (CLOSE,),
    "polygon": lambda *n: polygon(_spaced(*n)),
    **{"circle": circle, "arc": arc, "box": box, "star": star, "rays": _rays, "dots": _dots},
}


def parse(text: str) -> Steps:
    """Reads SVG's M, L, C and Z, and the named shapes that docs/settings.md lists."""
    steps: list[Step] = []
    for verb, words in re.findall(r"([A-Z]|[a-z]+)([^A-Za-z]*)", text):
        if verb not in _SHAPES:
            raise ValueError(f"a path cannot have the step {verb}: {text}")
        steps += _SHAPES[verb](*map(float, words.replace(",", " ").split()))
    return tuple(steps)
