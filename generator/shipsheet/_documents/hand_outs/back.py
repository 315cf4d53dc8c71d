"""The back of a hand-out: the table, the scenario's rules, sealed orders, moving and an attack."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._content.card import Topic
from shipsheet._content.hand_out import HandOut
from shipsheet._documents.cards.topics import set_topic
from shipsheet._documents.hand_outs.example import example_strips
from shipsheet._documents.pack.table_plan import table_key, table_plan
from shipsheet._drawing.shapes import Rect, Style
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import SLACK, Piece, Room, Strip, column
from shipsheet._typeset.flow import after_gap, balanced, columns_in, flow, kept_together
from shipsheet._typeset.prose import TextStyle, heading, list_items, paragraph
from shipsheet._typeset.theme import COLOUR, TYPE, ink

_SCENARIO_COLUMN, _RULES_COLUMN = 80.0, 57.0  # the least width of each
_GUTTER = 4.0
_BETWEEN = 2.6
_PAD = 1.8


class Fit(NamedTuple):
    """How much room the back may take."""

    size: float  # of type
    plan: float  # its greatest height
    is_whole: bool  # or else it lacks the story, and the tables that are in the quick reference


def fits() -> list[Fit]:
    """From the roomiest."""
    return [Fit(TYPE.prose, 75, True), Fit(TYPE.table, 62, True), Fit(TYPE.table, 48, False)]


def back_strips(hand_out: HandOut, room: Room, measure: Measure, fit: Fit) -> list[Strip]:
    colour = ink(hand_out.force.colour)
    _, width = columns_in(room.width, _SCENARIO_COLUMN, _GUTTER)
    scenario = list(_scenario(hand_out, Room(width, room.height), measure, fit))
    parts = (
        balanced(scenario, room, _SCENARIO_COLUMN, _GUTTER) if scenario else [],
        _moving(hand_out.moving, room, colour, fit.size),
        example_strips(hand_out.example, room, colour, fit.size) if hand_out.example else [],
    )
    return [strip._replace(bookmarks=()) for part in parts for strip in after_gap(part, _BETWEEN)]


def _prose(texts: Sequence[str], width: float, size: float) -> list[Strip]:
    return [strip for text in texts for strip in paragraph(text, width, TextStyle(size, 0.6))]


def _titled(
    title: str, body: Sequence[Strip], width: float, colour: str, size: float
) -> list[Strip]:
    top = heading(title, width, colour, size + 0.6)._replace(gap=1.8)
    return [top, *body] if body else []


def _scenario(hand_out: HandOut, room: Room, measure: Measure, fit: Fit) -> Iterator[Strip]:
    battle, force, width, size = hand_out.battle, hand_out.force, room.width, fit.size
    story, colour, style = battle.story, ink(force.colour), TextStyle(fit.size, 0.6)
    if not story:
        return
    if area := story.table:
        plan = Strip(table_plan(area, battle.forces, Room(width, fit.plan), measure), 0.8)
        key = after_gap(_prose([table_key(area, battle.forces, measure)], width, TYPE.table), 1.8)
        yield from kept_together(_titled("The table", [plan, *key], width, colour, size))
    yield from _sealed_orders(force.secret, room, colour, size)
    others = (
        f"{each.name}: {' '.join(each.side.victory)}"
        for each in battle.forces
        if each.side.victory and each.order != force.order
    )
    tale = [*story.briefing, *force.side.briefing] if fit.is_whole else force.side.briefing
    topics = {
        "The story": _prose(tale, width, size),
        "Set-up": list_items(story.setup, width, style),
        "Special rules": list_items(story.special_rules, width, style),
        # Where its side has none of its own, the scenario's are on the front.
        "Victory": list_items(
            [*others, *(story.victory if force.side.victory else ())], width, style
        ),
    }
    for title, body in topics.items():
        yield from _titled(title, body, width, colour, size)


def _sealed_orders(secret: Sequence[str], room: Room, colour: str, size: float) -> Iterator[Strip]:
    inside = room.width - 2 * _PAD
    title = "Sealed orders: show no enemy"
    for strips in flow(
        _titled(title, _prose(secret, inside, size), inside, colour, size), room.height / 2
    ):
        words = column(strips, 0)
        height = words.height + 2 * _PAD
        edge = Rect(0, 0, room.width, height, Style(COLOUR.quiet, "", 0.25, (1.5, 1)), 1)
        yield Strip(Piece(room.width, height, (edge, words.at(_PAD, _PAD))), 2)


def _moving(topics: Sequence[Topic], room: Room, colour: str, size: float) -> list[Strip]:
    """Each topic is whole in a column of its own, where there are enough of them."""
    most, _ = columns_in(room.width, _RULES_COLUMN, _GUTTER)
    width = (room.width + _GUTTER) / min(most, max(2, len(topics))) - _GUTTER
    each = [set_topic(topic, Room(width, room.height), size, colour) for topic in topics]
    if len(topics) > 1:
        each = [kept_together(strips) for strips in each]
    strips = [strip for strips in each for strip in strips]
    return balanced(strips, room, width - SLACK, _GUTTER) if strips else []
