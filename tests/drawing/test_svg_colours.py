"""The colour of text in an SVG, as a viewer would work it out."""

from xml.etree import ElementTree

import pytest

import shipsheet
from shipsheet._drawing.shapes import Group, Page, TextLine
from shipsheet._drawing.svg import paint_svg

SVG = "{http://www.w3.org/2000/svg}"


def inks(element, fill="#000000", opacity="1"):
    """The fill of each run of text and each letter's outline that is not clear."""
    fill, opacity = element.get("fill", fill), element.get("fill-opacity", opacity)
    if element.tag in (SVG + "text", SVG + "use") and float(opacity) > 0:
        yield fill
    for child in element:
        yield from inks(child, fill, opacity)


@pytest.mark.parametrize("embed_font", [True, False])
@pytest.mark.parametrize("angle", [0, 90])
@pytest.mark.parametrize("colour", ["#ffffff", "#000000", "#a8321f"])
def test_text_is_painted_in_its_own_colour(colour, angle, embed_font):
    text = TextLine(10, 10, "Tachi", 9, colour=colour, angle=angle)
    page = Page(50, 50, (text, Group(5, 20, (text,), scale=2)))

    root = ElementTree.fromstring(paint_svg(page, embed_font=embed_font))

    assert set(inks(root)) == {colour}


def test_a_sheets_words_are_mostly_dark():
    (picture,) = shipsheet.render_sheets(shipsheet.load("expanse/corvette"), format="svg")

    fills = list(inks(ElementTree.fromstring(picture)))
    dark = [fill for fill in fills if max(bytes.fromhex(fill.removeprefix("#"))) < 128]

    assert len(dark) > len(fills) / 2
