import pytest

from shipsheet._content.sheet import Row
from shipsheet._documents.sheets.diagram import FRAME
from shipsheet._drawing.paper import paper_named
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._drawing.shapes import Rect
from shipsheet._drawing.symbols import symbol_names
from support.geometry import drawn, faults, marks, modelled, placed, texts
from support.layout import lay_out_pages
from support.sample_sheets import (
    cruiser,
    escort,
    faced_ship,
    gunship,
    launchers,
    sheet_with,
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


def test_like_ships_share_a_head_and_a_page_has_its_tables_once():
    escorts = [escort(name, squadron="Dust Squadron") for name in ("One", "Two", "Three")]
    [page] = lay_out_pages([cruiser(), *escorts], A4)
    wide, left, middle, right = frames(page)
    assert left.top == middle.top == right.top > wide.bottom
    assert wide.left == pytest.approx(left.left)
    words = texts([page])
    assert [words.count(each) for each in ("Dust Squadron", "Mass", "Stealth 2")] == [1, 2, 1]


def test_every_log_has_a_start_row_and_the_same_turns():
    words = texts(lay_out_pages([cruiser(), escort("One"), escort("Two")], A4))
    assert (words.count("Start"), words.count("7"), words.count("11")) == (3, 3, 0)


def test_icons_and_boxes_are_one_size_on_every_ship():
    pages = lay_out_pages([escort(), cruiser(), gunship("Huge", 30, 120)], A4)
    for key in ("pds", "hull"):
        assert len({round(m.right - m.left, 3) for page in pages for m in placed(page, key)}) == 1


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
    assert all(titles(pages))
    assert f"{len(pages)} / {len(pages)}" in texts(pages[-1:])


def test_no_sheets_make_no_pages():
    assert lay_out_pages([], A4) == []


def test_the_legend_and_the_footer_are_those_of_the_page():
    first = sheet_with(Row(systems("pds", 3)), name="A", footer="Old rules")
    second = sheet_with(Row(systems("ecm")), name="B", footer="New rules")
    one, two = (set(texts([page])) for page in lay_out_pages([first, second], A4))
    assert one - two == {"1 / 2", "A", "Old rules", "Pds"}
    assert two - one == {"2 / 2", "B", "Ecm", "New rules"}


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

    assert drawn(pages[1:-1]) == modelled(giant)
    assert [page for page in titles(pages) if page] == [["Before"], ["Giant"], ["After"]]
    assert all("Giant, continued" in texts([page]) for page in pages[2:-1])
    assert all(box.scale == 1 for page in pages[1:] for box in placed(page, "hull"))
    assert faults(pages) == []


def test_one_ship_leaves_no_trace_on_the_next():
    def body(sheets, number):
        page = lay_out_pages(sheets, A4, one_per_page=True)[number]
        return paint_pdf([page._replace(shapes=page.shapes[:-1])], "")  # but for the page number

    first, second = cruiser("Żółw"), escort()
    assert body([first, second], 1) == body([second, first], 0)


@pytest.mark.parametrize("sheets", [[escort()] * 3 + [cruiser()], [faced_ship()], [cruiser()]])
def test_orders_always_have_room_to_be_written(sheets):
    for page in lay_out_pages(sheets, A4):
        words = [m for m in marks(page) if getattr(m.shape, "text", "") in ("Turn", "Orders")]
        words = [m for m in words if m.shape.size == 7]  # those of the logs
        assert words
        for turn, orders in zip(words[::2], words[1::2], strict=True):
            assert 2 * (orders.x - turn.x) - 8 > 19  # the column for the turn is 8 mm wide


@pytest.mark.parametrize("paper", ["a4", "a5", "index"])
def test_one_of_every_symbol_under_the_longest_name(paper):
    guns = [weapon(name, "2", "AP FP F") for name in symbol_names()]
    ship = warship(
        "Wm " * 66, [*guns, turret(40), launchers(30, 2000, "F FS")], 90, banner="No " * 60
    )
    pages = lay_out_pages([ship], paper_named(paper), title=ship.title)
    assert drawn(pages) == modelled(ship)
    assert faults(pages) == []
