from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from shipsheet._content.range_records import records
from shipsheet._jobs.subjects import Subject, ranges_of
from shipsheet._measure import Measure
from shipsheet._numbers import fixed
from shipsheet._rules.library import Library
from shipsheet._rules.warp_ships.die_codes import DieCode
from shipsheet._rules.warp_ships.odds import chance_to_reach, severity_chances
from support.ships import ship_of
from support.warp_ships import warp_ship


@cache
def ranges(wild="off"):
    return ranges_of(Subject(Library().named("warp-ships", {"wild-die": wild})), Measure())


def each_weapons(ranges):
    return [table for shared in ranges.tables for table in shared.by_weapon()]


def table(id, wild="off"):
    return next(table for table in each_weapons(ranges(wild)) if table.id == id)


def cells(table, *labels):
    row = next(row for row in table.rows if row.labels[-len(labels) :] == labels)
    return {column.text: cell for column, cell in zip(table.columns, row.cells, strict=True)}


def outcomes(row, body):
    harm = [row[f"Body {body} {name}"].chance for name in ("temporary", "permanent", "destroyed")]
    return [1 - sum(harm), *harm]


@pytest.mark.parametrize(
    ("weapon", "size", "body", "wild", "roll", "expected"),
    [
        ("ll", "I", "4D", "off", "5D+5", "0.039178 0.694826 0.224927 0.041070"),
        ("ll", "III", "8D", "off", "5D-5", "0.993264 0.006734 0.000002 0.000000"),
        ("pp", "II", "4D", "off", "8D+5", "0.000287 0.258826 0.509116 0.231771"),
        ("pp", "III", "8D", "off", "8D", "0.471091 0.524141 0.004723 0.000045"),
        ("hp", "III", "8D", "off", "12D", "0.028519 0.853400 0.114750 0.003331"),
        ("hp", "IV", "12D", "off", "12D-5", "0.703654 0.296205 0.000141 0.000000"),
        ("eb-light", "I", "4D", "off", "6D", "0.083423 0.703753 0.181526 0.031298"),
        ("pp", "III", "8D", "on", "8D", "0.473923 0.517640 0.008300 0.000137"),
    ],
)
def test_worked_damage_odds(weapon, size, body, wild, roll, expected):
    row = cells(table(f"damage-{weapon}", wild), size)

    assert row["Roll"].text == roll
    assert [fixed(chance, 6) for chance in outcomes(row, body)] == expected.split()


def test_odds_are_exact():
    expected = ["98705/2519424", "1750561/2519424", "377791/1679616", "68981/1679616"]

    assert outcomes(cells(table("damage-ll"), "I"), "4D") == list(map(Fraction, expected))


def test_worked_skill_rolls():
    assert cells(table("to-hit"), "Scale +20", "III")["5D"].chance == Fraction(791, 2592)
    assert cells(table("to-hit"), "Scale +20", "II")["5D"].chance == Fraction(7, 216)
    assert cells(table("decoys"), "Warp torpedo")["6D"].chance == Fraction(3527, 7776)


def test_a_missile_is_shot_at_with_its_own_scale():
    # Agility 18, + 15 for the laser, − 10 for the mine; 4D makes 23 or 24 in 5 ways.
    row = cells(table("shooting-missiles"), "Scale +15", "Mine")

    assert (row["Needs"].text, row["4D"].chance) == ("23+", Fraction(5, 1296))


@pytest.mark.parametrize("wild", ["off", "on"])
def test_the_damage_tables_have_no_wild_die(wild):
    def column(id, at):
        return " ".join(str(row.cells[at].chance) for row in table(id, wild).rows)

    assert column("effects", 1) == "1/6 1/3 1/2"
    assert column("systems", 1) == "1/36 1/18 1/12 1/9 5/36 1/6 5/36 1/9 1/12 1/18 1/36"
    assert column("systems", 2) == "1/108 1/54 1/36 1/27 5/108 1/18 5/108 1/27 1/36 1/54 1/108"


def wild_totals(roll):
    """Counted out, up to 20 sixes running."""
    wild = [(sixes, face) for sixes in range(20) for face in range(1, 6)]
    totals = {6 * sixes + face + roll.plus: 6.0 ** -(sixes + 1) for sixes, face in wild}
    for _ in range(roll.number - 1):
        more = Counter()
        for total, chance in totals.items():
            more.update({total + face: chance / 6 for face in range(1, 7)})
        totals = more
    return totals.items()


@pytest.mark.parametrize(
    ("damage", "body"),
    [
        (DieCode(1), DieCode(1)),
        (DieCode(3, plus=20), DieCode(2, plus=2)),
        (DieCode(6, plus=-15), DieCode(4)),
    ],
)
def test_the_wild_dies_closed_form_agrees_with_counting(damage, body):
    counted = [0.0] * 4
    resisting = wild_totals(body)
    for hit, first in wild_totals(damage):
        for resisted, second in resisting:
            counted[max(0, min(3, hit // resisted))] += first * second

    assert severity_chances(damage, body, [1, 2, 3], True) == pytest.approx(counted, abs=1e-12)


def test_a_lone_wild_die():
    chances = [chance_to_reach(DieCode(1), total, True) for total in (-9, 1, 6, 7, 8, 13)]

    assert list(map(str, chances)) == ["1", "1", "1/6", "1/6", "5/36", "1/36"]


@pytest.mark.parametrize(("wild", "word"), [("off", "without"), ("on", "with")])
def test_printed_odds_say_how_the_switch_is_set(wild, word):
    assert f"odds {word} the wild die" in ranges(wild).footer
    assert f"{word.capitalize()} the wild die." in table("damage-pp", wild).note


@pytest.mark.parametrize("written", ["on", True])
def test_a_ship_can_set_the_switch(written):
    ship = ship_of(warp_ship(rulings={"wild-die": written}))

    assert "odds with the wild die" in ship.game.rules.footer


def test_every_weapon_mode_and_missile_has_a_row():
    tables = [each for each in each_weapons(ranges()) if each.id.startswith(("damage-", "special"))]

    assert len({row.labels[0] for table in tables for row in table.rows}) == 5 + 4 + 8
    assert [row.labels[0] for row in table("special").rows] == [
        "Grav beam",
        "Warp decoy",
        "Warp drone",
    ]


def test_a_ships_tables_have_only_what_it_can_fire():
    ship = ship_of(warp_ship(weapons=["EB", "RG"]))

    ids = [table.id for table in each_weapons(ranges_of(Subject(ship.game, (ship,)), Measure()))]

    assert [id.removeprefix("damage-") for id in ids if id.startswith("damage-")] == [
        "rg",
        "eb-heavy",
        "eb-light",
        "eb-super-light",
    ]


def test_weapons_with_one_roll_share_a_printed_table_but_not_their_records():
    titles = [table.title for table in ranges().tables if table.id == "damage"]
    found = {
        (each["table"], each["row"]): each["chance"]
        for each in records([ranges()])
        if (each["target"], each["column"]) == ("III", "Body 8D temporary")
    }

    assert len(titles) == 6
    assert titles[0] == (
        "12D at Scale +20: Heavy particle beam, Super-heavy exo-beam, Draconian torpedo"
    )
    assert len(found) == 14
    assert found["damage-pp", "Particle beam"] == found["damage-mine", "Mine"] == 0.524141
