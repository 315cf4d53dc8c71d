"""The chances of each amount of damage to one target's armour and hull, by convolution.

Whatever a layer cannot take passes inwards, so the order of hits makes no difference. These sums
are in floating point, since fractions would take minutes.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import accumulate, chain, product, repeat
from operator import add, mul
from typing import NamedTuple

from shipsheet._rules.combat.attacks import Spread
from shipsheet._rules.combat.chances import NEGLIGIBLE, Chance, Chances

_FEW_PAIRS = 500  # of two harms' entries: so few are quickest taken one by one

Harm = dict[tuple[int, ...], list[float]]
"""For the boxes lost in each layer, the chances of each loss of hull. The rest is destruction."""

_Way = tuple[list[float], list[float], int]
"""Losses of hull that add up: the chances of two, with the shorter list first, and a sure one."""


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
        ways = defaultdict(list)
        for amount, chance in enumerate(damage):
            *on_layers, on_hull = self._shares(amount, spread, min(skips, len(self.layers)))
            lost, over = self._settle(tuple(on_layers))
            ways[lost].append(([float(chance)], [1.0], over + on_hull))
        return self._harm_of(ways)

    def landed(self, hits: Iterable[Hit]) -> tuple[tuple[int, ...], int]:
        """The boxes that these very hits take from each layer, and from the hull."""
        totals = [0] * (len(self.layers) + 1)
        for damage, spread, skips in hits:
            shares = self._shares(damage, spread, min(skips, len(self.layers)))
            totals = list(map(add, totals, shares))
        lost, over = self._settle(tuple(totals[:-1]))
        return lost, over + totals[-1]

    def both(self, one: Harm, other: Harm) -> Harm:
        ways = defaultdict(list)
        for (first, these), (second, those) in product(one.items(), other.items()):
            lost, over = self._settle(tuple(map(add, first, second)))
            shorter, longer = (these, those) if len(these) < len(those) else (those, these)
            ways[lost].append((shorter, longer, over))
        return self._harm_of(ways)

    def either(self, cases: Iterable[tuple[Chance, Harm]]) -> Harm:
        """One of several harms, each with the chance that it is the one."""
        ways = defaultdict(list)
        for chance, case in cases:
            for lost, hull in case.items() if chance else ():
                ways[lost].append(([float(chance)], hull, 0))
        return self._harm_of(ways)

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
        for firsts, second, those in self._meetings(one, other):
            at_most = list(accumulate(those))
            at_most += at_most[-1:] * (self.hull - len(at_most))
            spared = list(accumulate(at_most))  # on average, of one box, of two and so on
            for first, these in firsts.items():
                _, over = self._settle(tuple(map(add, first, second)))
                keeps_row += _chance_under(self.row - over, these, at_most)
                keeps_hull += _chance_under(self.hull - over, these, at_most)
                boxes_left += _chance_under(self.hull - over, these, spared)
        return max(0.0, 1 - keeps_row), max(0.0, 1 - keeps_hull), max(0.0, self.hull - boxes_left)

    def _meetings(
        self, one: Harm, other: Harm
    ) -> Iterator[tuple[Harm, tuple[int, ...], list[float]]]:
        """The whole of one harm, with each entry of the other.

        Where that makes many pairs, the outermost layer is settled first, which leaves far fewer.
        """
        if len(self.layers) < 2 or len(one) * len(other) <= _FEW_PAIRS:
            yield from ((one, lost, hull) for lost, hull in other.items())
            return
        smaller, larger = sorted((one, other), key=len)
        inside = cache(partial(self._inside_outer_layer, larger))
        yield from ((inside(outer), (0, *inner), hull) for (outer, *inner), hull in smaller.items())

    def _inside_outer_layer(self, harm: Harm, more: int) -> Harm:
        """What falls further in, once the outermost layer has taken so much more."""
        ways = defaultdict(list)
        for (outer, second, *inner), hull in harm.items():
            over = max(0, outer + more - self.layers[0])
            ways[0, second + over, *inner].append(([1.0], hull, 0))
        return self._harm_of(ways)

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

    def _harm_of(self, ways: Mapping[tuple[int, ...], list[_Way]]) -> Harm:
        return {lost: hull for lost, each in ways.items() if (hull := self._hull_losses(each))}

    def _hull_losses(self, ways: list[_Way]) -> list[float]:
        """The chances of each loss, by any of these ways, until all greater ones are negligible."""
        to_come = 0.0
        sliding = []  # each longer list slides past its shorter one, a box at a time
        for shorter, longer, sure in ways:
            to_come += sum(shorter) * sum(longer)
            coming = chain([0.0] * sure, longer, repeat(0.0))
            latest = deque([0.0], maxlen=len(shorter)) if len(shorter) > 1 else None
            sliding.append((shorter, coming, latest))
        chances: list[float] = []
        for _ in range(self.hull):
            chance = 0.0
            for shorter, coming, latest in sliding:
                if latest is None:
                    chance += shorter[0] * next(coming)
                else:
                    latest.appendleft(next(coming))
                    chance = sum(map(mul, shorter, latest), chance)
            chances.append(chance)
            to_come -= chance
            if to_come < NEGLIGIBLE:
                break
        while chances and chances[-1] < NEGLIGIBLE:
            chances.pop()
        return chances


def _chance_under(limit: int, these: list[float], at_most: list[float]) -> float:
    """The chance that two losses total under `limit`. `at_most` is the second's running total."""
    return sum(map(mul, these, reversed(at_most[:limit]))) if limit > 0 else 0.0
