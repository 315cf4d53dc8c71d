"""Expected values are worked from the rules, not taken from our tables."""

import json
from fractions import Fraction
from itertools import product

import pytest

from shipsheet._content.game_content import content_of
from shipsheet._rules.combat.attacks import Interception, Takes
from shipsheet._rules.combat.defences import DefensiveMounts, KillRoll
from shipsheet._rules.combat.point_defence import past
from shipsheet._rules.combat.strikes import Blow, Strike, arriving
from shipsheet._rules.dice import Dice, mean_roll, steady_die
from support.ships import CASES, run, ship_of, ships_in

SHIPS = CASES / "expanse"
TUG = {"ruleset": "expanse", "name": "Tug", "faction": "unn", "mass": 80, "hull": 20, "thrust": 2}


@pytest.fixture
def cells(capsys, tmp_path):
    def read(*sources, house=""):
        if house:
            (tmp_path / "house.yaml").write_text(f"extends: expanse\n{house}")
            sources = (*sources, "--rules", tmp_path / "house.yaml")
        done = run(capsys, "ranges", *sources, "--format", "json", "-o", tmp_path / "r.json")
        assert done.status == 0, done.err
        return json.loads((tmp_path / "r.json").read_text())

    return read


def column(records, field, **wanted):
    return " ".join(str(each[field]) for each in records if wanted.items() <= each.items())


@pytest.mark.parametrize(
    ("gun", "means"),
    [
        ("K-1", "35/36 7/9 7/12 7/18 7/36"),
        ("K-2", "20/9 16/9 4/3 8/9 4/9"),
        ("K-3", "15/4 3 9/4 3/2 3/4"),
        ("K-4", "50/9 40/9 10/3 20/9 10/9"),
        ("K-5", "275/36 55/9 55/12 55/18 55/36"),
        ("K-6", "55/6 22/3 11/2 11/3 11/6"),
    ],
)
def test_railguns_by_class_band_and_stealth(cells, gun, means):
    records = cells("expanse")

    for level, limits in enumerate(["6 12 18 24 30", "5 10 15 20 25", "4 8 12 16 20"]):
        where = {"table": "k-gun", "row": gun, "target": f"stealth {level}"}
        assert column(records, "mean_exact", **where) == means
        assert column(records, "up_to", **where) == limits
        assert column(records, "roll", **where) == "2+ 3+ 4+ 5+ 6"
        assert column(records, "chance_exact", **where) == "5/6 2/3 1/2 1/3 1/6"


@pytest.mark.parametrize(("reading", "means"), [("table", "1/3 1/6"), ("mkp", "8/3 1/6")])
def test_pdcs_follow_the_switch(cells, reading, means):
    records = cells("expanse", house=f"rulings: {{pdc-fire: {reading}}}")

    assert column(records, "mean_exact", table="pds") == means
    assert column(records, "up_to", table="pds") == "6 12"


@pytest.mark.parametrize(
    ("guidance", "chances"),
    [
        ("Guided", "1 5/6 2/3 1/2"),
        ("Unguided", "5/6 2/3 1/2 1/3"),
        ("At a second ship", "2/3 1/2 1/3 1/6"),
    ],
)
def test_missile_hits_by_guidance_and_ecm(cells, guidance, chances):
    records = cells("expanse")

    for row, damage in (("Standard, 1D6", Fraction(7, 2)), ("Heavy, 3D6", Fraction(21, 2))):
        where = {"table": "missile-hits", "row": row, "target": guidance}
        assert column(records, "chance_exact", **where) == chances
        means = [str(Fraction(chance) * damage) for chance in chances.split()]
        assert column(records, "mean_exact", **where).split() == means


@pytest.mark.parametrize(
    ("missiles", "means"),
    [
        ("1", "1/2 1/4 1/8 1/64"),
        ("3", "9/4 29/18 53/48 7/24"),
        ("6", "281/54 955/216 793/216 18779/10368"),
    ],
)
def test_missiles_left_after_point_defence(cells, missiles, means):
    records = cells("expanse")

    where = {"table": "past-pds", "row": missiles}
    found = [column(records, "mean_exact", **where, column=f"{n} × PDS") for n in (1, 2, 3, 6)]
    assert found == means.split()


def test_only_the_smallest_railgun_is_point_defence(cells):
    records = cells("expanse")

    assert column(records, "chance_exact", table="heavy-past", column="2") == "4/9 25/36"


def test_the_conversions_first_example(cells):
    """A stealth 1 cruiser cannot be locked at 48; at 36 it can, and is reached in two turns."""
    records = cells("expanse")
    (unn,) = ships_in(SHIPS / "montevideo.yaml")
    guidance = unn.game.rules_data.guidance.parsed

    lock_on = int(column(records, "up_to", table="lock-on", row="Military", column="Stealth 1"))

    assert 36 <= lock_on == 45 < 48
    assert guidance["move"] == 24 < 36 <= guidance["move"] * guidance["turns"]


def test_the_conversions_second_example(cells):
    """Unguided, against ECM 1: a 1 hits for 1D6, and a 5 misses."""
    where = {"row": "Standard, 1D6", "target": "Unguided", "column": "ECM 1"}

    assert column(cells("expanse"), "roll", **where) == "1–4"


def test_lock_on_marks_what_a_missile_cannot_fly(cells):
    records = cells("expanse")
    far = {"row": "Military, only if the target closes"}

    assert (column(records, "over", **far), column(records, "up_to", **far)) == ("48", "54")
    assert column(records, "up_to", table="lock-on", row="Civilian") == "24 24 24"
    assert column(records, "up_to", table="identify") == "54 45 36 27"


def test_a_ship_gets_only_its_own_rows(cells):
    records = cells(SHIPS / "ares-vallis.yaml")

    assert set(column(records, "row", table="k-gun").split()) == {"K-2"}
    assert not column(records, "row", row="Heavy, 3D6")
    assert not column(records, "row", row="Civilian")


def test_a_house_rules_weapon_gets_its_table(cells):
    fire = "{bands: [9, 18], dice: [2, 1], roll: beam, damage: D3}"

    records = cells(
        "expanse", house=f"items: {{lance: {{name: lance, mass: 2, points: 6, fire: {fire}}}}}"
    )

    where = {"table": "lance", "target": "stealth 1"}
    assert column(records, "mean_exact", **where) == "16/5 8/5"
    assert column(records, "chance_exact", **where) == "3/4 1/2"
    assert column(records, "up_to", **where) == "7.5 15"


@pytest.mark.parametrize(
    ("pds", "mean"), [(0, "49/4"), (1, "25277/2592"), (2, "1463/192"), (3, "30275/5184")]
)
def test_a_salvo_of_a_die_of_missiles_against_pds(pds, mean):
    salvo = Strike(Blow(steady_die(range(1, 7)), Dice(1)), 1, Interception("missiles", Takes.HIT))
    guns = DefensiveMounts("PDS", (KillRoll("missiles", steady_die([0, 0, 0, 1, 1, 2], 6)),))

    (through,) = past(salvo, guns, [pds])

    assert through.mean_damage == Fraction(mean)


def test_kills_agree_with_counting_every_roll():
    die = {"hits": [0, 1, 0, 3, 1, 2], "reroll": False}
    totals = [sum(roll) for roll in product(die["hits"], repeat=3)]

    guns = DefensiveMounts("gun", (KillRoll("missiles", steady_die(die["hits"])),))

    (through,) = past(arriving(9, Interception("missiles", Takes.DIE)), guns, [3])

    assert through.chances_left == [Fraction(totals.count(9 - n), 216) for n in range(10)]


@pytest.mark.parametrize("dice", [Dice(1, 6, -2), Dice(2, 6, -7), Dice(3, 3, -12), Dice(2, 6, 1)])
def test_damage_never_counts_as_less_than_nothing(dice):
    rolls = list(product(range(1, dice.sides + 1), repeat=dice.number))

    mean = Fraction(sum(max(0, sum(roll) + dice.plus) for roll in rolls), len(rolls))
    assert mean_roll(dice) == mean


def fires_of(ship):
    return content_of(ship.game).firepower(ship.state).fire


def test_firepower_of_a_corvette():
    (ares,) = ships_in(SHIPS / "ares-vallis.yaml")

    # A K-2 and three PDS; six missiles from its launcher.
    assert fires_of(ares).into("F", 6) == (Fraction(20, 9) + 1, 21)
    assert fires_of(ares).into("A", 12) == (Fraction(1, 2), 0)
    assert fires_of(ares).into("FP", 48) == (0, 21)
    assert fires_of(ares).into("F", 54) == (0, 21)  # if the target closes
    assert fires_of(ares).into("F", 55) == (0, 0)


def test_firepower_is_held_back_by_magazines_fire_controls_and_turret_arcs():
    systems = [
        "fire-control",
        {"type": "heavy-missile", "count": 3},
        {"type": "salvo-launcher", "count": 2, "magazine": "main"},
        {"type": "salvo-magazine", "id": "main", "missiles": 8},
        {"type": "turret", "arcs": "AS A", "weapons": [{"type": "k-gun", "class": 3}]},
    ]
    fires = fires_of(ship_of(TUG | {"systems": systems}))

    assert fires.into("F", 6) == (0, 8 * Fraction(7, 2) + Fraction(21, 2))
    assert fires.into("AS", 6) == (Fraction(15, 4), 0)
    assert fires_of(ship_of(TUG | {"systems": systems[1:]})).bands == ()
