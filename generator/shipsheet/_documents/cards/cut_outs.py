"""A quick reference as cards to cut out."""

from collections.abc import Sequence
from itertools import count

from shipsheet._content.card import Paragraph, Reference, Topic
from shipsheet._documents.cards.topics import columns_of, set_topic, spread
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Page
from shipsheet._typeset.card_sheets import Backs, card_sheets
from shipsheet._typeset.page import PageFrame, bookmarked, in_columns, plain_foot
from shipsheet._typeset.theme import TYPE, ink

_NUMBER_WIDTH = 6.0
_WASTE = 0.99  # a topic that fits one face is never divided


_MARGIN = 3.8  # allows for the scissors, and for a printer that shifts the back


def card_pages(
    references: Sequence[Reference], paper: Paper, card: Paper, backs: Backs
) -> list[Page]:
    card = card.enlarged(paper.zoom)
    faces = [face for each in references for face in _faces(each, card, backs)]
    return card_sheets(faces, paper.enlarged(1), backs)


def _faces(reference: Reference, card: Paper, backs: Backs) -> list[Page]:
    """Each card's front and then its back. With no backs, each face is a card."""
    foot = plain_foot([reference.title], card.width - 2 * _MARGIN / card.zoom - _NUMBER_WIDTH)
    frame = PageFrame(card, _MARGIN / card.zoom, foot=foot)
    room, colour = frame.room, ink(reference.colour)
    about = tuple(Paragraph(text) for text in (reference.footer, reference.credit) if text)
    topics = (
        *reference.topics,
        *reference.rulings,
        *[Topic("About these cards", about)] * bool(about),
    )
    strips = (set_topic(topic, room, TYPE.table, colour) for topic in topics)
    columns = columns_of(strips, room.height, _WASTE)
    side_letters = ("",) if backs == "none" else ("a", "b")
    while len(columns) % len(side_letters) or not columns:
        columns.append(set_topic(Topic("Notes", ()), room, TYPE.table, colour))
    faces = [in_columns(frame, [spread(each, room.height)]) for each in columns]
    faces = bookmarked(reference.title, faces)
    labels = (f"{number}{letter}" for number in count(1) for letter in side_letters)
    return [face.page(label) for face, label in zip(faces, labels, strict=False)]
