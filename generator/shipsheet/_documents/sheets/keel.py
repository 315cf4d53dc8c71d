"""A ship's diagram, bow up: its blocks in their order, each centred on the keel."""

from collections.abc import Sequence
from itertools import groupby

from shipsheet._content import sheet as model
from shipsheet._content.sheet import Block
from shipsheet._documents.sheets.checklist import lay_out_checklist
from shipsheet._documents.sheets.decks import BETWEEN_ROWS, lay_out_decks
from shipsheet._documents.sheets.facings import lay_out_facings
from shipsheet._documents.sheets.rose import lay_out_rose
from shipsheet._documents.sheets.stern import lay_out_stern
from shipsheet._documents.sheets.table import lay_out_sheet_table
from shipsheet._documents.sheets.track import lay_out_track
from shipsheet._drawing.faces import Face
from shipsheet._drawing.shapes import BLACK
from shipsheet._typeset.boxes import Room, Strip, widened
from shipsheet._typeset.flow import after_gap
from shipsheet._typeset.text import line, wrap_phrases
from shipsheet._typeset.theme import COLOUR, TYPE, cached_by_theme

_DECKS = (model.Armament, model.Row)


@cached_by_theme
def lay_out_blocks(
    blocks: tuple[Block, ...], room: Room, colour: str, roomy: bool = False
) -> tuple[Strip, ...]:
    """The keel runs through the middle of each strip. Words and tables take the whole width.

    A `roomy` diagram spends height on symmetry.
    """
    strips: list[Strip] = []
    for are_decks, run in groupby(blocks, key=lambda block: isinstance(block, _DECKS)):
        if are_decks:
            strips += lay_out_decks(
                [block for block in run if isinstance(block, _DECKS)], room, roomy
            )
        else:
            for block in run:
                strips += after_gap(_strips(block, room, colour), BETWEEN_ROWS)
    return tuple(strips)


def _strips(block: Block, room: Room, colour: str) -> Sequence[Strip]:
    match block:
        case model.Track():
            return lay_out_track(block, room)
        case model.Facings():
            return lay_out_facings(block, room)
        case model.Stern():
            return lay_out_stern(block, room)
        case model.Rose():
            return lay_out_rose(block, room)
        case model.Table():
            return lay_out_sheet_table(block, room, colour)
        case model.Checklist():
            return lay_out_checklist(block, room)
    assert isinstance(block, model.Words)
    return _words(block, room)


def _words(block: model.Words, room: Room) -> list[Strip]:
    size = TYPE.small if block.style == "small" else TYPE.body
    face: Face = "bold" if block.style == "alert" else "regular"
    colour = COLOUR.alert if block.style == "alert" else BLACK
    phrases = [f"{block.title}: {first}" if block.title else first for first in block.phrases[:1]]
    texts = wrap_phrases([*phrases, *block.phrases[1:]], room.width, size, face)
    return [Strip(widened(line(text, size, face, colour), room.width, 0)) for text in texts]
