"""A scenario's page: its story, table, set-up and victory conditions."""

from collections.abc import Callable, Iterator, Sequence

from shipsheet._content.battle import Battle, Force, Story
from shipsheet._documents.pack.frame import NARROWEST_COLUMN
from shipsheet._documents.pack.table_plan import table_key, table_plan
from shipsheet._drawing.shapes import Rect, Shape, Style
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import (
    Piece,
    Room,
    Strip,
    beside,
    column,
    height_of,
    rows_of,
    stack,
    widened,
)
from shipsheet._typeset.flow import ALWAYS, after_gap, balanced, columns_in, flow
from shipsheet._typeset.prose import heading, list_items, paragraph, small_print
from shipsheet._typeset.text import caption, centred, text_box
from shipsheet._typeset.theme import COLOUR, LENGTH, TYPE, ink

_TURN_BOX = 7.0


def briefing(battle: Battle, story: Story, room: Room, measure: Measure) -> Iterator[Strip]:
    colour, forces = ink(battle.colour), battle.forces
    across, width = columns_in(room.width, NARROWEST_COLUMN, LENGTH.gutter)
    tale = [
        *_prose(story.briefing, width),
        *_by_side(forces, lambda force: force.side.briefing, width),
    ]
    plan: list[Strip] = []
    if area := story.table:
        drawing = table_plan(area, forces, Room(width, room.height), measure)
        plan.append(Strip(drawing, 3, keep=ALWAYS))
        plan += paragraph(table_key(area, forces, measure), width, small_print())
    strips = [*tale, *plan]
    if plan and tale and across > 1 and max(height_of(tale), height_of(plan)) < room.height / 2:
        yield Strip(beside([widened(column(tale, 0), width, 0), column(plan, 0)], LENGTH.gutter, 0))
        strips = []
    setups = _by_side(forces, lambda force: force.side.setup, width)
    victories = _by_side(forces, lambda force: force.side.victory, width)
    topics = {
        "Set-up": [*list_items(story.setup, width), *setups],
        "Special rules": list_items(story.special_rules, width),
        "Victory": [*victories, *list_items(story.victory, width)],
    }
    if story.turns:
        ships = [ship for force in forces for ship in force.ships]
        due = ([str(s.number) for s in ships if s.arrives == n] for n in range(1, story.turns + 1))
        boxes = [
            stack([_turn_box(turn), caption(" ".join(each), _TURN_BOX)], 0.4)
            for turn, each in enumerate(due, 1)
        ]
        topics[f"Turns: {story.turns}"] = rows_of(boxes, 0.8, width)
        if any(ship.arrives for ship in ships):
            words = "Under a turn are the numbers of the ships that arrive in it."
            topics[f"Turns: {story.turns}"] += paragraph(words, width, small_print())
    for title, body in topics.items():
        strips += [heading(title, width, colour)._replace(bookmarks=()), *body] if body else []
    yield from balanced(strips, room, NARROWEST_COLUMN, LENGTH.gutter)


def _prose(texts: Sequence[str], width: float) -> list[Strip]:
    return [strip for text in texts for strip in paragraph(text, width)]


def _subheading(text: str, width: float, force: Force) -> Strip:
    return Strip(text_box(text, width, TYPE.prose, "bold", ink(force.colour)), 2.2, keep=ALWAYS)


def _by_side(
    forces: Sequence[Force], texts_of: Callable[[Force], Sequence[str]], width: float
) -> list[Strip]:
    strips = []
    for force in filter(texts_of, forces):
        words = after_gap(_prose(texts_of(force), width), 0.4)
        strips += [_subheading(force.name, width, force), *words]
    return strips


def _turn_box(turn: int) -> Piece:
    middle = _TURN_BOX / 2
    shapes: tuple[Shape, ...] = (
        Rect(0, 0, _TURN_BOX, _TURN_BOX, radius=0.8),
        centred(str(turn), middle, middle, TYPE.prose, colour=COLOUR.quiet),
    )
    return Piece(_TURN_BOX, _TURN_BOX, shapes)


def sealed_orders(forces: Sequence[Force], room: Room) -> list[Strip]:
    """Each side's secret in a frame of its own, to be cut out and handed over."""
    (_, width), frames = columns_in(room.width, NARROWEST_COLUMN, LENGTH.gutter), []
    for force in (force for force in forces if force.secret):
        title = _subheading(f"Sealed orders: {force.name} only", width - 6, force)
        for strips in flow([title, *_prose(force.secret, width - 6)], room.height - 6):
            words = column(strips, 0)
            edge = Rect(0, 0, width, words.height + 5, Style(COLOUR.quiet, "", 0.2, (1.5, 1)))
            frames.append(Piece(width, edge.height, (edge, words.at(3, 2.5))))
    return rows_of(frames, LENGTH.gutter, room.width, above=4.5)
