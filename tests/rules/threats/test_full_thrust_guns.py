"""Direct fire against stealth, screens, holofields, armour and shields."""

from functools import cache

import pytest

from support.enumeration import (
    BEAM,
    BEAM_BY_SCREEN,
    added,
    damage_of,
    dice,
    each_does,
    figures,
    past_all_layers,
    penetrating,
    piercing,
    plain,
    scores,
    semi_piercing,
    successes,
    surely,
    with_chance,
)
from support.generated import SHIELDS_BY_FACING
from support.threats import NOTHING, close_to, threat
from support.threats import full_thrust_ship as ship

BEAM_3 = {"type": "beam", "class": 3}
K_3 = {"type": "k-gun", "class": 3}
SHIELD_RULES = {"extends": "continuum"} | SHIELDS_BY_FACING
PLASMA_BY_SCREEN = ((0, 0, 1, 2, 3, 4), (0, 0, 0, 1, 2, 3), (0, 0, 0, 0, 1, 2))


def expected(damage, **layers):
    return close_to(figures(damage, row=2, hull=8, **layers))


@cache
def beams(number, screen=0):
    return damage_of(number, penetrating(BEAM_BY_SCREEN[screen]))


def k_gun(size, hits_on, doubles_on):
    points = {size: 1 - doubles_on / 6, 2 * size: doubles_on / 6}
    return with_chance((7 - hits_on) / 6, piercing(points))


def torpedo(hits_on, less=0):
    return with_chance((7 - hits_on) / 6, semi_piercing(dice(1, less=less)))


def advanced_screen(level):
    return {"type": "advanced-screen", "level": level}


@pytest.mark.parametrize("ruleset", ["continuum", "fleet-book"])
@pytest.mark.parametrize(("screen", "mean_of_a_die"), [(0, 4 / 5), (1, 19 / 30), (2, 7 / 15)])
def test_a_screen_weakens_a_beams_first_roll(ruleset, screen, mean_of_a_die):
    found = threat(ship(BEAM_3, ruleset=ruleset), ship(ruleset=ruleset, screen=screen))

    for distance, number in ((12, 3), (24, 2), (36, 1)):
        assert found.at("guns", distance) == expected(beams(number, screen))
        assert found.at("guns", distance).mean == close_to(number * mean_of_a_die)
    assert found.reach("guns") == 36


def test_fleet_book_beams_may_go_without_rerolls():
    keys = {"ruleset": "fleet-book", "rulings": {"rerolls": "off"}}
    found = threat(ship(BEAM_3, **keys), ship(screen=1, armour=1, **keys))
    damage = damage_of(3, plain(scores(BEAM_BY_SCREEN[1])))
    assert found.at("guns", 12) == expected(damage, outer=1)


@pytest.mark.parametrize("screen", [0, 1, 2])
def test_a_screen_takes_its_level_off_a_plasma_die(screen):
    found = threat(ship({"type": "plasma-cannon", "class": 2}), ship(screen=screen))
    one_die = penetrating(PLASMA_BY_SCREEN[screen], rerolls=PLASMA_BY_SCREEN[0])
    assert found.at("guns", 12) == expected(damage_of(2, one_die))


def test_a_lost_screen_generator_is_a_lost_level():
    found = threat(ship(BEAM_3), ship(screen=2, damage={"screen": 1}))
    assert found.at("guns", 12) == expected(beams(3, screen=1))


def test_an_area_screen_adds_a_level_against_fire_from_outside_its_bubble():
    found = threat(ship(BEAM_3), ship("area-screen", screen=1))

    assert found.at("guns", 6) == expected(beams(3, screen=1))
    assert found.at("guns", 12) == expected(beams(3, screen=2))


def test_a_third_level_from_an_area_screen_is_named_as_left_out():
    found = threat(ship(BEAM_3), ship("area-screen", screen=2))
    assert "area screen" in " ".join(found.records[0]["left_out"])


def test_a_standard_screen_does_nothing_against_projectiles():
    found = threat(ship(K_3, "pulse-torpedo", "submunition"), ship(screen=2))
    assert found.at("guns", 6) == expected(added(k_gun(3, 2, 3), torpedo(2), beams(3)))


@pytest.mark.parametrize("level", [1, 2])
@pytest.mark.parametrize(
    ("weapon", "damage_at_level"),
    [
        pytest.param(BEAM_3, lambda level: beams(3, level), id="beam"),
        pytest.param("submunition", lambda level: beams(3, level), id="submunition"),
        pytest.param("pulse-torpedo", lambda level: torpedo(2, less=level), id="torpedo"),
        pytest.param(K_3, lambda level: k_gun(3, 2, doubles_on=3 - level), id="K-gun"),
        pytest.param(
            {"type": "fusion-array", "mode": "flare"}, lambda level: beams(1, level), id="fusion"
        ),
        pytest.param("mkp", lambda _: each_does(scores(BEAM), piercing(surely(4))), id="MKP"),
    ],
)
def test_an_advanced_screen_weakens_all_but_an_mkp(weapon, damage_at_level, level):
    found = threat(ship(weapon), ship(advanced_screen(level)))
    assert found.at("guns", 6) == expected(damage_at_level(level))


@pytest.mark.parametrize(
    ("target", "share"),
    [
        pytest.param(ship(stealth=1), 5 / 6, id="hull 1"),
        pytest.param(ship(stealth=2), 2 / 3, id="hull 2"),
        pytest.param(ship("stealth-field"), 5 / 6, id="field 1"),
        pytest.param(ship({"type": "stealth-field", "level": 2}), 2 / 3, id="field 2"),
        pytest.param(ship("stealth-field", stealth=1), 2 / 3, id="hull and field"),
        pytest.param(ship("stealth-field", damage={"stealth-field": 1}), 1, id="lost field"),
    ],
)
def test_stealth_shortens_every_band(target, share):
    found = threat(ship(BEAM_3, K_3), target)
    band = round(6 * share)

    assert found.at("guns", band) == expected(added(beams(3), k_gun(3, 2, 3)))
    assert found.at("guns", band + 0.1) == expected(added(beams(3), k_gun(3, 3, 3)))
    assert found.at("guns", 2 * band + 0.1) == expected(added(beams(2), k_gun(3, 4, 3)))
    assert found.at("guns", 5 * band + 0.1) == expected(beams(1))
    assert found.reach("guns") == 6 * band


@pytest.mark.parametrize(
    ("stealth", "boxes_lost", "reach"),
    [(1, 3, 30), (1, 4, 36), (2, 1, 24), (2, 2, 30), (2, 5, 30), (2, 6, 36)],
)
def test_a_stealth_hull_goes_with_its_rows(stealth, boxes_lost, reach):
    found = threat(ship(BEAM_3), ship(stealth=stealth, damage={"hull": boxes_lost}))
    assert found.reach("guns") == reach


def test_a_spinal_beam_ignores_stealth():
    found = threat(ship({"type": "spinal-beam", "size": "small"}), ship(stealth=2))
    assert (found.reach("guns"), found.at("guns", 24).mean) == close_to((24, 12 * 4 / 5))


def test_beyond_6_a_holofield_leaves_a_beam_die_one_hit_on_5_or_6():
    found = threat(ship(BEAM_3), ship("holofield"))
    one_hit = (0, 0, 0, 0, 1, 1)

    assert found.at("guns", 6) == expected(beams(3))
    assert found.at("guns", 7) == expected(damage_of(3, penetrating(one_hit, rerolls=one_hit)))
    assert found.reach("guns") == 36


def test_beyond_6_a_holofield_adds_12_to_a_projectiles_range():
    found = threat(ship(K_3), ship("holofield"))

    assert found.at("guns", 6) == expected(k_gun(3, 2, 3))
    assert found.at("guns", 12) == expected(k_gun(3, 5, 3))
    assert found.at("guns", 18) == expected(k_gun(3, 6, 3))
    assert found.reach("guns") == 18


@pytest.mark.parametrize(("hull", "chance"), [(1, 1 / 6), (2, 1 / 12)])
def test_one_beam_die_passes_one_armour_box_only_with_a_six(hull, chance):
    found = threat(ship({"type": "beam", "class": 1}), ship(hull=hull, armour=1))
    assert found.at("guns", 12).destroyed == close_to(chance)


@pytest.mark.parametrize(("inner", "outer"), [(0, 3), (1, 1), (4, 1), (1, 4)])
@pytest.mark.parametrize(
    ("weapon", "damage"),
    [
        pytest.param(BEAM_3, beams(3), id="P"),
        pytest.param({"type": "pulse-torpedo", "count": 3}, damage_of(3, torpedo(2)), id="SAP"),
        pytest.param(
            {"type": "graser", "class": 2},
            damage_of(2, each_does(scores(BEAM, BEAM), semi_piercing(dice(1, sides=3)))),
            id="SAP for each hit",
        ),
        pytest.param(K_3 | {"count": 2}, damage_of(2, k_gun(3, 2, 3)), id="AP"),
        pytest.param("mkp", each_does(scores(BEAM), piercing(surely(4))), id="AP for each hit"),
    ],
)
def test_each_kind_of_hit_meets_layered_armour_in_its_own_way(weapon, damage, inner, outer):
    found = threat(ship(weapon), ship(armour=[inner, outer] if inner else outer))
    assert found.at("guns", 6) == expected(damage, inner=inner, outer=outer)


def test_a_plain_hit_must_wear_through_every_layer():
    gun = {"name": "mass driver", "mass": 1, "points": 3, "arcs": {"default": "F"}}
    gun["fire"] = {"bands": [12], "dice": 2, "roll": 3, "damage": "2D6"}
    rules = {"extends": "continuum", "items": {"mass-driver": gun}}

    found = threat(ship("mass-driver"), ship(armour=[3, 2]), rules)

    damage = each_does(successes(2, 3), plain(dice(2)))
    assert found.at("guns", 12) == expected(damage, inner=3, outer=2)


def test_a_fleet_book_needle_beam_skips_armour():
    needles = {"type": "needle-beam", "count": 3}
    found = threat(ship(needles, ruleset="fleet-book"), ship(ruleset="fleet-book", armour=5))
    assert found.at("guns", 12) == expected(past_all_layers(successes(3, 5)), outer=5)


def test_only_what_is_left_of_armour_and_hull_must_be_shot_away():
    found = threat(ship(BEAM_3), ship(armour=4, damage={"armour": 3, "hull": 3}))
    assert found.at("guns", 12) == close_to(figures(beams(3), row=1, hull=5, outer=1))


@pytest.mark.parametrize("target", [ship(), ship(armour=1, damage={"armour": 1})])
def test_pds_may_fire_at_a_ship_with_no_protection_left(target):
    found = threat(ship({"type": "pds", "count": 3}), target)
    assert found.at("guns", 6) == expected(plain(successes(3, 6)))


@pytest.mark.parametrize("target", [ship(armour=1), ship(screen=1), ship("stealth-field")])
def test_pds_may_not_fire_at_a_protected_ship(target):
    assert threat(ship({"type": "pds", "count": 3}), target).at("guns", 1) == NOTHING


def test_only_the_weapons_of_one_arc_fire_together():
    port, starboard = ({"type": "beam", "class": 3, "arcs": arcs} for arcs in ("FP", "FS AS"))
    turret = {"type": "turret", "arcs": "AS A", "weapons": [K_3]}
    found = threat(ship(port, starboard, turret), ship())
    assert found.at("guns", 6) == expected(added(beams(3), k_gun(3, 2, 3)))


def test_a_lost_gun_does_not_fire():
    found = threat(ship(BEAM_3, K_3, damage={"k-gun": 1}), ship())
    assert found.at("guns", 6) == expected(beams(3))


def test_each_figure_is_that_of_the_arc_that_is_best_for_it():
    """The beams do more damage, but only the K-gun's gets far past thick armour."""
    port = {"type": "beam", "class": 3, "arcs": "FP", "count": 2}
    found = threat(ship(port, K_3 | {"arcs": "FS"}), ship(armour=12))

    by_arc = [figures(arc, row=2, hull=8, outer=12) for arc in (beams(6), k_gun(3, 2, 3))]
    assert found.at("guns", 6) == close_to(tuple(map(max, *by_arc)))


def shielded(port, starboard):
    sides = {"F": 9, "A": 9, "FP AP": port, "FS AS": starboard}
    return ship(*({"type": "deflector", "arcs": at, "boxes": n} for at, n in sides.items() if n))


@pytest.mark.parametrize(("port", "starboard"), [(3, 3), (6, 2), (6, 0)])
def test_only_the_shield_on_the_side_that_is_shown_counts(port, starboard):
    found = threat(ship(BEAM_3), shielded(port, starboard), SHIELD_RULES)
    assert found.at("guns", 12) == expected(beams(3), outer=starboard)


@pytest.mark.parametrize(("port", "starboard"), [(2, 6), (0, 6)])
def test_a_ship_shows_its_port_side_if_that_shield_is_weaker(port, starboard):
    found = threat(ship(BEAM_3), shielded(port, starboard), SHIELD_RULES)
    assert found.at("guns", 12) == expected(beams(3), outer=port)


@pytest.mark.parametrize("side", ["fp", "fs"])
def test_a_worn_shield_makes_its_side_the_weaker(side):
    target = shielded(5, 5) | {"damage": {f"shields-{side}": 4}}
    assert threat(ship(BEAM_3), target, SHIELD_RULES).at("guns", 12) == expected(beams(3), outer=1)
