"""Paints pages as PNG pictures, by way of the PDF so that the two cannot differ."""

from collections.abc import Iterable
from io import BytesIO

from shipsheet._drawing.pdf import paint_pdf
from shipsheet._drawing.shapes import Page


def paint_png(pages: Iterable[Page], dpi: int = 200, clear: bool = False) -> list[bytes]:
    """One picture a page. Each records its resolution, and so prints at true size."""
    import pypdfium2  # slow to load

    pictures = []
    with pypdfium2.PdfDocument(paint_pdf(pages, "")) as document:
        for page in document:
            picture = BytesIO()
            page.render(
                scale=dpi / 72, fill_color=(255, 255, 255, 0 if clear else 255)
            ).to_pil().save(picture, "PNG", dpi=(dpi, dpi))
            page.close()
            pictures.append(picture.getvalue())
    return pictures
