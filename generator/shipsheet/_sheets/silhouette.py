"""A ship's outline, fitted round whatever is aboard: a tapered bow, stepped flanks and engines."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from shipsheet._drawing import paths
from shipsheet._drawing.shapes import Path, Point, Shape, Style, tint
from shipsheet._sheets.pieces import Piece, Strip, column
from shipsheet._sheets.theme import TINT

CLEARANCE = 2.0  # between what is aboard and the outline
_SMALLEST_STEP = 3.5
_ENGINE = 2.6


class _Deck(NamedTuple):
    top: float
    bottom: float
    half: float  # of its width


def in_silhouette(strips: Sequence[Strip], colour: str) -> Piece:
    aboard = column(strips)
    decks = _decks(strips)
    half = max(deck.half for deck in decks)
    bow = min(8.0, max(4.0, decks[0].half * 0.4))
    stern = aboard.height + CLEARANCE
    last = decks[-1].half
    tip = max(1.5, decks[0].half * 0.22)
    side = [(tip, -bow), *_flank(decks), (last, stern - 1.6), (last - 1.6, stern)]
    edge = Style(tint(colour, TINT.outline), tint(colour, TINT.plating), 0.45)
    outline = side + [(-x, y) for x, y in reversed(side)]
    shapes: list[Shape] = [
        Path(paths.polygon((half + x, bow + y) for x, y in points), style)
        for points, style in (
            *((bell, edge._replace(fill=tint(colour, 0.25))) for bell in _engines(last, stern)),
            (outline, edge),
        )
    ]
    shapes.append(aboard.at(half - aboard.width / 2, bow))
    return Piece(2 * half, bow + stern + _ENGINE, tuple(shapes), aboard.legend)


def _decks(strips: Sequence[Strip]) -> list[_Deck]:
    """Narrow waists are filled out, and decks of much the same width become one."""
    halves = [strip.piece.width / 2 + CLEARANCE for strip in strips]
    above = list(accumulate(halves, max))
    below = list(accumulate(reversed(halves), max))[::-1]
    decks: list[_Deck] = []
    y = -strips[0].gap
    for strip, half, fore, aft in zip(strips, halves, above, below, strict=True):
        half = max(half, 0.8 * min(fore, aft), 0.6 * fore, 7)
        deck = _Deck(y + strip.gap - 0.8, y + strip.gap + strip.piece.height + 0.8, half)
        y += strip.gap + strip.piece.height
        while decks and abs(decks[-1].half - deck.half) < _SMALLEST_STEP:
            before = decks.pop()
            deck = _Deck(before.top, deck.bottom, max(before.half, deck.half))
        decks.append(deck)
    return decks


def _flank(decks: Sequence[_Deck]) -> list[Point]:
    """The starboard side. Slopes lie beside the narrower deck, so they cross nothing."""
    points = [(decks[0].half, decks[0].top)]
    for i in range(1, len(decks)):
        fore, aft = decks[i - 1], decks[i]
        step = abs(aft.half - fore.half)
        if aft.half > fore.half:
            start = max(points[-1][1], aft.top - step * 1.5)
            points += [(fore.half, min(start, aft.top)), (aft.half, aft.top)]
        else:
            waist = i + 1 < len(decks) and decks[i + 1].half > aft.half
            length = (aft.bottom - fore.bottom) * (0.35 if waist else 0.6)
            points += [(fore.half, fore.bottom), (aft.half, fore.bottom + min(step * 0.7, length))]
    return points


def _engines(half: float, stern: float) -> list[list[Point]]:
    count = min(5, max(1, int(half / 7)))
    pitch = min(2 * (half - 2.5) / count, 15)
    throat, mouth = pitch * 0.24, pitch * 0.38
    centres = [(i - (count - 1) / 2) * pitch for i in range(count)]
    end = stern + _ENGINE
    return [
        [(x - throat, stern), (x + throat, stern), (x + mouth, end), (x - mouth, end)]
        for x in centres
    ]
