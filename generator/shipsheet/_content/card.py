"""What is on a quick-reference card, with no layout and no game.

All strings are plain text. In a card's text, `**stars**` make bold and nothing else is markup.
"""

from itertools import zip_longest
from typing import NamedTuple

_SHORT_ENTRY = 11  # letters


class Paragraph(NamedTuple):
    text: str


class Points(NamedTuple):
    lines: tuple[str, ...]
    numbered: bool = False


class Grid(NamedTuple):
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    @property
    def figure_columns(self) -> list[bool]:
        """For each column, whether it holds only short entries. The first names the rows."""
        return [
            at > 0 and all(len(text.replace("**", "")) <= _SHORT_ENTRY for text in texts)
            for at, (_, *texts) in enumerate(zip_longest(self.head, *self.rows, fillvalue=""))
        ]


class Diagram(NamedTuple):
    """A picture from `layouts/diagrams/`, and the words to write on it."""

    name: str
    labels: dict[str, str]


class NumberedStep(NamedTuple):
    number: int
    text: str


class Phase(NamedTuple):
    """A part of the turn. It has either a summary or its steps in full."""

    name: str
    summary: str = ""
    steps: tuple[NumberedStep, ...] = ()


class Turn(NamedTuple):
    phases: tuple[Phase, ...]


Part = Paragraph | Points | Grid | Diagram | Turn


class Topic(NamedTuple):
    title: str
    parts: tuple[Part, ...]
    hint: str = ""  # a few words after the title
    general: bool = False  # it is the same for any ship, so a full card may leave it to the key


class Reference(NamedTuple):
    """A rule set's quick reference."""

    title: str
    topics: tuple[Topic, ...]
    footer: str  # the readings in force
    credit: str
    colour: str = ""
    rulings: tuple[Topic, ...] = ()  # for a page of their own, if that was asked for
