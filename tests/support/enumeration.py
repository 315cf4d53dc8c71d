"""Odds by plain enumeration, written from the rule books and sharing nothing with shipsheet.

"Odds" are a dict from each outcome to its chance. An outcome is a number or a `Damage`.
"""

from collections import defaultdict
from itertools import accumulate
from typing import NamedTuple

MOST_REROLLS = 13  # a longer run of sixes has less than one chance in ten thousand million

# What each face of a die scores, from 1 to 6.
BEAM = (0, 0, 0, 1, 1, 2)
BEAM_BY_SCREEN = (BEAM, (0, 0, 0, 0, 1, 2), (0, 0, 0, 0, 1, 1), (0, 0, 0, 0, 0, 1))
PDS = (0, 0, 0, 1, 1, 2)
CLASS_1 = (0, 0, 0, 0, 1, 1)


class Damage(NamedTuple):
    """Points by where they start. What a layer cannot take passes inwards."""

    outer: int = 0
    inner: int = 0
    hull: int = 0

    def __add__(self, other):
        return Damage(self.outer + other.outer, self.inner + other.inner, self.hull + other.hull)


class Figures(NamedTuple):
    mean: float
    row: float
    destroyed: float


def surely(outcome):
    return {outcome: 1.0}


NO_DAMAGE = surely(Damage())


def die(sides=6):
    return dict.fromkeys(range(1, sides + 1), 1 / sides)


def then(odds, next_roll):
    """The odds of a second roll that depends on the outcome of the first."""
    result = defaultdict(float)
    for first, chance in odds.items():
        for second, further_chance in next_roll(first).items():
            result[second] += chance * further_chance
    return dict(result)


def read_as(odds, meaning):
    return then(odds, lambda outcome: surely(meaning(outcome)))


def added(first, *others):
    for other in others:
        result = defaultdict(float)
        for one, chance in first.items():
            for another, further_chance in other.items():
                result[one + another] += chance * further_chance
        first = {outcome: chance for outcome, chance in result.items() if chance > 1e-13}
    return first


def count_of(number, odds):
    """The total of so many rolls that each give a number."""
    return added(surely(0), *[odds] * number)


def damage_of(number, odds):
    """The total of so many rolls that each give damage."""
    return added(NO_DAMAGE, *[odds] * number)


def with_chance(chance, odds):
    """This damage with that chance, and otherwise none."""
    return then({True: chance, False: 1 - chance}, lambda hit: odds if hit else NO_DAMAGE)


def dice(number, sides=6, less=0):
    """The total of some dice, each made so much less, but not under 0."""
    return count_of(number, read_as(die(sides), lambda face: max(0, face - less)))


def modified(line, modifier):
    """A line of scores as read with this added to the die."""
    return tuple(line[min(6, max(1, face + modifier)) - 1] for face in range(1, 7))


def scores(line, rerolls=None, rolls_left=MOST_REROLLS):
    """One die's score. With a line for `rerolls`, each natural 6 rolls again on that line."""

    def after(face):
        score = surely(line[face - 1])
        if face == 6 and rerolls and rolls_left:
            return added(score, scores(rerolls, rerolls, rolls_left - 1))
        return score

    return then(die(), after)


def successes(number, least):
    """How many of so many dice show this or more."""
    return count_of(number, read_as(die(), lambda face: int(face >= least)))


def survivors(attackers, kills):
    return then(attackers, lambda number: read_as(kills, lambda killed: max(0, number - killed)))


def each_does(number, damage):
    """The damage of an uncertain number of like attackers."""
    totals = [*accumulate([damage] * max(number), added, initial=NO_DAMAGE)]
    return then(number, lambda so_many: totals[so_many])


# How a hit meets armour


def plain(points):
    return read_as(points, lambda number: Damage(outer=number))


def past_the_outer_layer(points):
    return read_as(points, lambda number: Damage(inner=number))


def past_all_layers(points):
    return read_as(points, lambda number: Damage(hull=number))


def semi_piercing(points):
    return read_as(points, lambda number: Damage(outer=number - number // 2, inner=number // 2))


def piercing(points):
    return read_as(points, lambda n: Damage(min(n, 1), min(max(n - 1, 0), 1), max(n - 2, 0)))


def penetrating(line, rerolls=BEAM):
    """One beam die. Each reroll starts one layer deeper than the roll before it."""

    def second_roll(face):
        score = surely(Damage(inner=rerolls[face - 1]))
        return added(score, past_all_layers(scores(rerolls, rerolls))) if face == 6 else score

    def first_roll(face):
        score = surely(Damage(outer=line[face - 1]))
        return added(score, then(die(), second_roll)) if face == 6 else score

    return then(die(), first_roll)


def figures(odds, *, row, hull, outer=0, inner=0):
    """Against a ship with so many boxes left in its hull row, its hull and each layer.

    A ship with one layer has only an `outer` one.
    """

    def on_hull(damage):
        past_outer = max(0, damage.outer - outer) + damage.inner
        return max(0, past_outer - inner) + damage.hull

    return Figures(
        mean=sum(sum(damage) * chance for damage, chance in odds.items()),
        row=sum(chance for damage, chance in odds.items() if on_hull(damage) >= row),
        destroyed=sum(chance for damage, chance in odds.items() if on_hull(damage) >= hull),
    )
