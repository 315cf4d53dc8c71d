"""A sheet's blocks, laid out for a column of a given width."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from shipsheet._sheets import model
from shipsheet._sheets.armament import lay_out_armament
from shipsheet._sheets.checklist import lay_out_checklist
from shipsheet._sheets.facings import lay_out_facings
from shipsheet._sheets.model import Block, Sheet
from shipsheet._sheets.notes import lay_out_stats, lay_out_words
from shipsheet._sheets.pieces import Piece, Room, Strip, beside, column
from shipsheet._sheets.rose import lay_out_rose
from shipsheet._sheets.rows import BETWEEN_KINDS, lay_out_row
from shipsheet._sheets.silhouette import CLEARANCE, in_silhouette
from shipsheet._sheets.table import lay_out_table
from shipsheet._sheets.theme import COLOUR
from shipsheet._sheets.track import lay_out_track

SECTION_GAP = 1.8
_ABOARD = (model.Armament, model.Row, model.Track, model.Facings)


class Section(NamedTuple):
    """A block, or all the blocks that make up the ship."""

    piece: Piece
    strips: Sequence[Strip]  # the same, in the parts that it may be broken into
    is_ship: bool = False
    outlined: bool = False


def colour_of(sheet: Sheet) -> str:
    return sheet.colour or COLOUR.accent


def lay_out_diagram(sheet: Sheet, room: Room) -> list[Section]:
    colour, sections = colour_of(sheet), []
    for aboard, run in groupby(sheet.diagram, lambda block: isinstance(block, _ABOARD)):
        blocks = list(run)
        if not aboard:
            sections += _plain(blocks, room, colour, centred=True)
            continue
        hulls = [isinstance(block, model.Track | model.Facings) for block in blocks]
        outlined = sheet.outline and any(hulls) and not all(hulls)
        inside = Room(room.width - 2 * CLEARANCE, room.height) if outlined else room
        if strips := _ship(blocks, inside, colour):
            piece = in_silhouette(strips, colour) if outlined else column(strips)
            sections.append(Section(piece, strips, is_ship=True, outlined=outlined))
    return sections


def lay_out_panel(sheet: Sheet, room: Room) -> list[Section]:
    return _plain(sheet.panel, room, colour_of(sheet), centred=False)


def _plain(blocks: Sequence[Block], room: Room, colour: str, centred: bool) -> list[Section]:
    laid_out = (_strips(block, room, colour, centred) for block in blocks)
    return [Section(column(strips), strips) for strips in laid_out if strips]


def _strips(block: Block, room: Room, colour: str, centred: bool) -> Sequence[Strip]:
    match block:
        case model.Armament():
            return lay_out_armament(block, room)
        case model.Row():
            return lay_out_row(block, room, room.width)
        case model.Track():
            return lay_out_track(block, room)
        case model.Facings():
            return lay_out_facings(block, room)
        case model.Rose():
            return lay_out_rose(block, room)
        case model.Words():
            return lay_out_words(block, room, centred)
        case model.Stats():
            return lay_out_stats(block, room, colour)
        case model.Table():
            return lay_out_table(block, room, colour)
        case model.Checklist():
            return lay_out_checklist(block, room)


def _ship(blocks: Sequence[Block], room: Room, colour: str) -> list[Strip]:
    """Rows keep to the beam that weapons and hull have set, and short ones share a line."""
    fixed = [() if isinstance(b, model.Row) else _strips(b, room, colour, True) for b in blocks]
    in_rows = sum(len(block.mounts) for block in blocks if isinstance(block, model.Row))
    widths = (strip.piece.width for strips in fixed for strip in strips)
    beam = min(room.width, max(44, 13 * math.sqrt(in_rows), *widths))
    strips: list[Strip] = []
    open_line = False
    for block, parts in zip(blocks, fixed, strict=True):
        one_line = False
        if isinstance(block, model.Row):
            parts = lay_out_row(block, room, beam)
            one_line = len(parts) == 1 and not block.title
        if not parts:
            continue
        if one_line and open_line:
            shared = beside([strips[-1].piece, parts[0].piece], BETWEEN_KINDS, 0)
            if shared.width <= beam:
                strips[-1] = strips[-1]._replace(piece=shared)
                continue
        strips += [parts[0]._replace(gap=SECTION_GAP), *parts[1:]]
        open_line = one_line
    return strips
