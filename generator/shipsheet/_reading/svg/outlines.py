"""The steps of SVG's seven shapes."""

import math
import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from shipsheet._art import ArtStep, ArtSteps
from shipsheet._reading.svg import values
from shipsheet._reading.svg.document import tag_of
from shipsheet._reading.svg.extents import SvgBox, polygon, polyline, subpaths
from shipsheet._reading.svg.matrices import spots_in
from shipsheet._reading.svg.viewports import SvgMeasures

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_HANDLE = 4 / 3 * math.tan(math.pi / 8)  # of a quarter circle, as a share of its radius
# A smooth curve starts afresh after a curve of the other kind, which svgelements overlooks.
_OTHER_KIND = re.compile(r"[QqTt][-+.,\deE\s]*(?=[Ss])|[CcSs][-+.,\deE\s]*(?=[Tt])")


def outline_of(element: Element, measures: SvgMeasures) -> ArtSteps:
    """As in a browser, a path with a fault in it is drawn as far as the fault."""
    tag, at = tag_of(element), measures.of(element)
    if tag == "path":
        steps, is_whole = _path(element.get("d", ""))
        if not is_whole:
            measures.cascade.document.leave_out("path data after a fault in it", element)
        return steps
    if tag == "line":
        return polyline([(at("x1"), at("y1")), (at("x2"), at("y2"))])
    if tag in ("polyline", "polygon"):
        numbers: list[float] = measures.cascade.attribute(element, "points", _points, [])
        if len(numbers) % 2:
            measures.cascade.document.leave_out("last point, which has no y", element)
            numbers = numbers[:-1]
        if len(numbers) < 4:
            return ()
        return polygon(spots_in(numbers)) if tag == "polygon" else polyline(spots_in(numbers))
    if tag == "circle":
        return ellipse(at("cx"), at("cy"), at("r"), at("r"))
    across, down = at("rx", at("ry")), at("ry", at("rx"))
    if tag == "ellipse":
        return ellipse(at("cx"), at("cy"), across, down)
    box = SvgBox(at("x"), at("y"), at("x") + at("width"), at("y") + at("height"))
    return _rounded(box, min(across, box.width / 2), min(down, box.height / 2))


def ellipse(x: float, y: float, across: float, down: float) -> ArtSteps:
    """It starts at the right and goes clockwise, which dashes show."""
    if not (across and down):
        return ()
    left, top, right, bottom = x - across, y - down, x + across, y + down
    return (
        ("M", (right, y)),
        _quarter(complex(right, y), complex(right, bottom), complex(x, bottom)),
        _quarter(complex(x, bottom), complex(left, bottom), complex(left, y)),
        _quarter(complex(left, y), complex(left, top), complex(x, top)),
        _quarter(complex(x, top), complex(right, top), complex(right, y)),
        ("Z", ()),
    )


def _rounded(box: SvgBox, across: float, down: float) -> ArtSteps:
    if not (box.width and box.height):
        return ()
    if not (across and down):
        return polygon(box.corners)
    top_left, top_right, bottom_right, bottom_left = (complex(x, y) for x, y in box.corners)
    right, lower = complex(across, 0), complex(0, down)
    steps: list[ArtStep] = [("M", (box.left + across, box.top))]
    for corner, before, after in (
        (top_right, -right, lower),
        (bottom_right, -lower, -right),
        (bottom_left, right, -lower),
        (top_left, lower, right),
    ):
        start = corner + before
        steps += [("L", (start.real, start.imag)), _quarter(start, corner, corner + after)]
    return (*steps, ("Z", ()))


def _quarter(start: complex, corner: complex, end: complex) -> ArtStep:
    spots = start + (corner - start) * _HANDLE, end + (corner - end) * _HANDLE, end
    return "C", tuple(each for spot in spots for each in (spot.real, spot.imag))


def _points(text: str) -> list[float]:
    return [values.number(word) for word in values.words_in(text)]


def _path(data: str) -> tuple[ArtSteps, bool]:
    """Its steps, and whether they are all that it has."""
    import svgelements

    data = _OTHER_KIND.sub(r"\g<0>l0 0", data.strip())
    if not data.startswith(("M", "m")):
        return (), data in ("", "none")
    path, parser = svgelements.Path(), svgelements.SVGLexicalParser()
    steps: list[ArtStep] = []
    try:
        parser.parse(path, data)
        is_whole = parser.pos == len(data)
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        is_whole = False
    try:
        for segment in path:
            if steps and steps[-1] == ("Z", ()) and not isinstance(segment, svgelements.Move):
                steps.append(("M", _numbers(segment.start)))
            steps += _steps_of(segment)
    except (ArithmeticError, AttributeError, TypeError, ValueError):
        is_whole = False
    drawn = (subpath for subpath in subpaths(tuple(steps)) if len(subpath) > 1)
    return tuple(step for subpath in drawn for step in subpath), is_whole


def _steps_of(segment: Any) -> Iterator[ArtStep]:
    kind, start, end = type(segment).__name__, segment.start, segment.end
    if kind == "Close":
        yield "Z", ()
    elif kind == "CubicBezier":
        yield "C", _numbers(segment.control1, segment.control2, end)
    elif kind == "QuadraticBezier":
        first, second = (at + (segment.control - at) * (2 / 3) for at in (start, end))
        yield "C", _numbers(first, second, end)
    elif kind == "Arc" and segment.sweep:
        for curve in segment.as_cubic_curves(math.ceil(abs(segment.sweep) / (math.pi / 3))):
            yield from _steps_of(curve)
    else:
        yield "M" if kind == "Move" else "L", _numbers(end)


def _numbers(*points: Any) -> tuple[float, ...]:
    numbers = tuple(float(each) for point in points for each in (point.x, point.y))
    if not all(map(math.isfinite, numbers)):
        raise ValueError
    return numbers
