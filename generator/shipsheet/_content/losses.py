"""What a ship adds to a pack, less what it has lost."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from shipsheet._content.pack_items import Defence, Marker, PackItems

Lot = TypeVar("Lot", Marker, Defence)


def what_is_left(items: PackItems, lost: Mapping[str, int]) -> PackItems:
    columns = list(items.roster_columns)
    for at, each in enumerate(columns):
        if not isinstance(each.value, str):
            gone = sum(lost.get(key, 0) for key in each.keys)
            columns[at] = each._replace(value=max(0, each.value - gone))
    markers = [each._replace(number=n) for each, n in _left(items.markers, lost)]
    if barrage := items.barrage:
        defences = (each._replace(number=n) for each, n in _left(barrage.defences, lost))
        barrage = barrage._replace(defences=tuple(defences))
    return items._replace(roster_columns=tuple(columns), markers=tuple(markers), barrage=barrage)


def _left(lots: Sequence[Lot], lost: Mapping[str, int]) -> Iterator[tuple[Lot, int]]:
    """Each lot, with how many of it remain. Of lots that share a key, the first loses first."""
    owed = Counter(lost)
    for lot in lots:
        strength = lot.strength if isinstance(lot, Marker) else 1
        gone = min(lot.number, owed[lot.key] // strength)
        owed[lot.key] -= gone * strength
        yield lot, lot.number - gone
