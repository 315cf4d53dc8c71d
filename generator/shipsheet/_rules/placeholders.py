"""Putting figures into the text of cards and sheets.

Text names figures rather than repeating them: `{missiles.flight}` is looked up in the rule
set's `figures` and the game's `card_values`. That is all; nothing in the text is ever run, and
braces that name no figure are printed as typed.

    {path}    a distance with its unit, a number, dice, or a list of them
    {path:n}  a distance without its unit
    {path:+}  a roll as `4+`
    {path:-}  a roll as `4–6`
    {path:*}  in a table, a cell for each value of a list; an empty list takes its row away
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction

from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._reading.records import Record, by_key
from shipsheet._reading.words import fold
from shipsheet._rules.dice import Dice
from shipsheet._rules.field_types import Mu
from shipsheet._wording import faces_text, roll_text

_PLACEHOLDER = re.compile(r"\{([a-z][\w.-]*)(?::([n+*-]))?\}")


def names_in_text(text: str) -> list[str]:
    """The first word of each placeholder."""
    return [path.partition(".")[0] for path, _ in _PLACEHOLDER.findall(text)]


class Filler:
    """Fills the placeholders in a text from some values."""

    def __init__(self, values: Mapping[str, object], measure: Measure) -> None:
        self._values = values
        self._measure = measure

    def __call__(self, text: str) -> str:
        return _PLACEHOLDER.sub(self._replace, text) if "{" in text else text

    def rows(self, table: Iterable[Sequence[str]]) -> Iterator[tuple[str, ...]]:
        """The table's rows, filled. A lone placeholder for a list of lists gives many rows."""
        for row in table:
            found = _PLACEHOLDER.fullmatch(row[0]) if len(row) == 1 else None
            many = self._find(found[1]) if found else None
            if isinstance(many, list) and all(isinstance(each, list | tuple) for each in many):
                yield from (tuple(self._written(cell, None) for cell in each) for each in many)
            elif all(cells := [self._cells(cell) for cell in row]):
                yield tuple(text for each in cells for text in each)

    def _cells(self, text: str) -> list[str]:
        found = _PLACEHOLDER.fullmatch(text)
        many = self._figure(found[1]) if found and found[2] == "*" else None
        return (
            [self._written(each, "n") for each in many] if isinstance(many, list) else [self(text)]
        )

    def misspelt(self, text: str) -> list[str]:
        """The placeholders that name nothing, where a style or first word shows one was meant."""
        return [
            found[0]
            for found in _PLACEHOLDER.finditer(text)
            if self._figure(found[1]) is None
            and (found[2] or self._find(found[1].split(".")[0]) is not None)
        ]

    def _replace(self, found: re.Match[str]) -> str:
        value = self._figure(found[1])
        return found[0] if value is None else self._written(value, found[2])

    def _find(self, path: str) -> object:
        value: object = self._values
        for step in path.split("."):
            value = by_key(value)
            if isinstance(value, Mapping):
                keys = [step] if step in value else [k for k in value if fold(k) == fold(step)]
                value = value[keys[0]] if keys else None
            elif isinstance(value, list) and step.isdecimal() and int(step) < len(value):
                value = value[int(step)]
            else:
                return None
        return value

    def _figure(self, path: str) -> object:
        """The value so named, or None if it is missing or is a whole group of figures."""
        value = self._find(path)
        first = value[0] if isinstance(value, list) and value else value
        return None if isinstance(first, Mapping | Record) else value

    def _written(self, value: object, style: str | None) -> str:
        if isinstance(value, Mu):
            return self._measure.number(value) if style else self._measure.length(value)
        if isinstance(value, int) and style in ("+", "-"):
            return roll_text(value) if style == "+" else faces_text(value)
        if isinstance(value, list | tuple) and not isinstance(value, Dice):
            return " / ".join(self._written(inner, style or "n") for inner in value)
        return short(value) if isinstance(value, Fraction) else str(value)
