"""A scenario's page: its story, table, set-up and victory conditions."""

from collections.abc import Iterator, Sequence

from shipsheet._cards.frame import accent
from shipsheet._drawing.shapes import Rect, Shape, Style
from shipsheet._measure import Measure
from shipsheet._pack import flow
from shipsheet._pack.flow import Block
from shipsheet._pack.ground import ground_plan
from shipsheet._pack.model import Battle, Force, Story
from shipsheet._sheets.pieces import Piece, Room, beside, widened
from shipsheet._sheets.theme import COLOUR

_TURN_BOX = 7.0


def briefing(battle: Battle, story: Story, room: Room, measure: Measure) -> Iterator[Block]:
    colour, width = accent(battle.colour), flow.column_width(room.width)
    tale = [*flow.prose(story.briefing, width), *_by_side(battle.forces, "briefing", width)]
    plan = story.ground and ground_plan(story.ground, battle.forces, width, measure)
    if plan and tale and width < room.width and flow.height_of(tale) < room.height / 2:
        yield Block(beside([widened(flow.joined(tale), width, 0), plan], flow.GUTTER, 0))
    else:
        yield from flow.in_columns([*tale, *([Block(plan, 3)] if plan else [])], room)
    topics = {
        "Set-up": (story.setup, "setup"),
        "Special rules": (story.special_rules, ""),
        "Victory": (story.victory, "victory"),
    }
    blocks: list[Block] = []
    for title, (texts, key) in topics.items():
        sides = _by_side(battle.forces, key, width) if key else []
        if texts or sides:
            blocks += [flow.heading(title, width, colour), *flow.prose(texts, width, "•"), *sides]
    if story.turns:
        blocks.append(flow.heading(f"Turns: {story.turns}", width, colour))
        blocks += flow.shelves(map(_turn_box, range(1, story.turns + 1)), width, 0.8)
    yield from flow.in_columns(blocks, room)


def _by_side(forces: Sequence[Force], key: str, width: float) -> list[Block]:
    blocks = []
    for force in forces:
        if texts := getattr(force, key):
            blocks.append(flow.subheading(force.name, width, accent(force.colour)))
            first, *rest = flow.prose(texts, width) or [Block(Piece(0, 0))]
            blocks += [first._replace(gap=0.4), *rest]
    return blocks


def _turn_box(turn: int) -> Piece:
    middle = _TURN_BOX / 2
    shapes: tuple[Shape, ...] = (
        Rect(0, 0, _TURN_BOX, _TURN_BOX, radius=0.8),
        flow.centred(str(turn), middle, middle, flow.BODY, colour=COLOUR.quiet),
    )
    return Piece(_TURN_BOX, _TURN_BOX, shapes)


def sealed_orders(forces: Sequence[Force], room: Room) -> Iterator[Block]:
    """Each side's in a frame of its own, to be cut out and handed over."""
    inside = room.width - 6
    for force in forces:
        if not force.secret:
            continue
        title = flow.subheading(
            f"Sealed orders: for {force.name} alone", inside, accent(force.colour)
        )
        for run in flow.poured([title, *flow.prose(force.secret, inside)], room.height - 6):
            words = flow.joined(run)
            height = words.height + 5
            edge = Rect(0, 0, room.width, height, Style(COLOUR.quiet, "", 0.2, (1.5, 1)))
            yield Block(Piece(room.width, height, (edge, words.at(3, 2.5))), 4)
