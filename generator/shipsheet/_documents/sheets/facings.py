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

_GAP = 0.9
_LEAST_END, _LEAST_FLANK = 19.0, 9.0  # the widths of five boxes, and of two


def lay_out_facings(block: Facings, room: Room) -> list[Strip]:
    """They stand all round the track if it fits between them, or else fore and aft of it."""
    track = lay_out_track(block.centre, room)
    hull = column(track)

    def ends(width: float) -> list[list[Strip]]:
        return [
            [Strip(each, _GAP) for each in _facing(block, arc, width, room.height)] for arc in "FA"
        ]

    fore, aft = ends(min(room.width, max(hull.width, _LEAST_END)))
    centre = column([*fore, Strip(hull, _GAP), *aft])
    flank = (room.width - centre.width) / 2 - _GAP
    if flank >= _LEAST_FLANK and (whole := _flanked(block, centre, flank, room.height)):
        return [Strip(whole, _GAP, wrapped=any(strip.wrapped for strip in track))]
    half = (room.width - _GAP) / 2
    sides = {arc: _facing(block, arc, half, room.height) for arc in ("FP", "FS", "AP", "AS")}
    apart = max(_GAP, min(hull.width, room.width - 2 * _widest(sides)) / 2)
    fore, aft = ends(room.width)
    return [
        *fore,
        *_pairs(sides["FP"], sides["FS"], apart),
        *after_gap(track, _GAP),
        *_pairs(sides["AP"], sides["AS"], apart),
        *aft,
    ]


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
