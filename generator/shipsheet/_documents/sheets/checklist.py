"""Lines with a box to tick. Short ones go in columns, which read downwards."""

import math
from collections.abc import Sequence
from itertools import zip_longest

from shipsheet._content.sheet import Checklist
from shipsheet._documents.sheets.ticks import TICK_GAP, tick_lines
from shipsheet._drawing.fonts import text_width
from shipsheet._typeset.boxes import NOTHING, Piece, Room, Strip, beside, stack, stacks_of, widened
from shipsheet._typeset.text import label, lines
from shipsheet._typeset.theme import TYPE, cached_by_theme

_GUTTER = 2.0
_AFTER_BOX = 1.2
_IN_ONE_LINE = 6  # the most that may stand side by side, if that is all of them


@cached_by_theme
def lay_out_checklist(block: Checklist, room: Room) -> tuple[Strip, ...]:
    if not block.lines:
        return ()
    boxes = [tick_lines(ticks, room.width / 3) for ticks, _ in block.lines]
    indent = max((row.width for rows in boxes for row in rows), default=0) + _AFTER_BOX
    needs = [indent + text_width(text, TYPE.table) for _, text in block.lines]
    depth, widths = _columns(needs, room.width)
    items = [
        _item(boxes[i], text, indent, Room(widths[i // depth], room.height))
        for i, (_, text) in enumerate(block.lines)
    ]
    rows = []
    for row in range(depth):
        for parts in zip_longest(*items[row::depth], fillvalue=NOTHING):
            cells = [widened(part, width, 0) for part, width in zip(parts, widths, strict=False)]
            rows.append(widened(beside(cells, _GUTTER), room.width, 0))
    if rows:
        rows[0] = stack([label(block.title, room.width), rows[0]], 0.5)
    return tuple(Strip(row, 0.6) for row in rows)


def _columns(needs: Sequence[float], width: float) -> tuple[int, list[float]]:
    """How many lines go in a column, and each column's width."""
    for across in range(len(needs) if 4 < len(needs) <= _IN_ONE_LINE else 4, 1, -1):
        depth = math.ceil(len(needs) / across)
        widths = [max(needs[i : i + depth]) for i in range(0, len(needs), depth)]
        spare = width - sum(widths) - _GUTTER * (len(widths) - 1)
        # A second column is worth wrapping the longest line for.
        if spare >= 0 or (across == 2 and spare > -0.1 * width and min(widths) > 0.3 * width):
            return depth, [each + spare / len(widths) for each in widths]
    return len(needs), [width]


def _item(boxes: Sequence[Piece], text: str, indent: float, room: Room) -> list[Piece]:
    """One line of the list, as one piece unless that would be too tall."""
    stacks = stacks_of(boxes, TICK_GAP, room.height, 0)
    words = stacks_of(lines(text, room.width - indent, TYPE.table), 0, room.height, 0)
    return [
        beside([widened(left, indent, 0), right], 0)
        for left, right in zip_longest(stacks, words, fillvalue=NOTHING)
    ]
