"""The heads over ships: number, emblem, name, main figures and portrait."""

import math

from shipsheet._content.sheet import Sheet
from shipsheet._documents.portraits import portrait_piece
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import BLACK, Line, Rect, Style
from shipsheet._typeset.badges import badge, emblem
from shipsheet._typeset.boxes import Piece, beside, lines_of, span, stack, widened
from shipsheet._typeset.text import DOT, line, text_box, wrap_phrases
from shipsheet._typeset.theme import COLOUR, LENGTH, TYPE, cached_by_theme, ink, theme, thin_rule

_BADGE = 9.4  # its height in a wide head
_SMALL_BADGE = 5.2
_NAME = 30.0  # the least width for a name that shares its line with the figures
_SQUADRON = 11.5  # the height of a squadron's head


def colour_of(sheet: Sheet) -> str:
    return ink(sheet.colour)


def wide_head(sheet: Sheet, width: float, portrait_height: float, draft: bool = False) -> Piece:
    """For a ship that has the width of the page. A draft only leaves room for the portrait."""
    colour = colour_of(sheet)
    number = badge(_number(sheet), _BADGE, colour, 20)
    picture = Piece(width * 0.47, portrait_height)
    if not (draft and sheet.looks and theme().portraits):
        picture = portrait_piece(sheet.looks, picture.width, picture.height, 2)
    room = width * 0.52 if picture.width else width * 0.6
    top = beside(
        [number, _titles(sheet.title, _about(sheet), room - number.width - 2, 20, colour)],
        2,
    )
    sign = emblem(sheet.emblem, 7, colour)
    if not picture.width:
        figures = _figures(sheet, width - room - sign.width - 3)
        return _warned(_apart(top, beside([figures, sign], 2), width), sheet)
    under = beside([widened(sign, number.width - 3), _figures(sheet, room - number.width)], 3)
    left = stack([top, under], min(3, max(0.4, (picture.height - 18) / 4)), 0)
    return _warned(_apart(left, widened(picture, width * 0.47), width), sheet)


def narrow_head(sheet: Sheet, width: float, portrait_height: float = 0) -> Piece:
    """For one column, or a card. With no height of its own, the portrait is beside the name."""
    colour = colour_of(sheet)
    number = badge(_number(sheet), _SMALL_BADGE + 1.4, colour, TYPE.headline + 2)
    sign = emblem(sheet.emblem, 5.6, colour)
    corner = sign if portrait_height else portrait_piece(sheet.looks, min(26, width * 0.33), 8.4)
    if not portrait_height and width > 1.5 * LENGTH.sheet:
        right = beside([_figures(sheet, width * 0.45), corner], 1.5)
        if (room := width - number.width - sign.width - right.width - 3.5) > _NAME:
            titles = _titles(
                sheet.title, _about(sheet), room, TYPE.headline + 1, colour, TYPE.small
            )
            return _warned(_apart(beside([number, sign, titles], 1), right, width), sheet)
    room = width - number.width - corner.width - 2
    titles = _titles(sheet.title, _about(sheet), room, TYPE.headline + 1, colour, TYPE.small)
    parts = [_apart(beside([number, titles], 1), corner, width)]
    if portrait_height:
        parts += [portrait_piece(sheet.looks, width, portrait_height), _figures(sheet, width)]
    else:
        parts.append(_apart(sign, _figures(sheet, width - sign.width - 0.5), width))
    return _warned(stack(parts, 0.2), sheet)


def squadron_head(sheet: Sheet, number: int, width: float) -> Piece:
    colour = colour_of(sheet)
    name = sheet.squadron or f"{sheet.class_name or sheet.design.kind} squadron".strip()
    about = DOT.join(filter(None, [f"{number} × {sheet.subtitle or 'one design'}", sheet.faction]))
    sign = emblem(sheet.emblem, 8.5, colour)
    if width < 2 * LENGTH.sheet:
        top = beside([sign, _titles(name, about, width - 11, TYPE.headline + 2, colour)], 2)
        picture = portrait_piece(sheet.looks, width, _SQUADRON)
        return _warned(
            stack([widened(top, width, 0), picture, _figures(sheet, width, True)], 0.4), sheet
        )
    picture = portrait_piece(sheet.looks, width * 0.25, _SQUADRON)
    figures = _figures(sheet, width * 0.4, each=True)
    right = beside([figures, picture], 3)
    titles = _titles(name, about, width - right.width - sign.width - 5, 20 - 5, colour)
    return _warned(_apart(beside([sign, titles], 2), right, width), sheet)


def name_line(sheet: Sheet, width: float) -> Piece:
    """For a ship under its squadron's head, or on the back of its card."""
    number = badge(_number(sheet), _SMALL_BADGE, colour_of(sheet), TYPE.headline)
    name = _name(sheet.title, width - number.width - 1.5, TYPE.headline)
    return widened(beside([number, name], 1.5), width, 0)


def _number(sheet: Sheet) -> str:
    return str(sheet.number or "")


def _about(sheet: Sheet) -> str:
    subtitle = "" if sheet.subtitle == sheet.title else sheet.subtitle
    return DOT.join(filter(None, [subtitle, sheet.squadron, sheet.faction]))


def _apart(left: Piece, right: Piece, width: float) -> Piece:
    height = max(left.height, right.height)
    shapes = (
        left.at(0, (height - left.height) / 2),
        right.at(width - right.width, (height - right.height) / 2),
    )
    return Piece(width, height, shapes)


def _name(title: str, width: float, largest: float) -> Piece:
    fitting = math.floor(10 * width / max(text_width(title, 1, True), 0.01)) / 10
    return text_box(title, width, max(TYPE.long_title, min(largest, fitting)), True)


def _titles(
    title: str, about: str, width: float, size: float, colour: str, small: float = 0
) -> Piece:
    small = small or TYPE.page_subtitle
    texts = wrap_phrases(about.split(DOT), width, small, False) if about else []
    under = stack([line(text, small, colour=colour) for text in texts], 0, 0)
    return stack([_name(title, width, size), under], -size / 32, 0)


def _figures(sheet: Sheet, width: float, each: bool = False) -> Piece:
    """Each value over its name, with a line between two."""
    cells = [_figure(*figure, BLACK, width) for figure in sheet.design.figures]
    if price := sheet.design.price:
        cells.append(_figure(price[0] + " each" * each, price[1], colour_of(sheet), width, True))
    rows = []
    for row in lines_of([cell for cell in cells if cell.width], 1.4, width):
        gap = min(5, (width - span(row, 0)) / len(row))
        piece, x, rules = beside(row, gap, 0), -gap / 2, []
        for cell in row[:-1]:
            x += cell.width + gap
            rules.append(Line(x, 0.8, x, piece.height - 0.5, thin_rule()))
        rows.append(piece._replace(shapes=(*piece.shapes, *rules)))
    return stack(rows, 0.2)


@cached_by_theme
def _figure(name: str, value: str, colour: str, width: float, bold: bool = False) -> Piece:
    number = text_box(value, width, TYPE.headline, bold, colour, 0.5)
    return stack([number, text_box(name, width, TYPE.small, False, COLOUR.quiet, 0.5)], -0.7)


def _warned(head: Piece, sheet: Sheet) -> Piece:
    if not sheet.banner:
        return head
    words = text_box(sheet.banner, head.width - 4, TYPE.body + 1, True, COLOUR.alert, align=0.5)
    height = words.height + 1.6
    edge = Rect(0.25, 0, head.width - 0.5, height, Style(COLOUR.alert, "", 0.5, (1.8, 0.9)), 0.8)
    banner = Piece(head.width, height, (edge, words.at((head.width - words.width) / 2, 0.8)))
    return stack([head, banner], 1)
