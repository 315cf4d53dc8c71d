"""Text: measured, broken into lines and drawn.

A string is printed just as it is. Text that is bold in places is a tuple of `Run`s.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, repeat
from typing import NamedTuple

from shipsheet._drawing.faces import Face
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
    """A stretch of text in one face."""

    text: str
    face: Face = "regular"


Runs = tuple[Run, ...]


class _Measured(NamedTuple):
    letters: str
    edges: list[float]  # where each letter starts and the last one ends, in 1 pt type
    spans: list[tuple[int, int, Face]]  # each run's start, end and face

    def part(self, start: int, end: int) -> Runs:
        return tuple(
            Run(self.letters[max(start, first) : min(end, last)].replace(NO_BREAK, " "), face)
            for first, last, face in self.spans
            if first < end and start < last
        )


@lru_cache(maxsize=1024)  # a card is set in several sizes of type
def marked_up(text: str) -> Runs:
    """The runs of a text in which `**stars**` mark what is bold. White space becomes one space."""
    parts = _STARS.split(_SPACES.sub(" ", text).strip())
    return tuple(
        Run(part, "bold" if at % 2 else "regular") for at, part in enumerate(parts) if part
    )


def line_height(size: float) -> float:
    return size * POINT * 1.18


def baseline(middle: float, size: float) -> float:
    """Where capitals and figures stand to look centred on `middle`."""
    return middle + size * POINT * CAPITAL / 2


@lru_cache(maxsize=4096)
def _measured(text: str | Runs, face: Face) -> _Measured:
    """`face` is that of a string. Runs have their own."""
    letters, widths, spans = "", [0.0], []
    for words, own in (Run(text, face),) if isinstance(text, str) else text:
        shown = _NOT_ASCII.sub(lambda found: printable(found[0]).replace(" ", NO_BREAK), words)
        spans.append((len(letters), len(letters) + len(shown), own))
        widths += map(text_width, shown, repeat(1), repeat(own))
        letters += shown
    return _Measured(letters, list(accumulate(widths)), spans)


@lru_cache(maxsize=4096)
def extent(text: str | Runs, size: float, face: Face = "regular") -> tuple[float, float]:
    """The width of the longest word, and the width at which no line wraps."""
    letters, edges, _ = _measured(text, face)
    word, whole = (
        max([edges[found.end()] - edges[found.start()] for found in part.finditer(letters)] or [0])
        for part in (_WORD, _LINE)
    )
    return word * size, whole * size


@lru_cache(maxsize=4096)
def break_lines(
    text: str | Runs, width: float, size: float, face: Face = "regular"
) -> Sequence[Runs]:
    """Lines end at a new line or a space, but not a no-break one.

    Too long a word is cut, after a hyphen if it has one.
    """
    measured = _measured(text, face)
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


def wrap(text: str, width: float, size: float, face: Face = "regular") -> tuple[str, ...]:
    """The lines of a text that is all in one face."""
    return tuple(runs[0].text for runs in break_lines(text, width, size, face))


def wrap_phrases(phrases: Sequence[str], width: float, size: float, face: Face) -> list[str]:
    """Phrases with dots between them. A line ends between two phrases where it can."""
    texts: list[str] = []
    for phrase in phrases:
        joined = texts[-1] + DOT + phrase if texts else ""
        if joined and phrase and "\n" not in phrase and fits(joined, width, size, face):
            texts[-1] = joined
        else:
            texts += wrap(phrase, width, size, face)
    return texts


def shortened(text: str, width: float, size: float, most: int, face: Face = "regular") -> list[str]:
    """At most so many lines, of which the last ends in `…` if anything is left out."""
    texts = list(wrap(text, width, size, face))
    if len(texts) > most:
        last = texts[most - 1]
        while last and not fits(f"{last}…", width, size, face):
            last = last[:-1]
        texts[most - 1 :] = [f"{last.rstrip()}…"]
    return texts


def fits(text: str, width: float, size: float, face: Face = "regular") -> bool:
    return text_width(text, size, face) <= width


def draw_runs(runs: Runs, x: float, y: float, size: float, colour: str = BLACK) -> list[TextLine]:
    """One line's shapes, starting at `x` on the baseline `y`."""
    shapes: list[TextLine] = []
    for text, face in runs:
        if shapes:
            x += text_width(shapes[-1].text, size, shapes[-1].face)
        shapes.append(TextLine(x, y, text, size, face, colour))
    return shapes


def centred(
    text: str, x: float, y: float, size: float, face: Face = "regular", colour: str = BLACK
) -> TextLine:
    """One line of text with its middle at (x, y)."""
    return TextLine(x, baseline(y, size), text, size, face, colour, "middle")


def line(text: str, size: float, face: Face = "regular", colour: str = BLACK) -> Piece:
    if not text:
        return NOTHING
    height = line_height(size)
    shape = TextLine(0, baseline(height / 2, size), text, size, face, colour)
    return Piece(text_width(text, size, face), height, (shape,))


def lines(
    text: str, width: float, size: float, face: Face = "regular", colour: str = BLACK
) -> list[Piece]:
    return [line(part, size, face, colour) for part in wrap(text, width, size, face)]


@lru_cache(maxsize=1024)
def text_box(
    text: str,
    width: float,
    size: float,
    face: Face = "regular",
    colour: str = BLACK,
    align: float = 0,
) -> Piece:
    """The text's lines as one piece, which is as wide as the longest. `align` is as for `stack`."""
    return stack(lines(text, width, size, face, colour), 0, align) if text else NOTHING


def caption(text: str, width: float) -> Piece:
    """Small words to go under something."""
    return text_box(text, width, TYPE.small, align=0.5)


def label(text: str, width: float) -> Piece:
    """A small heading to go over something."""
    return text_box(text, width, TYPE.small, "bold", COLOUR.quiet, 0.5)
