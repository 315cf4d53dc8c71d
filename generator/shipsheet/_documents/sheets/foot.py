"""The foot of a page: a legend of just its symbols, and the rules in force."""

import math
from collections.abc import Iterable
from functools import lru_cache

from shipsheet._documents.sheets import marks
from shipsheet._drawing.shapes import BLACK, WHITE, Placed, Rect, Shape, Style
from shipsheet._drawing.symbols import symbol_stamp
from shipsheet._typeset.boxes import LegendEntry, Piece, beside, stack, widened
from shipsheet._typeset.page import NUMBER_WIDTH
from shipsheet._typeset.text import DOT, line, text_box, wrap_phrases
from shipsheet._typeset.theme import COLOUR, TYPE

_ICON = 4.2
_CELL = 8.0  # entries start at multiples of this, so that they line up
_KINDS = ("symbol", "arcs", "store", "tick", "star", "note")


def _sample(entry: LegendEntry) -> Piece:
    if entry.kind == "note":
        note = line(entry.mark[:4], TYPE.table, True)
        return widened(note, max(_ICON, note.width))
    shapes: tuple[Shape, ...] = ()
    if entry.kind == "store":
        shapes = (Rect(0, 0.8, _ICON, _ICON - 1.6, Style(BLACK, WHITE, 0.22), 0.9),)
    else:
        stamp = {
            "symbol": lambda: symbol_stamp(entry.name, _ICON, entry.mark),
            "tick": lambda: marks.tick(entry.name, 2.9 if entry.name == "circle" else 3.5),
            "star": lambda: marks.stars(1, _ICON),
            "arcs": lambda: marks.ring(frozenset({"FP", "F", "FS"}), False, _ICON),
        }[entry.kind]()
        shapes = (Placed(_ICON / 2, _ICON / 2, stamp),)
    return Piece(_ICON, _ICON, shapes)


@lru_cache(maxsize=1024)
def _entry(entry: LegendEntry, width: float) -> Piece:
    sample = _sample(entry)
    words = text_box(entry.words, width - sample.width - 1, TYPE.small)
    return beside([sample, words], 1)


def _distinct(entries: Iterable[LegendEntry]) -> list[LegendEntry]:
    """Of icons that differ only in their marks, the first stands for all."""
    firsts: dict[str, dict[tuple[str, str], LegendEntry]] = {kind: {} for kind in _KINDS}
    for entry in dict.fromkeys(entries):
        firsts[entry.kind].setdefault(entry[1:3], entry)
    return [entry for kind in firsts.values() for entry in kind.values()]


def _rows(entries: Iterable[LegendEntry], width: float) -> list[list[tuple[float, Piece]]]:
    rows: list[list[tuple[float, Piece]]] = []
    x = width
    for entry in _distinct(entries):
        piece = _entry(entry, width)
        if x + piece.width > width or not rows:
            rows.append([])
            x = 0
        rows[-1].append((x, piece))
        x = math.ceil((x + piece.width + 2) / _CELL * 2) * _CELL / 2
    return rows


def _legend(entries: Iterable[LegendEntry], width: float, drawn: bool) -> Piece:
    shapes: list[Shape] = []
    y = 0.0
    for row in _rows(entries, width):
        height = max(_ICON, *[piece.height for _, piece in row])
        if drawn:
            shapes += [piece.at(x, y + (height - piece.height) / 2) for x, piece in row]
        y += height + 0.5
    return Piece(width, y, tuple(shapes))


@lru_cache(maxsize=256)
def _small_print(footers: tuple[str, ...], title: str, width: float) -> Piece:
    phrases = dict.fromkeys(phrase for text in footers for phrase in text.split(DOT) if phrase)
    name = text_box(title, width * 0.35, TYPE.small, True, COLOUR.quiet, align=1)
    room = width - name.width - NUMBER_WIDTH - 3
    texts = wrap_phrases(list(phrases), room, TYPE.small, False)
    rules = stack([line(text, TYPE.small, colour=COLOUR.quiet) for text in texts], 0, 0)
    height = max(rules.height, name.height, line("1", TYPE.small).height)
    x = width - NUMBER_WIDTH - name.width
    shapes = (rules.at(0, height - rules.height), name.at(x, height - name.height))
    return Piece(width, height, shapes)


def lay_out_foot(
    entries: Iterable[LegendEntry],
    footers: Iterable[str],
    title: str,
    width: float,
    drawn: bool = True,
) -> Piece:
    """The foot, with the gap above it. Unless it is `drawn`, only its size is right."""
    small_print = _small_print(tuple(dict.fromkeys(footers)), title, width)
    return stack([Piece(width, 1.2), _legend(entries, width, drawn), small_print], 0.3, 0)
