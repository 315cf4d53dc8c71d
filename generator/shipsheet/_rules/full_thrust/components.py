"""A Full Thrust ship as the separate things that a refit may take out, alter or leave alone."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby

from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.installed import (
    Installed,
    InstalledCraft,
    InstalledStore,
    InstalledTrack,
)
from shipsheet._rules.full_thrust.items import Item, words_of
from shipsheet._rules.inventory import Component, DamageGroup

_NAMES = ("id", "magazine", "facing")  # the keys of an item that are no options, but tell it apart


def components_of(
    design: FullThrustShip,
    installed: Iterable[Installed],
    craft: Iterable[InstalledCraft],
    armour: Iterable[InstalledStore],
    tracks: Iterable[InstalledTrack],
) -> Iterator[Component]:
    own_keys = {key.item for key in design.catalogue.keys.values()}
    mountings = (each for each in installed if not each.mounting.craft_group)
    for _, lot in groupby(mountings, key=_whole_of):
        for component in _of_mountings(list(lot)):
            # Whatever a key such as `streamlining` says, it speaks of the same system.
            yield component._replace(label="") if component.kind in own_keys else component
    for group in craft:
        yield from _of_craft(group)
    for holder, store, boxes in armour:
        yield Component(boxes.key, [boxes], (holder.id, holder.layer, store.number), holder.layer)
    for track, boxes in tracks:
        where = track.layer, track.arcs
        yield Component(f"track {track.id}", [boxes], where, where)


def _whole_of(installed: Installed) -> int:
    """The same for the pieces in which a ship's only hold is drawn, and for no others."""
    for item, _ in installed.systems:
        if item.kind.drawn_as > 1 and item.number == 1 and item.systems == 1:
            return id(item.entry)
    return id(installed)


def _of_mountings(pieces: Sequence[Installed]) -> Iterator[Component]:
    first = pieces[0]
    turret, magazine = first.mounting.turret, first.mounting.magazine
    stores = _of_stores(store for piece in pieces for store in piece.stores)
    systems = [_of_item(item, [group]) for item, groups in first.systems for group in groups]
    if turret:
        yield _of_item(turret, [first.turret] if first.turret else [], [*systems, *stores])
    elif magazine and first.magazine:
        feed = _of_item(magazine, [first.magazine], stores)
        if any(item.magazine for item, _ in first.systems):  # so it goes where its launcher goes
            yield from (launcher._replace(parts=[feed]) for launcher in systems[:1])
            yield from systems[1:]
        else:
            yield from (*systems, feed)
    else:
        groups = [group for piece in pieces for line in piece.systems for group in line.groups]
        yield _of_item(first.systems[0].item, groups, stores)


def _of_craft(craft: InstalledCraft) -> Iterator[Component]:
    yield _of_item(craft.own.item, craft.own.groups, _of_stores(craft.stores))
    if hangar := craft.hangar:
        load = next((group.slot for group in craft.own.groups), "")
        holder = _of_item(hangar.item, hangar.groups, _of_stores(craft.deck.stores))
        yield holder._replace(holds=load)


def _of_stores(stores: Iterable[InstalledStore]) -> list[Component]:
    return [Component(f"store {group.key}", [group], group.size) for _, _, group in stores]


def _of_item(
    item: Item, groups: Sequence[DamageGroup], parts: Sequence[Component] = ()
) -> Component:
    label = groups[0].label if groups else ""
    return Component(item.id, groups, _traits(item), label, parts)


def _traits(item: Item) -> Hashable:
    """All that its file says of it. Its level is left out, since each level is a system."""
    options = (name for name in item.kind.options if name != item.kind.icons)
    values = tuple(words_of(item.variables.get(name)) for name in options)
    return item.arcs, values, tuple(item.entry.get(key) for key in _NAMES)
