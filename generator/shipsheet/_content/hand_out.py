"""What one player is given, with no layout and no game."""

from typing import NamedTuple

from shipsheet._content.battle import Battle, Force
from shipsheet._content.card import Topic
from shipsheet._content.example import WorkedExample
from shipsheet._content.sheet import Sheet


class HandOut(NamedTuple):
    player: str
    title: str  # the scenario's name, or else the side's
    battle: Battle  # as this side may know it
    force: Force  # the player's side
    sheets: tuple[Sheet, ...]
    summary: str  # how many ships there are, and their points
    turn: Topic
    moving: tuple[Topic, ...]
    example: WorkedExample | None
