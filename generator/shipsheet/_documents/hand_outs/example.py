"""An attack played through: a row for each step, with its dice beside its words."""

from collections.abc import Iterator, Sequence

from shipsheet._content.example import ExampleStep, ShownDie, WorkedExample
from shipsheet._documents.sheets.track import lay_out_track
from shipsheet._drawing.shapes import BLACK, WHITE, Circle, Line, Rect, Shape, Style
from shipsheet._typeset.badges import badge
from shipsheet._typeset.boxes import (
    Piece,
    Room,
    Strip,
    beside,
    column,
    filled_lines,
    stack,
    widened,
)
from shipsheet._typeset.flow import after_gap, kept_together
from shipsheet._typeset.prose import TextStyle, heading, paragraph
from shipsheet._typeset.text import caption, centred, line, marked_up, text_box
from shipsheet._typeset.theme import COLOUR, TYPE, theme, thin_rule

_DIE = 5.2
_TITLES = 29.0  # the width of the steps' names
_WORDS = 0.53  # the share of the rest that their words take
_NARROW = 120.0  # on less, the parts of a step stand one under another
_CAPTION = 15.0
_PIPS = {  # on a grid from -1 to 1
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
}


def example_strips(example: WorkedExample, room: Room, colour: str, size: float) -> list[Strip]:
    hint = "Dark dice are those that count"
    strips = [
        heading("One attack, played through", room.width, colour, size + 0.6, hint),
        *paragraph(example.opening, room.width, TextStyle(size, 0.8)),
    ]
    for number, step in enumerate(example.steps, start=1):
        rule = Piece(room.width, 0.01, (Line(0, 0, room.width, 0, thin_rule()),))
        strips += [Strip(rule, 0.8), *after_gap(_step(step, number, room, colour, size), 0.8)]
    return kept_together([strip._replace(bookmarks=()) for strip in strips], 0.4)


def _step(step: ExampleStep, number: int, room: Room, colour: str, size: float) -> list[Strip]:
    is_narrow = room.width < _NARROW
    rest = room.width - _TITLES
    wide = room.width if is_narrow else rest * _WORDS
    sign = badge(str(number), 4.2, colour, TYPE.table)
    name = text_box(
        step.title, (room.width if is_narrow else _TITLES) - sign.width - 2, TYPE.table, "bold"
    )
    title = beside([sign, name], 0.8)
    words = paragraph(marked_up(step.text), wide, TextStyle(size, 0.4))
    pictures = list(
        _pictures(step, Room(room.width if is_narrow else rest - wide - 3, room.height), colour)
    )
    if is_narrow:
        return [Strip(title), *words, *pictures]
    parts = [
        widened(title, _TITLES, 0),
        widened(column(words, 0), wide + 3, 0),
        column(pictures, 0),
    ]
    return [Strip(beside(parts, 0))]


def _pictures(step: ExampleStep, room: Room, colour: str) -> Iterator[Strip]:
    """Each roll starts a line, unless all fit in one."""
    rolls = [list(_dice(roll, colour)) for roll in step.dice]
    lines = [beside(each, 0.8, 0) for roll in rolls for each in filled_lines(roll, 0.8, room.width)]
    for pieces in filled_lines(lines, _DIE, room.width):
        yield Strip(beside(pieces, _DIE, 0), 0.6)
    if step.hull:
        rows = lay_out_track(step.hull._replace(rows=step.hull.rows[:2]), room)
        yield Strip(column(rows, 0.5), 0.6)


def _dice(roll: Sequence[ShownDie], colour: str) -> Iterator[Piece]:
    for die in roll:
        words = caption(die.caption, _CAPTION)
        piece = stack([_die(die, colour), widened(words, words.width + 1.2)], 0.1)
        arrow = line("→", TYPE.small, colour=COLOUR.quiet)
        yield beside([stack([Piece(0, 1), arrow], 0), piece], 0.5, 0) if die.follows else piece


def _die(die: ShownDie, colour: str) -> Piece:
    """One that is not six-sided has a figure."""
    dark = colour if theme().coloured else BLACK
    edge, ground, spot = (dark, dark, WHITE) if die.counts else (COLOUR.quiet, WHITE, COLOUR.quiet)
    middle, pitch = _DIE / 2, _DIE * 0.26
    shapes: list[Shape] = [Rect(0, 0, _DIE, _DIE, Style(edge, ground, 0.25), 0.9)]
    if die.sides != len(_PIPS):
        shapes.append(centred(str(die.face), middle, middle, TYPE.table, "bold", spot))
    else:
        centres = ((middle + x * pitch, middle + y * pitch) for x, y in _PIPS[die.face])
        shapes += [Circle(x, y, _DIE * 0.095, Style("", spot)) for x, y in centres]
    return Piece(_DIE, _DIE, tuple(shapes))
