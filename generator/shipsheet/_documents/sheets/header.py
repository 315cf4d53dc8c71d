"""The top of a sheet: number, name, class, points and any warning."""

import math

from shipsheet._content.sheet import Sheet
from shipsheet._documents.sheets.sections import colour_of
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import BLACK, WHITE, Line, Rect, Shape, Style, is_dark
from shipsheet._typeset.boxes import Piece, stack
from shipsheet._typeset.text import DOT, line, text_box, wrap_phrases
from shipsheet._typeset.theme import COLOUR, LENGTH, TYPE


def lay_out_header(sheet: Sheet, width: float) -> Piece:
    narrow = width < LENGTH.sheet - 2 * LENGTH.padding
    scale, small = (0.8, TYPE.small + 0.5) if narrow else (1, TYPE.body)
    colour = colour_of(sheet)
    badge = _badge(sheet.number, 8.4 * scale, colour)
    left = badge.width + 2 * scale
    points = text_box(sheet.headline, width / 3, TYPE.headline * scale, True, align=1)
    under = text_box(sheet.subline, width / 3, small, colour=COLOUR.quiet, align=1)
    name = _name(sheet.title, width - left - points.width - 2, TYPE.title * scale)
    phrases = wrap_phrases(sheet.subtitle.split(DOT), width - left - under.width - 2, small, False)
    kind = stack([line(text, small, colour=COLOUR.quiet) for text in phrases], 0, 0)
    upper = max(name.height, points.height, 5.4 * scale)
    rule = max(upper + max(kind.height, under.height) - 0.4, badge.height) + 1.1
    shapes: list[Shape] = [
        badge.at(0, 0),
        name.at(left, upper - name.height - 0.4),
        points.at(width - points.width, max(0, upper - points.height - 0.7)),
        kind.at(left, upper - 0.4),
        under.at(width - under.width, upper - 0.4),
        Line(0, rule, width, rule, Style(colour, width=0.5)),
    ]
    header = Piece(width, rule + 0.25, tuple(shapes))
    return stack([header, _banner(sheet.banner, width)], 1.2) if sheet.banner else header


def _name(title: str, width: float, largest: float) -> Piece:
    fitting = math.floor(10 * width / max(text_width(title, 1, True), 0.01)) / 10
    return text_box(title, width, max(TYPE.long_title, min(largest, fitting)), True)


def _badge(number: int, size: float, colour: str) -> Piece:
    if not number:
        frame = Rect(0.2, 0.2, size - 0.4, size - 0.4, Style(colour, "", 0.4), 1.3)
        return Piece(size, size, (frame,))
    figure = line(str(number), size * 1.45, True, WHITE if is_dark(colour) else BLACK)
    width = max(size, figure.width + 2)
    centred = figure.at((width - figure.width) / 2, (size - figure.height) / 2)
    return Piece(width, size, (Rect(0, 0, width, size, Style("", colour), 1.4), centred))


def _banner(text: str, width: float) -> Piece:
    words = text_box(text, width - 4, TYPE.body + 1, True, COLOUR.alert, align=0.5)
    height = words.height + 1.6
    frame = Rect(0.25, 0, width - 0.5, height, Style(COLOUR.alert, "", 0.5, (1.8, 0.9)), 0.8)
    return Piece(width, height, (frame, words.at((width - words.width) / 2, 0.8)))
