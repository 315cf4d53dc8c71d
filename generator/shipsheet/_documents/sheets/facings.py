"""Armour, or anything else that differs by arc, drawn on that side of the hull."""

from itertools import zip_longest

from shipsheet._content.sheet import Facings, Ticks
from shipsheet._documents.sheets.ticks import TICK_GAP, tick_lines
from shipsheet._documents.sheets.track import lay_out_track
from shipsheet._drawing.shapes import BLACK, WHITE, Rect, Style
from shipsheet._typeset.boxes import (
    NOTHING,
    Piece,
    Room,
    Strip,
    beside,
    column,
    stack,
    stacks_of,
    widened,
)
from shipsheet._typeset.flow import after_gap
from shipsheet._typeset.text import label, line, lines
from shipsheet._typeset.theme import TYPE

_GAP = 1.8


def lay_out_facings(block: Facings, room: Room) -> list[Strip]:
    """The side facings go beside the track if it fits between them, or else fore and aft of it."""
    track = lay_out_track(block.centre, room)
    centre = column(track)
    half = (room.width - _GAP) / 2
    flank = (room.width - centre.width) / 2 - _GAP
    ends = {arc: _facing(block, arc, room.width, room.height) for arc in ("F", "A")}
    middle = _flanked(block, centre, flank, room.height) if flank >= 9 else None
    if middle:
        strips = [Strip(middle, _GAP)]
    else:
        sides = {arc: _facing(block, arc, half, room.height) for arc in ("FP", "FS", "AP", "AS")}
        apart = max(_GAP, min(centre.width, room.width - 2 * _widest(sides)) / 2)
        strips = [
            *_pairs(sides["FP"], sides["FS"], apart),
            *after_gap(track, _GAP),
            *_pairs(sides["AP"], sides["AS"], apart),
        ]
    fore, aft = ([Strip(piece, _GAP) for piece in ends[arc]] for arc in ("F", "A"))
    return fore + strips + aft


def _widest(sides: dict[str, list[Piece]]) -> float:
    return max((piece.width for pieces in sides.values() for piece in pieces), default=0)


def _facing(block: Facings, arc: str, width: float, height: float) -> list[Piece]:
    rows: list[Piece] = []
    for content in (content for side, content in block.sides if side == arc):
        if isinstance(content, Ticks):
            name = f"{arc} {content.caption or content.number}"
            rows += lines(name, width, TYPE.table, "bold")
            rows += tick_lines(content._replace(caption=""), width)
        else:
            rows += _plates(arc, content, width)
    return stacks_of(rows, TICK_GAP, height)


def _plates(arc: str, words: str, width: float) -> list[Piece]:
    """A figure goes on a plate beside the arc's name. Longer words go under it."""
    plate = beside([label(arc, width), line(words, TYPE.body + 1.5, "bold")], 0.8)
    if plate.width + 2 > width or "\n" in words:
        return [label(arc, width), *lines(words, width, TYPE.body, "bold")]
    plate = widened(plate, min(width, max(9.5, plate.width + 2)))
    edge = Rect(0, 0, plate.width, plate.height + 0.6, Style(BLACK, WHITE, 0.22), 1)
    return [Piece(edge.width, edge.height, (edge, plate.at(0, 0.3)))]


def _flanked(block: Facings, centre: Piece, flank: float, height: float) -> Piece | None:
    sides = {arc: _facing(block, arc, flank, height) for arc in ("FP", "FS", "AP", "AS")}
    width = _widest(sides)
    fore, aft = (
        max(sum(piece.height for piece in sides[end + side]) for side in "PS") for end in "FA"
    )
    if max(fore + aft, centre.height) > height or fore + aft > centre.height + 45:
        return None

    def side(name: str) -> Piece:
        front, back = stack(sides["F" + name], 0), stack(sides["A" + name], 0)
        both = stack([front._replace(height=fore), back._replace(height=aft)], _GAP)
        return widened(both, width)

    return beside([side("P"), centre, side("S")], _GAP)


def _pairs(port: list[Piece], starboard: list[Piece], apart: float) -> list[Strip]:
    strips = []
    for left, right in zip_longest(port, starboard, fillvalue=NOTHING):
        width = max(left.width, right.width)
        pair = beside([widened(left, width, 1), widened(right, width, 0)], apart, 0)
        strips.append(Strip(pair, _GAP))
    return strips
