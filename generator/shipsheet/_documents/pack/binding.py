"""Sections bound into one PDF, with bookmarks."""

import io
from collections.abc import Iterator, Sequence
from typing import Any

from shipsheet._documents.pack.parts import Section
from shipsheet._drawing.fonts import printable
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._drawing.shapes import Bookmark

_PER_MM = 72 / 25.4


def bind(sections: Sequence[Section], typeset: bytes, title: str) -> bytes:
    pages = [page for section in sections for page in section.pages]
    if not any(section.typeset for section in sections):
        return paint_pdf(pages, title)
    from pypdf import PdfReader, PdfWriter
    from pypdf.generic import Fit

    # Ours are painted together, so that they share their fonts and symbols.
    painted = paint_pdf([page._replace(bookmarks=()) for page in pages], title) if pages else b""
    ours = iter(PdfReader(io.BytesIO(painted)).pages if pages else ())
    theirs = iter(PdfReader(io.BytesIO(typeset)).pages)
    writer: Any = PdfWriter()
    parent = None
    for section in sections:
        for marks in _bookmarks(section):
            page = writer.add_page(next(theirs if section.typeset else ours))
            for mark in marks:
                fit = Fit.xyz(0, round(float(page.mediabox.height) - mark.y * _PER_MM, 2))
                under = parent if mark.level else None
                item = writer.add_outline_item(
                    title=printable(mark.title), page_number=page, parent=under, fit=fit
                )
                parent = parent if mark.level else item
    writer.add_metadata({"/Title": printable(title), "/Creator": "shipsheet"})
    writer.create_viewer_preferences().print_scaling = "/None"
    writer.page_mode = "/UseOutlines"
    writer.write(bound := io.BytesIO())
    return bound.getvalue()


def _bookmarks(section: Section) -> Iterator[Sequence[Bookmark]]:
    """Page by page."""
    yield from (page.bookmarks for page in section.pages)
    yield from ([] if at else [Bookmark(section.title)] for at in range(section.typeset))
