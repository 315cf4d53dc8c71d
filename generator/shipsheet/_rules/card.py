"""A rule set's `card` section as a quick reference.

Card text names figures rather than repeating them: `{missiles.flight}` is looked up in the rule
set's `figures` and the game's `card_facts`. That is all; nothing in the text is ever run, and
braces that name no figure are printed as typed.

    {path}    a distance with its unit, a number, dice, or a list of them
    {path:n}  a distance without its unit
    {path:+}  a roll as `4+`
    {path:-}  a roll as `4–6`
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from shipsheet._cards.model import Diagram, Grid, Paragraph, Part, Points, Reference, Topic
from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._reading.findings import Finding, error
from shipsheet._reading.forms import Entry, Field, ListOf, MapOf, Record
from shipsheet._reading.kinds import Id, Text, Whole
from shipsheet._reading.words import fold
from shipsheet._rules.game import Game
from shipsheet._rules.kinds import Dice, Mu, faces_text, roll_text

_PLACEHOLDER = re.compile(r"\{([a-z][\w.-]*)(?::([n+-]))?\}")
_LINES = ListOf(Text())
_TOPIC = Record(
    {
        "title": Text(),
        "order": Field(Whole(), "Lower numbers come first", 1000),
        "needs": Field(ListOf(Id()), "Printed for ships that have any of these", ()),
        "diagram": Field(Record({"name": Id(), "labels": Field(MapOf(Text()), default={})})),
        "text": Field(_LINES, "Paragraphs", ()),
        "steps": Field(_LINES, "Numbered lines", ()),
        "table": Field(ListOf(_LINES, least=2), "Rows; the first is the head"),
        "points": Field(_LINES, "Bulleted lines", ()),
    }
)
CARD = MapOf(_TOPIC)


class _Filler:
    def __init__(self, game: Game[Any], measure: Measure) -> None:
        self._facts = {**game.figures, **game.card_facts(measure)}
        self._measure = measure

    def __call__(self, text: str) -> str:
        return _PLACEHOLDER.sub(self._replace, text)

    def _replace(self, found: re.Match[str]) -> str:
        value: object = self._facts
        for step in found[1].split("."):
            if isinstance(value, Mapping):
                value = {fold(key): inner for key, inner in value.items()}.get(fold(step))
            elif isinstance(value, list) and step.isdecimal() and int(step[:6]) < len(value):
                value = value[int(step)]
            else:
                return found[0]
        return found[0] if value is None else self._written(value, found[2])

    def _written(self, value: object, style: str | None) -> str:
        if isinstance(value, Mu):
            return self._measure.number(value) if style else self._measure.length(value)
        if isinstance(value, int) and style in ("+", "-"):
            return roll_text(value) if style == "+" else faces_text(value)
        if isinstance(value, list | tuple) and not isinstance(value, Dice):
            return " / ".join(self._written(inner, style or "n") for inner in value)
        return short(value) if isinstance(value, Fraction) else str(value)


def reference(game: Game[Any], designs: Sequence[Any], measure: Measure) -> Reference:
    """The topics that these ships need, or all of them if there are no ships."""
    rules = game.rules
    have = {need for design in designs for need in game.card_needs(design)}
    fill = _Filler(game, measure)
    topics = tuple(
        Topic(fill(topic["title"]), tuple(_parts(topic, fill)))
        for topic in sorted(rules.section("card", CARD).values(), key=lambda topic: topic["order"])
        if not (designs and topic["needs"]) or have.intersection(topic["needs"])
    )
    footer = " · ".join(filter(None, [rules.footer, measure.note]))
    return Reference(rules.title, topics, footer, rules.credit, rules.colour)


def _parts(topic: Entry, fill: _Filler) -> Iterator[Part]:
    if diagram := topic["diagram"]:
        yield Diagram(diagram["name"], {key: fill(text) for key, text in diagram["labels"].items()})
    yield from (Paragraph(fill(text)) for text in topic["text"])
    if topic["steps"]:
        yield Points(tuple(map(fill, topic["steps"])), numbered=True)
    if topic["table"]:
        head, *rows = (tuple(map(fill, row)) for row in topic["table"])
        yield Grid(head, tuple(rows))
    if topic["points"]:
        yield Points(tuple(map(fill, topic["points"])))


def check_card(game: Game[Any]) -> Iterator[Finding]:
    for name, topic in game.rules.section("card", CARD).items():
        if topic["table"] and len({len(row) for row in topic["table"]}) > 1:
            message = (
                f"the rows of the table in {name} differ in length; fill the short ones with ''"
            )
            yield error(topic.place("table"), "bad-rules", message)
