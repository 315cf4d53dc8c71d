"""A scenario's page: its story, table, set-up and victory conditions."""

from collections.abc import Iterator, Sequence

from shipsheet._content.battle import Battle, Force, Story
from shipsheet._documents.pack.frame import NARROWEST_COLUMN
from shipsheet._documents.pack.table_plan import table_key, table_plan
from shipsheet._drawing.shapes import Rect, Shape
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
from shipsheet._typeset.flow import ALWAYS, after_gap, balanced, columns_in
from shipsheet._typeset.prose import TextStyle, heading, list_items, paragraph, section, small_print
from shipsheet._typeset.text import Run, caption, centred
from shipsheet._typeset.theme import COLOUR, LENGTH, TYPE, ink

_TURN_BOX = 7.0
_LOWEST_PLAN = 70.0  # rather than make it lower, the briefing runs on to another page
_OVER_THE_PLAN = 3.0


def briefing(battle: Battle, story: Story, room: Room, measure: Measure) -> list[Strip]:
    """The plan has all the height that the words leave."""
    lead = TextStyle(TYPE.prose + 0.5, 1.4, 0.5)
    tale = [strip for text in story.briefing for strip in paragraph(text, room.width, lead)]
    rest = [*_sides(battle.forces, room), *_rules(battle, story, room)]
    if not (area := story.table):
        return [*tale, *rest]
    key = paragraph(table_key(area, battle.forces, measure), room.width, small_print())
    spare = room.height - height_of([*tale, *key, *rest]) - 2 * _OVER_THE_PLAN
    height = spare if spare >= _LOWEST_PLAN else room.height / 2
    plan = table_plan(area, battle.forces, Room(room.width, height), measure)
    return [*tale, Strip(plan, _OVER_THE_PLAN, keep=ALWAYS), *key, *rest]


def _sides(forces: Sequence[Force], room: Room) -> Iterator[Strip]:
    """Side by side, unless one has too much to say."""
    across, width = columns_in(room.width, NARROWEST_COLUMN, LENGTH.gutter)
    sides = [strips for force in forces if (strips := _side(force, width))]
    if any(height_of(strips) > room.height / 3 for strips in sides):
        strips = [strip for each in sides for strip in each]
        yield from balanced(strips, room, NARROWEST_COLUMN, LENGTH.gutter)
        return
    for at in range(0, len(sides), across):
        row = [widened(column(strips, 0), width, 0) for strips in sides[at : at + across]]
        yield Strip(beside(row, LENGTH.gutter, 0), 4)


def _side(force: Force, width: float) -> list[Strip]:
    told = {"": force.side.briefing, "Set-up: ": force.side.setup, "To win: ": force.side.victory}
    strips = [
        strip
        for title, texts in told.items()
        for at, text in enumerate(texts)
        for strip in paragraph((Run("" if at else title, "bold"), Run(text)), width)
    ]
    top = heading(force.name, width, ink(force.colour))._replace(bookmarks=())
    return [top, *strips] if strips else []


def _rules(battle: Battle, story: Story, room: Room) -> list[Strip]:
    _, width = columns_in(room.width, NARROWEST_COLUMN, LENGTH.gutter)
    topics = {
        "Set-up": list_items(story.setup, width),
        "Special rules": list_items(story.special_rules, width),
        "Victory": list_items(story.victory, width),
    }
    if story.turns:
        topics[f"Turns: {story.turns}"] = _turn_track(battle.forces, story.turns, width)
    strips = []
    for title, body in topics.items():
        if body:
            top, *rest = section(title, body, width, ink(battle.colour), TYPE.heading)
            strips += [top._replace(gap=3.5, bookmarks=()), *rest]
    return after_gap(balanced(strips, room, NARROWEST_COLUMN, LENGTH.gutter), 4) if strips else []


def _turn_track(forces: Sequence[Force], turns: int, width: float) -> list[Strip]:
    ships = [ship for force in forces for ship in force.ships]
    boxes = []
    for turn in range(1, turns + 1):
        due = " ".join(str(ship.number) for ship in ships if ship.arrives == turn)
        boxes.append(stack([_turn_box(turn), caption(due, _TURN_BOX)], 0.4))
    strips = rows_of(boxes, 0.8, width)
    if any(ship.arrives for ship in ships):
        words = "Under a turn are the numbers of the ships that arrive in it."
        strips += paragraph(words, width, small_print())
    return strips


def _turn_box(turn: int) -> Piece:
    middle = _TURN_BOX / 2
    shapes: tuple[Shape, ...] = (
        Rect(0, 0, _TURN_BOX, _TURN_BOX, radius=0.8),
        centred(str(turn), middle, middle, TYPE.prose, colour=COLOUR.quiet),
    )
    return Piece(_TURN_BOX, _TURN_BOX, shapes)
