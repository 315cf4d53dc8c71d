"""Text broken into lines."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from shipsheet._drawing.fonts import CAPITAL, POINT, printable, text_width
from shipsheet._drawing.shapes import BLACK, Text
from shipsheet._typeset.boxes import NOTHING, SLACK, Piece, stack
from shipsheet._typeset.theme import COLOUR, TYPE

DOT = " · "


def line_height(size: float) -> float:
    return size * POINT * 1.18


def baseline(middle: float, size: float) -> float:
    """Where capitals and figures stand to look centred on `middle`."""
    return middle + size * POINT * CAPITAL / 2


def _parts(word: str, width: float, size: float, bold: bool) -> Iterator[str]:
    """A word too long for any line is cut between letters."""
    start, used = 0, 0.0
    for i, letter in enumerate(word):
        step = text_width(letter, size, bold)
        if used + step > width + SLACK and i > start:
            yield word[start:i]
            start, used = i, 0.0
        used += step
    yield word[start:]


@lru_cache(maxsize=4096)
def wrap(text: str, width: float, size: float, bold: bool = False) -> tuple[str, ...]:
    """A no-break space keeps two words together, and a new line is kept."""
    if "\n" in text:
        return tuple(line for part in text.split("\n") for line in wrap(part, width, size, bold))
    if text_width(text, size, bold) <= width + SLACK:
        return (printable(text),) if text.strip() else ()
    lines: list[str] = []
    used, space = width, text_width(" ", size, bold)
    for word in map(printable, text.split(" ")):
        length = text_width(word, size, bold)
        if lines and used + space + length <= width + SLACK:
            lines[-1] += " " + word
            used += space + length
        elif word:
            lines += _parts(word, width, size, bold) if length > width else [word]
            used = text_width(lines[-1], size, bold)
    return tuple(lines)


def wrap_phrases(phrases: Sequence[str], width: float, size: float, bold: bool) -> list[str]:
    lines: list[str] = []
    for phrase in phrases:
        joined = lines[-1] + DOT + phrase if lines else ""
        if joined and phrase and "\n" not in phrase and text_width(joined, size, bold) <= width:
            lines[-1] = joined
        else:
            lines += wrap(phrase, width, size, bold)
    return lines


@lru_cache(maxsize=4096)
def line(text: str, size: float, bold: bool = False, colour: str = BLACK) -> Piece:
    if not text:
        return NOTHING
    height = line_height(size)
    shape = Text(0, baseline(height / 2, size), text, size, bold, colour)
    return Piece(text_width(text, size, bold), height, (shape,))


def lines(
    text: str, width: float, size: float, bold: bool = False, colour: str = BLACK
) -> list[Piece]:
    return [line(part, size, bold, colour) for part in wrap(text, width, size, bold)]


def caption(text: str, width: float) -> Piece:
    """Small words under something."""
    return stack(lines(text, width, TYPE.small), 0) if text else NOTHING


def label(text: str, width: float) -> Piece:
    """A small heading over something."""
    return stack(lines(text, width, TYPE.small, True, COLOUR.quiet), 0) if text else NOTHING
