"""The letters, outlines and bitmaps of a PDF's pages, in points from the top left corner.

pdfminer interprets the file. The marks are those that pdfplumber finds, in a tenth of its time:
a page is split into operators by one pattern, and only what the tests look at is measured.
"""

import io
import re
from functools import cached_property, lru_cache

from pdfminer.pdfdevice import PDFDevice
from pdfminer.pdffont import PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import stream_value
from pdfminer.psparser import LIT
from pdfminer.utils import apply_matrix_rect, mult_matrix
from pdfplumber.utils.text import LIGATURES

_WORD_GAP = 1.2
_LINE_GAP = 3
_TOKEN = re.compile(r"<[^>]*>|[\[\]]|/?[^\s/<\[\]]+")
_RARE = re.compile(rb"""[(%#'"]|<<|BI\s""")  # such as a literal string or an inline image
_PEN = {"rg", "RG", "w", "d", "j", "J", "M", "gs"}  # these operators move no mark


@lru_cache(maxsize=4)
def read_pages(pdf_bytes):
    """A test that asks several things of a PDF reads it once."""
    fonts, pages = PDFResourceManager(), []
    for number, source in enumerate(PDFPage.get_pages(io.BytesIO(pdf_bytes)), start=1):
        pages.append(page := ReadPage(fonts, source, number))
        _Interpreter(fonts, page).process_page(source)
    return tuple(pages)


class ReadPage(PDFDevice):
    """Keeps what the interpreter draws."""

    def __init__(self, fonts, source, number):
        super().__init__(fonts)
        self.number, self.resources = number, source.resources
        self.letters, self.bitmaps, self._paths = [], [], []
        self.wordless = []  # drawings that are followed only if their outlines are asked for

    @cached_property
    def text(self):
        """The words in the order they were drawn, with single spaces between them."""
        parts, last = [], None
        for letter in self.letters:
            if last and not (
                last["x0"] <= letter["x0"] <= last["x1"] + _WORD_GAP
                and abs(letter["top"] - last["top"]) <= _LINE_GAP
                and letter["upright"] == last["upright"]
            ):
                parts.append(" ")
            parts.append(LIGATURES.get(letter["text"], letter["text"]))
            last = letter
        return " ".join("".join(parts).split())

    @cached_property
    def outlines(self):
        """Each piece of each painted path. Only the ends of its curves are measured."""
        for interpreter, code in self.wordless:
            interpreter.follow(code)
        found = []
        for (a, b, c, d, e, f), fill, path in self._paths:
            for verbs, points in _pieces(path):
                xs = [a * x + c * y + e for x, y in points]
                ys = [b * x + d * y + f for x, y in points]
                outline = self._mark(min(xs), min(ys), max(xs), max(ys))
                found.append(outline | {"verbs": verbs, "xs": xs, "ys": ys, "fill": fill})
        return found

    def _mark(self, x0, y0, x1, y1):
        return {"x0": x0, "x1": x1, "top": self.height - y1, "bottom": self.height - y0}

    def begin_page(self, page, ctm):
        left, bottom, right, top = apply_matrix_rect(ctm, page.mediabox)
        self.width, self.height = right - left, top - bottom

    def paint_path(self, _state, _stroke, fill, _even_odd, path):
        self._paths.append((self.ctm, fill, path))

    def render_image(self, _name, _stream):
        self.bitmaps.append(self._mark(*apply_matrix_rect(self.ctm, (0, 0, 1, 1))))

    def render_string(self, state, sequence, _colour_space, _pen):
        a, b, c, d, e, f = mult_matrix(state.matrix, self.ctm)
        font, size, scaling = state.font, state.fontsize, state.scaling / 100
        word_space = 0 if font.is_multibyte() else state.wordspace * scaling
        x, y = state.linematrix
        foot = y + font.get_descent() * size + state.rise
        left, low, right, high = apply_matrix_rect((a, b, c, d, e, f), (0, foot, 0, foot + size))
        top, bottom = self.height - high, self.height - low
        upright, on_its_side = a * d * scaling > 0 and b * c <= 0, abs(b) > abs(a)
        tracking = 0  # there is none before the first letter
        for part in sequence:
            if not isinstance(part, bytes):
                x -= part * size * scaling / 1000
                tracking = state.charspace * scaling
                continue
            for code in font.decode(part):
                text, width = _glyph(font, code)
                start = x + tracking
                x = start + width * size * scaling
                to_left, to_right = (start, x) if a >= 0 else (x, start)
                to_low, to_high = (start, x) if b >= 0 else (x, start)
                letter = {
                    "text": text,
                    "x0": left + a * to_left,
                    "x1": right + a * to_right,
                    "top": top - b * to_high,
                    "bottom": bottom - b * to_low,
                    "fontname": font.fontname,
                    "upright": upright,
                    "on_its_side": on_its_side,
                }
                self.letters.append(letter)
                x += word_space if code == ord(" ") else 0
                tracking = state.charspace * scaling
        state.linematrix = x, y


@lru_cache(maxsize=1024)
def _glyph(font, code):
    assert not font.is_vertical()
    try:
        return font.to_unichr(code), font.char_width(code)
    except PDFUnicodeNotDefined:
        return f"(cid:{code})", font.char_width(code)


def _pieces(path):
    """From each move to the next: the steps' letters, and the points at which they end."""
    verbs = "".join([step[0] for step in path])
    for piece in re.finditer("m[^m]+|^m$", verbs):
        steps = path[piece.start() : piece.end()]
        yield piece[0], [step[-2:] for step in steps if step[0] != "h"]


class _Interpreter(PDFPageInterpreter):
    def execute(self, streams):
        code = b"\n".join(stream_value(stream).get_data() for stream in streams)
        if _RARE.search(code):
            super().execute(streams)
        elif b"BT" in code or b"Do" in code:
            self.follow(code)
        else:
            self.device.wordless.append((self, code))

    def follow(self, code):
        self.device.set_ctm(self.ctm)
        for operator, operands in _operations(code):
            operator(self, *operands)

    def do_m(self, x, y):
        self.curpath.append(("m", x, y))

    def do_l(self, x, y):
        self.curpath.append(("l", x, y))

    def do_c(self, _x1, _y1, _x2, _y2, x, y):
        self.curpath.append(("c", x, y))


@lru_cache(maxsize=256)  # a symbol is drawn many times
def _operations(code):
    found, operands, outer = [], [], None
    for token in _TOKEN.findall(code.decode("latin-1")):
        start = token[0]
        if start in "0123456789+-.":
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
