"""Means against screens and stealth, worked from the rules or by counting every roll."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from shipsheet._content.game_content import content_of
from shipsheet._content.odds_table import Cell
from shipsheet._measure import Measure
from shipsheet._rules.full_thrust.weapons import modes_of
from shipsheet._rules.library import Library
from support.full_thrust import FB, PC, design
from support.ships import ship_of


@cache
def tables(ruleset, **rulings):
    game = Library().named(ruleset, rulings)
    return [
        each for table in content_of(game).range_tables([], Measure()) for each in table.by_target()
    ]


def rows(label, ruleset=PC, id=None, **rulings):
    """Against a target with no stealth: one for each level of screen."""
    plain = (t for t in tables(ruleset, **rulings) if t.target in ("", "stealth 0", "any stealth"))
    return [row for t in plain for row in t.rows if row.labels[0] == label and id in (None, t.id)]


def means(row):
    return " ".join(str(cell.mean) for cell in row.cells if cell)


@pytest.mark.parametrize(
    ("label", "by_screen"),
    [
        ("Transporter-1", "2/3 1/2 1/3"),
        ("Beam-1", "4/5 19/30 7/15"),
        ("Graser-1", "8/5 19/15 14/15"),
        ("Phaser-1", "8/5 19/15 14/15"),
        ("Heavy graser-1", "7/3 7/4 7/6"),
        ("Heavy graser-1 (high-intensity)", "14/5 133/60 49/30"),
        ("Plasma-1", "2 4/3 5/6"),
        ("Heavy missile", "21/2 15/2 5"),
        ("MKP pack", "8/3"),
        ("Standard fighters", "24/5 19/5 14/5"),
        ("Torpedo fighters (once)", "15"),
        ("Attack fighters", "34/5 29/5 19/5"),
        ("Interceptor fighters", "9/5 4/5 4/5"),
        ("Plasma bolt-2", "7 5 10/3"),
        ("Spinal plasma (large)", "12 8 5"),
    ],
)
def test_one_band_against_each_level_of_screen(label, by_screen):
    shots = (row for row in rows(label) if len(means(row).split()) == 1)

    assert " ".join(map(means, shots)) == by_screen


@pytest.mark.parametrize("ruleset", [PC, FB])
@pytest.mark.parametrize(
    ("label", "by_band"),
    [
        ("Beam-3", "12/5 8/5 4/5"),
        ("Submunition", "12/5 8/5 4/5"),
        ("Pulse torpedo", "35/12 7/3 7/4 7/6 7/12"),
        ("K-2", "20/9 16/9 4/3 8/9 4/9"),
        ("K-3", "15/4 3 9/4 3/2 3/4"),
        ("K-4", "50/9 40/9 10/3 20/9 10/9"),
        ("K-5", "275/36 55/9 55/12 55/18 55/36"),
        ("K-6", "55/6 22/3 11/2 11/3 11/6"),
        ("Wave gun", "14 21/2 7"),
    ],
)
def test_each_band_against_no_screen(ruleset, label, by_band):
    assert means(rows(label, ruleset)[0]) == by_band


def test_a_fusion_flare_hits_less_often_and_harder_further_off():
    expected = [Fraction(7 - band, 6) * band * Fraction(4, 5) for band in range(1, 7)]

    assert [cell.mean for cell in rows("Fusion array (flare)")[0].cells] == expected


@pytest.mark.parametrize("level", [0, 1, 2])
def test_advanced_screens_agree_with_counting_every_roll(level):
    rolls = list(product(range(1, 7), repeat=2))
    k_3 = sum(3 * (1 + (again <= 3 - level)) for hit, again in rolls if hit >= 2)
    overloaded = sum(max(0, damage - level) + 2 for hit, damage in rolls if hit >= 2)

    assert rows("K-3")[level].cells[0].mean == Fraction(k_3, 36)
    assert rows("Pulse torpedo (overloaded)")[level].cells[0].mean == Fraction(overloaded, 36)


def test_the_chance_of_a_hit_counts_a_six_that_only_rolls_again():
    assert [row.cells[0].chance for row in rows("Beam-2")] == [
        Fraction(3, 4),
        *[Fraction(5, 9)] * 2,
    ]
    assert rows("Interceptor fighters")[1].cells[0].chance == 1 - Fraction(11, 12) ** 6


@pytest.mark.parametrize(
    ("label", "limits"),
    [
        ("Beam-5", ["12 24 36 48 60", "10 20 30 40 50", "8 16 24 32 40"]),
        ("Heavy graser-3", ["18 36 54", "15 30 45", "12 24 36"]),
        ("K-3 (long)", ["9 18 27 36 45", "15/2 15 45/2 30 75/2", "6 12 18 24 30"]),
        ("K-3 (short)", ["4 8 12 16 20", "10/3 20/3 10 40/3 50/3", "8/3 16/3 8 32/3 40/3"]),
        ("Salvo launcher", ["6", "5", "4"]),
        ("Spinal beam (small)", ["24"]),
    ],
)
def test_bands_against_each_level_of_stealth(label, limits):
    found = (table for table in tables(PC) if any(row.labels[0] == label for row in table.rows))

    assert [" ".join(str(cell.band.up_to) for cell in table.columns) for table in found] == limits


@pytest.mark.parametrize("ruleset", [PC, FB])
def test_a_salvo_against_pds(ruleset):
    (row,) = rows("PDS", ruleset, "standard-intercepted")

    assert means(row).split()[:4] == ["49/4", "25277/2592", "1463/192", "30275/5184"]


def test_a_heavy_missile_against_pds():
    (row,) = rows("PDS", id="heavy-intercepted")

    assert means(row).split()[:3] == ["21/2", "7", "14/3"]


@pytest.mark.parametrize(
    ("ruleset", "item", "kills"),
    [
        (PC, "pds", "4/5"),
        (PC, "{type: beam, class: 1}", "2/5"),
        (PC, "{type: k-gun, class: 1}", "2/5"),
        (FB, "{type: k-gun, class: 1}", "1/3"),
    ],
)
def test_kills_for_each_die_of_point_defence(ruleset, item, kills):
    ship = ship_of(design(item, ruleset=ruleset))
    die = modes_of(ship.design.parts[-1], ship.design.rules)[0].defence.roll_for("missiles").die

    assert die.mean == Fraction(kills)


def test_the_fleet_books_may_be_played_without_rerolls():
    assert [means(row) for row in rows("Beam-1", FB, "beam", rerolls="off")] == [
        "2/3",
        "1/2",
        "1/3",
    ]


def test_a_missing_table_is_not_guessed():
    (row,) = rows("Gravitic-1")

    assert row.cells[0] == Cell("see the rulebook")


@pytest.mark.parametrize("ruleset", [PC, FB])
def test_every_weapon_has_rows(ruleset):
    catalogue = Library().named(ruleset).catalogue
    kinds = {id: catalogue[id] for id in catalogue.allowed}
    weapons = {id for id, kind in kinds.items() if kind.group in ("weapon", "ordnance", "craft")}

    assert weapons - {table.id for table in tables(ruleset)} <= {"turret", *catalogue.magazines}


def test_firepower_takes_the_best_setting_and_keeps_one_shots_apart():
    ship = ship_of(
        design("fire-control, pulser, mkp, {type: salvo-launcher, salvos: 2}, minelayer")
    )
    fires = content_of(ship.game).firepower(ship.state).fire

    assert fires.into("F", 12) == (Fraction(24, 5), Fraction(8, 3) + Fraction(49, 4))
    assert fires.into("F", 48) == (Fraction(4, 5), 0)
    assert fires.into("A", 3) == (0, 0)
