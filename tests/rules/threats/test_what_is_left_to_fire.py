"""Ammunition, endurance, hangars and power, each of which limits an attack."""

import pytest

from support.threats import threat

SALVO = 3.5 * 3.5
FIGHTERS = 6 * 0.8


def design(*systems, **keys):
    frame = {"ruleset": "continuum", "mass": "auto", "hull": 30, "thrust": 2}
    return frame | keys | {"systems": ["fire-control", *systems]}


def ordnance(attacker, *distances, target=None):
    found = threat(attacker, target or design())
    return pytest.approx([found.at("ordnance", each).mean for each in distances], abs=1e-6)


def launchers(*arcs, **magazine):
    fed = ({"type": "salvo-launcher", "arcs": each, "magazine": "main"} for each in arcs)
    return *fed, {"type": "salvo-magazine", "id": "main", **magazine}


def test_only_extended_range_salvos_reach_past_the_usual_launch():
    systems = launchers("FP F FS", "FP F FS", salvos=2, er_salvos=1)

    assert ordnance(design(*systems), 24, 36, 37) == [2 * SALVO, SALVO, 0]
    assert ordnance(design(*systems, damage={"er-salvos": 1}), 24, 36) == [2 * SALVO, 0]


def test_launchers_with_other_arcs_share_the_last_salvo():
    systems = launchers("AP FP F", "F FS AS", salvos=3)

    assert ordnance(design(*systems), 24) == [2 * SALVO]
    assert ordnance(design(*systems, damage={"salvos": 2}), 24) == [SALVO]


@pytest.mark.parametrize(
    ("damage", "at_30", "at_42"),
    [
        ({"craft": 0}, FIGHTERS, FIGHTERS),
        ({"endurance": 5}, FIGHTERS, 0),  # the second move costs one too
        ({"endurance": 6}, 0, 0),
        ({"hangar": 1}, 0, 0),
    ],
)
def test_fighters_need_endurance_and_their_hangar(damage, at_30, at_42):
    assert ordnance(design("hangar", "fighters", damage=damage), 30, 42) == [at_30, at_42]


def test_missile_fighters_fire_one_missile_fewer_for_each_that_is_lost():
    group = {"type": "fighters", "kind": "missile"}

    hurt = design("hangar", group, damage={"craft": 2})

    assert ordnance(hurt, 48) == [(1 + 2 + 3 + 4) / 6 * 3.5]


def test_an_area_screen_works_only_against_fire_from_outside_it():
    found = threat(design({"type": "beam", "class": 1}), design("area-screen"))

    means = [found.at("guns", distance).mean for distance in (6, 7)]

    assert means == pytest.approx([4 / 5, 19 / 30], abs=1e-6)


def test_a_leviathan_with_no_power_has_no_broadside_and_no_screens():
    ship = {"ruleset": "leviathan", "type": "cruiser", "thrust": 2, "armour": 0}
    ship["bays"] = [{"arc": "P", "dice": [6]}, {"arc": "F", "dice": [2]}]
    dark = ship | {"damage": {"power": "all"}}

    means = [
        threat(*pair).at("guns", 5).mean for pair in ((ship, ship), (dark, ship), (ship, dark))
    ]

    assert means == pytest.approx([6 * 3 / 5, 2 * 3 / 5, 6 * 4 / 5], abs=1e-6)


@pytest.mark.parametrize(
    ("spent", "reaches"), [(3, [True, True]), (4, [True, False]), (5, [False] * 2)]
)
def test_a_graser_fighters_shot_costs_two_endurance(spent, reaches):
    group = {"type": "fighters", "kind": "graser"}

    found = threat(design("hangar", group, damage={"endurance": spent}), design())

    assert [found.at("ordnance", distance).mean > 0 for distance in (30, 42)] == reaches


@pytest.mark.parametrize(("beams", "mean"), [(1, 4 * 3.5), (7, 7 * 3 * 0.8)])
def test_nothing_else_fires_with_a_wave_gun(beams, mean):
    armed = design("wave-gun", {"type": "beam", "class": 3, "arcs": "F", "count": beams})

    assert threat(armed, design()).at("guns", 12).mean == pytest.approx(mean, abs=1e-6)


def test_a_lost_bridge_is_named_for_the_ship_that_fires_and_for_point_defence():
    whole = design("beam-1", "pds")
    adrift = whole | {"damage": {"bridge": 1}}

    pairs = ((whole, whole), (adrift, whole), (whole, adrift))
    named = ["the loss of its bridge" in threat(*pair).left_out for pair in pairs]

    assert named == [False, True, True]


def test_only_the_smallest_emp_projector_is_named_as_a_defence():
    targets = (design({"type": "emp", "class": size}) for size in (1, 2))

    named = [threat(design("beam-1"), target).left_out for target in targets]

    assert named == [{"EMP projector (as a defence)"}, set()]
