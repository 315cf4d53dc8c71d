"""A club's own art, once it has been read: rules files and pages both speak of it."""

from dataclasses import dataclass
from typing import NamedTuple

ArtStep = tuple[str, tuple[float, ...]]  # M, L, C or Z, and its coordinates
ArtSteps = tuple[ArtStep, ...]


class Matrix(NamedTuple):
    """It takes (x, y) to (ax + cy + e, bx + dy + f), as in SVG and PDF."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0


UNMOVED = Matrix()


class ArtPen(NamedTuple):
    width: float
    cap: str = "butt"  # or round, or square
    join: str = "miter"  # or round, or bevel
    miter_limit: float = 4
    dashes: tuple[float, ...] = ()  # on, off, on, off
    dash_offset: float = 0


class ArtShape(NamedTuple):
    """An outline that is filled, or else drawn with a pen."""

    steps: ArtSteps
    colour: str  # #rrggbb
    opacity: float = 1
    even_odd: bool = False
    pen: ArtPen | None = None
    matrix: Matrix = UNMOVED  # it stretches the pen as well as the steps


class ArtLayer(NamedTuple):
    """Parts that fade as one, or that show only inside an outline."""

    parts: "tuple[ArtPart, ...]"
    opacity: float = 1
    clip: ArtSteps = ()  # what it winds round is inside


ArtPart = ArtShape | ArtLayer


@dataclass(frozen=True, eq=False)
class Artwork:
    """Outlines or a photo, with (0, 0) at its top left."""

    width: float
    height: float
    parts: tuple[ArtPart, ...] = ()
    photo: bytes = b""  # an upright PNG or JPEG, in sRGB


Emblem = str | Artwork  # the name of one of ours, or a club's own


class SymbolDrawing(NamedTuple):
    parts: tuple[tuple[str, str], ...] = ()  # each ink with its path
    art: Artwork | None = None
    mark: tuple[float, float, float, bool] | None = None  # its y, room and size, and if it is white
    scale: float = 1


class OwnSymbol(str):
    """A symbol's name with its drawing, since two clubs may draw one name in two ways."""

    drawing: SymbolDrawing

    def __new__(cls, name: str, drawing: SymbolDrawing) -> "OwnSymbol":
        symbol = super().__new__(cls, name)
        symbol.drawing = drawing
        return symbol

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OwnSymbol) and (str(self), self.drawing) == (
            str(other),
            other.drawing,
        )

    def __hash__(self) -> int:
        return hash((str(self), self.drawing))
