"""A station: a hub, spokes and a spun rim, or some of one."""

from collections.abc import Sequence

from shipsheet._drawing.paths import at_bearing
from shipsheet._drawing.shapes import Point
from shipsheet._portraits.common import rim, ring_part
from shipsheet._portraits.outline import (
    ARMOUR,
    HULL,
    MACHINERY,
    WINGS,
    HullOutline,
    HullPart,
    Marking,
    Tone,
    bays,
    round_profile,
)

# Each ring's inner and outer radius, and the share of it that is built.
_RIMS: dict[str, list[tuple[float, float, float]]] = {
    "star": [(0.42, 0.62, 1)],
    "double": [(0.8, 0.93, 1), (0.46, 0.6, 1)],
    "broken": [(0.7, 0.95, 0.55)],
    "wheel": [(0.74, 0.93, 1)],
    "anchors": [(0.8, 0.95, 0.4), (0.36, 0.52, 1)],
    "drum": [(0.4, 0.76, 1)],
}


def ring(hull: HullOutline) -> None:
    hull.length *= 0.62
    hull.half_beam = radius = hull.length / 2
    rings, spokes = hull.one_of(*_RIMS.values()), hull.one_of(3, 4, 5, 6) + hull.grade // 2
    turn, hub = hull.one_of(0.0, 0.5) * 360 / spokes + 90, hull.between(0.2, 0.32)
    bearings = [turn + at * 360 / spokes for at in range(spokes)]
    for inner, outer, built in rings:
        half = built * 180 / spokes
        arcs = [arc for each in bearings for arc in bays(each - half, each + half, 2)]
        rim(hull, radius, inner * radius, outer * radius, arcs, HULL)
        _decks(hull, (inner + outer) / 2, arcs)
    inner, outer, _ = rings[0]
    has_vanes, dock = hull.one_of(True, False), hull.between(0.1, 0.17)
    for bearing in bearings:
        _spoke(hull, bearing, "grey", MACHINERY, (0, 0.9), 0.05)
        _spoke(hull, bearing, "mid", WINGS, (inner * 0.62, inner * 0.82), 0.08)
        _spoke(hull, bearing, "dark", ARMOUR, (0.72, 0.99), dock)
        hull.markings.append(Marking(ARMOUR, "full", _box(hull, bearing, (0.9, 0.95), dock * 0.9)))
        if has_vanes:
            middle, half = bearing + 180 / spokes, 50 / spokes
            reach = inner * 0.86 if outer > 0.8 else outer + 0.2
            vane = ring_part(
                radius, radius * hub * 0.6, radius * reach, middle - half, middle + half
            )
            hull.parts.append(HullPart(MACHINERY, "dark", vane))
    hull.add_body(round_profile(radius, radius * hub, hull.one_of(3, 4, 10)), 0, "light", HULL)
    hull.disc(0.5, hub * 0.55, "dark", ARMOUR)
    hull.places.append((radius, 0))
    docks = (at_bearing(0.9 * radius, bearing, radius) for bearing in bearings)
    hull.hangars += sorted((dock for dock in docks if dock[1] > 1), key=lambda dock: -dock[1])
    hull.bow = 0


def _box(hull: HullOutline, bearing: float, stretch: Point, half: float) -> list[Point]:
    """It lies along a spoke. Its sizes are shares of the station's radius."""
    (near, far), radius = stretch, hull.half_beam
    corners = ((near, -half), (far, -half), (far, half), (near, half))
    return [
        at_bearing(b * radius, bearing + 90, *at_bearing(a * radius, bearing, radius))
        for a, b in corners
    ]


def _spoke(
    hull: HullOutline, bearing: float, tone: Tone, layer: int, stretch: Point, half: float
) -> None:
    hull.parts.append(HullPart(layer, tone, _box(hull, bearing, stretch, half)))


def _decks(hull: HullOutline, share: float, arcs: Sequence[Point]) -> None:
    radius = hull.half_beam
    for start, end in arcs:
        for first, last in bays(start, end, max(1, round((end - start) / 9))):
            hull.places.append(at_bearing(share * radius, (first + last) / 2, radius))
