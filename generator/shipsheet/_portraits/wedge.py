"""Lapped armour, a bare waist and a chisel bow."""

from shipsheet._portraits.common import bells, bridge, chevron, waist
from shipsheet._portraits.outline import (
    ARMOUR,
    HULL,
    SPINE,
    WINGS,
    HullOutline,
    bays,
    mix,
    width_at,
)


def wedge(hull: HullOutline) -> None:
    hull.set_beam(0.24, 0.34)
    engines, gap = hull.between(0.22, 0.29), hull.between(0.08, 0.13)
    start, wide = engines + gap, hull.between(0.62, 0.85)
    fins, nose = hull.one_of("swept", "delta", "canard", "none"), hull.one_of(0.1, 0.2, 0.32)
    forked = hull.one_of(True, False, False) or hull.grade == 2
    bells(hull, wide * 0.85)
    shape = [(0.075, wide * 0.8), (0.095, wide), (engines - 0.06, wide), (engines, wide * 0.6)]
    hull.body(shape, "light", HULL)
    hull.band(0.112, 0.13, wide * 0.86, HULL)
    hull.block(0.14, engines - 0.02, wide * 0.42, "mid", ARMOUR)
    waist(hull, engines, start, 0.36)
    if hull.grade == 2:
        hull.block(0.06, start - 0.02, 0.24, "light", WINGS + 1, wide + 0.2, corner=0.5)
        hull.band(0.12, 0.14, 0.22, WINGS + 1, wide + 0.2)
        bells(hull, 0.22, 0.06, wide + 0.2, 1)
    shoulder, tip = hull.between(0.62, 0.8), 0.92 if forked else 1
    profile = [
        (start, shoulder * 0.75),
        (start + 0.04, shoulder),
        (tip - 0.1, nose + 0.16),
        (tip, nose * 0.6),
    ]
    hull.body(profile, "light", HULL)
    if forked:
        hull.plate([(0.8, 0.42), (0.94, 0.4), (1, 0.2), (0.9, 0.14), (0.8, 0.14)], "mid", WINGS)
    plates = bays(start + 0.03, tip - 0.16, 2 + hull.grade + hull.one_of(0, 1))
    for at, (u1, u2) in enumerate(plates):
        aft, fore = width_at(profile, u1 + 0.02) + 0.1, width_at(profile, u2) - 0.03
        points = [(u1, 0.24), (u1 - 0.012, aft), (u2 + 0.012, fore), (u2 + 0.025, 0.22)]
        hull.plate(points, "dark" if at % 2 else "mid", ARMOUR - at % 2)
    _fins(hull, fins, start, shoulder)
    hull.body(
        [(start - 0.01, 0.2), (start + 0.02, 0.27), (tip - 0.2, 0.22), (tip - 0.13, 0.1)],
        "light",
        SPINE,
    )
    chevron(hull, tip - 0.125, nose + 0.1, HULL)
    bridge(hull, start + hull.between(0.07, 0.16), 0.25)
    hull.deck((start, 0), (tip - 0.14, 0))
    hull.deck((start + 0.06, shoulder * 0.68), (tip - 0.2, 0.38))
    hull.deck((0.15, wide * 0.66), (engines - 0.05, wide * 0.66))
    hull.deck((0.16, 0), (engines - 0.04, 0))
    hull.docks(
        *((u, width_at(profile, u) + 0.02) for u in (start + 0.18, start + 0.3, start + 0.08))
    )
    hull.bow = tip


def _fins(hull: HullOutline, kind: str, start: float, shoulder: float) -> None:
    if kind == "swept":
        points = [
            (start + 0.03, 0.4),
            (start - 0.01, 1.12),
            (start + 0.06, 1.08),
            (start + 0.24, 0.4),
        ]
    elif kind == "delta":
        points = [(start + 0.02, 0.4), (start + 0.02, 1.15), (start + 0.1, 1.1), (start + 0.4, 0.3)]
    elif kind == "canard":
        points = [(0.66, 0.3), (0.67, 0.92), (0.72, 0.9), (0.84, 0.25)]
    else:
        hull.block(start + 0.04, start + 0.26, 0.17, "dark", WINGS, shoulder + 0.1, corner=0.9)
        return
    hull.plate(points, "dark", WINGS)
    hull.line([mix(points[0], points[3], 0.4), mix(points[1], points[2], 0.5)], WINGS)
