"""What the ships of a page share: their weapon tables, and a legend of just their symbols."""

import math
from collections.abc import Iterable, Sequence

from shipsheet._content.card import Grid, Topic
from shipsheet._content.shared_tables import joined_topics
from shipsheet._content.sheet import Sheet
from shipsheet._documents.cards.topics import set_topic
from shipsheet._documents.sheets import marks
from shipsheet._drawing.shapes import BLACK, WHITE, Placed, Rect, Shape, Style
from shipsheet._drawing.symbols import symbol_stamp
from shipsheet._typeset.boxes import (
    SLACK,
    LegendEntry,
    Piece,
    Room,
    Strip,
    beside,
    column,
    height_of,
    span,
    widened,
)
from shipsheet._typeset.flow import after_gap, balanced, columns_in, kept_together
from shipsheet._typeset.table import TableStyle, TextTable, column_needs
from shipsheet._typeset.text import line, text_box
from shipsheet._typeset.theme import LENGTH, TYPE, cached_by_theme

_ICON = 3.9
_CELL = 23.0  # the least width of a column of the legend; a long entry takes several
_GUTTER = 2.6
_KINDS = ("arcs", "symbol", "store", "tick", "star", "note")
_UNEVEN = 0.12  # the share of a column that may stay empty to keep a table whole


def table_strips(sheets: Iterable[Sheet], room: Room, colour: str) -> tuple[Strip, ...]:
    topics = joined_topics(topic for sheet in sheets for topic in sheet.design.tables)
    return _in_columns(topics, room, colour)


@cached_by_theme
def _in_columns(topics: tuple[Topic, ...], room: Room, colour: str) -> tuple[Strip, ...]:
    """In as many columns as the widest table allows, of much the same height."""
    if not topics:
        return ()
    widest = min(room.width, max(map(_least_width, topics)))
    count, width = columns_in(room.width, max(widest, LENGTH.sheet - 3), _GUTTER)
    each = [_topic(topic, Room(width, room.height), colour) for topic in topics]
    columns: list[list[Strip]] = [[] for _ in range(count)]
    for strips in sorted(each, key=height_of, reverse=True):
        min(columns, key=height_of).extend(strips)
    whole = [strip for strips in each for strip in strips]
    if count > 1 and max(map(height_of, columns)) <= min(
        room.height / 2, height_of(whole) / count + 9
    ):
        pieces = [widened(column(strips, 0), width, 0) for strips in columns if strips]
        return (Strip(widened(beside(pieces, _GUTTER, 0), room.width, 0), LENGTH.between_sheets),)
    kept = [
        strip._replace(bookmarks=()) for strips in each for strip in kept_together(strips, _UNEVEN)
    ]
    return tuple(after_gap(balanced(kept, room, width - SLACK, _GUTTER), LENGTH.between_sheets))


@cached_by_theme
def _topic(topic: Topic, room: Room, colour: str) -> list[Strip]:
    return set_topic(topic, room, TYPE.table, colour)


@cached_by_theme
def _least_width(topic: Topic) -> float:
    grids = (part for part in topic.parts if isinstance(part, Grid))
    tables = (TextTable(grid.head, grid.rows) for grid in grids if len(grid.head) > 6)
    needs = (column_needs(table, math.inf, TableStyle("", TYPE.table, 0.7)) for table in tables)
    return max((sum(need.least for need in each) for each in needs), default=0)


def legend_strips(entries: Iterable[LegendEntry], width: float) -> tuple[Strip, ...]:
    """Of icons that differ only in their marks, the first stands for all."""
    firsts: dict[str, dict[tuple[str, str], LegendEntry]] = {kind: {} for kind in _KINDS}
    for entry in entries:
        firsts[entry.kind].setdefault(entry[1:3], entry)
    return _legend(tuple(entry for kind in firsts.values() for entry in kind.values()), width)


@cached_by_theme
def _legend(entries: Sequence[LegendEntry], width: float) -> tuple[Strip, ...]:
    count, cell = columns_in(width, _CELL, 0)
    rows: list[list[Piece]] = []
    for piece in (_entry(entry, width) for entry in entries):
        piece = piece._replace(width=cell * min(count, math.ceil((piece.width + 0.8) / cell)))
        row = next((row for row in rows if span([*row, piece], 0) <= width + SLACK), None)
        if row is None:
            rows.append(row := [])
        row.append(piece)
    return tuple(after_gap([Strip(widened(beside(row, 0), width, 0), 0.2) for row in rows], 1.4))


@cached_by_theme
def _entry(entry: LegendEntry, width: float) -> Piece:
    sample = _sample(entry)
    return beside([sample, text_box(entry.words, width - sample.width - 0.8, TYPE.small)], 0.8)


def _sample(entry: LegendEntry) -> Piece:
    if entry.kind == "note":
        return line(entry.mark[:4], TYPE.table, True)
    shapes: tuple[Shape, ...] = ()
    if entry.kind == "store":
        shapes = (Rect(0, 0.8, _ICON, _ICON - 1.6, Style(BLACK, WHITE, 0.22), 0.9),)
    else:
        stamp = {
            "symbol": lambda: symbol_stamp(entry.name, _ICON, entry.mark),
            "tick": lambda: marks.tick(entry.name, 3.5),
            "star": lambda: marks.stars(1, _ICON),
            "arcs": lambda: marks.ring(frozenset({"FP", "F", "FS"}), False, _ICON),
        }[entry.kind]()
        shapes = (Placed(_ICON / 2, _ICON / 2, stamp),)
    return Piece(_ICON, _ICON, shapes)
