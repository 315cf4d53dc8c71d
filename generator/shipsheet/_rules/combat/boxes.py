"""The chances of each amount of damage to one target's armour and hull, by convolution.

Whatever a layer cannot take passes inwards, so the order of hits makes no difference. These sums
are in floating point, since fractions would take minutes.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import accumulate, product
from operator import add, mul
from typing import NamedTuple

from shipsheet._rules.combat.attacks import Spread
from shipsheet._rules.combat.chances import NEGLIGIBLE, Chance, Chances

Harm = dict[tuple[int, ...], list[float]]
"""For the boxes lost in each layer, the chances of each loss of hull. The rest is destruction."""


class Hit(NamedTuple):
    damage: int
    spread: Spread
    skips: int  # layers, from the outermost


class Boxes:
    """What a target has left: its layers from the outermost, and its hull."""

    def __init__(self, layers: Sequence[int], rows: Sequence[int]) -> None:
        self.layers, self.hull = tuple(layers), sum(rows)
        self.row = next(filter(None, rows), 0)  # what is left of the row that is being crossed off
        self.unharmed: Harm = {(0,) * len(layers): [1.0]}
        self._settled: dict[tuple[int, ...], tuple[tuple[int, ...], int]] = {}

    def hit(self, damage: Chances, spread: Spread, skips: int) -> Harm:
        """One hit, which starts under the outer layers that it `skips`."""
        harm = Harm()
        for amount, chance in enumerate(damage):
            *on_layers, on_hull = self._shares(amount, spread, min(skips, len(self.layers)))
            lost, over = self._settle(tuple(on_layers))
            self._add(harm.setdefault(lost, []), [1.0], [float(chance)], over + on_hull)
        return _pruned(harm)

    def landed(self, hits: Iterable[Hit]) -> tuple[tuple[int, ...], int]:
        """The boxes that these very hits take from each layer, and from the hull."""
        totals = [0] * (len(self.layers) + 1)
        for damage, spread, skips in hits:
            shares = self._shares(damage, spread, min(skips, len(self.layers)))
            totals = list(map(add, totals, shares))
        lost, over = self._settle(tuple(totals[:-1]))
        return lost, over + totals[-1]

    def both(self, one: Harm, other: Harm) -> Harm:
        harm = Harm()
        for (first, these), (second, those) in product(one.items(), other.items()):
            lost, over = self._settle(tuple(map(add, first, second)))
            shorter, longer = (these, those) if len(these) < len(those) else (those, these)
            self._add(harm.setdefault(lost, []), shorter, longer, over)
        return _pruned(harm)

    def either(self, cases: Iterable[tuple[Chance, Harm]]) -> Harm:
        """One of several harms, each with the chance that it is the one."""
        harm = Harm()
        for chance, case in cases:
            for lost, hull in case.items() if chance else ():
                self._add(harm.setdefault(lost, []), [float(chance)], hull, 0)
        return _pruned(harm)

    def repeated(self, harm: Harm, times: Chances, start: Harm | None = None) -> Harm:
        """The harm done a random number of times, on top of `start`."""
        first = self.unharmed if start is None else start
        runs = accumulate([harm] * (len(times) - 1), self.both, initial=first)
        return self.either(zip(times, runs, strict=False))

    def outcome(self, one: Harm, other: Harm) -> tuple[float, float, float]:
        """What the two together do.

        The chances that they finish a hull row and that they take the last box, and the mean
        number of hull boxes that they take.
        """
        keeps_row = keeps_hull = boxes_left = 0.0
        for second, those in other.items():
            at_most = list(accumulate(those))
            at_most += at_most[-1:] * (self.hull - len(at_most))
            spared = list(accumulate(at_most))  # on average, of one box, of two and so on
            for first, these in one.items():
                _, over = self._settle(tuple(map(add, first, second)))
                keeps_row += _chance_under(self.row - over, these, at_most)
                keeps_hull += _chance_under(self.hull - over, these, at_most)
                boxes_left += _chance_under(self.hull - over, these, spared)
        return max(0.0, 1 - keeps_row), max(0.0, 1 - keeps_hull), max(0.0, self.hull - boxes_left)

    def _shares(self, amount: int, spread: Spread, first: int) -> list[int]:
        """What falls on each layer, and lastly on the hull."""
        hull = len(self.layers)
        shares = [0] * (hull + 1)
        if spread is Spread.ONE_EACH:
            for layer in range(first, min(hull, first + amount)):
                shares[layer] = 1
            shares[hull] = amount - sum(shares)
        elif spread is Spread.HALVED:
            shares[first] = amount - amount // 2
            shares[min(first + 1, hull)] += amount // 2
        else:
            shares[first] = amount
        return shares

    def _settle(self, amounts: tuple[int, ...]) -> tuple[tuple[int, ...], int]:
        """The boxes that each layer loses, and what passes through to the hull."""
        if amounts not in self._settled:
            lost, over = [], 0
            for amount, boxes in zip(amounts, self.layers, strict=True):
                lost.append(min(boxes, amount + over))
                over += amount - lost[-1]
            self._settled[amounts] = tuple(lost), over
        return self._settled[amounts]

    def _add(
        self, total: list[float], shorter: list[float], longer: list[float], sure: int
    ) -> None:
        """Adds the chances of the sum of two losses and a `sure` one, short of destruction."""
        end = min(self.hull, sure + len(shorter) + len(longer) - 1)
        total += [0.0] * (end - len(total))
        if len(shorter) == 1:
            (times,) = shorter
            for loss, chance in zip(range(sure, end), longer, strict=False):
                total[loss] += times * chance
            return
        latest = deque[float](maxlen=len(shorter))  # of `longer`, backwards, to pair with `shorter`
        for loss, chance in zip(range(sure, end), longer + [0.0] * len(shorter), strict=False):
            latest.appendleft(chance)
            total[loss] = sum(map(mul, shorter, latest), total[loss])


def _chance_under(limit: int, these: list[float], at_most: list[float]) -> float:
    """The chance that two losses total under `limit`. `at_most` is the second's running total."""
    return sum(map(mul, these, reversed(at_most[:limit]))) if limit > 0 else 0.0


def _pruned(harm: Harm) -> Harm:
    for hull in harm.values():
        while hull and hull[-1] < NEGLIGIBLE:
            hull.pop()
    return {lost: hull for lost, hull in harm.items() if hull}
