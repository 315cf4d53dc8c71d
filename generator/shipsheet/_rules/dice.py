"""Dice for any game: totals such as 2D6+1, and D6s that score by their face."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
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
    """A die that scores by its face. A D6 may roll again, without limit, on its highest faces."""

    first: tuple[int, ...]  # the score of each face, from 1
    again: tuple[int, ...]  # the same, for every reroll
    rerolls_on: int = NEVER

    @property
    def rerolls(self) -> bool:
        return self.rerolls_on <= FACES

    def without_rerolls(self) -> "ScoringDie":
        return self._replace(rerolls_on=NEVER)

    def modified(self, by: int) -> "ScoringDie":
        """The die with a modifier on its first roll, kept on the die. Rerolls ignore it."""
        if not by:
            return self
        sides = len(self.first)
        faces = (min(max(face + by, 0), sides - 1) for face in range(sides))
        return self._replace(first=tuple(self.first[face] for face in faces))

    @property
    def least_to_score(self) -> int:
        """The lowest face that scores, or that rolls again where none does."""
        scoring = (face for face, score in enumerate(self.first, start=1) if score)
        return next(scoring, self.rerolls_on)

    @property
    def mean(self) -> Fraction:
        first, more = Fraction(sum(self.first), len(self.first)), chance_of(self.rerolls_on)
        return first + more * Fraction(sum(self.again), FACES) / (1 - more)

    def chances(self, totals: int) -> list[Fraction]:
        """The chances of scoring exactly 0, 1, 2 and so on, for the first few totals."""
        if not self.rerolls:
            return [Fraction(self.first.count(total), len(self.first)) for total in range(totals)]
        # A reroll that scores nothing and rolls again changes no total, so it is left out.
        sides = FACES - self.again[self.rerolls_on - 1 :].count(0)
        rerolled: list[Fraction] = []
        for total in range(totals):
            rerolled.append(self._ways(self.again, total, rerolled) / sides)
        return [self._ways(self.first, total, rerolled) / FACES for total in range(totals)]

    def chance_to_score(self, dice: int = 1) -> Fraction:
        return 1 - self.chances(1)[0] ** dice

    def _ways(self, line: Sequence[int], total: int, rerolled: list[Fraction]) -> Fraction:
        stop, go_on = line[: self.rerolls_on - 1], line[self.rerolls_on - 1 :]
        later = (rerolled[total - score] for score in go_on if 0 <= total - score < len(rerolled))
        return sum(later, Fraction(stop.count(total)))


def steady_die(scores: Iterable[int], rerolls_on: int = NEVER) -> ScoringDie:
    """A die whose rerolls score as its first roll does."""
    line = tuple(scores)
    return ScoringDie(line, line, rerolls_on)


@cache
def hitting_on(least: int) -> ScoringDie:
    """A D6 that scores one on this roll or more."""
    return steady_die(1 if face >= least else 0 for face in range(1, FACES + 1))
