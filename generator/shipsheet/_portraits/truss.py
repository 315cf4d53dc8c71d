"""An open girder, with tanks, containers and whatever bolts on."""

import math

from shipsheet._portraits.common import bells, bridge, ribs
from shipsheet._portraits.outline import (
    ARMOUR,
    BOTH,
    HULL,
    MACHINERY,
    WINGS,
    HullOutline,
    Tone,
    bays,
)


def truss(hull: HullOutline) -> None:
    hull.set_beam(0.26, 0.35)
    engines, cab = hull.between(0.19, 0.23), hull.between(0.8, 0.86)
    bells(hull, 0.5)
    vanes = hull.one_of(1, 2)
    for u1, u2 in bays(0.1, engines - 0.015, vanes, 0.012):
        hull.plate([(u1, 0.3), (u1, 1), (u2 - 0.01, 1), (u2, 0.3)], "mid", WINGS)
        for v in (0.62, 0.75, 0.88):
            hull.line([(u1, v), (u2 - 0.008, v)], WINGS)
    hull.block(0.075, engines, 0.52, "light", HULL, corner=0.5)
    hull.band(0.095, 0.112, 0.42, HULL)
    hull.disc(engines - 0.05, 0.24, "dark", ARMOUR)
    _girder(hull, engines - 0.01, cab + 0.01, 0.17)
    radius = hull.between(0.28, 0.36)
    across = 2 * radius * hull.half_beam / hull.length
    for at in range(tanks := hull.one_of(1, 1, 2)):
        hull.disc(engines + 0.015 + across * (at + 0.5), radius, "light", HULL, radius + 0.13)
    start = engines + 0.03 + across * tanks
    _load(hull, start, cab - 0.015)
    noses = (
        [(0, 0.5), (0.2, 0.62), (0.7, 0.62), (1, 0.3)],
        [(0, 0.7), (0.5, 0.7), (0.6, 0.4), (1, 0.34)],
        [(0, 0.3), (0.3, 0.55), (1, 0.5)],
    )
    hull.body([(cab + a * (1 - cab), b) for a, b in hull.one_of(*noses)], "light", HULL + 1)
    for v in (0.04, 0.22):
        u = cab + 0.035
        hull.paint(
            [(u, v), (u + 0.016, v + 0.07), (u + 0.016, v + 0.16), (u, v + 0.09)], HULL + 1, "black"
        )
    bridge(hull, (cab + 1) / 2 + 0.025, 0.24, 0.07)
    hull.deck((start, 0), (cab, 0))
    hull.deck((start + 0.03, 0.46), (cab - 0.04, 0.46), (cab + 0.07, 0.42))
    hull.deck((0.13, 0.36), (engines - 0.03, 0.36))
    hull.docks((cab - 0.08, 0.72), (start + 0.07, 0.72))


def _girder(hull: HullOutline, start: float, end: float, half: float) -> None:
    hull.plate(
        [(start, half - 0.05), (start, half), (end, half), (end, half - 0.05)],
        "steel",
        MACHINERY + 2,
    )
    number = max(2, round((end - start) * hull.length / (2.4 * half * hull.half_beam)))
    for u1, u2 in bays(start, end, number):
        thick = (u2 - u1) * 0.14
        brace = [(u1, -half), (u1 + thick, -half), (u2, half), (u2 - thick, half)]
        hull.plate(brace, "grey", MACHINERY + 1)


def _load(hull: HullOutline, start: float, end: float) -> None:
    """A freighter has stacks of containers, and any other ship has modules."""
    held = sum(each.size * each.number for each in hull.build.fittings if each.kind == "cargo")
    share, number = held / hull.build.mass, 2 + hull.grade + hull.one_of(0, 1)
    tones: list[Tone] = [hull.one_of("light", "mid", "dark", "grey", "dark") for _ in range(48)]
    widths = [hull.between(0.2, 0.34) for _ in range(number)]
    if share < 0.1:
        for (u1, u2), half, tone in zip(
            bays(start, end, number, 0.012), widths, tones, strict=False
        ):
            hull.block(u1, u2, half, tone, HULL, half + 0.17, corner=0.4)
        return
    deep = min(4, 2 + math.floor(share * 4))
    stacks = [
        (u, v)
        for u in bays(start, end, number + 2, 0.008)
        for v in bays(0.18, 0.18 + 0.22 * deep, deep)
    ]
    for at, ((u1, u2), (v1, v2)) in enumerate(stacks):
        for side in BOTH:
            hull.plate([(u1, v1), (u1, v2), (u2, v2), (u2, v1)], tones[at * side], HULL, (side,))
        ribs(hull, u1, u2, 3, v1 + 0.04, v2 - 0.04, HULL)
