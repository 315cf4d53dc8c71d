"""What a ship can lose, under the keys that fleet files and the record sheet share."""

from collections.abc import Iterable, Iterator

from shipsheet._arcs import describe
from shipsheet._rules.damage import DamageGroup
from shipsheet._rules.full_thrust.berths import berths
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.items import Item, Store
from shipsheet._rules.full_thrust.mountings import (
    CORE_SYSTEMS,
    Mounting,
    armour_layers,
    mountings_of,
)

KeyedGroup = tuple[str, DamageGroup]


def damage_groups(design: FullThrustShip) -> Iterator[KeyedGroup]:
    for mountings in mountings_of(design):
        for mounting in mountings:
            yield from [*_of_mounting(mounting)] * mounting.number
    for layer in armour_layers(design):
        yield from _of_stores(layer)
    yield from (("hull", DamageGroup(boxes)) for boxes in design.hull_row_lengths)
    yield from (("stealth", DamageGroup()) for _ in design.stealth_rows)
    yield from ((key, DamageGroup(label=letter)) for key, letter in CORE_SYSTEMS.items())
    for berth in berths(design):
        yield from _of_stores(berth.craft.stores)


def _of_mounting(mounting: Mounting) -> Iterator[KeyedGroup]:
    for item, number in mounting.systems:
        yield from [_system(item)] * number
    if mounting.turret and mounting.turret.systems:
        yield _system(mounting.turret)
    yield from _of_stores(mounting.stores)
    if mounting.magazine:
        yield mounting.magazine.id, DamageGroup()


def _system(item: Item) -> KeyedGroup:
    label = [item.mark, describe(item.arcs) if item.arcs else "", item.caption]
    return item.id, DamageGroup(label=" ".join(filter(None, label)))


def _of_stores(stores: Iterable[Store]) -> Iterator[KeyedGroup]:
    return ((store.rules.of, DamageGroup(store.number)) for store in stores)
