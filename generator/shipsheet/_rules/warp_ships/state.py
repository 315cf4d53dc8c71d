"""A Warp Ships ship as it is now."""

from functools import cached_property

from shipsheet._rules.state import ShipState
from shipsheet._rules.warp_ships.design import WarpBattery, WarpShip
from shipsheet._rules.warp_ships.die_codes import DieCode
from shipsheet._rules.warp_ships.inventory import BatteryBoxes, WarpInventory
from shipsheet._rules.warp_ships.rules_data import LAUNCHER


class WarpState(ShipState[WarpShip]):
    """Each structural level is one of its `hull_rows`, of one box."""

    @cached_property
    def inventory(self) -> WarpInventory:
        return WarpInventory(self.design)

    @property
    def mnv(self) -> DieCode:
        steps = [self.design.agility.mnv, *self.design.mnv_steps]
        return steps[self.lost_of("mnv")]

    @cached_property
    def batteries(self) -> list[WarpBattery]:
        """Those that have any weapon left, each with the `number` that are not lost."""
        return [
            each.battery._replace(number=self.left(each.weapons))
            for each in self.inventory.batteries
            if self.left(each.weapons)
        ]

    @cached_property
    def armed(self) -> WarpShip:
        """The design with only the weapons that can fire, and their missiles."""
        able = (each.battery._replace(number=self._able(each)) for each in self.inventory.batteries)
        ship = self.design._replace(batteries=tuple(each for each in able if each.number))
        return ship if ship.fitted(LAUNCHER) else ship._replace(missiles={})

    def _able(self, boxes: BatteryBoxes) -> int:
        """Launchers share one supply (W8). An empty gun is taken not to be a lost one."""
        kind, systems = boxes.battery.weapon.kind, self.design.rules.systems
        if any(kind in system.stops and self.lost_of(id) for id, system in systems.items()):
            return 0
        left, empty = self.left(boxes.weapons), self.lost(boxes.supplies)
        if kind == LAUNCHER:
            return 0 if empty else left
        return max(0, left - empty)
