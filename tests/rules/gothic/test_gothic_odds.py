"""The expected values are the conversion's exact odds, worked out apart from this program."""

from fractions import Fraction

import pytest

from shipsheet._content.game_content import content_of
from shipsheet._measure import Measure
from shipsheet._rules.library import Library
from support.gothic import converted, weapon

GAME = Library().named("gothic")


def exact(text):
    return [Fraction(each) for each in text.split()]


def figures_in(table, *labels, ships=()):
    """Each cell's chance, or its mean if it has none."""
    return [each.chance if each.mean is None else each.mean for each in cells(table, labels, ships)]


def cells(table, labels, ships=()):
    [found] = (each for each in content_of(GAME).range_tables(ships, Measure()) if each.id == table)
    [row] = (row for row in found.rows if row.labels == labels)
    return [cell for cell in row.cells if cell]


@pytest.mark.parametrize(
    ("target", "chances", "means", "by_band"),
    [
        ("Armour 4+", "1/2 1/3 1/12 1/18 1/72", "4/5 2/3", "12/5 8/5 4/5"),
        ("Armour 5+, holofields", "2/3 1/6 1/12 1/18 1/72", "19/30 1/2", "19/10 19/15 19/30"),
        ("Armour 6+", "5/6 0 1/12 1/18 1/72", "7/15 1/3", "7/5 14/15 7/15"),
    ],
)
def test_battery_dice(target, chances, means, by_band):
    assert figures_in("battery-die", target) == exact(f"{chances} 1/72 {means}")
    assert figures_in("guns", "Battery", target) == exact(by_band)
    assert figures_in("guns", "Gun", target) == exact(by_band)
    assert figures_in("guns", "Heavy gun", target) == [exact(by_band)[1]] * 3


def test_lances_and_pulsars():
    assert figures_in("lances", "Lance") == exact("1/2 1/2 3/2 1/4")
    assert figures_in("lances", "Pulsar") == exact("1/2 1/4 1/8 1/8 21/8 7/16")
    assert figures_in("guns", "Pulsar", "Holofields") == exact("7/16 7/16 7/16")


@pytest.mark.parametrize(
    ("whose", "attacks", "survives", "mean"),
    [("Most", "3/4 5/9 11/36", "5/6", "875/216"), ("Eldar", "7/8 19/27 91/216", "8/9", "4256/729")],
)
def test_torpedoes(whose, attacks, survives, mean):
    for armour, chance in zip((4, 5, 6), exact(attacks), strict=True):
        row = cells("torpedoes", (whose, f"Armour {armour}+"))
        assert [cell.chance for cell in row] == [chance * Fraction(survives) ** n for n in range(7)]
    assert figures_in("torpedoes", whose, "Armour 5+")[2] == Fraction(mean)


@pytest.mark.parametrize(
    ("turrets", "row"),
    list(
        enumerate(
            [
                "1 0 0 7",
                "5/6 1/6 0 77/12",
                "25/36 5/18 1/36 35/6",
                "125/216 25/72 2/27 2275/432",
                "625/1296 125/324 19/144 6125/1296",
                "3125/7776 3125/7776 763/3888 21875/5184",
                "15625/46656 3125/7776 12281/46656 21875/5832",
            ]
        )
    ),
)
def test_nova_cannon(turrets, row):
    assert figures_in("nova-cannon", str(turrets)) == [*exact(row), exact(row)[-1] / 6]


def test_a_turret():
    assert figures_in("turrets", "Most") == exact("4/5 1/6")
    assert figures_in("turrets", "Eldar") == exact("3/5 1/9")


def test_a_bomber_adds_one_but_rerolls_only_a_six():
    # Against 4+, faces 3 to 6 score 1, 1, 2, 2; the 6 adds a reroll worth 4/5.
    assert figures_in("craft", "Bombers")[0] == 6 * (1 + Fraction(4, 5) / 6)
    assert figures_in("craft", "Fighta-bombas")[0] == Fraction(24, 5)


def test_a_lunar_broadside():
    lines = [weapon("Weapons battery", "30cm", 6, "Left"), weapon("Lance", "30cm", 2, "Left")]

    fire = content_of(GAME).firepower(converted(*lines).state).fire

    means = {band: fire.into("FP", band.up_to).total for band in fire.bands}
    assert means == {(0, 12): Fraction("8.7"), (12, 24): Fraction("6.8")}


def test_a_ship_gets_only_its_own_tables_and_bands():
    ship = converted(weapon("Weapons battery", "15cm"), weapon("Lance", "45cm")).design

    ids = [table.id for table in content_of(GAME).range_tables([ship], Measure())]

    assert ids == ["guns", "battery-die", "lances", "turrets"]
    assert figures_in("guns", "Battery", "Armour 4+", ships=[ship]) == exact("12/5")
