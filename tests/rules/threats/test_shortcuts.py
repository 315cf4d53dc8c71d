"""Each shortcut in the sums of threats, against the long way round."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb
from random import Random

import pytest

from shipsheet._rules.combat.attacks import ONE_POINT, Interception, Piercing, Spread, Takes
from shipsheet._rules.combat.boxes import Boxes
from shipsheet._rules.combat.defences import DefensiveMounts, KillRoll, Protection
from shipsheet._rules.combat.harm import Exposure
from shipsheet._rules.combat.point_defence import incoming, past
from shipsheet._rules.combat.strikes import Blow, Strike, arriving
from shipsheet._rules.dice import Dice, hitting_on, steady_die

BEAM_DIE = steady_die([0, 0, 0, 1, 1, 2], 6)
AT_MISSILES = KillRoll("missiles", BEAM_DIE)


def random_harm(dice, layers):
    """Every state of the layers, each with up to three losses of hull."""
    states = product(*(range(boxes + 1) for boxes in layers))
    weights = {lost: [dice.randint(1, 9) for _ in range(dice.randint(1, 3))] for lost in states}
    total = sum(map(sum, weights.values()))
    return {lost: [each / total for each in hull] for lost, hull in weights.items()}


@pytest.mark.parametrize("layers", [(2, 1), (5, 6), (2, 3, 2)])
def test_two_harms_together_agree_with_counting_every_pair(layers):
    dice = Random(1)
    one, other = random_harm(dice, layers), random_harm(dice, layers)
    losses = Counter()
    for (first, these), (second, those) in product(one.items(), other.items()):
        through = 0
        for a, b, boxes in zip(first, second, layers, strict=True):
            through = max(0, through + a + b - boxes)
        for (a, chance), (b, times) in product(enumerate(these), enumerate(those)):
            losses[min(7, through + a + b)] += chance * times
    row = sum(chance for loss, chance in losses.items() if loss >= 3)
    expected = pytest.approx((row, losses[7], sum(n * chance for n, chance in losses.items())))

    boxes = Boxes(layers, (3, 4))

    assert boxes.outcome(one, other) == expected
    assert boxes.outcome(boxes.both(one, other), boxes.unharmed) == expected


def test_a_sum_stops_only_where_all_the_rest_is_negligible():
    """Each hit does 5 boxes, so there are runs of losses that cannot happen."""
    boxes, chance = Boxes((), (200,)), 0.01
    exact = [comb(10, hits) * chance**hits * (1 - chance) ** (10 - hits) for hits in range(11)]
    five = {(): [0.0] * 26}
    for hits in range(6):
        five[()][5 * hits] = comb(5, hits) * chance**hits * (1 - chance) ** (5 - hits)

    losses = boxes.both(five, five)[()]

    assert losses[::5] == pytest.approx([each for each in exact if each >= 1e-12], rel=1e-9, abs=0)


def test_bounds_judge_massed_fire_as_the_whole_sum_does():
    dice, verdicts = Random(2), Counter()
    for _ in range(150):
        layers = tuple(dice.randint(0, 4) for _ in range(dice.randint(0, 2)))
        mounts = (DefensiveMounts("PDS", (AT_MISSILES,), dice.randint(0, 2)),)
        side = Exposure(Protection((), layers, mounts), (dice.randint(1, 4), dice.randint(0, 4)))
        piercing = Piercing(dice.choice(list(Spread)), dice.randint(0, 2))
        beams = Strike(Blow(BEAM_DIE, ONE_POINT, Piercing(rerolls_skip=2)), dice.randint(1, 5))
        warhead, stopped = Blow(hitting_on(3), Dice(1), piercing), Takes.DIE
        missiles = Strike(warhead, dice.randint(1, 4), Interception("missiles", stopped))

        verdict = side.is_probably_destroyed((beams,), (missiles,))

        assert verdict == (side.outcome((beams,), (missiles,)).destroyed > 0.5)
        verdicts[verdict] += 1
    assert min(verdicts[True], verdicts[False]) > 30


@pytest.mark.parametrize(("least", "probably"), [(3, True), (4, False)])
def test_an_even_chance_is_not_probable(least, probably):
    side = Exposure(Protection(layers=(1,)), (1,))
    shot = Strike(Blow(hitting_on(least), Dice(0, plus=2)), 1)

    assert side.is_probably_destroyed((shot,), ()) is probably


@pytest.mark.parametrize("keys", [{}, {"singly": True}, {"kills_each": 2}])
@pytest.mark.parametrize("roll", [AT_MISSILES, AT_MISSILES._replace(dice=2, needs_all=True)])
def test_like_mounts_together_kill_as_they_do_one_after_another(keys, roll):
    strike = arriving(5, Interception("missiles", Takes.DIE, **keys))
    one_by_one = [incoming(strike)]
    for _ in range(4):
        one_by_one.append(one_by_one[-1].under(roll))

    together = past(strike, DefensiveMounts("PDS", (roll,)), range(5))

    assert [each.chances_left for each in together] == [each.chances_left for each in one_by_one]
    assert together[0].mean_left == Fraction(5)
