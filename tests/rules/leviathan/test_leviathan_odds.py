"""The fractions were worked out from the rules, apart from this code."""

from fractions import Fraction
from itertools import product

import pytest

from shipsheet._content.game_content import content_of
from shipsheet._jobs.subjects import Subject, ranges_of
from shipsheet._measure import Measure
from shipsheet._rules.leviathan import wrecks
from support.leviathan import worked


def fractions(text):
    return [None if word == "-" else Fraction(word) for word in text.split()]


def rows_of(table):
    return {row.labels: row.cells for row in table.rows}


@pytest.fixture(scope="module")
def ship():
    return worked("iron-verdict")


@pytest.fixture(scope="module")
def tables(ship):
    """Each table's cells, by the first label of their row."""
    return {
        table.id: {row.labels[0]: row.cells for row in table.rows}
        for table in ranges_of(Subject(ship.game), Measure()).tables
    }


@pytest.mark.parametrize(
    ("target", "mean", "chances"),
    [
        ("No screen", "4/5", "1/2 1/3 1/12 1/18"),
        ("Screen 1", "3/5", "2/3 1/6 1/9 1/36"),
        ("Screen 2", "2/5", "2/3 5/18 5/108 5/648"),
        ("Screen 3", "1/5", "5/6 5/36 5/216 5/1296"),
    ],
)
def test_a_bay_die_has_its_rerolls_screened(tables, target, mean, chances):
    *totals, average = tables["bay-die"][target]

    assert [cell.chance for cell in totals[:4]] == fractions(chances)
    assert sum(cell.chance for cell in totals) == 1
    assert average.mean == Fraction(mean)


def test_three_bay_dice_against_each_screen(tables):
    cells = tables["bays"]["3 dice"]

    assert [cell.mean for cell in cells] == fractions("12/5 9/5 6/5 3/5")
    assert [cell.chance for cell in cells] == fractions("7/8 19/27 19/27 91/216")


def test_kills_by_one_die(tables):
    kills = {firer: cells[-1].mean for firer, cells in tables["point-defence"].items()}

    assert kills == {"PDAF": Fraction(4, 5), "Bay": Fraction(2, 5)}


@pytest.mark.parametrize(
    ("letters", "means"),
    [("ABG", "25/4 15/4 15/8"), ("CDF", "49/4 35/4 35/6"), ("E", "63/4 49/4 147/16")],
)
def test_a_salvo_against_each_screen(tables, letters, means):
    for letter in letters:
        assert [cell.mean for cell in tables["missiles"][f"Type {letter}"][4:7]] == fractions(means)


def test_fighters_lost_to_a_salvo_match_a_count_of_every_roll(tables):
    outcomes = [
        (min(6, (sum(roll) + 1) // 2), Fraction(1, 4 * 4**hits))
        for hits in range(1, 5)
        for roll in product(range(1, 5), repeat=hits)
    ]

    wiped_out, lost = tables["missiles-at-fighters"]["Type A"]

    assert wiped_out.chance == sum(chance for dice, chance in outcomes if dice == 6)
    assert lost.mean == sum(dice * chance for dice, chance in outcomes)


def test_a_type_c_salvo_through_pdafs_is_a_full_thrust_salvo_through_pds(tables):
    means = [cell.mean for cell in tables["missiles-defended"]["Type C"][:4]]

    assert means == fractions("49/4 25277/2592 1463/192 30275/5184")


@pytest.mark.parametrize(
    ("letter", "means"),
    [
        ("A", "85/12 - - -"),
        ("B", "95/12 19/3 - -"),
        ("C", "35/4 7 21/4 -"),
        ("D", "115/12 23/3 23/4 -"),
        ("E", "125/12 25/3 25/4 25/6"),
    ],
)
def test_a_spinal_shot_in_each_band(tables, letter, means):
    assert [cell and cell.mean for cell in tables["spinals"][f"Type {letter}"]] == fractions(means)


def test_one_detonation_roll(tables):
    table = tables["detonation"]

    assert [c.chance for c in table["Detonates"]] == [Fraction(n, 10) for n in range(9)]
    assert [c.text for c in table["D10 needed"]] == [
        "–",
        "10",
        "9+",
        "8+",
        "7+",
        "6+",
        "5+",
        "4+",
        "3+",
    ]


@pytest.mark.parametrize(("overdamages", "chance"), [([50], "4/5"), ([3, 6], "3/5")])
def test_a_safe_roll_beats_any_total_and_ends_the_rolling(ship, overdamages, chance):
    assert wrecks.detonation_chance(overdamages, ship.game.rules_data.hulk) == Fraction(chance)


def test_the_reactor(ship, tables):
    assert wrecks.reactor_chance(1, 1, ship.game.rules_data.power) == Fraction(1, 36)
    assert tables["reactor"]["Row 1"][0].chance == 0
    assert tables["reactor"]["Row 2"][0].chance == Fraction(139321, 10077696)


@pytest.mark.parametrize(
    ("wreck", "means"),
    [
        ("Battleship", "45/2 35/2 75/8 15/4 15/8"),
        ("Cruiser", "14 10 4 2/3 0"),
        ("Frigate", "21/2 15/2 3 1/2 0"),
        ("Destroyer", "7 5 2 1/3 0"),
    ],
)
def test_blast_by_distance(tables, wreck, means):
    cells = tables["blast"][wreck]

    assert len(cells) == 7
    assert [cells[inches].mean for inches in (0, 1, 3, 5, 6)] == fractions(means)


def test_a_broadside_against_screen_1_with_and_without_its_cic(ship):
    own = {table.id: table for table in ranges_of(Subject(ship.game, (ship,)), Measure()).tables}

    def broadside(target):
        return [cell.mean for cell in rows_of(own["bays"])["Whole arc 10/8/6/2", target]]

    assert [tuple(c.band) for c in own["bays"].columns] == [(0, 5), (5, 10), (10, 15), (15, 20)]
    assert broadside("Screen 1") == fractions("6 24/5 18/5 6/5")
    assert broadside("Screen 2") == fractions("4 16/5 12/5 4/5")
    assert list(rows_of(own["missiles"])) == [("Type D",)]
    assert list(rows_of(own["spinals"])) == [("Type C", "D8+6")]


def test_firepower_puts_each_weapon_in_its_arcs():
    ship = worked("gadfly")

    groups = content_of(ship.game).firepower(ship.state).fire.groups

    means = {arcs: [each.total for each in damage if each.total] for arcs, damage in groups}
    fires = {arcs: by_band for arcs, by_band in means.items() if by_band}
    assert fires == {frozenset({"F"}): [8], frozenset({"FP", "AP"}): fractions("8/5 4/5 4/5")}
