"""The steps of common outlines. Bearings are degrees clockwise from straight up."""

import math
import re
from collections.abc import Iterable

from shipsheet._drawing.shapes import Point, Step

CLOSE: Step = ("Z", ())


def at_bearing(radius: float, bearing: float, x: float = 0, y: float = 0) -> Point:
    angle = math.radians(bearing)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def polyline(points: Iterable[Point]) -> tuple[Step, ...]:
    return tuple(("L" if i else "M", point) for i, point in enumerate(points))


def polygon(points: Iterable[Point]) -> tuple[Step, ...]:
    return (*polyline(points), CLOSE)


def arc(
    x: float, y: float, radius: float, start: float, end: float, joined: bool = False
) -> tuple[Step, ...]:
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


def circle(x: float, y: float, radius: float) -> tuple[Step, ...]:
    return (*arc(x, y, radius, 0, 360), CLOSE)


def sector(
    x: float, y: float, inner: float, outer: float, start: float, end: float
) -> tuple[Step, ...]:
    """A part of a ring."""
    return (*arc(x, y, outer, start, end), *arc(x, y, inner, end, start, joined=True), CLOSE)


def rounded(x: float, y: float, width: float, height: float, radius: float) -> tuple[Step, ...]:
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    return (
        *arc(right, top, radius, 0, 90),
        *arc(right, bottom, radius, 90, 180, joined=True),
        *arc(left, bottom, radius, 180, 270, joined=True),
        *arc(left, top, radius, 270, 360, joined=True),
        CLOSE,
    )


def scaled(steps: Iterable[Step], scale: float) -> tuple[Step, ...]:
    return tuple((verb, tuple(n * scale for n in numbers)) for verb, numbers in steps)


def parse(text: str) -> tuple[Step, ...]:
    """Reads SVG's M, L, C and Z. `O x y radius` is a circle, and `A x y radius from to` an arc."""
    steps: list[Step] = []
    for verb, words in re.findall(r"([A-Z])([^A-Z]*)", text):
        n = [float(word) for word in words.replace(",", " ").split()]
        if verb == "O":
            steps += circle(*n)
        elif verb == "A":
            steps += arc(n[0], n[1], n[2], n[3], n[4])
        elif verb == "C":
            steps += [("C", tuple(n[i : i + 6])) for i in range(0, len(n), 6)]
        elif verb in "ML":
            steps += [("L" if i else verb, (n[i], n[i + 1])) for i in range(0, len(n), 2)]
        elif verb == "Z":
            steps.append(CLOSE)
        else:
            raise ValueError(f"a path cannot have the step {verb}: {text}")
    return tuple(steps)
