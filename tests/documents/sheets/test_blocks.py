from collections import Counter

import pytest

from shipsheet._content.sheet import Icon, Mount, Row, Table, Ticks, Track, TrackRow
from shipsheet._documents.sheets.pages import lay_out_sheet
from shipsheet._drawing.paper import paper_named
from shipsheet._typeset.text import wrap
from support.geometry import crossed, drawn, faults, marks, placed, texts
from support.layout import lay_out_pages
from support.sample_sheets import faced_ship, hull, sheet_with, systems

A4 = paper_named("a4")


def preview(*blocks):
    return lay_out_sheet(sheet_with(*blocks), A4)


def text_at(page, words):
    return next(mark for mark in marks(page) if getattr(mark.shape, "text", "") == words)


def test_stars_are_in_their_boxes_and_may_share_one():
    page = preview(Track((TrackRow((Ticks(5, "hull", "box"),), (2, 5, 5, 5, 5, 5, 5)),)))
    boxes, stars = placed(page, "hull"), placed(page, "star")
    assert [star.x for star in stars] == pytest.approx([boxes[1].x, boxes[4].x])
    assert drawn([page])["star"] == 7
    assert "6" in texts([page])


def test_rows_share_a_left_edge_and_end_in_their_threshold():
    page = preview(hull(26, armour=3))
    boxes = placed(page, "hull")
    firsts = [placed(page, "armour")[0], boxes[0], boxes[7], boxes[14], boxes[20]]
    assert [box.x for box in firsts] == pytest.approx([boxes[0].x] * 5)
    assert text_at(page, "5+").y == pytest.approx(boxes[13].y, abs=0.5)
    assert boxes[13].right < text_at(page, "5+").left < placed(page, "stealth")[0].left


def test_an_empty_row_is_not_drawn():
    row = TrackRow((Ticks(1, "hull", "box"),))
    assert preview(Track((row, TrackRow(()), row))) == preview(Track((row, row)))


def test_a_long_row_wraps_in_fives_with_a_running_count():
    page = preview(Track((TrackRow((Ticks(130, "hull", "box"),), note="6"),)))
    boxes = placed(page, "hull")
    across = sum(box.y == boxes[0].y for box in boxes)
    assert across % 5 == 0
    assert f"…{across}" in texts([page])
    assert text_at(page, "6").y == pytest.approx(boxes[-1].y, abs=0.5)


def test_ticks_are_crossed_off_from_the_first():
    page = preview(Track((TrackRow((Ticks(6, "hull", "box", crossed=2),)),)))
    crosses = [m.x for m in marks(page) if getattr(m.shape, "stamp", [""])[0] == "cross"]
    assert crosses == [box.x for box in placed(page, "hull")[:2]]
    assert crossed([page]) == {"hull": 2}


def test_like_systems_pair_off_round_an_odd_one():
    page = preview(Row(systems("pds") + systems("ecm") + systems("pds")))
    (port, starboard), (odd,) = placed(page, "pds"), placed(page, "ecm")
    assert (odd.x, port.x + starboard.x) == pytest.approx((page.width / 2, page.width))


def test_a_row_that_cannot_be_symmetrical_keeps_like_systems_together():
    page = preview(Row(systems("pds", 2) + systems("ecm") + systems("pds")))
    assert max(pds.x for pds in placed(page, "pds")) < placed(page, "ecm")[0].x


@pytest.mark.parametrize("number", [11, 23, 30])
def test_a_long_run_is_split_into_even_rows(number):
    rows = Counter(mark.y for mark in placed(preview(Row(systems("pds", number))), "pds"))
    assert len(rows) > 1
    assert max(rows.values()) - min(rows.values()) <= 1


@pytest.mark.parametrize(("symbol", "mark"), [("beam", "12"), ("beam", "2D6+12"), ("pds", "×2")])
def test_a_mark_is_printed_even_where_the_symbol_has_no_room(symbol, mark):
    assert mark in texts([preview(Row((Mount((Icon(symbol, "it", mark=mark),)),)))])


@pytest.mark.parametrize("boxes", [24, 160])
def test_each_facing_is_on_its_own_side_of_the_hull(boxes):
    page = lay_out_sheet(faced_ship(boxes=boxes), A4)

    def centre(key):
        found = placed(page, key)
        return sum(m.x for m in found) / len(found), sum(m.y for m in found) / len(found)

    (x, y), at = centre("hull"), lambda arc: centre(f"armour {arc}")
    assert at("F")[1] < at("FP")[1] < y < at("AP")[1] < at("A")[1]
    assert max(at("FP")[0], at("AP")[0]) < x < min(at("FS")[0], at("AS")[0])


def test_a_table_too_wide_goes_on_underneath_with_nothing_lost():
    head = ("Weapon", *(f"Band{i}" for i in range(30)))
    row = (Ticks(2, "shots"), *(f"v{i}" for i in range(30)))
    pages = lay_out_pages([sheet_with(Table(head, (row,)))], paper_named("index"))
    assert set(texts(pages)) >= {*head, *row[1:]}
    assert drawn(pages) == {"shots": 2}
    assert faults(pages) == []


def test_a_table_that_runs_on_repeats_its_heading():
    table = Table(("Weapon", "Effect"), tuple((f"Gun {i}", "Bang") for i in range(150)))
    pages = lay_out_pages([sheet_with(table)], A4)
    assert len(pages) > 1
    assert all(texts([page]).count("Weapon") >= 1 for page in pages)
    assert texts(pages).count("Bang") == 150


def test_a_no_break_space_holds_and_a_new_line_breaks():
    assert wrap("within 12\u00a0mu", 12, 7) == ("within", "12 mu")
    assert wrap("one\ntwo", 50, 7) == ("one", "two")
