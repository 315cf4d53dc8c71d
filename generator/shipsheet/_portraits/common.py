"""The parts that several styles share."""

import math
from collections.abc import Sequence

from shipsheet._drawing.paths import at_bearing
from shipsheet._drawing.shapes import Point
from shipsheet._portraits.outline import (
    BRIDGE,
    MACHINERY,
    SPINE,
    WINGS,
    HullOutline,
    HullPart,
    Marking,
    Tone,
    bays,
    mix,
    stretched,
)


def bells(
    hull: HullOutline, half: float, end: float = 0.085, v: float = 0, number: int = 0
) -> None:
    """Drive bells across the stern: one for each two points of thrust."""
    number = number or max(1, min(5, math.ceil(hull.build.thrust / 2)))
    each = min(half / number, 0.5)
    for at in range(number):
        middle = v + (2 * at - number + 1) * each
        shape = [(0, each * 0.94), (end * 0.35, each * 0.82), (end * 0.7, each * 0.6)]
        if middle > -1e-6:
            middle = round(middle, 6)
            hull.body([*shape, (end + 0.01, each * 0.42)], "grey", MACHINERY, middle)
            mouth = [(0, -0.94), (end * 0.14, -0.89), (end * 0.14, 0.89), (0, 0.94)]
            hull.paint([(u, middle + share * each) for u, share in mouth], MACHINERY, "black")


def engine_pods(hull: HullOutline, end: float, half: float, v: float) -> None:
    """One on each side, with a bell of its own."""
    shape = [(0, 0.7), (0.08, 1), (0.78, 1), (1, 0.45)]
    hull.body(stretched(shape, 0.055, end, half), "light", WINGS + 1, v)
    hull.band(0.095, 0.113, half * 0.9, WINGS + 1, v)
    bells(hull, half * 0.9, 0.055, v, 1)
    hull.deck((0.14, v), (max(0.14, end - 0.06), v))


def fin(hull: HullOutline, corners: Sequence[Point], tone: Tone, layer: int = WINGS) -> None:
    """Its corners run from the after root, by the tip, to the forward root."""
    hull.plate(corners, tone, layer)
    for share in (0.3, 0.65):
        hull.line([mix(corners[0], corners[3], share), mix(corners[1], corners[2], share)], layer)


def waist(hull: HullOutline, start: float, end: float, half: float, tanks: Tone = "light") -> None:
    """Bare machinery between the engines and the hull, with a tank on each side."""
    hull.block(start - 0.02, end + 0.02, half, "steel", MACHINERY + 1, corner=0)
    hull.block(start + 0.008, end - 0.008, half * 0.42, tanks, WINGS, half * 1.1, corner=0.8)
    middle = (start + end) / 2
    hull.band(middle - 0.006, middle + 0.006, half * 0.4, WINGS, half * 1.1)
    hull.block(start - 0.03, end + 0.03, half * 0.4, "grey", SPINE - 1, corner=0.2)


def bridge(hull: HullOutline, u: float, half: float, long: float = 0.11) -> None:
    """A tower in two steps, with a window towards the bow."""
    start, end = u - long / 2, u + long / 2
    shape = [(0, 0.6), (0.12, 1), (0.68, 1), (1, 0.45)]
    hull.body(stretched(shape, start, end, half), "dark", BRIDGE)
    top = [(start + (0.18 + a * 0.6) * long, b * half * 0.58) for a, b in shape]
    hull.body(top, "light", BRIDGE + 1)
    window = [(0.56, 0), (0.56, 0.36), (0.63, 0.3), (0.69, 0)]
    hull.paint(stretched(window, start, end, half), BRIDGE + 1, "black")
    hull.keep_clear(start, end, half)


def chevron(hull: HullOutline, u: float, half: float, layer: int, deep: float = 0.02) -> None:
    sweep = hull.along(half)
    hull.paint([(u + sweep, 0), (u + sweep + deep, 0), (u + deep, half), (u, half)], layer)


def ribs(
    hull: HullOutline, start: float, end: float, number: int, low: float, high: float, layer: int
) -> None:
    """Fine lines across a part, between two values of v."""
    for u, _ in bays(start, end, number + 1)[1:]:
        hull.line([(u, low), (u, high)], layer)


def ring_part(x: float, inner: float, outer: float, start: float, end: float) -> list[Point]:
    steps = max(2, round((end - start) / 9))
    bearings = [start + (end - start) * step / steps for step in range(steps + 1)]
    return [
        *(at_bearing(outer, bearing, x) for bearing in bearings),
        *(at_bearing(inner, bearing, x) for bearing in reversed(bearings)),
    ]


def rim(
    hull: HullOutline, x: float, inner: float, outer: float, arcs: Sequence[Point], layer: int
) -> None:
    """A segment of a ring for each arc, which is given by its first and last bearings."""
    for start, end in arcs:
        hull.parts.append(HullPart(layer, "light", ring_part(x, inner, outer, start, end)))
        middle = (inner + outer) / 2
        seams = (
            ring_part(x, middle, middle, start, end),
            ring_part(x, inner, outer, start, (start + end) / 2),
        )
        hull.markings += [Marking(layer, None, seam, True) for seam in seams]
