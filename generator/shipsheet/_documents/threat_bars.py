"""One bar of the threat matrix, and the key to its shades."""

from collections.abc import Sequence
from typing import NamedTuple

from shipsheet._content.threat_matrix import Gauge
from shipsheet._drawing.fonts import text_width
from shipsheet._drawing.shapes import BLACK, WHITE, Rect, Shape, Style, TextLine, is_dark, tint
from shipsheet._typeset.boxes import Piece, Strip, beside, rows_of
from shipsheet._typeset.text import baseline, line
from shipsheet._typeset.theme import COLOUR, TINT, TYPE
from shipsheet._wording import capitalised

_PADDING = 0.8
_BY_KIND = {"guns": 0.36, "ordnance": 0.56}  # black type reads on both
_WORST_SEVERITY = 0.62
_LEAST_INK = 0.4  # of each tint, in a theme whose bars have none


class Spacing(NamedTuple):
    bar: float  # its height
    between: float  # two bars
    portrait: float  # its height


ROOMY = Spacing(3.7, 0.7, 7.5)
CLOSE = Spacing(2.9, 0.3, 5.0)


def least_bar_width() -> float:
    return text_width("kills 100%", TYPE.chart, "bold") + 2 * _PADDING


def gauge_bar(gauge: Gauge, kind: str, width: float, height: float, colour: str) -> Piece:
    words = gauge.kill_words
    needs = text_width(words, TYPE.chart, "bold") + _PADDING
    if len(gauge.shares) > 1:
        strengths = _severity_strengths(len(gauge.shares))
    elif gauge.is_deadly:  # its words must not run off a dark ground
        strengths = [1.0 if gauge.shares[0] * width >= needs else _WORST_SEVERITY]
    else:
        strengths = [_BY_KIND[kind]]
    fills = [_fill(colour, strength) for strength in strengths]
    shapes: list[Shape] = []
    x = 0.0
    for share, fill in zip(gauge.shares, fills, strict=False):
        shapes.append(Rect(x, 0, share * width, height, Style("", fill)))
        x += share * width
    shapes.append(Rect(0, 0, width, height, Style(COLOUR.rule, width=0.2)))
    y = baseline(height / 2, TYPE.chart)
    if words:
        on_dark = strengths[0] == 1 and is_dark(fills[0])
        shapes.append(TextLine(_PADDING, y, words, TYPE.chart, "bold", WHITE if on_dark else BLACK))
    elif gauge.figure:
        shapes.append(TextLine(width - _PADDING, y, gauge.figure, TYPE.chart, anchor="end"))
    return Piece(width, height, tuple(shapes))


def severity_key(severities: Sequence[str], width: float) -> list[Strip]:
    """Nothing, where the bars are hulls."""
    if not severities:
        return []
    strengths = [*_severity_strengths(len(severities)), 0]
    entries = []
    for name, strength in zip([*severities, "no harm"], strengths, strict=True):
        swatch = Rect(0, 0, 6, 3, Style(COLOUR.rule, _fill(BLACK, strength), 0.2))
        entries.append(beside([Piece(6, 3, (swatch,)), line(capitalised(name), TYPE.note)], 1.2))
    return rows_of(entries, 4, width)


def _severity_strengths(number: int) -> list[float]:
    return [_WORST_SEVERITY * 0.5**at for at in range(number)]


def _fill(colour: str, strength: float) -> str:
    return tint(colour, strength if TINT.bars else strength * _LEAST_INK)
