"""Strips shared out over columns. The body of a page, or of a card, is a column too."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence

from shipsheet._typeset.boxes import (
    SLACK,
    LegendEntry,
    Room,
    Strip,
    column,
    height_of,
    rows_of,
    stack,
    widened,
)

ALWAYS = 1.0  # as a strip's `keep`
_TALLEST_BALANCED = 0.7  # the share of a page that one row of balanced columns may take


def kept_together(strips: Sequence[Strip], keep: float = ALWAYS) -> list[Strip]:
    """The strips, with each but the last kept with the next at least as firmly as `keep`."""
    return [*kept_with_next(strips[:-1], keep), *strips[-1:]]


def kept_with_next(strips: Iterable[Strip], keep: float = ALWAYS) -> list[Strip]:
    return [strip if strip.keep >= keep else strip._replace(keep=keep) for strip in strips]


def after_gap(strips: Sequence[Strip], gap: float) -> list[Strip]:
    """The strips, with this gap above the first."""
    return [*(strip._replace(gap=gap) for strip in strips[:1]), *strips[1:]]


def flow(strips: Iterable[Strip], height: float) -> list[list[Strip]]:
    """The strips of each column, for as many columns of this height as they need."""
    waiting, columns = deque(strips), []
    while waiting:
        taken = fill_column(waiting, height)
        for strip in [strip for strip in waiting if strip.floats]:
            if height_of([*taken, strip]) <= height + SLACK:
                taken.append(strip)
                waiting.remove(strip)
        columns.append(taken)
    return columns


def fill_column(
    waiting: deque[Strip],
    height: float,
    foot_height: Callable[[Iterable[LegendEntry]], float] = lambda legend: 0,
) -> list[Strip]:
    """Takes from `waiting` what fits in one column, and at least one strip.

    `foot_height` gives the room to leave underneath for the legend of what is taken.
    """
    first = waiting.popleft()
    if first.heading:
        first = first._replace(piece=stack([first.heading, first.piece], 0))
    taken, left = [first], [height - first.piece.height]
    legend = dict.fromkeys(first.piece.legend)
    foot = foot_height(legend)
    for strip in waiting:
        if any(entry not in legend for entry in strip.piece.legend):
            legend |= dict.fromkeys(strip.piece.legend)
            foot = foot_height(legend)
        if (room := left[-1] - strip.gap - strip.piece.height) < foot - SLACK:
            del taken[_best_last(taken, left, height) + 1 :]
            break
        taken.append(strip)
        left.append(room)
    for _ in taken[1:]:
        waiting.popleft()
    return taken


def _best_last(strips: Sequence[Strip], left: Sequence[float], height: float) -> int:
    """The index of the strip to end the column with. `left` is the room under each."""
    best = len(strips) - 1
    for at in reversed(range(best)):
        if left[at] >= strips[best].keep * height:
            break
        if strips[at].keep < strips[best].keep:
            best = at
    return best


def columns_in(width: float, narrowest: float, gutter: float) -> tuple[int, float]:
    """How many columns go across the width, and how wide each is."""
    count = max(1, int((width + gutter) / (narrowest + gutter)))
    return count, (width + gutter) / count - gutter


def balanced(strips: Sequence[Strip], room: Room, narrowest: float, gutter: float) -> list[Strip]:
    """The strips in columns of much the same height, side by side across the room."""
    count, width = columns_in(room.width, narrowest, gutter)
    if count == 1:
        return list(strips)
    tallest = room.height * _TALLEST_BALANCED
    height = min(height_of(strips) / count, tallest)
    while len(columns := flow(strips, height)) > count and height < tallest:
        height += 2
    rows = rows_of(
        [widened(column(each, 0), width, 0) for each in columns], gutter, room.width, 4.5
    )
    titles = tuple(title for strip in strips for title in strip.bookmarks)
    return [row if at else row._replace(bookmarks=titles) for at, row in enumerate(rows)]
