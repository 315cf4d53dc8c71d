"""The expected figures were worked out on paper from the conversion's rules."""

import pytest

from support.leviathan import FACINGS, cruiser, worked
from support.ships import ROOT, codes_of, ship_of, ships_in, values_of


def bay(arc, count, dice, rating, range):
    return {"arc": arc, "count": count, "dice": dice, "rating": rating, "range": range}


NONE = [0, 0, 0, 0]
IRON_VERDICT = {
    "mass": 120,
    "hull_boxes": 36,
    "hull_rows": [9, 9, 9, 9],
    "crew_factors": 6,
    "crew_stars": [6, 12, 18, 24, 30, 36],
    "screens": 1,
    "pdaf": 4,
    "detonation_dice": "4D6",
    "thrust_by_blocks": [3, 6, 9],
    "armour_boxes": dict(zip(FACINGS, [10, 10, 10, 8, 10, 10], strict=True)),
    "bays": [
        bay("F", 1, [4, 3, 2, 0], "4/3", 15),
        bay("P", 2, [5, 4, 3, 1], "5/4", 20),
        bay("S", 2, [5, 4, 3, 1], "5/4", 20),
    ],
    "arc_dice": {"F": [4, 3, 2, 0], "P": [10, 8, 6, 2], "S": [10, 8, 6, 2], "A": NONE},
    "missile_launcher": {"salvoes": 3, "hit_die": "D6", "damage_die": "D6", "range": 15},
    "spinal_mount": {"damage": "D8+6", "range": 10},
    "fighter_dice": 12,
    "fighter_squadrons": [6, 6],
    "small_craft_dice": 2,
    "small_craft_squadrons": [2],
    "launch_per_turn": 7,
    "land_per_turn": 4,
}
LONG_REGENCY = {
    "mass": 200,
    "hull_boxes": 60,
    "hull_rows": [15, 15, 15, 15],
    "crew_factors": 10,
    "crew_stars": [6, 12, 18, 24, 30, 36, 42, 48, 54, 60],
    "screens": 2,
    "pdaf": 5,
    "detonation_dice": "5D8",
    "thrust_by_blocks": [2, 4, 6],
    "armour_boxes": dict(zip(FACINGS, [20, 19, 19, 15, 19, 19], strict=True)),
    "bays": [
        bay("P", 3, [7, 6, 5, 2], "7/4", 20),
        bay("S", 3, [7, 6, 5, 2], "7/4", 20),
        bay("A", 1, [3, 2, 0, 0], "3/2", 10),
    ],
    "arc_dice": {"F": NONE, "P": [21, 18, 15, 6], "S": [21, 18, 15, 6], "A": [3, 2, 0, 0]},
    "missile_launcher": {"salvoes": 3, "hit_die": "D6", "damage_die": "D8", "range": 15},
    "spinal_mount": {"damage": "D12+6", "range": 15},
    "fighter_dice": 17,
    "fighter_squadrons": [6, 6, 5],
    "small_craft_dice": 8,
    "small_craft_squadrons": [6, 2],
    "launch_per_turn": 13,
    "land_per_turn": 7,
}
GADFLY = {
    "mass": 60,
    "hull_boxes": 18,
    "hull_rows": [5, 5, 4, 4],
    "crew_factors": 3,
    "crew_stars": [6, 12, 18],
    "screens": 0,
    "pdaf": 2,
    "detonation_dice": "2D6",
    "thrust_by_blocks": [5, 10, 15],
    "armour_boxes": dict(zip(FACINGS, [5, 4, 4, 0, 4, 4], strict=True)),
    "bays": [bay("F", 2, [5, 0, 0, 0], "5/1", 5), bay("P", 1, [2, 1, 1, 0], "2/3", 15)],
    "arc_dice": {"F": [10, 0, 0, 0], "P": [2, 1, 1, 0], "S": NONE, "A": NONE},
    "missile_launcher": None,
    "spinal_mount": None,
    "fighter_dice": 0,
    "fighter_squadrons": [],
    "small_craft_dice": 1,
    "small_craft_squadrons": [1],
    "launch_per_turn": 1,
    "land_per_turn": 1,
}


@pytest.mark.parametrize(
    ("name", "values", "codes"),
    [
        ("iron-verdict", IRON_VERDICT, []),
        ("long-regency", LONG_REGENCY, []),
        ("gadfly", GADFLY, ["uneven-broadsides"]),
    ],
)
def test_a_worked_conversion_gives_every_value(name, values, codes):
    ship = worked(name)

    assert values_of(ship) == values
    assert all(each.working for each in ship.derived.values.values())
    assert [finding.code for finding in ship.findings] == codes


def test_a_frigate_has_a_short_last_row_and_a_star_in_its_last_box():
    values = values_of(ship_of(cruiser(type="frigate")))

    keys = ("mass", "hull_boxes", "hull_rows", "crew_stars", "screens", "pdaf", "detonation_dice")
    assert [values[key] for key in keys] == [90, 27, [7, 7, 7, 6], [6, 12, 18, 24, 27], 1, 3, "3D6"]


def test_half_an_armour_box_goes_up_and_not_to_the_even_side():
    armour = dict(zip(FACINGS, [84, 85, 4, 5, 25, 0], strict=True))

    boxes = values_of(ship_of(cruiser(armour=armour)))["armour_boxes"]

    assert list(boxes.values()) == [8, 9, 0, 1, 3, 0]


def test_bays_are_rounded_one_by_one_before_they_are_added():
    bays = [{"arc": "F", "count": 5, "damage": [6, 1, 0, 0]}, {"arc": "F", "damage": [1, 1, 1, 1]}]

    assert values_of(ship_of(cruiser(bays=bays)))["arc_dice"]["F"] == [11, 6, 1, 1]


@pytest.mark.parametrize(
    "row",
    [
        "A 2 D4 D4 8",
        "B 1 D4 D4 10",
        "C 1 D6 D6 10",
        "D 3 D6 D6 15",
        "E 3 D6 D8 15",
        "F 2 D6 D6 10",
        "G 3 D4 D4 10",
    ],
)
def test_each_missile_type(row):
    letter, *figures = row.split()

    launcher = values_of(ship_of(cruiser(missiles=letter)))["missile_launcher"]

    assert [str(figure) for figure in launcher.values()] == figures


@pytest.mark.parametrize("row", ["A D4+6 3", "B D6+6 6", "C D8+6 10", "D D10+6 10", "E D12+6 15"])
def test_each_spinal_type(row):
    letter, damage, reach = row.split()

    mount = values_of(ship_of(cruiser(spinal=letter)))["spinal_mount"]

    assert mount == {"damage": damage, "range": int(reach)}


def test_other_ways_of_typing_a_ship_give_the_same_values():
    loose = cruiser(type="Cruiser", thrust="3", missiles="d", spinal="c", armour=None)
    loose["Armor"] = {"fp": 95, "ap": 95, "a": 84, "as": 95, "fs": "95", "f": 100}
    loose["bays"] = [
        {"arc": "fore", "damage": "20/14/9/0"},
        {"arc": "Port", "count": 2, "damage": "23, 20, 11, 4"},
        {"arc": "s", "count": 2, "damage": [23, 20, 11, 4]},
    ]

    assert values_of(ship_of(loose)) == IRON_VERDICT


def test_every_value_can_be_stated():
    assert codes_of(cruiser(stated=IRON_VERDICT)) == []
    assert codes_of(cruiser(stated={"fighter_dice": 11})) == ["stated-mismatch"]


def test_the_bill_shows_each_division():
    bill = {line.item: line.working for line in worked("iron-verdict").derived.bill}

    assert bill["Armour A"] == "84 ÷ 10, to the nearest: 8 boxes"
    assert bill["2 port bays"] == "23/20/11/4 ÷ 5, rounded up: 5/4/3/1 dice a bay, rating 5/4"
    assert bill["Fighters"] == "72 craft ÷ 6, rounded up: 12 dice"


def test_the_built_in_ships_are_legal_and_cover_every_type():
    ships = ships_in("leviathan", ROOT / "shipdata" / "leviathan" / "starter.yaml")

    assert [finding for ship in ships for finding in ship.findings] == []
    assert {ship.design.type_name for ship in ships} == {
        "battleship",
        "cruiser",
        "frigate",
        "destroyer",
    }
