"""Direct-fire weapons. Those with classes differ in outline, since the class fills the middle."""

from shipsheet._drawing.symbols.parts import (
    DIAMOND,
    DISC,
    HEXAGON,
    MIDDLE,
    NARROW,
    ON_BLACK,
    SQUARE,
    Mark,
    box,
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
    star,
    symbol,
)

_DROP = "M0 -10 C3 -6.5 7.8 -3.5 7.8 2 C7.8 6.5 4.3 9.6 0 9.6 C-4.3 9.6 -7.8 6.5 -7.8 2 " + (
    "C-7.8 -3.5 -3 -6.5 0 -10 Z"
)
_BARREL = outline("M-2.6 -10 2.6 -10 2.6 -6 6 -3.5 6 10 -6 10 -6 -3.5 -2.6 -6 Z")
_BOLT = "M2 -7 -4 1 -0.6 1 -2 7 4 -1.4 0.6 -1.4 Z"
_UNDER = Mark(y=3.6, room=11, size=8)

SYMBOLS = {
    "beam": symbol(DISC, mark=MIDDLE),
    "k-gun": symbol(HEXAGON, mark=MIDDLE),
    "k-gun-short": symbol(HEXAGON, solid("M-6.8 5.5 6.8 5.5 5 8.66 -5 8.66 Z"), mark=Mark(y=-1)),
    "k-gun-long": symbol(HEXAGON, solid("M-6.8 -5.5 6.8 -5.5 5 -8.66 -5 -8.66 Z"), mark=Mark(y=1)),
    "emp": symbol(outline(star(12, 10, 7.4)), mark=Mark(room=11)),
    "transporter": symbol(dashed("O0 0 9.5"), line("O0 0 6.8"), mark=NARROW),
    "gravitic-gun": symbol(
        DISC,
        solid("M-3 -9.1 3 -9.1 0 -5 Z M-3 9.1 3 9.1 0 5 Z M-9.1 -3 -9.1 3 -5 0 Z"),
        solid("M9.1 -3 9.1 3 5 0 Z"),
        mark=NARROW,
    ),
    "plasma-cannon": symbol(outline(_DROP), mark=Mark(y=1.8, room=11)),
    "graser": symbol(outline(regular(5, 10)), mark=Mark(room=11)),
    "heavy-graser": symbol(solid(regular(5, 10.3)), mark=ON_BLACK),
    "phaser": symbol(
        outline("M0 -10 C5 -6 7.5 0 7 7.5 L0 5.6 -7 7.5 C-7.5 0 -5 -6 0 -10 Z"), mark=NARROW
    ),
    "needle-beam": symbol(
        outline("M0 -10 6.6 2 0 10 -6.6 2 Z"),
        solid("M0 -10 3 -4.5 -3 -4.5 Z"),
        mark=Mark(y=1.4, room=8, size=8),
    ),
    "pulse-torpedo": symbol(
        outline(box(-5.5, -8.5, 5.5, 8.5)), solid("M0 -7 3.6 -1.5 -3.6 -1.5 Z"), mark=_UNDER
    ),
    "submunition": symbol(
        outline("M0 -10 8.7 5 -8.7 5 Z"), solid("O0 -3.2 1.7 O-3 2 1.7 O3 2 1.7")
    ),
    "mkp": symbol(
        outline(regular(6, 10)),
        solid("M0 -7 1.6 5 -1.6 5 Z M-4.4 -4 -2.9 4 -5.9 4 Z M4.4 -4 5.9 4 2.9 4 Z"),
    ),
    "gatling": symbol(DISC, solid(dots(6, 5.4, 1.9)), line("O0 0 1.3")),
    "twin-particle-array": symbol(
        DISC, heavy("M-3.2 -1 -3.2 6.5 M3.2 -1 3.2 6.5"), solid("O-3.2 -3 2.5 O3.2 -3 2.5")
    ),
    "meson-projector": symbol(DISC, line(star(4, 8.4, 3, 45)), solid("O0 0 1.7")),
    "pulser": symbol(outline(star(6, 10, 6.6)), mark=NARROW),
    "fusion-array": symbol(
        DISC,
        line("O-2.6 0 4.6 O2.6 0 4.6"),
        solid("M0 -3.8 C2.7 -2 2.7 2 0 3.8 -2.7 2 -2.7 -2 0 -3.8 Z"),
    ),
    "plasma-bolt-launcher": symbol(solid(star(8, 10.4, 7)), hole("O0 0 5.7"), mark=NARROW),
    "spinal-mount": symbol(_BARREL, heavy("M0 -10 0 -2"), mark=_UNDER, scale=1.3),
    "spinal-beam": symbol(_BARREL, solid("O0 -2.6 2"), line("M0 -10 0 -3"), mark=_UNDER, scale=1.3),
    "spinal-plasma": symbol(
        _BARREL,
        solid("M0 -8 C1 -5 2.8 -4 2.8 -2.6 2.8 0.4 -2.8 0.4 -2.8 -2.6 -2.8 -4 -1 -5 0 -8 Z"),
        mark=_UNDER,
        scale=1.3,
    ),
    "spinal-singularity": symbol(_BARREL, solid(star(4, 3.8, 1.3, y=-3.4)), mark=_UNDER, scale=1.3),
    "nova-cannon": symbol(DISC, solid(star(8, 8.6, 3.4)), hole("O0 0 1.8"), scale=1.3),
    "wave-gun": symbol(
        DISC,
        heavy("A0 6 4.6 -42 42 A0 6 8.2 -42 42 A0 6 11.8 -32 32"),
        solid("O0 5.6 1.7"),
        scale=1.3,
    ),
    "battery": symbol(
        outline("M-8 -3.4 8 -3.4 8 8 -8 8 Z"),
        solid(f"{box(-6, -8, -3.6, -3.4)} {box(-1.2, -9.6, 1.2, -3.4)} {box(3.6, -8, 6, -3.4)}"),
        mark=Mark(y=2.3, room=15),
        scale=1.15,
    ),
    "gun": symbol(
        solid(box(-1.5, -10, 1.5, -4)), outline("O0 2.4 7.2"), mark=Mark(y=2.4, room=12), scale=1.15
    ),
    "heavy-gun": symbol(
        solid(box(-2.4, -10, 2.4, -4)),
        solid("O0 2.4 7.5"),
        mark=ON_BLACK._replace(y=2.4),
        scale=1.15,
    ),
    "lance": symbol(
        outline("M0 -10 7.2 0 5 8.5 -5 8.5 -7.2 0 Z"),
        solid("M0 -10 4.3 -4 -4.3 -4 Z"),
        mark=Mark(y=2.2, room=11),
        scale=1.15,
    ),
    "pulsar": symbol(
        solid(star(4, 10.3, 6.2)), outline("O0 0 6.4"), mark=Mark(room=9.5, size=8), scale=1.15
    ),
    "laser-bay": symbol(
        SQUARE,
        solid(box(-9, -9, 9, -5)),
        hole("O-5 -7 1.1 O0 -7 1.1 O5 -7 1.1"),
        mark=Mark(y=2, room=17, size=8.5),
        scale=1.25,
    ),
    "energy-weapon": symbol(DISC, solid(_BOLT)),
    "disruptor": symbol(DIAMOND, line(rays(8, 2.6, 5.6)), solid("O0 0 1.5")),
    "tractor-beam": symbol(
        DISC, shaded("M0 6 -5.5 -5 5.5 -5 Z"), line("M-3.7 -1.4 3.7 -1.4"), solid("O0 5.4 1.8")
    ),
    "ortillery": symbol(
        DISC, heavy("A0 13 10 -40 40"), solid("M-1.3 -7 1.3 -7 1.3 -3 4 -3 0 1.6 -4 -3 -1.3 -3 Z")
    ),
}
