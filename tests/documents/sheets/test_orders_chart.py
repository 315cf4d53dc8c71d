"""The one chart on which a fleet's orders are written."""

import pytest

from shipsheet._drawing.paper import paper_named
from shipsheet._drawing.shapes import Group, Placed, TextLine
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from support.geometry import faults, marks, texts
from support.layout import lay_out_pages
from support.sample_sheets import cruiser, escort
from support.ships import ships_in

A4 = paper_named("a4")


def cells(pages):
    stamps = (m for page in pages for m in marks(page) if isinstance(m.shape, Placed))
    return [mark for mark in stamps if mark.shape.stamp.name == "orders"]


def things_in(shapes):
    """The letters and the names of the unlettered boxes, at any depth."""
    for shape in shapes:
        if isinstance(shape, TextLine):
            yield shape.text
        elif isinstance(shape, Group):
            yield from things_in(shape.shapes)
        elif isinstance(shape, Placed):
            yield from list(things_in(shape.stamp.shapes)) or [shape.stamp.name]


@pytest.mark.parametrize("paper", ["a4", "letter", "a5", "index"])
@pytest.mark.parametrize("turns", [1, 8, 12, 40])
def test_each_ship_has_a_cell_for_the_start_and_each_turn_that_a_pencil_fits(paper, turns):
    pages = lay_out_pages([cruiser(), escort()], paper_named(paper), turns=turns)

    found = cells(pages)

    assert len(found) == 2 * (turns + 1)
    assert min(cell.bottom - cell.top for cell in found) >= 9 - 1e-6
    assert min(cell.right - cell.left for cell in found) >= 16.5
    assert (f"Turn {turns}" in texts(pages), f"Turn {turns + 1}" in texts(pages)) == (True, False)
    assert faults(pages) == []


@pytest.mark.parametrize(
    ("ship", "places"),
    [
        ("fleet-book/gnat", "C V R"),
        ("expanse/donnager", "T1 T2 F V R"),
        ("expanse/station", "T F V"),
        ("gothic/spite", "C V diamond diamond diamond"),
        ("gothic/quiet-rain", "1st 2nd"),
        ("leviathan/broken-oath", "T T T Sc P S Sp F V R"),
        ("warp-ships/gadfly", "W E T D O R M"),
    ],
)
def test_a_cell_has_a_place_for_all_that_its_game_writes_down(ship, places):
    pages = lay_out_pages([sheet_of(*ships_in(ship), 1, Measure())], A4)

    turn = cells(pages)[1].shape.stamp

    assert sorted(things_in(turn.shapes)) == sorted(places.split())
    explained = " ".join(texts(pages)).partition("Start")[2].replace(",", "").split()
    assert set(places.split()) - {"diamond"} <= set(explained)


def test_a_chart_that_runs_on_has_its_head_on_each_page():
    pages = lay_out_pages([escort(f"Ship {n}") for n in range(60)], A4)
    charted = [page for page in pages if cells([page])]
    assert len(charted) > 1
    assert all(texts([page]).count("Turn 8") == 1 for page in charted)
