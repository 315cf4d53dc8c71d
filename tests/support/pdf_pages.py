"""The letters, outlines and bitmaps of a PDF's pages, in points from the top left corner.

pdfminer interprets the file, and each mark has the keys that pdfplumber would give it. Only the
splitting of a page into operators is done here, since pdfminer does that a byte at a time.
"""

import io
import re
from functools import cached_property, lru_cache

from pdfminer.converter import PDFLayoutAnalyzer
from pdfminer.layout import LTPage
from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdffont import PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFGraphicState, PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import stream_value
from pdfminer.psparser import LIT
from pdfminer.utils import apply_matrix_rect
from pdfplumber.utils import extract_words

_TOKEN = re.compile(r"<[^>]*>|[\[\]]|/?[^\s/<\[\]]+")
_RARE = re.compile(rb"""[(%#'"]|<<|BI\s""")  # such as a literal string or an inline image
_NUMBER_STARTS = frozenset("0123456789+-.")
_PEN = frozenset({"rg", "RG", "w", "d", "j", "J", "M", "gs"})  # they move no mark


@lru_cache(maxsize=4)
def read_pages(pdf_bytes):
    """A test that asks several things of a PDF reads it once."""
    fonts, pages = PDFResourceManager(), []
    for number, source in enumerate(PDFPage.get_pages(io.BytesIO(pdf_bytes)), start=1):
        pages.append(page := ReadPage(fonts, source, number))
        _Interpreter(fonts, page).process_page(source)
    return tuple(pages)


class ReadPage(PDFTextDevice):
    """Keeps what the interpreter draws."""

    def __init__(self, fonts, source, number):
        super().__init__(fonts)
        self.number, self.resources = number, source.resources
        self.letters, self.bitmaps, self._paths = [], [], []

    def begin_page(self, page, ctm):
        left, bottom, right, top = apply_matrix_rect(ctm, page.mediabox)
        self.width, self.height = right - left, top - bottom

    def _mark(self, box):
        x0, y0, x1, y1 = box
        top, bottom = self.height - y1, self.height - y0
        return {
            "x0": x0,
            "x1": x1,
            "top": top,
            "bottom": bottom,
            "width": x1 - x0,
            "height": y1 - y0,
        }

    def render_char(self, matrix, font, size, scaling, rise, cid, *_colours):
        try:
            text = font.to_unichr(cid)
        except PDFUnicodeNotDefined:
            text = f"(cid:{cid})"
        advance, foot = font.char_width(cid) * size * scaling, font.get_descent() * size + rise
        letter = self._mark(apply_matrix_rect(matrix, (0, foot, advance, foot + size)))
        a, b, c, d, _, _ = matrix
        upright = a * d * scaling > 0 and b * c <= 0
        letter.update(text=text, fontname=font.fontname, matrix=matrix, upright=upright)
        letter["doctop"] = letter["top"]
        self.letters.append(letter)
        return advance

    def render_image(self, _name, _stream):
        self.bitmaps.append(self._mark(apply_matrix_rect(self.ctm, (0, 0, 1, 1))))

    def paint_path(self, _state, stroke, fill, even_odd, path):
        self._paths.append((self.ctm, stroke, fill, even_odd, path))

    @cached_property
    def text(self):
        words = extract_words(self.letters, use_text_flow=True, x_tolerance=1.2)
        return " ".join(word["text"] for word in words)

    @cached_property
    def outlines(self):
        """Each has a `kind`, which is `LTLine`, `LTRect` or `LTCurve`."""
        measurer, state = PDFLayoutAnalyzer(self.rsrcmgr), PDFGraphicState()
        measurer.cur_item = found = LTPage(self.number, (0, 0, self.width, self.height))
        for ctm, *painted in self._paths:
            measurer.set_ctm(ctm)
            measurer.paint_path(state, *painted)
        return [self._mark(each.bbox) | {"kind": type(each), "fill": each.fill} for each in found]


class _Interpreter(PDFPageInterpreter):
    def execute(self, streams):
        code = b"\n".join(stream_value(stream).get_data() for stream in streams)
        if _RARE.search(code):
            super().execute(streams)
            return
        for operator, operands in _operations(code):
            operator(self, *operands)

    def do_c(self, _x1, _y1, _x2, _y2, x, y):
        """Only a curve's ends are measured."""
        self.curpath.append(("c", x, y))


@lru_cache(maxsize=256)  # a symbol is drawn many times
def _operations(code):
    found, operands, outer = [], [], None
    for token in _TOKEN.findall(code.decode("latin-1")):
        start = token[0]
        if start in _NUMBER_STARTS:
            operands.append(float(token))
        elif start == "/":
            operands.append(LIT(token[1:]))
        elif start == "<":
            operands.append(bytes.fromhex(token[1:-1]))
        elif start == "[":
            outer, operands = operands, []
        elif start == "]":
            operands = [*outer, operands]
        else:
            if token not in _PEN:
                found.append((getattr(_Interpreter, "do_" + token.replace("*", "_a")), operands))
            operands = []
    return found
