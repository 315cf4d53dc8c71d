"""Breaking text into lines.

We break lines ourselves, so that every height is known before the page is laid out. That lets one
pass fit a rule set to a sheet, and makes a browser and WeasyPrint print the same pages.
"""

import math
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from shipsheet._drawing.fonts import POINT, text_width

LEADING = 1.2
NEW_LINE = "\N{LINE SEPARATOR}"

_STAR = "\uffff"  # no text has this
_BOLD = re.compile(r"\*\*(.+?)\*\*(?!\*)", re.DOTALL)
_SPACES = re.compile(r"(?:[^\S\N{NO-BREAK SPACE}]|[\x00-\x1f\x7f-\x9f])+")


class Run(NamedTuple):
    text: str
    bold: bool


Line = tuple[Run, ...]
Lines = tuple[Line, ...]


class _Word(NamedTuple):
    runs: Line
    width: float  # at 1 pt
    space: float  # before it


def line_height(size: float) -> float:
    return size * LEADING * POINT


def literal(text: str) -> str:
    """Keeps the stars in a name from being read as bold."""
    return text.replace("*", _STAR)


def wrap(text: str, width: float, size: float, *, bold: bool = False) -> Lines:
    """`**This**` is bold. A word too long for a line is broken."""
    room = width / size + 1e-9
    lines: list[list[Run]] = []
    for stretch in text.split(NEW_LINE):
        used = math.inf
        for word in _fitting(_words(stretch, bold), room):
            used += word.space + word.width
            if used <= room:
                _extend(lines[-1], word)
            else:
                lines.append(list(word.runs))
                used = word.width
    return tuple(map(tuple, lines))


def extent(text: str, size: float, *, bold: bool = False) -> tuple[float, float]:
    """The width of the longest word, and of the whole unwrapped."""
    lines = [_words(stretch, bold) for stretch in text.split(NEW_LINE)]
    longest = max((word.width for words in lines for word in words), default=0)
    whole = max(sum(word.space + word.width for word in words) for words in lines)
    return longest * size, whole * size


@lru_cache(maxsize=4096)
def _words(text: str, bold: bool) -> tuple[_Word, ...]:
    spelt: list[list[Run]] = [[]]
    for index, stretch in enumerate(_BOLD.split(unicodedata.normalize("NFC", text))):
        for count, letters in enumerate(_SPACES.split(stretch)):
            if count:
                spelt.append([])
            if letters:
                spelt[-1].append(Run(letters.replace(_STAR, "*"), bold or index % 2 == 1))
    space = max(_width(Run(" ", True)), _width(Run(" ", False)))
    return tuple(
        _Word(tuple(runs), sum(map(_width, runs)), space if index else 0)
        for index, runs in enumerate(filter(None, spelt))
    )


@lru_cache(maxsize=8192)
def _width(run: Run) -> float:
    return text_width(run.text, 1, bold=run.bold)


def _fitting(words: tuple[_Word, ...], room: float) -> Iterator[_Word]:
    for word in words:
        if word.width <= room:
            yield word
            continue
        letters = [Run(letter, run.bold) for run in word.runs for letter in run.text]
        for index, letter in enumerate(letters):
            yield _Word((letter,), _width(letter), 0 if index else word.space)


def _extend(line: list[Run], word: _Word) -> None:
    """Runs of one weight are joined: each costs WeasyPrint a box."""
    if word.space:
        line[-1] = Run(line[-1].text + " ", line[-1].bold)
    for run in word.runs:
        if run.bold == line[-1].bold:
            line[-1] = Run(line[-1].text + run.text, run.bold)
        else:
            line.append(run)
