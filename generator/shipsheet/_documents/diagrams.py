"""The pictures in `layouts/diagrams/`, whose README describes their files, and a club's own."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._art import Artwork
from shipsheet._content.card import Diagram
from shipsheet._drawing import paths
from shipsheet._drawing.art import art_stamp
from shipsheet._drawing.faces import Face
from shipsheet._drawing.shapes import (
    BLACK,
    WHITE,
    Anchor,
    Group,
    Line,
    Path,
    Placed,
    Shape,
    Style,
    TextLine,
)
from shipsheet._layouts import settings_in
from shipsheet._paths import LAYOUTS
from shipsheet._typeset.boxes import Piece
from shipsheet._typeset.text import baseline, wrap
from shipsheet._typeset.theme import shade

WIDTH = 56.0
_TALLEST_ILLUSTRATION = 45.0
_TINT = 0.17
_TYPE_SIZE = 7.0
_LINE_HEIGHT = 2.6
_COLOURS = {"": "", "black": BLACK, "white": WHITE, "grey": "#999999", "shade": "#e4e4e4"}
_SHIP = paths.parse("M 0 -2.3 L 1.5 1.8 0 1 -1.5 1.8 Z")
_ARROWHEAD = paths.parse("M 0 0 L -1.8 -0.7 -1.8 0.7 Z")


class DiagramPart(NamedTuple):
    """One entry under `parts`. It has one of the first five keys."""

    path: str = ""
    arrow: Sequence[float] = ()
    ship: Sequence[float] = ()
    ring: Sequence[str | int] = ()
    label: str = ""
    line: str = ""
    fill: str = ""
    thickness: float = 0.3
    dashed: bool = False
    facing: float = 0
    at: Sequence[float] = (0, 0)
    radius: float = 0
    anchor: Anchor = "start"
    bold: bool = False
    room: float = WIDTH

    @property
    def face(self) -> Face:
        return "bold" if self.bold else "regular"


def diagram_names() -> list[str]:
    return sorted(path.stem for path in (LAYOUTS / "diagrams").glob("*.yaml"))


def diagram_labels(name: str) -> list[str]:
    """The keys of the labels that a diagram has a place for."""
    _, parts = _read(name)
    return list(dict.fromkeys(part.label for part in parts if part.label))


def draw_diagram(diagram: Diagram, colour: str = BLACK) -> Piece:
    """The picture with its labels. `colour` is the rule set's, for arrows and rings."""
    height, parts = _read(diagram.name)
    colours = _COLOURS | {"colour": colour, "tint": shade(colour, _TINT)}
    shapes = (shape for part in parts for shape in _draw(part, diagram.labels, colours))
    return Piece(WIDTH, height, tuple(shapes))


def draw_illustration(art: Artwork, width: float = WIDTH, height: float = math.inf) -> Piece:
    """As large as fits, but no wider than a diagram."""
    stamp = art_stamp(art, min(width, WIDTH), min(height, _TALLEST_ILLUSTRATION))
    return Piece(stamp.width, stamp.height, (Placed(stamp.width / 2, stamp.height / 2, stamp),))


def _read(name: str) -> tuple[float, list[DiagramPart]]:
    if name not in (names := diagram_names()):
        raise ValueError(f"diagram must be one of {', '.join(names)}, not {name!r}")
    picture = settings_in(f"diagrams/{name}.yaml")
    return picture["height"], [DiagramPart(**part) for part in picture["parts"]]


def _draw(part: DiagramPart, labels: dict[str, str], colours: dict[str, str]) -> Iterator[Shape]:
    dash = (0.9, 0.7) if part.dashed else ()
    style = Style(colours[part.line], colours[part.fill], part.thickness, dash)
    if part.path:
        yield Path(paths.parse(part.path), style)
    elif part.arrow:
        yield _arrow(part.arrow, style)
    elif part.ship:
        x, y = part.ship
        yield Group(x, y, (Path(_SHIP, Style(BLACK, style.fill or BLACK, 0.2)),), angle=part.facing)
    elif part.ring:
        for index, word in enumerate(part.ring):
            x, y = paths.at_bearing(part.radius, 360 * index / len(part.ring), *part.at)
            yield TextLine(
                x, baseline(y, _TYPE_SIZE), str(word), _TYPE_SIZE, part.face, BLACK, "middle"
            )
    else:
        yield from _label(part, labels.get(part.label, ""))


def _arrow(ends: Sequence[float], style: Style) -> Group:
    x1, y1, x2, y2 = ends
    shaft = Line(-math.hypot(x2 - x1, y2 - y1), 0, -1.4, 0, style)
    head = Path(_ARROWHEAD, Style("", style.stroke))
    return Group(x2, y2, (shaft, head), angle=math.degrees(math.atan2(y2 - y1, x2 - x1)))


def _label(part: DiagramPart, words: str) -> Iterator[TextLine]:
    """The label's lines. If it wraps, they stay centred on its baseline."""
    x, y = part.at
    to_edge = {"start": WIDTH - x, "middle": 2 * min(x, WIDTH - x), "end": x}[part.anchor]
    lines = wrap(words, min(part.room, to_edge), _TYPE_SIZE, part.face)
    top = y - _LINE_HEIGHT * (len(lines) - 1) / 2
    for index, line in enumerate(lines):
        yield TextLine(
            x, top + index * _LINE_HEIGHT, line, _TYPE_SIZE, part.face, BLACK, part.anchor
        )
