"""Measured pieces of a drawing, and the ways to put them together."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from shipsheet._drawing.shapes import Group, Shape

SLACK = 1e-6  # lengths that differ only by rounding are equal


class LegendEntry(NamedTuple):
    """A symbol that a piece shows, and the words that explain it in the key."""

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
    """The space that something is laid out for."""

    width: float
    height: float  # the tallest that one piece may be


class Strip(NamedTuple):
    """A piece in a column. A column or a page may end between two strips, but never inside one."""

    piece: Piece
    gap: float = 0  # above it
    heading: Piece | None = None  # goes above it if it starts a column
    wrapped: bool = False  # it would read better with more width
    keep: float = 0  # the share of a column that may stay empty to keep it with the next strip
    floats: bool = False  # it may go on an earlier page that has room for it
    bookmarks: tuple[str, ...] = ()  # the titles of what starts in it


NOTHING = Piece(0, 0)


def legend_of(pieces: Iterable[Piece]) -> tuple[LegendEntry, ...]:
    return tuple(dict.fromkeys([entry for piece in pieces for entry in piece.legend]))


def span(pieces: Sequence[Piece], gap: float) -> float:
    """The width of the pieces side by side."""
    return sum([piece.width for piece in pieces]) + gap * max(0, len(pieces) - 1)


def height_of(strips: Sequence[Strip]) -> float:
    """The height of the strips one under another."""
    return sum(
        [strip.gap + strip.piece.height for strip in strips], -strips[0].gap if strips else 0
    )


def beside(pieces: Sequence[Piece], gap: float, align: float = 0.5) -> Piece:
    """The pieces side by side. `align` is 0 for level tops, 0.5 for middles and 1 for bottoms."""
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
    """The pieces one under another. `align` is 0 for left, 0.5 for centred and 1 for right."""
    pieces = [piece for piece in pieces if piece.height]
    return _stacked(pieces, [gap] * len(pieces), align)


def column(strips: Sequence[Strip], align: float = 0.5) -> Piece:
    """The strips one under another, each after its own gap."""
    return _stacked([strip.piece for strip in strips], [strip.gap for strip in strips], align)


def _stacked(pieces: Sequence[Piece], gaps: Sequence[float], align: float) -> Piece:
    if len(pieces) < 2:
        return pieces[0] if pieces else NOTHING
    width = max([piece.width for piece in pieces])
    shapes, y = [], -gaps[0]
    for piece, gap in zip(pieces, gaps, strict=True):
        shapes.append(Group((width - piece.width) * align, y + gap, piece.shapes))
        y += gap + piece.height
    return Piece(width, y, tuple(shapes), legend_of(pieces))


def widened(piece: Piece, width: float, align: float = 0.5) -> Piece:
    shapes = (piece.at((width - piece.width) * align, 0),) if align else piece.shapes
    return Piece(width, piece.height, shapes, piece.legend)


def _grouped(
    pieces: Sequence[Piece], lengths: Iterable[float], gap: float, most: float
) -> list[list[Piece]]:
    groups: list[list[Piece]] = []
    used = 0.0
    for piece, length in zip(pieces, lengths, strict=True):
        if not groups or used + gap + length > most + SLACK:
            groups.append([])
            used = -gap
        groups[-1].append(piece)
        used += gap + length
    return groups


def lines_of(pieces: Sequence[Piece], gap: float, width: float) -> list[list[Piece]]:
    """The pieces in as few lines as will hold them, of much the same length."""
    widths = [piece.width for piece in pieces]
    lines = _grouped(pieces, widths, gap, width)
    if len(lines) > 1:
        even = (span(pieces, gap) + gap) / len(lines) - gap
        for trial in (even, even + max(widths) / 2, even + max(widths)):
            if trial < width and len(evened := _grouped(pieces, widths, gap, trial)) == len(lines):
                return evened
    return lines


def filled_lines(pieces: Sequence[Piece], gap: float, width: float) -> list[list[Piece]]:
    """The pieces in lines, each of which is filled before the next is begun."""
    return _grouped(pieces, (piece.width for piece in pieces), gap, width)


def rows_of(pieces: Sequence[Piece], gap: float, width: float, above: float = 2) -> list[Strip]:
    """The pieces side by side, with each row filled before the next is begun."""
    rows = filled_lines(pieces, gap, width)
    return [Strip(beside(row, gap, 0), gap if at else above) for at, row in enumerate(rows)]


def stacks_of(
    pieces: Sequence[Piece], gap: float, height: float, align: float = 0.5
) -> list[Piece]:
    """The pieces one under another, in stacks that are no taller than `height`."""
    groups = _grouped(pieces, (piece.height for piece in pieces), gap, height)
    return [stack(group, gap, align) for group in groups]


def packed(pieces: Sequence[Piece], gap: float, width: float) -> Piece:
    """The pieces placed in turn, each as high as it can go and then as far to the left."""
    placed: list[tuple[float, float, Piece]] = []

    def clear_of(left: float, right: float) -> float:
        over = [(y, p) for x, y, p in placed if left < x + p.width and x < right - SLACK]
        return max((y + piece.height + gap for y, piece in over), default=0)

    for piece in pieces:
        lefts = (x + other.width + gap for x, _, other in placed)
        free = [0.0, *(x for x in lefts if x + piece.width <= width + SLACK)]
        y, x = min((clear_of(x, x + piece.width + gap), x) for x in free)
        placed.append((x, y, piece))
    height = max(y + piece.height for _, y, piece in placed)
    return Piece(width, height, tuple(piece.at(x, y) for x, y, piece in placed))
