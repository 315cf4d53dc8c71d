"""An open girder, with tanks, containers and whatever bolts on."""

import math

from shipsheet._drawing.shapes import Point
from shipsheet._portraits.common import bells, bridge, engine_pods, fin, ribs
from shipsheet._portraits.outline import (
    ARMOUR,
    BOTH,
    HULL,
    MACHINERY,
    WINGS,
    HullOutline,
    Tone,
    bays,
    round_profile,
    stretched,
    width_at,
)

_GIRDER = 0.17  # its half width
_FREIGHTER = 0.1  # the share of its mass from which a ship's holds show as containers
_CABS = {
    "box": [(0, 0.5), (0.2, 0.62), (0.7, 0.62), (1, 0.3)],
    "span": [(0, 0.85), (0.1, 0.98), (0.42, 0.98), (0.55, 0.4), (1, 0.34)],
    "plough": [(0, 0.3), (0.55, 0.5), (0.7, 1.05), (0.86, 1.05), (1, 0.5)],
    "capsule": [(0, 0.3), (0.15, 0.38), (0.7, 0.38), (1, 0.18)],
    "dome": round_profile(0.5, 0.5, 10)[1:-1],
}
_LOADS: dict[str, list[Point]] = {
    "even": [(0, 0.8), (1, 0.8)],
    "low": [(0, 0.45), (1, 0.45)],
    "heaped aft": [(0, 1.2), (1, 0.25)],
    "heaped forward": [(0, 0.25), (1, 1.2)],
    "heaped amidships": [(0, 0.25), (0.5, 1.25), (1, 0.25)],
}


def truss(hull: HullOutline) -> None:
    """It is put together for the job, so its size and its trade count as well as its class."""
    trade = "freighter" if _cargo_share(hull) >= _FREIGHTER else "warship"
    hull.vary_by(f"{trade} of grade {hull.grade}")
    hull.set_beam(0.27, 0.37)
    engines, cab = hull.between(0.18, 0.23), hull.between(0.8, 0.86)
    stern = hull.one_of(_square_vanes, _swept_vanes, _tug_engines, None)
    nose, clawed = hull.one_of(*_CABS.values()), hull.one_of(True, False, False, False)
    aft, fore = hull.one_of(
        (_tanks, None),
        (None, _tanks),
        (_tanks, _spin_arms),
        (_tanks, _bare),
        (_bare, _tanks),
        (_spin_arms, _bare),
        (_bare, None),
        (None, _spin_arms),
    )
    room = hull.between(0.13, 0.18 if aft and fore else 0.26)
    bells(hull, 0.45)
    hull.block(0.075, engines, 0.46, "light", HULL, corner=0.5)
    hull.band(0.095, 0.112, 0.38, HULL)
    hull.disc(engines - 0.05, 0.22, "dark", ARMOUR)
    if stern:
        stern(hull, engines)
    if clawed:
        cab, hull.bow = cab - 0.05, 0.93
    _girder(hull, engines - 0.01, cab + 0.02, _GIRDER)
    start, end = engines + 0.015, cab - 0.012
    hull.deck((start, 0), (end, 0))
    hull.deck((0.13, 0.32), (engines - 0.03, 0.32))
    if aft:
        aft(hull, start, start + room - 0.01)
        start += room
    if fore:
        fore(hull, end - room + 0.01, end)
        end -= room
    profile = stretched(nose, cab, hull.bow)
    hull.body(profile, "light", HULL + 1)
    for v in (0.03, 0.17):
        u = cab + 0.03
        stripe = [(u, v), (u + 0.016, v + 0.06), (u + 0.016, v + 0.13), (u, v + 0.07)]
        hull.paint(stripe, HULL + 1, "black")
    if clawed:
        claw = [(0.84, 0.2), (0.87, 0.78), (0.95, 0.78), (1, 0.36), (0.935, 0.6), (0.895, 0.58)]
        hull.plate([*claw, (0.885, 0.2)], "dark", WINGS)
    bridge(hull, (cab + hull.bow) / 2 + 0.02, 0.22, 0.07)
    hull.deck(*((u, width_at(profile, u) * 0.7) for u in (cab + 0.04, cab + 0.07)))
    _load(hull, start, end)


def _square_vanes(hull: HullOutline, end: float) -> None:
    for u1, u2 in bays(0.09, end - 0.01, 2, 0.012):
        hull.plate([(u1, 0.3), (u1, 1.15), (u2 - 0.008, 1.15), (u2, 0.3)], "mid", WINGS)
        for v in (0.6, 0.78, 0.96):
            hull.line([(u1, v), (u2 - 0.006, v)], WINGS)


def _swept_vanes(hull: HullOutline, end: float) -> None:
    fin(hull, [(0.12, 0.3), (0.01, 1.1), (0.1, 1.1), (end - 0.01, 0.3)], "mid")


def _tug_engines(hull: HullOutline, end: float) -> None:
    hull.block(0.115, 0.15, 0.75, "steel", WINGS, corner=0)
    engine_pods(hull, end, 0.19, 0.78)


def _tanks(hull: HullOutline, start: float, end: float) -> None:
    for u1, u2 in bays(start, end, math.ceil((end - start) / hull.along(1))):
        radius = (u2 - u1) / 2 / hull.along(1)
        hull.disc((u1 + u2) / 2, radius, "light", HULL, radius + _GIRDER - 0.06)
        hull.disc((u1 + u2) / 2, radius * 0.3, "mid", ARMOUR, radius + _GIRDER - 0.06)


def _spin_arms(hull: HullOutline, start: float, end: float) -> None:
    """A cabin at each end of a boom, where the crew have some weight."""
    u = (start + end) / 2
    hull.block(u - 0.011, u + 0.011, 1.05, "grey", WINGS, corner=0)
    hull.block(u - 0.028, u + 0.028, 0.27, "dark", HULL, corner=0.5)
    hull.block(u - 0.055, u + 0.055, 0.17, "light", HULL, 1.05, corner=0.6)
    hull.band(u - 0.008, u + 0.008, 0.16, HULL, 1.05)


def _bare(hull: HullOutline, start: float, end: float) -> None:
    u = (start + end) / 2
    hull.block(u - 0.012, u + 0.012, 0.25, "mid", HULL, corner=0.4)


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


def _cargo_share(hull: HullOutline) -> float:
    held = sum(each.size * each.number for each in hull.build.fittings if each.kind == "cargo")
    return held / hull.build.mass


def _load(hull: HullOutline, start: float, end: float) -> None:
    """A freighter has stacks of containers, and any other ship has modules."""
    share, heap = _cargo_share(hull), hull.one_of(*_LOADS.values())
    tones: list[Tone] = [hull.one_of("light", "mid", "dark", "grey", "dark") for _ in range(48)]
    long = (0.08 if share >= _FREIGHTER else 0.14) - 0.015 * hull.grade
    number = max(2, round((end - start) / long))
    for at, (u1, u2) in enumerate(bays(start, end, number, 0.009)):
        heaped = width_at(heap, (at + 0.5) / number)
        if share < _FREIGHTER:
            depth = heaped * 0.8
            hull.block(u1, u2, depth / 2, tones[at], HULL, _GIRDER + depth / 2 - 0.02, corner=0.4)
        else:
            deep = max(1, min(4, round(heaped * (2.8 + 3 * share))))
            depth = 0.22 * deep
            for row, (v1, v2) in enumerate(bays(_GIRDER - 0.01, _GIRDER + depth, deep)):
                for side in BOTH:
                    tone = tones[(4 * at + row) * side % len(tones)]
                    hull.plate([(u1, v1), (u1, v2), (u2, v2), (u2, v1)], tone, HULL, (side,))
                ribs(hull, u1, u2, 3, v1 + 0.04, v2 - 0.04, HULL)
        hull.deck((u1 + 0.02, _GIRDER + depth / 2), (u2 - 0.02, _GIRDER + depth / 2))
        hull.docks(((u1 + u2) / 2, _GIRDER + depth - 0.04))
