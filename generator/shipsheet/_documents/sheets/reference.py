"""What stands once for a fleet: its orders chart, its weapon tables and its key."""

import math
from collections.abc import Iterable, Sequence

from shipsheet._content.card import Grid, Topic
from shipsheet._content.shared_tables import joined_topics, run_on, with_kinds_in_order
from shipsheet._content.sheet import Block, Sheet
from shipsheet._documents.cards.topics import set_topic
from shipsheet._documents.sheets.keel import lay_out_blocks
from shipsheet._documents.sheets.legend import legend_strips
from shipsheet._documents.sheets.orders import orders_chart
from shipsheet._typeset.boxes import (
    SLACK,
    LegendEntry,
    Room,
    Strip,
    beside,
    column,
    height_of,
    legend_of,
    widened,
)
from shipsheet._typeset.flow import after_gap, balanced, columns_in, kept_together
from shipsheet._typeset.prose import section
from shipsheet._typeset.table import TableStyle, TextTable, column_needs
from shipsheet._typeset.theme import TYPE, cached_by_theme

_COLUMN = 57.0  # the least width of a column of tables
_GUTTER = 2.6
_BETWEEN = 1.8  # the chart, the tables and the key
_WORTH_FILLING = 25.0  # at the foot of a page
_UNEVEN = 0.12  # the share of a column that may stay empty to keep a table whole

ClassTables = tuple[tuple[str, tuple[Block, ...]], ...]  # each under its class's name


def reference_strips(
    sheets: Sequence[Sheet],
    legend: Iterable[LegendEntry],
    room: Room,
    turns: int,
    colour: str,
    spare: float = 0,
    before_key: Sequence[Strip] = (),
    left: float = 0,
) -> list[Strip]:
    """`legend` is that of the ships' panels. `spare` height goes to the chart.

    `left` is the room on the page where they start, which tables that must run on will fill.
    """
    chart = orders_chart(sheets, room.width, turns, colour, spare)
    rows = legend_strips([*legend, *legend_of(strip.piece for strip in chart)], room.width)
    key = section("Key", after_gap(rows, 0.8), room.width, colour, TYPE.table + 0.6) if rows else []
    parts = (
        chart,
        table_strips(sheets, room, colour, left - height_of(chart) - 2 * _BETWEEN),
        kept_together(before_key),
        kept_together(key),
    )
    return [strip._replace(bookmarks=()) for part in parts for strip in after_gap(part, _BETWEEN)]


def class_tables(sheets: Iterable[Sheet]) -> ClassTables:
    """Two classes may have the same tables, and two ships of one class different ones."""
    owners: dict[tuple[Block, ...], list[Sheet]] = {}
    for sheet in sheets:
        if sheet.design.own_tables:
            owners.setdefault(sheet.design.own_tables, []).append(sheet)
    classes = [each for own in owners.values() for each in {sheet.class_name for sheet in own}]

    def name(sheet: Sheet) -> str:
        is_clear = sheet.class_name and classes.count(sheet.class_name) == 1
        return sheet.class_name if is_clear else sheet.title

    return tuple((", ".join(dict.fromkeys(map(name, own))), key) for key, own in owners.items())


def table_strips(
    sheets: Sequence[Sheet], room: Room, colour: str, left: float = 0
) -> tuple[Strip, ...]:
    """If they need more than is `left` of a page, the first strip has those that fit there."""
    own = class_tables(sheets)
    topics = joined_topics(topic for sheet in sheets for topic in sheet.design.tables)
    whole = _in_columns(own, topics, room, colour)
    if left < _WORTH_FILLING or height_of(whole) <= left:
        return whole
    count, narrow = _columns_for(topics, room)
    columns: list[list[Strip]] = [[] for _ in range(count)]

    def finds_no_room(strips: list[Strip]) -> bool:
        shortest = min(columns, key=height_of)
        if height_of([*shortest, *strips]) > left:
            return True
        shortest.extend(strips)
        return False

    own = tuple(each for each in own if finds_no_room(class_table(*each, narrow, colour)))
    topics = tuple(each for each in topics if finds_no_room(_topic(each, narrow, colour)))
    first = [_side_by_side(columns, narrow, room)] if any(columns) else []
    return (*first, *_in_columns(own, topics, room, colour))


def _columns_for(topics: Sequence[Topic], room: Room) -> tuple[int, Room]:
    """As many as the widest table allows."""
    widest = min(room.width, max(map(_least_width, topics), default=0))
    count, width = columns_in(room.width, max(widest, _COLUMN), _GUTTER)
    return count, Room(width, room.height)


def _side_by_side(columns: Sequence[Sequence[Strip]], narrow: Room, room: Room) -> Strip:
    pieces = [widened(column(strips, 0), narrow.width, 0) for strips in columns if strips]
    return Strip(widened(beside(pieces, _GUTTER, 0), room.width, 0), _BETWEEN)


def class_table(name: str, blocks: tuple[Block, ...], room: Room, colour: str) -> list[Strip]:
    strips = lay_out_blocks(blocks, room, colour)
    body = [strip._replace(piece=widened(strip.piece, room.width)) for strip in strips]
    return after_gap(section(name, after_gap(body, 0.1), room.width, colour, TYPE.table + 0.6), 1.7)


@cached_by_theme
def _in_columns(
    own: ClassTables, topics: tuple[Topic, ...], room: Room, colour: str
) -> tuple[Strip, ...]:
    """In columns of much the same height."""
    if not (own or topics):
        return ()
    count, narrow = _columns_for(topics, room)
    each = [class_table(name, blocks, narrow, colour) for name, blocks in own]
    each += [_topic(topic, narrow, colour) for topic in topics]
    columns: list[list[Strip]] = [[] for _ in range(count)]
    for strips in sorted(each, key=height_of, reverse=True):
        min(columns, key=height_of).extend(strips)
    whole = [strip for strips in each for strip in strips]
    if count > 1 and max(map(height_of, columns)) <= min(
        room.height / 2, height_of(whole) / count + 9
    ):
        return (_side_by_side(columns, narrow, room),)
    kept = [
        strip._replace(bookmarks=()) for strips in each for strip in kept_together(strips, _UNEVEN)
    ]
    return tuple(after_gap(balanced(kept, room, narrow.width - SLACK, _GUTTER), _BETWEEN))


@cached_by_theme
def _topic(topic: Topic, room: Room, colour: str) -> list[Strip]:
    return set_topic(run_on(with_kinds_in_order(topic)), room, TYPE.table, colour)


@cached_by_theme
def _least_width(topic: Topic) -> float:
    grids = (part for part in topic.parts if isinstance(part, Grid))
    tables = (TextTable(grid.head, grid.rows) for grid in grids if len(grid.head) > 6)
    needs = (column_needs(table, math.inf, TableStyle("", TYPE.table, 0.7)) for table in tables)
    return max((sum(need.least for need in each) for each in needs), default=0)
