"""Keys, ids and amounts in words for the page."""

import re
from functools import lru_cache
from typing import Any

from shipsheet._content.game_content import Explanation, content_of
from shipsheet._numbers import Exact, short
from shipsheet._reading.words import fold
from shipsheet._rules.game import Game

_COUNT = re.compile(r"^\d+ ?[x×] ?")
_SHORT_FORMS = {"ecm": "ECM", "ftl": "FTL", "pdcs": "PDCs", "pds": "PDS", "cpv": "CPV"}


def label_of(key: str) -> str:
    words = key.replace("ruleset", "rule set").replace("_", " ").replace("-", " ").split()
    text = " ".join(_SHORT_FORMS.get(word, word) for word in words)
    return text[:1].upper() + text[1:]


def priced(mass: Exact | None, points: Exact | None) -> dict[str, str]:
    amounts = {"mass": mass, "points": points}
    return {name: short(amount) for name, amount in amounts.items() if amount is not None}


@lru_cache(maxsize=16)
def _systems(game: Game[Any]) -> dict[str, Explanation]:
    return {fold(id): explanation for id, explanation in content_of(game).explanations().items()}


def system_title(game: Game[Any] | None, word: str) -> str:
    """What the rules call the thing with this code, if they know it."""
    explanation = _systems(game).get(fold(_COUNT.sub("", word))) if game else None
    return explanation.title.partition(" [")[0] if explanation else ""
