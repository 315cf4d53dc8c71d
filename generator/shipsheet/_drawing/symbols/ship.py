"""Drives, core systems, craft, holds and crew, and plain shapes that take a mark."""

from shipsheet._drawing.symbols.parts import (
    DIAMOND,
    DISC,
    HEXAGON,
    MIDDLE,
    NARROW,
    SQUARE,
    TILE,
    TRIANGLE,
    Mark,
    box,
    heavy,
    hole,
    line,
    outline,
    rays,
    shaded,
    solid,
    star,
    symbol,
)

_HOUSE = outline("M0 -9.6 9.4 -2.6 9.4 9.4 -9.4 9.4 -9.4 -2.6 Z")
_THRUST = Mark(y=2.2, room=16, size=10.5)
_WAVE = "M-6.6 0 C-4.6 -8.5 -2 -8.5 0 0 2 8.5 4.6 8.5 6.6 0"
_IN_TRIANGLE = Mark(y=3, room=9.5, size=7.6)
_FIGHTER = "M0 -6.6 1.8 -0.6 6.4 4.4 6.4 6 0 4 -6.4 6 -6.4 4.4 -1.8 -0.6 Z"
_BOAT = "M0 -6.8 3.2 -3 3.2 2 5.6 3.6 5.6 6.4 -5.6 6.4 -5.6 3.6 -3.2 2 -3.2 -3 Z"
_PERSON = "O0 -3.2 2.8 M-5.4 6 C-5.4 -1.6 5.4 -1.6 5.4 6 Z"
_BAY = outline("M-10 -6 -7 -9 7 -9 10 -6 10 9 -10 9 Z")
_IN_BAY = Mark(y=3.7, room=18, size=7.4)

SYMBOLS = {
    "drive": symbol(_HOUSE, mark=_THRUST, scale=1.3),
    "advanced-drive": symbol(
        _HOUSE,
        solid("M0 -9.6 9.4 -2.6 9.4 0.6 0 -6 -9.4 0.6 -9.4 -2.6 Z"),
        mark=_THRUST._replace(y=3),
        scale=1.3,
    ),
    "thruster": symbol(
        outline("M-4.6 -9 4.6 -9 9 6 -9 6 Z"),
        line("M-5 7.6 -6 10 M0 7.6 0 10 M5 7.6 6 10"),
        mark=Mark(y=-1, room=10),
    ),
    "sail": symbol(
        outline("M0 -10 C7 -6 10 1 9.4 9 L0 6.4 -9.4 9 C-10 1 -7 -6 0 -10 Z"),
        mark=Mark(y=0.4),
        scale=1.3,
    ),
    "ftl": symbol(SQUARE, heavy(_WAVE)),
    "advanced-ftl": symbol(
        SQUARE, heavy(_WAVE), solid("M9 -9 9 -2.6 2.6 -9 Z M-9 9 -9 2.6 -2.6 9 Z")
    ),
    "tug-drive": symbol(
        SQUARE, heavy("M-6.6 -3 C-4.6 -8 -2 -8 0 -3 2 2 4.6 2 6.6 -3"), line("O-2 5 2.3 O2 5 2.3")
    ),
    "core": symbol(shaded(box(-9, -9, 9, 9)), mark=Mark(room=16, size=11.5), scale=0.8),
    "bridge": symbol(
        TILE,
        solid("M-6.6 -3.6 6.6 -3.6 4.6 3 -4.6 3 Z"),
        hole(f"{box(-2.4, -4, -1.6, 4)} {box(1.6, -4, 2.4, 4)}"),
    ),
    "life-support": symbol(TILE, heavy("M-7 0.6 -3.6 0.6 -1.6 -5 1.4 5 3.2 0.6 7 0.6")),
    "power": symbol(TILE, solid("M2.4 -7.4 -4.6 1.2 -0.6 1.2 -2.4 7.4 4.6 -1.6 0.6 -1.6 Z")),
    "cic": symbol(
        TILE, line("O0 0 6.4 O0 0 3.2"), solid("M0 0 0 -6.4 C2.4 -6.4 4.4 -5.2 5.5 -3.2 Z")
    ),
    "computer": symbol(
        TILE,
        solid(box(-4, -4, 4, 4)),
        line("M-2 -6.6 -2 6.6 M2 -6.6 2 6.6 M-6.6 -2 6.6 -2 M-6.6 2 6.6 2"),
    ),
    "flawed-design": symbol(SQUARE, heavy("M1.6 -9 -2.6 -3.4 2.6 0 -2.6 4 0.6 9")),
    "streamlining": symbol(TILE, line("M0 -7 C3 -4 5 1 5.6 6 L0 3.6 -5.6 6 C-5 1 -3 -4 0 -7 Z")),
    "turret": symbol(TILE, line("O0 0 5.6"), heavy("M0 0 0 -8"), solid("O0 0 2.4")),
    "frame": symbol(TILE),
    "hangar": symbol(TRIANGLE, mark=_IN_TRIANGLE, scale=1.25),
    "hangar-bay": symbol(
        TRIANGLE,
        solid("M-10 8.5 -8.8 6.4 8.8 6.4 10 8.5 Z"),
        mark=_IN_TRIANGLE._replace(y=1.8),
        scale=1.25,
    ),
    "launch-tube": symbol(
        outline(box(-6, -9.6, 6, 9.6)),
        heavy("M-3.6 -2.6 0 -6.4 3.6 -2.6 M-3.6 2 0 -1.8 3.6 2"),
        heavy("M-3.6 6.6 0 2.8 3.6 6.6"),
    ),
    "fighter-rack": symbol(
        hole(box(-9, -9, 9, 9)),
        heavy("M-6 -9 -9 -9 -9 9 -6 9 M6 -9 9 -9 9 9 6 9"),
        line("M0 -6.4 6 6 -6 6 Z"),
    ),
    "gunboat-rack": symbol(
        hole(box(-9, -9, 9, 9)), heavy("M-6 -9 -9 -9 -9 9 -6 9 M6 -9 9 -9 9 9 6 9"), line(_BOAT)
    ),
    "fighters": symbol(
        TILE,
        solid("M0 -7.4 3.6 0 0 -1.6 -3.6 0 Z"),
        solid("M-4 -0.6 -0.4 6.8 -4 5.2 -7.6 6.8 Z M4 -0.6 7.6 6.8 4 5.2 0.4 6.8 Z"),
    ),
    "gunboats": symbol(TILE, solid(_BOAT)),
    "small-craft": symbol(TILE, line(_FIGHTER)),
    "launch-bay": symbol(_BAY, solid("M0 -7.6 5 -1.6 0 -3 -5 -1.6 Z"), mark=_IN_BAY, scale=1.2),
    "boat-bay": symbol(_BAY, line("M-5.6 -6 2 -6 6 -2 -5.6 -2 Z"), mark=_IN_BAY, scale=1.2),
    "tender-bay": symbol(
        _BAY, solid("M-7 -7 -4 -5.6 3 -5.6 7.4 -4 3 -2.4 -4 -2.4 -7 -1 Z"), mark=_IN_BAY, scale=1.2
    ),
    "cargo-hold": symbol(
        _BAY,
        line(box(-5.4, -6.6, 5.4, -1.6) + " M-1.8 -6.6 -1.8 -1.6 M1.8 -6.6 1.8 -1.6"),
        mark=_IN_BAY,
        scale=1.2,
    ),
    "passenger-berth": symbol(
        _BAY, solid("O0 -6 1.7 M-3.6 -1 C-3.6 -5 3.6 -5 3.6 -1 Z"), mark=_IN_BAY, scale=1.2
    ),
    "troop-berth": symbol(
        _BAY,
        heavy("M-4.4 -4.2 0 -6.8 4.4 -4.2 M-4.4 -1.2 0 -3.8 4.4 -1.2"),
        mark=_IN_BAY,
        scale=1.2,
    ),
    "marines": symbol(DISC, heavy("M-5.4 -0.6 0 -5 5.4 -0.6 M-5.4 4.4 0 0 5.4 4.4"), scale=0.9),
    "damage-control-party": symbol(DISC, solid(star(5, 7.4, 3)), scale=0.9),
    "crew": symbol(DISC, solid(_PERSON), scale=0.9),
    "repair": symbol(TILE, heavy(rays(8, 4, 6.8)), solid("O0 0 4.8"), hole("O0 0 2.2")),
    "circle": symbol(DISC, mark=MIDDLE),
    "square": symbol(SQUARE, mark=Mark(room=16)),
    "hexagon": symbol(HEXAGON, mark=MIDDLE),
    "diamond": symbol(DIAMOND, mark=NARROW),
    "triangle": symbol(TRIANGLE, mark=_IN_TRIANGLE),
}
