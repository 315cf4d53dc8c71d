"""The blocks that are mostly words: phrases and headline figures."""

from shipsheet._content.sheet import Stats, Words
from shipsheet._drawing.shapes import BLACK, Line, Rect, Shape, Style, tint
from shipsheet._typeset.boxes import Piece, Room, Strip, lines_of, span, stack, widened
from shipsheet._typeset.text import label, line, lines, wrap_phrases
from shipsheet._typeset.theme import COLOUR, RULE, TINT, TYPE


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
