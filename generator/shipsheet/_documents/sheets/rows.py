"""Mounts side by side."""

from shipsheet._content.sheet import Row
from shipsheet._documents.sheets.mounts import lay_out_mount
from shipsheet._typeset.boxes import Piece, Room, Strip, beside, lines_of, stack
from shipsheet._typeset.text import label

_WITHIN = 0.9
BETWEEN_KINDS = 2.6


def _kinds(block: Row, room: Room) -> list[list[Piece]]:
    kinds: dict[tuple[str, ...], list[Piece]] = {}
    for mount in block.mounts:
        kind = tuple(icon.symbol for icon in mount.icons[:1])
        kinds.setdefault(kind, []).extend(lay_out_mount(mount, room))
    return list(kinds.values())


def lay_out_row(block: Row, room: Room, shapely: float) -> tuple[Strip, ...]:
    """Lines are no wider than `shapely`, unless a single mount is."""
    width = min(room.width, shapely)
    runs = [
        beside(line, _WITHIN, 0)
        for kind in _kinds(block, room)
        for line in lines_of(kind, _WITHIN, width)
    ]
    rows = [level(line) for line in lines_of(runs, BETWEEN_KINDS, width)]
    if rows and block.title:
        rows[0] = stack([Piece(0, 0.4), label(block.title, room.width), rows[0]], 0.3)
    return tuple(Strip(row, 1.2) for row in rows)


def level(runs: list[Piece]) -> Piece:
    """Bare icons share a middle line. Beside something that hangs down, tops are level."""
    heights = [run.height for run in runs]
    return beside(runs, BETWEEN_KINDS, 0.5 if max(heights) - min(heights) < 2.3 else 0)
