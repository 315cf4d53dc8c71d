from collections import Counter
from itertools import groupby, pairwise

import pytest

from shipsheet._drawing.paper import paper_named
from shipsheet._drawing.symbols import symbol_names
from support.geometry import drawn, faults, marks, modelled, placed, texts
from support.layout import frames, lay_out_pages
from support.sample_sheets import (
    cruiser,
    escort,
    gunship,
    launchers,
    stat_card,
    turret,
    warship,
    weapon,
)

A4 = paper_named("a4")


def titles(pages):
    """Those of the ships on each page."""
    every = ([mark.title for mark in page.bookmarks] for page in pages)
    return [[title for title in own if not title.startswith("Orders")] for own in every]


@pytest.mark.parametrize("compact", [False, True])
def test_panels_tile_the_page_in_level_rows_that_fill_its_width(compact):
    sheets = [gunship(f"Ship {n}", 1 + n * 5 % 13, 2 + n * 17 % 60) for n in range(20)]
    pages = lay_out_pages(sheets, A4, compact=compact)

    rows = [list(row) for page in pages for _, row in groupby(frames(page), lambda m: round(m.top))]

    assert sum(map(len, rows)) == 20 > len(rows)
    for row in rows:
        assert (row[0].left, row[-1].right) == pytest.approx((7, 203))
        assert [each.bottom for each in row] == pytest.approx([row[0].bottom] * len(row))
        assert all(0 < right.left - left.right < 2 for left, right in pairwise(row))


def test_a_squadron_stands_together_under_its_name():
    one, two, three = (escort(name, squadron="Dust Squadron") for name in ("One", "Two", "Three"))
    page = lay_out_pages([one, cruiser(), two, three], A4)[0]

    name = next(m for m in marks(page) if getattr(m.shape, "text", "") == "Dust Squadron")
    members = frames(page)[:3]

    assert titles([page])[0][:4] == ["One", "Two", "Three", "Tharsis"]
    assert all(0 < each.top - name.bottom < 3 for each in members)


def test_the_chart_the_tables_and_the_key_stand_once_after_the_last_ship():
    pages = lay_out_pages([cruiser(f"Ship {n}") for n in range(7)], A4)
    words = texts(pages)
    assert len(pages) > 1
    assert [words.count(each) for each in ("Orders", "Railguns", "Key", "Pds")] == [1, 1, 1, 1]
    assert (
        words.index("Ship 6") < words.index("Orders") < words.index("Railguns") < words.index("Key")
    )


def test_the_key_is_in_real_columns():
    [page] = lay_out_pages([cruiser()], A4)
    top = next(m for m in marks(page) if getattr(m.shape, "text", "") == "Key").bottom
    samples = [m for m in marks(page) if hasattr(m.shape, "stamp") and m.top > top]
    columns = Counter(round(sample.x, 1) for sample in samples)
    *full, last = (columns[x] for x in sorted(columns))
    assert len(full) > 2
    assert max(full) - min(full) <= 1 <= last  # two of its samples are not symbols


def test_icons_and_boxes_are_one_size_on_every_ship():
    pages = lay_out_pages([escort(), cruiser(), gunship("Huge", 30, 120)], A4)
    for key in ("pds", "hull"):
        assert len({round(m.right - m.left, 3) for page in pages for m in placed(page, key)}) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_compact_has_six_escorts_a_page_and_nothing_else(paper):
    [page] = lay_out_pages([escort()] * 6, paper_named(paper), compact=True)
    assert not {"Orders", "Weapon", "Key"} & set(texts([page]))
    assert faults([page]) == []


def test_a_navy_from_scout_to_carrier_takes_three_compact_pages_at_most():
    beams = (1, 2, 3, 4, 4, 5, 5, 4, 6, 8, 7, 9, 3, 4)
    boxes = (2, 2, 5, 7, 9, 15, 19, 24, 32, 36, 42, 57, 28, 40)
    hangars = (0,) * 10 + (1, 2, 4, 6)
    navy = [gunship("Ship", *figures) for figures in zip(beams, boxes, hangars, strict=True)]
    assert len(lay_out_pages(navy, A4, compact=True)) <= 3


def test_a_small_sheet_fits_an_index_card():
    [page] = lay_out_pages([stat_card()], paper_named("index"))
    assert faults([page]) == []


@pytest.mark.parametrize("compact", [False, True])
def test_sheets_keep_the_order_of_the_file(compact):
    tall = warship("Tall", [weapon("beam", "3", "FP F FS")] * 130, 40)
    sheets = [escort("A"), tall, escort("B"), cruiser("C"), escort("D")]
    pages = lay_out_pages(sheets, A4, compact=compact)
    assert [title for page in titles(pages) for title in page] == ["A", "Tall", "B", "C", "D"]


def test_a_long_job_prints_every_sheet_once_and_numbers_its_pages():
    sheets = [(escort if i % 3 else cruiser)(f"Ship {i}") for i in range(500)]
    pages = lay_out_pages(sheets, A4)
    assert sorted(title for page in titles(pages) for title in page) == sorted(
        s.title for s in sheets
    )
    assert f"{len(pages)} / {len(pages)}" in texts(pages[-1:])


def test_no_sheets_make_no_pages():
    assert lay_out_pages([], A4) == []


@pytest.mark.parametrize("name", ["Long Name " * 7 + "Ends Here.", "W" * 80, "mcRN tachi"])
@pytest.mark.parametrize("compact", [False, True])
def test_a_name_is_printed_whole_and_as_typed(name, compact):
    pages = lay_out_pages([escort(name)] * 3, A4, compact=compact)
    assert "".join(texts(pages)).replace(" ", "").count(name.replace(" ", "")) == (
        3 if compact else 6
    )
    assert faults(pages) == []


def test_a_banner_is_printed():
    assert "Not legal" in texts(lay_out_pages([escort(banner="Not legal")], A4, compact=True))


def test_the_largest_ship_runs_on_unshrunk():
    fires = ("F", "AP FP", "FS AS", "FP F FS", "A")
    guns = [weapon("beam", "3", fires[i % 5]) for i in range(2500)]
    giant = warship("Giant", [*guns, launchers(10, 600, "FP F FS")], 3000, pds=1870, armour=400)

    pages = lay_out_pages([escort("Before"), giant, escort("After")], A4, compact=True)

    assert drawn(pages[1:-1]) == modelled(giant)
    assert [page for page in titles(pages) if page] == [["Before"], ["Giant"], ["After"]]
    assert all("Giant, continued" in texts([page]) for page in pages[2:-1])
    assert all(box.scale == 1 for page in pages[1:] for box in placed(page, "hull"))
    assert faults(pages) == []


@pytest.mark.parametrize("paper", ["a4", "a5", "index"])
def test_one_of_every_symbol_under_the_longest_name(paper):
    guns = [weapon(name, "2", "AP FP F") for name in symbol_names()]
    ship = warship(
        "Wm " * 66, [*guns, turret(40), launchers(30, 2000, "F FS")], 90, banner="No " * 60
    )
    pages = lay_out_pages([ship], paper_named(paper), title=ship.title)
    assert drawn(pages) == modelled(ship)
    assert faults(pages) == []
