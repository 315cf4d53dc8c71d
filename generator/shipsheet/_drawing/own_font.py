"""Our own two fonts for reportlab, with their long tables read in one go.

reportlab reads those number by number, which is a twentieth of the time that one ship takes. This
does for our pinned fonts alone, and a test holds the result to reportlab's own.
"""

from pathlib import Path
from struct import iter_unpack, unpack_from
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase.ttfonts import TTEncoding, TTFont, TTFontFace

_WINDOWS_UNICODE = (3, 1)


class OwnFont(TTFont):
    def __init__(self, file: Path) -> None:
        self.fontName = str(file)
        with file.open("rb") as stream:
            self.face = _Face(stream)
        self.encoding = TTEncoding()
        self.state = WeakKeyDictionary()
        self._asciiReadable = False
        self.shapable = False


class _Face(TTFontFace):
    def extractInfo(self, charInfo: int = 1) -> None:
        super().extractInfo(0)
        face: Any = self
        face.charToGlyph = _glyphs(face.get_table("cmap"))
        face.hmetrics = _metrics(face.get_table("hhea"), face.get_table("hmtx"))
        face.charWidths = {code: face.hmetrics[n][0] for code, n in face.charToGlyph.items()}
        face.defaultWidth = face.hmetrics[0][0]
        face.glyphPos = list(unpack_from(f">{face.numGlyphs + 1}L", face.get_table("loca")))


def _glyphs(cmap: bytes) -> dict[int, int]:
    """Each letter's glyph, from a table in format 4."""
    tables = iter_unpack(">HHL", cmap[4 : 4 + 8 * cmap[3]])
    start = next(offset for *system, offset in tables if tuple(system) == _WINDOWS_UNICODE)
    _, length, _, doubled = unpack_from(">4H", cmap, start)
    words, count = unpack_from(f">{length // 2}H", cmap, start), doubled // 2
    glyphs = {}
    for at in range(8, 8 + count):
        last, first, shift, jump = words[at - 1], *words[at + count : at + 4 * count : count]
        codes, listed = range(first, last + 1), at + 3 * count + jump // 2
        for code, glyph in zip(codes, words[listed:] if jump else codes, strict=False):
            glyphs[code] = (glyph + shift) & 0xFFFF if glyph or not jump else 0
    return glyphs | {ord("\N{NO-BREAK SPACE}"): glyphs[ord(" ")]}


def _metrics(hhea: bytes, hmtx: bytes) -> list[tuple[int, int]]:
    """Each glyph's width and left bearing. The last few share one width."""
    (count,) = unpack_from(">H", hhea, 34)
    metrics = list(iter_unpack(">HH", hmtx[: 4 * count]))
    return metrics + [(metrics[-1][0], left) for (left,) in iter_unpack(">H", hmtx[4 * count :])]
