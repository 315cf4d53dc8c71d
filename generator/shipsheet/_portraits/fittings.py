"""What a ship carries, put on its hull: each on the side where it fires, in the first free place.

Fittings keep their size from ship to ship, so that a big ship looks big.
"""

import math
from collections.abc import Iterator

from shipsheet._arcs import bearing
from shipsheet._content.looks import HullFitting
from shipsheet._drawing.paths import at_bearing
from shipsheet._drawing.shapes import Point
from shipsheet._portraits.outline import (
    BARRELS,
    BOTH,
    MOUNTS,
    HullOutline,
    HullPart,
    Marking,
    bays,
    round_profile,
)

_ORDER = (
    "keel-gun",
    "hangar",
    "turret",
    "launcher",
    "gun",
    "tube",
    "cargo",
    "sensor",
    "point-defence",
)
_MOST_OF_A_KIND = 24
_CELL = 0.62  # for one missile
_MOST_CELLS = 36


def fit_out(hull: HullOutline) -> None:
    for kind in _ORDER:
        alike = sorted((f for f in hull.build.fittings if f.kind == kind), key=lambda f: -f.size)
        if kind == "keel-gun" and hull.bow:
            _keel_guns(hull, [f.size for f in alike for _ in range(min(f.number, 3))][:3])
            hull.spots += [(each, (hull.length * hull.bow, 0)) for each in alike]
        elif kind == "hangar":
            hull.spots += zip((f for f in alike if f.number), hull.hangars, strict=False)
            _hangars(hull, sum(each.number for each in alike))
        else:
            most = max(2, _MOST_OF_A_KIND // max(1, len(alike)))
            for fitting, side in _with_sides(alike[:_MOST_OF_A_KIND], most):
                _mount(hull, fitting, side)


def _with_sides(fittings: list[HullFitting], most: int) -> Iterator[tuple[HullFitting, int]]:
    """Each single fitting with its side. Small ones that fire to both sides go in pairs."""
    for fitting in fittings:
        side, number = bearing(fitting.arcs).side, min(fitting.number, most)
        paired = 0 if side or fitting.kind in ("turret", "keel-gun") else number // 2 * 2
        yield from ((fitting, BOTH[at % 2] if at < paired else side) for at in range(number))


def _half_sizes(fitting: HullFitting) -> Point:
    if fitting.kind == "launcher":
        across, along = _cells(fitting)
        return along * _CELL / 2 + 0.35, across * _CELL / 2 + 0.35
    radius = 0.8 + 0.27 * min(6, fitting.size)
    fixed = {
        "point-defence": (0.55, 0.55),
        "tube": (1.3, 0.45),
        "cargo": (1.7, 0.85),
        "sensor": (0.8, 0.8),
    }
    return fixed.get(fitting.kind) or (radius, radius)


def _cells(fitting: HullFitting) -> tuple[int, int]:
    cells = max(2, min(_MOST_CELLS, int(fitting.size)))
    across = 2 if cells <= 12 else 3 if cells <= 24 else 4
    return across, math.ceil(cells / across)


def _place(hull: HullOutline, fitting: HullFitting, side: int) -> Point | None:
    """The free place that best suits its arcs. One on the centreline may have to go to a side."""
    along, across = _half_sizes(fitting)
    end = bearing(fitting.arcs).end
    wanted = hull.length * (0.55 + (0.1 if fitting.kind == "launcher" else 0.25) * end)
    if fitting.kind == "point-defence":  # spread along the hull, pair by pair
        wanted = hull.length * (len(hull.taken) // 2 * 0.38 % 1)
    places = [p for p in hull.places if p[1] * side > 0] if side else hull.places
    for x, y in sorted(places, key=lambda p: (not side and p[1] != 0, abs(p[0] - wanted))):
        for other_x, other_y, other_along, other_across in hull.taken:
            if abs(x - other_x) < along + other_along and abs(y - other_y) < across + other_across:
                break
        else:
            hull.taken.append(
                (x, y, along + (1.1 if fitting.kind == "turret" else 0.4), across + 0.1)
            )
            return x, y
    return None


def _mount(hull: HullOutline, fitting: HullFitting, side: int) -> None:
    if not (place := _place(hull, fitting, side)):
        return
    hull.spots.append((fitting, place))
    (x, y), (along, across) = place, _half_sizes(fitting)
    if fitting.kind == "launcher":
        hull.parts.append(HullPart(MOUNTS, "grey", _box(x, y, along, across)))
        rows, columns = _cells(fitting)
        for cell in range(min(int(fitting.size), rows * columns)):
            at = (
                x + (cell // rows - (columns - 1) / 2) * _CELL,
                y + (cell % rows - (rows - 1) / 2) * _CELL,
            )
            hull.markings.append(Marking(MOUNTS, "black", _box(*at, 0.19, 0.19), True))
    elif fitting.kind == "tube":
        hull.add_body(
            [(x - along, across), (x + 0.5, across), (x + along, 0.08)], y, "light", MOUNTS
        )
        hull.markings.append(Marking(MOUNTS, "full", _box(x + 0.2, y, 0.25, across * 0.9)))
    elif fitting.kind == "cargo":
        hull.parts += [
            HullPart(MOUNTS, "dark", _box(x + a * along / 2, y, along / 2, across)) for a in BOTH
        ]
    elif fitting.kind == "sensor":
        hull.add_body(round_profile(x, along), y, "light", MOUNTS)
        hull.markings.append(Marking(MOUNTS, "full", _box(x, y, 0.22, 0.22), True))
    elif fitting.kind == "point-defence":
        dot = [at_bearing(0.42, angle, x, y) for angle in range(0, 360, 60)]
        barrel = _barrel(x, y, 90 + math.copysign(50, y), 1, 0.1)
        hull.markings += [Marking(BARRELS, "black", each, True) for each in (dot, barrel)]
    else:
        _gun(hull, fitting, x, y, along)


def _gun(hull: HullOutline, fitting: HullFitting, x: float, y: float, radius: float) -> None:
    pull = bearing(fitting.arcs)
    aim = 90 + math.degrees(math.atan2(pull.starboard * 1.7, pull.fore)) if any(pull) else 90
    barrels = 1 if fitting.size < 2 else 2
    for at in range(barrels):
        start = at_bearing((at - (barrels - 1) / 2) * radius * 0.62, aim + 90, x, y)
        hull.parts.append(
            HullPart(BARRELS, "steel", _barrel(*start, aim, radius * 2.1, 0.1 + radius * 0.08))
        )
    hull.add_body(round_profile(x, radius), y, "grey" if fitting.kind == "gun" else "dark", MOUNTS)
    house = ((-0.65, -0.6), (0.35, -0.62), (0.7, -0.35), (0.7, 0.35), (0.35, 0.62), (-0.65, 0.6))
    points = [
        at_bearing(b * radius, aim + 90, *at_bearing(a * radius, aim, x, y)) for a, b in house
    ]
    hull.parts.append(HullPart(BARRELS + 1, "light", points))


def _box(x: float, y: float, along: float, across: float) -> list[Point]:
    return [
        (x - along, y - across),
        (x + along, y - across),
        (x + along, y + across),
        (x - along, y + across),
    ]


def _barrel(x: float, y: float, aim: float, long: float, half: float) -> list[Point]:
    ends = ((0, -half), (long, -half), (long, half), (0, half))
    return [at_bearing(b, aim + 90, *at_bearing(a, aim, x, y)) for a, b in ends]


def _keel_guns(hull: HullOutline, sizes: list[float]) -> None:
    """They lie along the centreline, and overhang the bow."""
    muzzle = hull.length * (hull.bow + 0.1)
    for at, size in enumerate(sizes):
        half = 0.35 + 0.11 * min(6, size)
        y = (at - (len(sizes) - 1) / 2) * (1.3 + 0.3 * min(6, sizes[0]))
        breech = muzzle - hull.length * 0.24 - size
        hull.add_body([(breech, half), (muzzle, half * 0.8)], y, "grey", MOUNTS)
        shape = [(breech - 2.4, half * 1.2), (breech - 1.8, half * 1.8), (breech + 0.6, half * 1.8)]
        hull.add_body(shape, y, "dark", BARRELS)
        for x, _ in bays(breech, muzzle, 3 + int(min(6, size)))[1:]:
            hull.parts.append(HullPart(BARRELS, "light", _box(x, y, 0.22, half * 1.3)))
        hull.parts.append(HullPart(BARRELS, "steel", _box(muzzle - 0.5, y, 0.5, half * 1.25)))
        hull.taken.append(((breech + muzzle) / 2 - 1.2, y, (muzzle - breech) / 2 + 1.2, half * 1.8))


def _hangars(hull: HullOutline, number: int) -> None:
    mouths = [(x, y, side) for x, y in hull.hangars for side in BOTH]
    for x, edge, side in mouths[:number]:
        frame = [(-1.5, -1.5), (-2, 0.5), (2, 0.5), (1.5, -1.5)]
        mouth = [(-1.1, -0.8), (-1.45, 0.5), (1.45, 0.5), (1.1, -0.8)]
        hull.parts.append(HullPart(MOUNTS, "light", [(x + a, side * (edge + b)) for a, b in frame]))
        hull.markings.append(
            Marking(MOUNTS, "black", [(x + a, side * (edge + b)) for a, b in mouth])
        )
        hull.taken.append((x, side * (edge - 0.5), 2, 1))
