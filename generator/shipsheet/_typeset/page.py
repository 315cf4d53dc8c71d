"""The frame round a page's body: margins, a head, a foot and the page's number."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Bookmark, Group, Line, Page, Style
from shipsheet._typeset.badges import badge
from shipsheet._typeset.boxes import NOTHING, Piece, Room, Strip, beside, column, stack
from shipsheet._typeset.flow import flow
from shipsheet._typeset.text import line, line_height, shortened, text_box
from shipsheet._typeset.theme import COLOUR, LENGTH, TYPE

NUMBER_WIDTH = 12.5  # the room that a foot leaves at its right for the page's number
_SMALLEST_TITLE = 9.0
_TITLE_LINES = 6
_PAPER_FOR_A_TITLE_LINE = 40.0  # so that a long title leaves room for the body
_OVERHANG = 0.5  # by which a body may stand out of its room


class PageFrame(NamedTuple):
    """The paper, and what stands above and below the body. Those include their gaps to the body."""

    paper: Paper
    margin: float
    head: Piece = NOTHING
    foot: Piece = NOTHING

    @property
    def top(self) -> float:
        return self.margin + self.head.height

    @property
    def room(self) -> Room:
        height = self.paper.height - self.top - self.foot.height - self.margin
        return Room(self.paper.width - 2 * self.margin, height)


class PageContent(NamedTuple):
    """A page that has yet to be given its number."""

    frame: PageFrame
    body: Piece
    bookmarks: tuple[Bookmark, ...] = ()

    @property
    def scale(self) -> float:
        """Less than 1 where the body cannot be divided, and would run off small paper."""
        room, body = self.frame.room, self.body
        if body.width <= room.width + _OVERHANG and body.height <= room.height + _OVERHANG:
            return 1
        return min(room.width / body.width, max(room.height, _OVERHANG) / body.height)

    def page(self, number: str) -> Page:
        paper, margin, head, foot = self.frame
        corner, bottom = line(number, TYPE.small, colour=COLOUR.quiet), paper.height - margin
        shapes = (
            head.at(margin, margin),
            Group(margin, self.frame.top, self.body.shapes, self.scale),
            foot.at(margin, bottom - foot.height),
            corner.at(paper.width - margin - corner.width, bottom - corner.height),
        )
        if (zoom := paper.zoom) == 1:
            return Page(paper.width, paper.height, shapes, self.bookmarks)
        marks = tuple(mark._replace(y=mark.y * zoom) for mark in self.bookmarks)
        return Page(paper.width * zoom, paper.height * zoom, (Group(0, 0, shapes, zoom),), marks)


def numbered(contents: Sequence[PageContent]) -> list[Page]:
    """The pages of one document."""
    return list(numbered_in_turn(contents, len(contents)))


def numbered_in_turn(contents: Iterable[PageContent], total: int) -> Iterator[Page]:
    return (each.page(f"{at} / {total}") for at, each in enumerate(contents, start=1))


def bookmarked(title: str, contents: Sequence[PageContent]) -> list[PageContent]:
    """The pages with a bookmark for the first, and with their own bookmarks under that one."""
    marks = [[mark._replace(level=mark.level + 1) for mark in each.bookmarks] for each in contents]
    return [
        each._replace(bookmarks=tuple(own if at else [Bookmark(title), *own]))
        for at, (each, own) in enumerate(zip(contents, marks, strict=True))
    ]


def flow_pages(frame: PageFrame, strips: Iterable[Strip]) -> list[PageContent]:
    """The strips down the whole width of as many pages as they need."""
    return [in_columns(frame, [each]) for each in flow(strips, frame.room.height)]


def in_columns(frame: PageFrame, columns: Sequence[Sequence[Strip]]) -> PageContent:
    """One page, with these columns side by side."""
    marks = []
    for strips in columns:
        y = frame.top - strips[0].gap
        for strip in strips:
            marks += [Bookmark(title, y + strip.gap) for title in strip.bookmarks]
            y += strip.gap + strip.piece.height
    body = beside([column(strips, 0) for strips in columns], LENGTH.gutter, 0)
    return PageContent(frame, body, tuple(marks))


def titled_frame(
    paper: Paper,
    title: str,
    subtitle: str,
    colour: str,
    small_print: Iterable[str],
    size: float = 0,
    most_lines: int = _TITLE_LINES,
) -> PageFrame:
    """A frame with the subtitle on a badge, and the title after it over a rule."""
    width = paper.width - 2 * LENGTH.page_margin
    most_lines = max(1, min(most_lines, int(paper.height / _PAPER_FOR_A_TITLE_LINE)))
    head = page_head(subtitle, title, "", colour, width, size or TYPE.page_title, most_lines)
    foot = plain_foot(small_print, width - NUMBER_WIDTH)
    return PageFrame(paper, LENGTH.page_margin, stack([head, Piece(0, 2.2)], 0, 0), foot)


def page_head(
    tab: str, title: str, corner: str, colour: str, width: float, size: float, most_lines: int = 1
) -> Piece:
    """A long title shrinks, then wraps, and then is cut."""
    small = min(size, TYPE.page_subtitle)
    words = "".join(shortened(tab, width / 3, small, 1, "heading"))
    left = (
        badge(words, min(6.6, line_height(size) + 1), colour, small, "heading")
        if words
        else NOTHING
    )
    right = line(corner, small, "bold")
    room = width - left.width - right.width - 5
    size = max(
        min(size, _SMALLEST_TITLE), min(size, room / (text_width(title, 1, "heading") or 1) - 0.1)
    )
    name = stack(
        [
            line(each, size, "heading")
            for each in shortened(title, room, size, most_lines, "heading")
        ],
        0,
        0,
    )
    y = max(name.height, left.height, right.height)
    shapes = (
        left.at(0, y - left.height),
        name.at(
            left.width and left.width + 2, min(y - name.height, y - (left.height + name.height) / 2)
        ),
        right.at(width - right.width, y - right.height - 0.5),
        Line(0, y + 0.15, width, y + 0.15, Style(colour, width=0.3)),
    )
    return Piece(width, y + 0.3, shapes)


def plain_foot(texts: Iterable[str], width: float) -> Piece:
    """A foot of small print, with each text on a line of its own."""
    words = text_box("\n".join(filter(None, texts)), width, TYPE.foot, colour=COLOUR.quiet)
    return stack([Piece(width, 1.2), words if words.height else line(" ", TYPE.foot)], 0, 0)
