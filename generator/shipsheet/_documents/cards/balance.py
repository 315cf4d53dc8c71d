"""Topics shared out over a given number of columns, so that the columns end level."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from shipsheet._typeset.boxes import SLACK, Strip, height_of
from shipsheet._typeset.flow import ALWAYS, flow

_DIVIDING = 30.0**2  # to divide a topic is as bad as to leave 30 mm of a column empty
_DIVIDING_BADLY = 80.0**2  # inside a table, under a diagram, or so as to leave a scrap
_SCRAP = 18.0


class Balance(NamedTuple):
    columns: list[list[Strip]]
    faults: float  # grows as the columns differ in length, and as topics are divided


class _Sharing(NamedTuple):
    cost: float
    ends: tuple[int, ...]  # the number of strips up to the foot of each column


def balanced_columns(topics: Sequence[Sequence[Strip]], heights: Sequence[float]) -> Balance | None:
    """The topics in order, in columns of these heights, or None if they do not fit.

    The squares of the empty heights are made as small as they can be, which evens them out.
    """
    strips = [strip for topic in topics for strip in topic]
    penalties = [0.0, *(penalty for topic in topics for penalty in _penalties(topic))]
    best = {0: _Sharing(0, ())}  # by the number of strips that the columns so far hold
    ends_from = cache(lambda start, height: list(_ends(strips, start, height)))
    for height in heights:
        so_far, best = best, {}
        for start, before in so_far.items():
            for end, empty in ends_from(start, height):
                cost = before.cost + empty**2 + penalties[end]
                if end not in best or cost < best[end].cost:
                    best[end] = _Sharing(cost, (*before.ends, end))
    if len(strips) not in best:
        return None
    ends = best[len(strips)].ends
    parts = (strips[start:end] for start, end in zip((0, *ends), ends, strict=False))
    columns = [column for part in parts for column in flow(part, max(heights))]
    empty = sum(heights) - sum(map(height_of, columns))
    return Balance(columns, best[len(strips)].cost - empty**2 / len(heights))


def _penalties(topic: Sequence[Strip]) -> Iterator[float]:
    """The cost of ending a column under each of its strips."""
    whole, above = height_of(topic), -topic[0].gap
    for strip in topic[:-1]:
        above += strip.gap + strip.piece.height
        is_bad = strip.keep or min(above, whole - above) < _SCRAP
        yield _DIVIDING_BADLY if is_bad else _DIVIDING
    yield 0


def _ends(strips: Sequence[Strip], start: int, height: float) -> Iterator[tuple[int, float]]:
    """Each place where a column that starts here may end, with the height that it leaves."""
    if start == len(strips):
        yield start, height
        return
    first = strips[start]
    empty = height + first.gap - (first.heading.height if first.heading else 0)
    for at in range(start, len(strips)):
        empty -= strips[at].gap + strips[at].piece.height
        if empty < -SLACK:
            return
        if strips[at].keep < ALWAYS:
            yield at + 1, empty
