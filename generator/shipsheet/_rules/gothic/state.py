"""A Gothic Thrust ship as it is now."""

from functools import cached_property
from typing import NamedTuple

from shipsheet._rules.damage import Damage, thrust_after
from shipsheet._rules.gothic.rules_data import GothicRules
from shipsheet._rules.gothic.ship import GothicBays, GothicShip, GothicWeapon
from shipsheet._rules.hull import crew_left, crew_stars
from shipsheet._rules.state import ShipState


class WorkingBay(NamedTuple):
    """One launch bay that is not lost, with what is left of its group."""

    bays: GothicBays  # the kind that it is one of
    number: int  # from 1, as on the sheet
    craft: int
    endurance: int


class GothicState(ShipState[GothicShip]):
    def __init__(self, design: GothicShip, damage: Damage, rules: GothicRules) -> None:
        super().__init__(design, damage)
        self.rules = rules

    @property
    def hull_rows(self) -> list[int]:
        return self._left("hull", self.design.hull_rows)

    @property
    def crew(self) -> int:
        rows = self.design.hull_rows
        return crew_left(rows, self.hull_rows, crew_stars(sum(rows), self.design.crew))

    @property
    def armour_boxes(self) -> int:
        return sum(self._left("armour", self.design.armour_rows))

    @property
    def thrust(self) -> int | None:
        """None for a ship that moves in legs."""
        return self.design.thrust and thrust_after(self.design.thrust, self.damage.total("drive"))

    @cached_property
    def weapons(self) -> list[GothicWeapon]:
        """The lines that have any weapon left, each with the `number` that work."""
        gone = self.damage.in_turn()
        lines = [
            line._replace(number=sum(not gone(line.id) for _ in range(line.number)))
            for line in self.design.weapons
        ]
        return [line for line in lines if line.number]

    @cached_property
    def bays(self) -> list[WorkingBay]:
        gone, working = self.damage.in_turn(), []
        for bays in self.design.bays:
            for number in range(1, bays.number + 1):
                craft = bays.attack.group - gone("fighters")
                endurance = bays.attack.endurance - gone("endurance")
                if not gone(bays.id):
                    working.append(WorkingBay(bays, number, craft, endurance))
        return working

    @property
    def shields(self) -> int:
        """The generators that work."""
        return self.design.shields - self.damage.total("shield")

    @property
    def diamonds(self) -> int:
        """What its shields stop in a turn."""
        return self.shields * self.rules.shields.diamonds

    @property
    def holofields(self) -> bool:
        return self.design.holofields and not self.damage.total("holofields")

    @property
    def turrets(self) -> int:
        return self.design.pds - self.damage.total("pds")
