"""The chart that opens the range tables."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

import shipsheet
from shipsheet._jobs.subjects import Subject, ranges_of
from shipsheet._measure import Measure
from shipsheet._rules.library import Library
from support.generated import write_yaml
from support.paper import pages_of, print_faults, text_of

pytestmark = pytest.mark.usefixtures("folder")

WITH_RANGES = ("expanse", "continuum", "fleet-book", "gothic", "leviathan")


def rows_of(ruleset):
    chart = ranges_of(Subject(Library().named(ruleset)), Measure()).bands
    return {
        (row.weapon, row.case): [(each.band.up_to, each.words) for each in row.spans]
        for row in chart.rows
    }


def words_of(pdf):
    return " ".join(text_of(pdf).split())


def ship(name, *systems, ruleset="expanse", **keys):
    frame = {"ruleset": ruleset, "name": name, "mass": "auto", "hull": 8, "thrust": 2}
    return frame | keys | {"systems": ["fire-control", *systems]}


def game(enemy_stealth):
    gun = {"type": "railgun", "class": 2}
    red = ship("Gull", gun, faction="unn")
    blue = ship("Tern", gun, faction="mcrn", stealth=enemy_stealth)
    sides = [{"name": "Red", "fleet": [red]}, {"name": "Blue", "fleet": [blue]}]
    return write_yaml(Path("game.yaml"), {"sides": sides})


def test_stealth_takes_a_sixth_and_then_a_third_off_a_railguns_bands():
    rows, rolls = rows_of("expanse"), ["2+", "3+", "4+", "5+", "6"]

    for case, band in (("no stealth", 6), ("stealth 1", 5), ("stealth 2", 4)):
        assert rows["Railgun", case] == [(band * n, roll) for n, roll in enumerate(rolls, 1)]


def test_a_missile_flies_24_a_turn_as_far_as_it_locks_on():
    rows = rows_of("expanse")

    assert rows["Missile", "no stealth"] == [
        (24, "this turn"),
        (48, "next turn"),
        (54, "if it closes"),
    ]
    assert rows["Missile", "stealth 2"] == [(24, "this turn"), (36, "next turn")]
    assert rows["Missile", "by civilians"] == [(24, "this turn")]


@pytest.mark.parametrize(
    ("ruleset", "row", "bands"),
    [
        ("fleet-book", ("Beam", "class 3"), [(12, "3 dice"), (24, "2 dice"), (36, "1 die")]),
        ("continuum", ("Beam", "class 2"), [(12, "2 dice"), (24, "1 die")]),
        ("gothic", ("Battery", ""), [(12, "3 dice"), (24, "2 dice"), (48, "1 die")]),
        ("leviathan", ("Spinal mount", "type B"), [(3, "2+"), (6, "3+")]),
    ],
)
def test_a_row_has_the_rules_own_bands(ruleset, row, bands):
    assert rows_of(ruleset)[row] == bands


def test_only_what_stealth_shortens_whole_stands_under_its_distances():
    rows = ranges_of(Subject(Library().named("continuum")), Measure()).bands.rows
    shares = {row.weapon: [scale.share for scale in row.scales] for row in rows}

    assert shares["Beam"] == [1, Fraction(5, 6), Fraction(2, 3)]
    assert shares["Heavy missile"] == shares["Fighter group"] == [1]


@pytest.mark.parametrize("ruleset", WITH_RANGES)
def test_no_two_rows_have_one_name(ruleset):
    rows = ranges_of(Subject(Library().named(ruleset)), Measure()).bands.rows

    assert len({(row.weapon, row.case) for row in rows}) == len(rows)


@pytest.mark.parametrize("ruleset", [*WITH_RANGES, "warp-ships"])
def test_the_chart_comes_first_in_the_html_where_there_are_ranges(ruleset):
    html = shipsheet.render_ranges(ruleset, format="html").decode()

    assert (re.search("<h2>(.*?)</h2>", html)[1] == "Range bands") == (ruleset in WITH_RANGES)


@pytest.mark.parametrize(
    ("ruleset", "options"),
    [
        ("expanse", {"paper": "index", "unit": "cm"}),
        ("fleet-book", {"paper": "a5"}),
        ("gothic", {"paper": "letter", "theme": "plain"}),
        ("leviathan", {"paper": "a5", "unit": "cm"}),
    ],
)
def test_the_chart_prints_cleanly(ruleset, options):
    pdf = shipsheet.render_ranges(ruleset, **options)

    assert "RANGE BANDS" in pages_of(pdf)[0]
    assert print_faults(pdf) == []


def test_distances_follow_the_scale():
    words = words_of(shipsheet.render_ranges("expanse", unit="cm", scale=2))

    assert "0 12 24 36 48 60 72 84 96 108" in words
    first_stealth = words.partition("stealth 1")[2].partition("stealth 2")[0]
    assert re.findall(r"\d\d", first_stealth) == ["10", "20", "30", "40", "50"]


@pytest.mark.parametrize("bands", [[7, 700], [1, 2, 3, 4, 5, 6, 7, 8, 9, 900]])
def test_a_clubs_weapon_loses_no_band_however_narrow(bands):
    rolls = [2 + at % 2 for at in range(len(bands))]
    item = {"name": "lance", "mass": 2, "points": 6, "arcs": {"default": "F"}}
    items = {"lance": item | {"fire": {"bands": bands, "roll": rolls}}}
    write_yaml(Path("club.yaml"), {"extends": "fleet-book", "items": items})
    own = write_yaml(Path("ship.yaml"), ship("Gull", "lance", "beam-2", ruleset="club.yaml"))

    pdf = shipsheet.render_ranges(own, force=True)

    chart = words_of(pdf).partition("BEAMS")[0]
    assert "2 dice 1 die" in chart
    assert f"Lance: 0–{bands[0]} 2+;" in chart
    assert f"{bands[-2]}–{bands[-1]} 3+." in chart
    assert print_faults(pdf) == []


@pytest.mark.parametrize("most", [0, 1, 2])
def test_a_whole_game_has_only_the_stealth_that_its_ships_have(most):
    pack = shipsheet.render_pack(game(most), parts=["ranges"], force=True)
    alone = shipsheet.render_ranges(game(most), force=True)

    for pdf in (pack, alone):
        words = words_of(pdf).lower()
        assert [f"stealth {level}" in words for level in (1, 2)] == [most >= 1, most >= 2]


def test_records_keep_every_level_of_stealth():
    assert b"stealth 2" in shipsheet.render_ranges(game(0), format="csv", force=True)


def test_one_sides_chart_does_not_depend_on_the_enemy():
    packs = [
        shipsheet.render_pack(game(most), parts=["ranges"], side="Red", force=True)
        for most in (0, 2)
    ]

    assert packs[0] == packs[1]
    assert "stealth 2" in words_of(packs[0])


@pytest.mark.parametrize(
    ("scenario", "most"),
    [
        ("expanse/ceres-run", 2),
        ("expanse/station-raid", 1),
        ("fleet-book/carrier-hunt", 1),
        ("gothic/tomb-light", 1),
        ("warp-ships/cold-start", 1),
        ("leviathan/crossing-at-tessaly", 2),
        ("continuum/wounded-lion", 2),
    ],
)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_scenarios_chart_and_tables_are_short(scenario, most, paper):
    pdf = shipsheet.render_pack(scenario, parts=["ranges"], paper=paper)

    assert len(pages_of(pdf)) <= most
    assert print_faults(pdf) == []
