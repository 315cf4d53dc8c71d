"""A nave with buttresses, a dome and a fluted ram."""

import math

from shipsheet._portraits.common import bells, ribs
from shipsheet._portraits.outline import (
    ARMOUR,
    BRIDGE,
    HULL,
    SPINE,
    WINGS,
    HullOutline,
    bays,
    smooth,
)


def cathedral(hull: HullOutline) -> None:
    hull.set_beam(0.25, 0.35)
    engines, ram = hull.between(0.26, 0.32), hull.between(0.68, 0.78)
    nave, spike = hull.between(0.42, 0.56), hull.between(0.8, 1.05)
    pier = hull.one_of(0.009, 0.016, 0.026)
    bells(hull, 0.6)
    hull.block(0.075, engines, 0.68, "light", HULL, corner=0.3)
    middle = (0.075 + engines) / 2
    hull.body([(middle - 0.04, 0.75), (middle, 1.0), (middle + 0.04, 0.75)], "dark", ARMOUR)
    for u in (0.105, engines - 0.03):
        hull.plate([(u - 0.014, 0.6), (u, spike), (u + 0.014, 0.6)], "light", WINGS)
        hull.disc(u, 0.17, "mid", ARMOUR, 0.52)
    if transept := hull.one_of(0, 0.3, 0.7):
        u = engines + (ram - engines) * transept
        hull.body([(u - 0.045, 0.9), (u, 1.15), (u + 0.045, 0.9)], "dark", ARMOUR + 1)
    hull.block(engines - 0.02, ram + 0.04, nave, "light", HULL - 1, corner=0)
    for u1, u2 in bays(engines + 0.01, ram, 3 + 2 * hull.grade + (pier < 0.01)):
        u, step = u1 + 0.006, u2 - u1
        hull.plate(
            [
                (u - 0.007, nave - 0.1),
                (u - pier, nave + 0.22),
                (u, spike),
                (u + pier, nave + 0.22),
                (u + 0.007, nave - 0.1),
            ],
            "mid",
            ARMOUR,
        )
        arch = [(0.34, -0.04), (0.34, -0.16), (0.56, -0.25), (0.78, -0.16), (0.78, -0.04)]
        hull.paint([(u1 + a * step, nave + b) for a, b in arch], HULL - 1, "black")
        hull.docks((u1 + step * 0.55, nave + 0.1))
    wide = hull.between(0.66, 0.86)
    rams = (
        [(0, 1), (0.45, 0.95), (0.8, 0.45), (1, 0.03)],
        [(0, 0.8), (0.25, 1), (0.5, 0.5), (1, 0.04)],
        [(0, 0.9), (0.6, 1), (0.95, 0.6), (1, 0.2)],
    )
    profile = smooth([(ram + a * (1 - ram), b * wide) for a, b in hull.one_of(*rams)])
    hull.body(profile, "full", ARMOUR + 1)
    hull.body([(ram + (u - ram) * 0.88 - 0.005, v * 0.76) for u, v in profile], "mid", ARMOUR + 2)
    for v in (0.2, 0.42):
        flute = [(0.25, v), (0.25, v + 0.08), (0.62 - v * 0.3, v * 0.72)]
        hull.paint([(ram + a * (1 - ram), b * wide) for a, b in flute], ARMOUR + 2, "black")
    hull.block(engines - 0.04, ram + 0.05, 0.2, "dark", SPINE, corner=0.6)
    ribs(hull, engines, ram, 8 + 4 * hull.grade, 0, 0.2, SPINE)
    _dome(hull, middle, hull.between(0.36, 0.46))
    hull.deck((engines + 0.02, 0), (ram + 0.12, 0))
    hull.deck((engines + 0.04, nave + 0.02), (ram - 0.02, nave + 0.02))
    hull.deck((ram + 0.03, wide * 0.5), (ram + 0.11, wide * 0.42))
    hull.deck((middle, 0.7), (middle + 0.01, 0.7))


def _dome(hull: HullOutline, u: float, radius: float) -> None:
    hull.disc(u, radius, "dark", BRIDGE)
    hull.disc(u, radius * 0.3, "light", BRIDGE + 1)
    along = radius * hull.half_beam / hull.length
    for angle in (0.39, 1.18, 1.96, 2.75):
        hull.line([(u, 0), (u + along * math.cos(angle), radius * math.sin(angle))], BRIDGE)
    hull.keep_clear(u - along, u + along, radius)
