"""Leviathan's weapons against screens, armour by facing, PDAFs and bays."""

from functools import cache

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
    read_as,
    scores,
    semi_piercing,
    surely,
    survivors,
    with_chance,
)
from support.generated_designs import ARCS
from support.threats import close_to, threat

# By type: screen level, PDAFs, boxes in the first hull row, and all hull boxes.
TYPES = {
    "destroyer": {"screen": 0, "pdaf": 2, "row": 5, "hull": 18},
    "frigate": {"screen": 1, "pdaf": 3, "row": 7, "hull": 27},
    "battleship": {"screen": 2, "pdaf": 5, "row": 15, "hull": 60},
}
BROADSIDE = [{"arc": "P", "count": 2, "damage": [23, 20, 11, 4]}]  # 10, 8, 6 and 2 dice
NO_PDAF = {"pdaf": "all"}


def ship(kind="destroyer", **keys):
    """With 2 boxes of armour all round."""
    return {"ruleset": "leviathan", "type": kind, "thrust": 3, "armour": 20} | keys


def expected(damage, kind="destroyer", armour=2):
    size = TYPES[kind]
    return close_to(figures(damage, row=size["row"], hull=size["hull"], outer=armour))


@cache
def bay_dice(number, screen=0):
    line = BEAM_BY_SCREEN[screen]
    return damage_of(number, penetrating(line, rerolls=line))


def kills_of(pdaf, bays=0):
    return added(count_of(pdaf, scores(PDS, PDS)), count_of(bays, scores(CLASS_1, CLASS_1)))


def salvo(kills, screen=0):
    """Of type E."""
    return each_does(survivors(die(6), kills), semi_piercing(dice(1, sides=8, less=screen)))


@pytest.mark.parametrize("kind", TYPES)
def test_screens_apply_to_a_bays_rerolls_too(kind):
    found = threat(ship(bays=BROADSIDE), ship(kind))
    for distance, number in ((5, 10), (10, 8), (15, 6), (20, 2)):
        assert found.at("guns", distance) == expected(bay_dice(number, TYPES[kind]["screen"]), kind)
    assert found.reach("guns") == 20


@pytest.mark.parametrize("kind", TYPES)
def test_without_its_cic_a_ships_bays_meet_one_more_level_of_screen(kind):
    found = threat(ship(bays=BROADSIDE, damage={"cic": 1}), ship(kind))
    assert found.at("guns", 5) == expected(bay_dice(10, TYPES[kind]["screen"] + 1), kind)


def test_a_lost_screen_is_a_lost_level():
    found = threat(ship(bays=BROADSIDE), ship("frigate", damage={"screen": 1}))
    assert found.at("guns", 5) == expected(bay_dice(10), "frigate")


@pytest.mark.parametrize("weakest", ["FS", "AS", "AP", "FP"])
def test_a_target_shows_the_side_with_the_least_armour(weakest):
    armour = dict.fromkeys(ARCS, 80) | {weakest: 30}
    found = threat(ship(bays=BROADSIDE), ship(armour=armour))
    assert found.at("guns", 5) == expected(bay_dice(10), armour=3)


@pytest.mark.parametrize("worn", ["fs", "ap"])
def test_worn_armour_makes_its_side_the_weaker(worn):
    found = threat(ship(bays=BROADSIDE), ship(armour=80, damage={f"armour-{worn}": 7}))
    assert found.at("guns", 5) == expected(bay_dice(10), armour=1)


def test_a_spinal_mount_ignores_screens_and_puts_half_on_the_hull():
    found = threat(ship(spinal="E"), ship("frigate", armour=100))
    hit = semi_piercing(read_as(die(12), lambda face: face + 6))
    for distance, hits_on in ((3, 2), (6, 3), (10, 4), (15, 5)):
        damage = with_chance((7 - hits_on) / 6, hit)
        assert found.at("guns", distance) == expected(damage, "frigate", armour=10)


@pytest.mark.parametrize("kind", TYPES)
def test_missiles_meet_pdafs_and_then_screens(kind):
    found = threat(ship(missiles="E"), ship(kind))
    damage = salvo(kills_of(TYPES[kind]["pdaf"]), TYPES[kind]["screen"])
    assert found.at("ordnance", 15) == expected(damage, kind)


@pytest.mark.parametrize(("kind", "mean"), [("destroyer", 63 / 4), ("battleship", 147 / 16)])
def test_lost_pdafs_kill_no_missiles(kind, mean):
    found = threat(ship(missiles="E"), ship(kind, damage=NO_PDAF))
    assert found.at("ordnance", 15).mean == close_to(mean)


@pytest.mark.parametrize(("port", "starboard"), [(2, 2), (1, 3), (3, 1)])
def test_each_bay_on_the_weaker_side_rolls_one_die_at_missiles(port, starboard):
    counts = {"F": 4, "A": 4, "P": port, "S": starboard}
    bays = [{"arc": arc, "count": n, "damage": [20, 10, 0, 0]} for arc, n in counts.items()]
    found = threat(ship(missiles="E"), ship(bays=bays))
    assert found.at("ordnance", 15) == expected(salvo(kills_of(2, bays=min(port, starboard))))


def test_fighters_reach_as_far_as_two_moves_and_their_guns():
    assert threat(ship(fighters=36), ship()).reach("ordnance") == 12 + 12 + 3
    assert threat(ship(small_craft=12), ship()).reach("ordnance") == 6 + 6 + 3


@pytest.mark.parametrize("kind", ["destroyer", "frigate"])
def test_screens_apply_to_a_fighters_first_roll_only(kind):
    found = threat(ship(fighters=36), ship(kind, damage=NO_PDAF))
    one_die = penetrating(BEAM_BY_SCREEN[TYPES[kind]["screen"]], rerolls=BEAM)
    assert found.at("ordnance", 3) == expected(damage_of(6, one_die), kind)


def test_pdafs_and_bays_shoot_fighters_down_before_they_fire():
    bays = [{"arc": arc, "damage": [20, 10, 0, 0]} for arc in "PS"]
    found = threat(ship(fighters=36), ship(bays=bays))
    left = survivors(surely(6), kills_of(2, bays=1))
    assert found.at("ordnance", 3) == expected(each_does(left, penetrating(BEAM)))


def test_small_craft_take_two_kills_each_and_add_one_to_their_dice():
    found = threat(ship(small_craft=12), ship())
    left = survivors(surely(6), read_as(kills_of(2), lambda kills: kills // 2))
    assert found.at("ordnance", 3) == expected(each_does(left, penetrating(modified(BEAM, 1))))


def test_a_squadron_that_is_gone_does_not_fire():
    attacker = ship(fighters=36, damage={"fighters-1": "all"})
    assert threat(attacker, ship()).reach("ordnance") == 0
