"""A scenario's page: its story, table, set-up and victory conditions."""

from collections.abc import Iterator, Sequence

from shipsheet._content.battle import Battle, Force, Story
from shipsheet._documents.cards.frame import accent
from shipsheet._documents.pack import flow
from shipsheet._documents.pack.flow import Block
from shipsheet._documents.pack.ground import ground_key, ground_plan
from shipsheet._drawing.shapes import Rect, Shape, Style
from shipsheet._measure import Measure
from shipsheet._typeset.boxes import Piece, Room, beside, widened
from shipsheet._typeset.theme import COLOUR

_TURN_BOX = 7.0


def briefing(battle: Battle, story: Story, room: Room, measure: Measure) -> Iterator[Block]:
    colour, width = accent(battle.colour), flow.column_width(room.width)
    tale = [*flow.prose(story.briefing, width), *_by_side(battle.forces, "briefing", width)]
    plan: list[Block] = []
    if ground := story.ground:
        plan.append(Block(ground_plan(ground, battle.forces, width, measure), 3, kept=True))
        plan += flow.small_print(ground_key(ground, battle.forces, measure), width)
    tallest = max(flow.height_of(tale), flow.height_of(plan))
    blocks: list[Block] = []
    if plan and tale and width < room.width and tallest < room.height / 2:
        yield Block(
            beside([widened(flow.joined(tale), width, 0), flow.joined(plan)], flow.GUTTER, 0)
        )
    else:
        blocks += [*tale, *plan]
    topics = {
        "Set-up": (story.setup, "setup"),
        "Special rules": (story.special_rules, ""),
        "Victory": (story.victory, "victory"),
    }
    for title, (texts, key) in topics.items():
        sides = _by_side(battle.forces, key, width) if key else []
        if texts or sides:
            general = flow.prose(texts, width, "•")
            both = [*sides, *general] if key == "victory" else [*general, *sides]
            blocks += [flow.heading(title, width, colour), *both]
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


def sealed_orders(forces: Sequence[Force], room: Room) -> list[Block]:
    """Each side's in a frame of its own, to be cut out and handed over."""
    width, frames = flow.column_width(room.width), []
    for force in (force for force in forces if force.secret):
        title = f"Sealed orders: {force.name} only"
        blocks = [flow.subheading(title, width - 6, accent(force.colour))]
        for run in flow.poured([*blocks, *flow.prose(force.secret, width - 6)], room.height - 6):
            words = flow.joined(run)
            edge = Rect(0, 0, width, words.height + 5, Style(COLOUR.quiet, "", 0.2, (1.5, 1)))
            frames.append(Piece(width, edge.height, (edge, words.at(3, 2.5))))
    return flow.shelves(frames, room.width, flow.GUTTER, above=4.5)
