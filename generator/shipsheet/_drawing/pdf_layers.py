"""Lays the pages of one PDF over those of another."""

from io import BytesIO
from typing import Any


def laid_over(pdf: bytes, layer: bytes) -> bytes:
    """`pdf`, with its links and bookmarks, and with each page of `layer` on top of its own."""
    from pypdf import PdfReader, PdfWriter

    writer = PdfWriter(clone_from=BytesIO(pdf), keep_initial_header=True)
    for page, over in zip(writer.pages, PdfReader(BytesIO(layer)).pages, strict=True):
        _draw_on(page, _as_form(over, writer))
    writer.write(written := BytesIO())
    return written.getvalue()


def _as_form(page: Any, writer: Any) -> Any:
    """A form is copied as it is, where pypdf's `merge_page` would parse every operator."""
    from pypdf.generic import NameObject

    form = page["/Contents"].clone(writer)
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = page.mediabox
    form[NameObject("/Resources")] = page["/Resources"].clone(writer)
    return form.indirect_reference


def _draw_on(page: Any, form: Any) -> None:
    from pypdf.generic import NameObject

    name = NameObject(f"/layer{form.idnum}")
    page["/Resources"]["/XObject"][name] = form
    contents = page["/Contents"]
    contents.set_data(b"q\n%b\nQ %b Do" % (contents.get_data(), name.encode()))
