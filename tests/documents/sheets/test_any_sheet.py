"""What must hold for every sheet, tried on ones made at random."""

import random

import pytest

from shipsheet._documents.sheets.pages import SheetChoices, lay_out_sheet
from shipsheet._documents.sheets.ship_cards import ship_cards
from shipsheet._drawing.paper import paper_named, paper_names
from support.geometry import crossed, drawn, faults, modelled, texts
from support.layout import lay_out_pages
from support.sample_sheets import random_sheet

CASES = [(paper, seed) for seed in range(12) for paper in ("a4", "letter")]
CASES += [(paper, seed) for paper in paper_names()[2:] for seed in (20, 21)]


@pytest.mark.parametrize(("paper", "seed"), CASES)
def test_all_is_drawn_once_and_nothing_collides(paper, seed):
    rng = random.Random(f"{paper} {seed}")
    sheets = [random_sheet(rng, size) for size in (1, 1, rng.choice((1, 6)))]
    sheets += [sheets[0]._replace(title=f"Sister {n}") for n in range(rng.randint(0, 5))]
    compact = seed % 4 == 1

    pages = lay_out_pages(sheets, paper_named(paper), compact=compact, title="A fleet")

    assert drawn(pages) == modelled(sheets)
    assert crossed(pages) == modelled(sheets, crosses=True)
    assert faults(pages) == []
    letters = "".join(texts(pages)).replace(" ", "")
    assert all(sheet.title.replace(" ", "") in letters for sheet in sheets)


@pytest.mark.parametrize("seed", range(6))
def test_a_preview_holds_the_whole_sheet(seed):
    sheet = random_sheet(random.Random(seed), 1 + seed)
    page = lay_out_sheet(sheet, paper_named("a4"))
    assert drawn([page]) == modelled(sheet)
    assert faults([page], margin=0) == []


@pytest.mark.parametrize("size", ["poker", "tarot", "index"])
@pytest.mark.parametrize("seed", range(5))
def test_cards_hold_the_whole_of_every_ship(size, seed):
    rng = random.Random(f"{size} {seed}")
    sheets = [random_sheet(rng) for _ in range(3)]
    pages = ship_cards(sheets, size, paper_named("letter"), SheetChoices(), "duplex").pages
    assert drawn(pages) == modelled(sheets)
    assert crossed(pages) == modelled(sheets, crosses=True)
    assert faults(pages) == []
