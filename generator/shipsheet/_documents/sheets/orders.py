"""A fleet's orders chart: a line for each ship, and a column for the start and for each turn."""

import math
from collections.abc import Sequence
from itertools import pairwise

from shipsheet._content.sheet import Log, Sheet
from shipsheet._documents.sheets.heads import colour_of
from shipsheet._documents.sheets.order_cells import cell_height, lay_out_cell
from shipsheet._drawing.shapes import BLACK, Line, Placed, Rect, Shape, Style
from shipsheet._typeset.badges import badge
from shipsheet._typeset.boxes import LegendEntry, Piece, Strip, beside, stack
from shipsheet._typeset.flow import kept_together
from shipsheet._typeset.prose import TextStyle, heading, paragraph
from shipsheet._typeset.text import DOT, NO_BREAK, Run, centred, extent, line, line_height, text_box
from shipsheet._typeset.theme import LENGTH, TINT, TYPE, shade

_NAMES = 28.0  # the width of the first column
_APART = 0.35  # the share of a page that may stay empty to keep some turns' lines together
_RULE = Style(BLACK, width=0.25)
_EDGE = Style(BLACK, width=0.4)


def orders_chart(
    sheets: Sequence[Sheet], width: float, turns: int, colour: str, spare: float = 0
) -> list[Strip]:
    """Turns that do not fit across go on in another chart. `spare` height goes to the lines."""
    logs = [(sheet, log) for sheet in sheets if (log := sheet.design.log)]
    if not logs:
        return []
    fitting = max(1, int((width - _NAMES) / LENGTH.orders))
    count = math.ceil((turns + 1) / fitting)
    parts = [
        range(*ends)
        for ends in pairwise(math.ceil((turns + 1) * n / count) for n in range(count + 1))
    ]
    across = max(map(len, parts))
    cell = (width - _NAMES) / across
    more = min(LENGTH.log_line, math.floor(10 * spare / len(logs) / len(parts)) / 10)
    hint = " ".join(dict.fromkeys(log.hint for _, log in logs))
    title = heading("Orders", width, colour, TYPE.table + 0.6, hint, ruled=False)
    again = heading("Orders", width, colour, TYPE.table + 0.6, "continued", ruled=False).piece
    strips = [title]
    for part in parts:
        top = _head(logs[0][1].turn, part, cell, colour)
        first, *rest = (_line(sheet, log, part, cell, more) for sheet, log in logs)
        lines = [Strip(stack([top, first], 0, 0), 2 if part.start else 0.3, again)]
        lines += [Strip(each, 0, stack([again, top], 0, 0)) for each in rest]
        strips += kept_together(lines, _APART)
    under = _explained([log for _, log in logs], width)
    return strips[:-1] + kept_together([strips[-1], *under])


def _head(word: str, turns: range, cell: float, colour: str) -> Piece:
    width, height = _NAMES + len(turns) * cell, line_height(TYPE.table) + 1
    shapes: list[Shape] = [
        Rect(0, 0, width, height, _EDGE._replace(fill=shade(colour, TINT.heading))),
        line("Ship", TYPE.table, "bold").at(1, 0.5),
    ]
    for at, turn in enumerate(turns):
        x, name = _NAMES + at * cell, f"{word} {turn}" if turn else "Start"
        shapes.append(Line(x, 0, x, height, _RULE))
        shapes.append(centred(name, x + cell / 2, height / 2, TYPE.table, "bold"))
    return Piece(width, height, tuple(shapes))


def _line(sheet: Sheet, log: Log, turns: range, cell: float, more: float) -> Piece:
    name = _name(sheet)
    height = max(cell_height(log.columns, cell), name.height + 1) + more
    width = _NAMES + len(turns) * cell
    shapes: list[Shape] = [name.at(0.8, (height - name.height) / 2)]
    legend: tuple[LegendEntry, ...] = ()
    for at, turn in enumerate(turns):
        x = _NAMES + at * cell
        stamp, legend = lay_out_cell(log.columns, cell, height, is_start=not turn)
        shapes += [Placed(x + cell / 2, height / 2, stamp), Line(x, 0, x, height, _RULE)]
    shapes.append(Rect(0, 0, width, height, _RULE))
    shapes += [Line(x, 0, x, height, _EDGE) for x in (0, width)]
    return Piece(width, height, tuple(shapes), legend)


def _name(sheet: Sheet) -> Piece:
    number = badge(str(sheet.number or ""), 4.4, colour_of(sheet), TYPE.table)
    room = _NAMES - number.width - 2
    is_long = extent(sheet.title, TYPE.table, "bold")[0] > room
    words = text_box(sheet.title, room, TYPE.small if is_long else TYPE.table, "bold")
    return beside([number, words], 0.6)


def _explained(logs: Sequence[Log], width: float) -> list[Strip]:
    """What each letter in the cells stands for, and then the notes."""
    letters: dict[str, dict[str, None]] = {}
    for column in (
        column for log in logs for column in log.columns if column.short or column.boxes
    ):
        sign = (
            column.short or f"{column.boxes and column.boxes.shape.replace('-', ' ').capitalize()}:"
        )
        letters.setdefault(column.means or column.title, {})[sign] = None
    runs = [
        run
        for meaning, shorts in letters.items()
        for run in (Run(DOT), Run(", ".join(shorts), "bold"), Run(NO_BREAK + meaning))
    ]
    for note in dict.fromkeys(log.note for log in logs if log.note):
        runs += [Run(DOT), Run(note)]
    return paragraph(tuple(runs[1:]), width, TextStyle(TYPE.small, 0.6))
