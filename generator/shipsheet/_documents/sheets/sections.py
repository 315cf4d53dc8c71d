"""A sheet's blocks, laid out for a column of a given width."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from shipsheet._content import sheet as model
from shipsheet._content.sheet import Block, Sheet
from shipsheet._documents.sheets.armament import lay_out_armament
from shipsheet._documents.sheets.checklist import lay_out_checklist
from shipsheet._documents.sheets.facings import lay_out_facings
from shipsheet._documents.sheets.notes import lay_out_stats, lay_out_words
from shipsheet._documents.sheets.rose import lay_out_rose
from shipsheet._documents.sheets.rows import BETWEEN_KINDS, lay_out_row, level
from shipsheet._documents.sheets.silhouette import CLEARANCE, in_silhouette
from shipsheet._documents.sheets.table import lay_out_sheet_table
from shipsheet._documents.sheets.track import lay_out_track
from shipsheet._typeset.boxes import Piece, Room, Strip, column, span
from shipsheet._typeset.flow import after_gap
from shipsheet._typeset.theme import COLOUR

SECTION_GAP = 1.8
_DRIVES = ("drive", "advanced-drive")  # a ship with neither has no drive bells
_ABOARD = (model.Armament, model.Row, model.Track, model.Facings)


class Section(NamedTuple):
    """A block, or all the blocks that make up the ship."""

    piece: Piece
    strips: Sequence[Strip]  # the same, in the parts that it may be broken into
    is_ship: bool = False
    outline: Callable[[float], Piece] | None = None  # draws it again, with height to spare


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
            outline = partial(in_silhouette, strips, colour, _driven(blocks)) if outlined else None
            sections.append(
                Section(outline(0) if outline else column(strips), strips, True, outline)
            )
    return sections


def lay_out_panel(sheet: Sheet, room: Room) -> list[Section]:
    return _plain(sheet.panel, room, colour_of(sheet), centred=False)


def _plain(blocks: Sequence[Block], room: Room, colour: str, centred: bool) -> list[Section]:
    laid_out = (_strips(block, room, colour, centred) for block in blocks)
    return [Section(column(strips), strips) for strips in laid_out if strips]


def _strips(
    block: Block, room: Room, colour: str, centred: bool, beam: float = 0
) -> Sequence[Strip]:
    match block:
        case model.Armament():
            return lay_out_armament(block, room, beam)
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
            return lay_out_sheet_table(block, room, colour)
        case model.Checklist():
            return lay_out_checklist(block, room)


def _driven(blocks: Sequence[Block]) -> bool:
    rows = (block for block in blocks if isinstance(block, model.Row))
    icons = (icon for row in rows for mount in row.mounts for icon in mount.icons)
    return any(icon.symbol in _DRIVES for icon in icons)


def _ship(blocks: Sequence[Block], room: Room, colour: str) -> list[Strip]:
    """The hull sets the ship's beam, weapons may widen it, and rows keep to it."""
    parts: list[Sequence[Strip]] = [()] * len(blocks)
    beam = 0.0
    for kind in (model.Track | model.Facings, model.Armament):
        for i, block in enumerate(blocks):
            if isinstance(block, kind):
                parts[i] = _strips(block, room, colour, True, beam)
                beam = max([beam, *(strip.piece.width for strip in parts[i])])
    in_rows = sum(len(block.mounts) for block in blocks if isinstance(block, model.Row))
    beam = min(room.width, max(46, 13 * math.sqrt(in_rows), beam))
    strips: list[Strip] = []
    open_line = False  # whether the last line is a row's, which the next row may share
    for block, own in zip(blocks, parts, strict=True):
        own = lay_out_row(block, room, beam) if isinstance(block, model.Row) else own
        if not own:
            continue
        sharing = isinstance(block, model.Row) and not block.title
        shared = [strips[-1].piece, own[0].piece] if sharing and open_line else []
        if shared and span(shared, BETWEEN_KINDS) <= beam:
            strips[-1:] = [strips[-1]._replace(piece=level(shared)), *own[1:]]
        else:
            strips += after_gap(own, SECTION_GAP)
        open_line = sharing
    return strips
