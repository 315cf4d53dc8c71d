"""Counters for ships, and markers for their courses."""

import math
from collections.abc import Iterator, Sequence

from shipsheet._content.battle import Force, RosterShip
from shipsheet._documents.pack.frame import advice_over, cut_line
from shipsheet._documents.pack.sides import badge_number, side_style
from shipsheet._documents.portraits import portrait_piece
from shipsheet._drawing import paths
from shipsheet._drawing.shapes import BLACK, WHITE, Circle, Group, Line, Path, Rect, Shape, Style
from shipsheet._typeset.badges import emblem
from shipsheet._typeset.boxes import Piece, Strip, rows_of
from shipsheet._typeset.prose import heading
from shipsheet._typeset.text import centred, shortened
from shipsheet._typeset.theme import TYPE, ink

_LARGE, _SMALL = 27.0, 19.0  # a counter, from bow to stern
_NAME_LINE = 2.5
_SMALL_BELOW = 18.0  # millimetres to the mu


def counter_size(mm_per_mu: float) -> float:
    return _LARGE if mm_per_mu >= _SMALL_BELOW else _SMALL


def hexagon(size: float, turn: float = 0) -> Path:
    """Each edge is an arc."""
    corners = (paths.at_bearing(size / math.sqrt(3), turn + 30 + 60 * at) for at in range(6))
    return Path(paths.polygon(corners), cut_line())


def counters(
    forces: Sequence[Force], width: float, mm_per_mu: float, colour: str
) -> Iterator[Strip]:
    ships = [(force, ship) for force in forces for ship in force.ships]
    size = counter_size(mm_per_mu)
    yield heading("Ship counters", width, colour)
    advice = ["Each number is that of the ship's sheet."]
    if any(ship.items.arcs for _, ship in ships):
        advice.append(
            "Measure from the dot. Each edge is an arc, and the bar marks the bow. Corners and "
            "notches are clock points."
        )
    advice += dict.fromkeys(
        f"A dashed counter shows {v.items.shadow}." for _, v in ships if v.items.shadow
    )
    yield from advice_over(" ".join(advice), width)
    pieces = [_counter(force, ship, size) for force, ship in ships]
    pieces += [_counter(f, ship, size, shadow=True) for f, ship in ships if ship.items.shadow]
    yield from rows_of(pieces, 0.8, width)
    if arrows := [_course_marker(force, ship) for force, ship in ships if ship.items.drifts]:
        yield heading("Course markers", width, colour)
        words = (
            "Lay its dot on the ship's, pointing along its course. Leave it there while the "
            "ship moves, swing it to point at the ship, measure, and then bring it along."
        )
        yield from advice_over(words, width)
        yield from rows_of(arrows, 0, width)


def _piece(width: float, height: float, shapes: Sequence[Shape], key: str) -> Piece:
    return Piece(width, height, (Group(width / 2, height / 2, tuple(shapes), key=key),))


def _counter(force: Force, ship: RosterShip, size: float, shadow: bool = False) -> Piece:
    """The bow is up. The number and the emblem stand beside the portrait, and the name under it."""
    half, colour = size / 2, ink(force.colour)
    turn = 30 if ship.items.turned else 0
    shapes: list[Shape] = [hexagon(size, turn), _bow(size, turn, side_style(force))]
    if ship.items.arcs:
        shapes += _arc_marks(size, turn)
    if shadow:
        shapes.append(Circle(0, 0, half - 0.7, Style(colour, "", 0.5, (1.2, 0.9))))
    names = shortened(ship.name, size * 0.57, TYPE.small, 2 if size == _LARGE else 1, "bold")
    top, foot = 2.2 - half, half - 1.4 - _NAME_LINE * len(names)
    picture = portrait_piece(ship.looks, foot - top, size * 0.36, 3)
    if picture.width:
        upright = (picture.at(-picture.width / 2, -picture.height / 2),)
        shapes.append(Group(0, (top + foot) / 2, upright, angle=-90))
    x, sign = size * 0.34, emblem(ship.emblem or force.emblem, size * 0.19, colour)
    shapes += [
        Circle(-x, 0, size * 0.135, side_style(force)),
        badge_number(str(ship.number), -x, 0, size * 0.52, size * 0.22, force),
        sign.at(x - sign.width / 2, -sign.height / 2),
        Circle(0, 0, 0.55, Style(WHITE, BLACK, 0.25)),
        *(
            centred(name, 0, foot + _NAME_LINE * (at + 0.5), TYPE.small, "bold")
            for at, name in enumerate(names)
        ),
    ]
    long = 2 * size / math.sqrt(3)
    width, height = (size, long) if turn else (long, size)
    return _piece(width, height, shapes, "shadow" if shadow else "counter")


def _bow(size: float, turn: float, style: Style) -> Path:
    """A bar along the fore edge, or a wedge where the bow is a corner."""
    corner = size / math.sqrt(3)
    if turn:
        return Path(paths.polygon([(0, -corner), (4, 2.3 - corner), (-4, 2.3 - corner)]), style)
    outer, inner, y = corner / 2 - 0.4, corner / 2 - 1.4, 0.2 - size / 2
    return Path(
        paths.polygon([(-outer, y), (outer, y), (inner, y + 1.5), (-inner, y + 1.5)]), style
    )


def _arc_marks(size: float, turn: float) -> Iterator[Shape]:
    corner, edge = size / math.sqrt(3), size / 2
    for middle in range(int(turn), 360, 60):
        side = middle + 30
        yield Line(*paths.at_bearing(corner - 2, side), *paths.at_bearing(corner, side))
        yield Line(*paths.at_bearing(edge - 1, middle), *paths.at_bearing(edge, middle))


def _course_marker(force: Force, ship: RosterShip) -> Piece:
    arrow = paths.parse("M -13 -1.9 L 9 -1.9 9 -3.4 15.4 0 9 3.4 9 1.9 -13 1.9 Z")
    number = badge_number(str(ship.number), 0, 0, 9, 16, force)
    shapes = (
        Rect(-16, -4, 32, 8, cut_line()),
        Path(arrow, side_style(force)),
        number,
        Circle(-15, 0, 0.55, Style("", BLACK)),
    )
    return _piece(32, 8, shapes, "course")
