"""Weapons placed where they fire, with other systems in the hollows that they leave.

Port and starboard mounts run down the two sides, and mirror each other. Those on the centreline
go ahead of them, between them or astern.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, zip_longest

from shipsheet._arcs import Arcs, bearing, mirrored
from shipsheet._content.sheet import Armament, Mount
from shipsheet._documents.sheets.mounts import lay_out_mount
from shipsheet._typeset.boxes import SLACK, Piece, Room, Strip, beside, lines_of, span
from shipsheet._typeset.skyline import Skyline

GAP = 1.0
_WIDEST_GAP = 5.0
_USUAL_WIDTH = 92.0  # few weapons are not spread over more than this
_OVERHANG = 2.0  # how far a system in a hollow may reach below the weapons
_ASTERN = 4.0  # how much lower than those ahead of it a mount starts
_FORE, _MIDSHIPS, _AFT = 1, 0, -1
_PORT, _CENTRE, _STARBOARD = -1, 0, 1
Places = defaultdict[tuple[int, int], list[Piece]]  # by end and side


def lay_out_armament(
    block: Armament, room: Room, others: Sequence[Piece] = ()
) -> tuple[list[Strip], list[Piece]]:
    """The strips, and those of the `others` that found no hollow."""
    places = _sort_out(block, room)
    area = sum((p.width + GAP) * (p.height + GAP) for each in places.values() for p in each)
    widest = max(
        (p.width * (2.1 if side else 1) for (_, side), each in places.items() for p in each),
        default=0,
    )
    deck = _Deck(min(room.width, max(_USUAL_WIDTH, widest, 1.9 * math.sqrt(area))), room.height)
    lane = _lane(places, deck.width)
    for end in (_FORE, _MIDSHIPS, _AFT):
        port, starboard = (lines_of(places[end, side], GAP, lane) for side in (_PORT, _STARBOARD))
        flank = max((span(line, GAP) + GAP for line in (*port, *starboard)), default=0)
        centre = places[end, _CENTRE]
        floor = deck.lowest_top + _ASTERN if end != _FORE and deck.skylines[-1].placed else 0
        between = deck.width - 2 * max(flank, deck.flank if end != _FORE else 0)
        fits = all(piece.width <= between + SLACK for piece in centre)
        middle = between if fits else deck.width
        if end != _AFT:
            deck.add_centred(centre, middle, floor)
        for left, right in zip_longest(port, starboard, fillvalue=list[Piece]()):
            deck.add_pair(beside(left[::-1], GAP, 0), beside(right, GAP, 0), floor)
        if end == _AFT:
            deck.add_centred(centre, middle, max(floor, deck.lowest_top))
    left_over = [piece for piece in others if not deck.fill_hollow(piece)]
    return [Strip(each.piece(), GAP) for each in deck.skylines if each.placed], left_over


class _Deck:
    """Where mounts are put. It starts a new strip whenever one grows too tall for a page."""

    def __init__(self, width: float, tallest: float) -> None:
        self.width, self._tallest = width, tallest
        self.skylines = [Skyline(width, GAP)]
        self.flank = self.lowest_top = 0.0

    def add_centred(self, pieces: Sequence[Piece], width: float, floor: float) -> None:
        for line in map(_balanced, lines_of(pieces, GAP, width)):
            gap = min(_WIDEST_GAP, (width - span(line, 0)) / max(1, len(line) - 1))
            x, placed = (self.width - span(line, gap)) / 2, []
            for piece in line:
                placed.append((x, piece))
                x += piece.width + gap
            self._add_level(placed, floor)

    def add_pair(self, port: Piece, starboard: Piece, floor: float) -> None:
        self.flank = max(self.flank, port.width + GAP, starboard.width + GAP)
        placed = [(0.0, port), (self.width - starboard.width, starboard)]
        self._add_level([each for each in placed if each[1].width], floor)

    def _add_level(self, placed: Sequence[tuple[float, Piece]], floor: float) -> None:
        skyline = self.skylines[-1]
        floor = floor if len(self.skylines) == 1 else 0
        y = max(floor, *(skyline.top_at(x, piece.width) for x, piece in placed))
        if y and y + max(piece.height for _, piece in placed) > self._tallest:
            self.skylines.append(skyline := Skyline(self.width, GAP))
            y = 0
        self.lowest_top = max(self.lowest_top, y)
        for x, piece in placed:
            skyline.put(piece, x, y)

    def fill_hollow(self, piece: Piece) -> bool:
        """Puts the piece under the foremost weapons, if there is room for it."""
        skyline = self.skylines[-1]
        if not skyline.placed or piece.width > self.width:
            return False
        floor = min(y + each.height for _, y, each in skyline.placed) + GAP
        x, y = skyline.best_for(piece, floor)
        if fits := y + piece.height <= skyline.bottom + _OVERHANG:
            skyline.put(piece, x, y)
        return fits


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


def _sort_out(block: Armament, room: Room) -> Places:
    """Mounts that fire all round join those that fire ahead."""
    places: Places = defaultdict(list)
    half = Room((room.width - 2 * GAP) / 2, room.height)
    for mount in sorted(block.mounts, key=lambda mount: _rank(mount, block.turned)):
        place = bearing(_arcs_of(mount), block.turned)
        end = place.end if place.side else place.end or _FORE
        places[end, place.side] += lay_out_mount(mount, half if place.side else room, block.turned)
    return places


def _lane(places: Places, width: float) -> float:
    """The most width that one side may take."""
    sides = [piece for (_, side), pieces in places.items() if side for piece in pieces]
    centre = [piece for (_, side), pieces in places.items() if not side for piece in pieces]
    side_area, centre_area = (sum(p.width * p.height for p in each) for each in (sides, centre))
    aisle = max([width * centre_area / (side_area + centre_area or 1), *(p.width for p in centre)])
    return max([(width - aisle) / 2 - GAP, *(piece.width for piece in sides)])


def _balanced(pieces: Sequence[Piece]) -> list[Piece]:
    """The first mounts in the middle, and like ones paired off on either side."""
    left: list[Piece] = []
    right: list[Piece] = []
    odd: list[Piece] = []
    for _, run in groupby(pieces):
        alike = list(run)
        if len(alike) % 2:
            odd = [*alike, *odd] if len(odd) % 2 else [*odd, *alike]
        else:
            left += alike[: len(alike) // 2]
            right += alike[len(alike) // 2 :]
    return left[::-1] + odd + right
