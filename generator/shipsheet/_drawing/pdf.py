"""Paints pages as a PDF.

reportlab keeps the document and embeds the fonts. The drawing operators are written here, which is
several times quicker than calling the canvas for each.
"""

import math
import re
import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, cast

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from shipsheet._art import Artwork
from shipsheet._drawing import fonts, paths
from shipsheet._drawing.art_pdf import art_form
from shipsheet._drawing.faces import FACES, REGULAR, Face
from shipsheet._drawing.shapes import (
    BEFORE_ANCHOR,
    Circle,
    Clipped,
    Drawn,
    Group,
    Line,
    Page,
    Path,
    Photo,
    Placed,
    Rect,
    Shape,
    Stamp,
    Step,
    Style,
    TextLine,
    rgb,
)
from shipsheet._photo_files import is_png, photo_size, png_rows

_VERSION = (1, 7)  # the first that has the hint to print on both sides
_PER_MM = 72 / 25.4
_OUTLINED = (Line, Rect, Circle, Path)
_STEPS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f " * 6 + "c", "Z": "h"}


def paint_pdf(
    pages: Iterable[Page], title: str, *, two_sided: bool = False, show_bookmarks: bool = False
) -> bytes:
    painter = _PdfPainter(title)
    if two_sided:
        painter.canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")
    if show_bookmarks:
        painter.canvas.showOutline()
    for page in pages:
        painter.page(page)
    return painter.finish()


@lru_cache(maxsize=256)
def _colour(colour: str) -> str:
    return "{:.3f} {:.3f} {:.3f}".format(*rgb(colour))


@lru_cache(maxsize=256)
def _pen(style: Style) -> tuple[str, str]:
    """The operators that go before an outline in this style, and those that go after."""
    before = f"{_colour(style.fill)} rg " if style.fill else ""
    if style.opacity < 1:
        inner = _pen(style._replace(opacity=1))
        return f"q /o{round(100 * style.opacity)} gs {inner[0]}", f"{inner[1]} Q"
    if not style.stroke:
        return before, " f" if style.fill else " n"
    dash = " ".join(f"{length:.2f}" for length in style.dash)
    before += f"{_colour(style.stroke)} RG {style.width:.2f} w [{dash}] 0 d "
    return before, " B" if style.fill else " S"


@lru_cache(maxsize=256)  # a portrait uses each outline several times
def _path_code(steps: tuple[Step, ...]) -> str:
    return " ".join([_STEPS[verb] % numbers for verb, numbers in steps])


def _outline(shape: Line | Rect | Circle | Path) -> str:
    if isinstance(shape, Line):
        return f"{shape.x1:.2f} {shape.y1:.2f} m {shape.x2:.2f} {shape.y2:.2f} l"
    if isinstance(shape, Path):
        return _path_code(shape.steps)
    if isinstance(shape, Circle):
        return _path_code(paths.circle(shape.x, shape.y, shape.radius))
    if shape.radius:
        return _path_code(paths.rounded(shape.x, shape.y, shape.width, shape.height, shape.radius))
    return f"{shape.x:.2f} {shape.y:.2f} {shape.width:.2f} {shape.height:.2f} re"


def _turn(angle: float, scale: float = 1) -> tuple[float, float]:
    return scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))


class _RawObject(pdfdoc.PDFObject):
    """A PDF object as bytes, which reportlab copies into the file."""

    def __init__(self, text: bytes) -> None:
        self.text = text

    def format(self, _document: object) -> bytes:
        return self.text


def _stream(entries: str, code: str | bytes, jpeg: bool = False) -> _RawObject:
    data = code.encode("ascii") if isinstance(code, str) else code
    packed, way = (data, "DCT") if jpeg else (zlib.compress(data, 3), "Flate")
    head = f"<< {entries} /Filter /{way}Decode /Length {len(packed)} >>\nstream\n"
    return _RawObject(head.encode("ascii") + packed + b"\nendstream\n")


class _PdfPainter:
    def __init__(self, title: str) -> None:
        regular = fonts.load(REGULAR.file)
        pdfmetrics.registerFont(regular)
        # Without a first font, reportlab lists Helvetica, which it does not embed.
        options: dict[str, Any] = {"invariant": True, "initialFontName": regular.fontName}
        self.canvas = cast(Any, Canvas("", pdfVersion=_VERSION, **options))
        self.canvas.setTitle(fonts.printable(title))
        self.canvas.setCreator("shipsheet")
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.document = self.canvas._doc
        self.code: list[str] = []
        self.forms_in_use: list[int] = []
        self.forms: dict[Stamp | Artwork, int] = {}  # each one's object number
        self.large_forms: dict[bytes, int] = {}  # the same, by what was written for each
        self.encoded: dict[tuple[str, float, Face], str] = {}  # by text, size and face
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
        added = self.document.Pages.pages[-1]
        added.Contents = self.document.Reference(_stream("", code))
        added.Resources = _RawObject(resources.encode())
        for stamp in [each for each in self.forms if isinstance(each, Stamp) and each.is_large]:
            del self.forms[stamp]

    def finish(self) -> bytes:
        return bytes(self.canvas.getpdfdata())

    def _content(self, opening: str, shapes: Iterable[Shape]) -> tuple[str, str]:
        """The operators, and the fonts, forms and opacities that they use."""
        outer = self.code, self.forms_in_use
        self.code, self.forms_in_use = [opening, "1 j"], []
        self._draw(shapes)
        code = "\n".join(self.code)
        forms = " ".join(f"/s{n} {n} 0 R" for n in dict.fromkeys(self.forms_in_use))
        self.code, self.forms_in_use = outer
        levels = dict.fromkeys(map(int, re.findall(r"q /o(\d+) gs", code)))
        states = " ".join(f"/o{n} << /ca {n / 100} >>" for n in levels)
        font = self._number(pdfdoc.BasicFonts)
        return code, f"<< /Font {font} 0 R /XObject << {forms} >> /ExtGState << {states} >> >>"

    def _number(self, name: str) -> int:
        return int(self.document.idToObjectNumberAndVersion[name][0])

    def _draw(self, shapes: Iterable[Shape]) -> None:
        write = self.code.append
        for shape in shapes:
            if type(shape) is Group:
                x, y, inner, scale, angle, _, stretch = shape
                matrix = "1 0 0 1"
                if angle or scale != 1 or stretch != 1:
                    cos, sin = _turn(angle, scale)
                    matrix = f"{cos:.5f} {sin:.5f} {-sin * stretch:.5f} {cos * stretch:.5f}"
                elif not (inner and (x or y)):  # it moves nothing
                    self._draw(inner)
                    continue
                write(f"q {matrix} {x:.2f} {y:.2f} cm")
                self._draw(inner)
                write("Q")
            elif type(shape) is Placed:
                form = self.forms.get(shape.stamp) or self._new_form(shape.stamp)
                self.forms_in_use.append(form)
                write(f"q 1 0 0 1 {shape.x:.2f} {shape.y:.2f} cm /s{form} Do Q")
            elif type(shape) is Clipped:
                write(f"q {_path_code(shape.outline)} W n")
                self._draw(shape.shapes)
                write("Q")
            elif type(shape) is Photo:
                self.forms_in_use.append(number := self._photo(shape.data))
                across, down = shape.width, shape.height
                write(
                    f"q {across:.2f} 0 0 {-down:.2f} {-across / 2:.2f} {down / 2:.2f} cm "
                    f"/s{number} Do Q"
                )
            elif type(shape) is Drawn:
                write(self._drawn(shape))
            elif type(shape) is TextLine:
                write(self._text(shape))
            else:
                assert isinstance(shape, _OUTLINED)
                before, after = _pen(shape.style)
                write(before + _outline(shape) + after)

    def _new_form(self, stamp: Stamp) -> int:
        code, resources = self._content("", stamp.shapes)
        x, y = stamp.width / 2 + 1, stamp.height / 2 + 1
        box = f"[{-x:.2f} {-y:.2f} {x:.2f} {y:.2f}]"
        form = _stream(f"/Type /XObject /Subtype /Form /BBox {box} /Resources {resources}", code)
        number = self.large_forms.get(form.text) or self._number(self.document.Reference(form).name)
        self.forms[stamp] = number
        if stamp.is_large:
            self.large_forms[form.text] = number
        return number

    def _drawn(self, drawn: Drawn) -> str:
        def added(entries: str, code: str) -> int:
            return self._number(self.document.Reference(_stream(entries, code)).name)

        if drawn.art not in self.forms:
            self.forms[drawn.art] = art_form(drawn.art, added)
        self.forms_in_use.append(form := self.forms[drawn.art])
        return f"q {' '.join(f'{each:.6f}' for each in drawn.matrix)} cm /s{form} Do Q"

    def _photo(self, data: bytes) -> int:
        width, height, _ = photo_size(data)

        def added(entries: str, pixels: bytes, jpeg: bool = False) -> int:
            size = f"/Width {width} /Height {height} /BitsPerComponent 8"
            image = _stream(f"/Type /XObject /Subtype /Image {size} {entries}", pixels, jpeg)
            return self._number(self.document.Reference(image).name)

        def filtered(space: str, channels: int) -> str:
            rows = f"/Predictor 15 /Colors {channels} /Columns {width}"
            return f"/ColorSpace {space} /DecodeParms << {rows} >>"

        if not is_png(data):
            return added("/ColorSpace /DeviceRGB", data, jpeg=True)
        colour, alpha = png_rows(data)
        mask = f" /SMask {added(filtered('/DeviceGray', 1), alpha)} 0 R" if alpha else ""
        return added(filtered("/DeviceRGB", 3) + mask, colour)

    def _text(self, shape: TextLine) -> str:
        x, y, text, size, face, colour, anchor, angle = shape
        back = BEFORE_ANCHOR[anchor]
        back = back and back * fonts.text_width(text, size, face)
        if angle:
            cos, sin = _turn(angle)
            matrix = f"{cos:.5f} {sin:.5f} {sin:.5f} {-cos:.5f}"
            x, y = x - back * cos, y - back * sin
        else:
            matrix, x = "1 0 0 -1", x - back
        letters = self.encoded.get((text, size, face)) or self._encode(text, size, face)
        return f"BT {_colour(colour)} rg {matrix} {x:.2f} {y:.2f} Tm {letters} ET"

    def _encode(self, text: str, size: float, face: Face) -> str:
        parts = []
        for file, run in fonts.runs(text, face):
            font = fonts.load(file)
            for subset, codes in font.splitString(run, self.document):
                name = font.getSubsetInternalName(subset, self.document)
                parts.append(f"{name} {size * fonts.POINT:.4f} Tf <{codes.hex()}> Tj")
        if tracking := FACES[face].tracking:
            parts = [f"{tracking * size * fonts.POINT:.4f} Tc", *parts, "0 Tc"]
        encoded = self.encoded[text, size, face] = " ".join(parts)
        return encoded
