"""All that a ship file buys, in its list or by its own keys, priced for a ship of any size."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from shipsheet._numbers import Exact
from shipsheet._reading.forms import ParsedRecord
from shipsheet._reading.nodes import Pairs
from shipsheet._rules.full_thrust.catalogue import Catalogue, ShipKey, as_key
from shipsheet._rules.full_thrust.item_type import ItemType
from shipsheet._rules.full_thrust.items import Item, priced
from shipsheet._rules.full_thrust.ship_form import ListedItem, option_fields
from shipsheet._rules.full_thrust.varying import Variables


class Purchases:
    """`own` is always the ship's own figures, such as its mass, and `ship` has its tallies too."""

    def __init__(self, bought: Sequence[ListedItem], catalogue: Catalogue, own: Variables) -> None:
        self._bought, self._catalogue, self._own = bought, catalogue, own
        # A price may depend on what else the ship has, so the items are counted first.
        self.tally = self._tally(own)
        self.variables: Variables = {**self.tally, **own}
        self.items = [self._item(listed, self.variables) for listed in bought]
        self.parts = [part for item in self.items for part in item.with_parts()]
        self.mass = mass_of(self.parts)

    def mass_with(self, own: Variables) -> Exact:
        """What all would weigh with other figures. Only what rests on those is priced again."""
        ship = {**(self._tally(own) if self._weighs_by_tally else self.tally), **own}
        changed = {name for name, value in ship.items() if value != self.variables[name]}
        mass = self.mass
        for listed, item, names in self._weighed_by:
            if not changed.isdisjoint(names):
                again = self._item(listed, ship)
                mass += mass_of(again.with_parts()) - mass_of(item.with_parts())
        return mass

    @cached_property
    def _weighed_by(self) -> list[tuple[ListedItem, Item, set[str]]]:
        """Each item whose mass rests on figures or tallies of the ship, with their names."""
        found = []
        for listed, item in zip(self._bought, self.items, strict=True):
            names = {name for part in item.with_parts() for name in part.kind.weighed_by}
            if names := names & self.variables.keys():
                found.append((listed, item, names))
        return found

    @cached_property
    def _weighs_by_tally(self) -> bool:
        return any(names - self._own.keys() for _, _, names in self._weighed_by)

    def _tally(self, own: Variables) -> dict[str, Exact]:
        """How many there are of each item, and of what items add to. A tally hides a count."""
        counts: dict[str, Exact] = defaultdict(int)
        added: dict[str, Exact] = defaultdict(int)
        for listed in self._bought:
            kind = self._catalogue[listed.id]
            if not (kind.adds or kind.turret or kind.magazine):  # so it needs no price yet
                counts[listed.id] += listed.entry["count"]
                continue
            for part in self._item(listed, own).with_parts():
                counts[part.id] += part.number
                for name, amount in part.adds.items():
                    added[name] += amount * part.number
        return {**counts, **added}

    def _item(self, listed: ListedItem, ship: Variables, in_turret: bool = False) -> Item:
        id, entry = listed
        kind = self._catalogue[id]
        variables = {**ship, "in-turret": in_turret}
        weapons: tuple[Item, ...] = ()
        if kind.turret and not in_turret:
            weapons = tuple(self._item(weapon, ship, in_turret=True) for weapon in entry["weapons"])
            variables["load"] = mass_of(weapons)
        item = priced(id, kind, entry, entry["count"], variables)
        magazine = self._own_magazine(kind.magazine, entry, ship) if kind.magazine else None
        return item._replace(weapons=weapons, magazine=magazine) if weapons or magazine else item

    def _own_magazine(self, id: str, entry: ParsedRecord, ship: Variables) -> Item | None:
        kind = self._catalogue[id]
        if not any(entry.given(option) for option in kind.options):
            return None
        return priced(id, kind, entry, 1, dict(ship))


def mass_of(parts: Iterable[Item]) -> Exact:
    return sum([part.mass.value * part.number for part in parts])


def bought_by(
    ship: ParsedRecord,
    listed: Sequence[ListedItem],
    catalogue: Catalogue,
    own: Variables,
    pds_from_pdcs: int | None,
) -> list[ListedItem]:
    """The items that the ship's own keys stand for, and then those of its list."""
    replaced = {catalogue[id].replaces for id, _ in listed}
    unlisted = [
        _implied(ship, catalogue, id, figure.removeprefix("ship-"), {})
        for id, figure in catalogue.fitted.items()
        if own.get(figure) and id not in replaced
    ]
    for name, key in catalogue.keys.items():
        if ship[as_key(name)] and key.item not in replaced:
            unlisted += _keyed(ship, catalogue, as_key(name), key)
    if pds_from_pdcs and not any(id == "pds" for id, _ in listed):
        unlisted.append(_implied(ship, catalogue, "pds", "pdcs", {"count": pds_from_pdcs}))
    return _pooled([*unlisted, *listed], catalogue)


def _keyed(
    ship: ParsedRecord, catalogue: Catalogue, name: str, key: ShipKey
) -> Iterator[ListedItem]:
    given = ship[name]
    for at, value in enumerate(given if isinstance(given, list) else [given], start=1):
        if value and value not in key.words[:1]:
            options = {as_key(k): v for k, v in {key.sets: value, key.list_by: at}.items() if k}
            yield _implied(ship, catalogue, key.item, name, options)


def _implied(
    ship: ParsedRecord, catalogue: Catalogue, id: str, key: str, options: dict[str, object]
) -> ListedItem:
    entry = ParsedRecord(Pairs({}, ship.place(key)))
    entry.update(_defaults(catalogue[id]) | options)
    return ListedItem(id, entry)


@lru_cache(maxsize=256)
def _defaults(kind: ItemType) -> dict[str, object]:
    fields = option_fields(kind).items()
    defaults = {name: f.type.stand_in() if f.required else f.default for name, f in fields}
    return defaults | {"count": 1}


def _pooled(bought: list[ListedItem], catalogue: Catalogue) -> list[ListedItem]:
    """Two screens are one of level 2, which may weigh less, since it is rounded once."""
    pooled: dict[object, ListedItem] = {}
    for at, listed in enumerate(bought):
        id, entry = listed
        kind = catalogue[id]
        if not kind.icons or len(kind.options) > 1 or kind.arcs:
            pooled[at] = listed
            continue
        key = as_key(kind.icons)
        if id not in pooled:
            pooled[id] = ListedItem(id, ParsedRecord(entry.node))
            pooled[id].entry.update(entry | {"count": 1, key: 0})
        pooled[id].entry[key] += (entry[key] or 0) * entry["count"]
    return list(pooled.values())
