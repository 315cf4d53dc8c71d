"""Lapped armour, a bare waist and a chisel bow."""

from collections.abc import Sequence
from itertools import pairwise

from shipsheet._drawing.shapes import Point
from shipsheet._portraits.common import bells, bridge, chevron, engine_pods, fin, waist
from shipsheet._portraits.outline import (
    ARMOUR,
    HULL,
    SPINE,
    WINGS,
    HullOutline,
    bays,
    stretched,
    width_at,
)

_FOREBODIES = {
    "dart": [(0, 0.66), (0.06, 0.86), (0.86, 0.28), (1, 0.1)],
    "arrow": [(0, 0.3), (0.38, 0.3), (0.42, 0.98), (0.88, 0.3), (1, 0.08)],
    "kite": [(0, 0.3), (0.42, 0.95), (0.88, 0.3), (1, 0.1)],
    "coffin": [(0, 0.3), (0.68, 0.84), (0.8, 0.8), (1, 0.26)],
    "needle": [(0, 0.34), (0.05, 0.44), (0.86, 0.26), (1, 0.08)],
    "stepped": [(0, 0.75), (0.05, 0.98), (0.34, 0.86), (0.42, 0.42), (0.88, 0.32), (1, 0.16)],
    "chisel": [(0, 0.55), (0.06, 0.72), (0.9, 0.6), (1, 0.44)],
}


def wedge(hull: HullOutline) -> None:
    hull.set_beam(0.25, 0.37)
    engines, gap = hull.between(0.19, 0.3), hull.between(0.07, 0.13)
    shape = hull.one_of(*_FOREBODIES.values())
    stern = hull.one_of(_block_stern, _flared_stern, _finned_stern, _outrigger_stern, _slim_stern)
    fins = hull.one_of(_swept_fins, _forward_fins, _canards, _side_pods, None)
    if not fins and hull.grade == 2:
        fins = _side_pods
    prongs = hull.one_of(_fork, _barbs, None, None)
    if shape is _FOREBODIES["arrow"] and fins is _forward_fins:  # they would run into its head
        fins = _swept_fins
    start, tip = engines + gap, 0.9 if prongs is _fork else 1
    profile = hull.stoutened(stretched(shape, start, tip, hull.between(0.88, 1.05)), 0.95)
    tower = start + hull.between(0.07, 0.18)
    stern(hull, engines)
    waist(hull, engines, start, 0.3)
    hull.body(profile, "light", HULL)
    for extra in (fins, prongs):
        if extra:
            extra(hull, profile)
    _armour(hull, profile)
    spine = [(start - 0.01, 0.15), (start + 0.02, 0.22), (tip - 0.2, 0.19), (tip - 0.13, 0.09)]
    hull.body(spine, "light", SPINE)
    chevron(hull, tip - 0.11, min(0.4, width_at(profile, tip - 0.08) * 0.85), HULL)
    bridge(hull, tower, 0.24)
    hull.deck((start, 0), (tip - 0.14, 0))
    hull.deck(*((u, width_at(profile, u) * 0.7) for u, _ in bays(start + 0.05, tip - 0.1, 6)))
    hull.deck((0.15, 0), (engines - 0.03, 0))
    hull.docks(*((u, width_at(profile, u)) for u in (start + 0.17, start + 0.33, start + 0.07)))
    hull.bow = tip


def _armour(hull: HullOutline, profile: Sequence[Point]) -> None:
    """Plates lap along each long flank, and leave the bow bare."""
    long, last = 0.17 - 0.035 * hull.grade, profile[-1][0] - 0.12
    flanks = [(u1, min(u2, last)) for (u1, _), (u2, _) in pairwise(profile)]
    plates = [
        plate
        for u1, u2 in flanks
        if u2 - u1 > 0.08
        for plate in bays(u1, u2, max(1, round((u2 - u1) / long)))
    ]
    for at, (u1, u2) in enumerate(plates):
        aft, fore = width_at(profile, u1) + 0.09, width_at(profile, u2) - 0.02
        points = [(u1 + 0.008, 0.17), (u1 - 0.008, aft), (u2, fore), (u2 + 0.018, 0.16)]
        hull.plate(points, "mid" if at % 2 else "dark", ARMOUR - at % 2)


def _engine_room(hull: HullOutline, end: float, aft: float, fore: float) -> None:
    bells(hull, aft * 0.85)
    shape = [(0.075, aft * 0.85), (0.095, aft), (end - 0.04, fore), (end, fore * 0.6)]
    hull.body(shape, "light", HULL)
    hull.band(0.108, 0.125, width_at(shape, 0.125) * 0.86, HULL)
    hull.block(0.135, end - 0.015, fore * 0.45, "mid", ARMOUR)
    hull.deck((0.14, width_at(shape, 0.14) * 0.66), (end - 0.045, fore * 0.66))


def _block_stern(hull: HullOutline, end: float) -> None:
    _engine_room(hull, end, 0.78, 0.78)


def _slim_stern(hull: HullOutline, end: float) -> None:
    _engine_room(hull, end, 0.42 + 0.08 * hull.grade, 0.48 + 0.08 * hull.grade)


def _flared_stern(hull: HullOutline, end: float) -> None:
    _engine_room(hull, end, 1.05, 0.5)


def _finned_stern(hull: HullOutline, end: float) -> None:
    _engine_room(hull, end, 0.46, 0.46)
    fin(hull, [(0.1, 0.35), (0.02, 1.15), (0.08, 1.12), (end - 0.02, 0.35)], "dark")


def _outrigger_stern(hull: HullOutline, end: float) -> None:
    _engine_room(hull, end, 0.48, 0.48)
    fin(hull, [(0.13, 0.3), (0.11, 0.9), (end - 0.07, 0.9), (end - 0.02, 0.3)], "dark")
    engine_pods(hull, end + 0.04, 0.21, 0.95)


def _swept_fins(hull: HullOutline, profile: Sequence[Point]) -> None:
    u = profile[0][0]
    reach = max(1.1, width_at(profile, u + 0.05) + 0.35)
    fin(hull, [(u + 0.04, 0.2), (u - 0.03, reach), (u + 0.03, reach), (u + 0.28, 0.2)], "dark")


def _forward_fins(hull: HullOutline, profile: Sequence[Point]) -> None:
    u = profile[0][0]
    reach = max(1.1, width_at(profile, u + 0.22) + 0.35)
    fin(hull, [(u + 0.01, 0.2), (u + 0.17, reach), (u + 0.26, reach), (u + 0.2, 0.2)], "mid")


def _canards(hull: HullOutline, profile: Sequence[Point]) -> None:
    u = profile[-1][0] - 0.27
    reach = max(0.95, width_at(profile, u + 0.04) + 0.35)
    fin(hull, [(u + 0.02, 0.2), (u, reach), (u + 0.05, reach), (u + 0.19, 0.2)], "mid")


def _side_pods(hull: HullOutline, profile: Sequence[Point]) -> None:
    u = profile[0][0] + 0.04
    v = max(0.8, width_at(profile, u + 0.1) + 0.22)
    fin(hull, [(u + 0.05, 0.2), (u + 0.05, v), (u + 0.13, v), (u + 0.17, 0.2)], "grey")
    shape = [(0, 0.6), (0.08, 1), (0.65, 1), (1, 0.2)]
    hull.body(stretched(shape, u, u + 0.3, 0.17), "mid", ARMOUR + 1, v)
    hull.band(u + 0.04, u + 0.055, 0.16, ARMOUR + 1, v)


def _fork(hull: HullOutline, profile: Sequence[Point]) -> None:
    v = max(0.52, width_at(profile, 0.8))
    prong = [(0.7, 0.15), (0.76, v), (0.9, v), (1, v - 0.24), (0.9, v - 0.32), (0.84, 0.15)]
    hull.plate(prong, "mid", WINGS + 1)


def _barbs(hull: HullOutline, profile: Sequence[Point]) -> None:
    v = width_at(profile, 0.87) + 0.42
    hull.plate([(0.87, 0.05), (0.83, v), (0.88, v), (0.99, 0.05)], "dark", WINGS + 1)
