"""The blocks that are mostly words: phrases, headline figures and checklists."""

import math

from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import BLACK, Line, Rect, Shape, Style, tint
from shipsheet._sheets.lettering import label, line, lines, wrap_phrases
from shipsheet._sheets.model import Checklist, Stats, Ticks, Words
from shipsheet._sheets.pieces import (
    Piece,
    Room,
    Strip,
    beside,
    lines_of,
    piles_of,
    span,
    stack,
    widened,
)
from shipsheet._sheets.theme import COLOUR, RULE, TINT, TYPE
from shipsheet._sheets.ticks import TICK_GAP, tick_lines


def lay_out_words(block: Words, room: Room, centred: bool) -> list[Strip]:
    alert = block.style == "alert"
    size = TYPE.small if block.style == "small" else TYPE.body if centred else TYPE.table
    colour = COLOUR.alert if alert else BLACK
    rows = [
        line(text, size, alert, colour)
        for text in wrap_phrases(block.phrases, room.width, size, alert)
    ]
    title = label(block.title, room.width)
    if rows:
        rows[0] = stack([title, rows[0]], 0.2, 0.5 if centred else 0)
    return [Strip(row if centred else widened(row, room.width, 0), 0.1) for row in rows]


def lay_out_stats(block: Stats, room: Room, colour: str) -> list[Strip]:
    inside = room.width - 2
    cells = [
        stack(
            [
                *lines(name, inside, TYPE.small, colour=COLOUR.quiet),
                *lines(value, inside, TYPE.headline if len(value) < 12 else TYPE.body, True),
            ],
            0,
        )
        for name, value in block.figures
    ]
    cells = [widened(cell, min(room.width, max(cell.width + 2, 11))) for cell in cells]
    return [Strip(_band(row, room.width, colour), 0.8) for row in lines_of(cells, 0, room.width)]


def _band(cells: list[Piece], width: float, colour: str) -> Piece:
    """Cells of equal width if all fit so; otherwise each gets an equal share of the spare room."""
    height = max(cell.height for cell in cells) + 1.2
    equal = max(cell.width for cell in cells) * len(cells) <= width
    spare = (width - span(cells, 0)) / len(cells)
    shapes: list[Shape] = [Rect(0, 0, width, height, Style("", tint(colour, TINT.plating)), 1)]
    x = 0.0
    for cell in cells:
        room = width / len(cells) if equal else cell.width + spare
        if x:
            shapes.append(Line(x, 1, x, height - 1, RULE))
        shapes.append(cell.at(x + (room - cell.width) / 2, 0.7))
        x += room
    return Piece(width, height, tuple(shapes))


def lay_out_checklist(block: Checklist, room: Room) -> list[Strip]:
    """Short lines go in columns, which read downwards."""
    if not block.lines:
        return []
    gap = 2.5
    boxes = max(stack(tick_lines(ticks, room.width / 3), 0).width for ticks, _ in block.lines)
    words = max(text_width(text, TYPE.table) for _, text in block.lines)
    across = max(1, min(4, len(block.lines), int((room.width + gap) / (boxes + words + 1.3 + gap))))
    width = (room.width + gap) / across - gap
    items = [
        piece
        for ticks, text in block.lines
        for piece in _item(ticks, text, boxes, Room(width, room.height), room.width / 3)
    ]
    depth = math.ceil(len(items) / across)
    rows = [widened(beside(items[i::depth], gap), room.width, 0) for i in range(depth)]
    if rows:
        rows[0] = stack([label(block.title, room.width), rows[0]], 0.5, 0)
    return [Strip(row, 0.6) for row in rows]


def _item(ticks: Ticks, text: str, boxes: float, room: Room, box_room: float) -> list[Piece]:
    """One piece, unless it is too tall."""
    marks = piles_of(tick_lines(ticks, box_room), TICK_GAP, room.height)
    words = piles_of(lines(text, room.width - boxes - 1.2, TYPE.table), 0, room.height)
    pieces = []
    for i in range(max(len(marks), len(words))):
        left = stack(marks[i] if i < len(marks) else [], TICK_GAP, 0)
        right = stack(words[i] if i < len(words) else [], 0, 0)
        pieces.append(widened(beside([widened(left, boxes, 0), right], 1.2), room.width, 0))
    return pieces
