"""Paints pages as a PDF.

reportlab keeps the document and embeds the fonts. The drawing operators are written here, which is
several times quicker than calling the canvas for each.
"""

import math
import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, cast

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from shipsheet._drawing import fonts, paths
from shipsheet._drawing.shapes import (
    BEFORE_ANCHOR,
    Circle,
    Group,
    Line,
    Page,
    Path,
    Placed,
    Rect,
    Shape,
    Stamp,
    Step,
    Style,
    Text,
    rgb,
)

_PER_MM = 72 / 25.4
_OUTLINED = (Line, Rect, Circle, Path)
_STEPS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f " * 6 + "c", "Z": "h"}


def paint_pdf(pages: Iterable[Page], title: str) -> bytes:
    painter = _PdfPainter(title)
    for page in pages:
        painter.page(page)
    return painter.finish()


@lru_cache(maxsize=256)
def _colour(colour: str) -> str:
    return "{:.3f} {:.3f} {:.3f}".format(*rgb(colour))


@lru_cache(maxsize=256)
def _pen(style: Style) -> tuple[str, str]:
    """What goes before an outline, and what after."""
    before = f"{_colour(style.fill)} rg " if style.fill else ""
    if not style.stroke:
        return before, " f" if style.fill else " n"
    dash = " ".join(f"{length:.2f}" for length in style.dash)
    before += f"{_colour(style.stroke)} RG {style.width:.2f} w [{dash}] 0 d "
    return before, " B" if style.fill else " S"


@lru_cache(maxsize=4096)
def _spot(x: float, y: float) -> str:
    return f"{x + 0.0:.2f} {y + 0.0:.2f}"  # never -0.0, which the cache takes for 0.0


def _trace(steps: Iterable[Step]) -> str:
    return " ".join([_STEPS[verb] % numbers for verb, numbers in steps])


@lru_cache(maxsize=256)
def _rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    return _trace(paths.rounded(x, y, width, height, radius))


def _outline(shape: Line | Rect | Circle | Path) -> str:
    if isinstance(shape, Line):
        return f"{_spot(shape.x1, shape.y1)} m {_spot(shape.x2, shape.y2)} l"
    if isinstance(shape, Path):
        return _trace(shape.steps)
    if isinstance(shape, Circle):
        return _trace(paths.circle(shape.x, shape.y, shape.radius))
    if shape.radius:
        return _rounded(shape.x, shape.y, shape.width, shape.height, shape.radius)
    return f"{shape.x:.2f} {shape.y:.2f} {shape.width:.2f} {shape.height:.2f} re"


def _turn(angle: float, scale: float = 1) -> tuple[float, float]:
    return scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))


class _Written(pdfdoc.PDFObject):
    """An object that reportlab has only to copy out."""

    def __init__(self, text: bytes) -> None:
        self.text = text

    def format(self, _document: object) -> bytes:
        return self.text


def _stream(entries: str, code: str) -> _Written:
    packed = zlib.compress(code.encode("ascii"), 3)
    head = f"<< {entries} /Filter /FlateDecode /Length {len(packed)} >>\nstream\n"
    return _Written(head.encode("ascii") + packed + b"\nendstream\n")


class _PdfPainter:
    def __init__(self, title: str) -> None:
        regular = fonts.load(fonts.REGULAR)
        pdfmetrics.registerFont(regular)
        # Without a first font, reportlab lists Helvetica, which it does not embed.
        options: dict[str, Any] = {"invariant": True, "initialFontName": regular.fontName}
        self.canvas = cast(Any, Canvas("", **options))
        self.canvas.setTitle(fonts.printable(title))
        self.canvas.setCreator("shipsheet")
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.document = self.canvas._doc
        self.code: list[str] = []
        self.forms_in_use: list[int] = []
        self.forms: dict[Stamp, int] = {}  # each one's object number
        self.seen: dict[int, tuple[Stamp, int]] = {}  # by identity: hashing a stamp is slow
        self.met: dict[int, tuple[Shape, ...]] = {}  # likewise; held, so that no id comes again
        self.kept: dict[int, tuple[list[str], list[int]]] = {}
        self.spelt: dict[tuple[str, float, bool], str] = {}
        self.bookmarks = 0
        self.level = -1

    def page(self, page: Page) -> None:
        height = page.height * _PER_MM
        self.canvas.setPageSize((page.width * _PER_MM, height))
        for mark in page.bookmarks:
            self.bookmarks += 1
            self.level = min(mark.level, self.level + 1)
            key = f"mark{self.bookmarks}"
            self.canvas.bookmarkPage(key, fit="XYZ", left=0, top=height - mark.y * _PER_MM)
            self.canvas.addOutlineEntry(fonts.printable(mark.title) or " ", key, self.level)
        self.canvas.showPage()
        flip = f"{_PER_MM:.6f} 0 0 {-_PER_MM:.6f} 0 {height:.3f} cm"
        code, resources = self._content(flip, page.shapes)
        leaf = self.document.Pages.pages[-1]
        leaf.Contents = self.document.Reference(_stream("", code))
        leaf.Resources = _Written(resources.encode())

    def finish(self) -> bytes:
        return bytes(self.canvas.getpdfdata())

    def _content(self, opening: str, shapes: Iterable[Shape]) -> tuple[str, str]:
        """The operators, and the fonts and forms that they use."""
        outer = self.code, self.forms_in_use
        self.code, self.forms_in_use = [opening, "1 j"], []
        self._draw(shapes)
        code = "\n".join(self.code)
        forms = " ".join(f"/s{n} {n} 0 R" for n in dict.fromkeys(self.forms_in_use))
        self.code, self.forms_in_use = outer
        return code, f"<< /Font {self._number(pdfdoc.BasicFonts)} 0 R /XObject << {forms} >> >>"

    def _number(self, name: str) -> int:
        return int(self.document.idToObjectNumberAndVersion[name][0])

    def _draw(self, shapes: Iterable[Shape]) -> None:
        write = self.code.append
        for shape in shapes:
            if type(shape) is Group:
                x, y, inner, scale, angle, _ = shape
                matrix = "1 0 0 1"
                if angle or scale != 1:
                    cos, sin = _turn(angle, scale)
                    matrix = f"{cos:.5f} {sin:.5f} {-sin:.5f} {cos:.5f}"
                elif not (inner and (x or y)):  # it moves nothing
                    self._draw_shared(inner)
                    continue
                write(f"q {matrix} {_spot(x, y)} cm")
                self._draw_shared(inner)
                write("Q")
            elif type(shape) is Placed:
                write(f"q 1 0 0 1 {_spot(shape.x, shape.y)} cm /s{self._form(shape.stamp)} Do Q")
            elif type(shape) is Text:
                write(self._text(shape))
            else:
                assert isinstance(shape, _OUTLINED)
                before, after = _pen(shape.style)
                write(before + _outline(shape) + after)

    def _draw_shared(self, shapes: tuple[Shape, ...]) -> None:
        """Sheets share many parts. From the second time that one comes, its operators are kept."""
        key = id(shapes)
        if kept := self.kept.get(key):
            self.code += kept[0]
            self.forms_in_use += kept[1]
        elif key in self.met:
            lines, forms = len(self.code), len(self.forms_in_use)
            self._draw(shapes)
            self.kept[key] = self.code[lines:], self.forms_in_use[forms:]
        else:
            self.met[key] = shapes
            self._draw(shapes)

    def _form(self, stamp: Stamp) -> int:
        if id(stamp) not in self.seen:
            self.seen[id(stamp)] = stamp, self.forms.get(stamp) or self._new_form(stamp)
        number = self.seen[id(stamp)][1]
        self.forms_in_use.append(number)
        return number

    def _new_form(self, stamp: Stamp) -> int:
        code, resources = self._content("", stamp.shapes)
        x, y = stamp.width / 2 + 1, stamp.height / 2 + 1
        box = f"[{-x:.2f} {-y:.2f} {x:.2f} {y:.2f}]"
        form = _stream(f"/Type /XObject /Subtype /Form /BBox {box} /Resources {resources}", code)
        number = self.forms[stamp] = self._number(self.document.Reference(form).name)
        return number

    def _text(self, shape: Text) -> str:
        x, y, text, size, bold, colour, anchor, angle = shape
        back = BEFORE_ANCHOR[anchor]
        back = back and back * fonts.text_width(text, size, bold)
        if angle:
            cos, sin = _turn(angle)
            matrix = f"{cos:.5f} {sin:.5f} {sin:.5f} {-cos:.5f}"
            x, y = x - back * cos, y - back * sin
        else:
            matrix, x = "1 0 0 -1", x - back
        letters = self.spelt.get((text, size, bold)) or self._spell(text, size, bold)
        return f"BT {_colour(colour)} rg {matrix} {_spot(x, y)} Tm {letters} ET"

    def _spell(self, text: str, size: float, bold: bool) -> str:
        parts = []
        for file, run in fonts.runs(text, bold):
            font = fonts.load(file)
            for subset, codes in font.splitString(run, self.document):
                name = font.getSubsetInternalName(subset, self.document)
                parts.append(f"{name} {size * fonts.POINT:.4f} Tf <{codes.hex()}> Tj")
        spelt = self.spelt[text, size, bold] = " ".join(parts)
        return spelt
