"""Icons that belong together: in a housing, or joined to the store that feeds them."""

import math
from collections.abc import Sequence

from shipsheet._arcs import bearing
from shipsheet._content.sheet import Icon, Mount
from shipsheet._documents.sheets import marks
from shipsheet._documents.sheets.icons import CAPTION_WIDTH, lay_out_icon
from shipsheet._documents.sheets.ticks import TICK_GAP, tick_lines
from shipsheet._drawing.shapes import BLACK, WHITE, Group, Line, Placed, Rect, Shape, Style
from shipsheet._typeset.boxes import (
    NOTHING,
    LegendEntry,
    Piece,
    Room,
    beside,
    legend_of,
    lines_of,
    span,
    stack,
    stacks_of,
    widened,
)
from shipsheet._typeset.text import caption, text_box
from shipsheet._typeset.theme import TYPE, cached_by_theme

_FRAME = Style(BLACK, WHITE, 0.28)
_FEED = Style(BLACK, width=0.4)
_GAP = 0.6
_PAD = 0.7
_DROP = 0.8  # from an icon down to the next, or to the store
_TAB = 4.0  # a housing's own icon


@cached_by_theme
def lay_out_mount(mount: Mount, room: Room, turned: bool = False) -> tuple[Piece, ...]:
    """The mount as one piece, or as several if it is too big for the room."""
    if mount.inline:
        return _in_a_line(mount, room)
    if mount.stacked:
        return _beside_its_stores(mount, room)
    if len(mount.icons) == 1 and not (mount.housing or _has_store(mount) or mount.caption):
        return (lay_out_icon(mount.icons[0], turned),)
    tops = _icon_blocks(mount, room, turned)
    stores = _store_blocks(mount, room, tops[-1])
    joint = stack([tops[-1], stores[0]], 0)
    pieces = [*tops[:-1], joint, *stores[1:]]
    words = caption(mount.caption, min(room.width, max(joint.width, 22)))
    pieces[-1] = stack([pieces[-1], _apart(words, room)], 0.3)
    return tuple(piece for piece in pieces if piece.height)


def _in_a_line(mount: Mount, room: Room) -> tuple[Piece, ...]:
    icons = [lay_out_icon(icon) for icon in mount.icons]
    left = room.width - span(icons, _GAP) - _GAP
    runs = [stack(tick_lines(ticks, left), TICK_GAP, 0) for ticks in mount.stores]
    boxes = stack([beside(row, 0) for row in lines_of(runs, 0, left)], TICK_GAP, 0)
    words = text_box(mount.caption, max(left - boxes.width - _GAP, left / 2), TYPE.small)
    return tuple(beside(row, _GAP) for row in lines_of([*icons, boxes, words], _GAP, room.width))


def _beside_its_stores(mount: Mount, room: Room) -> tuple[Piece, ...]:
    icons = [lay_out_icon(icon) for icon in mount.icons]
    left = max(room.width - span(icons, _GAP) - _GAP, room.width / 2)
    rows = [row for ticks in mount.stores for row in tick_lines(ticks, left)]
    stores = stacks_of(rows, TICK_GAP, room.height / 2, 0)
    lines = lines_of(icons + stores, _GAP, room.width)
    *pieces, last = [beside(row, _GAP) for row in lines] or [NOTHING]
    words = caption(mount.caption, min(room.width, max(last.width, CAPTION_WIDTH)))
    return (*pieces, _apart(stack([last, words], 0.1), room))


def _apart(piece: Piece, room: Room) -> Piece:
    """With a little room at each side, so that it does not run into its neighbour."""
    return widened(piece, max(piece.width, min(room.width, piece.width + 2 * _PAD)))


def _has_store(mount: Mount) -> bool:
    return bool(mount.stores or mount.store_key)


def _icon_blocks(mount: Mount, room: Room, turned: bool) -> list[Piece]:
    housing, icons = mount.housing, mount.icons
    if housing and housing.arcs is not None:
        icons = tuple(icon._replace(arcs=housing.arcs) for icon in icons)
    icons = tuple(sorted(icons, key=lambda icon: bearing(icon.arcs, turned).side))
    cells = [lay_out_icon(icon, turned) for icon in icons]
    if not cells:
        return [lay_out_icon(housing, turned) if housing else NOTHING]
    pitch = max(cell.width for cell in cells) + _GAP
    fitting = max(1, int((room.width - (2 * _PAD if housing else 0) + _GAP) / pitch))
    fitting = min(fitting, max(4, math.ceil(math.sqrt(2 * len(cells)))) if housing else fitting)
    depth = math.ceil(len(cells) / fitting)
    across = math.ceil(len(cells) / depth)
    fed = _has_store(mount) and not housing
    # Each column runs from port to starboard as the icons do, and is filled from the bottom.
    ends = [round(i * len(cells) / across) for i in range(across + 1)]
    columns = [cells[ends[i] : ends[i + 1]] for i in range(across)]
    rows = [
        _icon_row([c[-level] if level <= len(c) else NOTHING for c in columns], pitch, fed)
        for level in range(depth, 0, -1)
    ]
    gap = 0 if fed else _GAP
    blocks = stacks_of(rows, gap, room.height / 2)
    if housing:
        last = len(blocks) - 1
        blocks = [_housed(block, housing if i == last else None) for i, block in enumerate(blocks)]
        if _has_store(mount):
            blocks[-1] = _icon_row(blocks[-1:], blocks[-1].width + _GAP, fed=True)
    return blocks


def _icon_row(cells: Sequence[Piece], pitch: float, fed: bool) -> Piece:
    """If `fed`, a line runs down from each icon to whatever is under the row."""
    cells = cells if fed else [cell for cell in cells if cell.height]
    height = max(cell.height for cell in cells) + (_DROP if fed else 0)
    shapes: list[Shape] = []
    for i, cell in enumerate(cells):
        middle = i * pitch + (pitch - _GAP) / 2
        if cell.height and fed:
            shapes.append(Line(middle, cell.height, middle, height, _FEED))
        shapes.append(cell.at(middle - cell.width / 2, 0))
    return Piece(len(cells) * pitch - _GAP, height, tuple(shapes), legend_of(cells))


def _housed(block: Piece, housing: Icon | None) -> Piece:
    """The housing's own icon, to cross off, hangs from the frame's lower edge."""
    width, height = block.width + 2 * _PAD, block.height + 2 * _PAD
    shapes = (Rect(0, 0, width, height, _FRAME, 1.6), block.at(_PAD, _PAD))
    framed = Piece(width, height, shapes, block.legend)
    if not housing:
        return framed
    if housing.symbol != "frame":
        tab = lay_out_icon(housing._replace(arcs=None), size=_TAB)
        return stack([framed, tab], -_PAD + 0.1)
    legend = (LegendEntry("symbol", "frame", housing.legend),) if housing.legend else ()
    framed = _keyed(framed, housing.key, housing.crossed, legend)
    return stack([framed, caption(housing.caption, max(width, CAPTION_WIDTH))], 0.3)


def _keyed(frame: Piece, key: str, crossed: bool, legend: tuple[LegendEntry, ...]) -> Piece:
    width, height = frame.width, frame.height
    shapes: list[Shape] = [Group(0, 0, frame.shapes, key=key)]
    if crossed:
        shapes.append(Placed(width / 2, height / 2, marks.cross(width - 1, height - 1), key))
    return Piece(width, height, tuple(shapes), frame.legend + legend)


def _store_blocks(mount: Mount, room: Room, over: Piece) -> list[Piece]:
    """The store's frames, which are wide enough to meet the line from every icon."""
    if not _has_store(mount):
        return [NOTHING]
    inside, fill = room.width - 2 * _PAD, over.width - 2 * _PAD
    rows = [row for ticks in mount.stores for row in tick_lines(ticks, inside, fill)]
    tallest = max(room.height / 3, room.height - over.height - 8)
    frames: list[Piece] = []
    for ticks in stacks_of(rows or [Piece(4, 2.5)], TICK_GAP, tallest):
        block = stack([caption("continued", inside), ticks], TICK_GAP) if frames else ticks
        block = widened(block, max(block.width, fill - 3))
        width, height = block.width + 2 * _PAD, block.height + 2 * _PAD
        shapes = (Rect(0, 0, width, height, _FRAME, 1.4), block.at(_PAD, _PAD))
        frames.append(Piece(width, height, shapes, block.legend))
    legend = (LegendEntry("store", "", mount.store_legend),) if mount.store_legend else ()
    frames[0] = _keyed(frames[0], mount.store_key, mount.store_crossed, legend)
    return frames
