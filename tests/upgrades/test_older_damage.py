"""Older spellings in a fleet's `damage`."""

import pytest

from support.fleets import fleet_job
from support.ships import figures_of

TENDER = {"ruleset": "warp-ships", "name": "Tender", "size": "III", "armor": "armored"}
TENDER |= {"agility": 1, "crew": 9, "weapons": ["3xML", "2xRG"], "missiles": ["missile"]}


@pytest.mark.parametrize("figure", [1, 2, 3, [3], "all"])
def test_a_supply_of_missiles_counted_for_each_launcher_is_the_one_supply(figure):
    job = fleet_job({"design": TENDER, "damage": {"ml-ammunition": figure, "rg-ammunition": 2}})
    assert figures_of(job.ships[0]) == {"ml-ammunition": [1], "rg-ammunition": [2]}


@pytest.mark.parametrize("damage", [{"ml-ammunition": 4}, {"rg-ammunition": 3}])
def test_more_supplies_than_weapons_are_still_refused(damage):
    job = fleet_job({"design": TENDER, "damage": damage})
    assert [each.code for each in job.findings if each.severity == "error"] == ["bad-damage"]


def test_shield_diamonds_are_no_damage():
    job = fleet_job({"design": "gothic/vigil-unbroken", "damage": {"diamonds": 4, "pds": 1}})
    assert (job.ships[0].state.lost_by_key, job.findings) == ({"pds": 1}, [])
