"""Belted blocks behind a hammer head."""

from shipsheet._portraits.common import bells, bridge
from shipsheet._portraits.outline import ARMOUR, HULL, MACHINERY, SPINE, WINGS, HullOutline, bays


def slab(hull: HullOutline) -> None:
    hull.set_beam(0.23, 0.33)
    engines, head = hull.between(0.22, 0.3), hull.between(0.76, 0.84)
    wide, core, hammer = hull.between(0.62, 0.9), hull.between(0.48, 0.62), hull.between(0.7, 1.05)
    bells(hull, wide * 0.85)
    hull.block(0.075, engines, wide, "light", HULL, corner=hull.one_of(0.25, 0.55))
    hull.band(0.1, 0.116, wide * 0.8, HULL)
    hull.block(engines - 0.02, head + 0.02, core * 0.62, "steel", MACHINERY + 1, corner=0)
    number = 2 + hull.grade + hull.one_of(0, 1)
    bulge = hull.one_of(-1, 0, number // 2, number - 1)
    for at, (u1, u2) in enumerate(bays(engines + 0.035, head - 0.025, number, 0.012)):
        hull.block(u1, u2, core, "light", HULL, corner=0.15)
        if at == bulge:
            points = [(u1, core - 0.1), (u1 + 0.02, 1.08), (u2 - 0.02, 1.08), (u2, core - 0.1)]
            hull.plate(points, "mid", WINGS)
        hull.block(u1 + 0.006, u2 - 0.006, 0.14, "dark", ARMOUR, core + 0.04, corner=0.7)
        hull.docks(((u1 + u2) / 2, core + 0.1))
    noses = (
        [(0, 0.7), (0.14, 1), (0.72, 1), (1, 0.55)],
        [(0, 0.85), (0.08, 1), (0.45, 1), (0.8, 0.7), (1, 0.25)],
        [(0, 0.45), (0.4, 1), (0.9, 1), (1, 0.85)],
    )
    profile = [(head + a * (1 - head), b * hammer) for a, b in hull.one_of(*noses)]
    hull.body(profile, "mid", HULL + 1)
    stripe = head + (1 - head) * 0.42
    hull.band(stripe, stripe + 0.028, hammer * 0.88, HULL + 1)
    hull.band(stripe + 0.038, stripe + 0.046, hammer * 0.8, HULL + 1)
    hull.block(engines - 0.08, head + 0.05, 0.22, "mid", SPINE, corner=0.5)
    bridge(hull, hull.one_of(engines - 0.07, engines + 0.1), 0.38, 0.13)
    hull.deck((engines + 0.03, 0), (0.95, 0))
    hull.deck((engines + 0.06, core * 0.74), (head - 0.05, core * 0.74))
    hull.deck((head + 0.06, hammer * 0.55), (0.94, hammer * 0.5))
    hull.deck((0.14, wide * 0.66), (engines - 0.04, wide * 0.66))
