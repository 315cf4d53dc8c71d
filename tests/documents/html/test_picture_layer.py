"""A book's pictures, from our own painter, lie where WeasyPrint would draw them as SVG."""

import io
from collections import Counter

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

import shipsheet
from support.files import write
from support.pictures import MOST_CHANGED, changes

pytestmark = pytest.mark.pango


def pages_in(pdf):
    """Each page's picture and letters. It is drawn finely and reduced, to hide how lines snap."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [
            (
                page.render(scale=3).to_pil().reduce(6),
                Counter("".join(page.get_textpage().get_text_range().split())),
            )
            for page in document
        ]


@pytest.fixture
def ships(folder):
    Image.new("RGBA", (60, 20), (200, 0, 0, 128)).save("badge.png")
    write("ship.yaml", "based_on: expanse/morrigan\nemblem: badge.png\n")
    write("club.yaml", "extends: expanse\ncard:\n  arcs: {title: Arcs, diagram: {name: arcs}}\n")
    return shipsheet.load("ship.yaml", rules="club.yaml")


def test_a_style_sheet_that_says_nothing_changes_no_page(ships):
    """In large print, since the pictures must then be enlarged with the pages."""
    write("club.css", "/* nothing */")

    painted = pages_in(shipsheet.render_book(ships, large_print=True))
    as_svg = pages_in(shipsheet.render_book(ships, large_print=True, css="club.css"))

    for (picture, letters), (reference, its_letters) in zip(painted, as_svg, strict=True):
        assert changes(picture, reference).histogram()[-1] <= MOST_CHANGED
        assert letters == its_letters


def test_a_book_keeps_its_title_and_links_and_is_the_same_each_time(ships):
    pdf = shipsheet.render_book(ships, title="Kites")
    book = PdfReader(io.BytesIO(pdf), strict=True)

    links = dict.fromkeys(link.get_object()["/Dest"] for link in book.pages[1]["/Annots"])
    targets = [book.get_destination_page_number(book.named_destinations[name]) for name in links]

    assert targets == [2, 3, 4, 5]  # a faction, a class, all classes and the special rules
    assert book.metadata.title == "Kites: fleet book"
    assert shipsheet.render_book(ships, title="Kites") == pdf
