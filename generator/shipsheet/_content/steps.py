"""Steps of the turn in text: `{step.point-defence}` is printed with the card's own number."""

import re
from collections.abc import Iterator

from shipsheet._measure import Measure
from shipsheet._reading.findings import Finding, Place, error
from shipsheet._reading.nodes import Pairs
from shipsheet._reading.words import fold, quoted, suggestion
from shipsheet._rules.placeholders import Filler
from shipsheet._rules.ruleset import RuleSet
from shipsheet._rules.sections import CARD


def with_step_numbers(text: str, rules: RuleSet) -> str:
    return Filler({"step": step_words(rules)}, Measure())(text) if "{step." in text else text


def unknown_steps(text: str, place: Place, rules: RuleSet) -> Iterator[Finding]:
    """An error for each step that the text names and the rules lack."""
    for name in re.findall(r"\{step\.([\w-]+)\}", text):
        if fold(name) not in (names := step_words(rules)):
            message = f"the card has no step {quoted(name)}; {suggestion(name, names)}"
            yield error(place, "bad-rules", message)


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
