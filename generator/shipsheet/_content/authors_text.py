"""An author's own text, as in a briefing, with the players' unit and the card's step numbers."""

import re
from collections.abc import Sequence
from fractions import Fraction

from shipsheet._content.steps import with_step_numbers
from shipsheet._measure import Measure
from shipsheet._rules.ruleset import RuleSet

_FIGURE = r"(?:(?<!/)[123]/[234](?![\d/])|[1-9]\d{0,2},\d{3}\b|\d{1,6}(?:\.\d{1,6})?)"
_JOIN = r"(?: ?[-–—/x×] ?|,? (?:to|and|or|by) |, )"
# Figures that share one unit, as in `6 to 12 mu`. After `turn`, a figure is no distance.
_DISTANCES = re.compile(
    rf"(?<![\w.,/])(?<!turn )((?:{_FIGURE}{_JOIN}){{0,9}}{_FIGURE})\s?mu\b",
    re.IGNORECASE,
)


class AuthorsText:
    """Gives paragraphs as they are to be printed, without the empty ones."""

    def __init__(self, rules: RuleSet, measure: Measure) -> None:
        self._rules, self._measure = rules, measure

    def __call__(self, texts: Sequence[str]) -> tuple[str, ...]:
        return tuple(with_step_numbers(self._measured(text), self._rules) for text in texts if text)

    def _measured(self, text: str) -> str:
        """`12 mu` follows the players' unit."""
        measure = self._measure

        def figure(found: re.Match[str]) -> str:
            return measure.number(Fraction(found[0].replace(",", "")))

        def converted(found: re.Match[str]) -> str:
            return f"{re.sub(_FIGURE, figure, found[1])}\N{NO-BREAK SPACE}{measure.unit}"

        return text if measure.unit == "mu" else _DISTANCES.sub(converted, text)
