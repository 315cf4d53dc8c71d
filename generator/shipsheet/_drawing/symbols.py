"""Symbols by name: ours, in `shipdata/common/symbols.yaml`, and a club's own."""

import math
from functools import lru_cache
from typing import Any, NamedTuple

from shipsheet._art import Artwork, OwnSymbol
from shipsheet._drawing import paths
from shipsheet._drawing.art import art_stamp
from shipsheet._drawing.fonts import CAPITAL, POINT, text_width
from shipsheet._drawing.shapes import BLACK, WHITE, Path, Shape, Stamp, Style, TextLine
from shipsheet._layouts import settings_in
from shipsheet._paths import SHIPDATA

SMALLEST_TYPE = 7.0
INKS = {
    "outline": Style(BLACK, WHITE, 0.28),
    "shaded": Style(BLACK, "#d9d9d9", 0.28),
    "dashed": Style(BLACK, WHITE, 0.32, (0.85, 0.5)),
    "solid": Style("", BLACK),
    "hole": Style("", WHITE),
    "line": Style(BLACK, "", 0.28),
    "heavy": Style(BLACK, "", 0.55),
}


class MarkPlace(NamedTuple):
    """Where a class or a rating is written, in the units of the symbol's grid."""

    y: float = 0
    room: float = 13  # its greatest width
    size: float = 9.5
    white: bool = False


class Symbol(NamedTuple):
    """A drawing on a grid from -10 to 10."""

    parts: tuple[Path, ...]
    mark: MarkPlace | None  # without one, a mark is written under the symbol
    scale: float  # against an ordinary icon
    art: Artwork | None = None  # in place of parts


def _ours() -> Any:
    return settings_in(SHIPDATA / "common" / "symbols.yaml")["symbols"]


def symbol_names() -> list[str]:
    return sorted(_ours())


@lru_cache(maxsize=512)
def symbol_named(name: str) -> Symbol:
    if isinstance(name, OwnSymbol):
        inked, art, place, scale = name.drawing
        own = tuple(Path(paths.parse(text), INKS[ink]) for ink, text in inked)
        return Symbol(own, MarkPlace(*place) if place else None, scale, art)
    if not (entry := _ours().get(name)):
        raise ValueError(f"there is no symbol called {name!r}")
    parts = (
        Path(paths.parse(text), INKS[ink]) for each in entry["parts"] for ink, text in each.items()
    )
    mark = MarkPlace(**entry["mark"]) if "mark" in entry else None
    return Symbol(tuple(parts), mark, entry.get("scale", 1))


def reach(name: str) -> float:
    """How far its furthest corner is from its centre, as a share of half its width."""
    steps = (step for part in symbol_named(name).parts for step in part.steps)
    return max((math.hypot(*numbers[-2:]) for _, numbers in steps), default=12.5) / 10


def mark_size(name: str, width: float, mark: str) -> float:
    """The type size of a mark in the symbol, or 0 if it has no room there."""
    place = symbol_named(name).mark
    if not place or not mark.strip():
        return 0
    unit = width / 20
    fitting = place.room * unit / max(text_width(mark, 1, "bold"), 0.01)
    if fitting < SMALLEST_TYPE:
        return 0
    return max(SMALLEST_TYPE, round(min(fitting, place.size * unit / POINT), 1))


@lru_cache(maxsize=2048)
def symbol_stamp(name: str, width: float, mark: str = "") -> Stamp:
    """The symbol, `width` millimetres square. Ask `mark_size` whether the mark will be in it."""
    symbol, unit = symbol_named(name), width / 20
    thinning = min(1.0, width / 6)
    shapes: list[Shape] = [
        Path(paths.scaled(steps, unit), style._replace(width=style.width * thinning))
        for steps, style in symbol.parts
    ]
    shapes += art_stamp(symbol.art, width * 0.94, width * 0.94).shapes if symbol.art else ()
    if symbol.mark and (size := mark_size(name, width, mark)):
        y, colour = symbol.mark.y * unit, WHITE if symbol.mark.white else BLACK
        shapes.append(
            TextLine(0, y + size * POINT * CAPITAL / 2, mark, size, "bold", colour, "middle")
        )
    return Stamp(name, width, width, tuple(shapes))
