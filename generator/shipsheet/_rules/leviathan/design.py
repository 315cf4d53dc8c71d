"""A Leviathan ship, converted to Full Thrust's boxes and dice."""

import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import CLOCKWISE, Arcs
from shipsheet._measure import Band
from shipsheet._numbers import nearest
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.bands import Fire
from shipsheet._rules.hull import crew_stars, split_evenly
from shipsheet._rules.leviathan.attacks import (
    BayAttack,
    SalvoAttack,
    SpinalAttack,
    bay_attack,
    salvo_attack,
    spinal_attack,
)
from shipsheet._rules.leviathan.rules_data import (
    ROUNDINGS,
    CraftType,
    LeviathanCraftRules,
    LeviathanHullRules,
    LeviathanRules,
    LeviathanType,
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
    attack: BayAttack  # of one bay
    entry: ParsedRecord  # for the places of findings

    @property
    def key(self) -> str:
        """The key under which the file gives its strength."""
        return "damage" if self.damage else "dice"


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
    salvo: SalvoAttack | None
    spinal: SpinalAttack | None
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
        return self.bays[0].attack.bands if self.bays else self.rules.bays.ranges

    def arc_dice(self, arc: str) -> tuple[int, ...]:
        """The dice in each band of all the bays in one arc."""
        lines = [bays for bays in self.bays if bays.arc == arc]
        bands = range(len(self.bay_bands))
        return tuple(sum(bays.number * bays.attack.dice[band] for bays in lines) for band in bands)

    def arc_attacks(self) -> Iterator[BayAttack]:
        """For each arc that has any dice, the attack of all its bays together."""
        for letter, arc in BAY_ARCS.items():
            if any(dice := self.arc_dice(letter)):
                yield bay_attack(arc.arcs, dice, self.rules)

    def fires(self) -> tuple[Fire, ...]:
        """The mean damage of every attack, against a target with no defences."""
        attacks = (*self.arc_attacks(), self.spinal, self.salvo)
        return tuple(attack.fire() for attack in attacks if attack)


def convert(entry: ParsedRecord, faction: str, rules: LeviathanRules) -> LeviathanShip:
    """The ship that a file describes. `ship_form.py` declares the keys of `entry`."""
    ship_type, craft = rules.types.as_typed()[entry["type"]], rules.craft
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
        salvo=salvo_attack(entry["missiles"], rules) if entry["missiles"] else None,
        spinal=spinal_attack(entry["spinal"], rules) if entry["spinal"] else None,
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
        attack = bay_attack(BAY_ARCS[arc].arcs, (*dice, *[0] * (bands - len(dice))), rules)
        yield LaserBays(arc, entry["count"], damage, attack, entry)


def _craft(
    name: str, type: CraftType, number: int, size: int, rule: LeviathanCraftRules
) -> CarriedCraft:
    dice = _divided(number, type.per_die, rule.rounding)
    full, rest = divmod(dice, size)
    squadrons = [size] * full + ([rest] if rest else [])
    return CarriedCraft(name, type, number, dice, size, squadrons)
