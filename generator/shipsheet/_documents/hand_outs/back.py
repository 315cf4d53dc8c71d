"""The back of a hand-out: the table, the scenario's rules, sealed orders, moving and an attack."""

from collections.abc import Iterator, Sequence

from shipsheet._content.card import Topic
from shipsheet._content.hand_out import HandOut
from shipsheet._documents.cards.topics import set_topic
from shipsheet._documents.hand_outs.example import example_strips
from shipsheet._documents.pack.table_plan import table_key, table_plan
from shipsheet._drawing.shapes import Rect, Style
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import Piece, Room, Strip, column
from shipsheet._typeset.flow import after_gap, balanced, columns_in, flow, kept_together
from shipsheet._typeset.prose import TextStyle, heading, list_items, paragraph
from shipsheet._typeset.theme import COLOUR, TYPE, ink

_SCENARIO_COLUMN, _RULES_COLUMN = 80.0, 57.0  # the least width of each
_GUTTER = 4.0
_BETWEEN = 2.6
_PLAN = 62.0  # its greatest height
_PAD = 1.8


def back_strips(hand_out: HandOut, room: Room, measure: Measure, with_story: bool) -> list[Strip]:
    colour = ink(hand_out.force.colour)
    _, width = columns_in(room.width, _SCENARIO_COLUMN, _GUTTER)
    scenario = list(_scenario(hand_out, Room(width, room.height), measure, with_story))
    parts = (
        balanced(scenario, room, _SCENARIO_COLUMN, _GUTTER) if scenario else [],
        _moving(hand_out.moving, room, colour),
        example_strips(hand_out.example, room, colour) if hand_out.example else [],
    )
    return [strip._replace(bookmarks=()) for part in parts for strip in after_gap(part, _BETWEEN)]


def _text() -> TextStyle:
    return TextStyle(TYPE.table, 0.6)


def _prose(texts: Sequence[str], width: float) -> list[Strip]:
    return [strip for text in texts for strip in paragraph(text, width, _text())]


def _titled(title: str, body: Sequence[Strip], width: float, colour: str) -> list[Strip]:
    top = heading(title, width, colour, TYPE.table + 0.6)._replace(gap=1.8)
    return [top, *body] if body else []


def _scenario(hand_out: HandOut, room: Room, measure: Measure, with_story: bool) -> Iterator[Strip]:
    battle, force, width = hand_out.battle, hand_out.force, room.width
    story, colour = battle.story, ink(force.colour)
    if not story:
        return
    if area := story.table:
        plan = Strip(table_plan(area, battle.forces, Room(width, _PLAN), measure), 0.8)
        key = _prose([table_key(area, battle.forces, measure)], width)
        yield from kept_together(_titled("The table", [plan, *key], width, colour))
    yield from _sealed_orders(force.secret, room, colour)
    others = (
        f"{each.name}: {' '.join(each.side.victory)}"
        for each in battle.forces
        if each.side.victory and each.order != force.order
    )
    tale = [*story.briefing, *force.side.briefing] if with_story else force.side.briefing
    topics = {
        "The story": _prose(tale, width),
        "Set-up": list_items(story.setup, width, _text()),
        "Special rules": list_items(story.special_rules, width, _text()),
        "Victory": list_items([*others, *story.victory], width, _text()),
    }
    for title, body in topics.items():
        yield from _titled(title, body, width, colour)


def _sealed_orders(secret: Sequence[str], room: Room, colour: str) -> Iterator[Strip]:
    inside = room.width - 2 * _PAD
    title = "Sealed orders: show no enemy"
    for strips in flow(_titled(title, _prose(secret, inside), inside, colour), room.height / 2):
        words = column(strips, 0)
        height = words.height + 2 * _PAD
        edge = Rect(0, 0, room.width, height, Style(COLOUR.quiet, "", 0.25, (1.5, 1)), 1)
        yield Strip(Piece(room.width, height, (edge, words.at(_PAD, _PAD))), 2)


def _moving(topics: Sequence[Topic], room: Room, colour: str) -> list[Strip]:
    _, width = columns_in(room.width, _RULES_COLUMN, _GUTTER)
    narrow = Room(width, room.height)
    strips = [strip for topic in topics for strip in set_topic(topic, narrow, TYPE.table, colour)]
    return balanced(strips, room, _RULES_COLUMN, _GUTTER) if strips else []
