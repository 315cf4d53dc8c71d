"""What is in a pack, with no lengths on paper and no game. Distances are in mu."""

from fractions import Fraction
from typing import NamedTuple

from shipsheet._art import Emblem
from shipsheet._content.firepower import Firepower
from shipsheet._content.looks import Looks
from shipsheet._content.pack_items import PackItems
from shipsheet._content.threats import Threats
from shipsheet._numbers import Exact

Spot = tuple[Fraction, Fraction]  # from the table's left edge, and from its top edge


class CanLose(NamedTuple):
    """One key of a fleet file's `damage`."""

    key: str
    left: int
    kind: str  # hull, system or ammunition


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


class Zone(NamedTuple):
    corner: Spot
    opposite: Spot
    course: int | None


class Force(NamedTuple):
    """One side. In another side's own pack it has no ships and no secret."""

    name: str
    colour: str
    order: int  # from 0; it picks a pattern, so that sides differ without colour too
    ships: tuple[RosterShip, ...]
    points_limit: int | None = None
    notes: tuple[str, ...] = ()
    briefing: tuple[str, ...] = ()
    setup: tuple[str, ...] = ()
    victory: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()
    zone: Zone | None = None
    emblem: Emblem = ""


class Feature(NamedTuple):
    name: str
    at: Spot
    radius: Fraction


class PlayingArea(NamedTuple):
    """The table that the game is played on."""

    width: Fraction
    depth: Fraction
    rolling: bool = False
    features: tuple[Feature, ...] = ()


class Story(NamedTuple):
    briefing: tuple[str, ...]
    setup: tuple[str, ...]
    special_rules: tuple[str, ...]
    victory: tuple[str, ...]
    turns: int | None
    area: PlayingArea | None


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
        return self.story.area if self.story else None
