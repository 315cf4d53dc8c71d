"""A planned sheet drawn in its frame, at the height that the page can give it."""

import math

from shipsheet._drawing.shapes import BLACK, Group, Line, Rect, Shape, Style
from shipsheet._sheets.log import lay_out_log
from shipsheet._sheets.pieces import Piece
from shipsheet._sheets.plans import Column, Plan, Tier, tier_height
from shipsheet._sheets.sections import SECTION_GAP, Section, colour_of
from shipsheet._sheets.silhouette import in_silhouette
from shipsheet._sheets.theme import LENGTH, RULE, TURNS

FRAME = Style(BLACK, width=0.4)
_LARGEST = 1.4  # how far a ship is enlarged where there is room


def useful_height(plan: Plan) -> float:
    """More than this would only be blank."""
    for_ships = sum(
        6 + ship.height * (min(_LARGEST, column.width * _leeway(plan) / ship.width) - 1)
        for ship, column in plan.ships
    )
    longer = (TURNS.most - TURNS.usual) * LENGTH.log_line
    for_log = [c.height + longer - tier_height(tier) for tier in plan.tiers for c in tier if c.log]
    return plan.height + max([for_ships, *for_log])


def _leeway(plan: Plan) -> float:
    return 1.18 if plan.roomier else 1


def draw_sheet(plan: Plan, x: float, y: float, height: float) -> Group:
    if plan.roomier and height > plan.height + 15:
        roomier = plan.roomier()
        plan = roomier if roomier.height + 8 < height else plan
    pad = LENGTH.padding
    shapes: list[Shape] = [Rect(0, 0, plan.width, height, FRAME, 2.2), plan.header.at(pad, pad)]
    top = pad + plan.header.height
    stretched = max(plan.tiers, key=lambda tier: any(column.log for column in tier))
    for tier in plan.tiers:
        depth = tier_height(tier) + (height - plan.height if tier is stretched else 0)
        shapes += _tier(plan, tier, top, depth)
        top += depth
    return Group(x, y, tuple(shapes))


def _tier(plan: Plan, tier: Tier, top: float, height: float) -> list[Shape]:
    """One column or two. There is a line between two, if they are far enough apart."""
    left, right = LENGTH.padding, plan.width - LENGTH.padding - tier[-1].width
    shapes = _column(plan, tier[0], left, top, height)
    if len(tier) > 1:
        shapes += _column(plan, tier[1], right, top, height)
        if (gutter := right - left - tier[0].width) > 4:
            x = right - gutter / 2
            shapes.append(Line(x, top + SECTION_GAP, x, top + height, RULE))
    return shapes


def _column(plan: Plan, column: Column, x: float, y: float, height: float) -> list[Shape]:
    """Spare height first enlarges the ship, then lengthens the log or centres the drawing."""
    bottom, spare = y + height, max(0, height - column.height)
    colour, ships = colour_of(plan.sheet), sum(section.is_ship for section in column.sections)
    share = spare * (0.45 if column.log else 0.97) / (ships or 1)
    pieces = [_enlarged(section, column.width, share, colour) for section in column.sections]
    if ships and not column.log:
        y += (height - sum(piece.height + SECTION_GAP for piece in pieces)) / 2
    shapes: list[Shape] = []
    for piece in pieces:
        shapes.append(piece.at(x + (column.width - piece.width) / 2, y + SECTION_GAP))
        y += SECTION_GAP + piece.height
    if column.log and plan.sheet.log:
        y += SECTION_GAP
        shapes.append(lay_out_log(plan.sheet.log, column.width, bottom - y, colour).at(x, y))
    return shapes


def _enlarged(section: Section, width: float, spare: float, colour: str) -> Piece:
    piece = section.piece
    if not section.is_ship or spare < 0.5:
        return piece
    target = piece.height + spare
    largest = min(_LARGEST, width / piece.width)
    if section.outlined:
        bow = max(spare * 0.6, target / largest - piece.height)
        piece = in_silhouette(section.strips, colour, bow)
    scale = max(1, math.floor(min(largest, target / piece.height) * 100) / 100)
    return Piece(piece.width * scale, piece.height * scale, (Group(0, 0, piece.shapes, scale),))
