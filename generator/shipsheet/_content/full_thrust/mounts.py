"""A design's items as icons: one for each thing that can fail."""

from collections.abc import Iterator
from itertools import count

from shipsheet._arcs import ALL_ROUND, Arcs
from shipsheet._content.sheet import Icon, Mount, Table, Ticks
from shipsheet._rules.full_thrust.berths import berths, holders
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.hull import split_evenly
from shipsheet._wording import capitalised

_ONE_LINE = 9


def icons_of(item: Item) -> tuple[Icon, ...]:
    """For one of them."""
    return item.kind.once(("icons", item.arcs), item.variables, lambda: _icons(item))


def _icons(item: Item) -> tuple[Icon, ...]:
    symbol = item.data("symbol")
    if not symbol and item.kind["group"] == "hull":
        return ()
    legend = item.data("legend") or capitalised(item.kind["name"])
    mark, caption = item.words(item.kind["mark"]), item.words(item.kind["caption"])
    if not symbol:  # house rules gave it none, but it can fail like any other
        symbol, caption = "circle" if item.arcs else "square", caption or item.label
    icon = Icon(symbol, item.id, legend, mark, item.arcs, caption)
    return (icon,) * int(item.variables.get(item.kind["icons"], 1))


def store_of(item: Item) -> tuple[Ticks, ...]:
    stores = item.kind["store"]
    return item.kind.once("stores", item.variables, lambda: _stores(item)) if stores else ()


def _stores(item: Item) -> tuple[Ticks, ...]:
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
    drawn = (item for item in items if not is_armour(item))
    return tuple(
        mount for item in drawn for part in _split(item, design) for mount in _mounts(part)
    )


def is_armour(item: Item) -> bool:
    """Its boxes go over the hull's."""
    return bool(item.kind["group"] == "hull" and item.kind["store"])


def flight_deck(design: Design) -> tuple[Mount, ...]:
    """Each group of craft stands with its hangar, over its number in `craft_table`."""
    hangars = {
        at: item for at, item in enumerate(holders(design)) if item.kind["group"] == "hangar"
    }
    mounts = []
    for number, (craft, at, _) in enumerate(berths(design), start=1):
        hangar = hangars.pop(at, None) if at is not None else None
        icons = (*(icons_of(hangar) if hangar else ()), *icons_of(craft))
        mounts.append(
            Mount(icons, stores=store_of(hangar) if hangar else (), caption=f"Group {number}")
        )
    empty = (item._replace(number=1) for item in hangars.values())
    loose = (
        item for item in design.items if item.kind["group"] == "craft" and not item.kind["carried"]
    )
    return (*mounts, *(mount for item in (*empty, *loose) for mount in _mounts(item)))


def craft_table(design: Design) -> Table:
    """A line for each group, with its craft and endurance to tick off."""
    groups = [
        (berth.craft.label, {t.key: t for t in store_of(berth.craft)}) for berth in berths(design)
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


def _split(item: Item, design: Design) -> list[Item]:
    """One failed check does not empty a ship that has a single great hold."""
    parts = item.kind["drawn_as"]
    if parts == 1 or sum(each.number for each in design.items if each.id == item.id) > 1:
        return [item]
    masses = split_evenly(int(item.mass.value), parts) if item.mass.value >= 1 else []
    return [item._replace(variables=item.variables | {"mass": mass}) for mass in masses] or [item]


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
    stores = tuple(ticks for gun in turret.weapons for ticks in store_of(gun) * gun.number)
    if facing := turret.entry["facing"]:
        caption = f"{caption} faces {facing}".strip()
    return Mount(guns, _arcs(turret), next(iter(icons_of(turret)), None), stores, caption=caption)
