"""Missiles, torpedoes, mines and the things that launch them."""

from shipsheet._drawing.symbols.parts import (
    DISC,
    SQUARE,
    TILE,
    Mark,
    box,
    heavy,
    hole,
    line,
    outline,
    rays,
    solid,
    star,
    symbol,
)

_ARROWHEAD = "M0 -6.8 5 5.4 0 2.6 -5 5.4 Z"
_ROCKET = (
    "M0 -10 C2.4 -7.6 3 -5.5 3 -3 L3 3.5 5.6 8.2 -5.6 8.2 -3 3.5 -3 -3 C-3 -5.5 -2.4 -7.6 0 -10 Z"
)
_NOSE = "M0 -10 C2.4 -7.6 3 -5.5 3 -3 L-3 -3 C-3 -5.5 -2.4 -7.6 0 -10 Z"
_POD = outline("M-3.4 -9.5 3.4 -9.5 7.5 -4 7.5 9 -7.5 9 -7.5 -4 Z")
_TORPEDO = "M0 -7.4 C2 -7 2.3 -5 2.3 -3.5 L2.3 3 0.8 5 3 7 -3 7 -0.8 5 -2.3 3 -2.3 -3.5 " + (
    "C-2.3 -5 -2 -7 0 -7.4 Z"
)

SYMBOLS = {
    "salvo-launcher": symbol(DISC, solid(_ARROWHEAD)),
    "salvo-rack": symbol(
        outline(box(-7.6, -7.6, 7.6, 7.6)),
        solid("M0 -6 5 3 0 0.6 -5 3 Z"),
        solid(box(-7.6, 4.8, 7.6, 7.6)),
    ),
    "salvo-magazine": symbol(TILE, line(_ARROWHEAD)),
    "heavy-missile": symbol(outline(_ROCKET), solid(_NOSE)),
    "mt-missile": symbol(outline(_ROCKET), line("M-3 -3 3 -3 M-3 3.5 3 3.5")),
    "antimatter-missile": symbol(solid(_ROCKET), hole(star(4, 3.6, 1.1, y=-0.5))),
    "rocket-pod": symbol(
        outline(box(-7.2, -7, 7.2, 7)),
        solid("M-4.2 -5 -2.7 -2 -2.7 5 -5.7 5 -5.7 -2 Z M0 -5 1.5 -2 1.5 5 -1.5 5 -1.5 -2 Z"),
        solid("M4.2 -5 5.7 -2 5.7 5 2.7 5 2.7 -2 Z"),
    ),
    "torpedo": symbol(DISC, solid(_TORPEDO)),
    "torpedo-tube": symbol(
        outline("M0 -10 C4 -9 6.4 -6 6.4 -2 L6.4 8 -6.4 8 -6.4 -2 C-6.4 -6 -4 -9 0 -10 Z"),
        solid(box(-6.4, 5.4, 6.4, 8)),
        mark=Mark(y=-0.6, room=11),
        scale=1.15,
    ),
    "boarding-torpedo-launcher": symbol(
        DISC, solid("M0 -7 4.6 -1.6 4.6 6 -4.6 6 -4.6 -1.6 Z"), hole("O0 1.4 2.3")
    ),
    "boarding-torpedo-magazine": symbol(
        TILE, line("M0 -6.5 4.6 -1.6 4.6 6 -4.6 6 -4.6 -1.6 Z O0 1.4 2.2")
    ),
    "breaching-pod": symbol(
        _POD,
        solid("M-3.4 -9.5 3.4 -9.5 5.6 -6.5 -5.6 -6.5 Z"),
        solid("O0 -1.6 2.3 M-4.4 6.6 C-4.4 0 4.4 0 4.4 6.6 Z"),
    ),
    "mine": symbol(line(rays(8, 4, 9)), solid("O0 0 5.6")),
    "minelayer": symbol(SQUARE, line(rays(8, 3, 6.8)), solid("O0 0 4")),
    "minesweeper": symbol(
        SQUARE, line(rays(8, 3.2, 5.2, 22.5)), line("O0 0 3.2"), heavy("A0 0 7 -70 70")
    ),
    "suicide-charge": symbol(solid(box(-9, -9, 9, 9)), hole(star(9, 8, 3.6)), solid("O0 0 1.6")),
    "decoy": symbol(TILE, line("M-2 -6 2 3 -6 3 Z"), solid("M2.4 -3 6.4 6 -1.6 6 Z")),
}
