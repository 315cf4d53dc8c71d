"""The slanted badge that carries a ship's number or a page's subject, and a side's emblem."""

from functools import cache

from shipsheet._art import Artwork, Emblem
from shipsheet._drawing import paths
from shipsheet._drawing.art import art_stamp
from shipsheet._drawing.faces import Face
from shipsheet._drawing.shapes import WHITE, Path, Placed, Stamp, Style
from shipsheet._layouts import settings_in
from shipsheet._typeset.boxes import NOTHING, Piece
from shipsheet._typeset.text import line
from shipsheet._typeset.theme import theme

_SLANT = 0.28  # of its height


def badge(text: str, height: float, colour: str, size: float, face: Face = "bold") -> Piece:
    """With no text it is left open, to write in."""
    filled = bool(text) and theme().filled
    words = line(text, size, face, WHITE if filled else colour)
    slant, stripe = height * _SLANT, height * 0.08
    end = max(height * 0.92, words.width + height * 0.42)

    def slanted(left: float, right: float, upright: bool = False) -> paths.Steps:
        top = left if upright else left + slant
        return paths.polygon([(top, 0), (right + slant, 0), (right, height), (left, height)])

    shapes = (
        Path(slanted(0, end, True), Style("", colour) if filled else Style(colour, "", 0.3)),
        Path(slanted(end + stripe, end + 2 * stripe), Style("", colour)),
        words.at((end + slant / 2 - words.width) / 2, (height - words.height) / 2),
    )
    return Piece(end + 2 * stripe + slant, height, shapes)


def emblem(name: Emblem, size: float, colour: str) -> Piece:
    if not name:
        return NOTHING
    own = art_stamp(name, size, size) if isinstance(name, Artwork) else None
    return Piece(
        size, size, (Placed(size / 2, size / 2, own or _emblem_stamp(name, size, colour)),)
    )


@cache
def _emblem_stamp(name: str, size: float, colour: str) -> Stamp:
    inks = {
        "line": Style(colour, "", max(0.2, size / 26)),
        "solid": Style("", colour),
        "hole": Style("", WHITE),
    }
    shapes = tuple(
        Path(paths.scaled(paths.parse(outline), size / 21), inks[how])
        for part in settings_in("emblems.yaml")[name]
        for how, outline in part.items()
    )
    return Stamp("emblem", size, size, shapes)
