"""Sharing a table's width among its columns. Widths are for 1 pt type, without padding."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from shipsheet._documents.cards.lettering import extent


class Extent(NamedTuple):
    """The least width of a column that breaks no word, no line of its body, and no line at all."""

    word: float
    body: float
    whole: float


def column_extents(
    head: Sequence[str], body: Sequence[Sequence[str]], bold_head: bool
) -> list[Extent]:
    return [
        _extent(text, tuple(row[at] for row in body), bold_head) for at, text in enumerate(head)
    ]


@lru_cache(maxsize=1024)
def _extent(head: str, cells: tuple[str, ...], bold_head: bool) -> Extent:
    head_word, head_whole = extent(head, 1, bold=bold_head)
    extents = [extent(cell, 1) for cell in cells]
    word = max([head_word, *(word for word, _ in extents)])
    body = max([word, *(whole for _, whole in extents)])
    return Extent(word, body, max(body, head_whole))


def share_width(extents: Sequence[Extent], width: float) -> list[float]:
    """Heads wrap first, then the widest columns, then the narrow ones; words break last."""
    narrow = 0.65 * width / (len(extents) or 1)
    stages = [
        [0.0] * len(extents),
        [each.word for each in extents],
        [each.body if each.body <= narrow else each.word for each in extents],
        [each.body for each in extents],
        [each.whole for each in extents],
    ]
    for less, more in pairwise(stages):
        if sum(more) > width and sum(more) > sum(less):
            share = max(0, width - sum(less)) / (sum(more) - sum(less))
            return [a + (b - a) * share for a, b in zip(less, more, strict=True)]
    spare = width - sum(stages[-1])
    return [each + spare / len(extents) for each in stages[-1]]
