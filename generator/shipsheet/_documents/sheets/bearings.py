"""Which part of the ship a set of arcs belongs in."""

from functools import cache
from typing import NamedTuple

from shipsheet._arcs import CLOCKWISE, Arcs

# Each arc's pull to starboard and to the bow, in whole numbers so that mirror pairs match exactly.
_UPRIGHT = ((0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1))
_TURNED = ((1, 1), (2, 0), (1, -1), (-1, -1), (-2, 0), (-1, 1))


class Bearing(NamedTuple):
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
