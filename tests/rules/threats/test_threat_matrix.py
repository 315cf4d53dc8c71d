"""The matrix of bars and its sentences, against figures worked out from the rules."""

from fractions import Fraction
from pathlib import Path

import pytest

import shipsheet
from shipsheet._content.threat_matrix import Gauge, matrices_of
from shipsheet._content.threat_sentences import small_print_of, verdict_of
from shipsheet._documents.threat_bars import gauge_bar
from shipsheet._drawing.shapes import Rect
from shipsheet._jobs.threats import ThreatSide, threats_of
from shipsheet._measure import Measure, measure_in
from support.enumeration import BEAM, added, penetrating
from support.generated import write_yaml
from support.paper import pages_of, print_faults, text_of
from support.ships import CASES, ROOT
from support.threats import load_lines

pytestmark = pytest.mark.usefixtures("folder")

MU = Measure()


def ship(name, *systems, damage=None, **keys):
    frame = {"ruleset": "continuum", "class": name, "mass": "auto", "hull": 8, "thrust": 2}
    line = {"design": frame | keys | {"systems": ["fire-control", *systems]}, "name": name}
    return line | {"damage": damage} if damage else line


def beams(count, size=1):
    return {"type": "beam", "class": size, "count": count}


def threats_between(*fleets):
    sides = zip(("Red", "Blue", "Green"), fleets, strict=False)
    return threats_of([ThreatSide(name, [each._checked for each in own]) for name, own in sides])


def threats(*fleets):
    return threats_between(*map(load_lines, fleets))


def first_ships_bars(found, measure=MU):
    lines = matrices_of(found, measure)[0].firers[0].lines
    return {line.label: line.gauges[0] for line in lines}


def verdict(*fleets):
    return " ".join(verdict_of(threats(*fleets)))


@pytest.mark.parametrize(("hull", "armour"), [(2, 0), (8, 0), (4, 2)])
def test_a_bar_is_the_hull_that_is_crossed_off(hull, armour):
    """Neither what armour takes nor what falls past the last box."""
    odds = added(*[penetrating(BEAM)] * 3)
    lost = {each: max(0, each.outer - armour) + each.inner + each.hull for each in odds}
    mean = sum(min(hull, lost[each]) * chance for each, chance in odds.items())
    kills = sum(chance for each, chance in odds.items() if lost[each] >= hull)

    found = threats([ship("Gull", beams(3))], [ship("Tern", hull=hull, armour=armour)])

    bar = first_ships_bars(found)["Guns at 12"]
    assert (*bar.shares, bar.kills) == pytest.approx((mean / hull, kills), abs=1e-5)


def test_the_shading_is_as_long_as_the_share():
    bar = gauge_bar(Gauge((0.25,), 0.125), "guns", 20, 4, "#a31212")

    assert [each.width for each in bar.shapes if isinstance(each, Rect)] == [5, 20]
    assert bar.shapes[-1].text == "kills 13%"


def test_a_damaged_ships_bar_is_the_hull_that_it_has_left():
    """One beam die scores on 4 or more."""
    found = threats([ship("Gull", beams(1))], [ship("Tern", damage={"hull": 7})])

    bar = first_ships_bars(found)["Guns at 12"]
    assert (*bar.shares, bar.kills) == pytest.approx((0.5, 0.5))
    assert not bar.is_deadly
    assert "probably" not in verdict_of(found).rest


def test_expanse_rows_are_guns_near_and_far_and_a_salvo_that_arrives_this_turn():
    files = (CASES / "expanse" / f"{name}.yaml" for name in ("ares-vallis", "long-haul"))
    found = threats_between(*map(shipsheet.load, files))

    bars = first_ships_bars(found)

    assert list(bars) == ["Guns at 6", "at 18", "Salvo at 24"]
    assert bars["Salvo at 24"].kills == pytest.approx(1673 / 1944)
    in_cm = first_ships_bars(found, measure_in("cm", Fraction(2)))
    assert list(in_cm) == ["Guns at 12", "at 36", "Salvo at 48"]


def test_each_of_three_sides_fires_at_both_others_and_twins_are_one_row():
    twins = ship("Gull", beams(1)) | {"count": 2}

    matrices = matrices_of(threats([twins], [ship("Tern")], [ship("Skua")]), MU)

    assert [[len(each.ship.names) for each in m.firers] for m in matrices] == [[2], [1], [1]]
    assert [[each.side for each in m.targets] for m in matrices] == [[1, 2], [0, 2], [0, 1]]


GUNSHIP = ship("Gunship", beams(12, 2), hull=40)  # 24 dice do about 19, and seldom under 8


def test_only_ships_that_one_attack_probably_destroys_are_named():
    words = verdict([GUNSHIP], [ship("Gull"), ship("Tern", hull=60)])

    assert words.startswith("Some ships are fragile: Gull would probably be destroyed")


def test_every_ship_is_named_only_if_every_ship_is_in_danger():
    frail = [[ship(name, beams(12, 2))] for name in ("Gull", "Tern")]

    assert verdict(*frail).startswith("Expect heavy losses: every ship here would probably")


def test_a_namesake_in_danger_is_named_with_its_side():
    assert "Gull (Blue) would" in verdict([GUNSHIP, ship("Gull")], [ship("Gull")])


@pytest.mark.parametrize(
    ("attacker", "target", "left_out"),
    [
        (GUNSHIP, ship("Gull", "cloaking-device"), "cloaking device"),
        (
            ship("Needler", {"type": "needle-beam", "class": 2, "count": 12}, hull=40),
            ship("Gull"),
            "needle beam",
        ),
    ],
)
def test_probably_rests_on_nothing_left_out(attacker, target, left_out):
    found = threats([attacker], [target])

    assert "probably" not in verdict_of(found).rest
    assert "rests on a rule left out" in verdict_of(found).rest
    assert left_out in small_print_of(found, MU).partition("Not counted:")[2]


def test_a_ship_whose_danger_is_in_doubt_is_not_named_with_the_others():
    words = verdict([GUNSHIP], [ship("Gull"), ship("Tern", "cloaking-device")])

    assert "Tern" not in words
    assert words.endswith("Others might be too, but that rests on a rule left out.")


def test_a_friend_that_could_help_is_a_condition():
    friends = [ship("Gull"), ship("Tern", "adfc", "pds", hull=60)]

    assert verdict([GUNSHIP], friends).endswith("if no friend's ADFC can help.")


def test_unarmed_ships_have_no_figures():
    assert verdict([ship("Gull")], [ship("Tern")]).startswith("No figures")


def test_a_warp_ships_bar_is_the_three_results_of_a_hit():
    """The records are checked against the rules' dice in `test_warp_ships_threats.py`."""
    files = sorted((ROOT / "shipdata" / "warp-ships" / "ships").glob("*.yaml"))[:2]
    found = threats_between(*map(shipsheet.load, files))
    hits = [hit for way in found.matchups for hit in way.hits]

    lines = [line for m in matrices_of(found, MU) for each in m.firers for line in each.lines]

    worst_first = ("destroyed", "permanent", "temporary")
    assert [line.gauges[0].shares for line in lines] == [
        tuple(float(hit.chances[name]) for name in worst_first) for hit in hits
    ]
    most = max(hit.chances["destroyed"] for hit in hits)
    assert f" {min(99, int(100 * most + Fraction(1, 2)))}% of the time" in verdict_of(found).rest


@pytest.mark.parametrize(
    "scenario", sorted(f"{p.parts[-3]}/{p.stem}" for p in ROOT.glob("shipdata/*/scenarios/*.yaml"))
)
def test_a_pack_has_only_the_matrix_on_one_page(scenario):
    pdf = shipsheet.render_pack(scenario, parts=["threats"], paper="letter")

    (page,) = pages_of(pdf)
    assert "FULL FIGURES" not in page
    assert print_faults(pdf) == []


@pytest.mark.parametrize("paper", ["a4", "a5", "index"])
def test_nine_against_nine_print_cleanly_with_long_names_and_a_picture(paper):
    Path("hull.svg").write_bytes((CASES / "art" / "figma.svg").read_bytes())
    long_name = "The Unreasonably Magnificent Far-Wandering Albatross"
    red = [ship(f"{long_name} {n}", beams(n, 2), hull=4 + n) for n in range(1, 10)]
    blue = [ship(f"Tern {n}", beams(n), hull=4 + n, picture="hull.svg") for n in range(1, 10)]
    sides = [{"name": "Red", "fleet": red}, {"name": "Blue", "fleet": blue}]
    game = write_yaml(Path("game.yaml"), {"sides": sides})

    pdf = shipsheet.render_pack(game, parts=["threats"], paper=paper, force=True)

    assert print_faults(pdf) == []


def test_versus_opens_with_the_matrix_and_keeps_its_figures():
    words = text_of(shipsheet.render_threats(shipsheet.load("gothic/tomb-light")))

    assert words.index("WHAT EACH SHIP CAN DO") < words.index("THE FULL FIGURES")
    assert "Finishes a row" in words
