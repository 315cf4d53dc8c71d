"""Parts that have one reader, run on over the same pages."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from shipsheet._drawing.shapes import Bookmark
from shipsheet._typeset.boxes import NOTHING, Piece, Strip, height_of, stack, widened
from shipsheet._typeset.flow import ALWAYS, after_gap, flow
from shipsheet._typeset.page import PageContent, PageFrame, in_columns

_BETWEEN_PARTS = 5.0
_FULL_ENOUGH = 0.52  # of a page's body
_STEP = 4.0  # by which pages are shortened, to leave more for the last

Pages = list[list[Strip]]


class SharedPart(NamedTuple):
    title: str
    banner: Piece  # stands over it, and over each further page of it
    strips: Sequence[Strip]


def evened(strips: Sequence[Strip], height: float) -> Pages:
    """The strips of each page. Earlier pages give way to a last one that would be mostly empty."""
    pages = flow(strips, height)
    for steps in range(1, int(height * (1 - _FULL_ENOUGH) / _STEP)):
        if not _thin(pages, height):
            break
        shorter = flow(strips, height - steps * _STEP)
        if len(shorter) > len(pages):
            break
        if _thin(shorter, height) < _thin(pages, height):
            pages = shorter
    return pages


def shared_pages(frame: PageFrame, parts: Sequence[SharedPart]) -> list[PageContent]:
    """As few pages as may be. A part starts a fresh one where that costs nothing.

    Each part has a bookmark, with its own under that one.
    """
    height = frame.room.height
    ways = ([page for run in runs for page in evened(run, height)] for runs in _runs(parts))
    pages = min(ways, key=lambda way: (len(way), _thin(way, height)))
    banners = {id(part.banner) for part in parts}
    contents = []
    for strips in pages:
        page = in_columns(frame, [strips])
        levels = (int(id(strip.piece) not in banners) for strip in strips for _ in strip.bookmarks)
        marks = (Bookmark(m.title, m.y, n) for m, n in zip(page.bookmarks, levels, strict=True))
        contents.append(page._replace(bookmarks=tuple(marks)))
    return contents


def _thin(pages: Pages, height: float) -> int:
    return sum(1 for strips in pages if height_of(strips) < _FULL_ENOUGH * height)


def _runs(parts: Sequence[SharedPart]) -> Iterator[list[list[Strip]]]:
    """Each way to join the parts into runs that start fresh pages, with the most runs first."""
    first, *later = map(_under_banner, parts)
    for joins in sorted(product((False, True), repeat=len(later)), key=sum):
        runs = [first]
        for strips, is_joined in zip(later, joins, strict=True):
            runs = [*runs[:-1], runs[-1] + strips] if is_joined else [*runs, strips]
        yield runs


def _under_banner(part: SharedPart) -> list[Strip]:
    top = Strip(part.banner, _BETWEEN_PARTS, keep=ALWAYS, bookmarks=(part.title,))
    body = (
        strip._replace(
            piece=widened(strip.piece, max(strip.piece.width, part.banner.width), 0),
            heading=stack([part.banner, strip.heading or NOTHING], 0, 0),
        )
        for strip in after_gap(part.strips, 0)
    )
    return [top, *body]
