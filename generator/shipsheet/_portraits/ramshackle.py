"""Scrap, welded on wherever it would go, behind a toothed jaw."""

from itertools import pairwise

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
)


def ramshackle(hull: HullOutline) -> None:
    hull.set_beam(0.28, 0.36)
    jaw = hull.between(0.72, 0.8)
    bells(hull, 0.62)
    hull.block(0.06, 0.2, 0.17, "steel", MACHINERY + 1, 0.76, (hull.one_of(*BOTH),), 0.6)
    hull.block(0.1, jaw + 0.05, 0.36, "steel", MACHINERY + 2, corner=0)
    tones: tuple[Tone, ...] = ("light", "mid", "dark", "grey", "mid")
    for at, (u1, u2) in enumerate(bays(0.075, jaw, 3 + hull.grade + hull.one_of(0, 1), 0.015)):
        half, off = hull.between(0.46, 0.68), hull.between(0.02, 0.14)
        hull.block(
            u1,
            u2,
            half,
            hull.one_of("light", "mid"),
            HULL,
            off,
            (hull.one_of(*BOTH),),
            hull.between(0.1, 0.5),
        )
        for side in BOTH:
            low, high = half - hull.between(0.2, 0.35), half + hull.between(0.1, 0.36)
            skew = hull.between(-0.025, 0.025)
            points = [
                (u1 + 0.015, low),
                (u1 + 0.02 + skew, high),
                (u2 - 0.02 + skew, high - hull.between(0, 0.2)),
                (u2 - 0.01, low + 0.06),
            ]
            hull.plate(points, hull.one_of(*tones), ARMOUR, (side,))
            hull.line(
                [mix(points[0], points[3], 0.3), mix(points[1], points[2], 0.4)], ARMOUR, (side,)
            )
            if hull.between(0, 1) < 0.55:
                u = hull.between(u1 + 0.03, u2 - 0.02)
                hull.plate(
                    [(u - 0.02, 0.4), (u - 0.035, 1.12), (u + 0.02, 0.4)], "steel", WINGS, (side,)
                )
        if at == 0:
            _checks(hull, u1 + 0.02, 0.3)
        hull.docks(((u1 + u2) / 2, half + 0.15))
    wide = hull.between(0.62, 0.85)
    profile = [(jaw, wide * 0.7), (jaw + 0.04, wide), (0.89, wide * 0.9), (0.94, wide * 0.5)]
    hull.body(profile, "dark", ARMOUR + 1)
    for (v1, v2), reach in zip(pairwise((0, 0.3, 0.6, 0.9)), (1, 0.985, 0.955), strict=True):
        hull.plate(
            [(0.88, v1 * wide), (reach, (v1 + v2) / 2 * wide), (0.88, v2 * wide)], "light", ARMOUR
        )
    hull.paint(
        [(jaw + 0.05, wide * 0.3), (jaw + 0.04, wide * 0.75), (jaw + 0.1, wide * 0.38)],
        ARMOUR + 1,
        "black",
    )
    hull.block(0.3, jaw - 0.02, 0.06, "grey", SPINE, 0.2, (hull.one_of(*BOTH),), 0.8)
    bridge(hull, hull.between(0.26, 0.42), 0.26, 0.1)
    hull.deck((0.2, 0), (0.88, 0))
    hull.deck((0.16, 0.5), (jaw - 0.02, 0.5), (0.86, wide * 0.55))
    hull.bow = 0.95


def _checks(hull: HullOutline, u: float, half: float) -> None:
    side = half / 2
    along = side * hull.half_beam / hull.length
    for row in range(-2, 2):
        start, v = u + along * (row % 2), row * side
        square = [(start, v), (start + along, v), (start + along, v + side), (start, v + side)]
        hull.paint(square, HULL, "black", (1,))
