"""Lines for the game's result: each ship's fate, and a box for each thing that it can lose."""

from collections import Counter
from collections.abc import Iterator, Sequence

from shipsheet._content.battle import Force, RosterShip
from shipsheet._content.losses import CanLose, Picture
from shipsheet._content.sheet import Icon, Ticks
from shipsheet._documents.pack.frame import advice_over
from shipsheet._documents.sheets import marks
from shipsheet._drawing.shapes import BLACK, WHITE, Circle, Line, Placed, Rect, Shape, Style
from shipsheet._drawing.symbols import mark_size, symbol_stamp
from shipsheet._numbers import short
from shipsheet._typeset.badges import badge
from shipsheet._typeset.boxes import Piece, Room, Strip, beside, column, rows_of, stack, widened
from shipsheet._typeset.flow import ALWAYS, columns_in, kept_with_next
from shipsheet._typeset.prose import heading
from shipsheet._typeset.text import Run, baseline, break_lines, draw_runs, line, shortened, text_box
from shipsheet._typeset.theme import COLOUR, TYPE, ink
from shipsheet._wording import capitalised

_HOW = (
    "Circle each ship's fate, and write what it lost in this game, of what it had at the start. "
    "The next game's fleet file takes these same names."
)
_FATES = ("fit", "withdrew", "lost")
_SHIP = 32.0  # the width of its name and its fates
_NARROWEST_CELL = 38.0
_GUTTER = 1.3
_ROW = 5.5
_ICON = 4.6
_BOX = Room(6.6, 4.8)
_OUT_OF = 6.2  # the room for `of 12`
_PITCH = 2.6  # of the lines of a name that wraps
_ROWS_TOGETHER = 10
_PENCIL = Style(BLACK, WHITE, 0.2)


def after_action(forces: Sequence[Force], room: Room) -> Iterator[Strip]:
    yield from advice_over(_HOW, room.width)
    for force in forces:
        yield from _side(force, room.width)
        namesakes = Counter(ship.name for ship in force.ships)
        for ship in force.ships:
            name = ship.name if namesakes[ship.name] == 1 else ship.known_as or ship.name
            yield from _ship(ship, name, ink(force.colour), room)


def _side(force: Force, width: float) -> list[Strip]:
    """Its name, and its score: in the same line, if there is room."""
    fields = [_field("Objectives met", 22), _field("Result", 22)]
    if force.points:
        fields.insert(0, _field("Points lost", 12, f"of {short(force.points)}"))
    colour, score = ink(force.colour), beside(fields, 4)
    name = heading(force.name, width, colour, ruled=False).piece
    words = text_box(force.name, width, TYPE.heading, "heading")
    if words.width + 4 + score.width > width:
        strips = [Strip(name, 3.5), *rows_of(fields, 2, width, above=1)]
    else:
        left = name._replace(width=width - score.width)
        strips = [Strip(beside([left, score], 0, 1), 3)]
    return kept_with_next([*strips, Strip(_rule(width, 0.35), 0.7)])


def _field(title: str, width: float, after: str = "") -> Piece:
    box = Piece(width, _BOX.height, (Rect(0, 0, width, _BOX.height, _PENCIL, 0.6),))
    return beside([line(title, TYPE.table), box, line(after, TYPE.small, colour=COLOUR.quiet)], 1)


def _rule(width: float, weight: float) -> Piece:
    return Piece(width, weight, (Line(0, 0, width, 0, Style(BLACK, width=weight)),))


def _ship(ship: RosterShip, name: str, colour: str, room: Room) -> list[Strip]:
    """Its boxes read down their columns, beside its name; or under it, on narrow paper."""
    is_wide = room.width >= _SHIP + 2 * _NARROWEST_CELL
    indent = _SHIP if is_wide else 0
    across, width = columns_in(room.width - indent, _NARROWEST_CELL, _GUTTER)
    cells = [_cell(each, width) for each in ship.can_lose]
    rows = [beside(row, _GUTTER) for row in _down_columns(cells, across)]
    head = _name_and_fates(ship.number, name, colour, indent or room.width)
    together = max(1, min(_ROWS_TOGETHER, int(room.height / 2 / _ROW))) if is_wide else 0
    top = beside([head, stack(rows[:together], 0, 0)], 0, 0)
    strips = [Strip(top, 0.7)]
    strips += [Strip(widened(row, indent + row.width, 1)) for row in rows[together:]]
    strips[-1] = strips[-1]._replace(keep=ALWAYS)
    return [*strips, Strip(_rule(room.width, 0.15), 0.7)]


def _down_columns(cells: Sequence[Piece], across: int) -> list[list[Piece]]:
    """The rows of columns that are as even as may be, the longer ones first."""
    rows: list[list[Piece]] = [[] for _ in range(0, len(cells), across)]
    places = sorted(range(len(cells)), key=lambda place: place % across)
    for place, cell in zip(places, cells, strict=True):
        rows[place // across].append(cell)
    return rows


def _name_and_fates(number: int, name: str, colour: str, width: float) -> Piece:
    sign = badge(str(number), 5, colour, TYPE.prose)
    names = shortened(name, width - sign.width - 2.2, TYPE.prose, 3, "bold")
    title = beside([sign, stack([line(each, TYPE.prose, "bold") for each in names], -0.5, 0)], 1)
    fates = beside([line(fate, TYPE.table) for fate in _FATES], 4)
    return widened(column([Strip(Piece(0, 0.3)), Strip(title), Strip(fates, 1.4)], 0), width, 0)


def _cell(loss: CanLose, width: float) -> Piece:
    out_of = line(f"of {loss.left}", TYPE.small, colour=COLOUR.quiet)
    box_at = width - max(_OUT_OF, out_of.width + 0.6) - _BOX.width
    start = _ICON + 1
    words = (Run(capitalised(loss.name)), Run(f" {loss.which}".rstrip(), "italic"))
    size = TYPE.table
    if len(break_lines(words, box_at - start - 0.5, size)) > 1:
        size = TYPE.small
    lines = break_lines(words, box_at - start - 0.5, size)
    pitch = _PITCH * size / 7
    height = max(_ROW, len(lines) * pitch + 0.3)
    middle = height / 2
    shapes = _picture(loss.picture, _ICON / 2, middle)
    for at, runs in enumerate(lines):
        y = baseline(middle + (at - (len(lines) - 1) / 2) * pitch, size)
        shapes += draw_runs(runs, start, y, size)
    shapes.append(Rect(box_at, middle - _BOX.height / 2, *_BOX, _PENCIL, 0.6))
    shapes.append(out_of.at(box_at + _BOX.width + 0.6, middle - out_of.height / 2))
    return Piece(width, height, tuple(shapes))


def _picture(picture: Picture | None, x: float, y: float) -> list[Shape]:
    if isinstance(picture, Icon):
        mark = picture.mark if mark_size(picture.symbol, _ICON, picture.mark) else ""
        return [Placed(x, y, symbol_stamp(picture.symbol, _ICON, mark))]
    if isinstance(picture, Ticks):
        if len(picture.labels) == 1 and len(picture.labels[0]) == 1:
            return [Placed(x, y, marks.labelled_box(picture.labels[0], 3.6, 3.6))]
        return [Placed(x, y, marks.tick(picture.shape, 3.6))]
    if picture is None:
        return []
    rounds = [Circle(x + dx, y + dy, 0.5, _PENCIL) for dx in (-1.3, 0, 1.3) for dy in (-0.65, 0.65)]
    return [Rect(x - _ICON / 2, y - 1.7, _ICON, 3.4, _PENCIL, 0.9), *rounds]
