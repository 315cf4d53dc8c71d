"""A Leviathan ship, converted to Full Thrust's boxes and dice."""

import math
from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import CLOCKWISE, Arcs
from shipsheet._numbers import nearest
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.dice import Dice
from shipsheet._rules.hull import crew_stars, split_evenly
from shipsheet._rules.leviathan.figures import ROUNDINGS, as_typed


class Side(NamedTuple):
    name: str
    arcs: Arcs


SIDES = {
    "F": Side("fore", frozenset({"F"})),
    "P": Side("port", frozenset({"FP", "AP"})),
    "S": Side("starboard", frozenset({"FS", "AS"})),
    "A": Side("aft", frozenset({"A"})),
}


class Bay(NamedTuple):
    """One line of `bays`: some bays that are alike."""

    arc: str
    number: int
    damage: tuple[int, ...]
    dice: tuple[int, ...]  # of one bay, by band
    entry: ParsedRecord

    @property
    def bands(self) -> int:
        """How many bands it reaches."""
        return max((band for band, dice in enumerate(self.dice, start=1) if dice), default=0)

    @property
    def rating(self) -> str:
        return f"{self.dice[0]}/{self.bands}"


class Launcher(NamedTuple):
    letter: str
    salvoes: int
    hit_die: Dice
    damage_die: Dice
    range: Fraction


class Spinal(NamedTuple):
    letter: str
    damage: Dice
    range: Fraction


class Hull(NamedTuple):
    boxes: int
    rows: list[int]
    crew: int
    stars: list[int]


class Wing(NamedTuple):
    """All of a ship's fighters, or all of its small craft."""

    craft: int
    dice: int
    squadrons: list[int]


class Design(NamedTuple):
    entry: ParsedRecord
    type: str
    mass: int
    screens: int
    pdaf: int
    detonation: Dice
    hull: Hull
    thrust_by_blocks: list[int]
    armour: dict[str, int]  # boxes, by facing
    bays: tuple[Bay, ...]
    arc_dice: dict[str, list[int]]
    launcher: Launcher | None
    spinal: Spinal | None
    fighters: Wing
    small_craft: Wing
    launch: int
    land: int


def launchers(figures: ParsedRecord) -> dict[str, Launcher]:
    types = as_typed(figures["missiles"]["types"])
    return {letter: Launcher(letter, **row) for letter, row in types.items()}


def spinals(figures: ParsedRecord) -> dict[str, Spinal]:
    types = as_typed(figures["spinals"]["types"])
    return {letter: Spinal(letter, **row) for letter, row in types.items()}


def convert(entry: ParsedRecord, figures: ParsedRecord) -> Design:
    ship_type = as_typed(figures["types"])[entry["type"]]
    bays = tuple(_bay(bay, figures["bays"]) for bay in entry["bays"] if _legible(bay))
    armour, craft = figures["armour"], figures["craft"]
    fighters, small_craft = (_wing(entry[k], k, craft) for k in ("fighters", "small_craft"))
    complement = fighters.dice + small_craft.dice
    return Design(
        entry=entry,
        type=entry["type"],
        **ship_type,
        hull=_hull(ship_type["mass"], figures["hull"]),
        thrust_by_blocks=[entry["thrust"] * (n + 1) for n in range(figures["power"]["blocks"])],
        armour={
            arc: _divided(entry["armour"][arc], armour["per_box"], armour) for arc in CLOCKWISE
        },
        bays=bays,
        arc_dice={arc: _arc_dice(bays, arc, len(figures["bays"]["bands"])) for arc in SIDES},
        launcher=launchers(figures).get(entry["missiles"]),
        spinal=spinals(figures).get(entry["spinal"]),
        fighters=fighters,
        small_craft=small_craft,
        launch=math.ceil(complement * craft["launch_share"]),
        land=math.ceil(complement * craft["land_share"]),
    )


def _legible(bay: ParsedRecord) -> bool:
    return bay.broken.isdisjoint({"arc", "damage"})


def _divided(amount: int, by: int, rule: ParsedRecord) -> int:
    return ROUNDINGS[rule["rounding"]](Fraction(amount, by))


def _hull(mass: int, rule: ParsedRecord) -> Hull:
    boxes = max(1, nearest(mass * rule["percent"] / 100))
    crew = math.ceil(Fraction(mass, rule["mass_per_crew"]))
    rows = split_evenly(boxes, len(rule["thresholds"]) + 1)
    return Hull(boxes, rows, crew, crew_stars(boxes, crew))


def _bay(bay: ParsedRecord, rule: ParsedRecord) -> Bay:
    dice = tuple(_divided(damage, rule["damage_per_die"], rule) for damage in bay["damage"])
    return Bay(bay["arc"], bay["count"], tuple(bay["damage"]), dice, bay)


def _arc_dice(bays: tuple[Bay, ...], arc: str, bands: int) -> list[int]:
    return [
        sum(bay.number * bay.dice[band] for bay in bays if bay.arc == arc) for band in range(bands)
    ]


def _wing(craft: int, kind: str, rule: ParsedRecord) -> Wing:
    dice = _divided(craft, rule[kind]["per_die"], rule)
    full, rest = divmod(dice, rule["squadron_dice"])
    return Wing(craft, dice, [rule["squadron_dice"]] * full + [rest] * bool(rest))
