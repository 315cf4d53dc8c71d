"""Belted blocks behind a heavy head."""

from collections.abc import Sequence
from typing import NamedTuple

from shipsheet._drawing.shapes import Point
from shipsheet._portraits.common import bells, bridge, engine_pods, ribs
from shipsheet._portraits.outline import (
    ARMOUR,
    HULL,
    MACHINERY,
    SPINE,
    WINGS,
    HullOutline,
    bays,
    stretched,
    width_at,
)

_MIDBODIES: dict[str, list[Point]] = {
    "flared": [(0, 0.2), (1, 0.95)],
    "barrel": [(0, 0.3), (0.35, 0.92), (0.65, 0.92), (1, 0.3)],
    "bottle": [(0, 0.85), (0.5, 0.85), (0.55, 0.3), (1, 0.3)],
    "tapered": [(0, 1), (1, 0.2)],
    "even": [(0, 0.56), (1, 0.56)],
    "neck": [(0, 0.3), (1, 0.3)],
}
_HEADS = {  # each with its length
    "snout": (0.22, [(0, 0.34), (0.1, 0.44), (0.75, 0.44), (1, 0.24)]),
    "anvil": (0.22, [(0, 0.32), (0.6, 1.02), (0.92, 1.02), (1, 0.88)]),
    "block": (0.24, [(0, 0.55), (0.12, 0.78), (0.85, 0.78), (1, 0.55)]),
    "hammer": (0.14, [(0, 0.85), (0.2, 1.15), (0.75, 1.15), (1, 0.85)]),
    "stepped": (0.27, [(0, 0.6), (0.08, 0.8), (0.45, 0.8), (0.55, 0.38), (0.94, 0.38), (1, 0.28)]),
    "spade": (0.26, [(0, 0.85), (0.08, 1.02), (0.36, 1.02), (0.8, 0.55), (1, 0.22)]),
}


class _BeltedBlock(NamedTuple):
    start: float
    end: float
    half: float


def slab(hull: HullOutline) -> None:
    hull.set_beam(0.24, 0.37)
    engines = hull.between(0.19, 0.3)
    widths = hull.stoutened(hull.one_of(*_MIDBODIES.values()), 0.8)
    long, nose = hull.one_of(*_HEADS.values())
    stern = hull.one_of(_broad_stern, _square_stern, _narrow_stern, _podded_stern)
    sides = hull.one_of(_sponsons, _flight_pods, None)
    pronged, tower = hull.one_of(True, False, False, False), hull.one_of(-0.06, 0.1, 0.24)
    hull.bow = 0.9 if pronged else 1
    head, number = hull.bow - long, max(3, 2 + hull.grade + hull.one_of(0, 1))
    blocks = [
        _BeltedBlock(u1, u2, width_at(widths, (at + 0.5) / number))
        for at, (u1, u2) in enumerate(bays(engines + 0.025, head - 0.02, number, 0.012))
    ]
    stern(hull, engines)
    hull.block(engines - 0.02, head + 0.02, 0.26, "steel", MACHINERY + 1, corner=0)
    for u1, u2, half in blocks:
        hull.block(u1, u2, half, "light", HULL, corner=0.15)
        hull.block(u1 + 0.006, u2 - 0.006, 0.12, "dark", ARMOUR, half + 0.02, corner=0.7)
        hull.deck((u1 + 0.025, half * 0.74), (u2 - 0.025, half * 0.74))
        hull.docks(((u1 + u2) / 2, half + 0.08))
    if sides:
        sides(hull, blocks)
    profile = stretched(nose, head, hull.bow)
    hull.body(profile, "mid", HULL + 1)
    for first, last in ((0.3, 0.42), (0.47, 0.51)):
        u1, u2 = head + long * first, head + long * last
        hull.band(u1, u2, min(width_at(profile, u1), width_at(profile, u2)) * 0.88, HULL + 1)
    if pronged:
        v = max(0.34, width_at(profile, hull.bow - 0.06) - 0.2)
        hull.block(hull.bow - 0.12, 1, 0.19, "light", WINGS + 1, v, corner=0.6)
        hull.band(0.955, 0.97, 0.17, WINGS + 1, v)
    hull.block(engines - 0.08, head + 0.04, 0.19, "mid", SPINE, corner=0.5)
    bridge(hull, engines + tower, 0.33, 0.13)
    hull.deck((engines + 0.03, 0), (hull.bow - 0.05, 0))
    hull.deck(*((u, width_at(profile, u) * 0.58) for u in (head + 0.05, hull.bow - 0.05)))


def _engine_room(hull: HullOutline, end: float, half: float, corner: float) -> None:
    bells(hull, half * 0.82)
    hull.block(0.075, end, half, "light", HULL, corner=corner)
    hull.band(0.1, 0.116, half * 0.8, HULL)
    hull.deck((0.14, half * 0.66), (end - 0.04, half * 0.66))


def _broad_stern(hull: HullOutline, end: float) -> None:
    _engine_room(hull, end, 1.08, 0.5)


def _square_stern(hull: HullOutline, end: float) -> None:
    _engine_room(hull, end, 0.7, 0.25)


def _narrow_stern(hull: HullOutline, end: float) -> None:
    _engine_room(hull, end, 0.42 + 0.06 * hull.grade, 0.4)


def _podded_stern(hull: HullOutline, end: float) -> None:
    _engine_room(hull, end, 0.44, 0.3)
    hull.block(0.12, end - 0.035, 0.85, "dark", WINGS, corner=0)
    engine_pods(hull, end + 0.01, 0.24, 0.9)


def _sponsons(hull: HullOutline, blocks: Sequence[_BeltedBlock]) -> None:
    u1, u2, half = hull.one_of(*blocks)
    reach = max(1.05, half + 0.42)
    hull.plate([(u1, half), (u1 + 0.018, reach), (u2 - 0.018, reach), (u2, half)], "mid", WINGS)
    ribs(hull, u1 + 0.01, u2 - 0.01, 2, half, reach, WINGS)


def _flight_pods(hull: HullOutline, blocks: Sequence[_BeltedBlock]) -> None:
    """They stand off from the two narrowest blocks."""
    at = min(range(len(blocks) - 1), key=lambda at: blocks[at].half + blocks[at + 1].half)
    pair = blocks[at : at + 2]
    start, end = pair[0].start, pair[1].end
    v = min(1.12, max(block.half for block in pair) + 0.45)
    for u1, u2, _ in pair:
        hull.block((u1 + u2) / 2 - 0.016, (u1 + u2) / 2 + 0.016, v, "grey", WINGS, corner=0)
    hull.block(start, end, 0.17, "mid", ARMOUR + 1, v, corner=0.7)
    hull.band(end - 0.05, end - 0.035, 0.16, ARMOUR + 1, v)
    hull.deck((start + 0.04, v), (end - 0.07, v))
