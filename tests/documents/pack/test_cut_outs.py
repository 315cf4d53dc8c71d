import math
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from shipsheet._documents.pack.nesting import CutOut, nested
from shipsheet._documents.pack.rulers import lanes_of
from shipsheet._measure import measure_in
from shipsheet._typeset.boxes import Piece, Room
from support.fleets import (
    ARES,
    LONG_HAUL,
    THARSIS,
    battle_in,
    cut_out_keys,
    duel,
    fleet_job,
    marks_on,
    pack_of,
)
from support.paper import pages_of, text_of
from support.ships import job_of

SCALES = [("mu", None, 25.4), ("cm", None, 25.4), ("cm", 1, 10), ("in", Fraction(1, 2), 12.7)]


def measure_of(unit, scale):
    return measure_in(unit, scale and Fraction(scale))


def width(mark):
    return mark["x1"] - mark["x0"]


def ruler_strips(pdf):
    """Each strip's outline and the upright lines on it, in order."""
    for page in marks_on(pdf):
        for rect in sorted(page["rects"], key=lambda rect: rect["top"]):
            if not rect["fill"] and rect["bottom"] - rect["top"] > 8:
                lines = [
                    n
                    for n in page["lines"]
                    if n["top"] - rect["top"] > -0.1 and n["bottom"] < rect["bottom"] + 0.1
                ]
                yield rect, [line for line in lines if width(line) < 0.01]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("unit", "scale", "mm_per_mu"), SCALES)
def test_the_ruler_in_the_pdf_is_true_to_a_fifth_of_a_millimetre(unit, scale, mm_per_mu, paper):
    pdf = pack_of(fleet_job(ARES), ["rulers"], paper, measure_of(unit, scale))
    ticks, limits, glued = [], [], 0
    for rect, lines in ruler_strips(pdf):
        for line in lines:
            along = glued + line["x0"] - rect["x0"]
            if line["top"] - rect["top"] > 1:
                limits.append(along)
            elif line["bottom"] - line["top"] > 3 and along > glued + 0.1:
                ticks.append(along)
        glued += width(rect)
    step = 10 if unit == "cm" else 25.4
    assert sorted(ticks) == pytest.approx([step * (n + 1) for n in range(len(ticks))], abs=0.2)
    assert 54 * mm_per_mu - 0.2 < glued < 54 * mm_per_mu + step
    railguns = [band * n for band in (6, 5, 4) for n in range(1, 6)]
    lock_on, missile, pdc, pod = [54, 45, 36], [24, 48], [6, 12], [6]
    in_mu = sorted([*railguns, *lock_on, *missile, *pdc, *pod])
    assert sorted(limits) == pytest.approx([mu * mm_per_mu for mu in in_mu], abs=0.2)


@pytest.mark.parametrize(("unit", "length", "words"), [("mu", 101.6, "4 in"), ("cm", 100, "10 cm")])
def test_every_page_to_be_cut_up_has_a_true_scale_bar(unit, length, words):
    pdf = pack_of(fleet_job(THARSIS), ["counters", "rulers", "map"], measure=measure_in(unit))
    pages = marks_on(pdf)
    for page in pages:
        bar = [rect for rect in page["rects"] if rect["top"] > 280]
        assert sum(map(width, bar)) == pytest.approx(length, abs=0.2)
    assert text_of(pdf).count(f"must be {words}") == len(pages)


@pytest.mark.parametrize(("unit", "scale", "mm_per_mu"), SCALES)
def test_templates_follow_the_scale(unit, scale, mm_per_mu):
    measure = measure_of(unit, scale)
    pages = marks_on(pack_of(fleet_job("gothic/litany-of-iron"), ["templates"], measure=measure))
    assert pytest.approx(4 * mm_per_mu, abs=0.2) in [width(c) for p in pages for c in p["curves"]]
    table = marks_on(pack_of(fleet_job(ARES), ["map"], measure=measure))[0]["rects"][0]
    size = (width(table), table["bottom"] - table["top"])
    assert size == pytest.approx((7.2 * mm_per_mu, 4.8 * mm_per_mu), abs=0.2)


def test_a_template_too_large_for_the_paper_is_named_and_not_shrunk():
    measure = measure_in("in", Fraction(5))
    pdf = pack_of(fleet_job("gothic/litany-of-iron"), ["templates"], measure=measure)
    assert "measure from the centre: Nova cannon, radius 10 in" in text_of(pdf)


def test_there_is_a_marker_for_all_that_the_fleet_carries():
    keys = Counter(cut_out_keys(fleet_job({"design": ARES, "count": 2}, THARSIS, LONG_HAUL)))
    wanted = {"missiles": 12 + 12 + 24 + 12, "heavy-missile": 3, "breaching-pod": 1 + 1 + 3}
    wanted |= {"counter": 4, "course": 4, "map-marker": 4, "arc-template": 1, "clock-template": 1}
    assert {key: keys[key] for key in wanted} == wanted


def test_a_volley_marker_stands_for_a_whole_launch():
    keys = Counter(cut_out_keys(fleet_job("expanse/scirocco"), singles=False))
    assert (keys["volley-missiles"], keys["volley-heavy-missile"]) == (2 * (18 // 6 + 1), 2)
    assert (keys["missiles"], keys["breaching-pod"]) == (0, 4)


def test_what_is_spent_has_no_marker():
    keys = cut_out_keys(fleet_job({"design": THARSIS, "damage": {"missiles": 15}}))
    assert keys.count("missiles") == 9


@pytest.mark.parametrize(("lost", "markers"), [(5, 1), (6, 0)])
def test_a_squadron_keeps_its_marker_until_its_last_die(lost, markers):
    ship = {"based_on": "leviathan/pilum", "fighters": 36, "damage": {"fighters-1": lost}}
    assert cut_out_keys(fleet_job(ship)).count("fighters-1") == markers


def test_each_game_gets_only_what_it_plays_with():
    eldar = Counter(cut_out_keys(fleet_job("gothic/thorn-of-morning")))
    assert (eldar["shadow"], eldar["torpedo"], eldar["course"], eldar["map"]) == (1, 3, 0, 0)
    assert set(cut_out_keys(fleet_job("warp-ships/honest-margin"))) == {"counter"}


def continuum(*systems, **keys):
    ship = {"ruleset": "continuum", "name": "A", "mass": 200, "hull": 40, "thrust": 2}
    return ship | keys | {"systems": ["fire-control", *systems]}


def test_salvos_mines_and_fighter_groups_get_markers():
    ship = continuum(
        {"type": "salvo-launcher", "salvos": 3},
        {"type": "salvo-rack", "count": 2},
        {"type": "minelayer", "mines": 4},
        {"type": "hangar", "count": 2},
        {"type": "fighters", "count": 2},
        "antimatter-missile",
    )
    keys = Counter(cut_out_keys(fleet_job(ship)))
    wanted = {"salvos": 3, "salvo-rack": 2, "mines": 4, "fighters": 2, "antimatter-missile": 1}
    assert {key: keys[key] for key in [*wanted, "course"]} == wanted | {"course": 0}


def test_a_nova_cannon_has_a_template_for_each_turn_of_its_flight():
    (items,) = battle_in(fleet_job(continuum("nova-cannon", "antimatter-missile"))).items
    radii = [[ring.up_to for ring in disc.rings] for disc in items.discs]
    assert radii == [[1], [2], [3], [1, 2, 3]]


def test_a_counter_turns_with_its_ships_arcs():
    def across(orientation):
        (page,) = marks_on(pack_of(fleet_job(continuum(orientation=orientation)), ["counters"]))
        return next(width(curve) for curve in page["curves"] if curve["bottom"] - curve["top"] > 25)

    assert across("alpha") == pytest.approx(across("beta") * 2 / 3**0.5, abs=0.1)


def test_beams_share_a_lane_and_have_one_for_stealth_only_if_a_ship_has_it():
    gunship = continuum(*({"type": "beam", "class": n, "arcs": "FP F FS"} for n in (2, 3)))

    def bands(*ships):
        lanes = lanes_of(battle_in(fleet_job(*ships)).items)
        return [[stretch.up_to for stretch in lane.stretches] for lane in lanes]

    assert bands(gunship) == [[12, 24, 36]]
    assert bands(gunship, continuum(stealth=1)) == [[12, 24, 36], [10, 20, 30]]


def test_a_sides_ruler_has_the_bands_against_stealth_whatever_the_enemy_has():
    gunship = continuum({"type": "beam", "class": 2, "arcs": "FP F FS"})
    jobs = (job_of(duel([gunship], [continuum(stealth=level)])) for level in (0, 2))
    plain, stealthy = (pack_of(job, ["rulers"], side=0) for job in jobs)
    assert "stealth 2" in text_of(stealthy)
    assert plain == stealthy


def test_the_ruler_has_only_this_fleets_bands():
    lanes = lanes_of(battle_in(fleet_job(LONG_HAUL)).items)
    reach = {lane.title: lane.stretches[-1].up_to for lane in lanes}
    assert reach == {"Missile": 48, "Civilian lock-on": 24, "PDS": 12}


@pytest.mark.parametrize(("dock", "pages"), [([130, 24], 1), ([130, 80], 2)])
def test_a_chase_along_the_table_has_its_map_on_one_page(dock, pages):
    features = [{"name": "Dock", "at": dock}]
    table = {"width": 72, "depth": 48, "rolling": True, "features": features}
    printed = pages_of(pack_of(job_of(duel([ARES], [ARES], table=table)), ["map"]))
    maps = [page for page in printed if page.startswith("STRATEGIC MAP")]
    assert len(maps) == pages
    assert "Dock" in maps[-1]


@pytest.mark.parametrize("first_height", [0, 70, 250])
def test_nested_discs_all_fit_and_none_meets_another(first_height):
    sizes = [102, 76, 76, 76, 61, 61, 12]
    discs = [CutOut(Piece(size, size, (size,)), is_round=True) for size in sizes]
    pages = list(nested(discs, Room(190, 250), first_height))
    assert sorted(disc.shapes[0] for page in pages for disc in page.shapes) == sorted(sizes)
    for page in pages:
        assert page.width <= 190
        assert page.height <= 250
        circles = [(x + size / 2, y + size / 2, size / 2) for x, y, (size,), *_ in page.shapes]
        for (*one, radius), (*other, its_radius) in combinations(circles, 2):
            assert math.dist(one, other) > radius + its_radius
