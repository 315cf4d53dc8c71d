"""Record sheets as cards: the diagram on the front, and the ship's tables on the back."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._content.shared_tables import joined_topics
from shipsheet._content.sheet import Sheet
from shipsheet._documents.cards.topics import set_topic
from shipsheet._documents.sheets.bands import SheetChoices
from shipsheet._documents.sheets.diagram import framed, framed_height, inside, lay_out_blocks
from shipsheet._documents.sheets.heads import colour_of, name_line, narrow_head
from shipsheet._documents.sheets.pages import SheetTitles, sheet_pages
from shipsheet._documents.sheets.reference import legend_strips, table_strips
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Bookmark, Line, Page
from shipsheet._typeset.boxes import LegendEntry, Piece, Room, Strip, column, height_of, stack
from shipsheet._typeset.card_sheets import CARD_PAPERS, Backs, card_sheets, cards_fit
from shipsheet._typeset.flow import after_gap
from shipsheet._typeset.page import PageContent, PageFrame, flow_pages, numbered
from shipsheet._typeset.prose import heading, paragraph, small_print
from shipsheet._typeset.theme import TYPE, ink, theme, thin_rule

_MARGIN = 3.0
_PORTRAIT = 20.0  # its greatest height
_LEAST_PORTRAIT = 7.0
_CLOSE = 1.0


class ShipCards(NamedTuple):
    pages: list[Page]
    larger: list[tuple[Sheet, str]]  # those that need more room, each with the size that it took


def ship_cards(
    sheets: Sequence[Sheet], size: str, paper: Paper, choices: SheetChoices, backs: Backs = "duplex"
) -> ShipCards:
    """Nothing shrinks. A ship takes the next size up, then a folded card, and at last a page."""
    names = list(CARD_PAPERS)[list(CARD_PAPERS).index(size) :]
    names = [name for name in names if cards_fit(CARD_PAPERS[name], paper, backs)]
    faces: dict[str, list[Page]] = {name: [] for name in names}
    legend: dict[LegendEntry, None] = {}
    larger, too_big = [], []
    for sheet in sheets:
        tries = ((name, _sides(sheet, CARD_PAPERS[name].enlarged(paper.zoom))) for name in names)
        name, sides = next((each for each in tries if each[1]), ("page", []))
        if name != size:
            larger.append((sheet, name))
        if sides:
            faces[name] += (side.page("") for side in (sides[:1] if backs == "none" else sides))
            legend |= dict.fromkeys(sides[0].body.legend)
        else:
            too_big.append(sheet)
    if used := [name for name in names if faces[name]]:
        card = CARD_PAPERS[used[0]].enlarged(paper.zoom)
        faces[used[0]] += _key_cards(sheets, [*legend], card, backs)
    pages = [page for name in used for page in card_sheets(faces[name], paper.enlarged(1), backs)]
    if too_big:
        pages += numbered(sheet_pages(too_big, paper, choices, SheetTitles()))
    return ShipCards(pages, larger)


def _sides(sheet: Sheet, card: Paper) -> list[PageContent]:
    """The front and the back, or nothing if either is too full."""
    frame = PageFrame(card, _MARGIN / card.zoom)
    blocks = tuple(each for each in sheet.design.panel if each not in sheet.design.without_log)
    panel = after_gap(lay_out_blocks(blocks, frame.room, colour_of(sheet)), 0.4)
    own = tuple(topic for topic in sheet.design.tables if not topic.general)
    brief = sheet._replace(design=sheet.design._replace(tables=own))
    for shown, on_front, on_back in (sheet, [], panel), (brief, [], panel), (brief, panel, []):
        front = _front(sheet, frame.room, column(on_front))
        if front and (back := _back(shown, frame.room, on_back, front.legend)):
            break
    else:
        return []
    sides = [PageContent(frame, front, (Bookmark(sheet.title),)), PageContent(frame, back)]
    return [_with_fold(side) for side in sides] if card.name == "folded" else sides


def _front(sheet: Sheet, room: Room, panel: Piece) -> Piece | None:
    room = room._replace(height=room.height - panel.height)
    colour, blocks = colour_of(sheet), sheet.diagram + sheet.design.without_log
    diagram = lay_out_blocks(blocks, inside(room.width, room.height), colour)
    head = narrow_head(sheet, room.width)
    spare = room.height - head.height - framed_height(diagram) - _CLOSE
    if spare < 0:
        return None
    if spare >= _LEAST_PORTRAIT and theme().portraits:
        grander = narrow_head(sheet, room.width, min(_PORTRAIT, spare - 0.5))
        head = grander if grander.height - head.height <= spare else head
    frame = framed(diagram, room.width, colour, room.height - head.height - _CLOSE)
    return stack([stack([head, frame], _CLOSE), panel], 0)


def _back(
    sheet: Sheet, room: Room, panel: Sequence[Strip], legend: Sequence[LegendEntry]
) -> Piece | None:
    """The legend is there too if it fits."""
    colour = colour_of(sheet)
    strips = [
        Strip(name_line(sheet, room.width)),
        *panel,
        *after_gap(table_strips([sheet], room, colour), 0.4),
    ]
    options = ([*strips, *legend_strips(legend, room.width)], strips)
    return next((column(each, 0) for each in options if height_of(each) <= room.height), None)


def _with_fold(side: PageContent) -> PageContent:
    """Marks at the top and bottom edges show where to fold it."""
    paper, margin = side.frame.paper, side.frame.margin
    x, ends = paper.width / 2 - margin, (-margin, paper.height - margin - 1.5)
    marks = tuple(Line(x, y, x, y + 1.5, thin_rule()) for y in ends)
    return side._replace(body=side.body._replace(shapes=(*side.body.shapes, *marks)))


def _key_cards(
    sheets: Sequence[Sheet], legend: Sequence[LegendEntry], card: Paper, backs: Backs
) -> Iterator[Page]:
    """The legend and the general tables, since not every back has room for its own."""
    frame = PageFrame(card, _MARGIN / card.zoom)
    width = frame.room.width
    strips = [heading("Key to the cards", width, ink("")), *legend_strips(legend, width)]
    general = (topic for sheet in sheets for topic in sheet.design.tables if topic.general)
    for topic in joined_topics(general):
        strips += set_topic(topic, frame.room, TYPE.table, ink(""))
    footers = dict.fromkeys(sheet.footer for sheet in sheets)
    strips += [strip for footer in footers for strip in paragraph(footer, width, small_print())]
    sides = flow_pages(frame, strips)
    if len(sides) % 2 and backs != "none":
        sides += flow_pages(frame, [heading("Notes", width, ink(""))._replace(bookmarks=())])
    return (side.page("") for side in sides)
