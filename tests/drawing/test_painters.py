import os
import subprocess
import sys
from io import BytesIO
from xml.etree import ElementTree

import pdfplumber
import pytest
from PIL import Image
from pypdf import PdfReader

from shipsheet._drawing import paths
from shipsheet._drawing.paper import paper_named
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._drawing.png import paint_png
from shipsheet._drawing.shapes import (
    Bookmark,
    Circle,
    Group,
    Line,
    Page,
    Path,
    Placed,
    Rect,
    Stamp,
    Style,
    TextLine,
)
from shipsheet._drawing.svg import paint_svg
from support.layout import lay_out_pages
from support.sample_sheets import cruiser, escort

MM = 72 / 25.4
SVG = "{http://www.w3.org/2000/svg}"
NAMES = [
    "Fire & Fury <II>",
    "{{ 7*7 }}",
    '100% "Luck"',
    r"(a\b) ]]>",
    "Żółw",
    "Пётр Великий",
    "Ἀργώ",
]


def read_back(*shapes):
    return pdfplumber.open(BytesIO(paint_pdf([Page(100, 80, shapes)], ""))).pages[0]


def box(item):
    return pytest.approx([item[edge] / MM for edge in ("x0", "top", "x1", "bottom")], abs=0.02)


def test_a_pdf_is_at_true_size_from_the_top_left():
    dot = Stamp("dot", 4, 4, (Circle(0, 0, 2),))
    turned = Group(50, 40, (Placed(10, 0, dot),), scale=2, angle=90)
    page = read_back(Rect(10, 20, 30, 5), Line(10, 70, 90, 70, Style(dash=(2, 1))), turned)

    assert (page.width / MM, page.height / MM) == pytest.approx((100, 80))
    assert box(page.rects[0]) == [10, 20, 40, 25]
    assert box(page.lines[0]) == [10, 70, 90, 70]
    assert page.lines[0]["dash"][0] == [2, 1]
    assert box(page.curves[0]) == [46, 56, 54, 64]


def test_text_keeps_its_size_and_anchor():
    start, middle, end = (
        read_back(TextLine(50, 40, "HH", 9, anchor=anchor)).chars
        for anchor in ("start", "middle", "end")
    )
    assert start[0]["size"] == pytest.approx(9, abs=0.01)
    edges = [start[0]["x0"], middle[0]["x1"], end[1]["x1"]]
    assert edges == pytest.approx([50 * MM] * 3, abs=0.05)


def test_text_turns_clockwise_about_its_anchor():
    first, second = read_back(TextLine(50, 40, "HH", 9, anchor="middle", angle=90)).chars
    assert [first["bottom"], second["top"]] == pytest.approx([40 * MM] * 2, abs=0.05)


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text(name):
    [page] = lay_out_pages([escort(name)], paper_named("a4"))
    reader = PdfReader(BytesIO(paint_pdf([page], name)))

    assert name in reader.pages[0].extract_text()
    assert reader.metadata.title == reader.outline[0].title == name
    for embed_font in (True, False):
        root = ElementTree.fromstring(paint_svg(page, embed_font=embed_font))
        assert name in [text.text for text in root.iter(SVG + "text")]


def test_control_codes_cannot_spoil_an_svg():
    root = ElementTree.fromstring(paint_svg(Page(50, 50, (TextLine(9, 9, "a\x00\x1bb\uffff", 8),))))
    assert next(root.iter(SVG + "text")).text == "ab"


def test_an_svg_is_at_true_size_and_needs_no_other_file():
    page = Page(210, 297, (TextLine(10, 10, "a b a", 8),))
    root = ElementTree.fromstring(paint_svg(page))
    uses = [use.get("{http://www.w3.org/1999/xlink}href") for use in root.iter(SVG + "use")]

    assert [root.get(key) for key in ("width", "height")] == ["210mm", "297mm"]
    assert root.get("viewBox") == "0 0 210 297"
    assert len(uses) == 3
    assert set(uses) == {"#" + path.get("id") for path in root.iter(SVG + "path")}
    assert "<use" not in paint_svg(page, embed_font=False)


def test_text_for_a_browser_is_set_large_and_scaled_to_its_size():
    """WebKit on Linux spaces letters by whole units, which spoils text a few units high."""
    page = Page(50, 50, (TextLine(10, 20, "lost", 7.2),))  # a tenth of an inch: 2.54 mm

    (text,) = ElementTree.fromstring(paint_svg(page, embed_font=False)).iter(SVG + "text")

    assert (text.get("font-size"), text.get("transform")) == ("254", "translate(10 20) scale(0.01)")


def test_a_png_shows_each_page():
    quarter = Path(paths.sector(0, 0, 0, 20, 90, 180), Style("", "#ff0000"))
    pictures = paint_png([Page(25.4, 50.8, (quarter,)), Page(25.4, 25.4, ())], dpi=100)
    first, _ = (Image.open(BytesIO(picture)).convert("RGB") for picture in pictures)
    assert first.size == pytest.approx((100, 200), abs=1)
    assert [first.getpixel(spot) for spot in ((50, 50), (62, 62))] == [(255, 0, 0), (255,) * 3]


def test_a_pdf_embeds_its_fonts_holds_a_symbol_once_and_asks_for_no_scaling():
    def read(copies):
        pages = lay_out_pages([cruiser()], paper_named("a4")) * copies
        return PdfReader(BytesIO(paint_pdf(pages, "")))

    def forms(reader):
        return {form.idnum for p in reader.pages for form in p["/Resources"]["/XObject"].values()}

    reader = read(3)
    fonts = [font.get_object() for font in reader.pages[0]["/Resources"]["/Font"].values()]
    assert [("/FontFile2" in font["/FontDescriptor"]) for font in fonts] == [True] * 4
    assert len(forms(reader)) == len(forms(read(1)))
    assert reader.viewer_preferences.print_scaling == "/None"


def test_bookmarks_nest():
    marks = (Bookmark("Sheets"), Bookmark("Tachi", 10, level=1))
    parent, [child] = PdfReader(BytesIO(paint_pdf([Page(50, 50, (), marks)], ""))).outline
    assert (parent.title, child.title) == ("Sheets", "Tachi")


def test_two_processes_write_the_same_bytes():
    script = """
import hashlib, random
from shipsheet._drawing import paper, pdf, png, svg
from support.layout import lay_out_pages
from support.sample_sheets import cruiser, random_sheet
pages = lay_out_pages([cruiser(), random_sheet(random.Random(3))], paper.paper_named("a4"))
files = [pdf.paint_pdf(pages, "T"), svg.paint_svg(pages[0]).encode(), *png.paint_png(pages, 30)]
print(hashlib.sha256(b"".join(files)).hexdigest())
"""
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    one, two = (
        subprocess.check_output([sys.executable, "-c", script], env=env | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert one == two


def test_a_large_stamp_is_written_once_though_it_is_not_kept_from_page_to_page():
    def page(radius):
        stamp = Stamp("hull", 20, 20, (Circle(0, 0, radius),), is_large=True)
        return Page(50, 50, (Placed(15, 15, stamp), Placed(35, 35, stamp)))

    assert paint_pdf([page(5), page(6), page(5)], "").count(b"/Subtype /Form") == 2
