"""A pierced disc amidships, a lance ahead and nacelles astern, with a coil for each thrust."""

import math

from shipsheet._portraits.common import bridge, rim, ring_part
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


def saucer(hull: HullOutline) -> None:
    hull.set_beam(0.38, 0.48)
    middle, hole = hull.between(0.48, 0.6), hull.between(0.42, 0.58)
    outer, number = hull.one_of(0.42, 0.58, 0.74), hull.one_of(6, 8, 12)
    along = hull.half_beam / hull.length
    for v in (outer, outer - 0.36)[: 1 + (hull.grade == 2)]:
        end = middle - along * 0.55
        hull.body(
            smooth([(0, 0.01), (0.05, 0.13), (0.2, 0.16), (end, 0.13)], 1), "light", WINGS + 1, v
        )
        hull.paint([(0, v), (0.045, v + 0.1), (0.045, v - 0.1)], WINGS + 1)
        for u1, u2 in bays(0.08, 0.26, max(1, min(6, hull.build.thrust)), 0.012):
            hull.block(u1, min(u2, u1 + 0.018), 0.18, "dark", HULL, v, corner=0.4)
    hull.plate([(0.22, 0.05), (0.17, outer), (0.24, outer), (0.31, 0.05)], "mid", WINGS)
    x, radius = middle * hull.length, hull.half_beam
    rim(hull, x, radius * hole, radius, number, HULL + 1)
    for bearing in (50, 130):
        stripe = ring_part(x, radius * 0.86, radius * 0.95, bearing - 18, bearing + 18)
        hull.markings.append(Marking(HULL + 1, "full", stripe))
    hull.block(middle - 0.012, middle + 0.012, hole + 0.05, "grey", MACHINERY, corner=0)
    head = hull.between(0.17, 0.28)
    profile = smooth(
        [(0.2, 0.07), (0.3, 0.15), (0.76, 0.1), (0.85, head * 1.3), (0.95, head * 0.7), (1, 0.01)]
    )
    hull.body(profile, "mid", SPINE)
    if hull.one_of(True, False, False) or hull.grade == 2:
        hull.plate([(0.8, 0.05), (0.77, 0.55), (0.83, 0.42), (0.88, 0.05)], "dark", WINGS)
    hull.disc(middle, hole * 0.58, "light", BRIDGE)
    hull.disc(middle, hole * 0.22, "dark", BRIDGE + 1)
    hull.keep_clear(middle - along * hole * 0.5, middle + along * hole * 0.5, hole * 0.5)
    bridge(hull, 0.89, head * 0.5, 0.07)
    ring = (1 + hole) / 2
    angles = (math.radians(angle) for angle in range(25, 160, 22))
    hull.deck(*((middle + along * ring * math.cos(a), ring * math.sin(a)) for a in angles))
    hull.deck((0.26, 0), (0.84, 0))
    hull.docks((middle, 0.96), (0.82, head))
