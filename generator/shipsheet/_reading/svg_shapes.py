"""An SVG as plain outlines. Nothing else in it is kept, so nothing can run or fetch."""

import io
import math
from typing import Any
from xml.etree import ElementTree

from shipsheet._art import ArtShape, ArtStep, Artwork
from shipsheet._reading import limits
from shipsheet._wording import listed

_NOT_DRAWN = {
    "text": "text (turn it into paths)",
    "image": "pictures inside it",
    "script": "scripts",
    "foreignObject": "HTML",
    "linearGradient": "gradients (drawn in grey)",
    "radialGradient": "gradients (drawn in grey)",
    "pattern": "patterns",
    "filter": "filters",
    "mask": "masks",
    "clipPath": "clipping",
    "marker": "markers",
    "animate": "animation",
    "animateTransform": "animation",
}
_GREY = "#999999"
_SVG = "{http://www.w3.org/2000/svg}"
_LINKS = ("href", "{http://www.w3.org/1999/xlink}href")


def read_svg(source: bytes | str) -> tuple[Artwork, list[str]]:
    """The drawing, and what could not be drawn. Raises `ValueError`, as `read_photo` does."""
    import svgelements

    root = _root(source)
    left_out = _take_out_the_rest(root)
    try:
        svg = svgelements.SVG.parse(io.BytesIO(ElementTree.tostring(root)), on_error="raise")
        drawn = [each for each in svg.elements() if isinstance(each, svgelements.Shape)]
        shapes = [shape for each in drawn if (shape := _shape(each, svgelements.Path(each)))]
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, RecursionError):
        raise ValueError("has a shape that cannot be read; save it again as plain SVG") from None
    if sum(len(shape.steps) for shape in shapes) > limits.SVG_STEPS:
        raise ValueError(f"has too many lines and curves; the limit is {limits.SVG_STEPS:,}")
    if not shapes:
        lacking = f", since we cannot draw its {listed(left_out, 'and')}" if left_out else ""
        raise ValueError(f"has no shape to draw{lacking}")
    return _cropped(shapes), left_out


def _root(source: bytes | str) -> ElementTree.Element:
    if len(source) > limits.SVG_BYTES:
        raise ValueError(f"is too large; the limit for an SVG is {limits.SVG_BYTES // 10**6} MB")
    try:
        root = ElementTree.fromstring(source)
        if _tag(root) not in ("svg", "symbol"):
            raise ValueError("is XML, but not SVG")
        _count(root, {each.get("id", ""): each for each in root.iter()}, [0])
    except ElementTree.ParseError as fault:
        raise ValueError(f"is not a whole SVG ({fault})") from None
    except RecursionError:
        raise ValueError("is nested too deep, or uses a part inside itself") from None
    root.tag = f"{_SVG}svg"
    return root


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _link(element: ElementTree.Element) -> str:
    return next(filter(None, map(element.get, _LINKS)), "") if _tag(element) == "use" else ""


def _count(
    element: ElementTree.Element, ids: dict[str, ElementTree.Element], seen: list[int]
) -> None:
    seen[0] += 1 + len(element.get("d", "")) // 200
    if seen[0] > limits.SVG_ELEMENTS:
        raise ValueError(f"has too many parts; the limit is {limits.SVG_ELEMENTS:,}")
    used = ids.get(link[1:]) if (link := _link(element)).startswith("#") else None
    for inner in (*element, *([] if used is None else [used])):
        _count(inner, ids, seen)


def _take_out_the_rest(root: ElementTree.Element) -> list[str]:
    left_out: dict[str, None] = {}
    for parent in list(root.iter()):
        for child in list(parent):
            outside = _link(child) and not _link(child).startswith("#")
            if words := "parts of other files" if outside else _NOT_DRAWN.get(_tag(child)):
                left_out[words] = None
                parent.remove(child)
    return list(left_out)


def _shape(element: Any, path: Any) -> ArtShape | None:
    values = element.values
    if values.get("visibility") == "hidden":
        return None
    path.reify()
    path.approximate_arcs_with_cubics(0.25)
    steps = tuple(map(_step, path))
    if not all(math.isfinite(number) for _, numbers in steps for number in numbers):
        raise ValueError
    fill, stroke = (_colour(getattr(element, key), values.get(key)) for key in ("fill", "stroke"))
    opacity = (element.fill.opacity if fill else 1) * float(values.get("opacity", 1))
    width = float(path.implicit_stroke_width or 0) if stroke else 0
    even_odd = values.get("fill-rule") == "evenodd"
    shape = ArtShape(steps, fill, stroke, abs(width), min(1, max(0, opacity)), even_odd)
    return shape if len(steps) > 1 and (fill or stroke) else None


def _colour(colour: Any, typed: object) -> str:
    if str(typed).startswith("url("):
        return _GREY
    return str(colour.hexrgb) if colour is not None and colour.value and colour.alpha else ""


def _step(segment: Any) -> ArtStep:
    kind, end = type(segment).__name__, segment.end
    if kind == "QuadraticBezier":
        first, second = (at + (segment.control - at) * (2 / 3) for at in (segment.start, end))
        return "C", (*first, *second, *end)
    if kind == "CubicBezier":
        return "C", (*segment.control1, *segment.control2, *end)
    return ("Z", ()) if kind == "Close" else ("M" if kind == "Move" else "L", (*end,))


def _cropped(shapes: list[ArtShape]) -> Artwork:
    """Cut to what is drawn, and 100 across or down."""
    edge = max(shape.width for shape in shapes) / 2
    numbers = [number for shape in shapes for _, each in shape.steps for number in each]
    left, top = min(numbers[::2]) - edge, min(numbers[1::2]) - edge
    width, height = max(numbers[::2]) + edge - left, max(numbers[1::2]) + edge - top
    if not min(width, height) > max(width, height) / 1000:
        raise ValueError("has no shape to draw")
    scale = 100 / max(width, height)

    def moved(shape: ArtShape) -> ArtShape:
        steps = tuple(
            (verb, tuple((n - (top if at % 2 else left)) * scale for at, n in enumerate(each)))
            for verb, each in shape.steps
        )
        return shape._replace(steps=steps, width=shape.width * scale)

    return Artwork(width * scale, height * scale, tuple(map(moved, shapes)))
