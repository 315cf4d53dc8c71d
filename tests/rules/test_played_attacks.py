"""Attacks that are played with dice agree with the rules, and with the odds of the tables."""

from fractions import Fraction
from random import Random
from statistics import fmean, stdev

import pytest

from shipsheet._rules.combat.attacks import ONE_POINT, Interception, Piercing, Spread, Takes
from shipsheet._rules.combat.defences import DefensiveMounts, KillRoll
from shipsheet._rules.combat.example import attack_example
from shipsheet._rules.combat.playing import boxes_lost, play
from shipsheet._rules.combat.point_defence import past
from shipsheet._rules.combat.strikes import Blow, Strike
from shipsheet._rules.dice import Dice, hitting_on, steady_die
from support.generated import RULE_SETS, random_line, write_fleet
from support.ships import ships_in

BEAM = steady_die((0, 0, 0, 1, 1, 2), rerolls_on=6)
PDS = DefensiveMounts("PDS", (KillRoll("missile", BEAM),), number=2)


class Loaded(Random):
    """Dice that fall as they are told to."""

    def __init__(self, faces):
        super().__init__()
        self.faces = list(faces)

    def randint(self, _low, _high):
        return self.faces.pop(0)


def played(strike, faces, mounts=None):
    dice = Loaded(faces)
    result = play(strike, mounts, dice)
    assert dice.faces == []
    return result


def test_a_beams_six_scores_two_on_armour_and_its_reroll_passes_the_armour():
    beam = Strike(Blow(BEAM, ONE_POINT, Piercing(rerolls_skip=1)), 3)
    result = played(beam, [4, 6, 5, 2])
    assert (result.damage, boxes_lost(result, (5,))) == (4, ((3,), 1))


def test_a_railgun_doubles_on_its_class_or_less_and_does_one_to_armour():
    gun = Blow(hitting_on(3), Dice(0, plus=4), Piercing(Spread.ONE_EACH), doubles_on=4)
    result = played(Strike(gun, 3), [3, 2, 6, 4, 5])
    assert (result.damage, boxes_lost(result, (9,))) == (8 + 4, ((2,), 10))


def test_point_defence_takes_missiles_before_they_roll():
    missiles = Strike(Blow(hitting_on(2), Dice(1)), 4, Interception("missile", Takes.DIE))
    result = played(missiles, [6, 1, 4, 5, 3], PDS)
    assert (result.kills, len(result.to_hit), result.damage) == (3, 1, 3)


def test_half_of_a_torpedos_damage_rounded_up_is_on_the_armour():
    torpedo = Strike(Blow(hitting_on(2), Dice(1), Piercing(Spread.HALVED)), 1)
    assert boxes_lost(played(torpedo, [2, 5]), (8,)) == ((3,), 2)


def example_of(ship):
    state = ship.undamaged().state
    return attack_example(ship.game.offence(ship.state), ship.game.defences(state))


def ships_of(ruleset, tmp_path):
    lines = [random_line(ruleset, seed, damaged=seed % 2 == 1) for seed in range(8)]
    return [*ships_in(ruleset), *ships_in(str(write_fleet(tmp_path / "fleet.yaml", lines)))]


@pytest.mark.parametrize("ruleset", [each for each in RULE_SETS if each != "warp-ships"])
def test_played_many_times_an_attack_does_the_damage_of_the_odds(ruleset, tmp_path):
    firings = {each.firing for each in map(example_of, ships_of(ruleset, tmp_path)) if each}
    assert len(firings) > 5
    for firing in firings:
        mounts, chance = firing.defence or DefensiveMounts("none", (), 0), Random(1)
        (exact,) = past(firing.strike, mounts, [mounts.number])

        damage = [play(firing.strike, firing.defence, chance).damage for _ in range(600)]

        error = stdev(damage) / len(damage) ** 0.5
        assert abs(Fraction(fmean(damage)) - exact.mean_damage) < 4 * error


@pytest.mark.parametrize("ruleset", [each for each in RULE_SETS if each != "warp-ships"])
def test_an_example_finishes_the_first_row_and_no_other(ruleset, tmp_path):
    for ship in ships_of(ruleset, tmp_path):
        if example := example_of(ship):
            first, *others = ship.undamaged().state.hull_rows
            lost = example.hull_before + example.hull_lost
            assert first <= lost < first + (others[0] if others else 1)
            assert sum(example.layers_lost) + example.hull_lost == example.played.damage
