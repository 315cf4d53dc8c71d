"""What must hold for every sheet, tried on ones made at random."""

import random

import pytest

from shipsheet._documents.sheets.pages import lay_out_sheet
from shipsheet._documents.sheets.silhouette import in_silhouette
from shipsheet._drawing.paper import paper_named, paper_names
from shipsheet._drawing.shapes import Path
from shipsheet._typeset.boxes import Piece, Strip
from support.geometry import crossed, drawn, faults, modelled, texts
from support.layout import lay_out_pages
from support.sample_sheets import random_sheet

CASES = [(paper, seed) for seed in range(12) for paper in ("a4", "letter")]
CASES += [(paper, seed) for paper in paper_names()[2:] for seed in (20, 21)]


@pytest.mark.parametrize(("paper", "seed"), CASES)
def test_all_is_drawn_once_and_nothing_collides(paper, seed):
    rng = random.Random(f"{paper} {seed}")
    sheets = [random_sheet(rng, size) for size in (1, 1, rng.choice((1, 6)))]
    compact = seed % 4 == 1

    pages = lay_out_pages(sheets, paper_named(paper), compact=compact, title="A fleet")

    printed = [sheet.diagram for sheet in sheets] if compact else sheets
    assert drawn(pages) == modelled(printed)
    assert crossed(pages) == modelled(printed, crosses=True)
    assert faults(pages) == []
    letters = "".join(texts(pages)).replace(" ", "")
    assert all(sheet.title.replace(" ", "") in letters for sheet in sheets)


@pytest.mark.parametrize("seed", range(6))
def test_a_preview_holds_the_whole_sheet(seed):
    sheet = random_sheet(random.Random(seed), 1 + seed)
    page = lay_out_sheet(sheet, paper_named("a4"))
    assert drawn([page]) == modelled(sheet)
    assert faults([page], margin=0) == []


def encloses(corners, x, y):
    edges = zip(corners, corners[1:] + corners[:1], strict=True)
    crossings = [
        x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in edges
        if (y1 > y) != (y2 > y)
    ]
    return sum(each > x for each in crossings) % 2 == 1


def test_the_outline_goes_round_everything_aboard():
    rng = random.Random(1)
    for _ in range(300):
        sizes = [(rng.uniform(4, 90), rng.uniform(3, 25)) for _ in range(rng.randint(1, 9))]
        strips = [Strip(Piece(*size), 1) for size in sizes]
        ship = in_silhouette(strips, "#000000", True, rng.choice((0, 20)))
        *_, hull, aboard = ship.shapes
        assert isinstance(hull, Path)
        corners = [point for _, point in hull.steps if point]
        top = aboard.y
        for width, height in sizes:
            for y in (top, top + height / 2, top + height):
                assert encloses(corners, (ship.width + width) / 2 + 0.3, y)
                assert encloses(corners, (ship.width - width) / 2 - 0.3, y)
            top += height + 1
