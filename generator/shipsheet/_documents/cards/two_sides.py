"""A quick reference in balanced columns under its turn, in the largest type that fits a sheet."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from shipsheet._content.card import Reference, Topic, Turn
from shipsheet._documents.cards.balance import Balance, balanced_columns
from shipsheet._documents.cards.topics import columns_of, set_topic, spread
from shipsheet._drawing.paper import Paper
from shipsheet._drawing.shapes import Bookmark
from shipsheet._typeset.boxes import Piece, Room, Strip, column, height_of, stack
from shipsheet._typeset.flow import columns_in
from shipsheet._typeset.page import PageContent, PageFrame, in_columns, titled_frame
from shipsheet._typeset.theme import LENGTH, TYPE, ink

SUBTITLE = "Quick reference"
_NARROWEST_COLUMN = 58.0
_MOST_BALANCED_PAGES = 4  # a longer card just flows
_WASTE = 0.22  # the share of a column that it then leaves empty to keep a topic whole
_STEPS_FOR_BALANCE = 6  # tenths of a point given up for level columns and whole topics
_AIR = 1.12  # a page with room to spare is stretched by this much
_MOST_GROWTH = 0.6  # points over the size of prose, on a card with room to spare
_COLUMNS_UNDER_A_TURN = 3  # on narrower paper, the turn goes in a column
_UNDER_THE_TURN = 3.2


def reference_pages(reference: Reference, paper: Paper) -> list[PageContent]:
    colour = ink(reference.colour)
    small_print = [reference.footer, reference.credit]
    frame = titled_frame(paper, reference.title, SUBTITLE, colour, small_print)
    fitter = _TypeFitter(reference.topics, frame, colour)
    fits = (fitter.pages(count) for count in range(1, _MOST_BALANCED_PAGES + 1))
    pages = next(filter(None, fits), None) or _flowed(reference.topics, frame, colour)
    if reference.rulings:
        frame = titled_frame(paper, reference.title, "Our rulings", colour, small_print)
        pages += _flowed(reference.rulings, frame, colour)
    return pages


def _columns(frame: PageFrame) -> tuple[int, Room]:
    across, width = columns_in(frame.room.width, _NARROWEST_COLUMN, LENGTH.gutter)
    return across, Room(width, frame.room.height)


def _flowed(topics: Sequence[Topic], frame: PageFrame, colour: str) -> list[PageContent]:
    across, room = _columns(frame)
    strips = (set_topic(topic, room, TYPE.table, colour) for topic in topics)
    columns = columns_of(strips, room.height, _WASTE)
    starts = range(0, len(columns) or 1, across)
    return [_level(frame, columns[start : start + across]) for start in starts]


def _level(frame: PageFrame, columns: Sequence[list[Strip]]) -> PageContent:
    """A page whose columns are stretched to one height, as far as the shortest can follow."""
    tallest = max(map(height_of, columns), default=0)
    roomy = min(frame.room.height, tallest * _AIR)
    height = max(tallest, min((height_of(spread(each, roomy)) for each in columns), default=0))
    return in_columns(frame, [spread(each, height) for each in columns])


class _SetCard(NamedTuple):
    """A card in one size of type."""

    first_frame: PageFrame  # its head includes the turn
    topics: list[list[Strip]]


class _TypeFitter:
    """Tries sizes of type. Setting the topics is the slow part, so it is done once for each."""

    def __init__(self, topics: Sequence[Topic], frame: PageFrame, colour: str) -> None:
        self.frame, self.colour = frame, colour
        self.across, self.room = _columns(frame)
        opens_with_turn = topics and any(isinstance(part, Turn) for part in topics[0].parts)
        self.turn = topics[0] if opens_with_turn and self.across >= _COLUMNS_UNDER_A_TURN else None
        self.topics = topics[1:] if self.turn else topics
        self.by_size: dict[float, _SetCard] = {}

    def pages(self, count: int) -> list[PageContent]:
        """So many pages, or none if the card needs more even in the smallest type."""
        if not self._balance(TYPE.table, count):
            return []
        tenths = range(round(10 * (TYPE.prose + _MOST_GROWTH)), round(10 * TYPE.table), -1)
        sizes = [*(each / 10 for each in tenths), TYPE.table]
        first = bisect_left(sizes, True, key=lambda size: bool(self._balance(size, count)))
        near = sizes[first : first + _STEPS_FOR_BALANCE + 1]
        tries = {size: found for size in near if (found := self._balance(size, count))}
        size = min(tries, key=lambda size: tries[size].faults)
        return self._pages(self._set_in(size).first_frame, tries[size].columns)

    def _pages(self, first_frame: PageFrame, columns: list[list[Strip]]) -> list[PageContent]:
        first = _level(first_frame, columns[: self.across])
        if self.turn:
            mark = Bookmark(self.turn.title, self.frame.top)
            first = first._replace(bookmarks=(mark, *first.bookmarks))
        starts = range(self.across, len(columns), self.across)
        return [first, *(_level(self.frame, columns[at : at + self.across]) for at in starts)]

    def _balance(self, size: float, pages: int) -> Balance | None:
        first_frame, topics = self._set_in(size)
        heights = [first_frame.room.height, *[self.room.height] * (pages - 1)]
        if min(heights) <= 0 or sum(map(height_of, topics)) > sum(heights) * self.across:
            return None
        return balanced_columns(topics, [each for each in heights for _ in range(self.across)])

    def _set_in(self, size: float) -> _SetCard:
        if size not in self.by_size:
            frame = self.frame
            if self.turn:
                strips = set_topic(self.turn, frame.room, (size + TYPE.table) / 2, self.colour)
                turn = column(strips, 0)
                head = stack([frame.head, turn, Piece(0, _UNDER_THE_TURN)], 0, 0)
                frame = frame._replace(head=head)
            topics = [set_topic(topic, self.room, size, self.colour) for topic in self.topics]
            self.by_size[size] = _SetCard(frame, topics)
        return self.by_size[size]
