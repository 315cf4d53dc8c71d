"""The marks that are not symbols: boxes, crew stars, arc rings and crossings-off."""

import math
from functools import cache

from shipsheet._arcs import CLOCKWISE, Arcs
from shipsheet._drawing import paths
from shipsheet._drawing.shapes import BLACK, WHITE, Circle, Group, Path, Rect, Shape, Stamp, Style
from shipsheet._typeset.text import centred
from shipsheet._typeset.theme import COLOUR, TYPE, cached_by_theme

_TICK = Style(BLACK, WHITE, 0.22)
RING_INSIDE = 0.8  # of its outer radius


@cache
def tick(shape: str, size: float) -> Stamp:
    half = size / 2
    shapes: tuple[Shape, ...] = (Circle(0, 0, half, _TICK),)
    if shape == "box":
        shapes = (Rect(-half, -half, size, size, _TICK),)
    elif shape == "diamond":
        shapes = (Path(paths.star(2, half, half), _TICK),)
    elif shape == "double-circle":
        shapes += (Circle(0, 0, half * 0.62, _TICK),)
    return Stamp(shape, size, size, shapes)


@cached_by_theme
def labelled_box(words: str, width: float, height: float) -> Stamp:
    edge = Rect(-width / 2, -height / 2, width, height, _TICK)
    return Stamp(
        "box", width, height, (edge, centred(words, 0, 0, TYPE.small, colour=COLOUR.quiet))
    )


def _star(x: float, y: float, radius: float) -> Group:
    steps = paths.star(5, radius, radius * 0.42, y=radius * 0.09)
    return Group(x, y, (Path(steps, Style("", COLOUR.quiet)),))


@cached_by_theme
def stars(count: int, box: float) -> Stamp:
    """Up to four are drawn in one box; more are written as a figure."""
    shapes: list[Shape]
    if count == 1:
        shapes = [_star(0, 0, box * 0.36)]
    elif count <= 4:
        centres = (paths.at_bearing(box * 0.29, 315 + i * 360 / count) for i in range(count))
        shapes = [_star(x, y, box * 0.21) for x, y in centres]
    else:
        shapes = [_star(0, -box * 0.3, box * 0.18), centred(str(count), 0, box * 0.17, TYPE.small)]
    return Stamp("star", box, box, tuple(shapes))


def _segment(position: int, turned: bool, outer: float, fires: bool) -> Path:
    middle = 60 * position + 30 * turned
    steps = paths.sector(0, 0, outer * RING_INSIDE, outer, middle - 27, middle + 27)
    return Path(steps, Style("", BLACK) if fires else Style(COLOUR.rule, WHITE, 0.12))


@cached_by_theme
def ring(arcs: Arcs, turned: bool, size: float) -> Stamp:
    segments = (_segment(i, turned, size / 2, arc in arcs) for i, arc in enumerate(CLOCKWISE))
    return Stamp("ring", size, size, (Circle(0, 0, size / 2, Style("", WHITE)), *segments))


@cached_by_theme
def cross(width: float, height: float) -> Stamp:
    """Edged with white, so that it shows on a dark symbol."""
    x, y = width / 2 - 0.35, height / 2 - 0.35
    steps = paths.polyline([(-x, -y), (x, y)]) + paths.polyline([(x, -y), (-x, y)])
    weight = min(0.42, math.sqrt(min(width, height)) / 5.5)
    strokes = (Style(WHITE, width=weight + 0.16), Style(COLOUR.alert, width=weight))
    return Stamp("cross", width, height, tuple(Path(steps, stroke) for stroke in strokes))
