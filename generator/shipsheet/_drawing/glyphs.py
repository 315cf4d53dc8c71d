"""The outlines of letters, for an SVG that needs no font."""

import zlib
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from shipsheet._drawing.fonts import font_bytes


@cache
def _open(file: Path) -> tuple[Any, Any, float]:
    from fontTools.ttLib import TTFont  # slow to load

    font = TTFont(BytesIO(font_bytes(file)), lazy=True, fontNumber=0)
    return font.getBestCmap(), font.getGlyphSet(), 1000 / font["head"].unitsPerEm


@cache
def glyph(file: Path, letter: str) -> tuple[str, str]:
    """The letter's id and SVG path, 1000 to the em. Equal ids mean equal paths, in any SVG."""
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    names, glyphs, scale = _open(file)
    pen = SVGPathPen(glyphs, lambda number: str(round(number)))
    glyphs[names.get(ord(letter), ".notdef")].draw(TransformPen(pen, (scale, 0, 0, -scale, 0, 0)))
    outline: str = pen.getCommands()
    return f"g{zlib.crc32(outline.encode()):08x}", outline
