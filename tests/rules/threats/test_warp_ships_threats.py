"""How bad a hit is in Warp Ships, by the target's size and armour."""

import pytest

from support.enumeration import added, dice, scores
from support.threats import close_to, threat

PIPS = (1, 2, 3, 4, 5, 6)
BODY_DICE = {"unarmored": 4, "armored": 8, "heavily-armored": 12}
SCALES = {"I": 10, "II": 15, "III": 20, "IV": 25}

# Dice and Scale. Every warhead has Scale +20.
ATTACKS = {
    "Pulse laser": (5, 15),
    "Particle beam": (8, 20),
    "Heavy particle beam": (12, 20),
    "Draconian torpedo": (12, 20),
}
ARMS = {"weapons": ["LL", "PP", "HP", "ML"], "missiles": ["warp-torpedo-draconian"]}


def ship(size="III", armor="armored", wild="on", **keys):
    profile = {"ruleset": "warp-ships", "size": size, "armor": armor, "agility": 0, "crew": 5}
    return profile | {"rulings": {"wild-die": wild}} | keys


def wild_roll(number):
    return added(dice(number - 1), scores(PIPS, rerolls=PIPS))


def severities(damage, bonus, body):
    """The chances that the roll reaches once, twice, and three or more times the Body roll."""
    chances = dict.fromkeys((0, 1, 2, 3), 0)
    for rolled, chance in damage.items():
        for resisted, further_chance in body.items():
            times = min(3, max(0, rolled + bonus) // resisted)
            chances[times] += chance * further_chance
    return chances[1], chances[2], chances[3]


@pytest.mark.parametrize(("wild", "roll"), [("on", wild_roll), ("off", dice)])
@pytest.mark.parametrize(
    ("size", "armor"),
    [("I", "unarmored"), ("II", "armored"), ("III", "unarmored"), ("IV", "heavily-armored")],
)
def test_each_weapons_roll_is_set_against_the_targets_body(size, armor, wild, roll):
    found = threat(ship(wild=wild, **ARMS), ship(size, armor, wild)).severities()

    assert found.keys() == ATTACKS.keys()
    for name, (number, scale) in ATTACKS.items():
        expected = severities(roll(number), scale - SCALES[size], roll(BODY_DICE[armor]))
        assert found[name] == close_to(expected)


@pytest.mark.parametrize(
    ("name", "target", "chances"),
    [
        ("Pulse laser", ship("I", "unarmored", "off"), (0.694826, 0.224927, 0.041070)),
        ("Particle beam", ship("II", "unarmored", "off"), (0.258826, 0.509116, 0.231771)),
        ("Heavy particle beam", ship("III", "armored", "off"), (0.853400, 0.114750, 0.003331)),
        ("Light exo-beam", ship("I", "unarmored", "off"), (0.703753, 0.181526, 0.031298)),
        ("Particle beam", ship("III", "armored", "on"), (0.517640, 0.008300, 0.000137)),
    ],
)
def test_the_worked_severities(name, target, chances):
    attacker = ship(wild=target["rulings"]["wild-die"], weapons=["LL", "PP", "HP", "EB"])
    assert threat(attacker, target).severities()[name] == close_to(chances)


def test_a_lost_weapon_is_not_listed():
    found = threat(ship(weapons=["LL", "2xPP"], damage={"ll": 1, "pp": 1}), ship())
    assert list(found.severities()) == ["Particle beam"]


@pytest.mark.parametrize("damage", [{"ml": 1}, {"ml-ammunition": 1}, {"missile-launcher": 1}])
def test_a_launcher_that_is_lost_empty_or_jammed_fires_no_missiles(damage):
    attacker = ship(weapons=["LL", "ML"], missiles=["missile"], damage=damage)
    assert list(threat(attacker, ship()).severities()) == ["Pulse laser"]
