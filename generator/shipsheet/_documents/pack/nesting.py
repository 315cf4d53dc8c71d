"""Round and square cut-outs, laid as closely as they will go."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._typeset.boxes import SLACK, Piece, Room

_GAP = 1.5
_STEP = 1.0  # between the places that are tried across the page


class CutOut(NamedTuple):
    piece: Piece
    is_round: bool = False


class _Laid(NamedTuple):
    y: float
    x: float
    cut_out: CutOut


def nested(cut_outs: Sequence[CutOut], room: Room, first_height: float) -> Iterator[Piece]:
    """A piece for each page. The first page has only `first_height` left, and may get none."""
    waiting, height = sorted(cut_outs, key=lambda each: -each.piece.height), first_height
    while waiting:
        laid: list[_Laid] = []
        left_over = []
        for cut_out in waiting:
            place = _highest_place(cut_out, laid, room.width)
            is_alone = not laid and height >= room.height
            if is_alone or place.y + cut_out.piece.height <= height + SLACK:
                laid.append(place)
            else:
                left_over.append(cut_out)
        if laid:
            yield Piece(
                max(x + each.piece.width for _, x, each in laid),
                max(y + each.piece.height for y, _, each in laid),
                tuple(each.piece.at(x, y) for y, x, each in laid),
            )
        waiting, height = left_over, room.height


def _highest_place(cut_out: CutOut, laid: Sequence[_Laid], width: float) -> _Laid:
    places = []
    for step in range(int(max(0, width - cut_out.piece.width) / _STEP) + 1):
        x, y = step * _STEP, 0.0
        for top, bottom in sorted(filter(None, (_barred(cut_out, x, other) for other in laid))):
            y = bottom if top < y < bottom else y
        places.append((y, x))
    return _Laid(*min(places), cut_out)


def _barred(cut_out: CutOut, x: float, other: _Laid) -> tuple[float, float] | None:
    """Between which heights its top may not be, if it would meet the other at all."""
    own, its = cut_out.piece, other.cut_out.piece
    apart = abs(x + own.width / 2 - other.x - its.width / 2)
    reach = (own.width + its.width) / 2 + _GAP
    if apart >= reach:
        return None
    level = other.y + (its.height - own.height) / 2
    clear = (own.height + its.height) / 2 + _GAP
    if cut_out.is_round and other.cut_out.is_round:
        clear = math.sqrt(reach**2 - apart**2)
    return level - clear, level + clear
