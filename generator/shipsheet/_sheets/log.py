"""The order log: numbered empty lines."""

from functools import lru_cache

from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import Line, Rect, Shape, Style, Text, tint
from shipsheet._sheets.lettering import baseline, lines
from shipsheet._sheets.model import Log
from shipsheet._sheets.pieces import SLACK, Piece, stack
from shipsheet._sheets.theme import COLOUR, LENGTH, RULE, TINT, TYPE


@lru_cache(maxsize=64)
def _least(log: Log) -> list[float]:
    names = [log.turn, *(name for name, _ in log.columns)]
    words = (max(text_width(word, TYPE.table, True) for word in name.split(" ")) for name in names)
    return [max(5, longest + 1.4) for longest in words]


def log_width(log: Log) -> float:
    """The least that leaves room to write orders."""
    return max(36, sum(_least(log)) + 7)


@lru_cache(maxsize=64)
def _heading(log: Log, width: float) -> tuple[list[float], list[Piece], float]:
    """Column edges, their headings and the height. Columns widen to hold a heading's words."""
    names = [log.turn, *(name for name, _ in log.columns)]
    least = _least(log)
    shares = [0, *(share for _, share in log.columns)]
    fair = [(width - least[0]) * share / (sum(shares) or 1) for share in shares]
    wishes = [max(0, wanted - needed) for wanted, needed in zip(fair, least, strict=True)]
    spare = width - sum(least)
    if spare < 0 or not sum(wishes):
        widths = [needed * width / sum(least) for needed in least]
    else:
        widths = [n + wish * spare / sum(wishes) for n, wish in zip(least, wishes, strict=True)]
    headings = [
        stack(lines(name, each - 0.8, TYPE.small if spare < 0 else TYPE.table, True), 0)
        for name, each in zip(names, widths, strict=True)
    ]
    edges = [sum(widths[:i]) for i in range(len(widths) + 1)]
    return edges, headings, max(heading.height for heading in headings) + 0.8


def log_height(log: Log, width: float, turns: int) -> float:
    return _heading(log, width)[2] + turns * LENGTH.log_line


@lru_cache(maxsize=64)
def lay_out_log(log: Log, width: float, height: float, colour: str) -> Piece:
    """As many lines as fit, spread to fill the height exactly."""
    edges, headings, top = _heading(log, width)
    turns = max(1, int((height - top) / LENGTH.log_line + SLACK))
    pitch = (height - top) / turns
    shapes: list[Shape] = [Rect(0, 0, width, top, Style("", tint(colour, TINT.heading)))]
    for left, right, heading in zip(edges, edges[1:], headings, strict=False):
        shapes.append(heading.at((left + right - heading.width) / 2, (top - heading.height) / 2))
    shapes += [Line(x, top, x, height, RULE) for x in edges[1:-1]]
    for turn in range(1, turns + 1):
        y = top + turn * pitch
        shapes.append(Line(0, y, width, y, RULE))
        y = baseline(y - pitch / 2, TYPE.table)
        shapes.append(Text(edges[1] / 2, y, str(turn), TYPE.table, False, COLOUR.quiet, "middle"))
    return Piece(width, height, tuple(shapes))
