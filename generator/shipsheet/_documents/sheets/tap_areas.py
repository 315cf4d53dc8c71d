"""Where the things that can be crossed off lie, in a drawing of a sheet with keys of their own."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from shipsheet._content.tablet import is_identity
from shipsheet._drawing.shapes import Group, Placed, Rect, Shape


class TapArea(NamedTuple):
    key: str
    number: int  # from 0, in its group
    rect: Rect
    is_frame: bool  # it lies round other things


def tap_areas(shapes: Iterable[Shape]) -> Iterator[TapArea]:
    seen: Counter[str] = Counter()
    for key, rect, is_frame in _keyed(shapes, 0, 0, 1):
        yield TapArea(key, seen[key], rect, is_frame)
        seen[key] += 1


def _keyed(
    shapes: Iterable[Shape], x: float, y: float, scale: float
) -> Iterator[tuple[str, Rect, bool]]:
    for shape in shapes:
        if isinstance(shape, Placed) and is_identity(shape.key) and shape.stamp.name != "cross":
            width, height = scale * shape.stamp.width, scale * shape.stamp.height
            left, top = x + scale * shape.x - width / 2, y + scale * shape.y - height / 2
            yield shape.key, Rect(left, top, width, height), False
        elif isinstance(shape, Group):
            left, top, inner = x + scale * shape.x, y + scale * shape.y, scale * shape.scale
            if shape.key and isinstance(edge := shape.shapes[0], Rect):
                yield shape.key, Rect(left, top, inner * edge.width, inner * edge.height), True
            yield from _keyed(shape.shapes, left, top, inner)
