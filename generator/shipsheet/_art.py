"""A club's own art, once it has been read: rules files and pages both speak of it."""

from dataclasses import dataclass
from typing import NamedTuple

ArtStep = tuple[str, tuple[float, ...]]  # M, L, C or Z, and its coordinates


class ArtShape(NamedTuple):
    steps: tuple[ArtStep, ...]
    fill: str  # #rrggbb, or empty for none
    stroke: str
    width: float
    opacity: float = 1
    even_odd: bool = False


@dataclass(frozen=True, eq=False)
class Artwork:
    """Outlines or a photo, with (0, 0) at its top left."""

    width: float
    height: float
    shapes: tuple[ArtShape, ...] = ()
    photo: bytes = b""  # an upright PNG or JPEG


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
