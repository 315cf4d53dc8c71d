"""A clock face with a figure at each hour."""

from shipsheet._content.sheet import Rose
from shipsheet._drawing import paths
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import BLACK, WHITE, Circle, Line, Shape, Style
from shipsheet._typeset.boxes import Piece, Room, Strip, stack
from shipsheet._typeset.text import caption, centred, label
from shipsheet._typeset.theme import COLOUR, TYPE, thin_rule


def lay_out_rose(block: Rose, room: Room) -> list[Strip]:
    widest = max((text_width(figure, TYPE.body, "bold") for figure in block.hours), default=0)
    cell = max(5.4, widest + 1.6)
    middle = cell * 2.1  # twelve cells just meet round a circle of this radius
    inner, radius = middle - cell / 2, middle + cell / 2
    shapes: list[Shape] = [
        Circle(radius, radius, radius, Style(BLACK, WHITE, 0.28)),
        Circle(radius, radius, inner, thin_rule()),
    ]
    for hour, figure in enumerate(block.hours, start=1):
        ends = (paths.at_bearing(r, hour * 30 + 15, radius, radius) for r in (inner, radius))
        (x1, y1), (x2, y2) = ends
        shapes.append(Line(x1, y1, x2, y2, thin_rule()))
        x, y = paths.at_bearing(middle, hour * 30, radius, radius)
        shapes.append(centred(figure, x, y, TYPE.body, "bold"))
        x, y = paths.at_bearing(inner - 1.9, hour * 30, radius, radius)
        shapes.append(centred(str(hour), x, y, TYPE.small, "regular", COLOUR.quiet))
    shapes += _sun(radius, radius - inner + 5.4)
    face = Piece(2 * radius, 2 * radius, tuple(shapes))
    parts = [label(block.title, room.width), caption(block.top, room.width), face]
    return [Strip(stack(parts, 0.4))]


def _sun(x: float, y: float) -> list[Shape]:
    ink = Style(BLACK, WHITE, 0.28)
    shapes: list[Shape] = [Circle(x, y, 0.9, ink)]
    for bearing in range(0, 360, 45):
        (x1, y1), (x2, y2) = (paths.at_bearing(r, bearing, x, y) for r in (1.3, 2))
        shapes.append(Line(x1, y1, x2, y2, ink))
    return shapes
