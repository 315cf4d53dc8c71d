"""A ship's mountings as icons: one for each thing that can fail."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import cast

from shipsheet._content.hull_track import drive_boxes
from shipsheet._content.sheet import Icon, Mount, Ticks, TickShape, ticks_for, with_hit_boxes
from shipsheet._rules.full_thrust.installed import Installed, InstalledCraft, InstalledStore
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.varying import if_any
from shipsheet._rules.inventory import DamageGroup
from shipsheet._wording import capitalised

_ONE_LINE = 9


def mounts_of(mountings: Sequence[Installed]) -> tuple[Mount, ...]:
    """Turrets are numbered if there are several, as in the orders chart."""
    several = len([each for each in mountings if each.mounting.turret]) > 1
    names = (f"T{number}" if several else "" for number in count(1))
    mounts = []
    for installed in mountings:
        mount = _mount(installed)
        if turret := installed.mounting.turret:
            faces = f" faces {turret.entry['facing']}" if turret.entry["facing"] else ""
            mount = mount._replace(caption=(next(names) + faces).strip())
        mounts.append(mount)
    return tuple(mounts)


def _mount(installed: Installed) -> Mount:
    mounting, magazine, stores = installed.mounting, installed.magazine, ticks_of(installed.stores)
    if (only := installed.only_system) and not (mounting.turret or magazine):
        item, hits = only
        if hits.size > 1:
            boxes = drive_boxes(hits) if item.kind.group == "drive" else ticks_for(hits)
            return with_hit_boxes(_icon(item, hits), boxes, stores)._replace(arcs=mounting.arcs)
    return Mount(
        tuple(_icon(item, group) for item, groups in installed.systems for group in groups),
        mounting.arcs,
        _icon(mounting.turret, installed.turret) if mounting.turret and installed.turret else None,
        stores,
        store_key=magazine.key if magazine else "",
        store_slot=magazine.slot if magazine else "",
        store_legend="Magazine" if magazine else "",
    )


def _icon(item: Item, group: DamageGroup) -> Icon:
    def icon() -> Icon:
        legend = if_any(item.kind.legend, item.variables) or capitalised(item.kind.name)
        return Icon(item.symbol, item.id, legend, item.mark, item.arcs, item.caption)

    return item.kind.remembered(("icon", item.arcs), item.variables, icon)._replace(slot=group.slot)


def ticks_of(stores: Iterable[InstalledStore]) -> tuple[Ticks, ...]:
    return tuple(
        ticks_for(group, cast(TickShape, store.rules.shape), store.rules.legend)._replace(
            caption=store.caption
        )
        for _, store, group in stores
    )


def flight_deck(deck: Sequence[Installed], craft: Sequence[InstalledCraft]) -> tuple[Mount, ...]:
    """Each group stands by its hangar, with its craft and its endurance to tick off."""
    groups = iter(craft)
    mounts = []
    for installed, mount in zip(deck, mounts_of(deck), strict=True):
        if number := installed.mounting.craft_group:
            group = next(groups)
            stores = (ticks._replace(per_row=_ONE_LINE) for ticks in ticks_of(group.stores))
            mount = mount._replace(
                stores=(*mount.stores, *stores),
                caption=f"{number}: {group.own.item.label}",
                stacked=True,
            )
        mounts.append(mount)
    return tuple(mounts)
