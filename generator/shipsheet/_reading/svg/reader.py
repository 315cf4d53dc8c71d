"""An SVG file to `Artwork`, with a list of all in it that was not drawn."""

from shipsheet._art import Artwork
from shipsheet._reading.svg.cropping import cropped
from shipsheet._reading.svg.document import SvgDocument
from shipsheet._reading.svg.scene import SvgScene
from shipsheet._wording import listed


def read_svg(source: bytes | str) -> tuple[Artwork, list[str]]:
    """The drawing, and what could not be drawn. Raises `ValueError`, as `read_photo` does."""
    try:
        document = SvgDocument(source)
        parts, canvas = SvgScene(document).whole()
        art = cropped(parts, canvas)
        if art is None and canvas and (art := cropped(parts, None)):
            document.leave_out("canvas, since all of the drawing lies off it", document.root)
    except RecursionError:
        raise ValueError("is nested too deep, or uses a part inside itself") from None
    except ArithmeticError:
        raise ValueError("has a number that is too large or too small to draw") from None
    left_out = document.left_out()
    if art is None:
        lacking = f", since we cannot draw its {listed(left_out, 'and')}" if left_out else ""
        raise ValueError(f"has no shape to draw{lacking}")
    return art, left_out
