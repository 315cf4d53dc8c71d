"""A drawing cut to its canvas and then to its ink, and made 100 across or down."""

import math
from collections.abc import Iterable, Sequence

from shipsheet._art import UNMOVED, ArtLayer, ArtPart, ArtShape, ArtSteps, Artwork, Matrix
from shipsheet._reading.svg.extents import SvgBox, box_around, box_of, ink_box, polygon
from shipsheet._reading.svg.matrices import determinant, inverse, moved_steps, shift, within

_SIZE = 100
_FINEST_DASHES = 0.02  # finer ones cannot be seen, and there may be millions
_FURTHEST = 1e7  # a PDF's numbers are of limited size


def cropped(parts: Sequence[ArtPart], canvas: SvgBox | None) -> Artwork | None:
    """`None` if nothing shows."""
    whole = ArtLayer(tuple(parts), clip=polygon(canvas.corners) if canvas else ())
    shown, box = _shown(whole, None)
    if box is None:
        return None
    if not math.isfinite(box.width + box.height):
        raise OverflowError
    if min(box.width, box.height) <= max(box.width, box.height) / 1000:
        return None
    scale = _SIZE / max(box.width, box.height)
    matrix = within(Matrix(a=scale, d=scale), shift(-box.left, -box.top))
    return Artwork(box.width * scale, box.height * scale, _placed(shown, matrix))


def _shown(part: ArtPart, window: SvgBox | None) -> tuple[list[ArtPart], SvgBox | None]:
    """The part, less needless layers and shapes that are wholly outside the window; and its box."""
    if isinstance(part, ArtShape):
        box = ink_box(part)
        return ([part], box) if part.opacity and box.overlap(window or box) else ([], None)
    frame = box_of(part.clip) if part.clip else None
    if frame and not (window := frame.overlap(window or frame)):
        return [], None
    parts, corners = [], []
    for inner in part.parts:
        kept, inner_box = _shown(inner, window)
        parts += kept
        if inner_box:
            corners += inner_box.corners
    if not parts:
        return [], None
    box = box_around(corners)
    is_uncut = frame is None or (_is_rectangle(part.clip, frame) and box.overlap(frame) == box)
    layer = ArtLayer(tuple(parts), part.opacity, () if is_uncut else part.clip)
    return _simplest(layer), box.overlap(frame or box)


def _is_rectangle(steps: ArtSteps, box: SvgBox) -> bool:
    corners = [numbers for verb, numbers in steps if verb != "Z"]
    rounds = [box.corners[turn:] + box.corners[:turn] for turn in range(4)]
    return len(steps) <= 5 and (corners in rounds or corners[::-1] in rounds)


def _simplest(layer: ArtLayer) -> list[ArtPart]:
    only, *others = layer.parts
    if layer.opacity < 1 and not others:
        layer = ArtLayer((only._replace(opacity=only.opacity * layer.opacity),), 1, layer.clip)
    return [layer] if layer.clip or layer.opacity < 1 else list(layer.parts)


def _placed(parts: Iterable[ArtPart], matrix: Matrix) -> tuple[ArtPart, ...]:
    return tuple(
        _placed_shape(part, within(matrix, part.matrix))
        if isinstance(part, ArtShape)
        else ArtLayer(_placed(part.parts, matrix), part.opacity, _placed_steps(matrix, part.clip))
        for part in parts
    )


def _placed_shape(shape: ArtShape, matrix: Matrix) -> ArtShape:
    """Only a pen that is stretched more one way than another keeps a matrix."""
    if not (pen := shape.pen):
        return shape._replace(steps=_placed_steps(matrix, shape.steps), matrix=UNMOVED)
    scale = math.sqrt(abs(determinant(matrix)))
    stretch = Matrix(matrix.a / scale, matrix.b / scale, matrix.c / scale, matrix.d / scale)
    if math.isclose(math.hypot(stretch.a, stretch.b, stretch.c, stretch.d) ** 2, 2, rel_tol=1e-5):
        stretch = UNMOVED
    dashes, opacity = tuple(each * scale for each in pen.dashes), shape.opacity
    if dashes and sum(dashes) < _FINEST_DASHES:
        inked = sum(dashes[::2]) / sum(dashes) if pen.cap == "butt" else 1
        dashes, opacity = (), opacity * inked
    pen = pen._replace(width=pen.width * scale, dashes=dashes, dash_offset=pen.dash_offset * scale)
    steps = _placed_steps(within(inverse(stretch), matrix), shape.steps)
    return shape._replace(steps=steps, opacity=opacity, pen=pen, matrix=stretch)


def _placed_steps(matrix: Matrix, steps: ArtSteps) -> ArtSteps:
    placed = moved_steps(matrix, steps)
    if not all(abs(each) < _FURTHEST for _, numbers in placed for each in numbers):
        raise OverflowError
    return placed
