"""What a symbol is made of.

A symbol is drawn on a grid from -10 to 10, with (0, 0) in the middle and -10 at the top. Each part
is a path, written as `paths.parse` reads it, and a way to ink it. Later parts lie on top.
"""

from typing import NamedTuple

from shipsheet._drawing.paths import at_bearing
from shipsheet._drawing.shapes import BLACK, WHITE, Style


class Part(NamedTuple):
    path: str
    style: Style


class Mark(NamedTuple):
    """Where a class or rating is written."""

    y: float = 0
    room: float = 13  # its greatest width
    size: float = 9.5  # its type size, in grid units
    colour: str = BLACK


class Symbol(NamedTuple):
    parts: tuple[Part, ...]
    mark: Mark | None  # without one, a mark is written under the symbol
    scale: float  # against an ordinary icon


def symbol(*parts: Part, mark: Mark | None = None, scale: float = 1) -> Symbol:
    return Symbol(parts, mark, scale)


def outline(path: str) -> Part:
    """A white part with a black edge."""
    return Part(path, Style(BLACK, WHITE, 0.28))


def shaded(path: str) -> Part:
    return Part(path, Style(BLACK, "#d9d9d9", 0.28))


def dashed(path: str) -> Part:
    return Part(path, Style(BLACK, WHITE, 0.32, (0.85, 0.5)))


def solid(path: str) -> Part:
    return Part(path, Style("", BLACK))


def hole(path: str) -> Part:
    """A white part with no edge."""
    return Part(path, Style("", WHITE))


def line(path: str) -> Part:
    return Part(path, Style(BLACK, "", 0.28))


def heavy(path: str) -> Part:
    return Part(path, Style(BLACK, "", 0.55))


def star(points: int, outer: float, inner: float, turn: float = 0, y: float = 0) -> str:
    corners = (
        at_bearing(inner if i % 2 else outer, turn + i * 180 / points, 0, y)
        for i in range(2 * points)
    )
    return "M" + " ".join("{:.2f} {:.2f}".format(*corner) for corner in corners) + " Z"


def regular(sides: int, radius: float, turn: float = 0) -> str:
    corners = (at_bearing(radius, turn + i * 360 / sides) for i in range(sides))
    return "M" + " ".join("{:.2f} {:.2f}".format(*corner) for corner in corners) + " Z"


def rays(count: int, inner: float, outer: float, turn: float = 0) -> str:
    bearings = (turn + i * 360 / count for i in range(count))
    ends = ((*at_bearing(inner, bearing), *at_bearing(outer, bearing)) for bearing in bearings)
    return " ".join("M{:.2f} {:.2f} {:.2f} {:.2f}".format(*end) for end in ends)


def dots(count: int, distance: float, radius: float, turn: float = 0) -> str:
    centres = (at_bearing(distance, turn + i * 360 / count) for i in range(count))
    return " ".join(f"O{x:.2f} {y:.2f} {radius}" for x, y in centres)


def box(left: float, top: float, right: float, bottom: float) -> str:
    return f"M{left} {top} {right} {top} {right} {bottom} {left} {bottom} Z"


MIDDLE = Mark()
NARROW = Mark(room=9, size=8.5)
ON_BLACK = Mark(room=11, colour=WHITE)

DISC = outline("O0 0 9.6")
SQUARE = outline(box(-9, -9, 9, 9))
TILE = outline(
    "M-5 -9 5 -9 C8 -9 9 -8 9 -5 L9 5 C9 8 8 9 5 9 "
    "L-5 9 C-8 9 -9 8 -9 5 L-9 -5 C-9 -8 -8 -9 -5 -9 Z"
)
HEXAGON = outline(regular(6, 10, 30))
DIAMOND = outline(regular(4, 10))
TRIANGLE = outline("M0 -9.5 10 8.5 -10 8.5 Z")
HOURGLASS = solid("M-4.8 -6.2 4.8 -6.2 0 0 4.8 6.2 -4.8 6.2 0 0 Z")
