"""Matching the words that people type with the words that were meant."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from shipsheet._wording import listed

INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))  # pasted from the web
_SEPARATORS = str.maketrans(dict.fromkeys("_-‐‑–—", " ")) | INVISIBLE
_QUOTES = "\"'“”‘’„"
_FEW = 12


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """One spelling for a key or an id: `Fire Control` and `fire_control` are `fire-control`."""
    plain = word if word.isascii() else unicodedata.normalize("NFKC", word)  # such as full-width
    joined = plain.casefold()
    if not joined.isascii() or not joined.isalnum():
        joined = "-".join(joined.strip().strip(_QUOTES).translate(_SEPARATORS).split())
    return joined.replace("armor", "armour").replace("color", "colour") or word.strip()


def singulars(word: str) -> list[str]:
    """The word itself, and then each that it may be the plural of."""
    endings = (("s", ""), ("es", ""), ("ies", "y"))
    return [word, *(word.removesuffix(end) + one for end, one in endings if word.endswith(end))]


def quoted(text: str) -> str:
    """A user's text, quoted and cut short for a one-line message."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


def closest(word: str, known: Iterable[str]) -> str | None:
    spellings = {fold(name): name for name in known}
    match = _nearest(fold(word[:60]), tuple(spellings), 0.7 if len(word) > 3 else 0.6)
    return spellings[match[0]] if match else None


@lru_cache(maxsize=256)  # the designer meets the same wrong word after each change
def _nearest(word: str, known: tuple[str, ...], cutoff: float) -> list[str]:
    return get_close_matches(word, known, n=1, cutoff=cutoff)


def suggestion(word: str, known: Iterable[str], aliases: Iterable[str] = ()) -> str:
    """Advice for a wrong word: the one that was probably meant, or else those allowed."""
    names = list(known)
    if meant := closest(word, [*names, *aliases]):
        return f"did you mean {meant!r}?"
    if len(names) > 3 * _FEW:
        return f"use one of {', '.join(names[:_FEW])} and {len(names) - _FEW} more"
    return f"use {listed(names)}" if names else "none can be given here"
