"""A ship's mountings as icons: one for each thing that can fail."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import cast

from shipsheet._content.sheet import Icon, Mount, Table, Ticks, TickShape, with_hit_boxes
from shipsheet._rules.full_thrust.berths import berths
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.items import Item, Store
from shipsheet._rules.full_thrust.mountings import Mounting
from shipsheet._rules.full_thrust.varying import if_any
from shipsheet._wording import capitalised

_ONE_LINE = 9


def mounts_of(mountings: Sequence[Mounting]) -> tuple[Mount, ...]:
    """Turrets are numbered if there are several, as in the log."""
    several = sum(each.number for each in mountings if each.turret) > 1
    names = (f"T{number}" if several else "" for number in count(1))
    mounts: list[Mount] = []
    for mounting in mountings:
        mount = _mount(mounting)
        if turret := mounting.turret:
            faces = f" faces {turret.entry['facing']}" if turret.entry["facing"] else ""
            captions = ((next(names) + faces).strip() for _ in range(mounting.number))
            mounts += [mount._replace(caption=caption) for caption in captions]
        else:
            mounts += [mount] * mounting.number
    return tuple(mounts)


def _mount(mounting: Mounting) -> Mount:
    systems, arcs, stores, _, turret, magazine, group = mounting
    if len(systems) == 1 and (item := systems[0][0]).kind.hits > 1 and not turret:
        return with_hit_boxes(_icon(item), item.kind.hits, ticks_of(stores))._replace(arcs=arcs)
    return Mount(
        tuple([icon for item, number in systems for icon in [_icon(item)] * number]),
        arcs,
        _icon(turret) if turret and turret.systems else None,
        ticks_of(stores) if stores else (),
        store_key=magazine.id if magazine else "",
        caption=f"Group {group}" if group else "",
        store_legend="Magazine" if magazine else "",
    )


def _icon(item: Item) -> Icon:
    def icon() -> Icon:
        legend = if_any(item.kind.legend, item.variables) or capitalised(item.kind.name)
        return Icon(item.symbol, item.id, legend, item.mark, item.arcs, item.caption)

    return item.kind.remembered(("icon", item.arcs), item.variables, icon)


def ticks_of(stores: Iterable[Store]) -> tuple[Ticks, ...]:
    return tuple(
        Ticks(
            number, kind.of, cast(TickShape, kind.shape), kind.legend, words, crossed=number - left
        )
        for kind, number, left, words in stores
    )


def craft_table(design: FullThrustShip) -> Table:
    """A line for each group, with its craft and endurance to tick off."""
    groups = [
        (craft.label, {ticks.key: ticks for ticks in ticks_of(craft.stores)})
        for craft, _, _ in berths(design)
    ]
    keys = list(dict.fromkeys(key for _, stores in groups for key in stores))
    rows = tuple(
        (
            f"{number}: {label}",
            *(stores[key]._replace(per_row=_ONE_LINE) if key in stores else "" for key in keys),
        )
        for number, (label, stores) in enumerate(groups, start=1)
    )
    head = ("Group", *(capitalised(key.replace("-", " ")) for key in keys))
    return Table(head if rows else (), rows, align="l" * len(head))
