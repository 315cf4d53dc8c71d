"""A fleet book as HTML, in one file that needs no other."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from shipsheet._content.book import Book, BookClass
from shipsheet._documents.html.book_pictures import (
    chart_width,
    class_pictures,
    is_narrow,
    legend_pieces,
    recognition_chart,
)
from shipsheet._documents.html.documents import PictureHtml, html_document, svg_of
from shipsheet._documents.portraits import portrait_piece
from shipsheet._drawing.paper import Paper
from shipsheet._measure import Measure
from shipsheet._typeset.badges import emblem
from shipsheet._typeset.boxes import Room
from shipsheet._typeset.text import shortened

_MARGIN = 12.0
_FOR_A_COLUMN = 22.0  # of the page's width, for each figure in the table of all classes
_FOOT_SHARE, _FOOT_SIZE = 0.84, 7.5  # as in book.css


def book_html(
    book: Book,
    paper: Paper,
    measure: Measure,
    count: Callable[[int, int], None],
    css: str = "",
    picture: PictureHtml = svg_of,
) -> str:
    """`count` is told how many classes are drawn, and of how many."""
    from markdown_it import MarkdownIt

    # With no HTML, links or pictures, a description can only be words.
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    markdown.disable(["image", "link", "autolink", "reference"])
    room = Room(paper.width - 2 * _MARGIN, paper.height - 2 * _MARGIN - 3)
    classes = [each for chapter in book.chapters for each in chapter.classes]
    pictures = {}
    for done, each in enumerate(classes):
        count(done, len(classes))
        pictures[id(each)] = class_pictures(each, room, measure)
    figures = Counter(name for each in classes for name, _ in each.sheet.design.figures)
    largest = max(classes, key=_might)
    return html_document(
        "book.html",
        css,
        picture,
        book=book,
        title=f"{book.title}: fleet book",
        foot="".join(shortened(book.title, room.width * _FOOT_SHARE, _FOOT_SIZE, 1)),
        paper=paper,
        measure=measure,
        size="book",
        markdown=markdown.render,
        pictures_of=lambda each: pictures[id(each)],
        recognition=partial(recognition_chart, width=room.width),
        emblem=emblem,
        class_colours=dict.fromkeys(each.sheet.colour for each in classes),
        is_narrow=is_narrow(room),
        chart_column=round(chart_width(room) + 1, 1),
        cover=portrait_piece(largest.sheet.looks, room.width, room.height * 0.36, 6),
        columns=[name for name, _ in figures.most_common(min(6, int(room.width / _FOR_A_COLUMN)))],
        legend=legend_pieces((p for each in pictures.values() for p in each.diagram), room.width),
    )


def _might(each: BookClass) -> float:
    """The cover has the largest ship, of those that are quick."""
    build = each.sheet.looks and each.sheet.looks.build
    return build.mass * (1 + min(build.thrust, 4)) if build else 0
