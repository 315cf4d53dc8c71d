"""Figures worked out apart from this program, from Continuum's tables and the conversion."""

import pytest

from support.ships import CASES, ship_of, ships_in, values_of

SHIPS = ("ares-vallis", "tharsis", "montevideo", "long-haul")
EXPECTED = {
    "mass": (36, 104, 80, 70),
    "mass_used": (36, 104, 80, 70),
    "points": (155, 463, 290, 128),
    "cpv": (132, 467, 274, 107),
    "hull_rows": ([3, 3, 3], [10, 9, 9], [7, 7, 6, 6], [3, 2, 2, 2, 2, 2]),
    "crew_factors": (2, 6, 4, 2),
    "crew_stars": ([5, 9], [5, 10, 15, 20, 25, 28], [7, 14, 21, 26], [7, 13]),
    "pds": (3, 7, 6, 1),
    "missiles": (12, 24, 18, 12),
    "heavy_missiles": (0, 3, 2, 0),
    "heavy_per_turn": (0, 3, 2, 0),
    "breaching_pods": (1, 3, 3, 0),
    "sensor_range": (54, 54, 54, 24),
    "lock_on": ([54, 45, 36], [54, 45, 36], [54, 45, 36], [24, 24, 24]),
    "locked_at": (45, 45, 54, 54),
    "identified_at": (45, 36, 54, 54),
}
HULL = {
    "ruleset": "expanse",
    "name": "Test",
    "faction": "unn",
    "mass": 300,
    "hull": 30,
    "thrust": 0,
}


def worked(name):
    return ships_in(CASES / "expanse" / f"{name}.yaml")[0]


def price(*systems, **keys):
    """Mass and points of what is added to a bare hull."""
    bare, fitted = (
        values_of(ship_of(HULL)),
        values_of(ship_of({**HULL, **keys, "systems": list(systems)})),
    )
    return fitted["mass_used"] - bare["mass_used"], fitted["points"] - bare["points"]


@pytest.mark.parametrize("index", range(4), ids=SHIPS)
def test_a_worked_ship_has_its_figures_and_no_findings(index):
    ship = worked(SHIPS[index])
    values = values_of(ship)
    assert {key: values[key] for key in EXPECTED} == {k: row[index] for k, row in EXPECTED.items()}
    assert ship.findings == ()
    assert set(values) == set(ship.game.value_titles())
    assert all(value.working for value in ship.derived.values.values())


def test_the_bill_of_ares_vallis_line_by_line():
    lines = sorted((line.mass, line.points) for line in worked("ares-vallis").derived.bill)
    assert lines == sorted(
        [
            (0, 36),
            (9, 27),
            (0, 18),
            (11, 22),
            (1, 3),
            (3, 9),
            (1, 4),
            (3, 12),
            (3, 9),
            (4, 12),
            (1, 3),
        ]
    )


TURRETS = {
    2: [(4, 15), (4, 15), (4, 15), (4, 15), (5, 18)],
    3: [(6, 23), (6, 23), (7, 26), (7, 26), (8, 29)],
    4: [(10, 38), (10, 38), (10, 38), (11, 41), (12, 44)],
    5: [(13, 50), (14, 53), (14, 53), (15, 56), (17, 62)],
    6: [(17, 65), (17, 65), (18, 68), (19, 71), (21, 77)],
}


@pytest.mark.parametrize("size", TURRETS)
def test_a_gun_with_its_turret_in_two_to_six_arcs(size):
    arcs = ["F", "FS", "AS", "A", "AP", "FP"]
    gun = {"type": "k-gun", "class": size}
    found = [price({"type": "turret", "arcs": arcs[:n], "weapons": [gun]}) for n in range(2, 7)]
    assert found == TURRETS[size]


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        ({"type": "railgun", "class": 1}, (2, 8)),
        ({"type": "railgun", "class": 2, "arcs": "F FS"}, (4, 16)),
        ({"type": "railgun", "class": 6}, (14, 56)),
        ({"type": "salvo-launcher", "missiles": 1}, (5, 15)),
        ({"type": "salvo-launcher", "missiles": 6}, (5, 15)),
        ({"type": "salvo-launcher", "missiles": 7}, (7, 21)),
        ({"type": "salvo-launcher", "missiles": 12, "count": 2}, (14, 42)),
        ("salvo-rack", (4, 12)),
        ("heavy-missile", (2, 6)),
        ("adfc", (2, 8)),
        ("pdc", (1, 3)),
        ("marines", (0, 5)),
        ({"type": "tender-bay", "mass": 9}, (9, 27)),
        ({"type": "boat-bay", "mass": 9}, (9, 0)),
    ],
    ids=str,
)
def test_an_item_has_its_listed_price(item, expected):
    assert price(item) == expected


def test_launchers_share_a_magazine():
    launcher = {"type": "salvo-launcher", "magazine": "main", "count": 2}
    systems = [launcher, {"type": "salvo-magazine", "id": "Main", "missiles": 18}]
    assert price(*systems) == (12, 36)
    assert values_of(ship_of({**HULL, "systems": systems}))["missiles"] == 18


@pytest.mark.parametrize(
    ("mass", "thrust", "weight"), [(4, 2, 1), (50, 5, 13), (64, 4, 13), (64, 6, 19), (64, 0, 0)]
)
def test_the_drive_rounds_halves_up_and_never_to_nothing(mass, thrust, weight):
    ship = ship_of({**HULL, "mass": mass, "hull": 1, "thrust": thrust})
    assert values_of(ship)["mass_used"] - 1 == weight


def test_five_rows_cost_one_and_a_half_rounded_up():
    ship = ship_of({**HULL, "faction": "belter", "warship": True, "mass": 13, "hull": 13})
    assert values_of(ship)["points"] == 13 + 20
    assert values_of(ship)["hull_rows"] == [3, 3, 3, 2, 2]


def test_heavy_missiles_are_limited_by_fire_control():
    systems = ["fire-control", "advanced-fire-control", {"type": "heavy-missile", "count": 5}]
    assert values_of(ship_of({**HULL, "systems": systems}))["heavy_per_turn"] == 3


def test_spare_ecm_hides_no_more():
    assert values_of(ship_of({**HULL, "ecm": 5}))["identified_at"] == 54 - 27


@pytest.mark.parametrize(
    ("rulings", "pds"), [({}, 7), ({"odd-pdc": "up"}, 7), ({"odd_pdc": "down"}, 6)]
)
def test_the_odd_pdc_switch(rulings, pds):
    assert values_of(ship_of({**HULL, "pdcs": 13, "rulings": rulings}))["pds"] == pds


@pytest.mark.parametrize(
    ("keys", "lock_on", "sensors"),
    [
        ({}, [24, 24, 24], 24),
        ({"rulings": {"civilian-lock-on": 54}}, [54, 45, 36], 24),
        ({"sensors": "military"}, [54, 45, 36], 54),
        ({"warship": True}, [54, 45, 36], 54),
    ],
)
def test_a_belters_lock_on_follows_its_sensors_and_the_switch(keys, lock_on, sensors):
    values = values_of(ship_of({**HULL, "faction": "belter", **keys}))
    assert (values["lock_on"], values["sensor_range"]) == (lock_on, sensors)
