"""Files as the builder really saves them, and exports that it will accept."""

import json

import pytest

from shipsheet._arcs import describe
from shipsheet._formats.ftlibship.export import export_ship
from support.ships import AS_TYPED, job_of_file, ship_of, typed_job, values_of


def exported(name):
    return export_ship(typed_job(name).ships[0])


def test_an_older_carrier_is_legal_with_a_note():
    job = typed_job("old-builder-carrier.json")
    assert [each.severity for each in job.findings] == ["note"]
    assert values_of(job.ships[0])["points"] == 103 + 18


@pytest.mark.parametrize(
    ("keys", "arcs"),
    [
        ({"facingArc": "FS"}, "FS AS A"),
        ({"numArcs": 2, "leftArc": "A"}, "F FS"),
        ({"numArcs": 4, "leftArc": "A"}, "FP F FS AS"),
        ({"numArcs": 5}, "all but A"),
    ],
)
def test_a_turrets_arcs_start_at_its_facing_arc(keys, arcs):
    ship = json.loads((AS_TYPED / "turret-facing-arc.json").read_text())
    del ship["systems"][2]["facingArc"]
    ship["systems"][2] |= keys
    design = job_of_file("ship.json", json.dumps(ship)).ships[0].design
    assert [describe(item.arcs) for item in design.items if item.kind.turret] == [arcs]


def test_an_aft_turret_is_exported_facing_aft():
    turret = exported("export-turret-arcs.yaml").ship["systems"][-1]
    assert (turret["facingArc"], turret["numArcs"]) == ("AS", 3)


@pytest.mark.parametrize(
    ("name", "totals"), [("export-no-totals.yaml", (63, 47)), ("area-screen.json", (272, 253))]
)
def test_an_export_has_the_builders_own_totals(name, totals):
    ship = exported(name).ship
    assert (ship["points"], ship["cpv"]) == totals


def test_an_area_screen_is_one_entry_with_its_level():
    systems = exported("area-screen.json").ship["systems"]
    assert [each["level"] for each in systems if each["name"] == "screen"] == [2]


def test_an_export_always_has_a_name_and_a_class():
    ship = exported("export-no-name.yaml").ship
    assert ship["name"] == ship["class"] == "Frigate"


def test_an_export_says_where_the_builders_rounding_puts_it_over_its_mass():
    ship = ship_of("{ruleset: continuum, name: X, mass: 110, hull: 99, thrust: 0, screen: 2}")
    assert "weighs 111, which is over the mass of 110" in export_ship(ship).findings[-1].message


def test_a_flag_that_the_builder_left_behind_is_a_note():
    job = typed_job("graser-stale-flag.json")
    assert [each.severity for each in job.findings] == ["note"]
    assert values_of(job.ships[0])["points"] == 183


def test_the_builder_drops_ftl_from_light_fighters():
    findings = typed_job("light-ftl-fighters.json").findings
    assert ["ftLibShip's, and we differ by ruling F13" in f.message for f in findings] == [True] * 2
