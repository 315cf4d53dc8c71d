import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from shipsheet._rules.combat.chances import sum_of
from shipsheet._rules.dice import NEVER, ScoringDie, chance_of, steady_die

BEAM = (0, 0, 0, 1, 1, 2)


def counted(die, depth=60):
    """Every run of rolls, followed until what is left is too small to matter."""
    done, rolling, line = Counter(), {0: 1.0}, die.first
    for _ in range(depth):
        before, rolling = rolling, Counter()
        for (total, chance), face in product(before.items(), range(1, 7)):
            (rolling if face >= die.rerolls_on else done)[total + line[face - 1]] += chance / 6
        line = die.again
    return done


@pytest.mark.parametrize("seed", range(25))
def test_any_die_agrees_with_counting(seed):
    dice = random.Random(seed)
    first, again = (dice.choices([0, 0, 1, 2], k=6) for _ in range(2))
    die = ScoringDie(first, again, dice.randint(4, NEVER))
    totals = counted(die)

    assert die.chances(6) == pytest.approx([totals[total] for total in range(6)])
    assert die.mean == pytest.approx(sum(total * chance for total, chance in totals.items()))
    assert die.chance_to_score(2) == pytest.approx(1 - totals[0] ** 2)


def test_a_blank_face_that_rerolls_is_as_good_as_no_face():
    die = steady_die([0, 0, 0, 1, 2, 0], 6)

    assert (list(map(str, die.chances(4))), str(die.mean)) == (["3/5", "1/5", "1/5", "0"], "3/5")


def test_a_pool_agrees_with_counting():
    totals = [sum(faces) for faces in product(BEAM, repeat=3)]

    pool = sum_of(steady_die(BEAM).chances(8), 3, 8)

    assert pool == [Fraction(totals.count(n), 216) for n in range(8)]


def test_a_modifier_moves_only_the_first_roll_and_stays_on_the_die():
    die = steady_die(BEAM, 6)

    assert die.modified(1) == ((0, 0, 1, 1, 2, 2), BEAM, 6)
    assert die.modified(-2) == ((0, 0, 0, 0, 0, 1), BEAM, 6)


def test_a_roll_off_the_die_is_certain_or_impossible():
    assert [str(chance_of(least)) for least in (-1, 1, 5, 7, 9)] == ["1", "1", "1/3", "0", "0"]
