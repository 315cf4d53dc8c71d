"""A rule set's `card` section as a quick reference."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from shipsheet._content.card import Diagram, Grid, Paragraph, Part, Points, Reference, Topic
from shipsheet._content.game_content import content_of, footer_of
from shipsheet._content.rulings import marked, ruling_topics
from shipsheet._content.steps import step_words
from shipsheet._measure import Measure
from shipsheet._paths import SHIPDATA
from shipsheet._reading.nodes import Pairs
from shipsheet._rules.game import Game
from shipsheet._rules.placeholders import Filler
from shipsheet._rules.sections import CARD, TopicText


def reference(
    game: Game[Any], designs: Sequence[Any], measure: Measure, rulings: bool = False
) -> Reference:
    """The card, with the topics that these ships need, or all topics if there are no ships."""
    rules, fill = game.rules, card_filler(game, designs, measure)
    topics: list[Topic] = []
    for topic in topics_for(game, designs):
        topics.append(_filled(topic, fill))
        if topic.weapons:
            topics += content_of(game).weapon_topics(designs, topic.weapons, measure)
    return Reference(
        rules.title,
        marked(tuple(topic for topic in topics if topic.parts), game),
        footer_of(game, measure),
        rules.credit,
        rules.colour,
        tuple(ruling_topics(game)) if rulings else (),
    )


def house_topics(game: Game[Any], designs: Sequence[Any], measure: Measure) -> tuple[Topic, ...]:
    """Those topics for these ships that a user's own rules files add or change."""
    card, own = game.rules.section("card", CARD), set()
    for node in game.rules.nodes("card"):
        if isinstance(node, Pairs) and not Path(node.place.file).is_relative_to(SHIPDATA):
            own |= {card[id] for id in node.pairs if id in card}
    if not own:
        return ()
    fill = card_filler(game, designs, measure)
    topics = (_filled(topic, fill) for topic in topics_for(game, designs) if topic in own)
    return marked(tuple(topic for topic in topics if topic.parts), game)


def _filled(topic: TopicText, fill: Filler) -> Topic:
    return Topic(fill(topic.title), tuple(_parts(topic, fill)), fill(topic.hint))


def _parts(topic: TopicText, fill: Filler) -> Iterator[Part]:
    if diagram := topic.diagram:
        labels = {key.replace("-", "_"): fill(text) for key, text in diagram.labels.items()}
        yield Diagram(diagram.name, labels)
    yield from (Paragraph(fill(text)) for text in topic.text)
    if topic.steps:
        yield Points(tuple(map(fill, topic.steps.values())), numbered=True)
    if topic.table:
        head, *rows = [*fill.rows(topic.table)] or [()]
        if rows:
            yield Grid(head, tuple(rows))
    if topic.points:
        yield Points(tuple(map(fill, topic.points)))


def card_filler(game: Game[Any], designs: Sequence[Any], measure: Measure) -> Filler:
    rules = game.rules
    reading = {name: rules.option(name).says or rules.reading(name) for name in rules.switches}
    values = content_of(game).card_values(designs, measure)
    words = {"unit": measure.unit_name, "unit_means": measure.explained, "reading": reading}
    return Filler({**words, "step": step_words(rules), **game.rules_data.parsed, **values}, measure)


def topics_for(game: Game[Any], designs: Sequence[Any]) -> Iterator[TopicText]:
    have = {need for design in designs for need in game.features(design)}
    allowed = game.allowed_features()
    wanted = have if designs else allowed
    for topic in sorted(game.rules.section("card", CARD).values(), key=lambda each: each.order):
        if _any_of(topic.needs, wanted) and _any_of(topic.if_allowed, allowed):
            yield topic


def _any_of(needs: list[str], there: set[str] | None) -> bool:
    return there is None or not needs or not there.isdisjoint(needs)
