"""The six firing arcs, which rules and pages both speak of."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

Arcs = frozenset[str]

CLOCKWISE = ("F", "FS", "AS", "A", "AP", "FP")
_WORDS = {"F": "fore", "A": "aft", "P": "port", "S": "starboard"}
ALL_ROUND: Arcs = frozenset(CLOCKWISE)


def _starts(arcs: Arcs) -> list[int]:
    """Where each unbroken run of arcs begins."""
    return [i for i, arc in enumerate(CLOCKWISE) if arc in arcs and CLOCKWISE[i - 1] not in arcs]


def adjacent(arcs: Arcs) -> bool:
    return len(_starts(arcs)) <= 1


def in_order(arcs: Iterable[str]) -> list[str]:
    """The arcs clockwise from the start of their run, as players write them: FP F FS."""
    chosen = frozenset(arcs)
    start = next(iter(_starts(chosen)), 0)
    return [arc for arc in CLOCKWISE[start:] + CLOCKWISE[:start] if arc in chosen]


def describe(arcs: Arcs) -> str:
    missing = ALL_ROUND - arcs
    if not missing:
        return "all round"
    return f"all but {min(missing)}" if len(missing) == 1 else " ".join(in_order(arcs))


def spelt_out(arc: str) -> str:
    """`AP` as `aft port`."""
    return " ".join(_WORDS[letter] for letter in arc)


def mirrored(arcs: Arcs) -> Arcs:
    """The arcs with port and starboard exchanged."""
    return frozenset(CLOCKWISE[-CLOCKWISE.index(arc)] for arc in arcs)


def shortest_run(first: str, last: str) -> list[str]:
    """The arcs from one to the other, the shorter way round; clockwise if both are as long."""
    start = CLOCKWISE.index(first)
    steps = (CLOCKWISE.index(last) - start) % len(CLOCKWISE)
    way = 1 if 2 * steps <= len(CLOCKWISE) else -1
    length = min(steps, len(CLOCKWISE) - steps) + 1
    return [CLOCKWISE[(start + way * step) % len(CLOCKWISE)] for step in range(length)]


def forward_runs(number: int) -> list[list[str]]:
    """The runs of so many arcs that lie most nearly ahead. An even number has two, bar all six."""
    starts = sorted({-(number // 2), -((number - 1) // 2)})
    runs = [[CLOCKWISE[start + step] for step in range(number)] for start in starts]
    return runs[:1] if number == len(CLOCKWISE) else runs


# Each arc's pull to starboard and to the bow, in whole numbers so that mirror pairs match exactly.
_UPRIGHT = ((0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1))
_TURNED = ((1, 1), (2, 0), (1, -1), (-1, -1), (-2, 0), (-1, 1))


class Bearing(NamedTuple):
    """Which part of the ship a set of arcs belongs in."""

    starboard: int  # less than 0 is to port
    fore: int  # less than 0 is aft

    @property
    def side(self) -> int:
        return (self.starboard > 0) - (self.starboard < 0)

    @property
    def end(self) -> int:
        return (self.fore > 0) - (self.fore < 0)


@cache
def bearing(arcs: Arcs | None, turned: bool = False) -> Bearing:
    table = dict(zip(CLOCKWISE, _TURNED if turned else _UPRIGHT, strict=True))
    pulls = [table[arc] for arc in arcs or ()]
    return Bearing(sum(x for x, _ in pulls), sum(y for _, y in pulls))
