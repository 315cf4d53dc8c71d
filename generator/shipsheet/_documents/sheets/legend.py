"""The key to the symbols that some ships have, as a grid that reads down its columns."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from shipsheet._documents.sheets import marks
from shipsheet._drawing.shapes import BLACK, WHITE, Placed, Rect, Shape, Style
from shipsheet._drawing.symbols import symbol_named, symbol_stamp
from shipsheet._typeset.boxes import NOTHING, LegendEntry, Piece, Strip, beside, column, widened
from shipsheet._typeset.prose import TextStyle, paragraph
from shipsheet._typeset.text import Run, extent, line
from shipsheet._typeset.theme import TYPE, cached_by_theme

_ICON = 3.7
_AFTER_ICON = 1.0
_GUTTER = 2.4
_SHORT = 42.0  # a longer entry goes in the last columns, and has its first words in bold
_LONGEST = 92.0  # and one that is longer still wraps
_NEAR_THE_MIDDLE = 3.0  # on a symbol's grid
_KINDS = ("arcs", "symbol", "store", "tick", "star", "note")


def legend_strips(entries: Iterable[LegendEntry], width: float) -> tuple[Strip, ...]:
    """Of icons that differ only in their marks, the first stands for all."""
    firsts: dict[str, dict[tuple[str, str], LegendEntry]] = {kind: {} for kind in _KINDS}
    for entry in entries:
        firsts[entry.kind].setdefault((entry.name, entry.words), entry)
    return _grid(tuple(entry for kind in firsts.values() for entry in kind.values()), width)


@cached_by_theme
def _grid(entries: Sequence[LegendEntry], width: float) -> tuple[Strip, ...]:
    """It has as few rows as the width allows."""
    pieces = [_entry(entry, min(width, _LONGEST)) for entry in entries]
    pieces.sort(key=lambda piece: piece.width > _SHORT)
    for depth in range(1, len(pieces) + 1):
        columns = [pieces[at : at + depth] for at in range(0, len(pieces), depth)]
        widths = [max(piece.width for piece in each) for each in columns]
        spare = (width - sum(widths)) / max(1, len(columns) - 1)
        if spare >= _GUTTER or len(columns) == 1:
            rows = (
                beside([*map(widened, row, widths, [0] * len(row))], min(spare, 5 * _GUTTER))
                for row in zip_longest(*columns, fillvalue=NOTHING)
            )
            return tuple(Strip(widened(row, width, 0), 0.2) for row in rows)
    return ()


def _entry(entry: LegendEntry, width: float) -> Piece:
    room = width - _ICON - _AFTER_ICON
    name, colon, meaning = entry.words.partition(": ")
    runs: tuple[Run, ...] = (Run(entry.words),)
    if colon and extent(runs, TYPE.small)[1] > _SHORT - _ICON - _AFTER_ICON:
        runs = (Run(name + colon, "bold"), Run(meaning))
    room = min(room, extent(runs, TYPE.small)[1] + 0.01)
    words = column(paragraph(runs, room, TextStyle(TYPE.small, 0)))
    return beside([widened(_sample(entry), _ICON), words], _AFTER_ICON)


def _sample(entry: LegendEntry) -> Piece:
    if entry.kind == "note":
        return line(entry.mark[:2], TYPE.table, "bold")
    shapes: tuple[Shape, ...] = ()
    if entry.kind == "store":
        shapes = (Rect(0, 0.8, _ICON, _ICON - 1.6, Style(BLACK, WHITE, 0.22), 0.9),)
    else:
        stamp = {
            "symbol": lambda: symbol_stamp(entry.name, _ICON, _mark(entry)),
            "tick": lambda: marks.tick(entry.name, 3.5),
            "star": lambda: marks.stars(1, _ICON),
            "arcs": lambda: marks.ring(frozenset({"FP", "F", "FS"}), False, _ICON),
        }[entry.kind]()
        shapes = (Placed(_ICON / 2, _ICON / 2, stamp),)
    return Piece(_ICON, _ICON, shapes)


def _mark(entry: LegendEntry) -> str:
    """One that is written under a picture would cover it, at this size."""
    place = symbol_named(entry.name).mark
    return entry.mark if place and abs(place.y) < _NEAR_THE_MIDDLE else ""
