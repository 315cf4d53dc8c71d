"""Counters for ships, and markers for their courses and for all that they launch."""

import math
from collections.abc import Iterator, Sequence

from shipsheet._arcs import CLOCKWISE
from shipsheet._content.battle import Force, RosterShip
from shipsheet._content.pack_items import UNKNOWN_ORDNANCE, Marker
from shipsheet._documents.pack.frame import advice_over
from shipsheet._drawing import paths
from shipsheet._drawing.shapes import (
    BLACK,
    WHITE,
    Circle,
    Group,
    Line,
    Path,
    Placed,
    Rect,
    Shape,
    Stamp,
    Style,
    TextLine,
    is_dark,
    tint,
)
from shipsheet._drawing.symbols import symbol_names, symbol_stamp
from shipsheet._typeset.boxes import Piece, Strip, rows_of
from shipsheet._typeset.prose import heading
from shipsheet._typeset.text import centred, fits, shortened
from shipsheet._typeset.theme import COLOUR, RULE, TYPE
from shipsheet._wording import listed

CUT = Style(COLOUR.quiet, width=0.15)
_LARGE, _SMALL = 27.0, 19.0  # a counter, from bow to stern
_SMALL_BELOW = 18.0  # millimetres to the mu
_CHASING = "Write the target's number after the arrow, and tick a box after each move."
_MARKER, _SQUADRON = 12.0, 16.0


def side_style(force: Force) -> Style:
    """Solid, open or tinted, so that the sides differ in black and white."""
    fill = (force.colour, WHITE, tint(force.colour, 0.35))[force.order % 3]
    return Style(force.colour, fill, 0.35)


def badge_number(
    text: str, x: float, y: float, size: float, width: float, force: Force
) -> TextLine:
    """On the side's own fill, shrunk to fit."""
    while size > TYPE.small and not fits(text, width, size, True):
        size = max(TYPE.small, size - 1)
    return centred(text, x, y, size, True, WHITE if is_dark(side_style(force).fill) else BLACK)


def counter_size(mm_per_mu: float) -> float:
    return _LARGE if mm_per_mu >= _SMALL_BELOW else _SMALL


def hexagon(size: float, turn: float = 0) -> Path:
    """Each edge is an arc."""
    corners = (paths.at_bearing(size / math.sqrt(3), turn + 30 + 60 * at) for at in range(6))
    return Path(paths.polygon(corners), CUT)


def counters(
    forces: Sequence[Force], width: float, mm_per_mu: float, colour: str
) -> Iterator[Strip]:
    ships = [(force, ship) for force in forces for ship in force.ships]
    size = counter_size(mm_per_mu)
    yield heading("Ship counters", width, colour)
    advice = ["Each number is that of the ship's sheet."]
    if any(ship.items.arcs for _, ship in ships):
        advice.append(
            "Measure from the dot. Each edge is an arc; corners and notches are clock points."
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
    yield from _markers(ships, width, colour)


def _piece(width: float, height: float, shapes: Sequence[Shape], key: str) -> Piece:
    return Piece(width, height, (Group(width / 2, height / 2, tuple(shapes), key=key),))


def _counter(force: Force, ship: RosterShip, size: float, shadow: bool = False) -> Piece:
    half, large = size / 2, size == _LARGE
    style = side_style(force)
    turn = 30 if ship.items.turned else 0
    shapes: list[Shape] = [hexagon(size, turn)]
    if ship.items.arcs:
        shapes += _arc_marks(size, turn)
    if shadow:
        shapes.append(Circle(0, 0, half - 0.7, Style(force.colour, "", 0.5, (1.2, 0.9))))
    wide, tip = half * 0.42, -half + (3.9 if large else 1.2)
    bow = [
        (0, tip),
        (wide, tip + wide * 0.62),
        (wide, -1.3),
        (-wide, -1.3),
        (-wide, tip + wide * 0.62),
    ]
    shapes += [Path(paths.polygon(bow), style), Circle(0, 0, 0.55, Style("", BLACK))]
    shapes.append(badge_number(str(ship.number), 0, tip / 2 - 0.1, size * 0.5, 2 * wide - 1, force))
    names = shortened(
        ship.name, size * (0.5 if large else 0.68), TYPE.small, 3 if large else 2, True
    )
    shapes += [centred(name, 0, 2.6 + 2.4 * at, TYPE.small, True) for at, name in enumerate(names)]
    long = 2 * size / math.sqrt(3)
    width, height = (size, long) if turn else (long, size)
    return _piece(width, height, shapes, "shadow" if shadow else "counter")


def _arc_marks(size: float, turn: float) -> Iterator[Shape]:
    corner, edge = size / math.sqrt(3), size / 2
    for at, arc in enumerate(CLOCKWISE):
        middle = turn + 60 * at
        yield Line(
            *paths.at_bearing(corner - 3.5, middle + 30), *paths.at_bearing(corner, middle + 30)
        )
        yield Line(*paths.at_bearing(edge - 1, middle), *paths.at_bearing(edge, middle))
        if size == _LARGE:
            spot = paths.at_bearing(edge - (2.9 if middle % 180 else 2.4), middle)
            yield centred(arc, *spot, TYPE.small, colour=COLOUR.quiet)


def _course_marker(force: Force, ship: RosterShip) -> Piece:
    arrow = paths.parse("M -13 -1.9 L 9 -1.9 9 -3.4 15.4 0 9 3.4 9 1.9 -13 1.9 Z")
    number = badge_number(str(ship.number), 0, 0, 9, 16, force)
    shapes = (
        Rect(-16, -4, 32, 8, CUT),
        Path(arrow, side_style(force)),
        number,
        Circle(-15, 0, 0.55, Style("", BLACK)),
    )
    return _piece(32, 8, shapes, "course")


def _markers(
    ships: Sequence[tuple[Force, RosterShip]], width: float, colour: str
) -> Iterator[Strip]:
    kinds: dict[str, list[Piece]] = {}
    notes: dict[str, None] = {}
    for force, ship in ships:
        for marker in ship.items.markers:
            if marker.number > 0:
                piece = _marker(marker, force, ship.number)
                kinds.setdefault(marker.title, []).extend([piece] * marker.number)
                notes |= dict.fromkeys([_CHASING if marker.chases else "", marker.note])
    if not kinds:
        return
    yield heading("Markers", width, colour)
    counts = listed((f"{title} ({len(pieces)})" for title, pieces in kinds.items()), "and")
    advice = " ".join(filter(None, [f"For {counts}, each with its ship's number.", *notes]))
    yield from advice_over(advice, width)
    for size in (_MARKER, _SQUADRON):
        alike = [piece for pieces in kinds.values() for piece in pieces if piece.width == size]
        yield from rows_of(alike, 0, width)


def _marker(marker: Marker, force: Force, number: int) -> Piece:
    size = _SQUADRON if marker.faces else _MARKER
    half, style = size / 2, side_style(force)
    shapes: list[Shape] = [Rect(-half, -half, size, size, CUT)]
    text = " ".join(filter(None, [str(number), marker.label]))
    if marker.symbol not in symbol_names():
        marker = marker._replace(symbol=UNKNOWN_ORDNANCE)
    if marker.chases:
        shapes += [
            Placed(-2.7, -2.7, symbol_stamp(marker.symbol, 5)),
            *_flight_record(marker.chases),
        ]
        box = Rect(0.3, -5.2, 5, 4.6, style, 0.6)
    else:
        shapes.append(Placed(0, -0.4 if marker.faces else -1.9, symbol_stamp(marker.symbol, 6.4)))
        box = Rect(-half + 1, half - 4, size - 2, 3.2, style, 0.6)
    if marker.faces:
        shapes.append(Path(paths.polygon([(0, -7.4), (3, -4.6), (-3, -4.6)]), style))
    x, y = box.x + box.width / 2, box.y + box.height / 2
    shapes += [box, badge_number(text, x, y, 8, box.width - 0.6, force)]
    stamp = Stamp(f"marker-{marker.symbol}", size, size, tuple(shapes))
    return Piece(size, size, (Placed(half, half, stamp, marker.key or marker.symbol),))


def _flight_record(turns: int) -> Iterator[Shape]:
    yield TextLine(-5.3, 4.2, "→", TYPE.small, colour=COLOUR.quiet)
    yield Line(-3, 5, 2.4, 5, RULE)
    side = min(2.1, 4.8 / turns - 0.3)
    for turn in range(turns if side > 0.8 else 0):
        yield Rect(5.3 - side, 0.4 + turn * (side + 0.4), side, side, Style(width=0.15))
