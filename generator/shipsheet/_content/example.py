"""One attack played through, in words and dice, with no layout and no game."""

from typing import NamedTuple

from shipsheet._content.sheet import Track


class ShownDie(NamedTuple):
    face: int
    counts: bool = True  # it scores, or has its effect
    caption: str = ""
    sides: int = 6
    follows: bool = False  # it is the die before it, rolled again


class ExampleStep(NamedTuple):
    title: str
    text: str  # `**stars**` make bold; it holds no name of a user's
    dice: tuple[tuple[ShownDie, ...], ...] = ()  # each roll
    hull: Track | None = None  # as it is afterwards


class WorkedExample(NamedTuple):
    opening: str  # plain text
    steps: tuple[ExampleStep, ...]
