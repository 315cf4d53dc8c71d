"""Markers for all that ships launch: one for each volley, or one for each missile."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from shipsheet._art import OwnSymbol
from shipsheet._content.battle import Force
from shipsheet._content.pack_items import UNKNOWN_ORDNANCE, Marker
from shipsheet._documents.pack.frame import advice_over, cut_line
from shipsheet._documents.pack.sides import badge_number, side_style
from shipsheet._drawing import paths
from shipsheet._drawing.shapes import (
    WHITE,
    Circle,
    Line,
    Path,
    Placed,
    Rect,
    Shape,
    Stamp,
    Style,
    TextLine,
)
from shipsheet._drawing.symbols import symbol_names, symbol_stamp
from shipsheet._typeset.boxes import Piece, Strip, rows_of
from shipsheet._typeset.prose import heading
from shipsheet._typeset.text import centred
from shipsheet._typeset.theme import COLOUR, TYPE, thin_rule
from shipsheet._wording import listed

_MARKER, _SQUADRON = 12.0, 16.0
_VOLLEY = 15.0  # its width
_POINT, _TOP, _FIELD = 3.0, 9.0, 8.4  # a volley's point, its head, and each box with its name
_CHASING = "Write the target's number after the arrow, and tick a box after each move."
_CHASING_VOLLEYS = (
    "One volley marker stands for all of a kind that a ship launches at one target in one turn. "
    "Write in pencil, tick off any moves, and use it again."
)
_STRAIGHT_VOLLEYS = (
    "One volley marker stands for all of a kind that a ship launches on one course in one turn. "
    "Point it the way they run. Write in pencil, and use it again."
)


def markers(forces: Sequence[Force], width: float, colour: str, singles: bool) -> Iterator[Strip]:
    pieces: list[Piece] = []
    carried: Counter[str] = Counter()
    notes: dict[str, None] = {}
    lots = ((f, ship, each) for f in forces for ship in f.ships for each in ship.items.markers)
    for force, ship, marker in (lot for lot in lots if lot[2].number > 0):
        carried[marker.title] += marker.number
        if not isinstance(marker.symbol, OwnSymbol) and marker.symbol not in symbol_names():
            marker = marker._replace(symbol=UNKNOWN_ORDNANCE)
        if marker.volley and not singles:
            pieces += [_volley(marker, force, ship.number)] * _volleys(marker)
            notes[_CHASING_VOLLEYS if marker.chases else _STRAIGHT_VOLLEYS] = None
        else:
            pieces += [_marker(marker, force, ship.number)] * marker.number
            notes[_CHASING if marker.chases else ""] = None
        notes[marker.note] = None
    if not pieces:
        return
    yield heading("Markers", width, colour)
    counts = listed((f"{title} ({number})" for title, number in carried.items()), "and")
    advice = " ".join(filter(None, [f"For {counts}, each with its ship's number.", *notes]))
    yield from advice_over(advice, width)
    yield from rows_of(sorted(pieces, key=lambda piece: -piece.height), 0, width)


def _volleys(marker: Marker) -> int:
    """One for each full launch, and one more for a launch that is split."""
    return min(marker.number, math.ceil(marker.number / marker.volley) + 1)


def _volley(marker: Marker, force: Force, number: int) -> Piece:
    fields = ("How many", "Target") if marker.chases else ("How many",)
    moves = range(marker.chases if marker.chases <= 3 else 0)
    half, height = _VOLLEY / 2, _TOP + _FIELD * len(fields) + 4.4 * bool(moves) + 0.8
    top = -height / 2

    def outline(bottom: float) -> paths.Steps:
        shoulder = top + _POINT
        corners = [(0, top), (half, shoulder), (half, bottom), (-half, bottom), (-half, shoulder)]
        return paths.polygon(corners)

    text = " ".join(filter(None, [str(number), marker.label]))
    shapes: list[Shape] = [
        Path(outline(top + _TOP), side_style(force)),
        Path(outline(-top), cut_line()),
        badge_number(text, -3.2, top + 5.7, 12, 7.6, force),
        Circle(3.6, top + 5.6, 2.9, Style("", WHITE)),
        Placed(3.6, top + 5.6, symbol_stamp(marker.symbol, 4.8)),
    ]
    y = top + _TOP
    for name in fields:
        box = Rect(1.2 - half, y + 3.4, _VOLLEY - 2.4, _FIELD - 3.4, thin_rule())
        shapes += [centred(name, 0, y + 1.9, TYPE.small, "bold"), box]
        y += _FIELD
    for move in moves:
        x = (move - len(moves) / 2) * 4.2 + 0.3
        shapes.append(Rect(x, y + 0.8, 3.6, 3.6, thin_rule()))
        shapes.append(centred(str(move + 1), x + 1.8, y + 2.6, TYPE.small, colour=COLOUR.quiet))
    stamp = Stamp(f"volley-{marker.symbol}", _VOLLEY, height, tuple(shapes))
    return Piece(_VOLLEY, height, (Placed(half, -top, stamp, f"volley-{marker.key}"),))


def _marker(marker: Marker, force: Force, number: int) -> Piece:
    size = _SQUADRON if marker.faces else _MARKER
    half, style = size / 2, side_style(force)
    shapes: list[Shape] = [Rect(-half, -half, size, size, cut_line())]
    text = " ".join(filter(None, [str(number), marker.label]))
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
    yield Line(-3, 5, 2.4, 5, thin_rule())
    side = min(2.1, 4.8 / turns - 0.3)
    for turn in range(turns if side > 0.8 else 0):
        yield Rect(5.3 - side, 0.4 + turn * (side + 0.4), side, side, Style(width=0.15))
