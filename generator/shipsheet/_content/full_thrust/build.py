"""What a Full Thrust ship's portrait shows."""

import math
from collections.abc import Iterator

from shipsheet._arcs import ALL_ROUND
from shipsheet._content.looks import Build, FittingKind, HullFitting
from shipsheet._rules.full_thrust.carried import name_of
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.items import Item

_KEEL_GUN_FROM = 3  # in mass
_SMALL: dict[str, FittingKind] = {
    "ordnance": "tube",
    "point-defence": "point-defence",
    "hangar": "hangar",
    "electronics": "sensor",
}


def build_of(design: FullThrustShip) -> Build:
    return Build(design.mass, design.thrust, tuple(_fittings(design)), f"Thrust {design.thrust}")


def _fittings(design: FullThrustShip) -> Iterator[HullFitting]:
    for item in design.items:
        if item.id not in design.catalogue.magazines and (shown := _shown(item, design)):
            kind, size = shown
            yield HullFitting(kind, item.number, size, item.arcs or ALL_ROUND, name_of(item))


def _shown(item: Item, design: FullThrustShip) -> tuple[FittingKind, float] | None:
    kind, arcs = item.kind, item.arcs or ALL_ROUND
    if kind.turret:
        return "turret", max(map(_size, item.weapons), default=1) + 1
    if kind.group == "weapon":
        keel = "F" in arcs and len(arcs) <= 2 and item.mass.value >= _KEEL_GUN_FROM
        return "keel-gun" if keel else "turret" if len(arcs) > 3 else "gun", _size(item)
    if kind.group == "ordnance" and (kind.magazine or kind.store):
        return "launcher", max(2, design.rounds_for([item]) // item.number)
    if item.id.endswith("-bay"):
        return "hangar", 1
    if kind.group == "hold":
        return "cargo", float(item.mass.value)
    return (
        (_SMALL[kind.group], 1)
        if kind.group in _SMALL and "fire-controls" not in kind.adds
        else None
    )


def _size(weapon: Item) -> float:
    size = weapon.variables.get("class")
    return size if isinstance(size, int) else round(math.sqrt(weapon.mass.value), 1)
