"""Faults in rules data that only the pages can see: its symbols, placeholders and diagrams."""

from collections.abc import Iterator
from typing import Any

from shipsheet._content.game_content import content_of
from shipsheet._content.quick_reference import card_words, topics_for
from shipsheet._content.steps import unknown_steps
from shipsheet._content.topic_words import TopicWords
from shipsheet._documents.diagrams import diagram_labels, diagram_names
from shipsheet._drawing.symbols import reach, symbol_named, symbol_names
from shipsheet._measure import Measure
from shipsheet._reading.findings import Finding, error, warning
from shipsheet._reading.nodes import Node
from shipsheet._reading.words import fold, quoted, suggestion
from shipsheet._rules.game import Game
from shipsheet._rules.placeholders import Filler
from shipsheet._rules.sections import DiagramText, TopicText


def check_pages(game: Game[Any]) -> Iterator[Finding]:
    """For a game whose rules are otherwise sound."""
    for symbol, place in game.own_symbols.values():
        if not _can_be_drawn(symbol):
            message = (
                f"the symbol {symbol} has a path that cannot be drawn; use M, L, C, Z and the "
                "named shapes, on a grid from -10 to 10"
            )
            yield error(place, "bad-rules", message)
    names = [*symbol_names(), *game.own_symbols]
    for name, place in content_of(game).symbols_named():
        if name not in names:
            message = f"there is no symbol {quoted(name)}; {suggestion(name, names)}"
            yield error(place, "unknown-symbol", message)
    yield from _check_card(game)
    yield from _check_steps_named(game)


def _can_be_drawn(symbol: str) -> bool:
    try:
        parts = symbol_named(symbol).parts
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return False
    whole = all(part.steps and part.steps[0][0] == "M" for part in parts)
    return whole and 0 < reach(symbol) <= 1.5


def _check_card(game: Game[Any]) -> Iterator[Finding]:
    words = card_words(game, (), Measure())
    for topic in topics_for(game, ()):
        if topic.diagram:
            yield from _check_diagram(topic.diagram)
        yield from list(_check_placeholders(topic, words.fill)) or _check_table(topic, words)


def _check_steps_named(game: Game[Any]) -> Iterator[Finding]:
    """In rulings, items and all else but the card, whose placeholders have a check of their own."""
    for name in (*game.sections, "open_points", "checks"):
        for place, message in unknown_steps(game.rules.nodes(name), game.rules):
            yield error(place, "bad-rules", message)


def check_story(scenario: Node, game: Game[Any]) -> Iterator[Finding]:
    for place, message in unknown_steps([scenario], game.rules):
        yield warning(place, "unknown-step", message)


def _check_placeholders(topic: TopicText, fill: Filler) -> Iterator[Finding]:
    texts = {
        key: topic.parsed[key] for key in ("title", "hint", "text", "steps", "table", "points")
    }
    for key, text in (texts | {"diagram": topic.diagram and topic.diagram.labels}).items():
        for placeholder in fill.misspelt(str(text)):
            message = (
                f"{placeholder} names no figure; mend its spelling, or if house rules took the "
                f"figure out, reword or remove the topic {quoted(topic.title)} under `card`"
            )
            yield error(topic.place(key), "bad-rules", message)


def _check_table(topic: TopicText, words: TopicWords) -> Iterator[Finding]:
    if len({len(row) for row in words.rows(topic)}) > 1:
        message = (
            f"the rows of the table in {quoted(topic.title)} differ in length; "
            "fill the short ones with ''"
        )
        yield error(topic.place("table"), "bad-rules", message)


def _check_diagram(diagram: DiagramText) -> Iterator[Finding]:
    name = diagram.name
    if name not in diagram_names():
        message = f"there is no diagram {quoted(name)}; {suggestion(name, diagram_names())}"
        yield error(diagram.place("name"), "bad-rules", message)
        return
    labels = [fold(label) for label in diagram_labels(name)]
    for label in diagram.labels:
        if label not in labels:
            message = (
                f"the diagram {name} has no label {quoted(label)}; {suggestion(label, labels)}"
            )
            yield error(diagram.labels.place(label), "bad-rules", message)
