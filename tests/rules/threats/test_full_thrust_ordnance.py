"""Missiles, fighters, rockets and bolts against point defence, screens, stealth and ECM.

Each ship makes one attack, so that it does not matter how point defence is shared out.
"""

import pytest

from support.enumeration import (
    BEAM,
    BEAM_BY_SCREEN,
    CLASS_1,
    PDS,
    added,
    count_of,
    damage_of,
    dice,
    die,
    each_does,
    figures,
    modified,
    penetrating,
    plain,
    read_as,
    scores,
    semi_piercing,
    successes,
    surely,
    survivors,
    then,
    with_chance,
)
from support.threats import NOTHING, close_to, threat
from support.threats import full_thrust_ship as ship

BEAM_1 = {"type": "beam", "class": 1}
K_1 = {"type": "k-gun", "class": 1}
BOLT = {"type": "plasma-bolt-launcher", "class": 3}
NO_KILLS = surely(0)

# Point defence, and what it kills of a salvo, of rockets or of standard fighters.
DEFENCES = [
    pytest.param(["pds"], scores(PDS, PDS), id="PDS"),
    pytest.param(["pds"] * 3, count_of(3, scores(PDS, PDS)), id="3 PDS"),
    pytest.param([BEAM_1], scores(CLASS_1, CLASS_1), id="beam-1"),
    pytest.param([K_1], scores(CLASS_1, CLASS_1), id="K-1"),
    pytest.param(["ads"], count_of(2, scores(PDS, PDS)), id="ADS"),
    pytest.param(["grapeshot"], count_of(4, scores(PDS, PDS)), id="grapeshot"),
    pytest.param(["scattergun"], die(), id="scattergun"),
    pytest.param([{"type": "gatling", "arcs": "all"}], scores(PDS, PDS), id="array"),
    pytest.param(["pds", BEAM_1], added(scores(PDS, PDS), scores(CLASS_1, CLASS_1)), id="mixed"),
]


def expected(damage, **layers):
    return close_to(figures(damage, row=2, hull=8, **layers))


def salvo(kills=NO_KILLS, less=0):
    return each_does(survivors(die(), kills), semi_piercing(dice(1, less=less)))


def carrier(damage=None, ruleset="continuum", **group):
    keys = {"damage": damage} if damage else {}
    return ship("hangar", {"type": "fighters", **group}, ruleset=ruleset, **keys)


def fighters(number, kills=NO_KILLS, line=BEAM):
    return each_does(survivors(surely(number), kills), penetrating(line))


def blast(number, hits=NO_KILLS, less=0):
    return plain(then(survivors(surely(number), hits), lambda left: dice(left, less=less)))


# Salvos and heavy missiles


@pytest.mark.parametrize(
    ("pds", "mean"), [(0, 49 / 4), (1, 25277 / 2592), (2, 1463 / 192), (3, 30275 / 5184)]
)
@pytest.mark.parametrize("ruleset", ["continuum", "fleet-book"])
def test_a_salvos_mean_against_pds(ruleset, pds, mean):
    found = threat(ship("salvo-rack", ruleset=ruleset), ship(*["pds"] * pds, ruleset=ruleset))
    assert found.at("ordnance", 24).mean == close_to(mean)


@pytest.mark.parametrize(("defences", "kills"), DEFENCES)
def test_kills_come_off_the_missiles_that_are_on_target(defences, kills):
    found = threat(ship("salvo-rack"), ship(*defences, armour=[2, 3]))
    assert found.at("ordnance", 24) == expected(salvo(kills), inner=2, outer=3)


def test_a_fleet_book_k_1_does_not_roll_its_six_again():
    found = threat(ship("salvo-rack", ruleset="fleet-book"), ship(K_1, ruleset="fleet-book"))
    assert found.at("ordnance", 24) == expected(salvo(scores(CLASS_1)))


def test_lost_and_spent_point_defence_kills_nothing():
    target = ship("pds", "pds", "scattergun", damage={"pds": 1, "scattergun": 1})
    found = threat(ship("salvo-rack"), target)
    assert found.at("ordnance", 24) == expected(salvo(scores(PDS, PDS)))


@pytest.mark.parametrize("array", ["gatling", "twin-particle-array", "ads"])
@pytest.mark.parametrize("arcs", ["AP FP F", "F FS AS"])
def test_point_defence_on_one_side_leaves_the_other_open(array, arcs):
    found = threat(ship("salvo-rack"), ship({"type": array, "arcs": arcs}))
    assert found.at("ordnance", 24) == expected(salvo())


def test_of_an_array_on_each_side_only_one_defends():
    arrays = ({"type": "gatling", "arcs": arcs} for arcs in ("AP FP", "FS AS"))
    found = threat(ship("salvo-rack"), ship(*arrays))
    assert found.at("ordnance", 24) == expected(salvo(scores(PDS, PDS)))


@pytest.mark.parametrize(
    ("defences", "gets_through"),
    [
        pytest.param([], 1, id="none"),
        pytest.param(["pds", "pds"], (2 / 3) ** 2, id="2 PDS"),
        pytest.param([BEAM_1], 5 / 6, id="beam-1"),
        pytest.param(["ads"], (2 / 3) ** 2, id="ADS"),
        pytest.param(["grapeshot"], (2 / 3) ** 4, id="grapeshot"),
        pytest.param(["scattergun"], 0, id="scattergun"),
    ],
)
def test_one_hit_kills_a_heavy_missile(defences, gets_through):
    found = threat(ship("heavy-missile"), ship(*defences, armour=4))
    damage = with_chance(gets_through, semi_piercing(dice(3)))
    assert found.at("ordnance", 24) == expected(damage, outer=4)


def test_a_missile_whose_flight_the_rules_do_not_give_is_named_and_not_counted():
    found = threat(ship("mt-missile", "pulse-torpedo", ruleset="fleet-book"), "fleet-book/kestrel")

    assert found.reach("ordnance") == 0
    assert found.records[0]["left_out"] == ["More Thrust missile"]


@pytest.mark.parametrize(("level", "heavy_mean"), [(1, 15 / 2), (2, 5)])
def test_an_advanced_screen_takes_its_level_off_each_die_of_a_warhead(level, heavy_mean):
    target = ship({"type": "advanced-screen", "level": level})
    heavy = threat(ship("heavy-missile"), target).at("ordnance", 24)

    assert threat(ship("salvo-rack"), target).at("ordnance", 24) == expected(salvo(less=level))
    assert heavy == expected(semi_piercing(dice(3, less=level)))
    assert heavy.mean == close_to(heavy_mean)


def test_a_standard_screen_does_nothing_against_a_salvo():
    assert threat(ship("salvo-rack"), ship(screen=2)).at("ordnance", 24) == expected(salvo())


def test_a_marker_is_taken_to_find_a_target_with_stealth_and_ecm():
    found = threat(ship("salvo-rack"), ship(stealth=2, ecm=2))
    assert found.at("ordnance", 24) == expected(salvo())


def test_launchers_fire_no_more_salvos_than_their_magazine_has_left():
    launchers = {"type": "salvo-launcher", "magazine": "main", "count": 3}
    magazine = {"type": "salvo-magazine", "id": "main", "salvos": 4}
    found = threat(ship(launchers, magazine, damage={"salvos": 2}), ship())
    assert found.at("ordnance", 24) == expected(damage_of(2, salvo()))


def test_a_ship_with_no_fire_control_launches_no_missiles():
    found = threat(ship("salvo-rack", damage={"fire-control": 1}), ship())
    assert found.at("ordnance", 12) == NOTHING


# Fighters


@pytest.mark.parametrize(("group", "move"), [({}, 24), ({"fast": True}, 36)])
def test_fighters_reach_as_far_as_two_moves_and_their_guns(group, move):
    assert threat(carrier(**group), ship(stealth=2)).reach("ordnance") == move + 12 + 6


@pytest.mark.parametrize(
    ("target", "closer"),
    [
        pytest.param(ship(ecm=1), 1, id="ECM 1"),
        pytest.param(ship(ecm=3), 3, id="ECM 3"),
        pytest.param(ship(ecm=2, damage={"ecm": 1}), 1, id="ECM 2, one lost"),
        pytest.param(ship("holofield"), 1, id="holofield"),
    ],
)
def test_fighters_must_come_closer_to_a_jammer(target, closer):
    assert threat(carrier(), target).reach("ordnance") == 24 + 12 + 6 - closer


@pytest.mark.parametrize("screen", [0, 1, 2])
@pytest.mark.parametrize(("kind", "modifier"), [("standard", 0), ("attack", 1)])
def test_fighters_roll_beam_dice_against_screens_and_armour(kind, modifier, screen):
    found = threat(carrier(kind=kind), ship(screen=screen, armour=2))
    line = modified(BEAM_BY_SCREEN[screen], modifier)
    assert found.at("ordnance", 6) == expected(fighters(6, line=line), outer=2)


@pytest.mark.parametrize(("defences", "kills"), DEFENCES)
def test_fighters_that_are_killed_do_not_fire(defences, kills):
    found = threat(carrier(), ship(*defences))
    assert found.at("ordnance", 6) == expected(fighters(6, kills))


@pytest.mark.parametrize(
    ("group", "number", "defence", "kills"),
    [
        pytest.param({"heavy": True}, 6, "pds", scores(modified(PDS, -1), PDS), id="heavy, PDS"),
        pytest.param({"heavy": True}, 6, "scattergun", die(3), id="heavy, scattergun"),
        pytest.param({"kind": "light"}, 8, "pds", scores(modified(PDS, 1), PDS), id="light, PDS"),
    ],
)
def test_heavy_fighters_are_harder_to_kill_and_light_ones_easier(group, number, defence, kills):
    found = threat(carrier(**group), ship(defence, defence))
    assert found.at("ordnance", 6) == expected(fighters(number, count_of(2, kills)))


def test_torpedo_fighters_that_survive_hit_for_the_number_rolled():
    found = threat(carrier(kind="torpedo"), ship("pds", "pds", screen=2, armour=3))
    torpedo = semi_piercing(read_as(die(), lambda face: face if face >= 4 else 0))
    left = survivors(surely(6), count_of(2, scores(PDS, PDS)))
    assert found.at("ordnance", 6) == expected(each_does(left, torpedo), outer=3)


@pytest.mark.parametrize("ruleset", ["continuum", "fleet-book"])
@pytest.mark.parametrize("lost", [2, 5, 6])
def test_craft_lost_in_earlier_games_do_not_fire(ruleset, lost):
    found = threat(carrier({"craft": lost}, ruleset), ship(ruleset=ruleset))
    assert found.at("ordnance", 6) == expected(fighters(6 - lost))


def test_a_group_that_is_typed_as_short_of_craft_rolls_fewer_dice():
    assert threat(carrier(number=4), ship()).at("ordnance", 6) == expected(fighters(4))


# Rockets, plasma bolts and antimatter missiles


def rockets(hits_on, kills=NO_KILLS):
    return each_does(survivors(successes(2, hits_on), kills), semi_piercing(dice(1, sides=3)))


def test_rockets_roll_to_hit_by_range_and_ignore_ecm():
    found = threat(ship("rocket-pod"), ship(ecm=2, armour=1))
    for distance, hits_on in ((6, 2), (12, 3), (18, 4)):
        assert found.at("ordnance", distance) == expected(rockets(hits_on), outer=1)
    assert found.reach("ordnance") == 18


@pytest.mark.parametrize(("defences", "kills"), DEFENCES)
def test_rockets_that_hit_face_point_defence(defences, kills):
    found = threat(ship("rocket-pod"), ship(*defences))
    assert found.at("ordnance", 12) == expected(rockets(3, kills))


@pytest.mark.parametrize("screen", [0, 1, 2])
@pytest.mark.parametrize("weapon", [BOLT, "antimatter-missile"], ids=["bolt", "antimatter"])
def test_a_screen_takes_its_level_off_each_die_of_a_blast(weapon, screen):
    found = threat(ship(weapon), ship(screen=screen, armour=[2, 3]))
    assert found.at("ordnance", 18) == expected(blast(3, less=screen), inner=2, outer=3)


@pytest.mark.parametrize(
    ("defences", "hits"),
    [
        pytest.param(["pds"] * 3, successes(3, 6), id="3 PDS"),
        pytest.param(["ads"], successes(2, 6), id="ADS"),
        pytest.param(["scattergun"] * 2, count_of(2, scores(BEAM)), id="2 scatterguns"),
    ],
)
def test_each_hit_takes_a_die_off_a_plasma_bolt(defences, hits):
    found = threat(ship(BOLT), ship(*defences))
    assert found.at("ordnance", 30) == expected(blast(3, hits))


def test_class_1_guns_and_stealth_are_no_help_against_a_plasma_bolt():
    found = threat(ship(BOLT), ship(BEAM_1, K_1, stealth=2))
    assert found.at("ordnance", 30) == expected(blast(3))


def test_each_hit_takes_a_die_off_an_antimatter_missile():
    """It is shot at as a heavy missile is."""
    found = threat(ship("antimatter-missile"), ship(*["pds"] * 4))
    assert found.at("ordnance", 18) == expected(blast(3, successes(4, 5)))


# Guns and ordnance together


def test_guns_and_ordnance_wear_down_the_same_armour():
    found = threat(ship("salvo-rack", {"type": "beam", "class": 2}), ship("pds", armour=4))
    damage = added(salvo(scores(PDS, PDS)), damage_of(2, penetrating(BEAM)))
    assert found.at("all", 12) == expected(damage, outer=4)


def test_point_defence_is_spread_over_two_heavy_missiles():
    """A second PDS stops 1/3 of a fresh missile, but only 2/9 of one that is already covered."""
    found = threat(ship("fire-control", "heavy-missile", "heavy-missile"), ship("pds", "pds"))
    damage = damage_of(2, with_chance(2 / 3, semi_piercing(dice(3))))
    assert found.at("ordnance", 24) == expected(damage)
