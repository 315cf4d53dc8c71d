"""A topic of a rule set's `card` section, worded for the ships in play."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from shipsheet._content.card import (
    Diagram,
    Grid,
    NumberedStep,
    Paragraph,
    Part,
    Phase,
    Points,
    Topic,
    Turn,
)
from shipsheet._content.in_play import InPlay
from shipsheet._rules.placeholders import Filler
from shipsheet._rules.sections import TopicText
from shipsheet._rules.steps import StepText


class TopicWords(NamedTuple):
    fill: Filler
    in_play: InPlay

    def topic(self, topic: TopicText) -> Topic:
        return Topic(self.line(topic.title), tuple(self._parts(topic)), self.line(topic.hint))

    def line(self, text: str) -> str:
        return self.fill(self.in_play.words(text))

    def rows(self, topic: TopicText) -> list[tuple[str, ...]]:
        return list(self.fill.rows(self.in_play.rows(topic.table)))

    def turn_in_brief(self, topic: TopicText) -> tuple[Part, ...]:
        """Its phases with a summary each. With no phases, its steps, or else its table."""
        phases = tuple(
            Phase(name, " ".join(self._lines(step.brief or step.text for step in steps.values())))
            for name, steps in self._phases(topic).items()
        )
        if phases:
            return (Turn(phases),)
        return tuple(self._steps(topic)) or tuple(self._table(topic))

    def _lines(self, texts: Iterable[str]) -> tuple[str, ...]:
        return tuple(filter(None, map(self.line, texts)))

    def _parts(self, topic: TopicText) -> Iterator[Part]:
        if diagram := topic.diagram:
            labels = {
                key.replace("-", "_"): self.line(text) for key, text in diagram.labels.items()
            }
            yield Diagram(diagram.name, labels)
        yield from map(Paragraph, self._lines(topic.text))
        yield from self._steps(topic)
        yield from self._table(topic)
        if points := self._lines(topic.points):
            yield Points(points)

    def _table(self, topic: TopicText) -> Iterator[Part]:
        head, *rows = self.rows(topic) or [()]
        if rows:
            yield Grid(head, tuple(rows))

    def _steps(self, topic: TopicText) -> Iterator[Part]:
        phases = tuple(
            Phase(name, steps=tuple(NumberedStep(n, self.line(s.text)) for n, s in steps.items()))
            for name, steps in self._phases(topic).items()
        )
        if phases:
            yield Turn(phases)
        elif lines := self._lines(step.text for step in topic.steps.values()):
            yield Points(lines, numbered=True)

    def _phases(self, topic: TopicText) -> dict[str, dict[int, StepText]]:
        """The steps in play, by phase and by number.

        A step keeps its number when others are left out, since sheets and briefings name it too.
        """
        starts = topic.phases.as_typed()
        names = sorted(starts, key=starts.__getitem__)
        phases: dict[str, dict[int, StepText]] = {}
        for number, step in enumerate(topic.steps.values(), start=1):
            if names and self.in_play.words(step.text):
                begun = [name for name in names if starts[name] <= step.order]
                phases.setdefault(begun[-1] if begun else names[0], {})[number] = step
        return phases
