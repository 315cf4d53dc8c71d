"""A quick reference as cards to cut out: fronts on one page, and their backs on the next."""

from collections.abc import Sequence

from shipsheet._content.card import Paragraph, Reference, Topic
from shipsheet._documents.cards.topics import columns_of, set_topic, spread
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Page
from shipsheet._typeset.card_sheets import card_sheets
from shipsheet._typeset.page import PageFrame, bookmarked, in_columns, plain_foot
from shipsheet._typeset.theme import TYPE, ink

_NUMBER_WIDTH = 6.0
_WASTE = 0.99  # a topic that fits one face is never divided


_MARGIN = 3.8  # allows for the scissors, and for a printer that shifts the back


def card_pages(references: Sequence[Reference], paper: Paper, card: Paper) -> list[Page]:
    faces = [face for each in references for face in _faces(each, card.enlarged(paper.zoom))]
    return card_sheets(faces, paper.enlarged(1))


def _faces(reference: Reference, card: Paper) -> list[Page]:
    """The first card's front and back, then the second's, and so on."""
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
    while len(columns) % 2 or not columns:
        columns.append(set_topic(Topic("Notes", ()), room, TYPE.table, colour))
    faces = [in_columns(frame, [spread(each, room.height)]) for each in columns]
    faces = bookmarked(reference.title, faces)
    return [face.page(f"{at // 2 + 1}{'ab'[at % 2]}") for at, face in enumerate(faces)]
