"""A Gothic Thrust ship as it is now."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from shipsheet._rules.crew import CrewedState
from shipsheet._rules.damage import Damage, thrust_after
from shipsheet._rules.gothic.inventory import GothicInventory
from shipsheet._rules.gothic.rules_data import GothicCritical, GothicRules
from shipsheet._rules.gothic.ship import GothicBays, GothicShip, GothicWeapon
from shipsheet._rules.hull import crew_stars
from shipsheet._rules.state import ThresholdCheck


class WorkingBay(NamedTuple):
    """One launch bay that is not lost, with what is left of its group."""

    bays: GothicBays  # the kind that it is one of
    number: int  # from 1, as on the sheet
    craft: int
    endurance: int


class GothicState(CrewedState[GothicShip]):
    def __init__(self, design: GothicShip, damage: Damage, rules: GothicRules) -> None:
        super().__init__(design, damage)
        self.rules = rules

    @cached_property
    def inventory(self) -> GothicInventory:
        return GothicInventory(self.design)

    @property
    def crew_stars(self) -> list[int]:
        return crew_stars(sum(self.design.hull_rows), self.design.crew)

    def threshold_check(self, row: int) -> ThresholdCheck:
        inventory = self.inventory
        guns = (group for line in inventory.weapons for group in line.groups)
        systems = (*guns, *inventory["pds"], *inventory["shield"], *inventory["drive"])
        checked = [group for group in systems if group.kind == "system"]
        return ThresholdCheck(self.rules.hull.thresholds[row], checked)

    @property
    def armour_boxes(self) -> int:
        return self.left_of("armour")

    @property
    def thrust(self) -> int | None:
        """None for a ship that moves in legs."""
        return self.design.thrust and thrust_after(self.design.thrust, self.lost_of("drive"))

    @cached_property
    def weapons(self) -> list[GothicWeapon]:
        """The lines that have any weapon left, each with the `number` that work."""
        lines = (line._replace(number=self.left_in(each)) for line, each in self.inventory.weapons)
        return [line for line in lines if line.number]

    @cached_property
    def criticals(self) -> list[GothicCritical]:
        """Those that it has taken."""
        table = self.design.criticals.items()
        return [result for face, result in table if self.lost_of(f"critical-{face}")]

    @cached_property
    def weapons_online(self) -> list[GothicWeapon]:
        """Its `weapons`, less what its criticals have taken offline."""
        lines = self.weapons
        for critical in self.criticals:
            lines = list(_after(critical, lines))
        return [line for line in lines if line.number]

    @cached_property
    def bays(self) -> list[WorkingBay]:
        return [
            WorkingBay(bay.bays, bay.number, self.left(bay.fighters), self.left(bay.endurance))
            for bay in self.inventory.bays
            if self.left(bay.group)
        ]

    @property
    def shields(self) -> int:
        """The generators that work."""
        return self.left_of("shield")

    @property
    def diamonds(self) -> int:
        """What its shields stop in a turn."""
        return self.shields * self.rules.shields.diamonds

    @property
    def holofields(self) -> bool:
        return self.left_of("holofields") > 0

    @property
    def turrets(self) -> int:
        return self.left_of("pds")


def _after(critical: GothicCritical, lines: list[GothicWeapon]) -> Iterator[GothicWeapon]:
    """Where half go offline, it is every second weapon on the mount, from the first."""
    counted = 0
    for line in lines:
        spared = line.kind.fires == "torpedoes" and not critical.ordnance
        if line.mount != critical.offline or spared:
            yield line
        elif critical.half:
            yield line._replace(number=(counted + line.number) // 2 - counted // 2)
            counted += line.number
