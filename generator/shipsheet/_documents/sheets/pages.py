"""Record sheets laid out as pages. Each page ends with the tables and the legend of its ships."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from shipsheet._content.sheet import Sheet
from shipsheet._documents.sheets.bands import BandPlanner, SheetBand, SheetChoices
from shipsheet._documents.sheets.heads import colour_of, name_line
from shipsheet._documents.sheets.reference import legend_strips, table_strips
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import BLACK, Bookmark, Line, Page, Style
from shipsheet._typeset.boxes import (
    NOTHING,
    Piece,
    Room,
    Strip,
    column,
    height_of,
    legend_of,
    stack,
)
from shipsheet._typeset.flow import ALWAYS
from shipsheet._typeset.page import (
    NUMBER_WIDTH,
    PageContent,
    PageFrame,
    flow_pages,
    page_head,
    plain_foot,
)
from shipsheet._typeset.theme import LENGTH, TYPE, ink

_LEAST_WIDTH_FOR_A_HEAD = 110.0


class SheetTitles(NamedTuple):
    """For the head of every page."""

    title: str = ""  # the fleet's name
    summary: str = ""  # how many ships there are, and their points


def sheet_pages(
    sheets: Sequence[Sheet], paper: Paper, choices: SheetChoices, titles: SheetTitles
) -> list[PageContent]:
    """A ship is never parted, unless it is too big for a page: then it runs on over several."""
    if not sheets:
        return []
    frame = _frame(sheets, paper, None if choices.compact else titles)
    filler = _PageFiller(frame, choices)
    return list(filler.pages(BandPlanner(frame.room, choices).bands(sheets)))


def lay_out_sheet(sheet: Sheet, paper: Paper) -> Page:
    """One sheet for a preview: as wide as on that paper, and of any height."""
    room = Room(paper.width - 2 * LENGTH.margin, paper.height)
    (band,) = BandPlanner(room, SheetChoices()).bands([sheet])
    body = column(_with_reference(band.strips(0), [sheet], room, compact=False), 0)
    return Page(room.width + 2, body.height + 2, (body.at(1, 1),), (Bookmark(sheet.title),))


def _frame(sheets: Sequence[Sheet], paper: Paper, titles: SheetTitles | None) -> PageFrame:
    narrow = paper.width < 2 * LENGTH.sheet
    margin = (LENGTH.card_margin if narrow else LENGTH.margin) / paper.zoom
    width, head = paper.width - 2 * margin, NOTHING
    if titles and width >= _LEAST_WIDTH_FOR_A_HEAD and len(sheets) > 1:
        factions, colours = ({each.faction for each in sheets}, {each.colour for each in sheets})
        tab = len(factions) == 1 and min(factions)
        colour = ink(min(colours) if len(colours) == 1 else "")
        head = page_head(tab or "Record sheets", *titles, colour, width, TYPE.page_subtitle)
        head = stack([head, Piece(0, 1)], 0, 0)
    footers = dict.fromkeys(sheet.footer for sheet in sheets)
    foot = max(
        (plain_foot([each], width - NUMBER_WIDTH) for each in footers), key=lambda p: p.height
    )
    return PageFrame(paper, margin, head, foot)


def _with_reference(
    strips: Sequence[Strip], sheets: Sequence[Sheet], room: Room, compact: bool
) -> list[Strip]:
    tables = () if compact else table_strips(sheets, room, colour_of(sheets[0]))
    legend = legend_strips(legend_of(strip.piece for strip in strips), room.width)
    return [*strips, *tables, *legend]


class _PageFiller:
    def __init__(self, frame: PageFrame, choices: SheetChoices) -> None:
        self._frame, self._choices = frame, choices

    def pages(self, bands: Iterable[SheetBand]) -> Iterator[PageContent]:
        page: list[tuple[SheetBand, list[Strip]]] = []
        for band in bands:
            entry = band, (band.draft or band.strips)(0)
            if page and not (self._may_join(page[0][0], band) and self._spare([*page, entry]) >= 0):
                yield from self._drawn(page)
                page = []
            page.append(entry)
        if page:
            yield from self._drawn(page)

    def _may_join(self, first: SheetBand, band: SheetBand) -> bool:
        """Ships under different rules must not share tables."""
        return not self._choices.one_per_page and first.sheets[0].footer == band.sheets[0].footer

    def _strips(self, page: Sequence[tuple[SheetBand, list[Strip]]]) -> list[Strip]:
        room, strips = self._frame.room, list[Strip]()
        for band, own in page:
            if band.again and not strips:
                strips.append(Strip(band.again, keep=ALWAYS))
            elif strips and not band.again:
                rule = Line(0, 0, room.width, 0, Style(BLACK, width=0.45))
                strips.append(Strip(Piece(room.width, 0.01, (rule,)), LENGTH.between_sheets - 0.6))
            titles = tuple(sheet.title for sheet in band.sheets)
            strips += [own[0]._replace(gap=2 if band.again else 1, bookmarks=titles), *own[1:]]
        sheets = [sheet for band, _ in page for sheet in band.sheets]
        return _with_reference(strips, sheets, room, self._choices.compact)

    def _spare(self, page: Sequence[tuple[SheetBand, list[Strip]]]) -> float:
        left = self._frame.room.height - sum(height_of(own) for _, own in page)
        return left if left < 0 else self._frame.room.height - height_of(self._strips(page))

    def _drawn(self, page: Sequence[tuple[SheetBand, list[Strip]]]) -> list[PageContent]:
        """Spare height goes to the logs and the portraits."""
        each = 0 if self._choices.compact else max(0, self._spare(page) / len(page) - 0.2)
        page = [(band, band.strips(each)) for band, _ in page]
        if each and self._spare(page) < 0:
            page = [(band, band.strips(0)) for band, _ in page]
        first = page[0][0].sheets[0]
        foot = plain_foot([first.footer], self._frame.room.width - NUMBER_WIDTH)
        frame, strips = self._frame._replace(foot=foot), self._strips(page)
        if frame.room.height < height_of(strips) <= frame.room.height + frame.head.height:
            frame = frame._replace(head=NOTHING)  # sooner than let a line or two run on
        if height_of(strips) > frame.room.height:
            again = name_line(first._replace(title=f"{first.title}, continued"), frame.room.width)
            again = again._replace(height=again.height + 1.5)
            later = (
                s._replace(heading=stack([again, s.heading or NOTHING], 0, 0)) for s in strips[1:]
            )
            strips = [strips[0], *later]
        return flow_pages(frame, strips)
