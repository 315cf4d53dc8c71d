"""A quick reference in columns, in the largest type that fits the two sides of a sheet."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from shipsheet._content.card import Reference, Topic
from shipsheet._documents.cards.columns import Column, Room, pour, set_topic
from shipsheet._documents.cards.frame import GUTTER, Frame, frame_for
from shipsheet._documents.cards.pieces import Type
from shipsheet._drawing.paper import Paper

_NARROWEST_COLUMN = 58.0
_SIZES = [tenths / 10 for tenths in range(88, 61, -1)]
_EASY_SIZE = 7.6  # the least that is worth it to save a side, or for what cannot fit a sheet
_WASTES = (0.45, 0.22, 0.06)  # rather whole topics, but not at any price
_STEPS_FOR_WHOLE_TOPICS = 3  # of size


class Side(NamedTuple):
    frame: Frame
    type: Type
    column_width: float
    columns: list[Column]
    number: int
    of: int


def lay_out_sides(reference: Reference, paper: Paper) -> list[Side]:
    foot = [reference.footer, reference.credit]
    frame = frame_for(reference.title, "Quick reference", foot, reference.colour, paper)
    across = max(1, int((frame.width + GUTTER) // (_NARROWEST_COLUMN + GUTTER)))
    width = (frame.width + GUTTER) / across - GUTTER
    fit = _Fit(reference.topics, width, frame.height)
    size, waste = (
        fit.best(across, _EASY_SIZE) or fit.best(2 * across, _SIZES[-1]) or (_EASY_SIZE, _WASTES[1])
    )
    columns = fit.columns(size, waste)
    starts = range(0, len(columns) or 1, across)
    return [
        Side(frame, Type(size), width, columns[start : start + across], number, len(starts))
        for number, start in enumerate(starts, start=1)
    ]


class _Fit:
    """Tries sizes of type. Setting the topics is the slow part, so it is done once for each."""

    def __init__(self, topics: Sequence[Topic], width: float, height: float) -> None:
        self._width, self._height = width, height
        self._sections = cache(lambda size: [set_topic(each, width, Type(size)) for each in topics])

    def columns(self, size: float, waste: float) -> list[Column]:
        return pour(self._sections(size), Room(self._width, self._height, waste), Type(size))

    def best(self, columns: int, smallest: float) -> tuple[float, float] | None:
        """The size and the waste that fill no more than so many columns."""

        def fits(size: float, waste: float = _WASTES[-1]) -> bool:
            return len(self.columns(size, waste)) <= columns

        sizes = [size for size in _SIZES if size >= smallest]
        # Height goes down with the square of the size at most, which often settles it at once.
        tallest = sum(section.height for section in self._sections(sizes[0]))
        if 0.9 * tallest * (smallest / sizes[0]) ** 2 > columns * self._height:
            return None
        first = 0 if fits(sizes[0]) else bisect_left(sizes, True, key=fits)
        near = sizes[first : first + _STEPS_FOR_WHOLE_TOPICS + 1]
        tries = ((size, waste) for waste in _WASTES for size in near)
        return next((each for each in tries if fits(*each)), None)
