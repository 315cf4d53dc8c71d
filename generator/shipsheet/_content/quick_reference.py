"""A rule set's `card` section as a quick reference."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from shipsheet._content.card import Reference, Topic
from shipsheet._content.game_content import content_of, footer_of
from shipsheet._content.in_play import in_play
from shipsheet._content.rulings import marked, ruling_topics
from shipsheet._content.steps import step_words
from shipsheet._content.topic_words import TopicWords
from shipsheet._measure import Measure
from shipsheet._paths import SHIPDATA
from shipsheet._reading.nodes import Pairs
from shipsheet._rules.game import Game
from shipsheet._rules.placeholders import Filler
from shipsheet._rules.sections import CARD, TopicText

_TURN = "sequence"  # the id of its topic


def reference(
    game: Game[Any], designs: Sequence[Any], measure: Measure, rulings: bool = False
) -> Reference:
    """The card, with the topics that these ships need, or all topics if there are no ships."""
    rules, words = game.rules, card_words(game, designs, measure)
    topics: list[Topic] = []
    for topic in topics_for(game, designs):
        topics.append(words.topic(topic))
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
    words = card_words(game, designs, measure)
    topics = (words.topic(topic) for topic in topics_for(game, designs) if topic in own)
    return marked(tuple(topic for topic in topics if topic.parts), game)


def turn_of(game: Game[Any], designs: Sequence[Any], measure: Measure) -> Topic:
    """The turn in a few words for each phase. It has no parts if the card has no turn."""
    turn = game.rules.section("card", CARD).get(_TURN)
    if turn is None:
        return Topic("A turn", ())
    words = card_words(game, designs, measure)
    return marked(Topic("A turn", words.turn_in_brief(turn), words.line(turn.hint)), game)


def moving_topics(game: Game[Any], designs: Sequence[Any], measure: Measure) -> tuple[Topic, ...]:
    """The topics that teach a newcomer to write orders for these ships, and to move them."""
    words = card_words(game, designs, measure)
    topics = (words.topic(topic) for topic in topics_for(game, designs) if topic.teaches_moving)
    return marked(tuple(topic for topic in topics if topic.parts), game)


def card_words(game: Game[Any], designs: Sequence[Any], measure: Measure) -> TopicWords:
    rules = game.rules
    reading = {name: rules.option(name).says or rules.reading(name) for name in rules.switches}
    values = content_of(game).card_values(designs, measure)
    words = {"unit": measure.unit_name, "unit_means": measure.explained, "reading": reading}
    named = {**words, "step": step_words(rules), **game.rules_data.parsed, **values}
    return TopicWords(Filler(named, measure), in_play(game, designs))


def topics_for(game: Game[Any], designs: Sequence[Any]) -> Iterator[TopicText]:
    topics = sorted(game.rules.section("card", CARD).values(), key=lambda each: each.order)
    return filter(in_play(game, designs).has_topic, topics)
