"""Railguns, PDCs and guided missiles against stealth, ECM and point defence."""

import pytest

from support.enumeration import (
    BEAM,
    CLASS_1,
    PDS,
    added,
    count_of,
    damage_of,
    dice,
    each_does,
    figures,
    plain,
    scores,
    successes,
    surely,
    survivors,
    with_chance,
)
from support.threats import NOTHING, close_to, full_thrust_ship, threat


def ship(*systems, **keys):
    return full_thrust_ship(*systems, ruleset="expanse", faction="earthcorp", hull=20, **keys)


def expected(damage):
    return close_to(figures(damage, row=5, hull=20))


def missiles(number, kills=None, ecm=0):
    left = survivors(surely(number), kills or surely(0))
    return each_does(left, with_chance(1 - ecm / 6, plain(dice(1))))


@pytest.mark.parametrize(("stealth", "band"), [(0, 6), (1, 5), (2, 4)])
def test_stealth_shortens_a_railguns_bands_but_not_those_of_pdcs(stealth, band):
    found = threat(ship({"type": "railgun", "class": 4}, "pds", "pds"), ship(stealth=stealth))

    def railgun(hits_on):
        return with_chance((7 - hits_on) / 6, plain({4: 1 / 3, 8: 2 / 3}))

    assert found.at("guns", band) == expected(added(railgun(2), plain(successes(2, 5))))
    assert found.at("guns", 7) == expected(added(railgun(3), plain(successes(2, 6))))
    assert found.at("guns", 5 * band) == expected(railgun(6))
    assert found.reach("guns") == 5 * band
    assert threat(ship("pds"), ship(stealth=stealth)).reach("guns") == 12


def test_pdcs_may_be_played_as_mkp_packs():
    rulings = {"pdc-fire": "mkp"}
    found = threat(ship("pds", "pds", rulings=rulings), ship(rulings=rulings))

    assert found.at("guns", 6) == expected(each_does(count_of(2, scores(BEAM)), plain(surely(4))))
    assert found.at("guns", 12) == expected(plain(successes(2, 6)))


@pytest.mark.parametrize("ecm", [0, 1, 2, 3])
@pytest.mark.parametrize("pds", [0, 1, 3])
def test_guided_missiles_meet_point_defence_and_then_ecm(pds, ecm):
    found = threat(ship("salvo-rack"), ship(*["pds"] * pds, ecm=ecm))
    kills = count_of(pds, scores(PDS, PDS))
    assert found.at("ordnance", 24) == expected(missiles(6, kills, ecm))


@pytest.mark.parametrize(("pds", "left"), [(1, 281 / 54), (2, 955 / 216), (6, 18779 / 10368)])
def test_the_mean_number_of_six_missiles_that_is_left(pds, left):
    found = threat(ship("salvo-rack"), ship(*["pds"] * pds))
    assert found.at("ordnance", 24).mean == close_to(left * 7 / 2)


def test_kills_count_against_all_the_missiles_that_arrive():
    found = threat(ship("salvo-rack", {"type": "salvo-launcher", "missiles": 12}), ship("pds"))
    assert found.at("ordnance", 24) == expected(missiles(12, scores(PDS, PDS)))


def test_a_class_1_railgun_shoots_at_missiles():
    found = threat(ship("salvo-rack"), ship({"type": "railgun", "class": 1}))
    assert found.at("ordnance", 24) == expected(missiles(6, scores(CLASS_1, CLASS_1)))


def test_lost_pds_and_ecm_do_not_defend():
    target = ship("pds", "pds", ecm=2, damage={"pds": 1, "ecm": 1})
    found = threat(ship("salvo-rack"), target)
    assert found.at("ordnance", 24) == expected(missiles(6, scores(PDS, PDS), ecm=1))


@pytest.mark.parametrize(("pds", "ecm"), [(0, 0), (2, 0), (1, 2)])
def test_a_heavy_missile_is_picked_out_singly(pds, ecm):
    found = threat(ship("heavy-missile"), ship(*["pds"] * pds, ecm=ecm))
    hits = (2 / 3) ** pds * (1 - ecm / 6)
    assert found.at("ordnance", 24) == expected(with_chance(hits, plain(dice(3))))


@pytest.mark.parametrize(
    ("further_controls", "launched"),
    [([], 1), (["fire-control"], 2), (["advanced-fire-control"], 3)],
)
def test_each_heavy_missile_needs_its_own_fire_control(further_controls, launched):
    found = threat(ship({"type": "heavy-missile", "count": 4}, *further_controls), ship())
    assert found.at("ordnance", 24) == expected(damage_of(launched, plain(dice(3))))


@pytest.mark.parametrize(("spent", "launched"), [(0, 6), (6, 6), (10, 2), (12, 0)])
def test_a_launcher_fires_six_missiles_or_as_many_as_are_left(spent, launched):
    attacker = ship({"type": "salvo-launcher", "missiles": 12}, damage={"missiles": spent})
    assert threat(attacker, ship()).at("ordnance", 24) == expected(missiles(launched))


def test_a_lost_magazine_takes_its_missiles_with_it():
    attacker = ship({"type": "salvo-launcher", "missiles": 12}, damage={"salvo-magazine": 1})
    assert threat(attacker, ship()).at("ordnance", 24) == NOTHING


@pytest.mark.parametrize(
    ("sensors", "stealth", "lock_on"),
    [("military", 0, 54), ("military", 1, 45), ("military", 2, 36), ("civilian", 2, 24)],
)
def test_missiles_count_out_to_lock_on_range(sensors, stealth, lock_on):
    found = threat(ship("salvo-rack", sensors=sensors), ship(stealth=stealth, ecm=1))

    assert found.reach("ordnance") == lock_on
    assert found.at("ordnance", lock_on) == expected(missiles(6, ecm=1))
