"""All that a Warp Ships ship can lose."""

from collections.abc import Iterator
from typing import NamedTuple

from shipsheet._rules.inventory import Component, DamageGroup, Inventory, LossName, hits_on, named
from shipsheet._rules.warp_ships.carried import name_of
from shipsheet._rules.warp_ships.design import WarpBattery, WarpShip
from shipsheet._rules.warp_ships.wording import in_a_sentence

_STRUCTURE = LossName("structure", "structural level", "structural levels")


class BatteryBoxes(NamedTuple):
    battery: WarpBattery
    weapons: DamageGroup
    supplies: DamageGroup  # of no boxes, if it never runs out


class WarpInventory(Inventory):
    def __init__(self, design: WarpShip) -> None:
        super().__init__()
        rules = design.rules
        self.add_steps("structure", _STRUCTURE, len(rules.structure), "hull")
        for id, system in rules.systems_in_order.items():
            if design.has(system):
                name = in_a_sentence(system.name)
                self.add(id, hits_on(name))
                penalty = named(f"{name} penalty", f"{name} penalties")
                self.add_steps(f"{id}-penalty", penalty, len(system.steps))
        self.add_steps("mnv", hits_on("MNV"), len(design.mnv_steps))
        self.batteries = [self._battery(each) for each in design.batteries]

    def _battery(self, battery: WarpBattery) -> BatteryBoxes:
        name = name_of(battery)
        title = f"{name} ({battery.code})"  # since a system may have its name
        weapons = self.add(battery.code, named(name)._replace(title=title), battery.number)
        supply = LossName(f"{name} ammunition", f"{name} supply", f"{name} supplies")
        number = battery.supplies if battery.depletes else 0
        supplies = self.add(f"{battery.code}-ammunition", supply, number, "ammunition")
        return BatteryBoxes(battery, weapons, supplies)

    def _components(self) -> Iterator[Component]:
        yield Component("mnv", self["mnv"], in_order=True)
        for _, weapons, supplies in self.batteries:
            parts = [Component("supplies", [supplies])]
            yield Component(weapons.key, [weapons], parts=parts, several=True)
