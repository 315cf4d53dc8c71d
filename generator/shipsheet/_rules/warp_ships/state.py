"""A Warp Ships ship as it is now."""

from functools import cached_property

from shipsheet._reading.words import fold
from shipsheet._rules.state import ShipState
from shipsheet._rules.warp_ships.design import WarpBattery, WarpShip
from shipsheet._rules.warp_ships.die_codes import DieCode
from shipsheet._rules.warp_ships.rules_data import LAUNCHER


class WarpState(ShipState[WarpShip]):
    @property
    def hull_rows(self) -> list[int]:
        """Each structural level is a row of one box."""
        return self._left("structure", [1] * len(self.design.rules.structure))

    @property
    def mnv(self) -> DieCode:
        steps = [self.design.agility.mnv, *self.design.mnv_steps]
        return steps[self.damage.total("mnv")]

    @cached_property
    def batteries(self) -> list[WarpBattery]:
        """Those that have any weapon left, each with the `number` that are not lost."""
        left = (
            each._replace(number=each.number - self.damage.total(fold(each.code)))
            for each in self.design.batteries
        )
        return [each for each in left if each.number]

    @cached_property
    def armed(self) -> WarpShip:
        """The design with only the weapons that are neither lost nor empty, and their missiles."""
        loaded = (each._replace(number=self._loaded(each)) for each in self.batteries)
        ship = self.design._replace(batteries=tuple(each for each in loaded if each.number))
        return ship if ship.fitted(LAUNCHER) else ship._replace(missiles={})

    def _loaded(self, battery: WarpBattery) -> int:
        """Launchers share one supply (W8). An empty gun is taken not to be a lost one."""
        empty = self.damage.total(fold(f"{battery.code}-ammunition"))
        if battery.weapon.kind == LAUNCHER:
            return 0 if empty else battery.number
        return max(0, battery.number - empty)
