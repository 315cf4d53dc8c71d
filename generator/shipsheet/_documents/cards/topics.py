"""A quick reference's topics, set in a column of a given width and a given size of type."""

import math
from collections.abc import Iterable, Sequence

from shipsheet._content.card import Diagram, Grid, Paragraph, Part, Points, Topic, Turn
from shipsheet._documents.cards.turn import set_turn
from shipsheet._documents.diagrams import draw_diagram
from shipsheet._typeset.boxes import Room, Strip, height_of, widened
from shipsheet._typeset.flow import after_gap, flow, kept_together
from shipsheet._typeset.prose import TextStyle, list_items, paragraph, section
from shipsheet._typeset.table import TableStyle, TextTable, column_needs, lay_out_table
from shipsheet._typeset.text import line_height, marked_up
from shipsheet._typeset.theme import TYPE

_LONGEST_HEADING = 70  # letters; a longer one is repeated in full as the topic's first words
_MOST_WASTE_BEFORE_A_LONG_TOPIC = 0.4  # it must be divided anyway
_MOST_SPREAD = 1.2  # gaps between topics grow by up to this share to fill a column


def set_topic(topic: Topic, room: Room, size: float, colour: str) -> list[Strip]:
    title, line, body = topic.title, line_height(size), []
    if len(title) > _LONGEST_HEADING:
        body += paragraph(title, room.width, TextStyle(size, line * 0.22))
        title = title[:_LONGEST_HEADING] + "…"
    for part in topic.parts:
        gap = 0.1 if isinstance(part, Grid) and not body else line * 0.12
        body += after_gap(_set_part(part, topic, room, size, colour), gap)
    strips = section(title, body, room.width, colour, size + 0.6, topic.hint)
    return [strips[0]._replace(gap=line * 0.5, bookmarks=(title,)), *strips[1:]]


def _set_part(part: Part, topic: Topic, room: Room, size: float, colour: str) -> list[Strip]:
    style = TextStyle(size, line_height(size) * 0.08)
    match part:
        case Paragraph(text):
            return paragraph(marked_up(text), room.width, style)
        case Points(lines, numbered):
            return list_items([*map(marked_up, lines)], room.width, style, numbered)
        case Turn():
            return set_turn(part, room.width, size, colour)
        case Grid():
            return _set_grid(part, topic, Room(room.width, room.height / 3), size, colour)
        case Diagram():  # on a card too narrow for it, the words must do
            drawn = [draw_diagram(part, colour)]
            return [
                Strip(widened(each, room.width)) for each in drawn if each.width <= room.width + 0.2
            ]


def _set_grid(grid: Grid, topic: Topic, room: Room, size: float, colour: str) -> list[Strip]:
    """The type shrinks rather than let a word be cut."""
    table, grids = _table_of(grid), (part for part in topic.parts if isinstance(part, Grid))
    fellows = [_table_of(each) for each in grids if len(each.head) == len(grid.head)]
    style = TableStyle(colour, size, line_height(size) * 0.2, line_height(size) * 0.04)
    needs, padding = column_needs(table, math.inf, style), 2 * style.side * len(table.align)
    words = sum(need.least for need in needs) - padding
    fitting = math.floor(10 * size * (room.width - padding) / (words or 1)) / 10
    style = style._replace(size=max(TYPE.small, min(size, fitting)))
    return lay_out_table(table, room, style, fellows)


def _table_of(grid: Grid) -> TextTable:
    head = [text.replace("**", "") for text in grid.head]
    align = "".join("c" if figures else "l" for figures in grid.figure_columns)
    return TextTable(head, [[*map(marked_up, row)] for row in grid.rows], align)


def columns_of(topics: Iterable[Sequence[Strip]], height: float, waste: float) -> list[list[Strip]]:
    """The topics in columns. The share `waste` of one may stay empty to keep a topic whole."""
    long = min(waste, _MOST_WASTE_BEFORE_A_LONG_TOPIC)
    kept = (kept_together(each, waste if height_of(each) <= height else long) for each in topics)
    return flow((strip for strips in kept for strip in strips), height)


def spread(column: Sequence[Strip], height: float) -> list[Strip]:
    """The column, with some of its spare height shared out between its topics."""
    each = (height - height_of(column)) / max(1, sum(bool(one.bookmarks) for one in column[1:]))
    return [
        one._replace(gap=one.gap + min(each, one.gap * _MOST_SPREAD)) if one.bookmarks else one
        for one in column
    ]
