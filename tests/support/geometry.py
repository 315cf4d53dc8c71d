"""Measures any list of pages: what is drawn, and what would spoil it on paper."""

import math
from collections import Counter, defaultdict
from typing import NamedTuple

from shipsheet._content.sheet import Icon, Mount, Sheet, Ticks, TrackRow
from shipsheet._drawing.fonts import CAPITAL, POINT, text_width
from shipsheet._drawing.shapes import Circle, Clipped, Group, Line, Path, Placed, Rect, TextLine

MARGIN = 5
TOUCH = 0.06  # boxes may share an edge
SMALLEST = {"box": 3.5, "diamond": 3.5, "circle": 3.5, "double-circle": 3.5}
OVERLAYS = ("cross", "star", "ring")  # meant to lie on the thing with the same centre


class Mark(NamedTuple):
    """A shape, and its box on the page."""

    shape: object
    left: float
    top: float
    right: float
    bottom: float
    scale: float

    @property
    def x(self):
        return (self.left + self.right) / 2

    @property
    def y(self):
        return (self.top + self.bottom) / 2

    def __str__(self):
        shape = self.shape
        name = getattr(shape, "text", None) or getattr(shape, "stamp", [type(shape).__name__])[0]
        return f"{name!r} at {self.left:.1f}, {self.top:.1f}"


def _turned(x, y, angle):
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return x * cos - y * sin, x * sin + y * cos


def _corners(shape):
    if isinstance(shape, Path):
        return [numbers[-2:] for _, numbers in shape.steps if numbers]
    if isinstance(shape, Line):
        return [shape[:2], shape[2:4]]
    angle = 0
    if isinstance(shape, TextLine):
        width, height = text_width(shape.text, shape.size, shape.face), shape.size * POINT
        left = -width * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
        box, angle = (left, -height * CAPITAL, left + width, height * 0.15), shape.angle
    elif isinstance(shape, Rect):
        box = 0, 0, shape.width, shape.height
    elif isinstance(shape, Circle):
        box = -shape.radius, -shape.radius, shape.radius, shape.radius
    else:
        across, down = shape.stamp.width / 2, shape.stamp.height / 2
        box = -across, -down, across, down
    corners = [(x, y) for x in box[::2] for y in box[1::2]]
    corners = [_turned(x, y, angle) for x, y in corners] if angle else corners
    return [(shape.x + x, shape.y + y) for x, y in corners]


def _walk(shapes, x=0, y=0, scale=1, angle=0):
    """Each shape with its corners on the page. Stamps are not opened."""
    for shape in shapes:
        if isinstance(shape, Clipped):
            yield from _walk(shape.shapes, x, y, scale, angle)
            continue
        points = [shape[:2]] if isinstance(shape, Group) else _corners(shape)
        points = [_turned(a, b, angle) for a, b in points] if angle else points
        points = [(x + a * scale, y + b * scale) for a, b in points]
        if points:
            yield shape, points, scale
        if isinstance(shape, Group):
            yield from _walk(shape.shapes, *points[0], scale * shape.scale, angle + shape.angle)


def marks(page):
    found = []
    for shape, points, scale in _walk(page.shapes):
        if not isinstance(shape, Group):
            xs, ys = zip(*points, strict=True)
            found.append(Mark(shape, min(xs), min(ys), max(xs), max(ys), scale))
    return found


def _is(shape, *names):
    return isinstance(shape, Placed) and shape.stamp.name in names


def placed(page, key):
    """Where the things with this key are."""
    return [
        mark
        for mark in marks(page)
        if isinstance(mark.shape, Placed) and mark.shape.key == key and not _is(mark.shape, "cross")
    ]


def _all(shapes):
    for shape in shapes:
        yield shape
        if isinstance(shape, Group):
            yield from _all(shape.shapes)


def _count(pages, crosses):
    counts = Counter()
    for shape in _all(shape for page in pages for shape in page.shapes):
        if getattr(shape, "key", "") and _is(shape, "cross") == crosses:
            counts[shape.key] += getattr(shape, "stands_for", 1)
    return counts


def drawn(pages):
    """How many of each key are on the pages. Crew stars count as `star`."""
    return _count(pages, crosses=False)


def in_the_chart(pages):
    """How many of each key are in the cells of the orders chart."""
    every = _all(shape for page in pages for shape in page.shapes)
    return _count([shape.stamp for shape in every if _is(shape, "orders")], crosses=False)


def crossed(pages):
    """How many of each key are crossed off."""
    return _count(pages, crosses=True)


def modelled(value, crosses=False):
    """What `drawn` (or `crossed`) should find for a sheet, a block or a list of them."""
    counts = Counter()
    if isinstance(value, Sheet):
        value = value.diagram
    if isinstance(value, Icon):
        counts[value.key] += value.crossed if crosses else 1
    elif isinstance(value, Ticks):
        counts[value.key] += min(value.crossed, value.number) if crosses else value.number
    elif isinstance(value, tuple | list):
        if isinstance(value, Mount):
            counts[value.store_key] += value.store_crossed if crosses else 1
        if isinstance(value, TrackRow) and not crosses:
            counts["star"] += len(value.stars)
        for part in value:
            counts.update(modelled(part, crosses))
    del counts[""]
    return +counts


def texts(pages):
    """Every line of text, marks in symbols too, in the order drawn."""
    found = []
    for shape in _all(shape for page in pages for shape in page.shapes):
        inside = shape.stamp.shapes if isinstance(shape, Placed) else [shape]
        found += [each.text for each in inside if isinstance(each, TextLine)]
    return found


def _too_small(mark):
    shape = mark.shape
    for each in shape.stamp.shapes if isinstance(shape, Placed) else [shape]:
        if isinstance(each, TextLine) and each.size * mark.scale < 7 - 1e-6:
            return True
    return _is(shape, *SMALLEST) and mark.right - mark.left < SMALLEST[shape.stamp.name] - 1e-6


def _overlap(a, b):
    return (
        a.left < b.right - TOUCH
        and b.left < a.right - TOUCH
        and a.top < b.bottom - TOUCH
        and b.top < a.bottom - TOUCH
    )


def _inside(a, b):
    return (
        a.left > b.left - TOUCH
        and a.right < b.right + TOUCH
        and a.top > b.top - TOUCH
        and a.bottom < b.bottom + TOUCH
    )


def _clash(a, b):
    """Of two marks, `b` is text or a stamp."""
    if not _overlap(a, b):
        return False
    if isinstance(a.shape, Rect):
        # A housing's own icon hangs across the lower edge of its frame.
        hangs = isinstance(b.shape, Placed) and a.shape.radius and 0 < a.bottom - b.top < 1.5
        return not (_inside(b, a) or hangs)
    if isinstance(a.shape, Line):
        return a.left == a.right or a.top == a.bottom
    on_purpose = _is(a.shape, *OVERLAYS) or _is(b.shape, *OVERLAYS)
    return not (on_purpose and math.dist((a.x, a.y), (b.x, b.y)) < TOUCH)


def _clashes(found):
    cells, seen = defaultdict(list), set()
    for mark in found:
        if not isinstance(mark.shape, Path | Circle) and not _is(mark.shape, "cross", "ghost"):
            for column in range(int(mark.left // 12), int(mark.right // 12) + 1):
                for row in range(int(mark.top // 12), int(mark.bottom // 12) + 1):
                    cells[column, row].append(mark)
    for near in cells.values():
        for i, first in enumerate(near):
            for second in near[:i]:
                a, b = (first, second) if isinstance(first.shape, Rect | Line) else (second, first)
                if (
                    isinstance(b.shape, TextLine | Placed)
                    and _clash(a, b)
                    and (id(a), id(b)) not in seen
                ):
                    seen.add((id(a), id(b)))
                    yield f"{a} overlaps {b}"


def faults(pages, margin=MARGIN):
    """Overlaps, marks in the margin, type under 7 pt, boxes too small, and empty pages."""
    found = []
    for number, page in enumerate(pages, start=1):
        on_page = marks(page)
        paper = Mark(None, margin, margin, page.width - margin, page.height - margin, 1)
        problems = [] if on_page else ["it is empty"]
        problems += [f"{mark} is in the margin" for mark in on_page if not _inside(mark, paper)]
        problems += [f"{mark} is too small" for mark in on_page if _too_small(mark)]
        problems += _clashes(on_page)
        found += [f"page {number}: {problem}" for problem in problems]
    return found
