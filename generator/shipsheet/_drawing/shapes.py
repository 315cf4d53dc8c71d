"""The display list: what every painter can draw.

Lengths are millimetres from the top left, type sizes are points, and angles are degrees clockwise.
Colours are `#rrggbb`, or empty for none. Later shapes lie over earlier ones.
"""

from typing import Literal, NamedTuple

from shipsheet._art import Artwork, Matrix
from shipsheet._drawing.faces import Face

BLACK = "#000000"
WHITE = "#ffffff"

Anchor = Literal["start", "middle", "end"]
BEFORE_ANCHOR = {"start": 0.0, "middle": 0.5, "end": 1.0}  # the share of the text's width
Point = tuple[float, float]
Step = tuple[str, tuple[float, ...]]  # M, L, C or Z, as in SVG, and its coordinates


class Style(NamedTuple):
    stroke: str = BLACK
    fill: str = ""
    width: float = 0.25
    dash: tuple[float, ...] = ()  # on, off
    opacity: float = 1  # of the fill


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    style: Style = Style()
    radius: float = 0


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    style: Style = Style()


class Line(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float
    style: Style = Style()


class Path(NamedTuple):
    """An outline. `paths.py` makes the steps of polygons, arcs and sectors."""

    steps: tuple[Step, ...]
    style: Style = Style()


class TextLine(NamedTuple):
    """One line of text. `y` is its baseline, and it turns about its anchor."""

    x: float
    y: float
    text: str
    size: float
    face: Face = "regular"
    colour: str = BLACK
    anchor: Anchor = "start"
    angle: float = 0


class Stamp(NamedTuple):
    """A drawing centred on (0, 0) that is used again and again. A PDF holds it once."""

    name: str
    width: float
    height: float
    shapes: "tuple[Shape, ...]"
    is_large: bool = False  # and seldom met again, so that a painter does not keep it


class Placed(NamedTuple):
    """A stamp with its centre at (x, y)."""

    x: float
    y: float
    stamp: Stamp
    key: str = ""  # what it stands for, so that what is drawn can be counted
    stands_for: int = 1


class Group(NamedTuple):
    """Shapes scaled and turned about their own origin, which is then moved to (x, y)."""

    x: float
    y: float
    shapes: "tuple[Shape, ...]"
    scale: float = 1
    angle: float = 0
    key: str = ""
    stretch: float = 1  # a further scale along their own y axis


class Clipped(NamedTuple):
    """Shapes that show only inside an outline."""

    outline: tuple[Step, ...]
    shapes: "tuple[Shape, ...]"


class Photo(NamedTuple):
    """A PNG or a JPEG, centred on (0, 0)."""

    width: float
    height: float
    data: bytes


class Drawn(NamedTuple):
    """A club's own outlines, centred on (0, 0)."""

    art: Artwork
    scale: float

    @property
    def matrix(self) -> Matrix:
        art, scale = self
        return Matrix(scale, 0, 0, scale, -art.width * scale / 2, -art.height * scale / 2)


Shape = Rect | Circle | Line | Path | TextLine | Placed | Group | Clipped | Photo | Drawn


class Bookmark(NamedTuple):
    title: str
    y: float = 0
    level: int = 0  # 1 goes under the last bookmark of level 0


class Page(NamedTuple):
    width: float
    height: float
    shapes: tuple[Shape, ...]
    bookmarks: tuple[Bookmark, ...] = ()


def rgb(colour: str) -> tuple[float, float, float]:
    """The colour's red, green and blue, each from 0 to 1."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


def tint(colour: str, strength: float, base: str = WHITE) -> str:
    """The colour thinned with white, or another base: 1 leaves it as it is."""
    parts = zip(rgb(colour), rgb(base), strict=True)
    return (
        "#" + bytes(round(255 * (under + strength * (own - under))) for own, under in parts).hex()
    )


def is_dark(colour: str) -> bool:
    """Whether white reads better on it than black."""
    red, green, blue = rgb(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue < 0.6
