"""Dice for any game: totals such as 2D6+1, and D6s that score by their face."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

FACES = 6
NEVER = FACES + 1
_DICE = re.compile(r"(?:(\d{0,2})D(\d{1,2})([+-]\d{1,3})?|(\d{1,3}))")


class Dice(NamedTuple):
    """A roll such as `3D6+2`. With no dice it is a flat number."""

    number: int
    sides: int = 6
    plus: int = 0

    @property
    def mean(self) -> Fraction:
        return Fraction(self.number * (self.sides + 1), 2) + self.plus

    def __str__(self) -> str:
        if not self.number:
            return str(self.plus)
        return f"{self.number}D{self.sides}{f'{self.plus:+}' if self.plus else ''}"


def parse_dice(text: str) -> Dice | None:
    found = _DICE.fullmatch("".join(text.upper().split()))
    if not found:
        return None
    if found[4]:
        return Dice(0, plus=int(found[4]))
    return Dice(int(found[1] or 1), int(found[2]), int(found[3] or 0)) if int(found[2]) else None


def mean_roll(dice: Dice, less: int = 0) -> Fraction:
    """The mean total when each die loses `less`. Neither a die nor the total falls below 0."""
    faces = [max(0, face - less) for face in range(1, dice.sides + 1)]
    ways = {dice.plus: 1}  # to each total that may yet stay below 0
    for _ in range(dice.number):
        before, ways = ways, Counter()
        for (total, count), face in product(before.items(), faces):
            if total + face < 0:
                ways[total + face] += count
    below = Fraction(sum(n * count for n, count in ways.items() if n < 0), dice.sides**dice.number)
    return dice.plus + Fraction(dice.number * sum(faces), dice.sides) - below


def chance_of(least: int) -> Fraction:
    """The chance that a D6 shows this or more."""
    return Fraction(min(FACES, max(0, NEVER - least)), FACES)


class ScoringDie(NamedTuple):
    """A D6 that scores by its face, and on its highest faces rolls again without limit."""

    first: Sequence[int]  # the score of each face, from 1
    again: Sequence[int]  # the same, for every reroll
    rerolls_on: int = NEVER

    def modified(self, by: int) -> "ScoringDie":
        """The die with a modifier on its first roll, kept within 1 to 6. Rerolls ignore it."""
        faces = (min(max(face + by, 0), FACES - 1) for face in range(FACES))
        return self._replace(first=[self.first[face] for face in faces])

    @property
    def first_mean(self) -> Fraction:
        """The mean score without the rerolls."""
        return Fraction(sum(self.first), FACES)

    @property
    def mean(self) -> Fraction:
        more = chance_of(self.rerolls_on)
        return self.first_mean + more * Fraction(sum(self.again), FACES) / (1 - more)

    def chances(self, totals: int) -> list[Fraction]:
        """The chances of scoring exactly 0, 1, 2 and so on, for the first few totals."""
        # A reroll that scores nothing and rolls again changes no total, so it is left out.
        sides = FACES - self.again[self.rerolls_on - 1 :].count(0)
        rerolled: list[Fraction] = []
        for total in range(totals):
            rerolled.append(self._ways(self.again, total, rerolled) / sides)
        return [self._ways(self.first, total, rerolled) / FACES for total in range(totals)]

    def chance_to_score(self, dice: int = 1) -> Fraction:
        return 1 - self.chances(1)[0] ** dice

    def pooled(self, dice: int, totals: int) -> list[list[Fraction]]:
        """The `chances` of no dice, of one, and so on up to `dice`."""
        one = self.chances(totals)
        pools = [[Fraction(total == 0) for total in range(totals)]]
        for _ in range(dice):
            pools.append([_sum_to(total, pools[-1], one) for total in range(totals)])
        return pools

    def _ways(self, line: Sequence[int], total: int, rerolled: list[Fraction]) -> Fraction:
        stop, go_on = line[: self.rerolls_on - 1], line[self.rerolls_on - 1 :]
        later = (rerolled[total - score] for score in go_on if 0 <= total - score < len(rerolled))
        return sum(later, Fraction(stop.count(total)))


def steady_die(scores: Sequence[int], rerolls_on: int = NEVER) -> ScoringDie:
    """A die whose rerolls score as its first roll does."""
    return ScoringDie(scores, scores, rerolls_on)


def _sum_to(total: int, these: Sequence[Fraction], those: Sequence[Fraction]) -> Fraction:
    return sum((these[part] * those[total - part] for part in range(total + 1)), Fraction(0))
