"""Scrap, welded on wherever it would go, behind a toothed jaw."""

import math
from itertools import pairwise

from shipsheet._drawing.shapes import Point
from shipsheet._portraits.common import bells, bridge
from shipsheet._portraits.outline import (
    ARMOUR,
    BOTH,
    HULL,
    MACHINERY,
    SPINE,
    WINGS,
    HullOutline,
    Tone,
    bays,
    mix,
    stretched,
    width_at,
)

_HEAPS: dict[str, list[Point]] = {
    "tadpole": [(0, 0.25), (0.5, 0.35), (1, 0.9)],
    "pear": [(0, 0.95), (0.4, 0.75), (0.7, 0.3), (1, 0.28)],
    "belly": [(0, 0.25), (0.5, 0.95), (1, 0.25)],
    "dumbbell": [(0, 0.95), (0.35, 0.28), (0.65, 0.28), (1, 0.75)],
    "brick": [(0, 0.66), (1, 0.66)],
    "pole": [(0, 0.34), (1, 0.34)],
}
_TONES: tuple[Tone, ...] = ("light", "mid", "dark", "grey", "mid")


def ramshackle(hull: HullOutline) -> None:
    hull.set_beam(0.28, 0.38)
    neck, heap = hull.between(0.68, 0.79), hull.one_of(*_HEAPS.values())
    head, wide = hull.one_of(_jaw, _jaw, _tusks, _spike), hull.between(0.5, 1.05)
    salvage = hull.one_of(_outrigger, _rock, _great_fin, _rockets)
    side, u = hull.one_of(*BOTH), hull.between(0.28, 0.52)
    widths = stretched(heap, 0.075, neck)
    bells(hull, width_at(widths, 0.14) * 0.9)
    hull.block(0.1, neck + 0.05, 0.24, "steel", MACHINERY + 2, corner=0)
    head(hull, neck, wide)
    salvage(hull, u, min(1, width_at(widths, u) + 0.45), side)
    hull.block(0.3, neck - 0.02, 0.05, "grey", SPINE, 0.16, (-side,), 0.8)
    bridge(hull, hull.between(0.26, 0.5), 0.24, 0.1)
    for u1, u2 in bays(0.075, neck, 4 + hull.grade, 0.015):
        _section(hull, u1, u2, width_at(widths, (u1 + u2) / 2))
    _checks(hull, 0.095, 0.22)
    hull.deck((0.2, 0), (0.86, 0))
    hull.deck((neck + 0.04, wide * 0.55), (neck + 0.07, wide * 0.5))
    hull.bow = 0.93


def _section(hull: HullOutline, u1: float, u2: float, half: float) -> None:
    tone, off = hull.one_of(*_TONES[:2]), hull.between(0.01, 0.1)
    hull.block(u1, u2, half, tone, HULL, off, (hull.one_of(*BOTH),), hull.between(0.1, 0.5))
    for side in BOTH:
        low, high = half * hull.between(0.45, 0.6), half + hull.between(0.08, 0.28)
        skew = hull.between(-0.025, 0.025)
        points = [
            (u1 + 0.012, low),
            (u1 + 0.015 + skew, high),
            (u2 - 0.015 + skew, high - hull.between(0, 0.15)),
            (u2 - 0.008, low + 0.04),
        ]
        hull.plate(points, hull.one_of(*_TONES), ARMOUR, (side,))
        seam = [mix(points[0], points[3], 0.3), mix(points[1], points[2], 0.4)]
        hull.line(seam, ARMOUR, (side,))
        if hull.between(0, 1) < 0.4:
            u = hull.between(u1 + 0.03, u2 - 0.02)
            spike = [(u - 0.02, low), (u - 0.035, half + 0.48), (u + 0.02, low)]
            hull.plate(spike, "steel", WINGS, (side,))
    hull.deck((u1 + 0.025, half * 0.75), (u2 - 0.025, half * 0.75))
    hull.docks(((u1 + u2) / 2, half))


def _skull(hull: HullOutline, start: float, end: float, wide: float, snout: float) -> None:
    shape = [(0, 0.65), (0.22, 1), (0.65, 0.5 + snout * 0.8), (1, snout)]
    hull.body(stretched(shape, start, end, wide), "dark", ARMOUR + 1)
    eye = [(0.28, 0.3), (0.22, 0.75), (0.55, 0.36)]
    hull.paint(stretched(eye, start, end, wide), ARMOUR + 1, "black")


def _jaw(hull: HullOutline, start: float, wide: float) -> None:
    _skull(hull, start, 0.94, wide, 0.55)
    for (v1, v2), reach in zip(pairwise((0, 0.3, 0.6, 0.9)), (1, 0.985, 0.955), strict=True):
        tooth = [(0.86, v1 * wide), (reach, (v1 + v2) / 2 * wide), (0.86, v2 * wide)]
        hull.plate(tooth, "light", ARMOUR)


def _tusks(hull: HullOutline, start: float, wide: float) -> None:
    _skull(hull, start, 0.89, wide, 0.5)
    v = wide + 0.15
    for side, tip in zip(BOTH, hull.one_of((1, 0.95), (0.95, 1)), strict=True):
        tusk = [(start + 0.03, 0.3), (start + 0.07, v), (0.9, v), (tip, v - 0.38), (0.89, v - 0.26)]
        hull.plate([*tusk, (0.85, 0.2)], "light", ARMOUR, (side,))
    hull.plate([(0.87, 0), (0.93, wide * 0.17), (0.87, wide * 0.34)], "light", ARMOUR)


def _spike(hull: HullOutline, start: float, wide: float) -> None:
    _skull(hull, start, 0.87, wide, 0.35)
    hull.body([(0.84, 0.26), (1, 0.01)], "grey", ARMOUR)
    for u, v in ((0.87, 0.42), (0.915, 0.3)):
        hull.plate([(u, 0.05), (u - 0.005, v), (u + 0.035, 0.05)], "light", WINGS)


def _outrigger(hull: HullOutline, u: float, v: float, side: int) -> None:
    """The hull of a smaller ship, on two struts."""
    for strut in (u - 0.08, u + 0.05):
        corners = [(strut, 0), (strut - 0.01, v), (strut + 0.02, v), (strut + 0.03, 0)]
        hull.plate(corners, "steel", WINGS, (side,))
    shape = stretched([(0, 0.6), (0.1, 1), (0.7, 1), (1, 0.1)], u - 0.17, u + 0.2, 0.21)
    hull.body(shape, "mid", ARMOUR + 2, v, (side,))
    hull.block(u - 0.06, u + 0.03, 0.12, "dark", ARMOUR + 3, v, (side,))


def _rock(hull: HullOutline, u: float, v: float, side: int) -> None:
    """An asteroid, strapped on as armour."""
    middle = v - 0.24
    hull.plate(_lump(hull, u, middle, 0.52), "grey", ARMOUR + 2, (side,))
    for ahead, out, size in ((-0.3, 0.08, 0.1), (0.02, 0.24, 0.08), (0.32, -0.05, 0.11)):
        crater = _lump(hull, u + hull.along(ahead), middle + out, size)
        hull.paint(crater, ARMOUR + 2, "steel", (side,))
    for strap in (u - hull.along(0.2), u + hull.along(0.12)):
        corners = [(strap, 0), (strap, middle + 0.4), (strap + 0.012, middle + 0.4)]
        hull.plate([*corners, (strap + 0.012, 0)], "dark", ARMOUR + 3, (side,))


def _lump(hull: HullOutline, u: float, v: float, size: float) -> list[Point]:
    rays = [(at * math.tau / 11, size * hull.between(0.82, 1.05)) for at in range(11)]
    return [(u + hull.along(r) * math.cos(a) * 1.3, v + r * math.sin(a)) for a, r in rays]


def _great_fin(hull: HullOutline, u: float, v: float, side: int) -> None:
    for own, reach in ((side, v + 0.35), (-side, v + 0.05)):
        teeth = [(u - 0.2, reach), (u - 0.08, reach - 0.1), (u - 0.05, reach - 0.3)]
        corners = [(u - 0.1, 0.1), *teeth, (u + 0.02, reach - 0.28), (u + 0.16, 0.1)]
        hull.plate(corners, "dark", WINGS + 1, (own,))


def _rockets(hull: HullOutline, u: float, v: float, side: int) -> None:
    hull.block(0.15, 0.19, v, "steel", WINGS, corner=0)
    for own, end in ((side, u + 0.06), (-side, 0.26)):
        shape = [(0.02, 0.17), (0.06, 0.09), (0.07, 0.18), (end - 0.06, 0.18), (end, 0.02)]
        hull.body(shape, "grey", ARMOUR + 2, v, (own,))
        stripe = [(0.1, v - 0.17), (0.125, v - 0.17), (0.125, v + 0.17), (0.1, v + 0.17)]
        hull.paint(stripe, ARMOUR + 2, "full", (own,))


def _checks(hull: HullOutline, u: float, half: float) -> None:
    side = half / 2
    along = hull.along(side)
    for row in range(-2, 2):
        start, v = u + along * (row % 2), row * side
        square = [(start, v), (start + along, v), (start + along, v + side), (start, v + side)]
        hull.paint(square, HULL, "black", (1,))
