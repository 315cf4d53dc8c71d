"""Tables and charts of many sizes, set in rows that leave little of the page empty."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from shipsheet._typeset.boxes import SLACK, Room, Strip, beside, column, height_of
from shipsheet._typeset.flow import after_gap, balanced, columns_in, kept_with_next
from shipsheet._typeset.theme import LENGTH

_NARROWEST = 40.0
_GAP = 3.0  # over each tile
_MOST_ACROSS = 4
_TALLEST_ROW = 0.6  # the share of a page that tiles side by side may take
_WASTE = 0.3  # the share of a page that may stay empty to keep a tile whole
_OVERSHOOT = 6.0  # by which a row may grow, to take a tile under a short one
_FOR_ORDER = 0.01  # the share of a row that may stay empty for each place that a tile would jump


class Tile(NamedTuple):
    """A table or a chart that has yet to be given its width."""

    width: float  # the least at which it reads well
    set_in: Callable[[float], list[Strip]]


class _SizedTile(NamedTuple):
    place: int  # in the order given
    width: float
    height: float  # at that width
    set_in: Callable[[float], list[Strip]]


_Row = list[list[_SizedTile]]  # its columns, each from the top


def tiled(tiles: Iterable[Tile], room: Room, look_ahead: int) -> Iterator[Strip]:
    """In the rows that take least paper. Each is filled from the next `look_ahead` tiles."""
    measured = []
    for place, (wanted, set_in) in enumerate(tiles):
        width = min(max(wanted, _NARROWEST), room.width)
        measured.append(_SizedTile(place, width, height_of(set_in(width)), set_in))
    plans = [list(_plan(measured, room, places)) for places in range(1, look_ahead + 1)]
    for row in min(plans, key=lambda plan: sum(max(map(_height, row)) for row in plan)):
        first = row[0][0]
        yield from _alone(first, room) if _is_tall(first, room) else [_set_row(row, room.width)]


def _is_tall(tile: _SizedTile, room: Room) -> bool:
    return tile.height > _TALLEST_ROW * room.height


def _plan(tiles: Sequence[_SizedTile], room: Room, look_ahead: int) -> Iterator[_Row]:
    """Each row starts with the next tile, and is filled from those that follow it closely."""
    waiting = list(tiles)
    while waiting:
        first = waiting.pop(0)
        near = [] if _is_tall(first, room) else waiting[:look_ahead]
        rows = _rows(first, [tile for tile in near if not _is_tall(tile, room)], room.width)
        row = max(rows, key=lambda each: _merit(each, room.width))
        taken = {tile.place for stacked in row for tile in stacked}
        waiting = [tile for tile in waiting if tile.place not in taken]
        yield row


def _rows(first: _SizedTile, near: Sequence[_SizedTile], width: float) -> Iterator[_Row]:
    """Each choice of tiles to stand beside the first, with others under those that are short."""
    for number in range(_MOST_ACROSS):
        for others in combinations(near, number):
            row = [[tile] for tile in (first, *others)]
            if sum(tiles[0].width for tiles in row) + number * LENGTH.gutter > width + SLACK:
                continue
            height = max(map(_height, row)) + _OVERSHOOT
            for tile in (each for each in near if each not in others):
                spare = width - sum(map(_width, row)) - number * LENGTH.gutter
                for tiles in row:
                    if _height([*tiles, tile]) <= height and tile.width <= _width(tiles) + spare:
                        tiles.append(tile)
                        break
            yield row


def _width(tiles: Sequence[_SizedTile]) -> float:
    return max(tile.width for tile in tiles)


def _height(tiles: Sequence[_SizedTile]) -> float:
    return sum(tile.height + _GAP for tile in tiles)


def _merit(row: _Row, width: float) -> float:
    """The share of the row that is filled, less a little for tiles that are out of order."""
    tiles = [tile for each in row for tile in each]
    filled = sum(tile.width * _height([tile]) for tile in tiles) / (width * max(map(_height, row)))
    jumped = max(tile.place for tile in tiles) - tiles[0].place - (len(tiles) - 1)
    return filled - _FOR_ORDER * jumped


def _set_row(row: _Row, width: float) -> Strip:
    columns = [
        [strip for tile in tiles for strip in after_gap(tile.set_in(own), _GAP)]
        for tiles, own in zip(row, _shared_out([*map(_width, row)], width), strict=True)
    ]
    piece = beside([column(strips, 0) for strips in columns], LENGTH.gutter, 0)
    titles = tuple(title for strips in columns for strip in strips for title in strip.bookmarks)
    return Strip(piece, _GAP, bookmarks=titles)


def _shared_out(wanted: Sequence[float], width: float) -> list[float]:
    """Equal widths if all fit in them. A small tile on its own takes only half the page."""
    half = (width - LENGTH.gutter) / 2
    if len(wanted) == 1 and wanted[0] <= half:
        return [half]
    room = width - LENGTH.gutter * (len(wanted) - 1)
    if max(wanted) <= room / len(wanted):
        return [room / len(wanted)] * len(wanted)
    return [room * each / sum(wanted) for each in wanted]


def _alone(tile: _SizedTile, room: Room) -> list[Strip]:
    """One that is too tall to stand beside others may be divided."""
    _, width = columns_in(room.width, tile.width, LENGTH.gutter)
    *strips, last = tile.set_in(width)
    return balanced([*kept_with_next(strips, _WASTE), last], room, tile.width, LENGTH.gutter)
