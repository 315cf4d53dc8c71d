"""A ship's outline, fitted round whatever is aboard: a blunt prow, slab sides and drive bells."""

from collections.abc import Sequence
from typing import NamedTuple

from shipsheet._drawing import paths
from shipsheet._drawing.shapes import Path, Point, Style, tint
from shipsheet._typeset.boxes import Piece, Strip, column
from shipsheet._typeset.theme import TINT

CLEARANCE = 1.8  # between what is aboard and the outline
_BELL = 2.4
_CHAMFER = 2.0
_SMALLEST_STEP = 3.5


class _Deck(NamedTuple):
    top: float
    bottom: float
    half: float  # of its width


def in_silhouette(strips: Sequence[Strip], colour: str, driven: bool, spare: float) -> Piece:
    """Up to `spare` more height is used for a longer prow."""
    aboard, decks = column(strips), _decks(strips)
    half, stern = max(deck.half for deck in decks), aboard.height + 1.5
    steps = _steps(decks)
    first = steps[0].half
    prow = min(2.2 + spare, max(2.2, first * 0.45))
    tip = (max(first * 0.5, first - prow * 1.25), -prow)
    side = [tip, *_fore_body(steps), *_after_body(decks, steps[-1], stern)]
    plating = Style(tint(colour, TINT.outline), tint(colour, TINT.plating), 0.35)
    trim = plating._replace(fill=tint(colour, TINT.bells))
    parts = [(bell, trim) for bell in _bells(side[-1][0], stern) if driven]
    parts.append((side + [(-x, y) for x, y in reversed(side)], plating))
    shapes = [
        Path(paths.polygon([(half + x, prow + y) for x, y in points]), style)
        for points, style in parts
    ]
    contents = aboard.at(half - aboard.width / 2, prow)
    return Piece(2 * half, prow + stern + _BELL * driven, (*shapes, contents), aboard.legend)


def _decks(strips: Sequence[Strip]) -> list[_Deck]:
    decks, y = [], -strips[0].gap
    for piece, gap, *_ in strips:
        decks.append(_Deck(y + gap, y + gap + piece.height, max(7, piece.width / 2 + CLEARANCE)))
        y += gap + piece.height
    return decks


def _steps(decks: Sequence[_Deck]) -> list[_Deck]:
    """The decks at which the hull widens. A small step is made one with the step before."""
    steps = [decks[0]]
    for deck in decks:
        if deck.half >= steps[-1].half + _SMALLEST_STEP:
            steps.append(deck)
        elif deck.half > steps[-1].half:
            steps[-1] = steps[-1]._replace(half=deck.half)
    return steps


def _fore_body(steps: Sequence[_Deck]) -> list[Point]:
    """The starboard side as far as its full width, with a chamfer before each step."""
    points = [(steps[0].half, steps[0].top)]
    for step in steps[1:]:
        x, y = points[-1]
        points += [(x, max(y, step.top - (step.half - x) * 1.1)), (step.half, step.top)]
    return points


def _after_body(decks: Sequence[_Deck], widest: _Deck, stern: float) -> list[Point]:
    """The rest of that side, with a waist along the longest run of decks that has room for one."""
    half = widest.half
    depth = min(3.0, half * 0.1)
    start, waist = widest.bottom, (0.0, 0.0)
    engine_room = _Deck(min(decks[-1].top, stern - 8), stern, half)
    for deck in (*decks[:-1], engine_room):
        if deck.top > widest.top and deck.half > half - depth:
            waist = max(waist, (min(deck.top, engine_room.top) - start, start))
            start = deck.bottom
    length, top = waist
    corners = [(half, stern - _CHAMFER), (half - _CHAMFER, stern)]
    if length < 2 * depth + 6:
        return corners
    bottom, inner = top + length, half - depth
    return [(half, top), (inner, top + depth), (inner, bottom - depth), (half, bottom), *corners]


def _bells(half: float, stern: float) -> list[list[Point]]:
    count = min(4, max(1, int(half / 11)))
    pitch = min(1.7 * half / count, 20)
    throat, mouth = pitch * 0.3, pitch * 0.4
    centres = [(i - (count - 1) / 2) * pitch for i in range(count)]
    end = stern + _BELL
    return [
        [(x - throat, stern), (x + throat, stern), (x + mouth, end), (x - mouth, end)]
        for x in centres
    ]
