"""Exact chances and means, from the same data as the ship's weapon table."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.dice import FACES, NEVER, Dice, ScoringDie, chance_of
from shipsheet._rules.full_thrust.fire import Shot


def _die(die: ParsedRecord, modifier: int = 0, screen: int = 0) -> ScoringDie:
    """A natural 6 rolls again with neither the modifier nor the screen."""
    first = [die["hits"], *die["screened"][:screen]][-1] if screen else die["hits"]
    return ScoringDie(first, die["hits"], FACES if die["reroll"] else NEVER).modified(modifier)


def mean_hits(die: ParsedRecord) -> Fraction:
    return _die(die).mean


def first_roll(die: ParsedRecord, modifier: int = 0, screen: int = 0) -> Sequence[int]:
    """The hits for each face as it falls."""
    return _die(die, modifier, screen).first


def mean_score(die: ParsedRecord, modifier: int = 0, screen: int = 0) -> Fraction:
    return _die(die, modifier, screen).mean


def chance_to_hit(shot: Shot, figures: ParsedRecord, screen: int = 0) -> Fraction:
    """At least once."""
    if isinstance(shot.roll, int):
        return 1 - (1 - chance_of(shot.roll)) ** shot.dice
    return _die(figures["dice"][shot.roll], shot.modifier, screen).chance_to_score(shot.dice)


def mean_roll(dice: Dice) -> Fraction:
    return _mean_of(range(1, dice.sides + 1), dice.number, dice.plus)


def _mean_of(faces: Sequence[int], number: int, plus: int) -> Fraction:
    """Damage such as D6-2 is never less than nothing."""
    ways = {plus: 1}  # to each total that may yet stay below 0
    for _ in range(number):
        before, ways = ways, Counter()
        for (total, count), face in product(before.items(), faces):
            if total + face < 0:
                ways[total + face] += count
    below = sum(total * count for total, count in ways.items() if total < 0)
    return plus + Fraction(number * sum(faces), len(faces)) - Fraction(below, len(faces) ** number)


def mean_number_of_hits(shot: Shot, figures: ParsedRecord, screen: int = 0) -> Fraction:
    if isinstance(shot.roll, int):
        return shot.dice * chance_of(shot.roll)
    return shot.dice * mean_score(figures["dice"][shot.roll], shot.modifier, screen)


def mean_damage(shot: Shot, figures: ParsedRecord, screen: int = 0) -> Fraction:
    """Against that level of a screen that works on this weapon."""
    hits = mean_number_of_hits(shot, figures, screen)
    if isinstance(shot.roll, str) and figures["dice"][shot.roll]["screened"]:
        screen = 0  # it has done its work
    return hits * mean_of_a_hit(shot, figures, screen)


def mean_of_a_hit(shot: Shot, figures: ParsedRecord, screen: int = 0) -> Fraction:
    damage = shot.damage
    if shot.damage_die:
        return mean_roll(damage) * mean_score(figures["dice"][shot.damage_die], screen=screen)
    if shot.doubles_on:
        needed = max(0, min(shot.doubles_on, damage.plus - screen))
        return mean_roll(damage) * (1 + Fraction(needed, FACES))
    if not (screen and damage.number):
        return mean_roll(damage)
    # Each die loses the screen's level, down to nothing.
    faces = [max(0, face - screen) for face in range(1, damage.sides + 1)]
    return _mean_of(faces, damage.number, damage.plus)


def missile_hits_on(misses_on: int, ecm: int) -> int:
    """The highest face that hits, where the die plus the ECM must stay under `misses_on`."""
    return min(FACES, max(0, misses_on - ecm - 1))


def kill_chances(die: ParsedRecord, dice: int, totals: int) -> list[list[Fraction]]:
    """Of 0, 1, 2 kills and so on: for no dice, for one, and so on up to `dice`."""
    return _die(die).pooled(dice, totals)


def mean_left(missiles: int, kills: Sequence[Fraction]) -> Fraction:
    """Given the chance of each number of kills. Spare kills are wasted."""
    return sum(((missiles - number) * kills[number] for number in range(missiles)), Fraction(0))
