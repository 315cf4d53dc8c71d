"""How much paper a fleet takes, with its orders chart, its tables and its key."""

import pytest

import shipsheet
from shipsheet._documents.sheets import pages
from shipsheet._drawing.paper import paper_named
from shipsheet._drawing.pdf import _PdfPainter
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from shipsheet._rules.layers import built_in_ids
from support.geometry import drawn, faults, modelled
from support.layout import lay_out_pages
from support.paper import pages_of, print_faults
from support.ships import CASES, OUTSIDE, ships_in

PAPERS = pytest.mark.parametrize("paper", ["a4", "letter"])


def pages_for(source, paper):
    (pdf,) = shipsheet.render_sheets(shipsheet.load(source), paper=paper, force=True)
    assert print_faults(pdf) == []
    return len(pages_of(pdf))


@PAPERS
def test_nine_ships_of_every_size_take_two_pages(paper):
    assert pages_for(CASES / "full-thrust" / "third-fleet.yaml", paper) == 2


@PAPERS
def test_every_ship_of_the_expanse_takes_seven_pages_at_most(paper):
    assert pages_for("expanse", paper) <= 7


@pytest.mark.outside
@pytest.mark.parametrize(("paper", "most"), [("a4", 3), ("letter", 4)])
def test_a_published_navy_of_fourteen_ships(paper, most):
    assert pages_for(OUTSIDE / "ftlibship" / "nac.json", paper) <= most


@PAPERS
@pytest.mark.parametrize("escort", ["candle-bearer", "gitchasa", "quiet-rain", "spite"])
def test_six_gothic_escorts_take_one_page(tmp_path, escort, paper):
    line = f"{{design: gothic/{escort}, count: 6, squadron: Outriders}}"
    (tmp_path / "escorts.yaml").write_text(f"name: Screen\nships: [{line}]")
    assert pages_for(tmp_path / "escorts.yaml", paper) == 1


@PAPERS
@pytest.mark.parametrize("ruleset", built_in_ids())
def test_any_one_built_in_ship_takes_one_page(ruleset, paper):
    for ship in ships_in(ruleset):
        sheet = sheet_of(ship, 1, Measure())
        pages = lay_out_pages([sheet], paper_named(paper))
        assert (ship.title, len(pages), faults(pages)) == (ship.title, 1, [])
        assert drawn(pages) == modelled(sheet)


def test_a_long_job_draws_a_page_of_ships_only_once_the_last_is_painted(monkeypatch):
    events = []
    draw, paint = pages.panel_strips, _PdfPainter.page
    monkeypatch.setattr(pages, "panel_strips", lambda *args: events.append("draw") or draw(*args))
    monkeypatch.setattr(_PdfPainter, "page", lambda *args: events.append("paint") or paint(*args))

    shipsheet.render_sheets(shipsheet.load("expanse"), compact=True, paper="a4")

    # The last page is drawn first, to see how many there are.
    full = events.count("paint") - 1
    assert full >= 2
    assert events == ["draw", *["draw", "paint"] * full, "paint"]
