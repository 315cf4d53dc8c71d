"""How the pieces of one side are told from another's."""

from shipsheet._content.battle import Force
from shipsheet._drawing.shapes import BLACK, WHITE, Style, TextLine, is_dark, tint
from shipsheet._typeset.text import centred, fits
from shipsheet._typeset.theme import TINT, TYPE, ink, theme


def side_style(force: Force) -> Style:
    """Solid, open or tinted, so that the sides differ in black and white."""
    colour = ink(force.colour)
    tinted = tint(colour, TINT.sides or 0.2)
    fills = (colour, WHITE, tinted) if theme().filled else (tinted, WHITE, tint(colour, 0.5))
    return Style(colour, fills[force.order % 3], 0.35)


def badge_number(
    text: str, x: float, y: float, size: float, width: float, force: Force
) -> TextLine:
    """On the side's own fill, shrunk to fit."""
    while size > TYPE.small and not fits(text, width, size, "bold"):
        size = max(TYPE.small, size - 1)
    return centred(text, x, y, size, "bold", WHITE if is_dark(side_style(force).fill) else BLACK)
