"""The things on a Full Thrust ship, one by one, each with the group in which it is lost."""

from typing import NamedTuple

from shipsheet._rules.full_thrust.items import Item, Store
from shipsheet._rules.full_thrust.mountings import Mounting
from shipsheet._rules.full_thrust.tracks import TrackBoxes
from shipsheet._rules.inventory import DamageGroup


class InstalledSystems(NamedTuple):
    """Like systems in one mounting."""

    item: Item
    groups: tuple[DamageGroup, ...]  # one for each that can fail


class InstalledStore(NamedTuple):
    holder: Item  # for the rounds of a turret's guns, the turret
    store: Store
    group: DamageGroup


class InstalledTrack(NamedTuple):
    track: TrackBoxes
    group: DamageGroup


class Installed(NamedTuple):
    """A single mounting."""

    mounting: Mounting
    systems: tuple[InstalledSystems, ...]
    turret: DamageGroup | None
    stores: tuple[InstalledStore, ...]
    magazine: DamageGroup | None

    @property
    def only_system(self) -> tuple[Item, DamageGroup] | None:
        """If there is just one."""
        every = [(item, group) for item, groups in self.systems for group in groups]
        return every[0] if len(every) == 1 else None

    @property
    def rack(self) -> DamageGroup | None:
        """Its system, if that is ordnance which holds its own rounds."""
        if only := self.only_system:
            item, group = only
            return group if item.kind.group == "ordnance" else None
        return None


class InstalledCraft(NamedTuple):
    """A fighter group or gunboat squadron, with its craft and endurance."""

    deck: Installed  # its hangar, if it has one, and itself
    stores: tuple[InstalledStore, ...]

    @property
    def own(self) -> InstalledSystems:
        return self.deck.systems[-1]

    @property
    def hangar(self) -> InstalledSystems | None:
        return self.deck.systems[0] if len(self.deck.systems) > 1 else None
