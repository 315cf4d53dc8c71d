"""Text: measured, broken into lines and drawn.

A string is printed just as it is. Text that is bold in places is a tuple of `Run`s.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, repeat
from typing import NamedTuple

from shipsheet._drawing.fonts import CAPITAL, POINT, printable, text_width
from shipsheet._drawing.shapes import BLACK, TextLine
from shipsheet._typeset.boxes import NOTHING, SLACK, Piece, stack
from shipsheet._typeset.theme import COLOUR, TYPE

DOT = " · "
NO_BREAK = "\N{NO-BREAK SPACE}"

_STARS = re.compile(r"\*\*(.+?)\*\*(?!\*)")
_SPACES = re.compile(rf"(?:[^\S{NO_BREAK}]|[\x00-\x1f\x7f-\x9f])+")
_NOT_ASCII = re.compile(r"[!-~]?[^ -~\n]+")  # with the letter before, which an accent may join
_WORD = re.compile(r"[^ \n]+")
_LINE = re.compile(r"[^\n]+")


class Run(NamedTuple):
    """A stretch of text in one weight."""

    text: str
    bold: bool = False


Runs = tuple[Run, ...]


class _Measured(NamedTuple):
    letters: str
    edges: list[float]  # where each letter starts and the last one ends, in 1 pt type
    spans: list[tuple[int, int, bool]]  # each run's start, end and weight

    def part(self, start: int, end: int) -> Runs:
        return tuple(
            Run(self.letters[max(start, first) : min(end, last)].replace(NO_BREAK, " "), bold)
            for first, last, bold in self.spans
            if first < end and start < last
        )


def marked_up(text: str) -> Runs:
    """The runs of a text in which `**stars**` mark what is bold. White space becomes one space."""
    parts = _STARS.split(_SPACES.sub(" ", text).strip())
    return tuple(Run(part, at % 2 == 1) for at, part in enumerate(parts) if part)


def line_height(size: float) -> float:
    return size * POINT * 1.18


def baseline(middle: float, size: float) -> float:
    """Where capitals and figures stand to look centred on `middle`."""
    return middle + size * POINT * CAPITAL / 2


@lru_cache(maxsize=4096)
def _measured(text: str | Runs, bold: bool) -> _Measured:
    letters, widths, spans = "", [0.0], []
    for words, heavy in (Run(text),) if isinstance(text, str) else text:
        shown = _NOT_ASCII.sub(lambda found: printable(found[0]).replace(" ", NO_BREAK), words)
        spans.append((len(letters), len(letters) + len(shown), bold or heavy))
        widths += map(text_width, shown, repeat(1), repeat(bold or heavy))
        letters += shown
    return _Measured(letters, list(accumulate(widths)), spans)


@lru_cache(maxsize=4096)
def extent(text: str | Runs, size: float, bold: bool = False) -> tuple[float, float]:
    """The width of the longest word, and the width at which no line wraps."""
    letters, edges, _ = _measured(text, bold)
    word, whole = (
        max([edges[found.end()] - edges[found.start()] for found in part.finditer(letters)] or [0])
        for part in (_WORD, _LINE)
    )
    return word * size, whole * size


@lru_cache(maxsize=4096)
def break_lines(text: str | Runs, width: float, size: float, bold: bool = False) -> Sequence[Runs]:
    """Lines end at a new line or a space, but not a no-break one.

    Too long a word is cut, after a hyphen if it has one.
    """
    measured = _measured(text, bold)
    letters, edges, _ = measured
    broken, end = [], 0
    while word := _WORD.search(letters, end):
        start = word.start()
        end = max(start + 1, bisect_right(edges, edges[start] + (width + SLACK) / size) - 1)
        if (new_line := letters.find("\n", start, end + 1)) > 0:
            end = new_line
        elif word.end() <= end < len(letters):
            end = letters.rindex(" ", start, end + 1)
        elif end < word.end() and (hyphen := letters.rfind("-", start + 1, end)) > 0:
            end = hyphen + 1
        broken.append(measured.part(start, start + len(letters[start:end].rstrip(" "))))
    return broken


def wrap(text: str, width: float, size: float, bold: bool = False) -> tuple[str, ...]:
    """The lines of a text that is all in one weight."""
    return tuple(runs[0].text for runs in break_lines(text, width, size, bold))


def wrap_phrases(phrases: Sequence[str], width: float, size: float, bold: bool) -> list[str]:
    """Phrases with dots between them. A line ends between two phrases where it can."""
    texts: list[str] = []
    for phrase in phrases:
        joined = texts[-1] + DOT + phrase if texts else ""
        if joined and phrase and "\n" not in phrase and fits(joined, width, size, bold):
            texts[-1] = joined
        else:
            texts += wrap(phrase, width, size, bold)
    return texts


def shortened(text: str, width: float, size: float, most: int, bold: bool = False) -> list[str]:
    """At most so many lines, of which the last ends in `…` if anything is left out."""
    texts = list(wrap(text, width, size, bold))
    if len(texts) > most:
        last = texts[most - 1]
        while last and not fits(f"{last}…", width, size, bold):
            last = last[:-1]
        texts[most - 1 :] = [f"{last.rstrip()}…"]
    return texts


def fits(text: str, width: float, size: float, bold: bool = False) -> bool:
    return text_width(text, size, bold) <= width


def draw_runs(runs: Runs, x: float, y: float, size: float, colour: str = BLACK) -> list[TextLine]:
    """One line's shapes, starting at `x` on the baseline `y`."""
    shapes: list[TextLine] = []
    for text, bold in runs:
        if shapes:
            x += text_width(shapes[-1].text, size, shapes[-1].bold)
        shapes.append(TextLine(x, y, text, size, bold, colour))
    return shapes


def centred(
    text: str, x: float, y: float, size: float, bold: bool = False, colour: str = BLACK
) -> TextLine:
    """One line of text with its middle at (x, y)."""
    return TextLine(x, baseline(y, size), text, size, bold, colour, "middle")


def line(text: str, size: float, bold: bool = False, colour: str = BLACK) -> Piece:
    if not text:
        return NOTHING
    height = line_height(size)
    shape = TextLine(0, baseline(height / 2, size), text, size, bold, colour)
    return Piece(text_width(text, size, bold), height, (shape,))


def lines(
    text: str, width: float, size: float, bold: bool = False, colour: str = BLACK
) -> list[Piece]:
    return [line(part, size, bold, colour) for part in wrap(text, width, size, bold)]


def text_box(
    text: str, width: float, size: float, bold: bool = False, colour: str = BLACK, align: float = 0
) -> Piece:
    """The text's lines as one piece, which is as wide as the longest. `align` is as for `stack`."""
    return stack(lines(text, width, size, bold, colour), 0, align) if text else NOTHING


def caption(text: str, width: float) -> Piece:
    """Small words to go under something."""
    return text_box(text, width, TYPE.small, align=0.5)


def label(text: str, width: float) -> Piece:
    """A small heading to go over something."""
    return text_box(text, width, TYPE.small, True, COLOUR.quiet, 0.5)
