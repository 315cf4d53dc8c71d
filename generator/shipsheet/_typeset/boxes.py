"""Measured parts of a drawing, and the ways to put them together."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from shipsheet._drawing.shapes import Group, Shape

SLACK = 1e-6  # lengths that differ only by rounding are equal


class LegendEntry(NamedTuple):
    """A line of the legend."""

    kind: str  # symbol, tick, star, note, arcs or store
    name: str
    words: str
    mark: str = ""


class Piece(NamedTuple):
    """Shapes that lie between (0, 0) and (width, height)."""

    width: float
    height: float
    shapes: tuple[Shape, ...] = ()
    legend: tuple[LegendEntry, ...] = ()

    def at(self, x: float, y: float) -> Group:
        return Group(x, y, self.shapes)


class Room(NamedTuple):
    width: float
    height: float  # the tallest that an unbreakable piece may be


class Strip(NamedTuple):
    """A piece in a column. A page may end between two strips."""

    piece: Piece
    gap: float = 0  # above it
    heading: Piece | None = None  # goes above it if it starts a page
    wrapped: bool = False  # it would read better with more width


NOTHING = Piece(0, 0)


def legend_of(pieces: Iterable[Piece]) -> tuple[LegendEntry, ...]:
    return tuple(dict.fromkeys([entry for piece in pieces for entry in piece.legend]))


def span(pieces: Sequence[Piece], gap: float) -> float:
    return sum([piece.width for piece in pieces]) + gap * max(0, len(pieces) - 1)


def beside(pieces: Sequence[Piece], gap: float, align: float = 0.5) -> Piece:
    """`align` is 0 for tops level, 0.5 for middles, 1 for bottoms."""
    pieces = [piece for piece in pieces if piece.width]
    if len(pieces) < 2:
        return pieces[0] if pieces else NOTHING
    height = max([piece.height for piece in pieces])
    shapes, x = [], 0.0
    for piece in pieces:
        shapes.append(Group(x, (height - piece.height) * align, piece.shapes))
        x += piece.width + gap
    return Piece(x - gap, height, tuple(shapes), legend_of(pieces))


def stack(pieces: Sequence[Piece], gap: float, align: float = 0.5) -> Piece:
    """`align` is 0 for left edges level, 0.5 for centres, 1 for right edges."""
    return column([Strip(piece, gap) for piece in pieces if piece.height], align)


def column(strips: Sequence[Strip], align: float = 0.5) -> Piece:
    if len(strips) < 2:
        return strips[0].piece if strips else NOTHING
    width = max([strip.piece.width for strip in strips])
    shapes, y = [], -strips[0].gap
    for piece, gap, _, _ in strips:
        shapes.append(Group((width - piece.width) * align, y + gap, piece.shapes))
        y += gap + piece.height
    return Piece(width, y, tuple(shapes), legend_of([strip.piece for strip in strips]))


def widened(piece: Piece, width: float, align: float = 0.5) -> Piece:
    shapes = (piece.at((width - piece.width) * align, 0),) if align else piece.shapes
    return Piece(width, piece.height, shapes, piece.legend)


def _break(
    pieces: Sequence[Piece], lengths: Iterable[float], gap: float, most: float
) -> list[list[Piece]]:
    runs: list[list[Piece]] = []
    used = 0.0
    for piece, length in zip(pieces, lengths, strict=True):
        if not runs or used + gap + length > most + SLACK:
            runs.append([])
            used = -gap
        runs[-1].append(piece)
        used += gap + length
    return runs


def full_lines(pieces: Sequence[Piece], gap: float, width: float) -> list[list[Piece]]:
    """Each is filled before the next is begun."""
    return _break(pieces, (piece.width for piece in pieces), gap, width)


def lines_of(pieces: Sequence[Piece], gap: float, width: float) -> list[list[Piece]]:
    """As few lines as will hold them, of much the same length."""
    widths = [piece.width for piece in pieces]
    lines = _break(pieces, widths, gap, width)
    if len(lines) > 1:
        even = (span(pieces, gap) + gap) / len(lines) - gap
        for trial in (even, even + max(widths) / 2, even + max(widths)):
            if trial < width and len(evened := _break(pieces, widths, gap, trial)) == len(lines):
                return evened
    return lines


def piles_of(pieces: Sequence[Piece], gap: float, height: float) -> list[list[Piece]]:
    """Runs that are each no taller than `height` when stacked."""
    return _break(pieces, (piece.height for piece in pieces), gap, height)
