"""A grown spindle under ribbed fans. The largest has a rib for each point of thrust."""

import math
from itertools import pairwise

from shipsheet._drawing.shapes import Point
from shipsheet._portraits.outline import (
    BRIDGE,
    HULL,
    SPINE,
    WINGS,
    HullOutline,
    mix,
    smooth,
    stretched,
    width_at,
)

# Each fan's mast, length and height, with the largest first.
_RIGS: dict[str, list[tuple[float, float, float]]] = {
    "fish": [(0.66, 0.34, 1), (0.26, 0.25, 0.58)],
    "comet": [(0.44, 0.45, 1)],
    "moth": [(0.84, 0.36, 1), (0.2, 0.19, 0.34)],
    "butterfly": [(0.52, -0.28, 1), (0.46, 0.3, 0.78)],
    "fir": [(0.32, 0.32, 0.95), (0.58, 0.25, 0.66), (0.8, 0.19, 0.42)],
    "swift": [(0.76, 0.62, 0.58)],
    "dragonfly": [(0.78, 0.2, 0.95), (0.55, 0.22, 0.8)],
    "lily": [(0.42, -0.36, 0.9), (0.2, 0.2, 0.45)],
    "hourglass": [(0.3, 0.3, 0.85), (0.66, -0.24, 0.7)],
}


def sail(hull: HullOutline) -> None:
    hull.set_beam(0.42, 0.62)
    rig, shift = hull.one_of(*_RIGS.values()), hull.between(0, 0.05)
    belly, wide = hull.between(0.5, 0.76), hull.between(0.14, 0.24)
    horns = hull.one_of(_mandibles, _whiskers, None)
    forked = hull.one_of(True, False, False)
    for at, (mast, long, high) in enumerate(rig):
        number = 4 if at else max(4, min(9, hull.build.thrust))
        size = hull.between(0.85, 1.05)
        _fan(hull, mast + shift, long * size, high * size, number, WINGS + 3 - at)
    if horns:
        horns(hull)
    if forked:
        _horn(hull, (0.24, 0.02), (0.12, 0.1), (0, 0.36), -0.1)
    if hull.grade == 2:
        _horn(hull, (belly - 0.1, 0.05), (belly - 0.04, 0.42), (belly + 0.16, 0.36), 0.09, HULL - 1)
    spindle = [(0.02, 0.005), (0.22, wide * 0.6), (belly - 0.16, wide * 0.7), (belly, wide * 1.4)]
    profile = smooth([*spindle, (0.88, wide * 0.45), (1, 0.005)])
    hull.body(profile, "light", HULL)
    hull.body(stretched(profile, 0.1, 0.88, 0.5), "dark", SPINE)
    jewel = [(0, 0.02), (0.2, 1), (0.7, 1), (1, 0.02)]
    hull.body(smooth(stretched(jewel, belly - 0.05, belly + 0.06, wide / 2)), "full", BRIDGE)
    hull.keep_clear(belly - 0.05, belly + 0.06, wide * 0.4)
    hull.deck((0.2, 0), (0.9, 0))
    mast, long, high = rig[0]
    hull.deck(*((mast + shift - long * share, high * 0.28) for share in (0.15, 0.55)))
    hull.deck(*((u, width_at(profile, u) * 0.8) for u in (belly - 0.14, belly, belly + 0.08)))
    hull.docks(*((u, width_at(profile, u)) for u in (belly - 0.03, belly - 0.14)))


def _horn(
    hull: HullOutline, root: Point, bend: Point, tip: Point, thick: float, layer: int = WINGS - 1
) -> None:
    inner = [tip, (bend[0] + abs(thick) * 0.4, bend[1] - thick * 1.6), (root[0] + abs(thick), 0.01)]
    hull.plate([*smooth([root, bend, tip]), *smooth(inner)], "dark", layer)


def _mandibles(hull: HullOutline) -> None:
    _horn(hull, (0.77, 0.04), (0.84, 0.42), (0.99, 0.17), 0.09)


def _whiskers(hull: HullOutline) -> None:
    _horn(hull, (0.85, 0.02), (0.87, 0.2), (0.79, 0.46), -0.08)


def _fan(hull: HullOutline, u: float, long: float, high: float, number: int, layer: int) -> None:
    """It opens astern from its mast at `u`, or ahead if `long` is negative."""

    def rib(share: float) -> list[Point]:
        angle = math.radians(12 + 62 * share)
        end = (u - long * math.cos(angle) ** 0.8, high * math.sin(angle) / 0.96)
        bend = mix((u, 0), end, 0.55)
        return smooth([(u, 0.04), (bend[0] + long * 0.3 * share, bend[1] + 0.14 * high), end])

    spars = [rib(at / (number - 1)) for at in range(number)]
    edge = []
    for one, other in pairwise(spars):
        hollow = mix(mix(one[-1], other[-1], 0.5), (u, 0), 0.17)
        edge += smooth([one[-1], hollow, other[-1]])[:-1]
        hull.paint([one[2], one[3], other[3], other[2]], layer)
        hull.line(other, layer)
    hull.plate([(u - long * 0.8, 0.02), *edge, *reversed(spars[-1])], "mid", layer)
