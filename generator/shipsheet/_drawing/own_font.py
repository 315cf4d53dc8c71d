"""Our own two fonts for reportlab, with the long tables that `font_tables` has read.

reportlab reads those number by number, which is a twentieth of the time that one ship takes.
"""

from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase.ttfonts import TTEncoding, TTFont, TTFontFace

from shipsheet._drawing.font_tables import tables_of


class OwnFont(TTFont):
    def __init__(self, file: Path) -> None:
        with file.open("rb") as stream:
            face: Any = _Face(stream)
        face.charToGlyph, face.charWidths, face.hmetrics, face.glyphPos = tables_of(file)
        face.defaultWidth = face.hmetrics[0][0]
        self.fontName, self.face, self.encoding = str(file), face, TTEncoding()
        self.state = WeakKeyDictionary()
        self._asciiReadable = False
        self.shapable = False


class _Face(TTFontFace):
    def extractInfo(self, charInfo: int = 1) -> None:
        super().extractInfo(0)
