"""Each side's secret in a frame of its own, to be cut out and handed over."""

from collections.abc import Sequence

from shipsheet._content.battle import Force
from shipsheet._documents.pack.frame import NARROWEST_COLUMN
from shipsheet._drawing.shapes import Rect, Style
from shipsheet._typeset.boxes import Piece, Room, Strip, column, rows_of
from shipsheet._typeset.flow import ALWAYS, columns_in, flow
from shipsheet._typeset.prose import paragraph
from shipsheet._typeset.text import text_box
from shipsheet._typeset.theme import COLOUR, LENGTH, TYPE, ink

SEALED_ORDERS = "Sealed orders"
_PADDING = 3.0


def sealed_orders(forces: Sequence[Force], room: Room) -> list[Strip]:
    _, width = columns_in(room.width, NARROWEST_COLUMN, LENGTH.gutter)
    inside, frames = width - 2 * _PADDING, []
    for force in (force for force in forces if force.secret):
        title = f"{SEALED_ORDERS}: {force.name} only"
        strips = [
            Strip(text_box(title, inside, TYPE.prose, "bold", ink(force.colour)), keep=ALWAYS)
        ]
        strips += [strip for text in force.secret for strip in paragraph(text, inside)]
        for some in flow(strips, room.height - 2 * _PADDING):
            words = column(some, 0)
            edge = Rect(0, 0, width, words.height + 5, Style(COLOUR.quiet, "", 0.2, (1.5, 1)))
            frames.append(Piece(width, edge.height, (edge, words.at(_PADDING, 2.5))))
    rows = rows_of(frames, LENGTH.gutter, room.width, above=4)
    return [row if at else row._replace(bookmarks=(SEALED_ORDERS,)) for at, row in enumerate(rows)]
