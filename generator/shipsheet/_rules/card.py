"""A rule set's `card` section as a quick reference."""

from collections.abc import Iterator, Sequence
from typing import Any

from shipsheet._cards.diagrams import diagram_labels, diagram_names
from shipsheet._cards.model import Diagram, Grid, Paragraph, Part, Points, Reference, Topic
from shipsheet._measure import Measure
from shipsheet._reading.findings import Finding, error
from shipsheet._reading.forms import Entry, Field, ListOf, MapOf, Record
from shipsheet._reading.kinds import Id, Text, Whole
from shipsheet._reading.words import fold, quoted, way_out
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
        "table": Field(ListOf(_LINES, least=1), "Rows; the first is the head"),
        "points": Field(_LINES, "Bulleted lines", ()),
    }
)
CARD = MapOf(_TOPIC)


def reference(game: Game[Any], designs: Sequence[Any], measure: Measure) -> Reference:
    """The topics that these ships need, or all of them if there are no ships."""
    rules = game.rules
    fill = _filler(game, designs, measure)
    topics = (
        Topic(fill(topic["title"]), tuple(_parts(topic, fill))) for topic in _topics(game, designs)
    )
    footer = " · ".join(filter(None, [rules.footer, measure.note]))
    return Reference(
        rules.title,
        tuple(topic for topic in topics if topic.parts),
        footer,
        rules.credit,
        rules.colour,
    )


def _parts(topic: Entry, fill: Filler) -> Iterator[Part]:
    if diagram := topic["diagram"]:
        labels = {key.replace("-", "_"): fill(text) for key, text in diagram["labels"].items()}
        yield Diagram(diagram["name"], labels)
    yield from (Paragraph(fill(text)) for text in topic["text"])
    if topic["steps"]:
        yield Points(tuple(map(fill, topic["steps"])), numbered=True)
    if topic["table"]:
        head, *rows = [*fill.rows(topic["table"])] or [()]
        if rows:
            yield Grid(head, tuple(rows))
    if topic["points"]:
        yield Points(tuple(map(fill, topic["points"])))


def _filler(game: Game[Any], designs: Sequence[Any], measure: Measure) -> Filler:
    rules = game.rules
    reading = {name: rules.option(name)["says"] or rules.reading(name) for name in rules.switches}
    facts = game.card_facts_for(designs, measure)
    return Filler({"unit": measure.unit, "reading": reading, **game.figures, **facts}, measure)


def _topics(game: Game[Any], designs: Sequence[Any]) -> Iterator[Entry]:
    have = {need for design in designs for need in game.card_needs(design)}
    wanted = have if designs else game.card_offers()
    for topic in sorted(game.rules.section("card", CARD).values(), key=lambda each: each["order"]):
        if wanted is None or not topic["needs"] or wanted.intersection(topic["needs"]):
            yield topic


def check_card(game: Game[Any]) -> Iterator[Finding]:
    fill = _filler(game, (), Measure())
    for topic in _topics(game, ()):
        if topic["diagram"]:
            yield from _check_diagram(topic["diagram"])
        yield from list(_check_placeholders(topic, fill)) or _check_table(topic, fill)


def _check_placeholders(topic: Entry, fill: Filler) -> Iterator[Finding]:
    for key in ("title", "diagram", "text", "steps", "table", "points"):
        for placeholder in fill.misspelt(str(topic[key])):
            message = (
                f"{placeholder} names no figure; mend its spelling, or if house rules took the "
                f"figure out, reword or remove the topic {quoted(topic['title'])} under `card`"
            )
            yield error(topic.place(key), "bad-rules", message)


def _check_table(topic: Entry, fill: Filler) -> Iterator[Finding]:
    if len({len(row) for row in fill.rows(topic["table"] or ())}) > 1:
        message = (
            f"the rows of the table in {quoted(topic['title'])} differ in length; "
            "fill the short ones with ''"
        )
        yield error(topic.place("table"), "bad-rules", message)


def _check_diagram(diagram: Entry) -> Iterator[Finding]:
    name = diagram["name"]
    if name not in diagram_names():
        message = f"there is no diagram {quoted(name)}; {way_out(name, diagram_names())}"
        yield error(diagram.place("name"), "bad-rules", message)
        return
    labels = [fold(label) for label in diagram_labels(name)]
    for label in diagram["labels"]:
        if label not in labels:
            message = f"the diagram {name} has no label {quoted(label)}; {way_out(label, labels)}"
            yield error(diagram["labels"].place(label), "bad-rules", message)
