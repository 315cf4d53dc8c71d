"""Large print enlarges the type of an HTML document, and leaves its paper the same size."""

import pytest

import shipsheet
from support.files import write
from support.paper import type_size
from support.pdf_pages import read_pages

POINTS_TO_THE_MM = 72 / 25.4


def first_page(pdf):
    """Its size in mm, and its largest type."""
    page = read_pages(pdf)[0]
    size = (page.width / POINTS_TO_THE_MM, page.height / POINTS_TO_THE_MM)
    return size, max(map(type_size, page.letters))


@pytest.mark.pango
@pytest.mark.parametrize(
    ("render", "choices", "size"),
    [
        (shipsheet.render_book, {"paper": "a4"}, (210, 297)),
        (shipsheet.render_ranges, {"paper": "a5"}, (148, 210)),
        (shipsheet.render_cards, {"size": "tarot"}, (70, 120)),
    ],
    ids=["book", "ranges", "cards"],
)
def test_a_printed_document_keeps_its_paper_and_has_type_half_as_large_again(
    folder, render, choices, size
):
    write("club.css", "h1 { color: teal }")
    ships = shipsheet.load("expanse/morrigan")

    _, usual_type = first_page(render(ships, css="club.css", **choices))
    paper, large_type = first_page(render(ships, css="club.css", large_print=True, **choices))

    assert paper == pytest.approx(size, abs=0.1)
    assert large_type == pytest.approx(1.5 * usual_type, rel=0.01)
