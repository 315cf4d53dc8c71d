"""Stored totals that differ from ours. Each is worked by hand at ftLibShip's prices."""

import pytest

from support.ftlibship import HULL, arcs, bare, faults_of
from support.ships import findings_of

SCREEN = {"name": "screen"}
RACK = {"name": "gunboatRack", "id": "r"}
BOATS = {"boats": [{"type": "beam"}] * 3, "rack": "r"}
HANGAR = {"name": "hangar", "id": "h"}


@pytest.mark.parametrize(
    ("keys", "ruling"),
    [
        ({"hull": HULL | {"streamlining": "full"}, "points": 160}, "ruling D2"),
        ({"flawed": True, "mass": 103, "points": 131}, "ruling D3"),
        ({"mass": 40, "systems": [SCREEN], "points": 109}, "ruling D6"),
        ({"mass": 110, "systems": [SCREEN] * 2, "points": 206}, "ruling D7"),
        ({"mass": 50, "systems": [SCREEN | {"area": True}], "points": 145}, "ruling D8"),
        ({"ordnance": [{"name": "salvo", "modifier": "twostage"}], "points": 178}, "ruling D15"),
        ({"systems": [HANGAR | {"isRack": True}], "points": 178}, "ruling D17"),
        (
            {"systems": [RACK], "gunboatSquadrons": [BOATS | {"ecm": 2}], "points": 193},
            "ruling D19",
        ),
        ({"systems": [RACK], "gunboatSquadrons": [BOATS], "cpv": 160}, "ruling D20"),
        ({"systems": [HANGAR], "fighters": [{"type": "multiRole"}], "cpv": 278}, "ruling D20"),
        (
            {"systems": [{"name": "ftl", "advanced": True, "transferMass": 10}], "points": 196},
            "ruling F7",
        ),
        (
            {
                "hull": HULL | {"streamlining": "full"},
                "systems": [HANGAR | {"isRack": True}],
                "points": 178,
            },
            "rulings D2 and D17",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mismatch_names_the_ruling_behind_it(keys, ruling):
    (found,) = faults_of(bare(**keys))
    assert found.code == "stated-mismatch"
    assert f"the stated figure is ftLibShip's, and we differ by {ruling};" in found.message


def test_a_slip_is_not_blamed_on_a_ruling():
    (found,) = faults_of(bare(points=161))
    assert "ftLibShip" not in found.message
    assert "--ruleset" not in found.message
    (found,) = faults_of(bare(hull=HULL | {"streamlining": "full"}, points=161))
    assert "ftLibShip would give 160" in found.message


def beam(size, left, number):
    return {"name": "beam", "class": size, **arcs(left, number)}


# The Fleet Book's ESU Tibet: 162 points there, and 159 under Continuum.
TIBET = bare(
    mass=48,
    hull=HULL | {"points": 14},
    armour=[[3, 0]],
    points=162,
    systems=[{"name": "drive", "thrust": 4}, {"name": "ftl"}, SCREEN]
    + [{"name": "fireControl"}] * 2,
    weapons=[{"name": "pds"}, beam(1, "F", 6), beam(2, "FP", 3)] * 2 + [beam(2, "F", 6)],
)


def test_a_fleet_book_ship_is_told_of_its_rule_set():
    (found,) = faults_of(TIBET)
    assert "works out at 159" in found.message
    assert "ruling D6" in found.message
    assert "give --ruleset fleet-book" in found.message
    assert faults_of(TIBET, ruleset="fleet-book") == []


def test_a_file_that_names_its_rule_set_is_told_to_change_that():
    ship = {"ruleset": "continuum", "name": "A", "mass": 20, "hull": 17, "thrust": 0, "screen": 1}
    found = findings_of(ship | {"stated": {"points": 63}})[-1]
    assert "write `ruleset: fleet-book`" in found.message
