"""A planned sheet drawn in its frame, at the height that the page can give it."""

import math

from shipsheet._content.sheet import Log
from shipsheet._documents.sheets.log import lay_out_log, log_height
from shipsheet._documents.sheets.plans import Column, Plan, Tier, tier_height
from shipsheet._documents.sheets.sections import SECTION_GAP, Section, colour_of
from shipsheet._drawing.shapes import BLACK, Group, Line, Rect, Shape, Style
from shipsheet._typeset.boxes import Piece
from shipsheet._typeset.theme import LENGTH, RULE, TURNS

FRAME = Style(BLACK, width=0.4)
_LARGEST = 1.5  # how far a ship is enlarged where there is room


def useful_height(plan: Plan) -> float:
    """More than this would only be blank."""
    longer = (TURNS.most - TURNS.usual) * LENGTH.log_line
    for_log = [
        c.height + longer - tier_height(tier)
        for tier in plan.tiers
        for c in tier
        if c.log is not None
    ]
    return plan.height + max([_for_ships(plan), *for_log])


def can_use(plan: Plan, height: float) -> bool:
    """Whether there is a ship to enlarge, or a log that would be drawn, at that height."""
    log, spare = plan.sheet.log, height - plan.height
    if plan.ships or not log or log.needed:
        return bool(plan.ships or log)
    return any(
        tier_height(tier) + spare - column.height - SECTION_GAP >= _shortest(log, column)
        for tier in plan.tiers
        for column in tier
        if column.log is not None
    )


def _shortest(log: Log, column: Column) -> float:
    return log_height(log, column.width, TURNS.fewest)


def _for_ships(plan: Plan) -> float:
    scales = ((ship, min(_LARGEST, column.width / ship.width)) for ship, column in plan.ships)
    return sum((ship.height + 4) * scale - ship.height for ship, scale in scales)


def draw_sheet(plan: Plan, x: float, y: float, height: float) -> Group:
    if plan.roomier and height > plan.height + 15:
        roomier = plan.roomier(height)
        plan = roomier if roomier.height + 8 < height else plan
    pad = LENGTH.padding
    shapes: list[Shape] = [Rect(0, 0, plan.width, height, FRAME, 2.2), plan.header.at(pad, pad)]
    top = pad + plan.header.height
    for tier, extra in zip(plan.tiers, _extras(plan, height - plan.height), strict=True):
        depth = tier_height(tier) + extra
        shapes += _tier(plan, tier, top, depth)
        top += depth
    return Group(x, y, tuple(shapes))


def _extras(plan: Plan, spare: float) -> list[float]:
    """Each tier's share of the spare height: the ship's first, and the rest to the log's."""
    logs = [any(column.log is not None for column in tier) for tier in plan.tiers]
    last = logs.index(True) if any(logs) else 0
    extras = [0.0] * len(plan.tiers)
    if last and plan.ships and plan.ships[0][1] is plan.tiers[0][0]:
        extras[0] = min(spare * 0.8, _for_ships(plan))
    extras[last] += spare - extras[0]
    return extras


def _tier(plan: Plan, tier: Tier, top: float, height: float) -> list[Shape]:
    """One column or two. There is a line between two, if they are far enough apart."""
    left, right = LENGTH.padding, plan.width - LENGTH.padding - tier[-1].width
    shapes = _column(plan, tier[0], left, top, height)
    if len(tier) > 1:
        shapes += _column(plan, tier[1], right, top, height)
        if (gutter := right - left - tier[0].width) > 4 and height:
            x = right - gutter / 2
            shapes.append(Line(x, top + SECTION_GAP, x, top + height, RULE))
    return shapes


def _column(plan: Plan, column: Column, x: float, y: float, height: float) -> list[Shape]:
    """Spare height first enlarges the ship, then lengthens the log or centres the drawing."""
    bottom, spare = y + height, max(0, height - column.height)
    colour, ships = colour_of(plan.sheet), sum(section.is_ship for section in column.sections)
    log = None if column.log is None else plan.sheet.log
    share = spare * (0.45 if log else 0.97) / (ships or 1)
    pieces = [_enlarged(section, column.width, share) for section in column.sections]
    if ships and not log:
        y += (height - sum(piece.height + SECTION_GAP for piece in pieces)) / 2
    shapes: list[Shape] = []
    for piece in pieces:
        shapes.append(piece.at(x + (column.width - piece.width) / 2, y + SECTION_GAP))
        y += SECTION_GAP + piece.height
    y += SECTION_GAP
    if log and (log.needed or bottom - y >= _shortest(log, column)):
        shapes.append(lay_out_log(log, column.width, bottom - y, colour).at(x, y))
    return shapes


def _enlarged(section: Section, width: float, spare: float) -> Piece:
    piece = section.piece
    if not section.is_ship or spare < 0.5:
        return piece
    target = piece.height + spare
    largest = min(_LARGEST, width / piece.width)
    if section.outline:
        prow = max(spare * 0.4, target / largest - piece.height)
        piece = section.outline(prow)
    scale = max(1, math.floor(min(largest, target / piece.height) * 100) / 100)
    return Piece(piece.width * scale, piece.height * scale, (Group(0, 0, piece.shapes, scale),))
