"""The stern row: the drive on the keel, with its hit boxes and other systems on either side."""

from shipsheet._content.sheet import Stern
from shipsheet._documents.sheets.icons import lay_out_icon
from shipsheet._documents.sheets.mounts import lay_out_mount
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
from shipsheet._typeset.theme import LENGTH

_GAP = 0.6


def lay_out_stern(block: Stern, room: Room) -> list[Strip]:
    """Where the row is too long, all but the drive and its hit boxes go in lines above it."""
    port = [piece for mount in block.port for piece in lay_out_mount(mount, room)]
    starboard = [piece for mount in block.starboard for piece in lay_out_mount(mount, room)]
    drive, boxes = _drive(block, room)
    half = max(span(port, _GAP), span([*boxes, *starboard], _GAP))
    if drive.width and drive.width + 2 * (half + _GAP) <= room.width + SLACK:
        return [Strip(_on_the_keel(port, drive, [*boxes, *starboard]))]
    lines = [beside(line, _GAP) for line in lines_of(port + starboard, _GAP, room.width)]
    if not drive.width:
        return [Strip(line, _GAP) for line in lines]
    return [Strip(line, _GAP, wrapped=True) for line in (*lines, _on_the_keel([], drive, boxes))]


def _drive(block: Stern, room: Room) -> tuple[Piece, list[Piece]]:
    """The drive's icon, and what follows it."""
    drive = block.drive
    if not drive:
        return NOTHING, []
    if not drive.inline:
        first, *rest = lay_out_mount(drive, room)
        return first, rest
    icon = lay_out_icon(drive.icons[0])
    half = Room((room.width - icon.width) / 2 - _GAP, room.height)
    return icon, list(lay_out_mount(drive._replace(icons=()), half))


def _on_the_keel(port: list[Piece], drive: Piece, starboard: list[Piece]) -> Piece:
    """Icons are level with the drive's middle, whatever hangs under them."""
    left, right = (
        beside([_lowered(each, drive) for each in side], _GAP, 0) for side in (port, starboard)
    )
    half = max(left.width, right.width) + _GAP
    height = max(left.height, drive.height, right.height)
    places = ((left, half - _GAP - left.width), (drive, half), (right, half + drive.width + _GAP))
    shapes = tuple(piece.at(x, 0) for piece, x in places)
    return Piece(drive.width + 2 * half, height, shapes, legend_of([drive, left, right]))


def _lowered(piece: Piece, drive: Piece) -> Piece:
    drop = max(0, drive.height - min(piece.height, LENGTH.icon)) / 2
    return stack([Piece(0, drop), piece], 0)
