"""The runs of pages that make up a pack, and the list of what is in them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shipsheet._drawing.shapes import Page
from shipsheet._typeset.page import PageContent, bookmarked, numbered


class PackSection(NamedTuple):
    """A run of pages that starts on a fresh one. Its top bookmarks name the parts in it."""

    advice: str  # on printing it, or who gets it
    pages: Sequence[PageContent]
    is_to_scale: bool = False  # it is measured with, so it must never be shrunk


class ContentsLine(NamedTuple):
    first: int
    last: int
    title: str
    advice: str


def titled(
    title: str, advice: str, pages: Sequence[PageContent], is_to_scale: bool = False
) -> PackSection:
    """A section that is all one part."""
    return PackSection(advice, bookmarked(title, pages), is_to_scale)


def pack_pages(sections: Sequence[PackSection]) -> list[Page]:
    """The pack as one document, numbered right through."""
    return numbered([page for section in sections for page in section.pages])


def contents_of(sections: Sequence[PackSection], first: int) -> Iterator[ContentsLine]:
    """`first` is the number of their first page."""
    for section in sections:
        lines: list[ContentsLine] = []
        for number, page in enumerate(section.pages, first):
            starts = [mark for mark in page.bookmarks if not mark.level]
            if lines and not (starts and starts[0].y <= page.frame.top + 1):
                lines[-1] = lines[-1]._replace(last=number)
            lines += [ContentsLine(number, number, mark.title, section.advice) for mark in starts]
        yield from lines
        first += len(section.pages)
