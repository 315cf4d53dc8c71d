"""A design's items as icons: one for each thing that can fail."""

from collections.abc import Iterator
from itertools import count

from shipsheet._arcs import ALL_ROUND, Arcs
from shipsheet._rules.full_thrust.bill import capitalised
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.items import Item
from shipsheet._sheets.model import Icon, Mount, Ticks


def icons_of(item: Item) -> tuple[Icon, ...]:
    """For one of them."""
    if not (symbol := item.data("symbol")):
        return ()
    legend = item.data("legend") or capitalised(item.kind["name"])
    mark, caption = item.words(item.kind["mark"]), item.words(item.kind["caption"])
    icon = Icon(symbol, item.id, legend, mark, item.arcs, caption)
    return (icon,) * int(item.variables.get(item.kind["icons"], 1))


def store_of(item: Item) -> tuple[Ticks, ...]:
    stores = []
    for store in item.kind["store"]:
        if (number := int(item.amount(store["number"]))) > 0:
            gone = max(0, number - int(item.variables.get(store["left"], number)))
            caption = item.words(store["caption"])
            stores.append(
                Ticks(number, store["of"], store["shape"], store["legend"], caption, crossed=gone)
            )
    return tuple(stores)


def armament(design: Design) -> tuple[Mount, ...]:
    items = [item for item in design.items if item.kind["group"] in ("weapon", "ordnance")]
    shared = {item.entry["id"]: item for item in reversed(items) if _is_magazine(item, design)}
    shared.pop(None, None)
    several = sum(item.number for item in items if item.kind["turret"]) > 1
    captions = (f"T{number}" if several else "" for number in count(1))
    mounts: list[Mount] = []
    for item in items:
        if _is_magazine(item, design):
            own = shared.get(item.entry["id"]) is item
            fed = [other for other in items if own and _draws_on(other) == item.entry["id"]]
            mounts += [_launchers(fed, item), *[_launchers([], item)] * (item.number - 1)]
        elif item.kind["turret"]:
            mounts += [_turret(item, next(captions)) for _ in range(item.number)]
        elif _draws_on(item) not in shared:
            mounts += _mounts(item)
    return tuple(mounts)


def mounts_in(design: Design, *groups: str) -> tuple[Mount, ...]:
    items = (item for group in groups for item in design.items if item.kind["group"] == group)
    return tuple(mount for item in items for mount in _mounts(item))


def _is_magazine(item: Item, design: Design) -> bool:
    return item.id in design.catalogue.magazines


def _draws_on(item: Item) -> str | None:
    return None if item.magazine else item.entry.get("magazine")


def _arcs(item: Item) -> Arcs:
    return item.arcs or ALL_ROUND


def _mounts(item: Item) -> Iterator[Mount]:
    for _ in range(item.number):
        if item.magazine:
            yield _launchers([item._replace(number=1)], item.magazine)
        else:
            yield from (Mount((icon,), item.arcs, stores=store_of(item)) for icon in icons_of(item))


def _launchers(launchers: list[Item], magazine: Item) -> Mount:
    icons = tuple(icon for item in launchers for icon in icons_of(item) * item.number)
    arcs = frozenset(arc for item in launchers for arc in _arcs(item)) or ALL_ROUND
    return Mount(
        icons, arcs, stores=store_of(magazine), store_key=magazine.id, store_legend="Magazine"
    )


def _turret(turret: Item, caption: str) -> Mount:
    parts = (part for weapon in turret.weapons for part in weapon.with_parts())
    guns = tuple(icon for part in parts for icon in icons_of(part) * part.number)
    return Mount(guns, _arcs(turret), housing=next(iter(icons_of(turret)), None), caption=caption)
