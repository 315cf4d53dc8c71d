import pytest

from shipsheet._content.sheet import Row, Sheet
from shipsheet._documents.sheets.frames import FRAME
from shipsheet._drawing.paper import paper_named
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._drawing.shapes import Line, Rect
from shipsheet._drawing.symbols import symbol_names
from support.geometry import drawn, faults, marks, modelled, placed, texts
from support.layout import lay_out_pages
from support.sample_sheets import (
    LOG,
    checklist,
    cruiser,
    escort,
    faced_ship,
    gunship,
    launchers,
    stat_card,
    systems,
    turret,
    warship,
    weapon,
)

A4 = paper_named("a4")


def frames(page):
    return [m for m in marks(page) if isinstance(m.shape, Rect) and m.shape.style == FRAME]


def titles(pages):
    return [[mark.title for mark in page.bookmarks] for page in pages]


def test_a_cruiser_takes_the_full_width_and_two_escorts_share_it():
    [page] = lay_out_pages([cruiser(), escort("One"), escort("Two")], A4)
    wide, left, right = frames(page)
    assert (wide.left, wide.right) == pytest.approx((left.left, right.right))
    assert left.top == right.top > wide.bottom
    assert left.right < right.left


def test_the_log_takes_up_the_spare_room():
    [page] = lay_out_pages([cruiser(), cruiser()], A4)
    assert frames(page)[-1].bottom > A4.height - 25
    assert texts([page]).count("13") == 2


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_compact_has_six_escorts_a_page_and_no_tables(paper):
    [page] = lay_out_pages([escort()] * 6, paper_named(paper), compact=True)
    assert not {"Orders", "Weapon"} & set(texts([page]))
    assert faults([page]) == []


def test_a_navy_from_scout_to_carrier_takes_four_compact_pages_at_most():
    beams = (1, 2, 3, 4, 4, 5, 5, 4, 6, 8, 7, 9, 3, 4)
    boxes = (2, 2, 5, 7, 9, 15, 19, 24, 32, 36, 42, 57, 28, 40)
    hangars = (0,) * 10 + (1, 2, 4, 6)
    navy = [gunship("Ship", *figures) for figures in zip(beams, boxes, hangars, strict=True)]
    assert len(lay_out_pages(navy, A4, compact=True)) <= 4


def test_one_per_page():
    assert titles(lay_out_pages([escort("A"), escort("B")], A4, one_per_page=True)) == [
        ["A"],
        ["B"],
    ]


def test_a_small_sheet_fits_an_index_card():
    [page] = lay_out_pages([stat_card()], paper_named("index"))
    assert faults([page]) == []


def test_sheets_keep_their_order_if_that_costs_no_paper():
    sheets = [escort("A"), cruiser("B"), cruiser("C"), escort("D")]
    assert titles(lay_out_pages(sheets, A4)) == [["A", "B"], ["C", "D"]]


def test_a_later_sheet_fills_a_gap_if_that_saves_a_page():
    tall = warship("Tall", [weapon("beam", "3", "FP F FS")] * 130, 40)
    assert len(lay_out_pages([tall, escort()], A4)) == 2
    assert titles(lay_out_pages([escort("A"), tall, escort("B")], A4)) == [["A", "B"], ["Tall"]]


def test_a_long_job_prints_every_sheet_once_and_numbers_its_pages():
    sheets = [(escort if i % 3 else cruiser)(f"Ship {i}") for i in range(500)]
    pages = lay_out_pages(sheets, A4)
    assert sorted(title for page in titles(pages) for title in page) == sorted(
        s.title for s in sheets
    )
    assert all(titles(pages))
    assert f"{len(pages)} / {len(pages)}" in texts(pages[-1:])


def test_no_sheets_make_no_pages():
    assert lay_out_pages([], A4) == []


def test_the_legend_and_the_footer_are_those_of_the_page():
    first = Sheet("A", "", (Row(systems("pds", 3)),), footer="Old rules")
    second = Sheet("B", "", (Row(systems("ecm")),), footer="New rules")
    one, two = (
        texts([p]) for p in lay_out_pages([first, second], A4, one_per_page=True, title="Fleet")
    )
    assert sorted(one) == ["1 / 2", "A", "Fleet", "Old rules", "Pds"]
    assert sorted(two) == ["2 / 2", "B", "Ecm", "Fleet", "New rules"]


@pytest.mark.parametrize("name", ["Long Name " * 7 + "Ends Here.", "W" * 80, "mcRN tachi"])
@pytest.mark.parametrize("compact", [False, True])
def test_a_name_is_printed_whole_and_as_typed(name, compact):
    pages = lay_out_pages([escort(name)] * 3, A4, compact=compact)
    assert "".join(texts(pages)).replace(" ", "").count(name.replace(" ", "")) == 3
    assert faults(pages) == []


def test_a_banner_is_printed():
    assert "Not legal" in texts(lay_out_pages([escort(banner="Not legal")], A4, compact=True))


def test_the_largest_ship_runs_on_unshrunk():
    fires = ("F", "AP FP", "FS AS", "FP F FS", "A")
    guns = [weapon("beam", "3", fires[i % 5]) for i in range(2500)]
    giant = warship("Giant", [*guns, launchers(10, 600, "FP F FS")], 3000, pds=1870, armour=400)

    pages = lay_out_pages([escort("Before"), giant, escort("After")], A4)

    assert drawn(pages[1:]) == modelled(giant)
    assert [page for page in titles(pages) if page] == [["Before", "After"], ["Giant"]]
    assert all("continued" in texts([page]) for page in pages[2:])
    assert all(box.scale == 1 for page in pages[1:] for box in placed(page, "hull"))
    assert faults(pages) == []


def test_one_ship_leaves_no_trace_on_the_next():
    def drawing(sheets, number):
        page = lay_out_pages(sheets, A4, one_per_page=True)[number]
        return paint_pdf([page._replace(shapes=page.shapes[:-1])], "")  # but for the page number

    first, second = cruiser("Żółw"), escort()
    assert drawing([first, second], 1) == drawing([second, first], 0) == drawing([second], 0)


def test_a_log_that_is_not_needed_takes_only_spare_room():
    card = paper_named("index")
    small = stat_card()._replace(log=LOG._replace(needed=False))
    full = small._replace(panel=(checklist(68),))
    assert "Orders" in texts(lay_out_pages([small], card))
    [page] = lay_out_pages([full], card)
    assert "Orders" not in texts([page])
    assert len(lay_out_pages([full._replace(log=LOG)], card)) == 2


@pytest.mark.parametrize("sheets", [[escort()] * 3 + [cruiser()], [faced_ship()], [cruiser()]])
def test_orders_always_have_room_to_be_written(sheets):
    for page in lay_out_pages(sheets, A4):
        found = marks(page)
        upright = [m for m in found if isinstance(m.shape, Line) and m.left == m.right]
        for heading in (m for m in found if getattr(m.shape, "text", "") == "Orders"):
            y = heading.bottom + 6
            assert all(abs(m.x - heading.x) > 14 for m in upright if m.top < y < m.bottom)


@pytest.mark.parametrize("paper", ["a4", "a5", "index"])
def test_one_of_every_symbol_under_the_longest_name(paper):
    guns = [weapon(name, "2", "AP FP F") for name in symbol_names()]
    ship = warship(
        "Wm " * 66, [*guns, turret(40), launchers(30, 2000, "F FS")], 90, banner="No " * 60
    )
    pages = lay_out_pages([ship], paper_named(paper), title=ship.title)
    assert drawn(pages) == modelled(ship)
    assert faults(pages) == []
