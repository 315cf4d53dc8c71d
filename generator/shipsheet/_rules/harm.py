"""The chances of each amount of damage to one target's armour and hull, by convolution.

Whatever a layer cannot take passes inwards, so the order of hits makes no difference.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate, product
from operator import add

from shipsheet._rules.dice import FACES, Dice, ScoringDie

Chances = Sequence[float]  # of 0, 1, 2 and so on
Harm = dict[tuple[int, ...], list[float]]
"""For the boxes lost in each layer, the chances of each loss of hull. The rest is destruction."""

NEGLIGIBLE = 1e-12  # a smaller chance is dropped
_MOST_REROLLS = 16


def trimmed(chances: list[float]) -> list[float]:
    while chances and chances[-1] < NEGLIGIBLE:
        chances.pop()
    return chances


def _add_to(total: list[float], chances: Chances, by: float, shift: int, most: int) -> None:
    end = min(most, shift + len(chances))
    total += [0.0] * (end - len(total))
    total[shift:end] = [a + by * b for a, b in zip(total[shift:end], chances, strict=False)]


def summed(*rolls: Chances) -> tuple[float, ...]:
    """The chances of each total of several rolls."""
    total = [1.0]
    for roll in rolls:
        before, total = total, []
        for shift, chance in enumerate(roll):
            _add_to(total, before, chance, shift, len(before) + shift)
    return tuple(trimmed(total))


def surely(number: int) -> tuple[float, ...]:
    return (*[0.0] * number, 1.0)


def one_in(chance: Fraction | float) -> tuple[float, ...]:
    """One, with that chance, or else none."""
    return 1 - float(chance), float(chance)


def mean_of(chances: Chances) -> float:
    return sum(number * chance for number, chance in enumerate(chances))


def less(these: Chances, those: Chances) -> tuple[float, ...]:
    """One roll less another, and never below 0."""
    left = [0.0] * len(these)
    for taken, chance in enumerate(those[: len(these) - 1]):
        _add_to(left, these[taken + 1 :], chance, 1, len(these))
    return (1 - sum(left), *trimmed(left[1:]))


@cache
def rolled(dice: Dice, each_less: int = 0) -> tuple[float, ...]:
    die = less([0, *[1 / dice.sides] * dice.sides], surely(each_less))
    return less(summed(*[die] * dice.number, surely(max(0, dice.plus))), surely(max(0, -dice.plus)))


@cache
def _scores(first: tuple[int, ...], again: tuple[int, ...], rerolls_on: int) -> tuple[float, ...]:
    return tuple(trimmed([*map(float, ScoringDie(first, again, rerolls_on).chances(40))]))


def scores_of(die: ScoringDie) -> tuple[float, ...]:
    return _scores(tuple(die.first), tuple(die.again), die.rerolls_on)


class Boxes:
    """What a target has left: its layers from the outermost, and its hull."""

    def __init__(self, layers: Sequence[int], rows: Sequence[int]) -> None:
        self.layers, self.hull = tuple(layers), sum(rows)
        self.row = next(filter(None, rows), 0)  # what is left of the row that is being crossed off
        self.unharmed: Harm = {(0,) * len(layers): [1.0]}

    def _settled(self, amounts: Iterable[int]) -> tuple[tuple[int, ...], int]:
        lost, over = [], 0
        for amount, boxes in zip(amounts, self.layers, strict=False):
            lost.append(min(boxes, amount + over))
            over += amount - lost[-1]
        return tuple(lost), over

    def hit(self, damage: Chances, way: str = "plain", depth: int = 0) -> Harm:
        """One hit. `way` is as a Full Thrust weapon's `armour`; it skips `depth` layers."""
        count, harm = len(self.layers), Harm()
        depth = count if way == "ignores" else min(depth, count)
        for amount, chance in enumerate(damage):
            shares = [0] * (count + 1)
            if way == "AP":
                shares[depth:count] = (int(at < amount) for at in range(count - depth))
            shares[depth] += (amount + 1) // 2 if way == "SAP" else amount * (way != "AP")
            shares[min(count, depth + 1) if way == "SAP" else count] += amount - sum(shares)
            lost, over = self._settled(shares)
            _add_to(harm.setdefault(lost, []), [1], chance, over + shares[count], self.hull)
        return _pruned(harm)

    def both(self, one: Harm, other: Harm) -> Harm:
        harm = Harm()
        for (first, these), (second, those) in product(one.items(), other.items()):
            lost, over = self._settled(map(add, first, second))
            total = harm.setdefault(lost, [])
            shorter, longer = (these, those) if len(these) < len(those) else (those, these)
            for shift, chance in enumerate(shorter[: max(0, self.hull - over)], start=over):
                if chance:
                    _add_to(total, longer, chance, shift, self.hull)
        return _pruned(harm)

    def either(self, cases: Iterable[tuple[float, Harm]]) -> Harm:
        harm = Harm()
        for chance, case in cases:
            for lost, hull in case.items() if chance else ():
                _add_to(harm.setdefault(lost, []), hull, chance, 0, self.hull)
        return _pruned(harm)

    def repeated(self, harm: Harm, times: Chances, start: Harm | None = None) -> Harm:
        """The harm done a random number of times, on top of `start`."""
        first = self.unharmed if start is None else start
        runs = accumulate([harm] * (len(times) - 1), self.both, initial=first)
        return self.either(zip(times, runs, strict=True))

    def scored(self, die: ScoringDie, hit: Callable[[int], Harm]) -> Harm:
        """One scoring die. `hit` gives the harm of one hit after so many rerolls."""
        later = self.unharmed
        for rerolls in range(_MOST_REROLLS if die.rerolls_on <= FACES else 0, -1, -1):
            line, one = die.again if rerolls else die.first, hit(rerolls)
            runs = list(accumulate([one] * max(line), self.both, initial=self.unharmed))
            later = self.either(
                (
                    1 / FACES,
                    self.both(runs[score], later) if face >= die.rerolls_on else runs[score],
                )
                for face, score in enumerate(line, start=1)
            )
        return later

    def outcome(self, harm: Harm) -> tuple[float, float]:
        """The chances that a hull row is finished, and that the last box goes."""
        row, whole = (
            sum(sum(hull[:most]) for hull in harm.values()) for most in (self.row, self.hull)
        )
        return max(0, 1 - row), max(0, 1 - whole)


def _pruned(harm: Harm) -> Harm:
    return {lost: hull for lost, hull in harm.items() if trimmed(hull)}
