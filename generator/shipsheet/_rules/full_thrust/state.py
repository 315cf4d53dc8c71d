"""A Full Thrust ship as it is now."""

import math
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from shipsheet._rules.full_thrust.berths import berths
from shipsheet._rules.full_thrust.damage import still_working, thrust_left
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.items import Item, Store
from shipsheet._rules.full_thrust.mountings import Mounting, armour_layers, systems_in
from shipsheet._rules.full_thrust.tracks import TrackBoxes
from shipsheet._rules.hull import crew_left, crew_stars
from shipsheet._rules.state import ShipState


class CraftGroup(NamedTuple):
    """One fighter group or gunboat squadron that is not lost."""

    item: Item  # as designed, but with a `number` of 1
    number: int  # from 1, as on the sheet
    stores: tuple[Store, ...]  # each with what is `left` in it
    hangar_lost: bool

    @property
    def craft(self) -> int:
        """How many are left. One whose rules give it nothing to tick off is a single craft."""
        return next((store.left for store in self.stores if store.rules.of != "endurance"), 1)

    @property
    def endurance(self) -> int | None:
        """What is left of it, if its rules give it any."""
        return next((store.left for store in self.stores if store.rules.of == "endurance"), None)


class FullThrustState(ShipState[FullThrustShip]):
    @cached_property
    def hull_rows(self) -> list[int]:
        return self._left("hull", self.design.hull_row_lengths)

    @property
    def crew(self) -> int:
        stars = crew_stars(self.design.hull, self.design.crew_factors)
        return crew_left(self.design.hull_row_lengths, self.hull_rows, stars)

    @cached_property
    def armour_layers(self) -> list[int]:
        """The boxes left in each layer, from the outermost. A layer that is gone has 0."""
        gone = self.damage.in_turn()
        return [sum(s.number - gone(s.rules.of) for s in row) for row in armour_layers(self.design)]

    @cached_property
    def tracks(self) -> list[TrackBoxes]:
        """Each with its arcs, and the `number` of boxes left."""
        gone = self.damage.in_turn()
        return [each._replace(number=each.number - gone(each.key)) for each in self.design.tracks]

    def armour_against(self, arc: str) -> list[int]:
        """The layers that fire from that arc meets, from the outermost, with their boxes left."""
        tracks = (each.number for each in self.tracks if each.rules.armour and arc in each.arcs)
        return [boxes for boxes in (*tracks, *self.armour_layers) if boxes > 0]

    @property
    def thrust(self) -> int:
        return thrust_left(self.design, self.damage)

    @cached_property
    def mountings(self) -> list[Mounting]:
        """Each with the number of its systems that work, and the rounds `left` in its stores."""
        return list(still_working(self.design, self.damage))

    @cached_property
    def systems(self) -> list[Item]:
        """The lines of systems that work, each with how many do. A level is one system."""
        return list(systems_in(self.mountings))

    @cached_property
    def craft_groups(self) -> list[CraftGroup]:
        """Those that have any craft left."""
        gone, groups = self.damage.in_turn(), []
        decks = (each for each in self.mountings if each.craft_group)
        for berth, deck in zip(berths(self.design), decks, strict=True):
            stores = tuple(
                store._replace(left=min(store.left, store.number - gone(store.rules.of)))
                for store in berth.craft.stores
            )
            lost = {item.id for item, number in deck.systems if item.systems and not number}
            group = CraftGroup(berth.craft._replace(number=1), deck.craft_group, stores, bool(lost))
            if group.craft and berth.craft.id not in lost:
                groups.append(group)
        return groups

    def working(self, id: str) -> int:
        """How many systems with that id work. Each level of a screen or the like is one."""
        return sum(item.number for item in self.systems if item.id == id)

    def tally(self, name: str) -> int:
        """What the systems that work add to a tally, such as `fire-controls`."""
        always = (part for part in self.design.parts if not part.systems)
        total = sum(Fraction(part.adds.get(name, 0)) * part.number for part in always)
        for item in self.systems:
            total += Fraction(item.adds.get(name, 0)) * item.number / (item.levels or 1)
        return math.ceil(total)

    def level(self, name: str) -> int:
        """The level in force of a tally or an item. A spare counts once another has failed."""
        level = self.tally(name) or self.working(name)
        return min(level, self.design.rules.useful_levels.get(name, level))

    @property
    def screens(self) -> int:
        """The level of its standard and advanced screens together."""
        level = self.level("screen") + self.advanced_screens
        return min(level, self.design.rules.useful_levels.get("screen", level))

    @property
    def advanced_screens(self) -> int:
        return self.level("advanced-screen")

    @property
    def ecm(self) -> int:
        """With its own area ECM."""
        return self.level("ecm")

    @property
    def area_ecm(self) -> int:
        return self.level("area-ecm")

    @property
    def stealth_hull(self) -> int:
        return self.design.stealth - self.damage.total("stealth")

    @property
    def stealth(self) -> int:
        """Of its hull and its stealth fields together."""
        return self.stealth_hull + self.level("stealth-field")

    @property
    def holofield(self) -> bool:
        return self.working("holofield") > 0
