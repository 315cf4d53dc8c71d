"""Our symbols, by name. To add one, add a line to the file of its kind; `parts.py` says how."""

import math
from functools import cache, lru_cache

from shipsheet._drawing import paths
from shipsheet._drawing.fonts import CAPITAL, POINT, text_width
from shipsheet._drawing.shapes import Path, Shape, Stamp, Step, TextLine
from shipsheet._drawing.symbols import defences, ordnance, ship, weapons
from shipsheet._drawing.symbols.parts import Symbol

SMALLEST_TYPE = 6.0
_SYMBOLS = weapons.SYMBOLS | ordnance.SYMBOLS | defences.SYMBOLS | ship.SYMBOLS


def symbol_names() -> list[str]:
    return sorted(_SYMBOLS)


def symbol_named(name: str) -> Symbol:
    if name not in _SYMBOLS:
        raise ValueError(f"there is no symbol called {name!r}")
    return _SYMBOLS[name]


@cache
def _steps(path: str) -> tuple[Step, ...]:
    return paths.parse(path)


def reach(name: str) -> float:
    """How far its furthest corner is from its centre, as a share of half its width."""
    steps = (step for part in symbol_named(name).parts for step in _steps(part.path))
    return max(math.hypot(*numbers[-2:]) for _, numbers in steps) / 10


def mark_size(name: str, width: float, mark: str) -> float:
    """The type size of a mark in the symbol, or 0 if it has no room there."""
    place = symbol_named(name).mark
    if not place or not mark.strip():
        return 0
    unit = width / 20
    fitting = place.room * unit / max(text_width(mark, 1, True), 0.01)
    if fitting < SMALLEST_TYPE:
        return 0
    return max(SMALLEST_TYPE, round(min(fitting, place.size * unit / POINT), 1))


@lru_cache(maxsize=2048)
def symbol_stamp(name: str, width: float, mark: str = "") -> Stamp:
    """The symbol, `width` millimetres square. Ask `mark_size` whether the mark will be in it."""
    symbol, unit = symbol_named(name), width / 20
    thinning = min(1.0, width / 6)
    shapes: list[Shape] = [
        Path(paths.scaled(_steps(path), unit), style._replace(width=style.width * thinning))
        for path, style in symbol.parts
    ]
    if symbol.mark and (size := mark_size(name, width, mark)):
        baseline = symbol.mark.y * unit + size * POINT * CAPITAL / 2
        shapes.append(TextLine(0, baseline, mark, size, True, symbol.mark.colour, "middle"))
    return Stamp(name, width, width, tuple(shapes))
