"""Each card answers what its conversion leaves a player to guess, and the odds agree."""

from fractions import Fraction

import pytest

from shipsheet._rules.combat.odds import mean_damage
from shipsheet._rules.combat.point_defence import defended
from shipsheet._rules.combat.strikes import strike_of
from shipsheet._rules.gothic.attacks import armoured, craft_attack, torpedo_attack, turret
from support.cards import card_of, words_of
from support.ships import ships_in


@pytest.mark.parametrize(
    ("ruleset", "words"),
    [
        ("expanse", "Any one player of each side rolls a die."),
        ("expanse", "Losses in this step do not count.†"),
        ("expanse", "Until it is fired, a heavy takes threshold checks."),
        ("gothic", "Roll again on a tie."),
        ("gothic", "facing along the second leg.†"),
        ("gothic", "in any turn. Craft and torpedoes leave before its first leg.†"),
        ("gothic", "friend or enemy, except the one that launched them"),
        ("gothic", "once a turn, at fighters, a torpedo or a nova shot.†"),
        ("gothic", "A modifier is for the first roll, never a reroll.†"),
        ("leviathan", "Roll again on a tie.†"),
        ("leviathan", "counts as aboard meanwhile.†"),
        ("leviathan", "nor thrusters.†"),
        ("leviathan", "every kill on that salvo, whoever scored it.†"),
        ("leviathan", "Half of each die, rounded up"),
        ("leviathan", "once for each ship, salvo or squadron that attacked it.†"),
        ("warp-ships", "A missile first flies in the round after its launch"),
        ("warp-ships", "Only lasting structural levels destroy a ship or count for victory.†"),
        ("warp-ships", "First, each pilot says whether the ship evades"),
        ("warp-ships", "one of the gunner's targets, and takes that weapon's shot.†"),
        ("warp-ships", "from the highest roll down"),
    ],
)
def test_the_card_says(ruleset, words):
    assert words in words_of(card_of(ruleset).topics)


@pytest.fixture
def gothic():
    return ships_in("gothic/spite")[0].game.rules_data


def strike(attack, rules):
    return strike_of(attack, attack.shots[0], armoured(5, rules))


def test_a_bombers_reroll_has_no_bonus(gothic):
    """With +1 against armour 5+, a 4 does 1, a 5 does 2, and a 6 does 2 and a reroll worth 4/5."""
    bomber = craft_attack(gothic.craft["bomber"], gothic, left=1)

    assert mean_damage(strike(bomber, gothic)) == (1 + 2 + 2 + Fraction(4, 5)) / 6


def test_a_turret_fires_at_only_one_of_two_attacks(gothic):
    attacks = (craft_attack(gothic.craft["bomber"], gothic), torpedo_attack(gothic))
    strikes = [strike(attack, gothic) for attack in attacks]
    with_one, with_none = (
        defended(strikes, [turret(gothic)._replace(number=1)]),
        defended(strikes, []),
    )

    weakened = [one.mean < none.mean for one, none in zip(with_one, with_none, strict=True)]
    assert weakened.count(True) == 1
