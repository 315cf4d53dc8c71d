"""Point defence, screens, fields and electronics."""

from shipsheet._drawing.symbols.parts import (
    DIAMOND,
    DISC,
    HOURGLASS,
    SQUARE,
    TILE,
    Mark,
    dashed,
    dots,
    heavy,
    hole,
    line,
    outline,
    rays,
    regular,
    shaded,
    solid,
    symbol,
)

_CORE = solid("O0 0 2.5")
_SCREEN = heavy("A0 0 5.6 -52 52 A0 0 5.6 128 232")
_OUTER_SCREEN = line("A0 0 8.8 -52 52 A0 0 8.8 128 232")
_THICK_SCREEN = heavy("A0 0 8.8 -52 52 A0 0 8.8 128 232")
_AREA = line("A0 0 8.8 66 114 A0 0 8.8 246 294 A0 0 5.6 72 108 A0 0 5.6 252 288")
_BACKING = hole("O0 0 9.4")
_JAMMING = line("A0 0 4.2 45 135 A0 0 4.2 225 315 A0 0 6.7 50 130 A0 0 6.7 230 310")
_DISH = solid("M-6 -2.5 C-7 3 -3 7 2.5 6 Z")
_EYE = "M-7 0 C-3 -5.6 3 -5.6 7 0 3 5.6 -3 5.6 -7 0 Z"
_SHUT_EYE = heavy("A0 -7 8 130 230 M0 1 0 5 M-3.4 0.3 -5 4 M3.4 0.3 5 4")

SYMBOLS = {
    "pds": symbol(DISC, HOURGLASS),
    "ads": symbol(DISC, HOURGLASS, solid("O-5.6 0 1.7 O5.6 0 1.7")),
    "pdaf": symbol(outline(regular(8, 10, 22.5)), HOURGLASS),
    "scattergun": symbol(
        DISC, solid("M0 7 -2.4 1.5 2.4 1.5 Z O0 -5.6 1.5 O-4.6 -3.4 1.5 O4.6 -3.4 1.5 O0 -1.6 1.3")
    ),
    "grapeshot": symbol(
        DISC,
        solid("O-4 -3.4 1.8 O0 -3.4 1.8 O4 -3.4 1.8 O-2 0.4 1.8 O2 0.4 1.8"),
        solid("O0 4.2 1.8"),
    ),
    "fire-control": symbol(SQUARE, solid("O0 0 4")),
    "advanced-fire-control": symbol(SQUARE, solid("O-4.1 0 3.1 O4.1 0 3.1")),
    "adfc": symbol(SQUARE, HOURGLASS),
    "advanced-adfc": symbol(SQUARE, HOURGLASS, solid("O-5.4 0 1.9 O5.4 0 1.9")),
    "screen": symbol(_BACKING, _CORE, _SCREEN, _OUTER_SCREEN),
    "advanced-screen": symbol(_BACKING, solid(regular(4, 3.6)), _SCREEN, _THICK_SCREEN),
    "area-screen": symbol(_BACKING, _CORE, _SCREEN, _OUTER_SCREEN, _AREA),
    "advanced-area-screen": symbol(_BACKING, solid(regular(4, 3.6)), _SCREEN, _THICK_SCREEN, _AREA),
    "shield": symbol(
        outline("M0 -9.6 8 -7 8 0 C8 5 4 8 0 10 -4 8 -8 5 -8 0 L-8 -7 Z"), mark=Mark(y=-0.6)
    ),
    "stealth": symbol(solid("M0 -10 7.4 0 0 10 -7.4 0 Z")),
    "stealth-field": symbol(DISC, solid("M0 -7 5.2 0 0 7 -5.2 0 Z")),
    "holofield": symbol(
        DISC, shaded("M-2.4 -5.6 2 0 -2.4 5.6 -6.8 0 Z"), line("M2.4 -5.6 6.8 0 2.4 5.6 -2 0 Z")
    ),
    "reflex-field": symbol(
        DISC,
        heavy("M-6 5 6 5"),
        line("M-5.6 -4.6 0 4 4 -2.4"),
        solid("M6 -5.6 5.8 -0.6 1.6 -3.2 Z"),
    ),
    "vapour-shroud": symbol(dashed("O0 0 9.4"), line(dots(6, 5.2, 1.7)), solid("O0 0 2")),
    "cloaking-device": symbol(SQUARE, _SHUT_EYE),
    "cloaking-field": symbol(dashed("O0 0 9.4"), _SHUT_EYE),
    "tuffley-cloak": symbol(SQUARE, solid("M9 -9 9 9 -9 9 Z"), outline(_EYE), solid("O0 0 2.2")),
    "ecm": symbol(TILE, solid("O0 0 1.9"), _JAMMING),
    "area-ecm": symbol(
        TILE, solid("O0 0 1.9"), _JAMMING, heavy("A0 0 6.2 -28 28 A0 0 6.2 152 208")
    ),
    "sensors": symbol(TILE, _DISH, line("M-2 2 2.4 -2.4"), solid("O2.6 -2.6 1.4")),
    "enhanced-sensors": symbol(TILE, _DISH, line("M-2 2 1 -1 A-1 1 5 5 85")),
    "superior-sensors": symbol(TILE, _DISH, heavy("A-1 1 3.8 5 85 A-1 1 7.2 5 85")),
    "weasel-cruiser": symbol(TILE, dashed("M0 -7 6.4 6 -6.4 6 Z"), solid("O0 1.8 1.8")),
    "weasel-capital": symbol(TILE, solid("M0 -7.4 6.8 6.2 -6.8 6.2 Z"), hole("O0 1.8 2")),
    "targeting": symbol(SQUARE, line("O0 0 4.6"), line(rays(4, 2, 7.2))),
    "comms": symbol(DIAMOND, solid("M0 -1 2.4 6 -2.4 6 Z O0 -1.6 1.5"), line("A0 -1.6 4 -65 65")),
}
