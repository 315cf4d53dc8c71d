"""A waisted fuselage with swept planes and tip pods."""

from shipsheet._portraits.common import bells, bridge, chevron
from shipsheet._portraits.outline import (
    ARMOUR,
    HULL,
    SPINE,
    WINGS,
    HullOutline,
    mix,
    smooth,
    width_at,
)


def winged(hull: HullOutline) -> None:
    hull.set_beam(0.36, 0.46)
    wide, neck, head = hull.between(0.3, 0.42), hull.between(0.56, 0.68), hull.between(0.22, 0.32)
    wide += 0.05 * hull.grade
    root, tip = neck - hull.between(0, 0.1), hull.one_of(0.05, 0.12, 0.3)
    bells(hull, wide * 0.8, 0.075)
    profile = smooth(
        [
            (0.065, wide * 0.8),
            (0.2, wide * 1.15),
            (neck - 0.14, wide * 0.85),
            (neck, 0.1),
            (0.8, head * 1.25),
            (0.93, head * 0.55),
            (1, 0.01),
        ]
    )
    hull.body(profile, "light", HULL)
    chord = hull.between(0.1, 0.17)
    wing = [(0.14, 0.2), (tip, 0.88), (tip + chord, 0.88), (root, 0.15)]
    hull.plate(wing, "mid", WINGS)
    hull.paint(
        [
            mix(wing[0], wing[1], 0.72),
            mix(wing[0], wing[1], 0.84),
            mix(wing[3], wing[2], 0.84),
            mix(wing[3], wing[2], 0.72),
        ],
        WINGS,
    )
    for share in (0.2, 0.5, 0.8):
        hull.line([mix(wing[0], wing[3], share), mix(wing[1], wing[2], share)], WINGS)
    pod = [(tip - 0.04, 0.03), (tip, 0.1), (tip + chord + 0.06, 0.11), (tip + chord + 0.13, 0.005)]
    hull.body(smooth(pod), "light", ARMOUR, 0.9)
    if hull.one_of(True, False) or hull.grade == 2:
        hull.plate([(0.74, 0.1), (0.7, 0.56), (0.745, 0.55), (0.88, 0.1)], "dark", WINGS)
    if hull.grade:
        hull.body(
            smooth([(0.06, 0.07), (0.12, 0.13), (0.3, 0.12), (0.4, 0.01)]),
            "mid",
            ARMOUR,
            wide * 0.95,
        )
    hull.body(
        smooth([(0.1, 0.06), (0.2, wide * 0.5), (neck - 0.1, 0.12), (0.76, 0.05)]), "dark", SPINE
    )
    chevron(hull, 0.85, head * 0.6, HULL)
    bridge(hull, hull.one_of(0.24, 0.78), 0.13, 0.09)
    hull.deck((0.14, 0), (0.84, 0))
    hull.deck(mix(wing[0], wing[2], 0.45), mix(wing[3], wing[2], 0.3), (neck - 0.08, 0.2))
    hull.deck((tip + 0.02, 0.9), (tip + chord + 0.04, 0.9))
    hull.deck((0.76, head * 0.7), (0.84, head * 0.6))
    hull.docks(*((u, width_at(profile, u)) for u in (neck - 0.1, 0.79, neck - 0.2)))
