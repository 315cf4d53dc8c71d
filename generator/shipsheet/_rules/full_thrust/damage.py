"""What a ship can lose, under the keys that fleet files and the record sheet share."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from shipsheet._arcs import describe
from shipsheet._rules.damage import Damage, DamageGroup, thrust_after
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
    yield from ((t.key, DamageGroup(t.number)) for t in design.tracks if t.rules.by != "turn")
    for layer in armour_layers(design):
        yield from _of_stores(layer)
    yield from (("hull", DamageGroup(boxes)) for boxes in design.hull_row_lengths)
    yield from (("stealth", DamageGroup()) for _ in design.stealth_rows)
    yield from ((key, DamageGroup(label=letter)) for key, letter in CORE_SYSTEMS.items())
    for berth in berths(design):
        yield from _of_stores(berth.craft.stores)


def still_working(design: FullThrustShip, damage: Damage) -> Iterator[Mounting]:
    """The ship's mountings, less the systems and the rounds that it has lost."""
    gone = damage.in_turn()
    for mounting in chain(*mountings_of(design)):
        if damage:
            yield from (_after(mounting, gone) for _ in range(mounting.number))
        else:
            yield mounting


def _after(mounting: Mounting, gone: Callable[[str], int]) -> Mounting:
    """One of its number. A turret that has failed is stuck, but its guns still fire."""
    systems = tuple(
        (item, sum(gone(item.id) < item.kind.hits for _ in range(number)))
        for item, number in mounting.systems
    )
    stores = [s._replace(left=min(s.left, s.number - gone(s.rules.of))) for s in mounting.stores]
    if mounting.magazine and gone(mounting.magazine.id):
        stores = [store._replace(left=0) for store in stores]
    return mounting._replace(systems=systems, stores=tuple(stores), number=1)


def thrust_left(design: FullThrustShip, damage: Damage) -> int:
    drives = (part for part in design.parts if "drive" in (part.id, part.kind.replaces))
    left = (thrust_after(design.thrust, damage.total(d.id), d.kind.hits) for d in drives)
    return next(left, design.thrust)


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
    return item.id, DamageGroup(item.kind.hits, " ".join(filter(None, label)))


def _of_stores(stores: Iterable[Store]) -> Iterator[KeyedGroup]:
    return ((store.rules.of, DamageGroup(store.number)) for store in stores)
