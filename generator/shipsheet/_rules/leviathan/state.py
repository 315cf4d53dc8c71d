"""A Leviathan ship as it is now."""

from functools import cached_property
from typing import NamedTuple

from shipsheet._rules.crew import CrewedState
from shipsheet._rules.damage import thrust_after
from shipsheet._rules.leviathan.design import CarriedCraft, LeviathanShip
from shipsheet._rules.leviathan.inventory import LeviathanInventory
from shipsheet._rules.state import ThresholdCheck


class Squadron(NamedTuple):
    craft: CarriedCraft  # the design's fighters, or its small craft
    number: int  # from 1, as on the sheet
    dice: int  # that are left


class LeviathanState(CrewedState[LeviathanShip]):
    @cached_property
    def inventory(self) -> LeviathanInventory:
        return LeviathanInventory(self.design)

    @property
    def crew_stars(self) -> list[int]:
        return self.design.hull.stars

    def threshold_check(self, row: int) -> ThresholdCheck:
        hull, inventory = self.design.rules.hull, self.inventory
        bays = (group for line in inventory.bays for group in line.groups)
        others = (group for key in ("pdaf", "screen", "cic", "drive") for group in inventory[key])
        systems = [*inventory["spinal"], *bays, *others]
        return ThresholdCheck(hull.thresholds[row], systems, hull.core_thresholds[row])

    @property
    def armour(self) -> dict[str, int]:
        """The boxes left on each facing."""
        return {facing: self.left(boxes) for facing, boxes in self.inventory.armour.items()}

    @property
    def thrust(self) -> int:
        """For each power block."""
        return thrust_after(self.design.thrust, self.lost_of("drive"))

    @cached_property
    def armed(self) -> LeviathanShip:
        """The design with only the `bays`, `spinal` and `salvo` that can fire, and its thrust."""
        ship = self.design
        return ship._replace(
            thrust=self.thrust,
            bays=[line._replace(number=self.left_in(each)) for line, each in self.inventory.bays],
            salvo=ship.salvo if self.salvoes and self.left_of("launcher") else None,
            spinal=ship.spinal if self.left_of("spinal") else None,
        )

    @property
    def salvoes(self) -> int:
        return self.left_of("salvoes")

    @property
    def squadrons(self) -> list[Squadron]:
        """Those that have any dice left."""
        return [
            Squadron(craft, number, self.left(dice))
            for craft, number, dice in self.inventory.squadrons
            if self.left(dice)
        ]

    @property
    def screens(self) -> int:
        return self.left_of("screen")

    @property
    def pdaf(self) -> int:
        return self.left_of("pdaf")

    @property
    def hindrances(self) -> tuple[str, ...]:
        """With no bridge it cannot fire, for as long as a die says."""
        return self.hindered_without("bridge")

    @property
    def has_cic(self) -> bool:
        return self.left_of("cic") > 0

    @property
    def power_blocks(self) -> int:
        return self.left_of("power")
