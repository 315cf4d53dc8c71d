"""A quick reference in columns, in the largest type that fits the two sides of a sheet."""

from bisect import bisect_left
from typing import NamedTuple

from shipsheet._cards.columns import Column, Room, pour
from shipsheet._cards.frame import GUTTER, Frame, frame_for
from shipsheet._cards.model import Reference
from shipsheet._cards.pieces import Type
from shipsheet._drawing.paper import Paper

_NARROWEST_COLUMN = 58.0
_SIZES = [tenths / 10 for tenths in range(88, 61, -1)]
_EASY_SIZE = 7.6  # the least that is worth it to save a side, or for what cannot fit a sheet
_WASTES = (0.22, 0.06)  # rather whole topics, but not at any price
_PRICE_OF_WHOLE_TOPICS = 0.35  # points of type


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
    rooms = [Room(width, frame.height, waste) for waste in _WASTES]
    room, size = (
        _best_fit(reference, rooms, across, _EASY_SIZE)
        or _best_fit(reference, rooms, 2 * across, _SIZES[-1])
        or (rooms[0], _EASY_SIZE)
    )
    columns = pour(reference.topics, room, Type(size))
    starts = range(0, len(columns) or 1, across)
    return [
        Side(frame, Type(size), width, columns[start : start + across], number, len(starts))
        for number, start in enumerate(starts, start=1)
    ]


def _best_fit(
    reference: Reference, rooms: list[Room], columns: int, smallest: float
) -> tuple[Room, float] | None:
    whole, split = (_largest_size(reference, room, columns, smallest) for room in rooms)
    if whole and whole + _PRICE_OF_WHOLE_TOPICS >= split:
        return rooms[0], whole
    return (rooms[1], split) if split else None


def _largest_size(reference: Reference, room: Room, columns: int, smallest: float) -> float:
    """0 where none fits."""

    def fits(size: float) -> bool:
        return len(pour(reference.topics, room, Type(size))) <= columns

    if not fits(smallest):
        return 0
    sizes = [size for size in _SIZES if size >= smallest]
    return sizes[bisect_left(sizes, True, key=fits)]
