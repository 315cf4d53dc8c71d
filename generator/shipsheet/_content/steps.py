"""Steps of the turn in text: `{step.point-defence}` is printed with the card's own number."""

import re
from collections.abc import Iterable, Iterator

from shipsheet._measure import Measure
from shipsheet._reading.findings import Place
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar
from shipsheet._reading.words import fold, quoted, suggestion
from shipsheet._rules.placeholders import Filler
from shipsheet._rules.ruleset import RuleSet
from shipsheet._rules.sections import CARD


def with_step_numbers(text: str, rules: RuleSet) -> str:
    return Filler({"step": step_words(rules)}, Measure())(text) if "{step." in text else text


def unknown_steps(nodes: Iterable[Node | None], rules: RuleSet) -> Iterator[tuple[Place, str]]:
    """A place and a message for each step that these nodes name and the rules lack."""
    for text in _texts_in(nodes):
        for name in re.findall(r"\{step\.([\w-]+)\}", text.text):
            if fold(name) not in (names := step_words(rules)):
                yield text.place, f"the card has no step {quoted(name)}; {suggestion(name, names)}"


def _texts_in(nodes: Iterable[Node | None]) -> Iterator[Scalar]:
    for node in nodes:
        if isinstance(node, Pairs):
            yield from _texts_in(pair.value for pair in node.pairs.values())
        elif isinstance(node, Items):
            yield from _texts_in(node.items)
        elif node is not None:
            yield node


def step_words(rules: RuleSet) -> dict[str, str]:
    """`step 6`, by the step's name. One that is not on the card is called by its name."""
    card = rules.section("card", CARD)
    words = {}
    for topic, name in _named_steps(rules):
        printed = list(card[topic].steps) if topic in card else []
        if name in printed:
            words[name] = f"step {printed.index(name) + 1}"
        else:
            words.setdefault(name, f"the {name.replace('-', ' ')} step")
    return words


def _named_steps(rules: RuleSet) -> Iterator[tuple[str, str]]:
    """Each name that any of the rules files gives to a step, after the id of its topic."""
    for card in rules.nodes("card"):
        for id, (_, topic) in card.pairs.items() if isinstance(card, Pairs) else ():
            steps = topic.get("steps") if isinstance(topic, Pairs) else None
            if isinstance(steps, Pairs):
                yield from ((id, name) for name in steps.pairs)
