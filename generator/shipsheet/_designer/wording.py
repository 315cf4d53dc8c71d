"""Keys, ids and amounts in words for the page."""

import re
from functools import lru_cache
from typing import Any

from shipsheet._content.game_content import content_of
from shipsheet._drawing.symbols import symbol_names
from shipsheet._numbers import Exact, short
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, is_empty
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.game import Game
from shipsheet._rules.game_words import SHORT_FORMS
from shipsheet._wording import capitalised

_COUNT = re.compile(r"^\d+ ?[x×] ?")


def label_of(key: str) -> str:
    words = key.replace("ruleset", "rule set").replace("_", " ").replace("-", " ").split()
    return capitalised(" ".join(SHORT_FORMS.get(word, word) for word in words))


def text_of(node: Node | None) -> str:
    """A value as it would be typed in a box."""
    if node is None or is_empty(node):
        return ""
    return node.text.strip() if isinstance(node, Scalar) else flow(node)


def settings_text(entry: Node, leave_out: tuple[str, ...] = ()) -> str:
    """`Class 2 · Arcs F FP`, of an entry that has keys."""
    pairs = entry.without(*leave_out).pairs.values() if isinstance(entry, Pairs) else ()
    return " · ".join(f"{label_of(key.text)} {_value_text(value)}" for key, value in pairs)


def _value_text(value: Node) -> str:
    if isinstance(value, Items):
        return ", ".join(map(_value_text, value.items))
    return settings_text(value) if isinstance(value, Pairs) else text_of(value) or "none"


def price_of(mass: Exact | None, points: Exact | None) -> dict[str, str]:
    amounts = {"mass": mass, "points": points}
    return {name: short(amount) for name, amount in amounts.items() if amount is not None}


def points_text(points: Exact | None) -> str:
    """Nothing, in a game without points."""
    return "" if points is None else short(points)


def system_title(game: Game[Any] | None, word: str) -> str:
    """What the rules call the system with this code, if they know it."""
    return _system_titles(game).get(fold(_COUNT.sub("", word)), "") if game else ""


@lru_cache(maxsize=16)
def _system_titles(game: Game[Any]) -> dict[str, str]:
    explanations = content_of(game).explanations()
    return {fold(id): each.title.partition(" [")[0] for id, each in explanations.items()}


def shown_symbol(name: str) -> str:
    """The lists have a plain shape for a club's own symbol. The sheet has the symbol itself."""
    return name if not name or name in symbol_names() else "circle"
