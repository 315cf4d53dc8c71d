"""A quick reference in columns, in the largest type that fits the two sides of a sheet."""

from bisect import bisect_left
from collections.abc import Sequence

from shipsheet._content.card import Reference, Topic
from shipsheet._documents.cards.topics import columns_of, set_topic, spread
from shipsheet._drawing.paper import Paper
from shipsheet._typeset.boxes import Room, Strip, height_of
from shipsheet._typeset.flow import columns_in
from shipsheet._typeset.page import PageContent, PageFrame, in_columns, titled_frame
from shipsheet._typeset.theme import LENGTH, TYPE, ink

SUBTITLE = "Quick reference"
_NARROWEST_COLUMN = 58.0
_WASTES = (0.45, 0.22, 0.06)  # shares of a column left empty to keep topics whole, best first
_STEPS_FOR_WHOLE_TOPICS = 3  # tenths of a point given up for that


def reference_pages(reference: Reference, paper: Paper) -> list[PageContent]:
    colour = ink(reference.colour)
    small_print = [reference.footer, reference.credit]
    frame = titled_frame(paper, reference.title, SUBTITLE, colour, small_print)
    across, width = columns_in(frame.room.width, _NARROWEST_COLUMN, LENGTH.gutter)
    room = Room(width, frame.room.height)
    fit = _TypeFitter(reference.topics, room, colour)
    best = fit.best(across, TYPE.table) or fit.best(2 * across, TYPE.table)
    columns = [spread(each, room.height) for each in best or fit.columns(TYPE.table, _WASTES[1])]
    pages = _pages(frame, columns, across)
    if reference.rulings:
        frame = titled_frame(paper, reference.title, "Our rulings", colour, small_print)
        topics = (set_topic(topic, room, TYPE.table, colour) for topic in reference.rulings)
        pages += _pages(frame, columns_of(topics, frame.room.height, _WASTES[1]), across)
    return pages


def _pages(frame: PageFrame, columns: Sequence[list[Strip]], across: int) -> list[PageContent]:
    starts = range(0, len(columns) or 1, across)
    return [in_columns(frame, columns[start : start + across]) for start in starts]


class _TypeFitter:
    """Tries sizes of type. Setting the topics is the slow part, so it is done once for each."""

    def __init__(self, topics: Sequence[Topic], room: Room, colour: str) -> None:
        self.topics, self.room, self.colour = topics, room, colour
        self.by_size: dict[float, list[list[Strip]]] = {}

    def _set_in(self, size: float) -> list[list[Strip]]:
        if size not in self.by_size:
            self.by_size[size] = [set_topic(t, self.room, size, self.colour) for t in self.topics]
        return self.by_size[size]

    def columns(self, size: float, waste: float = _WASTES[-1]) -> list[list[Strip]]:
        return columns_of(self._set_in(size), self.room.height, waste)

    def best(self, count: int, smallest: float) -> list[list[Strip]] | None:
        """The topics in no more than so many columns, if type of the smallest size allows it."""
        # Height falls at most with the square of the size, which often settles it at once.
        tallest = sum(map(height_of, self._set_in(TYPE.prose)))
        if 0.9 * tallest * (smallest / TYPE.prose) ** 2 > count * self.room.height:
            return None

        def fits(size: float) -> bool:
            return len(self.columns(size)) <= count

        sizes = [n / 10 for n in range(round(10 * TYPE.prose), round(10 * smallest) - 1, -1)]
        first = 0 if fits(TYPE.prose) else bisect_left(sizes, True, key=fits)
        near = sizes[first : first + _STEPS_FOR_WHOLE_TOPICS + 1]
        tries = (self.columns(size, waste) for waste in _WASTES for size in near)
        return next((columns for columns in tries if len(columns) <= count), None)
