"""Weapons placed where they fire.

Port and starboard mounts form tiers, from bow to stern, built from the outside in so that the two
sides mirror each other. Those on the centreline fill the room between, and what is left of them
goes ahead of the tiers, amidships or astern.
"""

import math
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from itertools import groupby, zip_longest

from shipsheet._arcs import Arcs, mirrored
from shipsheet._content.sheet import Armament, Mount
from shipsheet._documents.sheets.bearings import bearing
from shipsheet._documents.sheets.mounts import lay_out_mount
from shipsheet._drawing.shapes import Shape
from shipsheet._typeset.boxes import (
    NOTHING,
    SLACK,
    Piece,
    Room,
    Strip,
    beside,
    legend_of,
    lines_of,
    span,
    stack,
)

_GAP = 1.2
_AISLE = 2.2  # between a side and the centreline
_BLUNT = 36.0  # a first line wider than this makes a poor bow
_FORE, _MIDSHIPS, _AFT = 1, 0, -1
_PORT, _CENTRE, _STARBOARD = -1, 0, 1

Places = defaultdict[tuple[int, int], list[Piece]]  # by end and side


def lay_out_armament(block: Armament, room: Room, beam: float = 0) -> list[Strip]:
    """`beam` is a width that the ship has anyway, and so may as well be used."""
    places, nose = _sort_out(block, room)
    width, side = _widths(places, nose, beam, room.width)
    tiers = {end: _tiers(places, end, side) for end in (_FORE, _MIDSHIPS, _AFT)}
    flank = max((p.width for end in tiers.values() for tier in end for p in tier), default=0)
    between = width - 2 * (flank + _AISLE)
    fore = places[_FORE, _CENTRE]
    rows = _centred(nose, min(width, max(_BLUNT, width * 0.6)))
    if not tiers[_FORE] or span(fore, _GAP) > between + SLACK or places[_MIDSHIPS, _CENTRE]:
        rows += _centred(fore, width)
        fore = []
    waiting = deque(fore + places[_MIDSHIPS, _CENTRE])
    forward, aft = tiers[_FORE] + tiers[_MIDSHIPS], tiers[_AFT]
    if not tiers[_MIDSHIPS] and span(waiting, _GAP) <= between:
        forward, aft = forward + aft[:1], aft[1:]
    across = 0.0  # never less than the tier before, so that broadsides run down the flanks
    for body, centre in ((forward, waiting), (aft, deque(places[_AFT, _CENTRE]))):
        for tier in body:
            rows.append(_join(tier, centre, between, across))
            across = rows[-1].width
        rows += _centred(centre, width)
    return [Strip(row, _GAP) for row in rows]


def _arcs_of(mount: Mount) -> Arcs:
    if mount.arcs is not None:
        return mount.arcs
    icons = (mount.housing, *mount.icons)
    return frozenset(arc for icon in icons if icon for arc in icon.arcs or ())


def _rank(mount: Mount, turned: bool) -> tuple[object, ...]:
    """Foremost first, then like with like. A mount and its mirror image rank the same."""
    arcs = _arcs_of(mount)
    place = bearing(arcs, turned)
    kinds = [(icon.symbol, -len(icon.mark), [-ord(c) for c in icon.mark]) for icon in mount.icons]
    shape = sorted(mirrored(arcs) if place.side == _PORT else arcs)
    return -place.fore / max(1, len(arcs)), kinds, shape, [ticks.number for ticks in mount.stores]


def _sort_out(block: Armament, room: Room) -> tuple[Places, list[Piece]]:
    """Those that fire only dead ahead are kept apart, for the very front."""
    places: Places = defaultdict(list)
    nose: list[Piece] = []
    half = Room((room.width - _AISLE) / 2, room.height)
    for mount in sorted(block.mounts, key=lambda mount: _rank(mount, block.turned)):
        arcs = _arcs_of(mount)
        place = bearing(arcs, block.turned)
        pieces = lay_out_mount(mount, half if place.side else room, block.turned)
        ahead = len(arcs) == 1 and place.side == _CENTRE and place.end == _FORE
        (nose if ahead else places[place.end, place.side]).extend(pieces)
    return places, sorted(nose, key=lambda piece: piece.width)


def _widths(places: Places, nose: list[Piece], least: float, most: float) -> tuple[float, float]:
    """The width of the whole, kept in a ship's proportions, and the most that a side may take."""
    sides = [piece for (_, side), pieces in places.items() if side for piece in pieces]
    centre = [piece for (_, side), pieces in places.items() if not side for piece in pieces]
    side_area, centre_area, nose_area = (
        sum((piece.width + _GAP) * (piece.height + _GAP) for piece in pieces)
        for pieces in (sides, centre, nose)
    )
    widest_side = max((piece.width for piece in sides), default=0)
    widest_centre = max((piece.width for piece in centre), default=0)
    shapely = max(48, least, 1.9 * math.sqrt(side_area + centre_area + nose_area))
    width = min(most, max(shapely, 2 * (widest_side + _AISLE) + widest_centre))
    aisle = widest_centre + 2 * _AISLE if centre else _AISLE
    aisle = max(aisle, width * centre_area / (side_area + centre_area or 1) * 0.7)
    return width, max(widest_side, (width - aisle) / 2)


def _tiers(places: Places, end: int, width: float) -> list[tuple[Piece, Piece]]:
    port = [beside(line[::-1], _GAP, 0) for line in lines_of(places[end, _PORT], _GAP, width)]
    starboard = [beside(line, _GAP, 0) for line in lines_of(places[end, _STARBOARD], _GAP, width)]
    return list(zip_longest(port, starboard, fillvalue=NOTHING))


def _balanced(pieces: Sequence[Piece]) -> Piece:
    """One line, with like mounts paired off on either side of the odd ones."""
    left: list[Piece] = []
    odd: list[Piece] = []
    right: list[Piece] = []
    for _, run in groupby(pieces):
        alike = list(run)
        pairs = len(alike) // 2
        if len(alike) % 2:
            odd += alike
        else:
            left += alike[:pairs]
            right += alike[pairs:]
    return beside(left[::-1] + odd + right, _GAP, 0)


def _centred(pieces: Iterable[Piece], width: float) -> list[Piece]:
    return [_balanced(line) for line in lines_of(list(pieces), _GAP, width)]


def _take(waiting: deque[Piece], width: float, height: float) -> Piece:
    """As many lines from the front of the queue as fit beside a tier, and one if any can."""
    rows: list[Piece] = []
    while waiting:
        line: list[Piece] = []
        used = -_GAP
        while waiting and used + _GAP + waiting[0].width <= width + SLACK:
            if rows and waiting[0].height > height + 2:
                break
            used += _GAP + waiting[0].width
            line.append(waiting.popleft())
        # Like mounts are not parted, unless there are too many for a line of their own.
        while waiting and line and line[-1] == waiting[0] != line[0]:
            waiting.appendleft(line.pop())
        if not line:
            break
        rows.append(_balanced(line))
        height -= rows[-1].height + _GAP
    return stack(rows, _GAP)


def _join(tier: tuple[Piece, Piece], waiting: deque[Piece], between: float, least: float) -> Piece:
    port, starboard = tier
    height = max(port.height, starboard.height)
    centre = _take(waiting, between, height)
    aisle = centre.width + 2 * _AISLE if centre.width else max(_AISLE, min(between + 2 * _AISLE, 9))
    width = max(least, aisle + 2 * max(port.width, starboard.width))
    shapes: tuple[Shape, ...] = (
        port.at(0, 0),
        centre.at((width - centre.width) / 2, 0),
        starboard.at(width - starboard.width, 0),
    )
    return Piece(width, max(height, centre.height), shapes, legend_of([centre, port, starboard]))
