"""Port and starboard mounts in two wings, which mirror each other, and the rows between them."""

from collections.abc import Hashable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from shipsheet._arcs import bearing
from shipsheet._content.sheet import Mount
from shipsheet._documents.sheets.mounts import lay_out_mount
from shipsheet._documents.sheets.rows import GAP, arcs_of, look_of
from shipsheet._typeset.boxes import NOTHING, SLACK, Piece, Room, beside, legend_of, stack, widened

BETWEEN_LINES = 1.3
_CLEARANCE = 1.6  # between a wing and what stands on the keel
_LEAST_AISLE = 7.0
_USUAL_LANE = 24.6  # it holds two guns abreast, or a magazine of six
_MOST_ABREAST = 12


class Wings(NamedTuple):
    """The lines of each wing, from the bow. A line is as high as its fellow, and `lane` wide."""

    port: list[Piece]
    starboard: list[Piece]
    lane: float

    @property
    def height(self) -> float:
        return sum(line.height + BETWEEN_LINES for line in self.port) - BETWEEN_LINES

    def aisle(self, width: float) -> float:
        """What a diagram of that width leaves for the rows between them."""
        return width - 2 * (self.lane + _CLEARANCE)

    def around(self, middle: Piece, width: float) -> Piece:
        """The wings on either side of this, as close to it as looks well."""
        aisle = max(middle.width, min(_LEAST_AISLE, self.aisle(width)))
        whole = aisle + 2 * (self.lane + _CLEARANCE)
        port, starboard = stack(self.port, BETWEEN_LINES), stack(self.starboard, BETWEEN_LINES)
        shapes = (
            port.at(0, 0),
            starboard.at(whole - self.lane, 0),
            middle.at((whole - middle.width) / 2, max(0, port.height - middle.height) / 2),
        )
        return Piece(
            whole, max(port.height, middle.height), shapes, legend_of([port, starboard, middle])
        )

    def lines(self, width: float) -> list[Piece]:
        """With nothing between them, so that a page may end after any line."""
        pairs = zip(self.port, self.starboard, strict=True)
        return [Wings([left], [right], self.lane).around(NOTHING, width) for left, right in pairs]


def possible_wings(mounts: Sequence[Mount], room: Room, turned: bool) -> list[Wings]:
    """From the narrowest that suits the mounts to the widest that there is room for."""
    pairs, half = _in_pairs(mounts, turned), room.width / 2 - _CLEARANCE
    usual = Room(min(half, _USUAL_LANE), room.height)
    least = max(piece.width for mount in mounts for piece in lay_out_mount(mount, usual, turned))
    step = min(least, _USUAL_LANE / 2) + GAP
    ways = [_wings(pairs, usual, least, turned)]
    for lane in (least + more * step for more in range(1, _MOST_ABREAST)):
        if lane > half or ways[-1].height < 2 * step:
            break
        ways.append(_wings(pairs, Room(max(lane, usual.width), room.height), lane, turned))
    return ways


def are_squeezed(mounts: Sequence[Mount], room: Room) -> bool:
    """Whether a magazine on a wing must have shorter rows than usual."""
    return room.width / 2 - _CLEARANCE < _USUAL_LANE and any(mount.stores for mount in mounts)


def _in_pairs(mounts: Sequence[Mount], turned: bool) -> list[tuple[Mount | None, Mount | None]]:
    """Each mount with its mirror image. Those that have none come last, and make do."""
    alike: dict[Hashable, tuple[list[Mount], list[Mount]]] = {}
    for mount in mounts:
        port, starboard = alike.setdefault(look_of(mount, turned), ([], []))
        (port if bearing(arcs_of(mount), turned).side < 0 else starboard).append(mount)
    twins = [pair for sides in alike.values() for pair in zip(*sides, strict=False)]
    lone_port = [each for left, right in alike.values() for each in left[len(right) :]]
    lone_starboard = [each for left, right in alike.values() for each in right[len(left) :]]
    return [*twins, *zip_longest(lone_port, lone_starboard)]


def _wings(
    pairs: Sequence[tuple[Mount | None, Mount | None]], room: Room, lane: float, turned: bool
) -> Wings:
    """Each line is filled from the keel outwards."""
    lines: list[tuple[list[Piece], list[Piece]]] = []
    used = lane
    for pair in pairs:
        sides = (lay_out_mount(mount, room, turned) if mount else () for mount in pair)
        for left, right in zip_longest(*sides, fillvalue=NOTHING):
            width = max(left.width, right.width)
            if used + GAP + width > lane + SLACK:
                lines.append(([], []))
                used = -GAP
            lines[-1][0].insert(0, widened(left, width))
            lines[-1][1].append(widened(right, width))
            used += GAP + width
    drawn = [(beside(left, GAP, 0), beside(right, GAP, 0)) for left, right in lines]
    lane = max(left.width for left, _ in drawn)
    wings = Wings([], [], lane)
    for left, right in drawn:
        height = max(left.height, right.height)
        wings.port.append(widened(left, lane)._replace(height=height))
        wings.starboard.append(widened(right, lane)._replace(height=height))
    return wings
