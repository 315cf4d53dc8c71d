"""The mass that holds a design, and the hull that fills it."""

import math
from bisect import bisect_right
from collections.abc import Callable

from shipsheet._numbers import Exact
from shipsheet._reading import limits
from shipsheet._reading.field_types import Report, Schema, Whole
from shipsheet._reading.nodes import Node, Scalar
from shipsheet._reading.words import fold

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
