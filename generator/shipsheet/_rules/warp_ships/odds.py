"""Exact chances, with or without the wild die.

A wild die has no highest total, so it cannot be listed. But it is always some sixes and then a
last face from 1 to 5. The last face goes in with the ordinary dice, and the run of sixes, whose
length is `n` or more with chance 1/6ⁿ, is summed in closed form.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise

from icepool import Die, d

from shipsheet._rules.warp_ships.die_codes import DieCode
from shipsheet._rules.warp_ships.rules_data import WarpRules, WarpSystem

_SIX = Fraction(1, 6)


@cache
def _dice(number: int, wild: bool) -> Die[int]:
    """The total, but for the wild die's sixes."""
    return (number - 1) @ d(6) + d(5) if wild else number @ d(6)


@cache
def _margin(dice: int, against: int, times: int, wild: bool) -> Die[int]:
    return _dice(dice, wild) - times * _dice(against, wild) if against else _dice(dice, wild)


@cache
def _sixes_ahead(by: int, times: int) -> Fraction:
    """The chance that one wild die's sixes are `by` or more over `times` those of another."""
    if not times:
        return _SIX ** max(by, 0)
    harmless = max(0, -(by // times))  # with fewer sixes than this against us, we need none
    ratio = _SIX ** (times + 1)
    return 1 - _SIX**harmless + (1 - _SIX) * _SIX**by * ratio**harmless / (1 - ratio)


def _chance(dice: int, against: int, times: int, needed: int, wild: bool) -> Fraction:
    margin = _margin(dice, against, times, wild)
    ways: Fraction | int = sum(
        count * (_sixes_ahead(-((total - needed) // 6), times) if wild else total >= needed)
        for total, count in margin.items()
    )
    return Fraction(ways, margin.denominator())


def chance_to_reach(roll: DieCode, total: int, wild: bool) -> Fraction:
    return _chance(roll.number, 0, 0, total - roll.plus, wild)


def severity_chances(
    damage: DieCode, body: DieCode, multiples: Sequence[int], wild: bool
) -> list[Fraction]:
    """Of no harm, then of each rising multiple of Body being the highest that is reached."""
    reached = (
        _chance(damage.number, body.number, times, times * body.plus - damage.plus, wild)
        for times in multiples
    )
    return [this - worse for this, worse in pairwise([Fraction(1), *reached, Fraction(0)])]


def chance_of_rolls(rolls: Sequence[int], dice: int) -> Fraction:
    """On a table, where no die is wild."""
    return sum((_dice(dice, False).probability(roll) for roll in rolls), Fraction(0))


def severities_of(roll: DieCode, body: DieCode, rules: WarpRules) -> dict[str, Fraction]:
    """The chance of each severity of one hit, from the least. What is left over does no harm."""
    severities = rules.severities_in_order
    multiples = [severity.times for severity in severities.values()]
    _, *chances = severity_chances(roll, body, multiples, rules.wild_die)
    return dict(zip(severities, chances, strict=True))


def chances_of_system(system: WarpSystem, rules: WarpRules) -> tuple[Fraction, Fraction]:
    """That the roll for a random system picks it, and that any one damaging hit does."""
    picked = chance_of_rolls(system.rolls, rules.system_dice)
    return picked, picked * chance_of_rolls(rules.effects.system, 1)
