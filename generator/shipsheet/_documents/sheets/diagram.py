"""A ship's diagram: its blocks laid out for a width, and the plain frame round them."""

from collections.abc import Sequence
from itertools import takewhile

from shipsheet._content import sheet as model
from shipsheet._content.sheet import Block
from shipsheet._documents.sheets.armament import GAP, lay_out_armament
from shipsheet._documents.sheets.checklist import lay_out_checklist
from shipsheet._documents.sheets.facings import lay_out_facings
from shipsheet._documents.sheets.mounts import lay_out_mount
from shipsheet._documents.sheets.rose import lay_out_rose
from shipsheet._documents.sheets.table import lay_out_sheet_table
from shipsheet._documents.sheets.track import lay_out_track
from shipsheet._drawing import paths
from shipsheet._drawing.shapes import BLACK, Path, Rect, Style
from shipsheet._typeset.boxes import (
    Piece,
    Room,
    Strip,
    beside,
    column,
    height_of,
    lines_of,
    spread_across,
    stack,
    stacks_of,
    widened,
)
from shipsheet._typeset.flow import after_gap
from shipsheet._typeset.text import label, line, wrap_phrases
from shipsheet._typeset.theme import COLOUR, LENGTH, TYPE, cached_by_theme

FRAME = Style(BLACK, "", 0.35)
_WITHIN = 0.6  # between like icons
_BETWEEN_KINDS = 1.6
_WIDEST_GAP = 7.0
_MOST_STRETCH = 4.0  # what a tall frame may add to each gap


@cached_by_theme
def lay_out_blocks(blocks: tuple[Block, ...], room: Room, colour: str) -> tuple[Strip, ...]:
    """Mounts and tracks share a line where they fit. Words and tables take the whole width."""
    strips: list[Strip] = []
    loose: list[Piece] = []

    def end_line() -> None:
        for pieces in lines_of(loose, _BETWEEN_KINDS, room.width):
            strips.append(Strip(spread_across(pieces, room.width, _WIDEST_GAP), GAP + 0.2))
        loose.clear()

    waiting = list(blocks)
    while waiting:
        block = waiting.pop(0)
        if isinstance(block, model.Row):
            loose += _row(block, room)
            continue
        if isinstance(block, model.Armament):
            end_line()
            rows = list(takewhile(_is_plain_row, waiting))
            del waiting[: len(rows)]
            others = [piece for row in rows for piece in _row(row, room)]
            own, loose[:] = lay_out_armament(block, room, others)
            strips += own
            continue
        own = list(_strips(block, room, colour))
        whole = height_of(own) <= room.height / 2 and not any(strip.wrapped for strip in own)
        if isinstance(block, model.Track | model.Facings | model.Rose) and whole:
            loose += [column(own)] * bool(own)
        else:
            end_line()
            strips += after_gap(own, GAP + 0.2)
    end_line()
    return tuple(strips)


def _is_plain_row(block: Block) -> bool:
    return isinstance(block, model.Row) and not (block.title or block.stacked)


def _row(block: Block, room: Room) -> list[Piece]:
    """A piece for each run of like mounts. A row with a title is kept together."""
    assert isinstance(block, model.Row)
    if block.stacked:
        pieces = [piece for mount in block.mounts for piece in lay_out_mount(mount, room)]
        return stacks_of(pieces, 0.2, room.height, 0)
    kinds: dict[tuple[str, ...], list[Piece]] = {}
    for mount in block.mounts:
        kind = tuple(icon.symbol for icon in mount.icons[:1])
        kinds.setdefault(kind, []).extend(lay_out_mount(mount, room))
    runs = [beside(line, _WITHIN, 0) for kind in kinds.values() for line in _lines(kind, room)]
    if not (runs and block.title):
        return runs
    first, *rest = (
        beside(line, _BETWEEN_KINDS, 0) for line in lines_of(runs, _BETWEEN_KINDS, room.width)
    )
    return [stack([label(block.title, room.width), first], 0.3), *rest]


def _lines(pieces: Sequence[Piece], room: Room) -> list[list[Piece]]:
    """A long run is parted, so that some of it can fill a hollow."""
    return lines_of(pieces, _WITHIN, min(room.width, 6 * (LENGTH.icon + _WITHIN)))


def _strips(block: Block, room: Room, colour: str) -> Sequence[Strip]:
    match block:
        case model.Track():
            return lay_out_track(block, room)
        case model.Facings():
            return lay_out_facings(block, room)
        case model.Rose():
            return lay_out_rose(block, room)
        case model.Table():
            return lay_out_sheet_table(block, room, colour)
        case model.Checklist():
            return lay_out_checklist(block, room)
    assert isinstance(block, model.Words)
    return _words(block, room)


def _words(block: model.Words, room: Room) -> list[Strip]:
    alert = block.style == "alert"
    size, colour = (
        TYPE.small if block.style == "small" else TYPE.body,
        COLOUR.alert if alert else BLACK,
    )
    phrases = [f"{block.title}: {first}" if block.title else first for first in block.phrases[:1]]
    texts = wrap_phrases([*phrases, *block.phrases[1:]], room.width, size, alert)
    return [Strip(widened(line(text, size, alert, colour), room.width, 0)) for text in texts]


def inside(width: float, tallest: float) -> Room:
    """The room for blocks in a frame of this width."""
    return Room(width - 2 * LENGTH.padding, tallest)


def framed_height(strips: Sequence[Strip]) -> float:
    return height_of(strips) + 2 * LENGTH.padding


def framed(strips: Sequence[Strip], width: float, colour: str, height: float = 0) -> Piece:
    """The strips in a frame, and spread out a little if it is taller than they need."""
    spare = max(0, height - framed_height(strips))
    height = framed_height(strips) + spare
    more = min(_MOST_STRETCH, spare / (len(strips) + 1))
    body = column([each._replace(gap=each.gap + more * (each.gap >= GAP)) for each in strips])
    shapes = (
        Rect(0, 0, width, height, FRAME, 1.8),
        body.at((width - body.width) / 2, (height - body.height) / 2),
        _bow(width / 2, colour),
    )
    return Piece(width, height, shapes, body.legend)


def _bow(x: float, colour: str) -> Path:
    """A notch in the top of the frame, which points the way that the ship faces."""
    return Path(paths.polygon([(x - 1.8, 1), (x, -1), (x + 1.8, 1)]), Style("", colour))
