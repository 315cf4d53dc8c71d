"""Other tests trust `print_faults` to find things, so it is shown some."""

import io

import pdfplumber
import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

import shipsheet
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._drawing.shapes import Group, Line, Page, Placed, Stamp, TextLine
from support.paper import print_faults, text_of
from support.pdf_pages import read_pages

STROKE = Stamp("stroke", 4, 4, (Line(-2, -2, 2, 2),))


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ([], "empty"),
        ([(100, 5)], "type under 6 pt"),
        ([(5, 9)], "ink in the margin"),
        ([(100, 9), (101, 9)], "letters over letters"),
        ([(100, 9)], "font not embedded"),
    ],
)
def test_a_spoilt_page_is_noticed(words, fault):
    canvas = Canvas(pdf := io.BytesIO())
    for x, size in words:
        canvas.setFont("Helvetica", size)
        canvas.drawString(x, 400, "Heron")
    canvas.showPage()
    canvas.save()

    assert any(fault in found for found in print_faults(pdf.getvalue()))


def test_a_bitmap_and_a_letter_that_the_font_lacks_are_noticed():
    canvas = Canvas(pdf := io.BytesIO())
    canvas.drawImage(ImageReader(Image.new("L", (2, 2))), 100, 100)
    canvas.addLiteral("BT /F1 9 Tf 100 400 Td <01> Tj ET")
    canvas.showPage()
    canvas.save()

    found = " ".join(print_faults(pdf.getvalue()))

    assert "bitmaps" in found
    assert "missing glyphs" in found


@pytest.mark.parametrize(
    ("shapes", "fault"),
    [
        ([Placed(6, 50, STROKE)], "ink in the margin"),
        ([TextLine(50, 50, "Heron", 9)] * 2, "letters over letters (5)"),
        ([TextLine(50, 50, "Heron", 5, angle=90)], "type under 6 pt"),
        ([Group(50, 50, (TextLine(0, 0, "Heron", 9),), scale=0.5)], "type under 6 pt"),
    ],
)
def test_a_fault_is_noticed_in_a_symbol_and_in_doubled_turned_or_shrunk_words(shapes, fault):
    (found,) = print_faults(paint_pdf([Page(100, 100, tuple(shapes))], ""))

    assert fault in found


def test_the_words_and_the_marks_are_those_that_pdfplumber_finds():
    def edges(marks):
        return sorted([round(m[edge], 4) for edge in ("x0", "x1", "top", "bottom")] for m in marks)

    (pdf,) = shipsheet.render_sheets(shipsheet.load("expanse/morrigan"))

    (ours,) = read_pages(pdf)
    with pdfplumber.open(io.BytesIO(pdf)) as opened:
        (page,) = opened.pages
        words = page.extract_words(use_text_flow=True, x_tolerance=1.2)
        assert text_of(pdf) == " ".join(word["text"] for word in words)
        assert edges(ours.letters) == edges(page.chars)
        assert edges(ours.outlines) == edges(page.rects + page.lines + page.curves)
