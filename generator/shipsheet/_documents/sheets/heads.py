"""The head of a ship's panel: its number, name, class and points, and a portrait if it is wide."""

import math

from shipsheet._content.sheet import Sheet
from shipsheet._documents.portraits import portrait_piece
from shipsheet._drawing import paths
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import BLACK, WHITE, Clipped, Group, Line, Path, Rect, Shape, Style
from shipsheet._typeset.badges import emblem
from shipsheet._typeset.boxes import NOTHING, Piece, beside, stack
from shipsheet._typeset.text import DOT, centred, fits, line, text_box
from shipsheet._typeset.theme import COLOUR, TINT, TYPE, ink, shade, theme

CORNER = 1.8  # the radius of a panel's corners
_HEIGHT = 8.8
_SLANT = 2.4
_GAP = 1.2
_EMBLEM = 6.0
_LEAST_PORTRAIT, _PORTRAIT = 17.0, 30.0  # its length
_LEAST_NAME = 16.0  # with less room than this, the points are left out


def colour_of(sheet: Sheet) -> str:
    return ink(sheet.colour)


def head_width(sheet: Sheet) -> float:
    """The least at which neither the name nor the class wraps."""
    name = text_width(sheet.title, TYPE.long_title, "name")
    about = text_width(_abouts(sheet)[-1], TYPE.small, "italic")
    return _tab_width(sheet) + max(name, about) + _points(sheet).width + 2 * _GAP + 0.2


def head_height(sheet: Sheet, width: float) -> float:
    return _height_for(_words(sheet, width)[0])


def _height_for(titles: Piece) -> float:
    return max(_HEIGHT, titles.height + 1.2)


def lay_out_head(sheet: Sheet, width: float, height: float = 0, zoom: float = 1) -> Piece:
    """The emblem, and then the portrait, take what room the words leave. `zoom` enlarges all."""
    colour, tab, width = colour_of(sheet), _tab_width(sheet), width / zoom
    titles, points = _words(sheet, width)
    height = max(height, _height_for(titles))
    spare = width - tab - titles.width - points.width - 3 * _GAP
    sign = emblem(sheet.emblem, _EMBLEM, colour) if spare >= _EMBLEM + _GAP else NOTHING
    spare -= sign.width + 4 * _GAP
    picture = NOTHING
    if spare >= _LEAST_PORTRAIT:
        picture = _portrait(sheet, min(_PORTRAIT, spare // 4 * 4), zoom)
    right = beside([picture, sign, points], _GAP)
    shapes = (
        *_band(sheet, width, height, CORNER / zoom),
        titles.at(tab, (height - titles.height) / 2),
        right.at(width - _GAP - right.width, (height - right.height) / 2),
    )
    return Piece(width * zoom, height * zoom, (Group(0, 0, shapes, zoom),))


def _portrait(sheet: Sheet, width: float, zoom: float) -> Piece:
    """It has the detail that suits the size at which it will be printed."""
    full = portrait_piece(sheet.looks, width * zoom, (_HEIGHT - 0.8) * zoom, 1.4 * zoom)
    return Piece(full.width / zoom, full.height / zoom, (Group(0, 0, full.shapes, 1 / zoom),))


def _tab_width(sheet: Sheet) -> float:
    return max(5.4, text_width(str(sheet.number), TYPE.headline + 2, "bold") + 1.4) + _SLANT + 1.2


def _band(sheet: Sheet, width: float, height: float, corner: float) -> list[Shape]:
    """A ship with no number has its tab left open, to write one in."""
    colour, end = colour_of(sheet), _tab_width(sheet) - 0.6
    is_filled = bool(sheet.number) and theme().filled
    tab = paths.polygon([(0, 0), (end, 0), (end - _SLANT, height), (0, height)])
    areas = (
        Rect(0, 0, width, height, Style("", shade(colour, TINT.heading))),
        Path(tab, Style("", colour) if is_filled else Style(colour, WHITE, 0.3)),
    )
    shapes: list[Shape] = [
        Clipped(paths.rounded(0, 0, width, height + corner, corner), areas),
        Line(0, height, width, height, Style(BLACK, width=0.2)),
    ]
    if sheet.number:
        middle, size = (end - _SLANT / 2) / 2, TYPE.headline + 2
        figure = WHITE if is_filled else colour
        shapes.append(centred(str(sheet.number), middle, height / 2, size, "bold", figure))
    return shapes


def _words(sheet: Sheet, width: float) -> tuple[Piece, Piece]:
    """The name over the class, and the points. A long name shrinks to a point, and then wraps."""
    points, room = _points(sheet), width - _tab_width(sheet) - 2 * _GAP
    if room - points.width < _LEAST_NAME:
        points = NOTHING
    room -= points.width
    fitting = math.floor(10 * room / max(text_width(sheet.title, 1, "name"), 0.01)) / 10
    name = text_box(sheet.title, room, max(TYPE.long_title, min(TYPE.headline, fitting)), "name")
    abouts = _abouts(sheet)
    about = next((each for each in abouts if fits(each, room, TYPE.small, "italic")), abouts[-1])
    under = text_box(about, room, TYPE.small, "italic", colour_of(sheet))
    return stack([name, under], -0.2, 0), points


def _abouts(sheet: Sheet) -> list[str]:
    """What may stand under the name, from the longest."""
    subtitle = "" if sheet.subtitle == sheet.title else sheet.subtitle
    abouts = [DOT.join(filter(None, [subtitle, sheet.faction])), subtitle or sheet.faction]
    if subtitle.startswith(own_class := f"{sheet.class_name} class"):
        abouts.append(own_class)
    return abouts


def _points(sheet: Sheet) -> Piece:
    if not sheet.design.price:
        return NOTHING
    name, value = sheet.design.price
    words = line(name if name[:2].isupper() else name.lower(), TYPE.small, colour=COLOUR.quiet)
    return stack([line(value, TYPE.headline - 1, "bold", colour_of(sheet)), words], -0.4, 1)


def banner(sheet: Sheet, width: float) -> Piece:
    """The warning across a sheet, if it has one."""
    if not sheet.banner:
        return NOTHING
    words = text_box(sheet.banner, width - 2, TYPE.body, "bold", COLOUR.alert, align=0.5)
    height = words.height + 1.2
    edge = Rect(0, 0, width, height, Style(COLOUR.alert, "", 0.5, (1.8, 0.9)), 0.8)
    return Piece(width, height, (edge, words.at((width - words.width) / 2, 0.6)))
