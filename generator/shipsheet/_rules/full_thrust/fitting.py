"""The mass that holds a design, and the hull that fills it."""

import math
from bisect import bisect_right
from collections.abc import Callable, Mapping
from fractions import Fraction

from shipsheet._numbers import Exact, nearest
from shipsheet._reading import limits
from shipsheet._reading.field_types import Report, Schema, Whole, refuse
from shipsheet._reading.nodes import Node, Scalar, shown
from shipsheet._reading.words import closest, fold

TO_FIT = 0  # what `auto` and `fill` are read as; no ship has that mass or hull
_MOST_STEPS = 2_000


class WholeOrWord(Whole):
    def __init__(self, word: str, code: str = "bad-number") -> None:
        super().__init__(1, code=code)
        self.word = word

    def read(self, node: Node, what: str, report: Report) -> int:
        if isinstance(node, Scalar) and fold(node.text) == self.word:
            return TO_FIT
        return super().read(node, what, report)

    def schema(self) -> Schema:
        return super().schema() | {"aliases": [self.word]}


class HullShare(int):
    """A hull that is given by a word, such as `average`. As a number, it is a mere stand-in."""

    word: str
    percent: Exact

    def __new__(cls, word: str, percent: Exact) -> "HullShare":
        share = super().__new__(cls, 1)
        share.word, share.percent = word, percent
        return share


class HullBoxes(WholeOrWord):
    def __init__(self, percent_by_word: Mapping[str, Exact]) -> None:
        super().__init__("fill")
        self._percents = percent_by_word

    def read(self, node: Node, what: str, report: Report) -> int:
        word = fold(node.text) if isinstance(node, Scalar) else ""
        if word in self._percents:
            return HullShare(word, self._percents[word])
        if meant := word.isalpha() and closest(word, self._percents):
            message = f"{what} cannot be {shown(node)}; did you mean {meant!r}?"
            refuse(report, node.place, self.code, message)
        return super().read(node, what, report)

    def schema(self) -> Schema:
        return super().schema() | {"aliases": [self.word, *self._percents]}


def boxes_for(percent: Exact, mass: int) -> int:
    return max(1, nearest(Fraction(mass * percent, 100)))


def least_mass(used_at: Callable[[int], Exact]) -> int | None:
    """Systems never weigh less in a larger ship, so no mass that this passes over could do."""
    mass = 1
    for _ in range(_MOST_STEPS):
        if (used := math.ceil(used_at(mass))) <= mass:
            return mass
        if (mass := used) > limits.MASS:
            break
    return None


def most_hull(mass: int, used_with: Callable[[int], Exact]) -> int:
    """It is 0 if there is no room for one box."""
    return bisect_right(range(1, mass + 1), False, key=lambda hull: used_with(hull) > mass)
