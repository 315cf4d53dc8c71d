"""Leaving off a card what is not in this game.

A topic says what it `needs`. Some words of a line say it as `{if turret or pds}…{else}…{end}`,
where `{else}` is optional, and so is `{end}` at the end of the line. `{if card.boarding}` holds
where that topic is printed.
"""

import re
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from shipsheet._reading.words import fold
from shipsheet._rules.game import Game
from shipsheet._rules.sections import CARD, TopicText

_CONDITION = re.compile(r"\{if ([\w. -]+)\}(.*?)(?:\{else\}(.*?))?(?:\{end\}|\Z)", re.DOTALL)


class InPlay(NamedTuple):
    """The features of a game. None stands for all that there may be."""

    aboard: set[str] | None
    allowed: set[str] | None

    def has_topic(self, topic: TopicText) -> bool:
        needs = (*topic.needs, *topic.if_aboard)
        return _any_of(needs, self.aboard) and _any_of(topic.if_allowed, self.allowed)

    def words(self, text: str) -> str:
        """The text, without the words that are for what no ship has."""

        def chosen(found: re.Match[str]) -> str:
            needs = [fold(name) for name in found[1].split(" or ")]
            return found[2] if _any_of(needs, self.aboard) else found[3] or ""

        return _CONDITION.sub(chosen, text).strip()

    def rows(self, table: Sequence[Sequence[str]]) -> list[list[str]]:
        """A row goes when all the words of its first cell do."""
        kept = (row for row in table if self.words(row[0]) or not row[0])
        return [[self.words(cell) for cell in row] for row in kept]


def in_play(game: Game[Any], designs: Sequence[Any]) -> InPlay:
    """With no ships, all that the rules allow is in play."""
    allowed = game.allowed_features()
    aboard = {feature for design in designs for feature in game.features(design)}
    features = InPlay(aboard if designs else allowed, allowed)
    if features.aboard is None:
        return features
    card = game.rules.section("card", CARD)
    topics = {fold(f"card.{id}") for id, topic in card.items() if features.has_topic(topic)}
    return features._replace(aboard=features.aboard | topics)


def _any_of(needs: Collection[str], there: set[str] | None) -> bool:
    return there is None or not needs or not there.isdisjoint(needs)
