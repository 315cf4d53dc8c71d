"""A ship's kit, less what is crossed off its sheet."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from shipsheet._content.pack_items import Defence, Marker, PackItems

Lot = TypeVar("Lot", Marker, Defence)


def what_is_left(kit: PackItems, lost: Mapping[str, int]) -> PackItems:
    figures = list(kit.figures)
    for at, each in enumerate(figures):
        if not isinstance(each.value, str):
            gone = sum(lost.get(key, 0) for key in each.keys)
            figures[at] = each._replace(value=max(0, each.value - gone))
    markers = [each._replace(number=n) for each, n in _left(kit.markers, lost)]
    if barrage := kit.barrage:
        defences = (each._replace(number=n) for each, n in _left(barrage.defences, lost))
        barrage = barrage._replace(defences=tuple(defences))
    return kit._replace(figures=tuple(figures), markers=tuple(markers), barrage=barrage)


def _left(lots: Sequence[Lot], lost: Mapping[str, int]) -> Iterator[tuple[Lot, int]]:
    """Each with how many of it remain. Lots that share a key give way in order."""
    owed = Counter(lost)
    for lot in lots:
        strength = lot.strength if isinstance(lot, Marker) else 1
        gone = min(lot.number, owed[lot.key] // strength)
        owed[lot.key] -= gone * strength
        yield lot, lot.number - gone
