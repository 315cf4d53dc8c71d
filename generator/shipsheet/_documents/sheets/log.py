"""The order log: numbered empty lines.

Orders need room. Where the column with the largest share would be too narrow to write in, it has a
line to itself in each turn, with the other columns under it.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from shipsheet._content.sheet import Log
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import Line, Rect, Shape, Style, tint
from shipsheet._typeset.boxes import SLACK, Piece, beside, stack, widened
from shipsheet._typeset.text import centred, text_box
from shipsheet._typeset.theme import COLOUR, LENGTH, RULE, TINT, TURNS, TYPE

_UNDER = 4.2  # the height of a turn's second line
_TALLEST = 1.4  # how far lines are spread before there are more of them


class _LogLayout(NamedTuple):
    heading: Piece
    edges: list[float]  # between the columns; the first is after the turn number
    doubled: bool

    @property
    def pitch(self) -> float:
        return LENGTH.log_line + (_UNDER - 0.5 if self.doubled else 0)


def _least(name: str) -> float:
    return max(5, *(text_width(word, TYPE.table, True) + 1.4 for word in name.split(" ")))


def log_width(log: Log) -> float:
    """The least that it can do with."""
    needs = [_least(name) for name, _ in sorted(log.columns, key=lambda column: column[1])]
    return _least(log.turn) + max(LENGTH.orders, sum(needs[:-1]))


def _share_out(width: float, least: Sequence[float], shares: Sequence[int]) -> list[float]:
    """Each has its least, and the rest goes to those that are short of their share."""
    fair = [width * share / (sum(shares) or 1) for share in shares]
    wishes = [max(0, wanted - needed) for wanted, needed in zip(fair, least, strict=True)]
    spare = width - sum(least)
    if spare < 0 or not sum(wishes):
        return [needed * width / sum(least) for needed in least]
    return [needed + wish * spare / sum(wishes) for needed, wish in zip(least, wishes, strict=True)]


def _name(name: str, width: float) -> Piece:
    size = TYPE.table if _least(name) <= width + SLACK else TYPE.small
    return widened(text_box(name, width - 0.8, size, True, align=0.5), width)


@lru_cache(maxsize=64)
def _form(log: Log, width: float) -> _LogLayout:
    first = min(_least(log.turn), width / 4)
    names, shares = [name for name, _ in log.columns], [share for _, share in log.columns]
    least, over = [_least(name) for name in names], []
    if len(shares) > 1 and shares.count(max(shares)) == 1:
        main = shares.index(max(shares))
        left = width - first - sum(least) + least[main]
        if left >= LENGTH.orders * 0.9:
            least[main] = max(least[main], min(left, LENGTH.orders))
        else:
            over = [_name(names.pop(main), width - first)]
            del shares[main], least[main]
    widths = _share_out(width - first, least, shares)
    under = beside([_name(name, each) for name, each in zip(names, widths, strict=True)], 0)
    heading = beside([_name(log.turn, first), stack([*over, under], 0)], 0)
    return _LogLayout(heading, list(accumulate([first, *widths[:-1]])), bool(over))


def log_height(log: Log, width: float, turns: int) -> float:
    form = _form(log, width)
    return form.heading.height + 0.8 + turns * form.pitch


def lay_out_log(log: Log, width: float, height: float, colour: str) -> Piece:
    """The lines fill the height exactly."""
    form = _form(log, width)
    top, first = form.heading.height + 0.8, form.edges[0]
    fitting = (height - top) / form.pitch + SLACK
    turns = max(1, min(int(fitting), max(TURNS.most, int(fitting / _TALLEST))))
    pitch = (height - top) / turns
    band = Rect(0, 0, width, top, Style("", tint(colour, TINT.heading)))
    shapes: list[Shape] = [band, form.heading.at(0, 0.4)]
    shapes += [Line(x, top, x, height, RULE) for x in form.edges[: 1 if form.doubled else None]]
    between = RULE._replace(stroke=COLOUR.quiet) if form.doubled else RULE
    for turn in range(1, turns + 1):
        y = top + turn * pitch
        if form.doubled:
            split = y - pitch * _UNDER / form.pitch
            shapes.append(Line(first, split, width, split, RULE))
            shapes += [Line(x, split, x, y, RULE) for x in form.edges[1:]]
        shapes.append(Line(0, y, width, y, between))
        shapes.append(centred(str(turn), first / 2, y - pitch / 2, TYPE.table, False, COLOUR.quiet))
    return Piece(width, height, tuple(shapes))
