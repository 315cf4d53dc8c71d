"""Gothic Thrust's weapons against armour, shields, holofields and turrets."""

import pytest

from support.enumeration import (
    BEAM,
    BEAM_BY_SCREEN,
    NO_DAMAGE,
    PDS,
    Damage,
    added,
    count_of,
    damage_of,
    dice,
    die,
    each_does,
    figures,
    modified,
    past_the_outer_layer,
    plain,
    scores,
    successes,
    surely,
    survivors,
    then,
    with_chance,
)
from support.ships import job_of, ships_read_whole
from support.threats import NOTHING, close_to, threat

LINES = {4: BEAM, 5: BEAM_BY_SCREEN[1], 6: (0, 0, 0, 0, 0, 2)}
ELDAR = {"faction": "Eldar", "speed": "10/20/30cm", "shields": "Holofields", "armour": "4+"}
PULSAR_HITS = {0: 1 / 2, 1: 1 / 4, 2: 1 / 8, 3: 1 / 8}
FAILED_SAVE = 1 / 6


def ship(*weapons, **keys):
    """12 hull boxes, in rows of 3."""
    profile = {"ruleset": "gothic", "faction": "Imperial", "type": "Cruiser", "hits": 4}
    profile |= {"speed": "20cm", "armour": "5+", "shields": 0, "turrets": 0}
    return profile | {"weapons": list(weapons)} | keys


def weapon(name, strength, reach="45cm"):
    return {"name": name, "range": reach, "strength": strength, "arc": "Front"}


def bay(craft):
    return {"name": "Launch bay", "range": craft, "strength": 2}


BATTERIES = weapon("Weapons battery", 4)
NOVA_CANNON = weapon("Nova cannon", 1, "30-150cm")


def expected(damage, diamonds=0, boxes=0):
    """Shield diamonds are the outer layer, and armour boxes the inner."""
    return close_to(figures(damage, row=3, hull=12, outer=diamonds, inner=boxes))


def battery_dice(number, armour):
    def one_die(face):
        rerolls = past_the_outer_layer(scores(BEAM, BEAM)) if face == 6 else NO_DAMAGE
        return added(surely(Damage(outer=LINES[armour][face - 1])), rerolls)

    return damage_of(number, then(die(), one_die))


def fighter_die(armour, bonus=0):
    return past_the_outer_layer(scores(modified(LINES[armour], bonus), BEAM))


@pytest.mark.parametrize("armour", [4, 5, 6])
@pytest.mark.parametrize("shields", [0, 1, 2])
def test_armour_picks_a_batterys_line_and_only_rerolls_skip_shields(armour, shields):
    found = threat(ship(BATTERIES), ship(armour=f"{armour}+", shields=shields))
    for distance, number in ((12, 6), (24, 4), (36, 2)):
        assert found.at("guns", distance) == expected(battery_dice(number, armour), 3 * shields)
    assert found.reach("guns") == 36


def test_armour_boxes_take_what_passes_the_shields():
    found = threat(ship(BATTERIES), ship(shields=1, armour_boxes=2))
    assert found.at("guns", 12) == expected(battery_dice(6, 5), diamonds=3, boxes=2)


def test_a_lost_shield_gives_no_diamonds():
    found = threat(ship(BATTERIES), ship(shields=2, damage={"shield": 1}))
    assert found.at("guns", 12) == expected(battery_dice(6, 5), diamonds=3)


def test_a_target_shows_its_side_and_not_its_prow_or_stern():
    found = threat(ship(BATTERIES), ship(armour="6+Prow/5+Sides/4+Rear"))
    assert found.at("guns", 12) == expected(battery_dice(6, 5))


def test_heavy_gunz_roll_two_dice_at_any_range():
    found = threat(ship(weapon("Heavy gunz", 4), faction="Ork"), ship(shields=1))
    assert found.at("guns", 36) == expected(battery_dice(4, 5), diamonds=3)


def test_lances_and_pulsars_ignore_armour_but_not_shields():
    attacker = ship(weapon("Lance", 2), weapon("Pulsar lance", 1))
    found = threat(attacker, ship(armour="6+", shields=1))
    hits = added(successes(2, 4), PULSAR_HITS)
    assert found.at("guns", 36) == expected(each_does(hits, plain(surely(3))), diamonds=3)


@pytest.mark.parametrize(("own", "counts_as"), [(4, 5), (6, 6)])
def test_against_batteries_holofields_are_armour_5_or_better(own, counts_as):
    found = threat(ship(BATTERIES), ship(**ELDAR | {"armour": f"{own}+"}))
    assert found.at("guns", 12) == expected(battery_dice(6, counts_as))


def test_lost_holofields_leave_the_ships_own_armour():
    found = threat(ship(BATTERIES), ship(**ELDAR, damage={"holofields": 1}))
    assert found.at("guns", 12) == expected(battery_dice(6, 4))


def test_holofields_save_against_each_hit_of_a_lance_or_pulsar():
    found = threat(ship(weapon("Lance", 2), weapon("Pulsar lance", 1)), ship(**ELDAR))
    hits = added(successes(2, 4), PULSAR_HITS)

    assert found.at("guns", 12) == expected(
        each_does(hits, with_chance(FAILED_SAVE, plain(surely(3))))
    )
    assert found.at("guns", 12).mean == close_to(2 * 1 / 4 + 7 / 16)


@pytest.mark.parametrize(("turrets", "mean"), [(0, 7), (1, 77 / 12), (4, 6125 / 1296)])
def test_each_turrets_six_takes_a_die_off_a_nova_cannon(turrets, mean):
    found = threat(ship(NOVA_CANNON), ship(turrets=turrets, shields=2, armour_boxes=1))
    points = then(survivors(surely(2), successes(turrets, 6)), dice)

    assert found.at("all", 60) == expected(past_the_outer_layer(points), diamonds=6, boxes=1)
    assert found.at("all", 60).mean == close_to(mean)


def test_a_nova_cannon_has_a_least_range_and_holofields_save_against_it():
    found = threat(ship(NOVA_CANNON), ship(**ELDAR))

    assert found.at("all", 20) == NOTHING
    assert found.at("all", 120) == expected(with_chance(FAILED_SAVE, plain(dice(2))))


def torpedo(chance):
    return with_chance(chance, past_the_outer_layer(dice(3)))


@pytest.mark.parametrize(("armour", "attacks"), [(4, 3 / 4), (5, 5 / 9), (6, 11 / 36)])
@pytest.mark.parametrize("turrets", [0, 2])
def test_a_torpedo_must_beat_the_armour_and_pass_the_turrets(armour, attacks, turrets):
    target = ship(armour=f"{armour}+", turrets=turrets, shields=2)
    found = threat(ship(weapon("Torpedoes", 1, "30cm")), target)
    assert found.at("ordnance", 24) == expected(torpedo(attacks * (5 / 6) ** turrets), diamonds=6)


def test_an_eldar_torpedo_has_three_tries_and_is_harder_to_stop():
    found = threat(ship(weapon("Torpedoes", 1, "30cm"), **ELDAR), ship(turrets=2))

    assert found.at("ordnance", 24) == expected(torpedo(19 / 27 * (8 / 9) ** 2))
    assert found.at("ordnance", 24).mean == close_to(4256 / 729)


def test_a_torpedo_attacks_the_profiles_armour_and_then_holofields_save():
    found = threat(ship(weapon("Torpedoes", 2, "30cm")), ship(**ELDAR))
    assert found.at("ordnance", 24) == expected(damage_of(2, torpedo(3 / 4 * FAILED_SAVE)))


@pytest.mark.parametrize(("torpedoes", "turrets"), [(2, 1), (3, 2), (4, 4)])
def test_turrets_are_spread_over_the_torpedoes_that_make_their_attack_rolls(torpedoes, turrets):
    found = threat(ship(weapon("Torpedoes", torpedoes, "30cm")), ship(turrets=turrets))

    def past_the_turrets(attacking):
        shares = [len(range(place, turrets, attacking)) for place in range(attacking)]
        return added(NO_DAMAGE, *(torpedo((5 / 6) ** share) for share in shares))

    attacking = count_of(torpedoes, {1: 5 / 9, 0: 4 / 9})
    assert found.at("ordnance", 24) == expected(then(attacking, past_the_turrets))


@pytest.mark.parametrize("armour", [4, 5, 6])
@pytest.mark.parametrize(("craft", "bonus"), [("Fighta-bombas", 0), ("Fighters/Bombers", 1)])
def test_craft_roll_battery_dice_and_pass_through_shields(craft, bonus, armour):
    found = threat(ship(bay(craft)), ship(armour=f"{armour}+", shields=2))
    assert found.at("ordnance", 6) == expected(damage_of(6, fighter_die(armour, bonus)), 6)


def test_interceptors_do_not_attack_ships():
    assert threat(ship(bay("Fighters")), ship()).at("ordnance", 6) == NOTHING


@pytest.mark.parametrize(
    ("keys", "line"), [({}, PDS), (ELDAR, (0, 0, 0, 0, 1, 2))], ids=["Imperial", "Eldar"]
)
def test_turrets_shoot_bombers_down_before_they_fire(keys, line):
    found = threat(ship(bay("Bombers"), **keys), ship(turrets=3))
    left = survivors(surely(6), count_of(3, scores(line, line)))
    assert found.at("ordnance", 6) == expected(each_does(left, fighter_die(5, bonus=1)))


def test_holofields_save_against_each_fighters_die_with_its_rerolls():
    found = threat(ship(bay("Fighta-bombas")), ship(**ELDAR))
    damage = damage_of(6, with_chance(FAILED_SAVE, fighter_die(4)))
    assert found.at("ordnance", 6) == expected(damage)


@pytest.mark.parametrize("lost", [2, 6])
def test_fighters_lost_in_earlier_games_do_not_fire(lost):
    found = threat(ship(bay("Fighta-bombas"), damage={"fighters": lost}), ship())
    assert found.at("ordnance", 6) == expected(damage_of(6 - lost, fighter_die(5)))


@pytest.mark.parametrize(
    ("strengths", "critical", "batteries_left"),
    [((8,), 3, 2), ((8,), 2, 4), ((6,), 3, 1), ((6, 6), 3, 3)],
)
def test_a_critical_takes_half_the_guns_of_its_side_rounded_up(strengths, critical, batteries_left):
    """Firepower 2 is one battery, which rolls three dice close in."""
    port = [weapon("Port weapons battery", each, "30cm") | {"arc": "Left"} for each in strengths]
    hit = ship(*port, damage={f"critical-{critical}": 1})

    found = threat(hit, ship(armour="4+"))

    assert found.at("guns", 1).mean == close_to(batteries_left * 3 * 0.8)


def test_an_eldar_prow_critical_takes_all_prow_weapons():
    guns = weapon("Prow weapons battery", 8), weapon("Keel weapons battery", 2)
    keel_only = threat(ship(guns[1], **ELDAR), ship()).at("guns", 1)

    hit = threat(ship(*guns, **ELDAR, damage={"critical-4": 1}), ship()).at("guns", 1)

    assert keel_only.mean > 0
    assert hit == keel_only


def test_no_critical_is_said_to_affect_a_launch_bay():
    """Ruling G34."""
    carriers = [{"design": "gothic/big-rusty", "damage": {f"critical-{n}": 1}} for n in range(2, 7)]

    for carrier in ships_read_whole(job_of({"ships": carriers})):
        assert carrier.state.bays
        assert carrier.game.offence(carrier.state).hindrances == ()
