"""Long names and small paper: nothing runs off the page, or over anything else."""

import pytest

import shipsheet
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Rect
from shipsheet._typeset.boxes import Piece
from shipsheet._typeset.page import PageContent, PageFrame
from shipsheet._typeset.text import wrap
from support.files import write
from support.geometry import marks
from support.paper import print_faults, text_of

LONG = "W" * 40


@pytest.fixture
def fleet(tmp_path):
    write(tmp_path / "ship.yaml", f"based_on: expanse/morrigan\nname: {LONG}\nclass: {LONG}\n")
    write(tmp_path / "fleet.yaml", f"name: {LONG}\nships: [ship.yaml]\n")
    return tmp_path / "fleet.yaml"


@pytest.mark.pango
@pytest.mark.parametrize("paper", ["a4", "a3", "a5", "index", "300x80mm"])
def test_a_book_holds_long_names_on_any_paper(fleet, paper):
    assert print_faults(shipsheet.render_book(shipsheet.load(fleet), paper=paper)) == []


@pytest.mark.parametrize("paper", ["300x80mm", "80x300mm"])
def test_a_pack_stays_on_a_strip_of_paper(paper):
    parts = ["briefing", "comparison", "charts", "templates", "counters"]

    assert print_faults(shipsheet.render_pack("expanse/ceres-run", parts=parts, paper=paper)) == []


def test_a_template_that_the_paper_cannot_hold_is_named():
    pdf = shipsheet.render_pack("expanse/ceres-run", parts=["templates"], paper="300x80mm")

    assert "arc and clock templates are too large for this paper" in text_of(pdf)


def test_a_ruler_is_refused_sooner_than_shrunk():
    with pytest.raises(shipsheet.InputError, match="too small for the cut-outs"):
        shipsheet.render_pack("continuum/wounded-lion", parts=["rulers"], paper="75x75mm")


def test_a_body_that_cannot_be_divided_is_shrunk_into_its_room():
    frame = PageFrame(Paper("card", 100, 80), margin=10)

    page = PageContent(frame, Piece(40, 120, (Rect(0, 0, 40, 120),))).page("")

    (box,) = marks(page)
    assert list(box[1:5]) == pytest.approx([10, 10, 30, 70], abs=0.3)


def test_a_word_that_must_be_cut_is_cut_at_its_hyphen():
    width = text_width("Armour-piercin", 8) + 0.1

    assert wrap("Armour-piercing", width, 8) == ("Armour-", "piercing")
