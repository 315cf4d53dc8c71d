"""A station: a hub, spokes and a spun rim."""

import math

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
    round_profile,
)


def ring(hull: HullOutline) -> None:
    hull.length *= 0.62
    hull.half_beam = radius = hull.length / 2
    spokes = 3 + hull.grade + hull.one_of(0, 1, 2)
    inner, outer = radius * hull.between(0.68, 0.78), radius * 0.93
    turn, hub = hull.one_of(0.0, 0.5) * 360 / spokes + 90, hull.between(0.24, 0.34)
    vanes = hull.one_of(True, False)
    rim(hull, radius, inner, outer, 2 * spokes, HULL)
    for at in range(spokes):
        bearing = turn + at * 360 / spokes

        def box(near: float, far: float, half: float, bearing: float = bearing) -> list[Point]:
            corners = ((near, -half), (far, -half), (far, half), (near, half))
            return [
                at_bearing(b, bearing + 90, *at_bearing(a, bearing, radius)) for a, b in corners
            ]

        hull.parts.append(HullPart(MACHINERY, "grey", box(0, inner + 0.5, radius * 0.045)))
        hull.parts.append(HullPart(WINGS, "mid", box(inner * 0.62, inner * 0.82, radius * 0.08)))
        hull.parts.append(HullPart(ARMOUR, "dark", box(inner * 0.93, radius * 0.99, radius * 0.11)))
        hull.markings.append(
            Marking(ARMOUR, "full", box(radius * 0.9, radius * 0.95, radius * 0.1))
        )
        if vanes:
            middle, half = bearing + 180 / spokes, 60 / spokes
            vane = ring_part(radius, radius * hub * 0.9, inner * 0.84, middle - half, middle + half)
            hull.parts.append(HullPart(MACHINERY, "dark", vane))
    hull.add_body(round_profile(radius, radius * hub, hull.one_of(3, 4, 10)), 0, "light", HULL)
    hull.disc(0.5, hub * 0.55, "dark", ARMOUR)
    middle = (inner + outer) / 2 / radius
    angles = (math.radians(angle) for angle in range(0, 181, 12))
    hull.deck(*((0.5 + middle * math.cos(a) / 2, round(middle * math.sin(a), 6)) for a in angles))
    hull.places.append((radius, 0))
    hull.docks((0.5, 0.93), (0.32, 0.85), (0.68, 0.85))
    hull.bow = 0
