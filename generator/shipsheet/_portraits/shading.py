"""A hull's parts as shapes, lit from port. Like shapes of one layer share a path."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from shipsheet._content.looks import Looks
from shipsheet._drawing.paths import Steps, polygon, polyline
from shipsheet._drawing.shapes import (
    WHITE,
    Clipped,
    Group,
    Path,
    Point,
    Shape,
    Step,
    Style,
    rgb,
    tint,
)
from shipsheet._portraits.outline import (
    BOTH,
    HULL,
    MOUNTS,
    HullOutline,
    HullPart,
    Marking,
    Tone,
    bays,
    mix,
    width_at,
)

_INK = "#16181d"
_CREAM = "#fffaf0"  # reds that are thinned with white go pink
_FINE_FROM = 0.6  # the scale from which panels and small fittings are drawn
_SHADED_FROM = 20.0  # the printed length from which there are shadows, which would blot less
_THINNEST = 0.1  # a laser printer may lose a thinner line
_PANEL = 2.6
_GHOST_CONTOUR, _GHOST_EDGE = 0.5, 0.22


def shaded(hull: HullOutline, looks: Looks, scale: float) -> list[Shape]:
    """In the hull's own millimetres, with lines that suit its being printed at that scale."""
    printed = hull.length * scale
    contour = min(0.62, 0.17 + printed * 0.0035) / scale
    edge = max(_THINNEST, min(0.26, 0.07 + printed * 0.0013)) / scale
    tones, fine = _tones(looks.colour), scale >= _FINE_FROM
    layers: dict[int, list[HullPart]] = defaultdict(list)
    markings: dict[int, list[Marking]] = defaultdict(list)
    for part in hull.parts:
        layers[part.layer].append(part)
    chance = random.Random(looks.seed)  # of its own, so that a change of detail keeps the shape
    panels = [
        mark for part in hull.parts if fine and part.panelled for mark in _panels(part, chance)
    ]
    for marking in (*panels, *hull.markings):
        if fine or not marking.fine:
            markings[marking.layer].append(marking)
    inside: list[Shape] = []
    whole: list[Steps] = []
    for layer in sorted({*layers, *markings}):
        outlines = _by_tone((part.tone, _clockwise(part.points)) for part in layers[layer])
        whole += outlines.values()
        if layer >= HULL and printed >= _SHADED_FROM:
            drop = 0.55 if layer < MOUNTS else 0.3
            shadows = tuple(Path(steps, _wash(_INK, 0.28)) for steps in outlines.values())
            inside.append(Group(-drop * 0.5, drop, shadows))
        inside += [Path(steps, Style(_INK, tones[tone], edge)) for tone, steps in outlines.items()]
        inside += _markings(markings[layer], tones, _THINNEST / scale)
        inside += _facets(layers[layer]) if printed >= _SHADED_FROM else []
    silhouette = tuple(step for steps in whole for step in steps)
    return [Path(silhouette, Style(_INK, _INK, 2 * contour)), Clipped(silhouette, tuple(inside))]


def faded(
    hull: HullOutline,
    colour: str,
    strength: float,
    placed: Callable[[Sequence[Point]], list[Point]],
) -> list[Shape]:
    """Pale, with none of the fine detail. `placed` says where points are printed."""
    tones = {tone: tint(full, strength) for tone, full in _tones(colour).items()}
    ink = tint(_INK, strength)
    inside: list[Shape] = []
    whole: list[Step] = []
    for layer in sorted({part.layer for part in hull.parts} | {m.layer for m in hull.markings}):
        parts = [part for part in hull.parts if part.layer == layer]
        outlines = _by_tone((part.tone, _clockwise(placed(part.points))) for part in parts)
        for tone, steps in outlines.items():
            whole += steps
            inside.append(Path(steps, Style(ink, tones[tone], _GHOST_EDGE)))
        rims = ((part.tone, placed(_rim(part, 1))) for part in parts if part.profile)
        for tone, steps in _by_tone(rims).items():
            inside.append(Path(steps, Style("", tint(_INK, 0.3 * strength, tones[tone]))))
        paint = (each for each in hull.markings if each.layer == layer and not each.fine)
        painted = _by_tone((each.tone, placed(each.points)) for each in paint if each.tone)
        inside += [Path(steps, Style("", tones[tone])) for tone, steps in painted.items()]
    contour = Path(tuple(whole), Style(ink, ink, 2 * _GHOST_CONTOUR))
    return [contour, Clipped(contour.steps, tuple(inside))]


def _tones(colour: str) -> dict[Tone, str]:
    red, _, blue = rgb(colour)
    paper = _CREAM if red > blue else WHITE
    return {
        "light": tint(colour, 0.04, paper),
        "mid": tint(colour, 0.17, paper),
        "dark": tint(colour, 0.46, paper),
        "full": colour,
        "grey": "#c6c9ce",
        "steel": "#7d828b",
        "black": _INK,
    }


def _wash(colour: str, opacity: float) -> Style:
    return Style("", colour, opacity=opacity)


def _clockwise(points: Sequence[Point]) -> Sequence[Point]:
    """Outlines that run opposite ways would cut holes in each other."""
    area = sum([x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairwise([*points, points[0]])])
    return points if area > 0 else points[::-1]


def _by_tone(outlines: Iterable[tuple[Tone, Sequence[Point]]]) -> dict[Tone, Steps]:
    steps: dict[Tone, list[Step]] = defaultdict(list)
    for tone, points in outlines:
        steps[tone] += polygon(points)
    return {tone: tuple(each) for tone, each in steps.items()}


def _markings(markings: Sequence[Marking], tones: dict[Tone, str], width: float) -> list[Shape]:
    painted = _by_tone((each.tone, each.points) for each in markings if each.tone)
    shapes: list[Shape] = [Path(steps, Style("", tones[tone])) for tone, steps in painted.items()]
    lines = tuple(step for each in markings if not each.tone for step in polyline(each.points))
    return [*shapes, Path(lines, Style("#5d626b", "", width))] if lines else shapes


def _top(part: HullPart) -> list[Point]:
    """The profile of its flat top, inside the bevel."""
    widest = max([half for _, half in part.profile])
    bevel, first, last = min(1.3, widest * 0.36), part.profile[0][0], part.profile[-1][0]
    ends = min(bevel * 0.7, (last - first) / 4)
    squeeze = 1 - 2 * ends / (last - first)
    narrow = 1 - bevel / widest
    return [(first + ends + (x - first) * squeeze, half * narrow) for x, half in part.profile]


def _rim(part: HullPart, side: int) -> list[Point]:
    """Its bevel on one side."""
    return [(x, part.axis + side * half) for x, half in (*part.profile, *reversed(_top(part)))]


def _facets(parts: Sequence[HullPart]) -> list[Shape]:
    """Bevels are bright to port and dark to starboard, and so are flat parts on that side."""
    bright: list[Step] = []
    dark: list[Step] = []
    dim: list[Step] = []
    for part in parts:
        if part.profile:
            dark += polygon(_rim(part, 1))
            if part.tone != "light":
                bright += polygon(_rim(part, -1))
        elif part.layer < MOUNTS and sum([y for _, y in part.points]) > 0:
            dim += polygon(part.points)
    washes = ((bright, WHITE, 0.4), (dark, _INK, 0.28), (dim, _INK, 0.13))
    return [Path(tuple(steps), _wash(colour, share)) for steps, colour, share in washes if steps]


def _panels(part: HullPart, chance: random.Random) -> list[Marking]:
    """Seams that follow the taper, the same on both sides. Some panels are tinted or vented."""
    top, axis, layer = _top(part), part.axis, part.layer
    stretches = bays(top[0][0], top[-1][0], max(1, round((top[-1][0] - top[0][0]) / _PANEL)))
    rim = [(x, axis - half) for x, half in top] + [(x, axis + half) for x, half in reversed(top)]
    marks = [Marking(layer, None, [*rim, rim[0]], True)]
    for x1, x2 in stretches:
        aft, fore, luck = width_at(top, x1), width_at(top, x2), chance.random()
        marks.append(Marking(layer, None, [(x2, axis - fore), (x2, axis + fore)], True))
        split = 0.45 + 0.25 * chance.random()
        for side in BOTH if min(aft, fore) > 1.2 else ():
            seam = [(x1, axis + side * aft * split), (x2, axis + side * fore * split)]
            outer = [(x2, axis + side * fore), (x1, axis + side * aft)]
            marks.append(Marking(layer, None, seam, True))
            if luck < 0.2:
                marks.append(
                    Marking(layer, "mid" if part.tone == "light" else "light", seam + outer, True)
                )
            elif luck < 0.32:
                for share in (0.3, 0.5, 0.7):
                    a, b = mix(seam[0], seam[1], share), mix(outer[1], outer[0], share)
                    marks.append(Marking(layer, None, [mix(a, b, 0.2), mix(a, b, 0.8)], True))
    return marks
