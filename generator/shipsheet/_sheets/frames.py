"""A planned sheet drawn in its frame, at the height that the page can give it."""

import math

from shipsheet._drawing.shapes import BLACK, Group, Line, Rect, Shape, Style
from shipsheet._sheets.log import lay_out_log
from shipsheet._sheets.plans import GUTTER, Column, Plan
from shipsheet._sheets.sections import SECTION_GAP, colour_of
from shipsheet._sheets.theme import LENGTH, RULE, TURNS

FRAME = Style(BLACK, width=0.4)
_LARGEST = 1.45  # how far a ship is enlarged where there is room


def useful_height(plan: Plan) -> float:
    """More than this would only be blank."""
    if plan.sheet.log:
        return plan.height + (TURNS.most - TURNS.usual) * LENGTH.log_line
    ships = [section.piece for section in plan.sections if section.is_ship]
    return plan.height + sum(
        ship.height * (min(_LARGEST, plan.columns[0].width / ship.width) - 1) for ship in ships
    )


def draw_sheet(plan: Plan, x: float, y: float, height: float) -> Group:
    pad = LENGTH.padding
    shapes: list[Shape] = [Rect(0, 0, plan.width, height, FRAME, 2.2), plan.header.at(pad, pad)]
    left, top, bottom = pad, pad + plan.header.height, height - pad
    shapes += _column(plan, plan.top, left, top, plan.top.height)
    top += plan.top.height
    for i, column in enumerate(plan.columns):
        if i:
            shapes.append(
                Line(left - GUTTER / 2, top + SECTION_GAP, left - GUTTER / 2, bottom, RULE)
            )
        shapes += _column(plan, column, left, top, bottom - top)
        left += column.width + GUTTER
    return Group(x, y, tuple(shapes))


def _column(plan: Plan, column: Column, x: float, y: float, height: float) -> list[Shape]:
    """Spare height first enlarges the ship, then lengthens the log or centres the drawing."""
    bottom, spare = y + height, max(0, height - column.height)
    ships = [section.piece for section in column.sections if section.is_ship]
    scale = 1.0
    if ships:
        depth = sum(ship.height for ship in ships)
        share = spare * (0.45 if column.log else 0.95)
        scale = min(_LARGEST, 1 + share / depth, *(column.width / ship.width for ship in ships))
        scale = max(1, math.floor(scale * 50) / 50)
        if not column.log:
            y += (spare - depth * (scale - 1)) / 2
    shapes: list[Shape] = []
    for piece, _, is_ship in column.sections:
        size = scale if is_ship else 1
        y += SECTION_GAP
        shapes.append(Group(x + (column.width - piece.width * size) / 2, y, piece.shapes, size))
        y += piece.height * size
    if column.log and plan.sheet.log:
        y += SECTION_GAP
        log = lay_out_log(plan.sheet.log, column.width, bottom - y, colour_of(plan.sheet))
        shapes.append(log.at(x, y))
    return shapes
