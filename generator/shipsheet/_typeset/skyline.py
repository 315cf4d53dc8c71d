"""Pieces pushed up towards the top of an area, each until it meets one that is there."""

from collections.abc import Iterator

from shipsheet._typeset.boxes import SLACK, Piece, legend_of


class Skyline:
    def __init__(self, width: float, gap: float) -> None:
        self.width, self.gap = width, gap
        self.bottom = 0.0
        self.placed: list[tuple[float, float, Piece]] = []
        self._edges: list[tuple[float, float, float]] = []  # left, right and bottom

    def top_at(self, x: float, width: float) -> float:
        """The highest that a piece of this width can be there."""
        left, right = x - self.gap + SLACK, x + width + self.gap - SLACK
        return max([low + self.gap for a, b, low in self._edges if a < right and left < b] or [0])

    def put(self, piece: Piece, x: float, y: float) -> None:
        right, low = x + piece.width, y + piece.height
        self._edges = [edge for edge in self._edges if edge[0] < x or edge[1] > right]
        self._edges.append((x, right, low))
        self.placed.append((x, y, piece))
        self.bottom = max(self.bottom, low)

    def best_for(self, piece: Piece, floor: float = 0) -> tuple[float, float]:
        """The highest place, and of those the nearest to the middle."""
        middle = (self.width - piece.width) / 2
        places = ((max(floor, self.top_at(x, piece.width)), x) for x in self._lefts(piece, middle))
        y, x = min(places, key=lambda place: (round(place[0] / 2), abs(place[1] - middle)))
        return x, y

    def _lefts(self, piece: Piece, middle: float) -> Iterator[float]:
        yield middle
        for left, right, _ in self._edges:
            for x in (right + self.gap, left - self.gap - piece.width):
                if -SLACK <= x <= self.width - piece.width + SLACK:
                    yield x

    def piece(self) -> Piece:
        shapes = tuple(piece.at(x, y) for x, y, piece in self.placed)
        return Piece(self.width, self.bottom, shapes, legend_of(p for _, _, p in self.placed))
