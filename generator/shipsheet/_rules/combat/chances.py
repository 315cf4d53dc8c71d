"""The chances of 0, 1, 2 and so on. They stay exact for as long as they are given as fractions."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache

from shipsheet._rules.dice import Dice

Chance = Fraction | float
Chances = Sequence[Chance]

NEGLIGIBLE = 1e-12


def surely(number: int) -> tuple[int, ...]:
    return (*[0] * number, 1)


def one_in(chance: Chance) -> tuple[Chance, ...]:
    """One, with that chance, or else none."""
    return 1 - chance, chance


def mean_of(chances: Chances) -> Chance:
    return sum(number * chance for number, chance in enumerate(chances))


def as_floats(chances: Chances) -> list[float]:
    """For sums that would be too slow in fractions. A negligible tail is dropped."""
    floats = [float(chance) for chance in chances]
    while floats and floats[-1] < NEGLIGIBLE:
        floats.pop()
    return floats


def added(these: Chances, those: Chances, terms: int | None = None) -> list[Chance]:
    """The chances of the sum of two rolls; of only the first few totals, if `terms` is given."""
    length = len(these) + len(those) - 1
    total: list[Chance] = [0] * (length if terms is None else min(terms, length))
    for first, chance in enumerate(these[: len(total)]):
        if chance:
            for at, other in enumerate(those[: len(total) - first], start=first):
                total[at] += chance * other
    return total


def sum_of(roll: Chances, times: int, terms: int | None = None) -> Chances:
    """The chances of the sum of several like rolls."""
    total: Chances = surely(0)
    for _ in range(times):
        total = added(total, roll, terms)
    return total


def less(these: Chances, those: Chances) -> list[Chance]:
    """One roll less another, and never below 0. `those` needs no more terms than `these` has."""
    left: list[Chance] = [0] * len(these)
    for number, chance in enumerate(these):
        if chance:
            for taken, other in enumerate(those[:number]):
                left[number - taken] += chance * other
    left[0] = 1 - sum(left)
    return left


def mixed(cases: Iterable[tuple[Chance, Chances]]) -> list[Chance]:
    """One of several rolls, each with the chance that it is the one."""
    total: list[Chance] = []
    for chance, roll in cases:
        total += [0] * (len(roll) - len(total))
        for at, other in enumerate(roll if chance else ()):
            total[at] += chance * other
    return total


@cache
def rolled(dice: Dice, each_less: int = 0) -> Chances:
    """In floats, the total of dice that each lose `each_less`. Nothing falls below 0."""
    die = less([0, *[1 / dice.sides] * dice.sides], surely(each_less))
    total = sum_of(die, dice.number)
    return added(total, surely(dice.plus)) if dice.plus >= 0 else less(total, surely(-dice.plus))
