"""A Leviathan ship as it is now."""

from functools import cached_property
from typing import NamedTuple

from shipsheet._rules.damage import thrust_after
from shipsheet._rules.hull import crew_left
from shipsheet._rules.leviathan.damage import armour_key, bays_by_key, squadrons_by_key
from shipsheet._rules.leviathan.design import CarriedCraft, LeviathanShip
from shipsheet._rules.state import ShipState


class Squadron(NamedTuple):
    craft: CarriedCraft  # the design's fighters, or its small craft
    number: int  # from 1, as on the sheet
    dice: int  # that are left


class LeviathanState(ShipState[LeviathanShip]):
    @property
    def hull_rows(self) -> list[int]:
        return self._left("hull", self.design.hull.rows)

    @property
    def crew(self) -> int:
        return crew_left(self.design.hull.rows, self.hull_rows, self.design.hull.stars)

    @property
    def armour(self) -> dict[str, int]:
        """The boxes left on each facing."""
        facings = self.design.armour_boxes.items()
        return {arc: boxes - self.damage.total(armour_key(arc)) for arc, boxes in facings}

    @property
    def thrust(self) -> int:
        """For each power block."""
        return thrust_after(self.design.thrust, self.damage.total("drive"))

    @cached_property
    def armed(self) -> LeviathanShip:
        """The design with only the `bays`, `spinal` and `salvo` that can fire, and its thrust."""
        ship, lost = self.design, self.damage.total
        bays = bays_by_key(ship).items()
        return ship._replace(
            thrust=self.thrust,
            bays=[line._replace(number=line.number - lost(key)) for key, line in bays],
            salvo=ship.salvo if self.salvoes and not lost("launcher") else None,
            spinal=None if lost("spinal") else ship.spinal,
        )

    @property
    def salvoes(self) -> int:
        salvo = self.design.salvo
        return salvo.type.salvoes - self.damage.total("salvoes") if salvo else 0

    @property
    def squadrons(self) -> list[Squadron]:
        """Those that have any dice left."""
        squadrons = (
            Squadron(craft, number, dice - self.damage.total(key))
            for craft in self.design.craft
            for number, (key, dice) in enumerate(squadrons_by_key(craft).items(), start=1)
        )
        return [each for each in squadrons if each.dice]

    @property
    def screens(self) -> int:
        return self.design.type.screens - self.damage.total("screen")

    @property
    def pdaf(self) -> int:
        return self.design.type.pdaf - self.damage.total("pdaf")

    @property
    def has_cic(self) -> bool:
        return not self.damage.total("cic")

    @property
    def power_blocks(self) -> int:
        return self.design.rules.power.blocks - self.damage.total("power")
