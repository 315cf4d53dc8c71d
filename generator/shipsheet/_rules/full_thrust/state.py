"""A Full Thrust ship as it is now."""

import math
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from shipsheet._rules.crew import CrewedState
from shipsheet._rules.damage import thrust_after
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.installed import Installed, InstalledStore
from shipsheet._rules.full_thrust.inventory import FullThrustInventory
from shipsheet._rules.full_thrust.items import Item, Store
from shipsheet._rules.full_thrust.mountings import Mounting, mountings_of, systems_in
from shipsheet._rules.full_thrust.tracks import TrackBoxes
from shipsheet._rules.hull import crew_stars
from shipsheet._rules.state import ThresholdCheck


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
    def full_strength(self) -> int:
        return next((store.number for store in self.stores if store.rules.of != "endurance"), 1)

    @property
    def endurance(self) -> int | None:
        """What is left of it, if its rules give it any."""
        return next((store.left for store in self.stores if store.rules.of == "endurance"), None)


class FullThrustState(CrewedState[FullThrustShip]):
    @cached_property
    def inventory(self) -> FullThrustInventory:
        return FullThrustInventory(self.design)

    @property
    def crew_stars(self) -> list[int]:
        return crew_stars(self.design.hull, self.design.crew_factors)

    def threshold_check(self, row: int) -> ThresholdCheck:
        design = self.design
        roll = design.thresholds[min(row, len(design.thresholds) - 1)]
        systems = [
            group
            for installed in self.inventory.installed
            for item, groups in installed.systems
            for group in groups
            if item.kind.checks == "usual" and group.kind == "system"
        ]
        core = roll + design.rules.hull.core_bonus if design.rules.core_systems else 0
        return ThresholdCheck(roll, systems, core)

    @cached_property
    def armour_layers(self) -> list[int]:
        """The boxes left in each layer, from the outermost. A layer that is gone has 0."""
        return [self.left_in(each.group for each in layer) for layer in self.inventory.armour]

    @cached_property
    def tracks(self) -> list[TrackBoxes]:
        """Each with its arcs, and the `number` of boxes left. Those of one turn are whole."""
        left = {track: self.left(group) for track, group in self.inventory.tracks}
        return [each._replace(number=left.get(each, each.number)) for each in self.design.tracks]

    def armour_against(self, arc: str) -> list[int]:
        """The layers that fire from that arc meets, from the outermost, with their boxes left."""
        tracks = (each.number for each in self.tracks if each.rules.armour and arc in each.arcs)
        return [boxes for boxes in (*tracks, *self.armour_layers) if boxes > 0]

    @property
    def thrust(self) -> int:
        thrust = self.design.thrust
        drives = (part for part in self.design.parts if "drive" in (part.id, part.kind.replaces))
        return next((thrust_after(thrust, self.lost_of(d.id), d.kind.hits) for d in drives), thrust)

    @cached_property
    def mountings(self) -> list[Mounting]:
        """Each with the number of its systems that work, and the rounds `left` in its stores.

        A turret that has failed is stuck, but its guns still fire.
        """
        if not self.damage:  # so like mountings can stay together
            return list(chain(*mountings_of(self.design)))
        return [self._as_it_is(each) for each in self.inventory.installed]

    def _as_it_is(self, installed: Installed) -> Mounting:
        systems = tuple(
            (item, len([group for group in groups if self.left(group)]))
            for item, groups in installed.systems
        )
        return installed.mounting._replace(systems=systems, stores=self._stores(installed.stores))

    def _stores(self, stores: Iterable[InstalledStore]) -> tuple[Store, ...]:
        return tuple(each.store._replace(left=self.left(each.group)) for each in stores)

    @cached_property
    def systems(self) -> list[Item]:
        """The lines of systems that work, each with how many do. A level is one system."""
        return list(systems_in(self.mountings))

    @cached_property
    def craft_groups(self) -> list[CraftGroup]:
        """Those that have any craft left."""
        groups = []
        for craft in self.inventory.craft:
            hangars = craft.hangar.groups if craft.hangar else ()
            group = CraftGroup(
                craft.own.item._replace(number=1),
                craft.deck.mounting.craft_group,
                self._stores(craft.stores),
                hangar_lost=bool(hangars) and not self.left_in(hangars),
            )
            if group.craft and all(map(self.left, craft.own.groups)):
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
        return self.design.rules.useful(name, self.tally(name) or self.working(name))

    @cached_property
    def fire_controls(self) -> int:
        return self.tally("fire-controls")

    @property
    def screens(self) -> int:
        """The level of its standard and advanced screens together."""
        return self.design.rules.useful("screen", self.level("screen") + self.advanced_screens)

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
        return self.design.stealth - self.lost_of("stealth")

    @property
    def stealth(self) -> int:
        """Of its hull and its stealth fields together."""
        return self.stealth_hull + self.level("stealth-field")

    @property
    def hindrances(self) -> tuple[str, ...]:
        """With no bridge it cannot fire, for as long as a die says."""
        return self.hindered_without("bridge")

    @property
    def holofield(self) -> bool:
        return self.working("holofield") > 0
