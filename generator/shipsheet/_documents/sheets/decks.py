"""All that stands ahead of the hull: a narrow bow, the wings, and rows on the keel."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from shipsheet._arcs import CLOCKWISE, bearing, mirrored
from shipsheet._content.sheet import Armament, Mount, Row
from shipsheet._documents.sheets.rows import (
    GAP,
    Kind,
    arcs_of,
    kinds_of,
    paired_off,
    system_lines,
    take_line,
    weapon_lines,
)
from shipsheet._documents.sheets.wings import BETWEEN_LINES, Wings, are_squeezed, possible_wings
from shipsheet._typeset.boxes import SLACK, Piece, Room, Strip, column, height_of, stack
from shipsheet._typeset.text import label
from shipsheet._typeset.theme import LENGTH

BETWEEN_ROWS = 1.0
_BOW_SHARE = 0.55  # of the diagram's width
_LEAST_BOW = 7.8  # against an icon: room for four with their rings
_FEW = 3  # so few icons share one line, though they are of two rows


class _KeelRow(NamedTuple):
    """The mounts of one row that stand on the keel."""

    kinds: list[Kind]
    in_lines: Callable[[Sequence[Kind], float], list[Piece]]  # for a width
    title: str = ""
    is_astern: bool = False  # it never stands between the wings

    @property
    def widest(self) -> float:
        return max(piece.width for kind in self.kinds for piece in kind)

    def strips(self, width: float) -> list[Strip]:
        first, *rest = self.in_lines(self.kinds, width)
        first = stack([label(self.title, width), first], 0.3)
        return [Strip(first, BETWEEN_ROWS), *(Strip(line, GAP) for line in rest)]


def lay_out_decks(blocks: Sequence[Armament | Row], room: Room, roomy: bool) -> list[Strip]:
    """A block that has mounts to one side starts a pair of wings. Later rows may stand between."""
    strips: list[Strip] = []
    wings: list[Wings] = []
    rows: list[_KeelRow] = []
    is_squeezed = False
    for block in _joined(blocks):
        turned = isinstance(block, Armament) and block.turned
        sided = [mount for mount in block.mounts if bearing(arcs_of(mount), turned).side]
        centred = [mount for mount in block.mounts if not bearing(arcs_of(mount), turned).side]
        if sided or isinstance(block, Armament):
            strips += _section(wings, rows, room)
            if isinstance(block, Row) and block.title:
                strips.append(Strip(label(block.title, room.width), BETWEEN_ROWS))
            is_squeezed |= are_squeezed(sided, room)
            sided.sort(key=lambda mount: _wing_rank(mount, turned))
            wings = possible_wings(sided, room, turned) if sided else []
            bow, rows = _weapons(centred, room, turned, roomy)
            strips += bow
        elif kinds := kinds_of(centred, room):
            rows.append(_KeelRow(kinds, system_lines, block.title))
    return [strip._replace(wrapped=is_squeezed) for strip in strips + _section(wings, rows, room)]


def _joined(blocks: Sequence[Armament | Row]) -> list[Armament | Row]:
    joined: list[Armament | Row] = []
    for block in blocks:
        last = joined[-1] if joined else None
        if (
            last
            and _is_plain(last)
            and _is_plain(block)
            and len(last.mounts + block.mounts) <= _FEW
        ):
            joined[-1] = Row(last.mounts + block.mounts)
        else:
            joined.append(block)
    return joined


def _is_plain(block: Armament | Row) -> bool:
    is_bare = all(len(mount.icons) == 1 and not mount.stores for mount in block.mounts)
    return isinstance(block, Row) and not block.title and is_bare


def _weapons(
    mounts: Sequence[Mount], room: Room, turned: bool, roomy: bool
) -> tuple[list[Strip], list[_KeelRow]]:
    """The bow's line, and then the other mounts: those that fire astern come last."""
    ranked = sorted(mounts, key=_keel_rank)
    fore = kinds_of((m for m in ranked if bearing(arcs_of(m), turned).end >= 0), room, turned)
    aft = kinds_of((m for m in ranked if bearing(arcs_of(m), turned).end < 0), room, turned)
    narrow = min(room.width, max(_LEAST_BOW * LENGTH.icon, _BOW_SHARE * room.width))
    bow, fore = take_line(fore, narrow, roomy)
    in_lines = partial(weapon_lines, roomy=roomy)
    rows = (_KeelRow(fore, in_lines), _KeelRow(aft, in_lines, is_astern=roomy))
    return [Strip(paired_off(bow), BETWEEN_ROWS)] if bow else [], [row for row in rows if row.kinds]


def _keel_rank(mount: Mount) -> tuple[object, ...]:
    """The narrowest arcs first. Of those, guns before launchers, and the heaviest first."""
    classes = [int(each) for icon in mount.icons for each in re.findall(r"\d{1,3}", icon.mark)]
    symbols = [icon.symbol for icon in mount.icons]
    arcs = len(arcs_of(mount)) or len(CLOCKWISE)
    is_trained = any(icon.arcs for icon in mount.icons)  # a gun with no ring is part of the keel
    return arcs, bool(mount.stores), is_trained, -max(classes, default=0), symbols


def _wing_rank(mount: Mount, turned: bool) -> tuple[object, ...]:
    """Foremost first. A mount and its mirror image rank the same."""
    arcs = arcs_of(mount)
    place = bearing(arcs, turned)
    shape = sorted(mirrored(arcs) if place.side < 0 else arcs)
    return -place.fore / len(arcs), *_keel_rank(mount), shape


def _section(wings: Sequence[Wings], rows: Sequence[_KeelRow], room: Room) -> list[Strip]:
    """With the lowest of the possible wings."""
    if not wings:
        return [strip for row in rows for strip in row.strips(room.width)]
    below = [row.strips(room.width) for row in rows]
    ways = (_with_wings(each, rows, below, room) for each in wings)
    return min(ways, key=lambda strips: round(height_of(strips)))


def _with_wings(
    wings: Wings, rows: Sequence[_KeelRow], below: Sequence[list[Strip]], room: Room
) -> list[Strip]:
    """`below` is each row as it would be under the wings. It goes between if that ends no lower."""
    between: list[Strip] = []
    aisle, placed = wings.aisle(room.width), 0
    for row, under in zip(rows, below, strict=True):
        is_full = height_of(between) >= wings.height - LENGTH.icon / 2
        if is_full or row.is_astern or row.widest > aisle + SLACK:
            break
        longer = between + row.strips(aisle)
        if height_of(longer) > min(room.height, wings.height + BETWEEN_ROWS + height_of(under)):
            break
        between, placed = longer, placed + 1
    rest = [strip for strips in below[placed:] for strip in strips]
    if wings.height > room.height:
        return [*(Strip(line, BETWEEN_LINES) for line in wings.lines(room.width)), *between, *rest]
    return [Strip(wings.around(column(between), room.width), BETWEEN_ROWS), *rest]
