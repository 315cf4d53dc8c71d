"""What a ship looks like, in no game's terms. `_portraits/` draws it."""

from typing import Literal, NamedTuple

from shipsheet._arcs import ALL_ROUND, Arcs
from shipsheet._art import Artwork

FittingKind = Literal[
    "keel-gun", "turret", "gun", "launcher", "tube", "point-defence", "hangar", "cargo", "sensor"
]


class HullFitting(NamedTuple):
    """Like things that show on the hull."""

    kind: FittingKind
    number: int = 1
    size: float = 1  # a gun's class, from 1 to 6; the missiles of a launcher; the mass of a hold
    arcs: Arcs = ALL_ROUND
    name: str = ""  # that of the `Carried` that it shows, for a call-out


class Build(NamedTuple):
    """What a family says of a design."""

    mass: float  # as Full Thrust counts it: 20 for an escort, and 200 for a battleship
    thrust: int
    fittings: tuple[HullFitting, ...]
    drive_words: str = ""  # for the call-out of its engines


class Looks(NamedTuple):
    build: Build
    style: str
    seed: str  # its class, which settles its proportions
    colour: str
    picture: Artwork | None = None  # a club's own, in place of the drawing
