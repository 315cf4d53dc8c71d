"""The pictures of a printed HTML document, kept out of it for our own PDF painter.

WeasyPrint takes many times as long to read and draw them as SVG. So it is given a blank of each
picture's size, and says where on which page the blank fell.
"""

from shipsheet._documents.html.pdf import LaidOutPage, print_html
from shipsheet._drawing import paths
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._drawing.pdf_layers import laid_over
from shipsheet._drawing.shapes import Clipped, Group, Page
from shipsheet._typeset.boxes import Piece

_MM_PER_PIXEL = 25.4 / 96


class PictureLayer:
    def __init__(self) -> None:
        self._pictures: dict[str, Piece] = {}  # by the id of each one's blank

    def blank_for(self, picture: Piece) -> str:
        """The HTML that keeps the picture's place."""
        if not picture.width:
            return ""
        name = f"picture-{len(self._pictures) + 1}"
        self._pictures[name] = picture
        size = f'width="{picture.width:.3f}mm" height="{picture.height:.3f}mm"'
        return f'<svg id="{name}" {size}></svg>\n'

    def printed_in(self, html: str, zoom: float) -> bytes:
        """The PDF of the HTML, with each picture on its blank."""
        pdf, pages = print_html(html, zoom)
        return laid_over(pdf, paint_pdf((self._over(page, zoom) for page in pages), ""))

    def _over(self, page: LaidOutPage, zoom: float) -> Page:
        """A page of the same size, with nothing on it but the pictures."""
        scale = zoom * _MM_PER_PIXEL
        pictures = (
            Group(x * scale, y * scale, (_cropped(self._pictures[name]),), zoom)
            for name, (x, y, *_) in page.anchors.items()
            if name in self._pictures
        )
        return Page(page.width * scale, page.height * scale, tuple(pictures))


def _cropped(picture: Piece) -> Clipped:
    """As in an SVG, nothing shows outside its own box."""
    return Clipped(paths.box(0, 0, picture.width, picture.height), picture.shapes)
