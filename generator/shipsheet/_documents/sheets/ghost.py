"""The ship's own outline, bow up and pale, to lie under its diagram."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from shipsheet._content.looks import Looks
from shipsheet._content.sheet import Checklist, Sheet, Table
from shipsheet._drawing import paths
from shipsheet._drawing.art import art_stamp
from shipsheet._drawing.fonts import CAPITAL, POINT, text_width
from shipsheet._drawing.shapes import (
    BEFORE_ANCHOR,
    WHITE,
    Group,
    Path,
    Placed,
    Rect,
    Shape,
    Stamp,
    Step,
    Style,
    TextLine,
)
from shipsheet._portraits.portrait import ghost, proportions
from shipsheet._typeset.theme import COLOUR, theme

_STRENGTH, _UNDER_TEXT = 0.25, 0.13
_PHOTO, _DRAWING = 0.4, 0.64  # of that, for a club's own, which may be dark all over
_MOST_WIDENED = 1.75
_STOUTEST = 0.72  # no ship is widened to more than this share of its length
_SMALLEST = 12.0
_EDGE = 0.5  # of white, round words


def on_ghost(diagram: Group, sheet: Sheet, width: float, height: float) -> tuple[Shape, ...]:
    """The diagram, over a ghost that fills the space from (0, 0). Its words get a white edge."""
    looks = sheet.looks
    if not (looks and theme().portraits) or min(width, height) < _SMALLEST:
        return (diagram,)
    looks = looks if theme().coloured else looks._replace(colour=COLOUR.accent)
    is_wordy = any(isinstance(block, Checklist | Table) for block in sheet.diagram)
    stamp = _stamp(looks, int(width), int(height), _UNDER_TEXT if is_wordy else _STRENGTH)
    edges = Path(tuple(_edges([diagram], 0, 0)), Style("", WHITE))
    return (Placed(width / 2, height / 2, stamp), *([edges] if edges.steps else []), diagram)


@lru_cache(maxsize=64)
def _stamp(looks: Looks, width: float, height: float, strength: float) -> Stamp:
    art = looks.picture
    long, wide = (
        (max(art.width, art.height), min(art.width, art.height)) if art else proportions(looks)
    )
    scale = min(height / long, width / wide)
    length, beam = long * scale, wide * scale
    widening = max(1, min(_MOST_WIDENED, min(width, _STOUTEST * length) / beam))
    if not art:
        return ghost(looks, length, beam * widening, strength)
    if art.width >= art.height:  # its bow is to the right
        picture = Group(0, 0, art_stamp(art, length, beam).shapes, 1, -90, stretch=widening)
    else:
        shapes = art_stamp(art, beam, length).shapes
        picture = Group(0, 0, shapes, widening, stretch=1 / widening)
    beam *= widening
    veil = Style("", WHITE, opacity=1 - strength * (_PHOTO if art.photo else _DRAWING))
    return Stamp("ghost", beam, length, (picture, Rect(-beam / 2, -length / 2, beam, length, veil)))


def _edges(shapes: Iterable[Shape], x: float, y: float) -> Iterator[Step]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _edges(shape.shapes, x + shape.x, y + shape.y)
        elif isinstance(shape, TextLine):
            width = text_width(shape.text, shape.size, shape.face)
            high = shape.size * POINT * CAPITAL
            left, top = x + shape.x - width * BEFORE_ANCHOR[shape.anchor], y + shape.y - high
            yield from paths.rounded(
                left - _EDGE, top - _EDGE, width + 2 * _EDGE, high + 2.4 * _EDGE, 2 * _EDGE
            )
