"""How a ship's systems are grouped and ordered: on its record sheet, and in a fleet's `damage`."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from shipsheet._arcs import ALL_ROUND, Arcs
from shipsheet._reading.findings import Place
from shipsheet._reading.forms import read_whole
from shipsheet._reading.nodes import as_node
from shipsheet._reading.records import RecordOf
from shipsheet._rules.full_thrust.berths import berths, holders
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.item_type import StoreRules
from shipsheet._rules.full_thrust.items import Item, Store
from shipsheet._rules.hull import split_evenly

CORE_SYSTEMS = {"bridge": "B", "life-support": "L", "power-core": "P"}  # each with its letter


_PLAIN_ARMOUR = read_whole(
    RecordOf(StoreRules),
    as_node({"number": 1, "of": "armour", "legend": "Armour"}, Place("")),
    "store",
)


class Mounting(NamedTuple):
    """Systems that belong together: a weapon alone, a turret, or launchers and their magazine."""

    systems: tuple[tuple[Item, int], ...]  # each with how many of it can fail
    arcs: Arcs | None = None
    stores: tuple[Store, ...] = ()
    number: int = 1  # of such mountings
    turret: Item | None = None
    magazine: Item | None = None
    craft_group: int = 0  # from 1, if it is a group of craft with its hangar

    @property
    def main_item(self) -> Item:
        """Its magazine or its turret, or else its first system."""
        return self.magazine or self.turret or self.systems[0][0]

    @property
    def rounds(self) -> int:
        """What one of them has left to fire. A missile with no store is its own round."""
        if self.stores or self.magazine:
            return sum(store.left for store in self.stores)
        return sum(number for _, number in self.systems)


class Mountings(NamedTuple):
    """All of a ship's mountings, from bow to stern."""

    armament: list[Mounting]
    point_defence: list[Mounting]
    equipment: list[Mounting]
    flight_deck: list[Mounting]
    holds: list[Mounting]
    drives: list[Mounting]
    hull_fittings: list[Mounting]


def mountings_of(design: FullThrustShip) -> Mountings:
    def of(*groups: str) -> list[Mounting]:
        items = (item for group in groups for item in design.items if item.kind.group == group)
        parts = (part for item in items if not _is_armour(item) for part in _split(item, design))
        return [_alone(part) for part in parts if part.systems]

    order = design.catalogue.order  # the main drive is first, whether or not the file lists it
    return Mountings(
        list(_armament(design)),
        of("point-defence"),
        of("electronics", "defence", "equipment"),
        list(_flight_deck(design)),
        of("hold", "crew"),
        sorted(of("drive"), key=lambda drive: order[drive.systems[0][0].id]),
        of("hull"),
    )


def armour_layers(design: FullThrustShip) -> list[list[tuple[Item, Store]]]:
    """The boxes of each layer, from the outermost, with the items that give them."""
    layers: dict[int, list[tuple[Item, Store]]] = {}
    for item in filter(_is_armour, design.items):
        layers.setdefault(item.layer, []).extend((item, each) for each in item.stores * item.number)
    for item in (each for each in design.parts if not _is_armour(each)):  # such as plating
        if (boxes := int(item.adds.get("armour", 0) * item.number)) > 0:
            layers.setdefault(item.layer, []).append((item, Store(_PLAIN_ARMOUR, boxes, boxes, "")))
    return [layers[at] for at in sorted(layers, reverse=True) if layers[at]]


def _is_armour(item: Item) -> bool:
    return bool(item.kind.group == "hull" and item.kind.store)


def _armament(design: FullThrustShip) -> Iterator[Mounting]:
    items = [item for item in design.items if item.kind.is_armament]
    magazines = design.catalogue.magazines
    shared = {item.entry["id"]: item for item in reversed(items) if item.id in magazines}
    shared.pop(None, None)
    for item in items:
        if item.id in magazines:
            own = shared.get(item.entry["id"]) is item
            fed = [other for other in items if own and _draws_on(other) == item.entry["id"]]
            yield _launchers(fed, item)
            yield _launchers([], item)._replace(number=item.number - 1)
        elif item.kind.turret:
            parts = (part for weapon in item.weapons for part in weapon.with_parts())
            guns = tuple((part, part.systems * part.number) for part in parts)
            stores = tuple(store for gun in item.weapons for store in gun.stores * gun.number)
            yield Mounting(guns, item.arcs or ALL_ROUND, stores, item.number, turret=item)
        elif _draws_on(item) not in shared:
            yield _alone(item)


def _flight_deck(design: FullThrustShip) -> Iterator[Mounting]:
    """Each group of craft stands with its hangar. Empty hangars and loose craft follow."""
    hangars = {at: item for at, item in enumerate(holders(design)) if item.kind.group == "hangar"}
    for number, (craft, at, _) in enumerate(berths(design), start=1):
        hangar = hangars.pop(at, None) if at is not None else None
        systems = tuple((item, item.systems) for item in (hangar, craft) if item)
        yield Mounting(systems, stores=hangar.stores if hangar else (), craft_group=number)
    yield from (_alone(hangar._replace(number=1)) for hangar in hangars.values())
    yield from (_alone(i) for i in design.items if i.kind.group == "craft" and not i.kind.carried)


def _split(item: Item, design: FullThrustShip) -> list[Item]:
    """A ship's only hold counts as several, so that one failed check does not empty it."""
    parts = item.kind.drawn_as
    if parts == 1 or sum(each.number for each in design.items if each.id == item.id) > 1:
        return [item]
    masses = split_evenly(int(item.mass.value), parts) if item.mass.value >= 1 else []
    return [item._replace(variables=item.variables | {"mass": mass}) for mass in masses] or [item]


def _draws_on(item: Item) -> str | None:
    return None if item.magazine else item.entry.get("magazine")


def _alone(item: Item) -> Mounting:
    if item.magazine:
        return _launchers([item._replace(number=1)], item.magazine)._replace(number=item.number)
    return Mounting(((item, 1),), item.arcs, item.stores, item.number * item.systems)


def _launchers(launchers: list[Item], magazine: Item) -> Mounting:
    systems = tuple((item, item.systems * item.number) for item in launchers)
    arcs = frozenset(arc for item in launchers for arc in item.arcs or ALL_ROUND) or ALL_ROUND
    return Mounting(systems, arcs, magazine.stores, magazine=magazine)


def systems_in(mountings: Iterable[Mounting]) -> Iterator[Item]:
    """Each line of systems, with its number in all such mountings."""
    for mounting in mountings:
        for item, number in mounting.systems:
            if number:
                yield item._replace(number=number * mounting.number)
