"""The order log: a line for the start, and one for each turn."""

from itertools import accumulate

from shipsheet._content.sheet import Log, LogColumn
from shipsheet._documents.sheets.ticks import TICK_GAP, tick_legend, tick_lines, tick_size
from shipsheet._drawing import paths
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import Path, Rect, Shape, Step, Style, tint
from shipsheet._typeset.boxes import Piece, beside, widened
from shipsheet._typeset.text import centred, text_box
from shipsheet._typeset.theme import COLOUR, LENGTH, TINT, TYPE, cached_by_theme, thin_rule

_START = "Start"
_SIDES = 1.3  # the room beside a column's words
_RULED_EVERY = 4
_MOST_TURNS = 20  # in one piece; a longer log goes on in another


def _least(column: LogColumn) -> float:
    words = max(text_width(word, TYPE.small, True) for word in column.title.split(" "))
    boxes = column.boxes.number * (tick_size(column.boxes) + TICK_GAP) if column.boxes else 0
    return max(5, words + _SIDES, boxes + _SIDES)


def _columns(log: Log) -> tuple[LogColumn, ...]:
    return (LogColumn(max(log.turn, _START, key=len)), *log.columns)


def log_width(log: Log) -> float:
    """The least at which there is room to write orders."""
    main = max(log.columns, key=lambda column: column.share)
    return sum(map(_least, _columns(log))) + max(0, LENGTH.orders - _least(main))


@cached_by_theme
def lay_out_log(
    log: Log, width: float, turns: int, colour: str, height: float = 0
) -> tuple[Piece, ...]:
    """The log, with its lines spread to that height if it is more than they need."""
    columns = _columns(log)
    if sum(map(_least, columns)) > width and len(columns) > 2:  # only on the smallest paper
        return _halves(log, width, turns, colour)
    spare = (width - sum(map(_least, columns))) / (sum(each.share for each in columns) or 1)
    widths = [_least(each) + spare * each.share for each in columns]
    titles = (log.turn, *(each.title for each in log.columns))
    names = [
        text_box(t, w - 0.6, TYPE.small, True, align=0.5)
        for t, w in zip(titles, widths, strict=True)
    ]
    head = beside([widened(name, w) for name, w in zip(names, widths, strict=True)], 0)
    pitch = max(LENGTH.log_line, (height - head.height - 0.8) / (turns + 1))
    numbers = range(turns + 1)
    parts = (numbers[at : at + _MOST_TURNS + 1] for at in numbers[:: _MOST_TURNS + 1])
    return tuple(_drawn(columns, widths, head, part, pitch, colour) for part in parts)


def _halves(log: Log, width: float, turns: int, colour: str) -> tuple[Piece, ...]:
    half = len(log.columns) // 2
    parts = (log._replace(columns=each) for each in (log.columns[:half], log.columns[half:]))
    return tuple(piece for part in parts for piece in lay_out_log(part, width, turns, colour))


def _drawn(
    columns: tuple[LogColumn, ...],
    widths: list[float],
    head: Piece,
    turns: range,
    pitch: float,
    colour: str,
) -> Piece:
    *lefts, width = accumulate(widths, initial=0)
    top = head.height + 0.8
    height = top + len(turns) * pitch
    shapes: list[Shape] = []
    if TINT.heading:
        shapes.append(Rect(0, 0, width, top, Style("", tint(colour, TINT.heading))))
    lines: dict[bool, list[Step]] = {False: [], True: []}  # by whether they are the darker ones
    for x in lefts[1:]:
        lines[False] += paths.polyline([(x, top), (x, height)])
    for row, turn in enumerate(turns):
        y = top + row * pitch
        lines[not turn or (turn - 1) % _RULED_EVERY == 0] += paths.polyline([(0, y), (width, y)])
        shapes.append(centred(str(turn or _START), widths[0] / 2, y + pitch / 2, TYPE.small, True))
        for each, x, wide in zip(columns[1:], lefts[1:], widths[1:], strict=True):
            if not (turn or each.at_start):
                shapes.append(
                    centred("–", x + wide / 2, y + pitch / 2, TYPE.small, colour=COLOUR.quiet)
                )
            elif each.boxes:
                boxes = tick_lines(each.boxes._replace(per_row=each.boxes.number), wide)[0]
                shapes.append(
                    boxes.at(x + (wide - boxes.width) / 2, y + (pitch - boxes.height) / 2)
                )
    dark = Style(COLOUR.quiet, "", 0.2)
    shapes += [Path(tuple(lines[False]), thin_rule()), Path(tuple(lines[True]), dark)]
    shapes += [Rect(0, 0, width, height, dark, 1), head.at(0, 0.4)]
    legend = tuple(entry for each in columns if each.boxes for entry in tick_legend(each.boxes))
    return Piece(width, height, tuple(shapes), legend)
