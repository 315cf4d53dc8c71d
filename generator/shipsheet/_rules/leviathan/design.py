"""A Leviathan ship, converted to Full Thrust's boxes and dice."""

import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import CLOCKWISE, Arcs
from shipsheet._measure import Band
from shipsheet._numbers import nearest
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.hull import crew_stars, split_evenly
from shipsheet._rules.leviathan.rules_data import (
    ROUNDINGS,
    CraftType,
    LeviathanCraftRules,
    LeviathanHullRules,
    LeviathanRules,
    LeviathanType,
    SalvoType,
    SpinalType,
)


class BayArc(NamedTuple):
    name: str
    arcs: Arcs  # the Full Thrust arcs that it covers


BAY_ARCS = {
    "F": BayArc("fore", frozenset({"F"})),
    "P": BayArc("port", frozenset({"FP", "AP"})),
    "S": BayArc("starboard", frozenset({"FS", "AS"})),
    "A": BayArc("aft", frozenset({"A"})),
}


class LaserBays(NamedTuple):
    """One line of a ship's `bays`: a number of identical bays."""

    arc: str
    number: int
    damage: list[int] | None  # of one bay, on the Leviathan record sheet; None if dice were given
    dice: tuple[int, ...]  # of one bay, in each band
    bands: Sequence[Band]
    entry: ParsedRecord  # for the places of findings

    @property
    def key(self) -> str:
        """The key under which the file gives its strength."""
        return "damage" if self.damage else "dice"

    @property
    def arcs(self) -> Arcs:
        return BAY_ARCS[self.arc].arcs

    @property
    def bands_reached(self) -> int:
        return max((band for band, dice in enumerate(self.dice, start=1) if dice), default=0)

    @property
    def range(self) -> Fraction:
        return self.bands[self.bands_reached - 1].up_to if self.bands_reached else Fraction(0)

    @property
    def rating(self) -> str:
        """The dice in the first band over the number of bands, as in `5/4` (L3)."""
        return f"{self.dice[0]}/{self.bands_reached}"


class MissileLauncher(NamedTuple):
    letter: str
    type: SalvoType


class SpinalMount(NamedTuple):
    letter: str
    type: SpinalType


class LeviathanHull(NamedTuple):
    boxes: int
    rows: list[int]
    crew: int
    stars: list[int]


class CarriedCraft(NamedTuple):
    """All of a ship's fighters, or all of its small craft."""

    name: str
    type: CraftType
    number: int
    dice: int
    squadron_dice: int  # in a full one
    squadrons: list[int]  # the dice of each


class LeviathanShip(NamedTuple):
    rules: LeviathanRules
    name: str
    ship_class: str
    faction: str
    type_name: str
    type: LeviathanType
    hull: LeviathanHull
    thrust: int  # for each power block
    armour_points: dict[str, int]  # by facing, on the Leviathan record sheet
    bays: list[LaserBays]
    salvo: MissileLauncher | None
    spinal: SpinalMount | None
    fighters: CarriedCraft
    small_craft: CarriedCraft

    @property
    def thrust_by_blocks(self) -> list[int]:
        return [self.thrust * blocks for blocks in range(1, self.rules.power.blocks + 1)]

    @property
    def armour_boxes(self) -> dict[str, int]:
        rule, points = self.rules.armour, self.armour_points
        return {arc: _divided(points[arc], rule.per_box, rule.rounding) for arc in points}

    @property
    def craft(self) -> tuple[CarriedCraft, CarriedCraft]:
        return self.fighters, self.small_craft

    @property
    def craft_dice(self) -> int:
        return self.fighters.dice + self.small_craft.dice

    @property
    def launch_per_turn(self) -> int:
        return math.ceil(self.craft_dice * self.rules.craft.launch_share)

    @property
    def land_per_turn(self) -> int:
        return math.ceil(self.craft_dice * self.rules.craft.land_share)

    @property
    def bay_bands(self) -> Sequence[Band]:
        return self.bays[0].bands if self.bays else self.rules.bays.ranges

    def arc_dice(self, arc: str) -> tuple[int, ...]:
        """The dice in each band of all the bays in one arc."""
        lines = [bays for bays in self.bays if bays.arc == arc]
        bands = range(len(self.bay_bands))
        return tuple(sum(bays.number * bays.dice[band] for bays in lines) for band in bands)


def convert(entry: ParsedRecord, faction: str, rules: LeviathanRules) -> LeviathanShip:
    """The ship that a file describes. `ship_form.py` declares the keys of `entry`."""
    ship_type, craft = rules.types.as_typed()[entry["type"]], rules.craft
    salvo, spinal = entry["missiles"], entry["spinal"]
    return LeviathanShip(
        rules=rules,
        name=entry["name"],
        ship_class=entry["class"],
        faction=faction,
        type_name=entry["type"],
        type=ship_type,
        hull=_hull(ship_type.mass, rules.hull),
        thrust=entry["thrust"],
        armour_points={facing: entry["armour"][facing] for facing in CLOCKWISE},
        bays=list(_bays(entry["bays"], rules)),
        salvo=MissileLauncher(salvo, rules.missiles.types.as_typed()[salvo]) if salvo else None,
        spinal=SpinalMount(spinal, rules.spinals.types.as_typed()[spinal]) if spinal else None,
        fighters=_craft("Fighters", craft.fighters, entry["fighters"], entry["squadron"], craft),
        small_craft=_craft(
            "Small craft", craft.small_craft, entry["small_craft"], craft.squadron_dice, craft
        ),
    )


def _divided(amount: int, by: int, rounding: str) -> int:
    return ROUNDINGS[rounding](Fraction(amount, by))


def _hull(mass: int, rule: LeviathanHullRules) -> LeviathanHull:
    boxes = max(1, nearest(mass * rule.percent / 100))
    crew = math.ceil(Fraction(mass, rule.mass_per_crew))
    rows = split_evenly(boxes, len(rule.thresholds) + 1)
    return LeviathanHull(boxes, rows, crew, crew_stars(boxes, crew))


def _bays(entries: Iterable[ParsedRecord], rules: LeviathanRules) -> Iterator[LaserBays]:
    """The lines whose arc and damage could be read. The others have been reported."""
    per_die, rounding = rules.bays.damage_per_die, rules.bays.rounding
    lines = [entry for entry in entries if entry.broken.isdisjoint({"arc", "damage", "dice"})]
    bands = max([len(rules.bays.bands), *(len(entry["dice"] or ()) for entry in lines)])
    for entry in lines:
        arc, damage = entry["arc"], entry["damage"]
        dice = entry["dice"] or [_divided(points, per_die, rounding) for points in damage]
        by_band = (*dice, *[0] * (bands - len(dice)))
        yield LaserBays(arc, entry["count"], damage, by_band, rules.bays.ranges_for(bands), entry)


def _craft(
    name: str, type: CraftType, number: int, size: int, rule: LeviathanCraftRules
) -> CarriedCraft:
    dice = _divided(number, type.per_die, rule.rounding)
    full, rest = divmod(dice, size)
    squadrons = [size] * full + ([rest] if rest else [])
    return CarriedCraft(name, type, number, dice, size, squadrons)
