"""Exact chances and means, from the same data as the ship's weapon table."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from shipsheet._reading.forms import Entry
from shipsheet._rules.full_thrust.fire import Shot
from shipsheet._rules.kinds import Dice

FACES = 6


def chance_of(least: int) -> Fraction:
    """That a D6 shows this or more."""
    return Fraction(min(FACES, max(0, FACES + 1 - least)), FACES)


def mean_hits(die: Entry) -> Fraction:
    return Fraction(sum(die["hits"]), FACES - 1 if die["reroll"] else FACES)


def hit_chances(die: Entry, totals: int) -> list[Fraction]:
    """That one die scores 0, 1, 2 and so on, for the first few totals."""
    if not die["reroll"]:
        return [Fraction(die["hits"].count(total), FACES) for total in range(totals)]
    *last, six = die["hits"]
    chances: list[Fraction] = []
    for total in range(totals):
        later = chances[total - six] if 0 < six <= total else 0
        # A 6 that scores nothing and rolls again might as well not be on the die.
        chances.append(Fraction(last.count(total) + later) / (FACES if six else FACES - 1))
    return chances


def chance_to_hit(shot: Shot, figures: Entry) -> Fraction:
    """At least once."""
    if isinstance(shot.roll, int):
        return 1 - (1 - chance_of(shot.roll)) ** shot.dice
    return 1 - hit_chances(figures["dice"][shot.roll], 1)[0] ** shot.dice


def mean_roll(dice: Dice) -> Fraction:
    """Damage such as D6-2 is never less than nothing."""
    ways = {dice.plus: 1}  # to each total that may yet stay below 0
    for _ in range(dice.number):
        before, ways = ways, Counter()
        for (total, count), face in product(before.items(), range(1, dice.sides + 1)):
            if total + face < 0:
                ways[total + face] += count
    below = sum(total * count for total, count in ways.items() if total < 0)
    return dice.mean - Fraction(below, dice.sides**dice.number)


def mean_damage(shot: Shot, figures: Entry) -> Fraction:
    roll = shot.roll
    hits = chance_of(roll) if isinstance(roll, int) else mean_hits(figures["dice"][roll])
    return shot.dice * hits * mean_roll(shot.damage) * (1 + Fraction(shot.doubles_on, FACES))


def missile_hits_on(misses_on: int, ecm: int) -> int:
    """The highest face that hits, where the die plus the ECM must stay under `misses_on`."""
    return min(FACES, max(0, misses_on - ecm - 1))


def kill_chances(die: Entry, dice: int, totals: int) -> list[list[Fraction]]:
    """`hit_chances` for no dice, for one, and so on up to `dice`."""
    one = hit_chances(die, totals)
    found = [[Fraction(total == 0) for total in range(totals)]]
    for _ in range(dice):
        before = found[-1]
        found.append(
            [
                sum((before[kills] * one[total - kills] for kills in range(total + 1)), Fraction(0))
                for total in range(totals)
            ]
        )
    return found


def mean_left(missiles: int, kills: Sequence[Fraction]) -> Fraction:
    """Given the chance of each number of kills. Spare kills are wasted."""
    return sum(((missiles - number) * kills[number] for number in range(missiles)), Fraction(0))
