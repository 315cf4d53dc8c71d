"""A smooth fuselage with striped planes and pods."""

from collections.abc import Sequence

from shipsheet._drawing.shapes import Point
from shipsheet._portraits.common import bells, bridge, chevron, fin
from shipsheet._portraits.outline import (
    ARMOUR,
    HULL,
    SPINE,
    WINGS,
    HullOutline,
    mix,
    smooth,
    stretched,
    width_at,
)

_FUSELAGES = {
    "needle": [(0.065, 0.22), (0.2, 0.29), (0.6, 0.22), (0.85, 0.16)],
    "waisted": [(0.065, 0.3), (0.2, 0.44), (0.48, 0.32), (0.62, 0.1), (0.8, 0.34), (0.93, 0.15)],
    "tadpole": [(0.065, 0.22), (0.2, 0.22), (0.46, 0.13), (0.72, 0.52), (0.92, 0.34)],
    "spindle": [(0.065, 0.18), (0.25, 0.3), (0.48, 0.5), (0.8, 0.2)],
    "bottle": [(0.065, 0.42), (0.18, 0.56), (0.4, 0.48), (0.55, 0.16), (0.88, 0.15)],
}
_WINGS = {  # from the after root, by the tip, to the forward root
    "swept": [(0.18, 0.08), (0.05, 0.92), (0.16, 0.92), (0.52, 0.08)],
    "scythe": [(0.56, 0.08), (0.38, 1), (0.48, 1), (0.82, 0.08)],
    "forward": [(0.14, 0.08), (0.42, 0.95), (0.53, 0.95), (0.42, 0.08)],
    "diamond": [(0.12, 0.08), (0.38, 0.82), (0.46, 0.82), (0.8, 0.08)],
    "stub": [(0.12, 0.08), (0.13, 0.72), (0.3, 0.72), (0.48, 0.08)],
    "delta": [(0.1, 0.08), (0.1, 0.85), (0.19, 0.85), (0.82, 0.08)],
    "straight": [(0.36, 0.08), (0.39, 1), (0.5, 1), (0.6, 0.08)],
}


def winged(hull: HullOutline) -> None:
    hull.set_beam(0.35, 0.48)
    shift = hull.between(0, 0.06)
    pods = hull.one_of(_tip_pods, _tip_lances, _nacelles, None)
    stout = hull.between(0.92, 1.12)
    shape = hull.one_of(*_FUSELAGES.values())
    has_canards = hull.one_of(True, False)
    has_tail = hull.one_of(True, True, False)
    plane = hull.one_of(*_WINGS.values())
    profile = smooth([*hull.stoutened(stretched(shape, 0, 1, stout), 0.65), (1, 0.01)])
    wing = [(u + shift, v) for u, v in plane]
    bells(hull, profile[0][1], 0.075)
    hull.body(profile, "light", HULL)
    fin(hull, wing, "mid", WINGS + 1)
    trailing = [mix(wing[0], wing[1], share) for share in (0.72, 0.84)]
    leading = [mix(wing[3], wing[2], share) for share in (0.84, 0.72)]
    hull.paint([*trailing, *leading], WINGS + 1)
    if pods:
        pods(hull, wing)
    if has_canards and wing[3][0] < 0.7:
        v = width_at(profile, 0.76) + 0.32
        hull.plate([(0.75, 0.05), (0.71, v), (0.755, v), (0.89, 0.05)], "dark", WINGS)
    if has_tail and wing[1][0] > 0.3:
        v = profile[0][1] + 0.36
        hull.plate([(0.09, 0.05), (0.02, v), (0.08, v), (0.26, 0.05)], "dark", WINGS)
    if hull.grade:
        fairing = [(0.06, 0.06), (0.12, 0.11), (0.26, 0.1), (0.36, 0.01)]
        hull.body(smooth(fairing), "mid", ARMOUR, width_at(profile, 0.14) * 0.9)
    hull.body(stretched(profile, 0.06, 0.82, 0.42), "dark", SPINE)
    chevron(hull, 0.85, width_at(profile, 0.87) * 0.75, HULL)
    bridge(hull, hull.one_of(0.24, 0.5, 0.76), 0.12, 0.09)
    hull.deck((0.14, 0), (0.84, 0))
    hull.deck(*(mix(mix(wing[0], wing[3], 0.5), mix(wing[1], wing[2], 0.5), a) for a in (0.2, 0.6)))
    hull.deck(*((u, width_at(profile, u) * 0.7) for u in (0.3, 0.45, 0.6, 0.72, 0.84)))
    hull.docks(*((u, width_at(profile, u)) for u in (0.52, 0.76, 0.38)))


def _pods(hull: HullOutline, start: float, end: float, half: float, v: float) -> None:
    shape = [(0, 0.3), (0.12, 0.95), (0.75, 1), (1, 0.05)]
    hull.body(smooth(stretched(shape, start, end, half)), "light", ARMOUR, v)
    hull.deck((start + 0.06, v), (end - 0.1, v))


def _tip_pods(hull: HullOutline, wing: Sequence[Point]) -> None:
    (aft, v), (fore, _) = wing[1:3]
    _pods(hull, aft - 0.04, fore + 0.12, 0.11, v)


def _tip_lances(hull: HullOutline, wing: Sequence[Point]) -> None:
    (aft, v), (fore, _) = wing[1:3]
    _pods(hull, aft - 0.03, fore + 0.32, 0.085, v)


def _nacelles(hull: HullOutline, wing: Sequence[Point]) -> None:
    """They trail from halfway along the wing."""
    fore, v = mix(wing[3], wing[2], 0.62)
    _pods(hull, max(0.01, fore - 0.42), fore + 0.1, 0.13, v)
