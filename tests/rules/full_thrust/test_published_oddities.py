"""Things that published ships have, and that a strict reading of the rules would refuse."""

import json

import pytest

from support.ships import job_of, job_of_file, values_of


def test_a_three_row_hull_of_two_boxes_is_legal_at_three_points_a_box():
    keys = {"ruleset": "continuum", "class": "Wisp", "mass": 8, "hull": 2, "hull_rows": 3}
    systems = ["beam-1", "fire-control", {"type": "cargo-hold", "mass": 1}]

    job = job_of(keys | {"thrust": 4, "ftl": True, "systems": systems})

    assert [(each.code, each.severity) for each in job.findings] == [("short-hull", "note")]
    assert values_of(job.ships[0])["points"] == 8 + 2 * 3 + 4 + 2 + 3 + 4


def test_superior_sensors_have_more_thrusts_price_on_a_fleet_book_ship():
    keys = {"ruleset": "fleet-book", "class": "Tern", "mass": 20, "hull": 7, "thrust": 6}
    systems = ["beam-1", "pds", "fire-control", "superior-sensors"]

    job = job_of(keys | {"ftl": True, "systems": systems})

    values = values_of(job.ships[0])
    assert (job.findings, values["mass_used"]) == ([], 20)
    assert values["points"] == 20 + 14 + 12 + 4 + 3 + 3 + 4 + 30


@pytest.mark.parametrize("saved", [4, 5])
def test_the_builders_class_2_beam_of_four_or_five_arcs_has_three(saved):
    beam = {"name": "beam", "class": 2, "leftArc": "AS", "numArcs": saved}
    ship = {
        "mass": 10,
        "hull": {"points": 7},
        "weapons": [beam],
        "systems": [{"name": "fireControl"}],
    }

    job = job_of_file("ship.json", json.dumps(ship))

    (gun,) = (item for item in job.ships[0].design.items if item.id == "beam")
    assert (gun.arcs, gun.mass.value) == ({"AS", "A", "AP"}, 2)
    assert [(each.code, each.severity) for each in job.findings] == [("not-carried-over", "note")]
