"""Sizing up YAML text by its punctuation, which is far quicker than parsing it to refuse it."""

import re
from itertools import islice

from shipsheet._reading import limits
from shipsheet._reading.findings import Place, place_at

_DOCUMENT = re.compile(
    r"\n---(?:\s++|#.*+)++(?!---|\.\.\.|\Z)"
)  # the start of one that is not empty
_FEW_VALUES = 50_000  # keys and values: enough to meet a more helpful error first, if there is one


def refuse_too_long(text: str, file: str) -> None:
    if limits.SHIPS <= text.count("\n---") <= limits.FILE_VALUES:
        for extra in islice(_DOCUMENT.finditer(f"\n---\n{text}"), limits.SHIPS, None):
            place = place_at(text, extra.end() - len("\n---\n"), file)
            raise limits.too_many_ships(place, "this file has too many ships")
    if text.count("\n") > limits.LINES:
        raise limits.over_limit(Place(file), "this file has too many lines", limits.LINES)


def values_allowed(text: str) -> int:
    """How many keys and values to parse. A text that is plainly too long is refused early."""
    keys = text.count(": ") + text.count(":\n")
    entries = text.count(",") + text.count("- ") + text.count("-\n")
    return _FEW_VALUES if max(2 * keys, entries) > limits.FILE_VALUES else limits.FILE_VALUES
