"""Hull and armour: rows of boxes on the keel, with what happens at each row's end."""

import math
from collections import Counter
from collections.abc import Iterable

from shipsheet._content.sheet import Block, Facings, Icon, Ticks, Track, TrackRow
from shipsheet._documents.sheets import marks
from shipsheet._documents.sheets.icons import lay_out_icon
from shipsheet._documents.sheets.ticks import place_tick, tick_legend
from shipsheet._drawing.shapes import Placed, Shape
from shipsheet._typeset.boxes import (
    NOTHING,
    SLACK,
    LegendEntry,
    Piece,
    Room,
    Strip,
    beside,
    lines_of,
    stack,
    widened,
)
from shipsheet._typeset.text import label, line, text_box
from shipsheet._typeset.theme import COLOUR, LENGTH, TYPE, cached_by_theme

_ROOMY = 30.0  # for the words at either end of a row
_AFTER = 0.9  # between the boxes and the words on either side


def lay_out_track(block: Track, room: Room) -> list[Strip]:
    """A row that is too long wraps, and then has a running count on each line.

    Rows start at the hull's left edge, but for a layer that is longer, which is centred itself.
    """
    rows = _shown(block)
    if not rows:
        return []
    heads = [_head(row, room.width / 4) for row in rows]
    tails = [_tail(row.note, row.icons, block.note_legend, room.width / 3) for row in rows]
    longest, box = max(map(_length, rows)), LENGTH.box
    side = max(piece.width for piece in (*heads, *tails)) + _AFTER
    wrapped = longest * box > room.width - 2 * side + SLACK
    if wrapped:
        side = max(side, _count(longest).width + _AFTER)
    across = _per_line(longest, int((room.width - 2 * side) / box)) if wrapped else max(longest, 1)
    hull = max((_length(row) for row in rows if not row.is_layer), default=0)
    strips, after_boxes = [], False
    for row, head, tail in zip(rows, heads, tails, strict=True):
        boxed = all(ticks.shape == "box" for ticks in row.ticks)
        gap = 1.4 if wrapped else 0.5 if boxed != after_boxes else 0
        length = min(across, max(hull, _length(row), 1))
        runs = _runs(row.ticks, row.stars, block.star_legend, box, length)
        for i, run in enumerate(runs):
            end = tail if i == len(runs) - 1 else _count((i + 1) * across)
            strips.append(
                Strip(_line(NOTHING if i else head, run, end), 0 if i else gap, None, wrapped)
            )
        after_boxes = boxed
    if block.title:
        titled = stack([label(block.title, room.width), strips[0].piece], 0.4)
        strips[0] = strips[0]._replace(piece=titled)
    return strips


def _shown(block: Track) -> list[TrackRow]:
    return [row for row in block.rows if _length(row) or row.note or row.icons]


def _line(head: Piece, run: Piece, tail: Piece) -> Piece:
    """The run is in the middle."""
    height, words = max(head.height, run.height, tail.height), max(head.width, tail.width)
    side = words + _AFTER if words else 0
    places = ((head, side - _AFTER - head.width), (run, side), (tail, side + run.width + _AFTER))
    shapes = [part.at(x, (height - part.height) / 2) for part, x in places if part.shapes]
    return Piece(run.width + 2 * side, height, tuple(shapes), run.legend + tail.legend)


def _length(row: TrackRow) -> int:
    return sum(ticks.number for ticks in row.ticks)


def _per_line(longest: int, fitting: int) -> int:
    """A multiple of five where there is room, for easy counting."""
    fitting = max(1, fitting // 5 * 5 or fitting)
    even = math.ceil(longest / math.ceil(longest / fitting))
    return min(fitting, math.ceil(even / 5) * 5)


def _count(boxes: int) -> Piece:
    return line(f"…{boxes}", TYPE.small, colour=COLOUR.quiet)


def _head(row: TrackRow, width: float) -> Piece:
    words = ", ".join(dict.fromkeys(ticks.caption for ticks in row.ticks if ticks.caption))
    return text_box(words, width, TYPE.small, align=1)


@cached_by_theme
def _tail(words: str, icons: tuple[Icon, ...], legend: str, width: float) -> Piece:
    note = text_box(words, width, TYPE.table, "bold")
    if legend and words[:1].isdigit():
        note = note._replace(legend=(LegendEntry("note", "", legend, words),))
    if not icons:
        return note
    parts = [widened(note, max(note.width, 3), 0)]
    parts += [lay_out_icon(icon, size=LENGTH.small_box - 0.1) for icon in icons]
    return stack([beside(run, 0.4) for run in lines_of(parts, 0.4, width)], 0.3, 0)


@cached_by_theme
def _runs(
    row: tuple[Ticks, ...], starred: tuple[int, ...], star_legend: str, box: float, across: int
) -> list[Piece]:
    stars = Counter(starred)
    legend = tuple(entry for ticks in row for entry in tick_legend(ticks))
    if stars and star_legend:
        legend += (LegendEntry("star", "", star_legend),)
    length = sum(ticks.number for ticks in row)
    runs: list[list[Shape]] = [[] for _ in range(0, max(1, length), across)]
    place = 0
    for ticks in row:
        size = LENGTH.circle if "circle" in ticks.shape else box
        for number in range(ticks.number):
            x = (place % across + 0.5) * box
            shapes = place_tick(ticks, number, x, box / 2, size)
            if count := stars.get(place + 1):
                shapes.insert(1, Placed(x, box / 2, marks.stars(count, box), "star", count))
            runs[place // across] += shapes
            place += 1
    return [Piece(across * box, box, tuple(run), legend) for run in runs]


def widest_track(blocks: Iterable[Block]) -> float:
    """The width at which no track wraps."""
    tracks = (block.centre if isinstance(block, Facings) else block for block in blocks)
    widths = [0.0]
    for track in (each for each in tracks if isinstance(each, Track) and _shown(each)):
        ends = [_head(row, _ROOMY) for row in track.rows]
        ends += [_tail(row.note, row.icons, track.note_legend, _ROOMY) for row in track.rows]
        side = max(piece.width for piece in ends) + _AFTER
        widths.append(max(map(_length, track.rows)) * LENGTH.box + 2 * side)
    return max(widths)
