"""Pouring topics into columns. A card's face is a column too."""

from collections.abc import Sequence
from typing import NamedTuple

from shipsheet._content.card import Paragraph, Topic
from shipsheet._documents.cards.lettering import Lines, line_height, literal, wrap
from shipsheet._documents.cards.pieces import Piece, Row, Type, set_part

_RULE = 0.7  # under a heading, with its air
_LONGEST_HEADING = 70  # letters; a longer one is repeated in full as the topic's first words


class Section(NamedTuple):
    """A topic, or as much of one as stands in a column."""

    title: str
    heading: Lines
    pieces: tuple[Piece, ...]
    height: float
    heading_height: float
    continued: bool


class Column(NamedTuple):
    sections: tuple[Section, ...]
    gap: float  # between sections


class Room(NamedTuple):
    width: float
    height: float
    waste: float  # the share of a column that may stay empty to keep a topic whole


def pour(topics: Sequence[Section], room: Room, type_: Type) -> list[Column]:
    gap = type_.line * 0.7
    columns: list[list[Section]] = [[]]
    left = room.height
    for topic in topics:
        rest: Section | None = topic
        while rest:
            empty = not columns[-1]
            here: Section | None
            if rest.height <= left:
                here, rest = rest, None
            elif empty or left > _worth_filling(rest, room):
                here, rest = split(rest, left, room.width, type_, must=empty)
            else:
                here = None
            if here:
                columns[-1].append(here)
                left -= here.height + gap
            if rest:
                columns.append([])
                left = room.height
    return [_spread(sections, room.height, gap) for sections in columns if sections]


def _worth_filling(section: Section, room: Room) -> float:
    """A topic that must be split anyway need not wait for an empty column."""
    return room.height * (room.waste if section.height <= room.height else min(room.waste, 0.4))


def _spread(sections: list[Section], height: float, gap: float) -> Column:
    spare = height - sum(section.height for section in sections)
    return Column(tuple(sections), min(spare / max(len(sections) - 1, 1), 2.2 * gap))


def set_topic(topic: Topic, width: float, type_: Type) -> Section:
    title, parts = topic
    if len(title) > _LONGEST_HEADING:
        title, parts = title[:_LONGEST_HEADING] + "…", (Paragraph(literal(title)), *parts)
    pieces = [set_part(part, width, type_) for part in parts]
    return section_of(
        title, [piece for piece in pieces if piece.rows], width, type_, continued=False
    )


def section_of(
    title: str, pieces: Sequence[Piece], width: float, type_: Type, *, continued: bool
) -> Section:
    words = f"**{literal(title)} **{'(continued)' if continued else ''}"
    heading = wrap(words, width, type_.heading_size)
    heading_height = len(heading) * line_height(type_.heading_size) + _RULE
    height = heading_height + sum(
        _opening(piece, type_) + sum(row.height for row in piece.rows) for piece in pieces
    )
    return Section(title, heading, tuple(pieces), height, heading_height, continued)


def _opening(piece: Piece, type_: Type) -> float:
    return type_.gap + (piece.head.height if piece.head else 0)


def split(
    section: Section, left: float, width: float, type_: Type, *, must: bool
) -> tuple[Section | None, Section | None]:
    """What fits in `left`, and the rest. With `must`, at least a row is taken."""
    left -= section.heading_height
    here: list[Piece] = []
    rest = list(section.pieces)
    while rest:
        piece = rest[0]
        left -= _opening(piece, type_)
        count = _rows_within(piece.rows, left)
        if piece.kind == "grid" and count < len(piece.rows):
            # A short table is read at a glance, so it moves whole.
            count = min(count, len(piece.rows) - 2) if count > 2 and len(piece.rows) > 6 else 0
        if must and not here:
            count = count or _rows_within(piece.rows, left) or 1
        if count:
            here.append(piece._replace(rows=piece.rows[:count]))
        if count < len(piece.rows):
            rest[0] = piece._replace(rows=piece.rows[count:])
            break
        left -= sum(row.height for row in rest.pop(0).rows)
    if not here:
        return (section, None) if must else (None, section)
    return (
        section_of(section.title, here, width, type_, continued=section.continued),
        section_of(section.title, rest, width, type_, continued=True) if rest else None,
    )


def _rows_within(rows: Sequence[Row], height: float) -> int:
    for count, row in enumerate(rows):
        height -= row.height
        if height < 0:
            return count
    return len(rows)
