"""All that a Leviathan ship can lose."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from shipsheet._reading.words import fold
from shipsheet._rules.damage import DRIVE_HITS
from shipsheet._rules.inventory import (
    Component,
    DamageGroup,
    Inventory,
    LossName,
    boxes_of,
    hits_on,
    named,
)
from shipsheet._rules.leviathan.design import BAY_ARCS, CarriedCraft, LaserBays, LeviathanShip
from shipsheet._rules.leviathan.wrecks import worst_overdamage

_SALVOES = LossName("salvoes", "salvo", "salvoes")
_LIFE_SUPPORT_BOXES = LossName("life support boxes", "life support box", "life support boxes")
_SAFE = LossName("hulk safe", "box for a safe hulk", "boxes for a safe hulk")


class LineOfBays(NamedTuple):
    bays: LaserBays
    groups: list[DamageGroup]  # one for each of its number


class CarriedSquadron(NamedTuple):
    craft: CarriedCraft  # the design's fighters, or its small craft
    number: int  # from 1, as on the sheet
    group: DamageGroup  # its dice


class LeviathanInventory(Inventory):
    def __init__(self, ship: LeviathanShip) -> None:
        super().__init__()
        rules = ship.rules
        if ship.spinal:
            self.add("spinal", named("spinal mount"))
        self.bays = list(self._bay_lines(ship))
        if ship.salvo:
            self.add("launcher", named("missile launcher"))
            salvoes = self.add("salvoes", _SALVOES, ship.salvo.type.salvoes, "ammunition")
            self.follows[self.add("magazine", named("magazine"))] = [salvoes]
        self.add_systems("pdaf", named("PDAF"), ship.type.pdaf)
        self.add_systems("screen", named("screen"), ship.type.screens)
        self.add("cic", named("CIC"))
        self.add_hull(ship.hull.rows)
        self.armour = {
            facing: self.add(f"armour-{facing}", boxes_of(f"armour {facing}"), boxes)
            for facing, boxes in ship.armour_boxes.items()
        }
        self.add("drive", hits_on("drive"), DRIVE_HITS)
        self.add("ftl", named("FTL drive"))
        self.add_systems("power", named("power block"), rules.power.blocks)
        self.add("bridge", named("bridge"), label="Main")
        self.add_systems("bridge", named("bridge"), rules.core.bridges - 1, label="Aux")
        self.add("life-support", named("life support"))
        self.add("life-support-boxes", _LIFE_SUPPORT_BOXES, rules.core.life_support_boxes)
        self.squadrons = [each for craft in ship.craft for each in self._squadrons(craft)]
        self.add("overdamage", boxes_of("overdamage"), worst_overdamage(rules.hulk))
        self.add("hulk-safe", _SAFE)

    def _bay_lines(self, ship: LeviathanShip) -> Iterator[LineOfBays]:
        """The keys of the port ones are `port-bay`, `port-bay-2` and so on."""
        lines: Counter[str] = Counter()
        for bays in ship.bays:
            lines[bays.arc] += 1
            bay, line = f"{BAY_ARCS[bays.arc].name} bay", lines[bays.arc]
            name = named(bay)
            if line > 1:
                name = LossName(f"{bay} {line}", f"{bay} of line {line}", f"{bay}s of line {line}")
            yield LineOfBays(bays, self.add_systems(name.title, name, bays.number))

    def _squadrons(self, craft: CarriedCraft) -> Iterator[CarriedSquadron]:
        """Their keys are `fighters-1`, `fighters-2` and so on."""
        for number, dice in enumerate(craft.squadrons, start=1):
            title = f"{craft.name.lower()} {number}"
            name = LossName(title, f"die of {title}", f"dice of {title}")
            yield CarriedSquadron(craft, number, self.add(fold(title), name, dice, "ammunition"))

    def _components(self) -> Iterator[Component]:
        for bays, groups in self.bays:
            traits = bays.arc, bays.dice
            yield from (Component("bay", [each], traits, bays.arc) for each in groups)
        for name in dict.fromkeys(each.craft.name for each in self.squadrons):
            dice = [each.group for each in self.squadrons if each.craft.name == name]
            yield Component(name, dice, several=True)
