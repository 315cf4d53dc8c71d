import itertools
from collections import Counter

import pytest

from shipsheet._arcs import CLOCKWISE, mirrored
from shipsheet._content.sheet import Armament, Mount
from shipsheet._documents.sheets.pages import lay_out_sheet
from shipsheet._drawing.paper import paper_named
from shipsheet._drawing.shapes import BLACK, Line
from support.geometry import drawn, faults, marks, placed
from support.sample_sheets import EVERY_ARC, arcs, icon, launchers, sheet_with, turret, weapon


def preview(*mounts, turned=False):
    sheet = sheet_with(Armament(mounts, turned))
    return lay_out_sheet(sheet, paper_named("a4"))


def gun(fires):
    return weapon("beam", "2", fires, key=fires)


def filled_segments(page):
    """The middle of each black part of the first ring, from its centre."""
    ring = next(m.shape.stamp for m in marks(page) if getattr(m.shape, "stamp", [""])[0] == "ring")
    black = [path for path in ring.shapes if path.style.fill == BLACK]
    ends = [[numbers[-2:] for _, numbers in path.steps if numbers] for path in black]
    return [tuple(sum(axis) / len(axis) for axis in zip(*points, strict=True)) for points in ends]


def test_each_weapon_sits_where_it_fires():
    page = preview(*map(gun, ("A", "FS AS", EVERY_ARC, "AP", "F", "AS", "AP FP", "FS", "FP")))
    at = {key: placed(page, key)[0] for key in drawn([page])}
    middle = page.width / 2

    assert at["F"].y <= at["FP"].y <= at["AP FP"].y <= at["AP"].y
    assert at["F"].y <= at[EVERY_ARC].y < at["A"].y
    assert all(at[key].right < middle for key in ("FP", "AP FP", "AP"))
    assert all(at[key].left > middle for key in ("FS", "FS AS", "AS"))
    assert [(at["F"].x + at[EVERY_ARC].x) / 2, at["A"].x] == pytest.approx([middle] * 2)


def test_a_ship_armed_only_to_port_has_its_weapon_and_its_black_arcs_on_the_left():
    page = preview(gun("AP FP"))
    assert placed(page, "AP FP")[0].right < page.width / 2
    assert [x < -2 for x, _ in filled_segments(page)] == [True, True]


def test_the_fore_arc_is_at_the_top_and_turns_clockwise():
    [(x, y)] = filled_segments(preview(gun("F")))
    assert x == pytest.approx(0, abs=0.01)
    assert y < -3
    page = preview(gun("F"), turned=True)
    [(x, y)] = filled_segments(page)
    assert x / -y == pytest.approx(3**-0.5, abs=0.01)
    assert placed(page, "F")[0].left > page.width / 2


def test_mirror_pairs_are_mirrored_whatever_their_order():
    every = [arcs(" ".join(c)) for n in range(1, 6) for c in itertools.combinations(CLOCKWISE, n)]
    page = preview(*(gun(" ".join(sorted(each))) for each in every))
    pairs = 0
    for each in every:
        if len(each & {"FP", "AP"}) > len(each & {"FS", "AS"}):
            [port], [starboard] = (
                placed(page, " ".join(sorted(a))) for a in (each, mirrored(each))
            )
            assert port.x < page.width / 2
            assert (port.x, port.y) == pytest.approx((page.width - starboard.x, starboard.y))
            pairs += 1
    assert pairs == 20


def test_launchers_on_one_magazine_keep_their_sides():
    icons = tuple(icon("salvo-launcher", "", fires, fires) for fires in ("FS AS", "AP FP"))
    page = preview(Mount(icons, stores=launchers(1, 12, "F").stores))
    assert placed(page, "AP FP")[0].x < page.width / 2 < placed(page, "FS AS")[0].x


@pytest.mark.parametrize("fires", ["FP F FS", "AP FP F"])
def test_ten_launchers_each_have_a_line_towards_their_magazine(fires):
    page = preview(launchers(10, 600, fires))
    feeds = [m for m in marks(page) if isinstance(m.shape, Line) and m.left == m.right]

    assert drawn([page]) == {"salvo-launcher": 10, "missiles": 600, "magazine": 1}
    for launcher in placed(page, "salvo-launcher"):
        assert any(abs(f.x - launcher.x) < 0.01 and 0 < f.top - launcher.bottom < 3 for f in feeds)
    assert faults([page], margin=0) == []


def test_a_turret_with_eight_guns_has_one_icon_of_its_own():
    page = preview(turret(8, "FP F FS"))
    assert drawn([page]) == {"k-gun": 8, "turret": 1}
    assert faults([page], margin=0) == []


def test_a_long_broadside_runs_down_the_flank():
    page = preview(gun(EVERY_ARC), *[gun("AP FP"), gun("FS AS")] * 8)
    lefts = {}
    for mark in placed(page, "AP FP"):
        lefts[mark.y] = min(mark.x, lefts.get(mark.y, mark.x))
    first, *others = lefts.values()
    assert others
    assert others == pytest.approx([first] * len(others))


def test_like_mounts_on_the_keel_pair_off_round_an_odd_one():
    small = weapon("beam", "1", EVERY_ARC, key="small")
    page = preview(gun("AP FP"), gun("FS AS"), small, small, gun(EVERY_ARC))
    (first, second), (odd,) = placed(page, "small"), placed(page, EVERY_ARC)
    assert first.y == second.y == odd.y
    assert (odd.x, first.x + second.x) == pytest.approx((page.width / 2, page.width))


def test_the_bow_is_narrow_and_has_the_narrowest_arcs_and_the_heaviest_guns():
    light, heavy = (weapon("beam", mark, "F", key=mark) for mark in ("2", "4"))
    page = preview(*[gun(EVERY_ARC)] * 12, light, light, heavy)
    rows = Counter(round(mark.y) for key in drawn([page]) for mark in placed(page, key))
    bow = min(rows)
    assert {round(mark.y) for key in "24" for mark in placed(page, key)} == {bow}
    assert placed(page, "4")[0].x == pytest.approx(page.width / 2)
    assert rows[bow] <= max(rows.values()) < 15
