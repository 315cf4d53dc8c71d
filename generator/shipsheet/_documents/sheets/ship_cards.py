"""Record sheets as a deck of cards of one size: the panel on the front, and tables on the back."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._content.card import Topic
from shipsheet._content.shared_tables import joined_topics
from shipsheet._content.sheet import Sheet
from shipsheet._documents.cards.topics import set_topic
from shipsheet._documents.sheets.heads import colour_of
from shipsheet._documents.sheets.legend import legend_strips
from shipsheet._documents.sheets.pages import SheetChoices, SheetTitles, sheet_pages
from shipsheet._documents.sheets.panel import draw_panel, plan_panel
from shipsheet._documents.sheets.reference import class_table, class_tables, table_strips
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Bookmark, Line, Page
from shipsheet._typeset.badges import badge
from shipsheet._typeset.boxes import (
    SLACK,
    LegendEntry,
    Piece,
    Room,
    Strip,
    beside,
    column,
    height_of,
)
from shipsheet._typeset.card_sheets import CARD_PAPERS, Backs, card_sheets, cards_fit
from shipsheet._typeset.flow import after_gap
from shipsheet._typeset.page import PageContent, PageFrame, flow_pages, numbered
from shipsheet._typeset.prose import heading, paragraph, small_print
from shipsheet._typeset.text import text_box
from shipsheet._typeset.theme import TYPE, ink, thin_rule

_MARGIN = 2.6
_FOLD_MARK = 1.5
_ENDLESS = 10_000.0


class Folding(NamedTuple):
    """How many cards wide and high a card is when it lies open."""

    across: int
    down: int
    words: str


_FOLDINGS = (
    Folding(1, 1, "a card"),
    Folding(2, 1, "a folded card"),
    Folding(1, 2, "a folded card"),
    Folding(2, 2, "a card that is folded twice"),
)


class ShipCards(NamedTuple):
    pages: list[Page]
    larger: list[tuple[Sheet, str]]  # those that need more room, each with what it took


class _Card(NamedTuple):
    sheet: Sheet
    folding: Folding
    sides: list[PageContent]
    left_out: Sheet  # with just those of its tables that are not on its back


def ship_cards(
    sheets: Sequence[Sheet], size: str, paper: Paper, choices: SheetChoices, backs: Backs
) -> ShipCards:
    """Nothing shrinks. A ship takes a card that folds to the deck's size, or at last a page."""
    card = CARD_PAPERS[size]
    opened = {
        each: Paper(size, card.width * each.across, card.height * each.down) for each in _FOLDINGS
    }
    papers = {
        folding: each.enlarged(paper.zoom)
        for folding, each in opened.items()
        if cards_fit(each, paper, backs)
    }
    cards, larger, too_big = [], [], []
    for sheet in sheets:
        tries = (_card(sheet, folding, each, backs) for folding, each in papers.items())
        if made := next(filter(None, tries), None):
            cards.append(made)
        else:
            too_big.append(sheet)
        if not made or made.folding != _FOLDINGS[0]:
            larger.append((sheet, made.folding.words if made else "a page"))
    pages: list[Page] = []
    for folding in papers:
        faces = [side.page("") for each in cards if each.folding == folding for side in each.sides]
        if cards and folding == _FOLDINGS[0]:
            faces += _key_cards(cards, papers[folding], backs)
        if faces:
            pages += card_sheets(faces, paper.enlarged(1), backs)
    for footer in dict.fromkeys(sheet.footer for sheet in too_big):
        own = [sheet for sheet in too_big if sheet.footer == footer]
        pages += numbered(sheet_pages(own, paper, choices, SheetTitles()))
    return ShipCards(pages, larger)


def _card(sheet: Sheet, folding: Folding, paper: Paper, backs: Backs) -> _Card | None:
    """None if the panel does not fit."""
    frame = PageFrame(paper, _MARGIN / paper.zoom)
    room = frame.room
    panel = plan_panel(sheet.with_its_squadron(), room, sheet.design.without_chart)
    if panel.is_cramped or panel.height > room.height + SLACK:
        return None
    front = draw_panel(panel, *room)
    sides, left_out = [PageContent(frame, front, (Bookmark(sheet.title),))], sheet
    if backs != "none":
        back, left_out = _back(sheet, room, front.legend)
        sides.append(PageContent(frame, back))
    return _Card(sheet, folding, [_with_folds(side, folding) for side in sides], left_out)


def _back(sheet: Sheet, room: Room, legend: Sequence[LegendEntry]) -> tuple[Piece, Sheet]:
    """As many of its tables as fit, with the legend if that fits too; and what is left out."""
    design, colour = sheet.design, colour_of(sheet)
    number = badge(str(sheet.number or ""), 5.2, colour, TYPE.headline)
    name = text_box(sheet.title, room.width - number.width - 1.5, TYPE.long_title + 1, "name")
    top = Strip(beside([number, name], 1.5))
    topics: list[Topic] = sorted(design.tables, key=lambda topic: topic.general)
    endless = room._replace(height=_ENDLESS)  # so that its columns are balanced in one go
    for shown in range(len(topics), -1, -1):
        brief = sheet._replace(design=design._replace(tables=tuple(topics[:shown])))
        strips = [top, *after_gap(table_strips([brief], endless, colour), 0.8)]
        if height_of(strips) <= room.height:
            with_legend = [*strips, *after_gap(legend_strips(legend, room.width), 1.4)]
            fitting = with_legend if height_of(with_legend) <= room.height else strips
            rest = design._replace(tables=tuple(topics[shown:]), own_tables=())
            return column(fitting, 0), sheet._replace(design=rest)
    return top.piece, sheet


def _with_folds(side: PageContent, folding: Folding) -> PageContent:
    """Marks at the edges show where to fold it."""
    paper, margin = side.frame.paper, side.frame.margin
    marks = []
    if folding.across > 1:
        x, ends = paper.width / 2 - margin, (-margin, paper.height - margin - _FOLD_MARK)
        marks += [Line(x, y, x, y + _FOLD_MARK, thin_rule()) for y in ends]
    if folding.down > 1:
        y, ends = paper.height / 2 - margin, (-margin, paper.width - margin - _FOLD_MARK)
        marks += [Line(x, y, x + _FOLD_MARK, y, thin_rule()) for x in ends]
    return side._replace(body=side.body._replace(shapes=(*side.body.shapes, *marks)))


def _key_cards(cards: Sequence[_Card], paper: Paper, backs: Backs) -> Iterator[Page]:
    """The legend, and the tables that some ship's back had no room for."""
    frame, colour = PageFrame(paper, _MARGIN / paper.zoom), ink("")
    room, sheets = frame.room, [card.left_out for card in cards]
    legend = (entry for card in cards for entry in card.sides[0].body.legend)
    strips = [heading("Key to the cards", room.width, colour), *legend_strips(legend, room.width)]
    for name, blocks in class_tables(sheets):
        strips += class_table(name, blocks, room, colour)
    for footer in dict.fromkeys(sheet.footer for sheet in sheets):
        own = (topic for sheet in sheets if sheet.footer == footer for topic in sheet.design.tables)
        for topic in joined_topics(own):
            strips += set_topic(topic, room, TYPE.table, colour)
        strips += paragraph(footer, room.width, small_print())
    sides = flow_pages(frame, strips)
    if len(sides) % 2 and backs != "none":
        sides += flow_pages(frame, [heading("Notes", room.width, colour)._replace(bookmarks=())])
    return (side.page("") for side in sides)
