"""A ship's outline, fitted round whatever is aboard: a pointed bow, flanks, fins and engines."""

from collections.abc import Sequence
from typing import NamedTuple

from shipsheet._drawing import paths
from shipsheet._drawing.shapes import Path, Point, Style, tint
from shipsheet._sheets.pieces import Piece, Strip, column
from shipsheet._sheets.theme import TINT

CLEARANCE = 2.0  # between what is aboard and the outline
_ENGINE = 2.4


class _Deck(NamedTuple):
    top: float
    bottom: float
    half: float  # of its width


def in_silhouette(strips: Sequence[Strip], colour: str, spare: float = 0) -> Piece:
    """Up to `spare` more height is used for a finer bow."""
    aboard, decks = column(strips), _decks(strips)
    half, first = max(deck.half for deck in decks), decks[0].half
    blunt = min(7.0, max(3.6, first * 0.36))
    bow = min(blunt + spare, max(blunt, first * 0.95))
    stern = aboard.height + 1.6
    tip = (max(1.2, first * 0.14), -bow)
    flank, fin = _after_body(decks, half, stern)
    side = _fore_body(tip, decks, half) + flank
    cap = [tip, _along(tip, side[1], min(bow - 1.8, 1.5 + bow / 4))]
    plating = Style(tint(colour, TINT.outline), tint(colour, TINT.plating), 0.4)
    trim = plating._replace(fill=tint(colour, TINT.trim))
    parts = [(bell, trim) for bell in _engines(side[-1][0], stern)]
    parts += [(fin, trim), (_mirror(fin), trim)] if fin else []
    parts += [(side + _mirror(side), plating), (cap + _mirror(cap), trim)]
    shapes = [
        Path(paths.polygon([(half + x, bow + y) for x, y in points]), style)
        for points, style in parts
    ]
    contents = aboard.at(half - aboard.width / 2, bow)
    return Piece(2 * half, bow + stern + _ENGINE, (*shapes, contents), aboard.legend)


def _mirror(points: Sequence[Point]) -> list[Point]:
    return [(-x, y) for x, y in reversed(points)]


def _along(start: Point, end: Point, down: float) -> Point:
    return start[0] + (end[0] - start[0]) * down / (end[1] - start[1]), start[1] + down


def _decks(strips: Sequence[Strip]) -> list[_Deck]:
    decks, y = [], -strips[0].gap
    for piece, gap, _, _ in strips:
        decks.append(_Deck(y + gap, y + gap + piece.height, max(7, piece.width / 2 + CLEARANCE)))
        y += gap + piece.height
    return decks


def _fore_body(tip: Point, decks: Sequence[_Deck], half: float) -> list[Point]:
    """The starboard side down to the widest deck, pulled taut over the corners of those before."""
    points = [tip]
    for deck in decks:
        if deck.half <= points[-1][0]:
            continue
        x, y = half if deck.half > half - 1.5 else deck.half, deck.top - 0.3
        while len(points) > 1:
            (x0, y0), (x1, y1) = points[-2:]
            if (x1 - x0) * (y - y0) > (x - x0) * (y1 - y0):
                break
            points.pop()
        points.append((x, y))
    return points


def _after_body(
    decks: Sequence[_Deck], half: float, stern: float
) -> tuple[list[Point], list[Point]]:
    """The rest of that side, and a fin. The hull draws in aft only where there is room for one."""
    depth = min(5.5, max(2.4, half * 0.2))
    waist = half - depth
    start = max(deck.bottom for deck in decks if deck.half > waist) + 0.3
    length = stern - start - depth
    if length < 7:
        return [(half, stern - 1.4), (half - 1.4, stern)], []
    root = stern - min(length - 1, 5 * depth)
    flank = [(half, start), (waist, start + depth), (waist, stern - 1.4), (waist - 1.4, stern)]
    edge = (root + stern) / 2 + 1
    return flank, [(waist, root), (half, edge), (half, stern + 1.2), (waist, stern - 1.4)]


def _engines(half: float, stern: float) -> list[list[Point]]:
    count = min(4, max(1, int(half / 6.5)))
    pitch = min(2 * (half - 0.5) / count, 15)
    throat, mouth = pitch * 0.26, pitch * 0.38
    centres = [(i - (count - 1) / 2) * pitch for i in range(count)]
    end = stern + _ENGINE
    return [
        [(x - throat, stern), (x + throat, stern), (x + mouth, end), (x - mouth, end)]
        for x in centres
    ]
