"""A rule set's `card` section as a quick reference."""

from collections.abc import Iterator, Sequence
from typing import Any

from shipsheet._cards.model import Diagram, Grid, Paragraph, Part, Points, Reference, Topic
from shipsheet._measure import Measure
from shipsheet._reading.findings import Finding, error
from shipsheet._reading.forms import Entry, Field, ListOf, MapOf, Record
from shipsheet._reading.kinds import Id, Text, Whole
from shipsheet._rules.game import Game
from shipsheet._rules.placeholders import Filler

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


def reference(game: Game[Any], designs: Sequence[Any], measure: Measure) -> Reference:
    """The topics that these ships need, or all of them if there are no ships."""
    rules = game.rules
    have = {need for design in designs for need in game.card_needs(design)}
    fill = Filler({**game.figures, **game.card_facts(measure)}, measure)
    topics = tuple(
        Topic(fill(topic["title"]), tuple(_parts(topic, fill)))
        for topic in sorted(rules.section("card", CARD).values(), key=lambda topic: topic["order"])
        if not (designs and topic["needs"]) or have.intersection(topic["needs"])
    )
    footer = " · ".join(filter(None, [rules.footer, measure.note]))
    return Reference(rules.title, topics, footer, rules.credit, rules.colour)


def _parts(topic: Entry, fill: Filler) -> Iterator[Part]:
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
