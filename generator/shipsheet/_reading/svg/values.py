"""Numbers, lengths and links as SVG writes them. Each reader raises `ValueError`."""

import math
import re
from typing import NamedTuple

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_MEASURE = re.compile(rf"({NUMBER})([a-zA-Z%]*)")
_URL = re.compile(r"""url\(\s*(["']?)(.*?)\1\s*\)\s*(.*)""", re.IGNORECASE | re.DOTALL)
_PIXELS = {"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16}
_DEGREES = {"": 1, "deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_LARGEST = 1e30


class SvgLength(NamedTuple):
    amount: float
    is_share: bool = False  # of the viewport or of a box, rather than in pixels

    def of(self, whole: float) -> float:
        return self.amount * whole if self.is_share else self.amount


def _measure(text: str) -> tuple[float, str]:
    found = _MEASURE.fullmatch(text.strip())
    if not found or abs(float(found[1])) > _LARGEST:
        raise ValueError(text)
    return float(found[1]), found[2].lower()


def words_in(text: str) -> list[str]:
    """The numbers of a list, each with its unit. A sign or a second point starts a new one."""
    if _MEASURE.sub("", text).strip(", \t\r\n"):
        raise ValueError(text)
    return [found[0] for found in _MEASURE.finditer(text)]


def number(text: str) -> float:
    amount, unit = _measure(text)
    if unit:
        raise ValueError(text)
    return amount


def length(text: str) -> SvgLength:
    amount, unit = _measure(text)
    if unit == "%":
        return SvgLength(amount / 100, is_share=True)
    if unit not in _PIXELS:
        raise ValueError(text)
    return SvgLength(amount * _PIXELS[unit])


def size(text: str) -> SvgLength:
    """A length that cannot be less than nothing."""
    if (read := length(text)).amount < 0:
        raise ValueError(text)
    return read


def degrees(text: str) -> float:
    amount, unit = _measure(text)
    if unit not in _DEGREES:
        raise ValueError(text)
    return amount * _DEGREES[unit]


def share(text: str, whole: float = 1) -> float:
    """From 0 to 1: a percentage, or a number out of `whole`."""
    amount = number(text[:-1]) / 100 if text.endswith("%") else number(text) / whole
    return min(1, max(0, amount))


def url_and_rest(text: str) -> tuple[str, str]:
    """The link in a leading `url()`, if there is one, and what follows it."""
    found = _URL.fullmatch(text)
    return (found[2] or "#", found[3]) if found else ("", text)
