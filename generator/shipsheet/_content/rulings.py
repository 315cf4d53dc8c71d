"""Our rulings on the page. The data cites each by its number, and the page has a small mark."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

from shipsheet._content.card import Paragraph, Topic
from shipsheet._content.odds_table import Cell
from shipsheet._content.sheet import Armament, Facings, Log, Row, Stern, Track
from shipsheet._content.steps import with_step_numbers
from shipsheet._content.walking import rebuilt
from shipsheet._reading.words import fold
from shipsheet._rules.combat.firepower import FireByArc
from shipsheet._rules.game import Game, in_force
from shipsheet._rules.sections import OPEN_POINTS

T = TypeVar("T")
MARK = "†"
MARK_MEANS = f"{MARK} our ruling, not the authors' rule"
_IDS = r"[A-Z]\d\d?(?:(?:,| and) [A-Z]\d\d?)*"
_CITED = re.compile(rf" ?\((?:(?:our )?rulings? )?({_IDS})\)([.,;:]?)")


def marked(content: T, game: Game[Any]) -> T:
    """The content with a mark in place of each ruling's number, and with its steps numbered."""

    def mark(found: re.Match[str]) -> str:
        known = game.rules.section("open_points", OPEN_POINTS)
        cites = all(id.lower() in known for id in re.findall(r"[A-Z]\d+", found[1]))
        return f"{found[2]}{MARK}" if cites else found[0]

    def walk(part: Any) -> Any:
        if type(part) is str:
            text = with_step_numbers(part, game.rules)
            return _CITED.sub(mark, text) if ")" in text else text
        if isinstance(part, dict):
            return {key: walk(each) for key, each in part.items()}
        if not isinstance(part, tuple) or isinstance(part, _NO_SENTENCES):
            return part
        return rebuilt(part, walk)

    result: T = walk(content)
    return result


_NO_SENTENCES = (Armament, Row, Track, Facings, Stern, Log, Cell, FireByArc)


def ruling_topics(game: Game[Any]) -> Iterator[Topic]:
    """Each ruling that bears on what these rules allow."""
    for id, point in in_force(game.rules.section("open_points", OPEN_POINTS), game):
        switches = (name for name, each in game.rules.switches.items() if fold(each.ruling) == id)
        now = [game.rules.option(name).says for name in switches]
        texts = [
            f"**{point.point}**",
            point.ruling,
            *(f"In force: {each}." for each in now if each),
        ]
        paragraphs = (Paragraph(with_step_numbers(text, game.rules)) for text in texts)
        yield Topic(id.upper(), tuple(paragraphs))
