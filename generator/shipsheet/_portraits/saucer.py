"""A pierced disc on a lance, with nacelles astern that have a coil for each thrust."""

from typing import NamedTuple

from shipsheet._drawing.paths import at_bearing
from shipsheet._portraits.common import bridge, fin, rim, ring_part
from shipsheet._portraits.outline import (
    BRIDGE,
    HULL,
    MACHINERY,
    SPINE,
    WINGS,
    HullOutline,
    Marking,
    bays,
    smooth,
)

_RIMS = {  # the bearings between which it runs; the bow is at 90
    "whole": [(90, 450)],
    "horseshoe": [(128, 412)],
    "crescent": [(-20, 200)],
    "split": [(-52, 52), (128, 232)],
}


class _Saucer(NamedTuple):
    u: float
    radius: float
    hole: float  # a share of the radius


def saucer(hull: HullOutline) -> None:
    hull.set_beam(0.38, 0.5)
    radius, place = hull.between(0.66, 1.05), hull.one_of(0, 0.5, 1)
    foremost = 0.97 - hull.along(radius)
    disc = _Saucer(0.42 + (foremost - 0.42) * place, radius, hull.between(0.4, 0.6))
    arcs = hull.one_of(_RIMS["whole"], *_RIMS.values())
    spread, long = hull.one_of(0.3, 0.6, 0.92), hull.between(0.32, 0.5)
    head, belly = hull.between(0.15, 0.3), hull.one_of(0.14, 0.14, 0.34)
    has_fins = hull.one_of(True, False)
    _nacelles(hull, spread, min(long, disc.u - hull.along(radius) * 0.55))
    _disc(hull, disc, arcs)
    neck = max(0.3, disc.u - hull.along(radius))
    stern = [(0.1, 0.05), (0.2, belly), (neck, max(0.12, belly * 0.7)), (disc.u, 0.1)]
    if place == 1:
        hull.body(smooth([*stern, (0.93, 0.12), (1, 0.01)]), "mid", SPINE)
    else:
        lance = [(0.77, 0.1), (0.85, head * 1.3), (0.95, head * 0.7), (1, 0.01)]
        hull.body(smooth([*stern, *lance]), "mid", SPINE)
        bridge(hull, 0.89, head * 0.5, 0.07)
        hull.docks((0.86, head))
        if has_fins:
            fin(hull, [(0.82, 0.05), (0.78, 0.64), (0.84, 0.52), (0.91, 0.05)], "dark")
    hull.deck((0.2, 0), (0.86, 0))


def _nacelles(hull: HullOutline, spread: float, end: float) -> None:
    """The largest ships have a second pair."""
    second = spread - 0.34 if spread > 0.5 else spread + 0.34
    places = (spread, second) if hull.grade == 2 else (spread,)
    for v in places:
        shape = [(0, 0.01), (0.05, 0.12), (0.2, 0.15), (end - 0.03, 0.13), (end, 0.04)]
        hull.body(smooth(shape, 1), "light", WINGS + 1, v)
        hull.paint([(0, v), (0.045, v + 0.09), (0.045, v - 0.09)], WINGS + 1)
        for u1, u2 in bays(0.07, 0.22, max(1, min(6, hull.build.thrust)), 0.01):
            hull.block(u1, min(u2, u1 + 0.018), 0.17, "dark", HULL, v, corner=0.4)
    v = max(places)
    fin(hull, [(0.22, 0.03), (0.15, v), (0.23, v), (0.34, 0.03)], "mid")


def _disc(hull: HullOutline, disc: _Saucer, arcs: list[tuple[int, int]]) -> None:
    x, outer = disc.u * hull.length, disc.radius * hull.half_beam
    segment, hole = hull.one_of(30, 45, 60), disc.radius * disc.hole
    for start, end in arcs:
        segments = bays(start, end, round((end - start) / segment))
        rim(hull, x, outer * disc.hole, outer, segments, HULL + 1)
    for bearing in (25, 155):
        stripe = ring_part(x, outer * 0.86, outer * 0.95, bearing - 18, bearing + 18)
        hull.markings.append(Marking(HULL + 1, "full", stripe))
    hull.block(disc.u - 0.014, disc.u + 0.014, hole + 0.05, "grey", MACHINERY, corner=0)
    hull.disc(disc.u, hole * 0.58, "light", BRIDGE)
    hull.disc(disc.u, hole * 0.22, "dark", BRIDGE + 1)
    hull.keep_clear(disc.u - hull.along(hole / 2), disc.u + hull.along(hole / 2), hole / 2)
    first, last = max(112, arcs[-1][0] + 10), min(250, arcs[-1][1] - 10)
    middle = (disc.radius + hole) / 2
    bearings = (first + (last - first) * at / 6 for at in range(7))
    spots = (at_bearing(middle, bearing) for bearing in bearings)
    hull.deck(*((disc.u + hull.along(ahead), v) for ahead, v in spots))
    hull.docks((disc.u, disc.radius - 0.04))
