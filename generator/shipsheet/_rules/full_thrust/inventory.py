"""All that a Full Thrust ship can lose."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from shipsheet._arcs import describe
from shipsheet._rules.full_thrust.berths import berths
from shipsheet._rules.full_thrust.components import components_of
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.installed import (
    Installed,
    InstalledCraft,
    InstalledStore,
    InstalledSystems,
    InstalledTrack,
)
from shipsheet._rules.full_thrust.items import Item, Store, with_initials
from shipsheet._rules.full_thrust.mountings import (
    CORE_SYSTEMS,
    Mounting,
    armour_layers,
    mountings_of,
)
from shipsheet._rules.full_thrust.tracks import TrackBoxes
from shipsheet._rules.inventory import (
    Component,
    DamageGroup,
    Inventory,
    LossKind,
    LossName,
    boxes_of,
    hits_on,
    levels_of,
    named,
)
from shipsheet._wording import singular

_NO_CORE_SYSTEMS = (
    "it plays without core systems; take this out, or set `core-systems: all` under `rulings`"
)


class FullThrustInventory(Inventory):
    def __init__(self, design: FullThrustShip) -> None:
        super().__init__()
        self._design = design
        self._spent = _ammunition_keys(design)
        mountings = mountings_of(design)
        self.armament = self._install(mountings.armament)
        self.point_defence = self._install(mountings.point_defence)
        self.equipment = self._install(mountings.equipment)
        self.flight_deck = self._install(mountings.flight_deck)
        self.holds = self._install(mountings.holds)
        self.drives = self._install(mountings.drives)
        self.hull_fittings = self._install(mountings.hull_fittings)
        self.tracks = [self._track(each) for each in design.tracks if each.rules.by != "turn"]
        self.armour = [  # by layer, from the outermost
            [self._store(item, store, boxes_of(_in_words(store))) for item, store in layer]
            for layer in armour_layers(design)
        ]
        rows = self.add_hull(design.hull_row_lengths)
        for row in design.stealth_rows:
            level = self.add("stealth", levels_of("stealth"), derived=True)
            self.follows.setdefault(rows[row - 1], []).append(level)
        for key, letter in CORE_SYSTEMS.items():
            if design.rules.core_systems:
                self.add(key, named(key.replace("-", " ")), label=letter)
            else:
                self.ruled_out[key] = _NO_CORE_SYSTEMS
        decks = [each for each in self.flight_deck if each.mounting.craft_group]
        self.craft = [
            InstalledCraft(deck, tuple(self._stores(berth.craft, berth.craft.stores)))
            for deck, berth in zip(decks, berths(design), strict=True)
        ]

    @property
    def installed(self) -> Iterator[Installed]:
        """Each mounting, from bow to stern."""
        fore = chain(self.armament, self.point_defence, self.equipment, self.flight_deck)
        return chain(fore, self.holds, self.drives, self.hull_fittings)

    def _components(self) -> Iterable[Component]:
        armour = [store for layer in self.armour for store in layer]
        return components_of(self._design, self.installed, self.craft, armour, self.tracks)

    def _install(self, mountings: Sequence[Mounting]) -> list[Installed]:
        return [self._one_of(each) for each in mountings for _ in range(each.number)]

    def _one_of(self, mounting: Mounting) -> Installed:
        systems = tuple(
            InstalledSystems(item, tuple(self._system(item) for _ in range(number)))
            for item, number in mounting.systems
        )
        turret = mounting.turret
        housing = self._system(turret) if turret and turret.systems else None
        stores = tuple(self._stores(mounting.main_item, mounting.stores))
        magazine = mounting.magazine and self.add(mounting.magazine.id, _name(mounting.magazine))
        installed = Installed(mounting._replace(number=1), systems, housing, stores, magazine)
        if stores and (container := magazine or installed.rack):
            self.follows[container] = [store.group for store in stores]
        return installed

    def _system(self, item: Item) -> DamageGroup:
        label = [item.mark, describe(item.arcs) if item.arcs else "", item.caption]
        name = hits_on(item.kind.name) if item.kind.hits > 1 else _name(item)
        kind = self._kind(item.id)
        return self.add(item.id, name, item.kind.hits, kind, " ".join(filter(None, label)))

    def _stores(self, holder: Item, stores: Iterable[Store]) -> Iterator[InstalledStore]:
        for store in stores:
            words = _in_words(store)
            yield self._store(holder, store, LossName(words, singular(words), words))

    def _store(self, holder: Item, store: Store, name: LossName) -> InstalledStore:
        key, missing = store.rules.of, store.number - store.left
        group = self.add(key, name, store.number, self._kind(key), missing=missing)
        return InstalledStore(holder, store, group)

    def _track(self, track: TrackBoxes) -> InstalledTrack:
        side = f" {track.side}" if track.rules.by == "facing" else ""
        name = boxes_of(track.rules.name + side)
        return InstalledTrack(track, self.add(track.key, name, track.number, self._kind(track.key)))

    def _kind(self, key: str) -> LossKind:
        return "ammunition" if key in self._spent else "system"


def _name(item: Item) -> LossName:
    kind = item.kind
    if kind.icons:
        return levels_of(kind.name)
    if kind.plural == kind.name != singular(kind.name):  # such as marines
        return LossName(kind.name, f"unit of {kind.name}", f"units of {kind.name}")
    return named(kind.name, kind.plural_name)


def _in_words(store: Store) -> str:
    return with_initials(store.rules.of.replace("-", " "))


def _ammunition_keys(design: FullThrustShip) -> set[str]:
    """Those that are spent and reloaded, and not lost and repaired."""
    armed = [part for part in design.parts if part.kind.group != "hull" and not part.kind.tracks]
    rounds = {store.rules.of for part in armed for store in part.stores}
    return rounds | {part.id for part in armed if part.kind.one_shot}
