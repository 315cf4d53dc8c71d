"""A quick reference as cards to cut out: fronts on one page, and their backs on the next."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._content.card import Paragraph, Reference, Topic
from shipsheet._documents.cards.columns import Column, Room, pour, set_topic
from shipsheet._documents.cards.frame import FOOT_SIZE, accent
from shipsheet._documents.cards.lettering import Lines, line_height, literal, wrap
from shipsheet._documents.cards.pieces import Type
from shipsheet._drawing.paper import Paper

_UNPRINTABLE = 5.2
_MARK = 4.0  # a crop mark's length outside the cards
_CROSS = 1.2  # and between them
_FOLIO = 6.0


class Card(NamedTuple):
    width: float
    height: float
    inset: float  # allows for the scissors, and for a printer that shifts the back
    type: Type


CARDS = {"poker": Card(63.5, 88.9, 3.6, Type(6.8)), "index": Card(76.2, 127, 4.5, Type(8.0))}


class Face(NamedTuple):
    colour: str
    foot: Lines
    foot_height: float
    folio: str
    column: Column


class Leaf(NamedTuple):
    """One side of a sheet of cards."""

    faces: list[tuple[float, float, Face]]
    marks: list[tuple[float, float, float, float]]
    back: bool


def lay_out_cards(references: Sequence[Reference], paper: Paper, card: Card) -> list[Leaf]:
    faces = [face for reference in references for face in _faces(reference, card)]
    across = max(1, int((paper.width - 2 * _UNPRINTABLE - 2) // card.width))
    down = max(1, int((paper.height - 2 * _UNPRINTABLE - 2) // card.height))
    left = (paper.width - across * card.width) / 2
    top = (paper.height - down * card.height) / 2
    places = [
        (left + x * card.width, top + y * card.height) for y in range(down) for x in range(across)
    ]
    # The sheet turns over like a page of a book, so left and right change places.
    behind = [(paper.width - x - card.width, y) for x, y in places]
    leaves = []
    for start in range(0, len(faces), 2 * len(places)):
        sheet = faces[start : start + 2 * len(places)]
        for back, corners in enumerate((places, behind)):
            placed = [(x, y, face) for (x, y), face in zip(corners, sheet[back::2], strict=False)]
            marks = list(_crop_marks(corners[: len(placed)], card, paper))
            leaves.append(Leaf(placed, marks, bool(back)))
    return leaves


def _faces(reference: Reference, card: Card) -> list[Face]:
    """Front, back, front, back."""
    width = card.width - 2 * card.inset
    foot = wrap(literal(reference.title), width - _FOLIO, FOOT_SIZE)
    foot_height = max(len(foot), 1) * line_height(FOOT_SIZE)
    room = Room(width, card.height - 2 * card.inset - foot_height - 1.4, waste=1)
    about = tuple(Paragraph(text) for text in (reference.footer, reference.credit) if text)
    topics = (*reference.topics, Topic("About these cards", about)) if about else reference.topics
    columns = pour([set_topic(topic, width, card.type) for topic in topics], room, card.type)
    while len(columns) % 2 or not columns:
        columns += pour([set_topic(Topic("Notes", ()), width, card.type)], room, card.type)
    colour = accent(reference.colour)
    return [
        Face(colour, foot, foot_height, f"{at // 2 + 1}{'ab'[at % 2]}", column)
        for at, column in enumerate(columns)
    ]


def _crop_marks(
    places: list[tuple[float, float]], card: Card, paper: Paper
) -> Iterator[tuple[float, float, float, float]]:
    """A cross at each corner, whose outer arms reach into the margin."""
    corners = sorted(
        {
            (round(x + right * card.width, 3), round(y + lower * card.height, 3))
            for x, y in places
            for right in (0, 1)
            for lower in (0, 1)
        }
    )
    for x, y in corners:
        row = [other for other, level in corners if level == y]
        file = [other for level, other in corners if level == x]
        (x1, x2), (y1, y2) = _arms(x, row, paper.width), _arms(y, file, paper.height)
        yield x1, y, x2, y
        yield x, y1, x, y2


def _arms(at: float, in_line: list[float], limit: float) -> tuple[float, float]:
    before = _MARK if at == min(in_line) else _CROSS
    after = _MARK if at == max(in_line) else _CROSS
    return max(at - before, _UNPRINTABLE), min(at + after, limit - _UNPRINTABLE)
