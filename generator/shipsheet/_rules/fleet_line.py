"""What a fleet says of one of its ships."""

from typing import NamedTuple

from shipsheet._art import Emblem
from shipsheet._rules.fleet import NO_FLEET, Fleet


class FleetLine(NamedTuple):
    """What a fleet says of one of its ships, beside its name and its damage."""

    in_fleet: Fleet = NO_FLEET
    number: int = 0  # on its sheet and its counter; no other ship of its fleet has it
    known_as: str | int = ""  # what the next game's file calls it, in any job and after any rename
    position: int = 0  # from 1, in its fleet's roll
    design_name: str = ""  # which the ship's own name has replaced
    squadron: str = ""
    player: str = ""
    arrives: int = 0  # the turn
    turns: int = 0  # that its scenario lasts
    battle_emblem: str = ""  # which tells it from the other sides of a pack, if it has no other

    @property
    def fleet(self) -> str:
        return self.in_fleet.name

    @property
    def colour(self) -> str:
        return self.in_fleet.keys.colour

    @property
    def style(self) -> str | None:
        return self.in_fleet.keys.style

    @property
    def emblem(self) -> Emblem | None:
        return self.in_fleet.keys.emblem

    @property
    def description(self) -> str:
        return self.in_fleet.keys.description
