"""A nave with buttresses, a dome and a fluted ram."""

import math
from collections.abc import Sequence

from shipsheet._drawing.shapes import Point
from shipsheet._portraits.common import bells, engine_pods, fin, ribs
from shipsheet._portraits.outline import (
    ARMOUR,
    BRIDGE,
    HULL,
    SPINE,
    WINGS,
    HullOutline,
    bays,
    smooth,
    stretched,
    width_at,
)

_NAVES: dict[str, list[Point]] = {
    "broad": [(0, 0.62), (1, 0.62)],
    "slender": [(0, 0.32), (1, 0.32)],
    "tapered": [(0, 0.8), (1, 0.28)],
    "flared": [(0, 0.3), (1, 0.68)],
    "bellied": [(0, 0.32), (0.5, 0.78), (1, 0.32)],
}
_RAMS = {  # each with its length
    "ogive": (0.27, [(0, 0.8), (0.45, 0.78), (0.8, 0.36), (1, 0.03)]),
    "spear": (0.33, [(0, 0.4), (0.2, 1.15), (0.5, 0.45), (1, 0.03)]),
    "buckler": (0.22, [(0, 1.1), (0.4, 1.05), (0.4, 1.05), (0.58, 0.26), (1, 0.02)]),
    "beak": (0.32, [(0, 0.46), (0.35, 0.46), (0.7, 0.2), (1, 0.02)]),
    "axe": (0.24, [(0, 0.45), (0.4, 0.5), (0.72, 1.12), (0.72, 1.12), (0.84, 0.4), (1, 0.03)]),
    "arrow": (0.27, [(0, 1.1), (0.3, 0.7), (0.7, 0.3), (1, 0.03)]),
}


def cathedral(hull: HullOutline) -> None:
    hull.set_beam(0.25, 0.36)
    engines, (long, prow) = hull.between(0.24, 0.32), hull.one_of(*_RAMS.values())
    ram = 1 - long
    nave = stretched(hull.one_of(*_NAVES.values()), engines - 0.03, ram + 0.02)
    stern = hull.one_of(_keep, _apse, _flying_buttresses, _twin_towers, _chancel)
    crossing = hull.one_of(_transept, _chapels, None)
    share, horned = hull.one_of(0.3, 0.5, 0.68), hull.one_of(True, False, False, False)
    stern(hull, engines)
    hull.body(nave, "light", HULL - 1)
    _buttresses(hull, nave, engines + 0.01, ram)
    if crossing:
        u = engines + (ram - engines) * share
        crossing(hull, u, max(1.1, width_at(nave, u) + 0.55))
    profile = smooth(stretched(prow, ram, 1))
    _ram(hull, profile)
    if horned and long > 0.25:  # a short ram would hide them
        v = width_at(profile, ram + 0.06)
        outer = smooth([(ram + 0.01, 0.2), (ram + 0.05, max(0.85, v + 0.1)), (0.99, 0.62)])
        inner = smooth([(0.99, 0.62), (ram + 0.11, 0.55), (ram + 0.1, 0.1)])
        hull.plate([*outer, *inner], "dark", ARMOUR)
    hull.block(engines - 0.04, ram + 0.05, 0.18, "dark", SPINE, corner=0.6)
    ribs(hull, engines, ram, 8 + 4 * hull.grade, 0, 0.18, SPINE)
    _dome(hull, (0.075 + engines) / 2, hull.between(0.32, 0.42))
    hull.deck((engines + 0.02, 0), (ram + long * 0.45, 0))
    hull.deck(*((u, width_at(nave, u) - 0.04) for u, _ in bays(engines + 0.04, ram + 0.06, 5)))
    hull.deck(*((u, width_at(profile, u) * 0.55) for u in (ram + 0.03, ram + long * 0.4)))


def _spires(hull: HullOutline, u: float, v: float) -> None:
    hull.plate([(u - 0.014, v), (u, v + 0.42), (u + 0.014, v)], "light", WINGS)
    hull.disc(u, 0.16, "mid", ARMOUR, v - 0.05)


def _keep(hull: HullOutline, end: float) -> None:
    bells(hull, 0.62)
    hull.block(0.075, end, 0.72, "light", HULL)
    middle = (0.075 + end) / 2
    hull.body([(middle - 0.04, 0.8), (middle, 1.1), (middle + 0.04, 0.8)], "dark", ARMOUR)
    for u in (0.105, end - 0.03):
        _spires(hull, u, 0.62)
    hull.deck((middle, 0.72), (middle + 0.01, 0.72))


def _apse(hull: HullOutline, end: float) -> None:
    """It is round, under a crown of spikes."""
    middle = (0.075 + end) / 2
    radius = (end - 0.055) / 2 / hull.along(1)
    bells(hull, 0.36, 0.11)
    hull.disc(middle, radius, "light", HULL)
    for angle in (0.9, math.pi / 2, math.pi - 0.9):
        spike = ((angle - 0.2, radius - 0.05), (angle, radius + 0.36), (angle + 0.2, radius - 0.05))
        points = [(middle + hull.along(r) * math.cos(a), r * math.sin(a)) for a, r in spike]
        hull.plate(points, "dark", WINGS)


def _chancel(hull: HullOutline, end: float) -> None:
    bells(hull, 0.4)
    hull.block(0.075, end, 0.45, "light", HULL)
    _spires(hull, 0.1, 0.36)


def _flying_buttresses(hull: HullOutline, end: float) -> None:
    _chancel(hull, end)
    fin(hull, [(0.14, 0.3), (0.03, 1.2), (0.12, 1.08), (end, 0.3)], "dark", WINGS - 1)


def _twin_towers(hull: HullOutline, end: float) -> None:
    bells(hull, 0.42)
    hull.block(0.075, end, 0.46, "light", HULL)
    hull.block(0.12, end - 0.06, 0.85, "dark", WINGS, corner=0)
    hull.body([(end - 0.04, 0.12), (end + 0.07, 0.01)], "dark", WINGS, 0.92)
    engine_pods(hull, end - 0.01, 0.22, 0.92)


def _buttresses(hull: HullOutline, nave: Sequence[Point], start: float, end: float) -> None:
    pier, high = hull.one_of(0.009, 0.016, 0.024), hull.between(0.2, 0.42)
    for u1, u2 in bays(start, end, 4 + 2 * hull.grade):
        u, wall = u1 + 0.006, width_at(nave, u1)
        side = [(0.007, wall - 0.12), (pier, wall + high * 0.45)]
        points = [*((u - a, v) for a, v in side), (u, wall + high)]
        hull.plate([*points, *((u + a, v) for a, v in reversed(side))], "mid", ARMOUR)
        arch = [(0.34, 0.04), (0.34, 0.14), (0.56, 0.22), (0.78, 0.14), (0.78, 0.04)]
        window = [(a, width_at(nave, a) - b) for a, b in stretched(arch, u1, u2)]
        hull.paint(window, HULL - 1, "black")
        hull.docks(((u1 + u2) / 2, width_at(nave, (u1 + u2) / 2)))


def _transept(hull: HullOutline, u: float, reach: float) -> None:
    hull.body([(u - 0.05, reach - 0.25), (u, reach), (u + 0.05, reach - 0.25)], "dark", ARMOUR + 1)
    hull.disc(u, 0.14, "light", ARMOUR + 2, reach - 0.38)


def _chapels(hull: HullOutline, u: float, reach: float) -> None:
    v = reach - 0.18
    hull.block(u - 0.022, u + 0.022, v, "mid", ARMOUR + 1, corner=0)
    shape = [(0, 0.05), (0.18, 1), (0.7, 1), (1, 0.05)]
    hull.body(stretched(shape, u - 0.11, u + 0.12, 0.18), "dark", ARMOUR + 2, v)
    hull.disc(u, 0.11, "light", ARMOUR + 3, v)


def _ram(hull: HullOutline, profile: Sequence[Point]) -> None:
    start = profile[0][0]
    inlay = [(start + (u - start) * 0.88 - 0.005, v * 0.76) for u, v in profile]
    hull.body(profile, "full", ARMOUR + 1)
    hull.body(inlay, "mid", ARMOUR + 2)
    aft, fore = start + (1 - start) * 0.25, start + (1 - start) * 0.55
    for share in (0.3, 0.6):
        flute = [(aft, share), (aft, share + 0.13), (fore, share + 0.05)]
        hull.paint([(u, v * width_at(inlay, u)) for u, v in flute], ARMOUR + 2, "black")


def _dome(hull: HullOutline, u: float, radius: float) -> None:
    hull.disc(u, radius, "dark", BRIDGE)
    hull.disc(u, radius * 0.3, "light", BRIDGE + 1)
    along = hull.along(radius)
    for angle in (0.39, 1.18, 1.96, 2.75):
        hull.line([(u, 0), (u + along * math.cos(angle), radius * math.sin(angle))], BRIDGE)
    hull.keep_clear(u - along, u + along, radius)
