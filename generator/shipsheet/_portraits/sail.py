"""A grown spindle under ribbed fans, which have a rib for each point of thrust."""

import math
from itertools import pairwise

from shipsheet._drawing.shapes import Point
from shipsheet._portraits.outline import BRIDGE, HULL, SPINE, WINGS, HullOutline, mix, smooth


def sail(hull: HullOutline) -> None:
    hull.set_beam(0.44, 0.62)
    mast, wide = hull.between(0.54, 0.7), hull.between(0.15, 0.22)
    number, sweep = max(4, min(9, hull.build.thrust)), hull.between(0.26, 0.42)
    _fan(hull, mast, sweep, 1, number, WINGS + 1)
    if hull.one_of(True, False, False) or hull.grade:
        _fan(hull, 0.26, 0.25, hull.between(0.5, 0.7), 4, WINGS)
    if hull.grade == 2:
        _fan(hull, mast + 0.2, 0.17, 0.55, 3, WINGS)
    if hull.one_of(True, False):
        horn = [
            *smooth([(0.78, 0.1), (0.84, 0.4), (0.99, 0.16)]),
            *smooth([(0.99, 0.16), (0.87, 0.25), (0.85, 0.05)]),
        ]
        hull.plate(horn, "dark", WINGS)
    belly = hull.between(0.6, 0.76)
    profile = smooth(
        [
            (0.02, 0.005),
            (0.3, wide * 0.6),
            (belly - 0.16, wide * 0.7),
            (belly, wide * 1.4),
            (0.88, wide * 0.4),
            (1, 0.005),
        ]
    )
    hull.body(profile, "light", HULL)
    hull.body([(0.1 + u * 0.78, v * 0.5) for u, v in profile], "dark", SPINE)
    hull.body(
        smooth(
            [
                (belly - 0.05, 0.005),
                (belly - 0.03, wide * 0.5),
                (belly + 0.03, wide * 0.5),
                (belly + 0.06, 0.005),
            ]
        ),
        "full",
        BRIDGE,
    )
    hull.keep_clear(belly - 0.05, belly + 0.06, wide * 0.4)
    hull.deck((0.2, 0), (0.9, 0))
    hull.deck((mast - 0.22, 0.3), (mast - 0.04, 0.28), (belly + 0.06, wide * 0.8))
    hull.docks((belly - 0.03, wide * 1.1), (belly - 0.14, wide * 0.85))


def _fan(hull: HullOutline, u: float, long: float, high: float, number: int, layer: int) -> None:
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
