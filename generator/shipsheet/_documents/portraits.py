"""A ship's portrait as a piece of a page, or as a picture by itself."""

from shipsheet._content.looks import Looks
from shipsheet._drawing.art import art_stamp
from shipsheet._drawing.shapes import Bookmark, Page, Placed, Stamp
from shipsheet._portraits.outline import hull_length
from shipsheet._portraits.portrait import portrait
from shipsheet._typeset.boxes import NOTHING, Piece
from shipsheet._typeset.theme import COLOUR, theme

_LARGEST_ALONE = 2.0  # times the size that its mass gives it


def portrait_piece(looks: Looks | None, width: float, height: float, largest: float = 1.4) -> Piece:
    """As large as fits, with the bow to the right; nothing where the theme has no portraits."""
    if not (looks and theme().portraits) or min(width, height) < 4:
        return NOTHING
    looks = looks if theme().coloured else looks._replace(colour=COLOUR.accent)
    stamp = _stamp(looks, round(width, 1), round(height, 1), largest)
    return Piece(stamp.width, stamp.height, (Placed(stamp.width / 2, stamp.height / 2, stamp),))


def _stamp(looks: Looks, width: float, height: float, largest: float) -> Stamp:
    if not looks.picture:
        return portrait(looks, width, height, largest)
    longest = largest * hull_length(looks.build.mass)
    return art_stamp(looks.picture, min(width, longest), min(height, longest))


def portrait_page(looks: Looks, title: str) -> Page:
    """Pictures of different ships are to one scale."""
    stamp = _stamp(looks, 1000, 1000, _LARGEST_ALONE)
    width, height = stamp.width + 1, stamp.height + 1
    return Page(width, height, (Placed(width / 2, height / 2, stamp),), (Bookmark(title),))
