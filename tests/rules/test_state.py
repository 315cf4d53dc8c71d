"""The ship as it is now, and the words for what it has lost."""

import pytest

from shipsheet._content.pack_items import Marker
from shipsheet._wording import singular
from support.fleets import THARSIS, battle_in, fleet_job
from support.ships import job_of

HERON = {"ruleset": "continuum", "name": "Heron", "mass": "auto", "hull": 20, "thrust": 4}
SHRIKE = {"ruleset": "warp-ships", "name": "Shrike", "size": "III", "armor": "armored"}
SHRIKE |= {"agility": 2, "crew": 9, "weapons": ["2xML", "2xRG"], "missiles": ["missile"]}
WINGS = [
    {"type": "hangar", "count": 2},
    {"type": "fighters", "kind": "standard", "number": 4},
    {"type": "fighters", "kind": "torpedo"},
]


def job_with(design, damage):
    return fleet_job({"design": design, "damage": damage})


def state_of(design, damage):
    return job_with(design, damage).ships[0].state


def roster_line(design, damage):
    return battle_in(job_with(design, damage)).forces[0].ships[0]


def test_what_was_lost_is_kept_apart_from_what_follows():
    ship = state_of(THARSIS, {"hull": 10, "salvo-magazine": [0, 1]})
    assert {system for system, lost in ship.damage.lost.items() if lost} == {
        "hull:0",
        "salvo-magazine:1",
    }
    assert ship.lost_by_key == {"hull": 10, "salvo-magazine": 1, "missiles": 12}
    assert ship.hull_rows == [0, 9, 9]


def test_levels_in_force_are_those_that_work_and_a_spare_steps_in():
    design = HERON | {"screen": 3, "ecm": 1, "systems": [{"type": "area-ecm", "level": 2}]}
    ship = state_of(design, {"screen": 1, "area-ecm": 1})
    assert (ship.screens, ship.ecm, ship.area_ecm) == (2, 2, 1)
    assert state_of(design, {"screen": 2}).screens == 1


@pytest.mark.parametrize(
    ("damage", "groups"),
    [
        ({}, [(1, 4, 6), (2, 6, 6)]),
        ({"craft": [3, 1], "endurance": [0, 2]}, [(1, 3, 6), (2, 5, 4)]),
        ({"craft": [6, 0]}, [(2, 6, 6)]),
        ({"fighters": [0, 1]}, [(1, 4, 6)]),
    ],
)
def test_each_group_has_the_craft_that_are_left(damage, groups):
    design = HERON | {"systems": WINGS}
    ship = state_of(design, damage)
    assert [(each.number, each.craft, each.endurance) for each in ship.craft_groups] == groups
    markers = roster_line(design, damage).items.markers
    assert [each.label for each in markers] == [f"G{number}" for number, _, _ in groups]
    assert all(isinstance(each, Marker) and each.number == 1 for each in markers)


def test_damage_to_craft_that_the_design_lacks_already_is_noted():
    job = job_with(HERON | {"systems": WINGS}, {"craft": [1, 0]})
    assert [each.code for each in job.findings if each.severity == "note"] == ["which-damage"]
    assert job.ships[0].state.craft_groups[0].craft == 4


@pytest.mark.parametrize(
    ("damage", "points"),
    [
        ({"craft": [0, 3]}, 18),  # torpedo fighters are 6 each, and standard ones 3
        ({"craft": [6, 0]}, 18),
        ({"craft": [0, 6], "fighters": [0, 1]}, 36),
    ],
)
def test_lost_craft_count_at_their_own_price_and_only_once(damage, points):
    wings = [WINGS[0], {"type": "fighters", "kind": "standard"}, WINGS[2]]
    design = HERON | {"ruleset": "fleet-book", "systems": wings}
    assert roster_line(design, damage).points_lost == points


def test_losing_a_large_beam_leaves_a_small_one_to_defend():
    beams = [{"type": "beam", "class": 1}, {"type": "beam", "class": 3, "arcs": "F"}]
    design = HERON | {"systems": ["fire-control", *beams]}
    whole = roster_line(design, {}).items.barrages[0].stopped
    assert roster_line(design, {"beam": [0, 1]}).items.barrages[0].stopped == whole > 0
    assert roster_line(design, {"beam": [1, 0]}).items.barrages[0].stopped == 0


@pytest.mark.parametrize(
    ("damage", "able"),
    [
        ({"rg": 1}, {"ML": 2, "RG": 1}),
        ({"rg-ammunition": 2}, {"ML": 2}),
        ({"ml-ammunition": 1}, {"RG": 2}),
        ({"missile-launcher": 1}, {"RG": 2}),
        ({"zero-point-reactors": 1}, {}),
    ],
)
def test_a_warp_ship_fires_only_what_is_whole_loaded_and_powered(damage, able):
    armed = state_of(SHRIKE, damage).armed
    assert {each.code: each.number for each in armed.batteries} == able
    assert bool(armed.missiles) == ("ML" in able)


@pytest.mark.parametrize(
    ("design", "damage", "words"),
    [
        (THARSIS, {"k-gun": [1, 0]}, "1 railgun"),
        (THARSIS, {"missiles": 1, "k-gun": 2, "pds": 2}, "2 railguns, 2 PDS and 1 missile"),
        (
            THARSIS,
            {"hull": 1, "drive": 1, "ecm": 1},
            "1 hull box, 1 level of ECM and 1 main drive hit",
        ),
        (THARSIS, {"hull": 10}, "10 hull boxes and 2 crew factors"),
        (HERON | {"systems": ["marines"]}, {"marines": 1}, "1 unit of marines"),
        ("gothic/vigil-unbroken", {"torpedo": 2, "pds": 1}, "1 turret and 2 torpedoes"),
        ("leviathan/cold-decree", {"salvoes": 1, "pdaf": 2}, "2 PDAFs and 1 salvo"),
        (SHRIKE, {"structure": 2, "rg": 1}, "2 structural levels and 1 rail gun"),
    ],
)
def test_the_roster_names_losses_as_the_rules_do(design, damage, words):
    assert roster_line(design, damage).remark == f"Lost: {words}"


def test_a_refused_figure_names_the_system_as_the_rules_do():
    (finding,) = job_of({"ships": [{"design": THARSIS, "damage": {"k-gun": 3}}]}).findings
    assert "only 2 of railgun to lose" in finding.message


@pytest.mark.parametrize(
    ("many", "one"),
    [
        ("ER salvos", "ER salvo"),
        ("boarding torpedoes", "boarding torpedo"),
        ("batteries", "battery"),
        ("charges", "charge"),
        ("craft", "craft"),
        ("stress", "stress"),
    ],
)
def test_a_stores_name_has_a_singular(many, one):
    assert singular(many) == one
