"""What is in a pack, with no lengths on paper and no game. Distances are in mu."""

from collections.abc import Sequence
from typing import NamedTuple

from shipsheet._art import Emblem
from shipsheet._content.firepower import Firepower
from shipsheet._content.looks import Looks
from shipsheet._content.losses import CanLose
from shipsheet._content.pack_items import PackItems
from shipsheet._content.threats import Threats
from shipsheet._numbers import Exact
from shipsheet._rules.fleet import NO_FLEET, FleetKeys
from shipsheet._rules.fleet import Extra as Extra
from shipsheet._rules.scenario import USUAL_TABLE as USUAL_TABLE
from shipsheet._rules.scenario import Feature as Feature
from shipsheet._rules.scenario import OpenSide
from shipsheet._rules.scenario import PlayingArea as PlayingArea
from shipsheet._rules.scenario import Story as Story
from shipsheet._rules.scenario import Zone as Zone


class RosterShip(NamedTuple):
    number: int
    name: str
    ship_class: str
    points: Exact | None
    items: PackItems  # less what it has lost
    firepower: Firepower | None
    remark: str = ""  # its damage, or that it is not legal
    looks: Looks | None = None
    emblem: Emblem = ""
    arrives: int = 0  # the turn
    points_lost: Exact | None = None
    can_lose: tuple[CanLose, ...] = ()
    known_as: str = ""  # its name and its place in its fleet; empty if its number will do
    player: str = ""


class Force(NamedTuple):
    """One side. In another side's own pack it has only what its scenario tells everyone."""

    name: str
    colour: str
    order: int  # from 0; it picks a pattern, so that sides differ without colour too
    side: OpenSide
    secret: Sequence[str] = ()
    fleet: FleetKeys = NO_FLEET.keys
    ships: tuple[RosterShip, ...] = ()
    extras: Sequence[Extra] = ()  # its fleet's, unless some of its ships are left out
    points: Exact | None = None  # of its ships and its extras
    emblem: Emblem = ""


class Battle(NamedTuple):
    title: str
    footer: str
    colour: str
    forces: tuple[Force, ...]
    story: Story | None = None
    threats: Threats | None = None  # where it has all sides, and they are within the limits

    @property
    def known(self) -> list[Force]:
        """The sides whose ships are in this pack."""
        return [force for force in self.forces if force.ships]

    @property
    def has_strangers(self) -> bool:
        return len(self.known) < len(self.forces)

    @property
    def items(self) -> list[PackItems]:
        return [ship.items for force in self.forces for ship in force.ships]

    @property
    def area(self) -> PlayingArea | None:
        return self.story.table if self.story else None
