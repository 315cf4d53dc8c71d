"""Pieces of many sizes, fitted together in little height."""

from collections.abc import Iterable, Sequence

from shipsheet._documents.pack.flow import Block, shelves
from shipsheet._typeset.boxes import SLACK, Piece, Room

_MOST = 24  # more than this would not go in half a page
_WORTH_DISORDER = 3.0  # millimetres saved

Spot = tuple[float, float, Piece]


def nested(pieces: Sequence[Piece], room: Room, gap: float) -> list[Block]:
    """One block, so that no page divides them; or shelves, if that would take half a page."""
    if len(pieces) <= _MOST:
        in_order = _dropped(pieces, room.width, gap)
        by_height = _dropped(sorted(pieces, key=lambda piece: -piece.height), room.width, gap)
        best = by_height if by_height.height < in_order.height - _WORTH_DISORDER else in_order
        if best.height <= room.height / 2:
            return [Block(best, 2)]
    return shelves(pieces, room.width, gap)


def _dropped(pieces: Sequence[Piece], width: float, gap: float) -> Piece:
    """Each in turn as high as it can go, and then as far to the left."""
    spots: list[Spot] = []
    for piece in pieces:
        lefts = (x + other.width + gap for x, _, other in spots)
        free = [0.0, *(x for x in lefts if x + piece.width <= width + SLACK)]
        y, x = min((_top(spots, x, x + piece.width + gap, gap), x) for x in free)
        spots.append((x, y, piece))
    height = max(y + piece.height for _, y, piece in spots)
    return Piece(width, height, tuple(piece.at(x, y) for x, y, piece in spots))


def _top(spots: Iterable[Spot], left: float, right: float, gap: float) -> float:
    """Clear of all that lies between `left` and `right`."""
    over = (y + p.height + gap for x, y, p in spots if left < x + p.width and x < right - SLACK)
    return max(over, default=0)
