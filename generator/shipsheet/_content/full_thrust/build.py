"""What a Full Thrust ship's portrait shows."""

import math
from collections.abc import Iterator

from shipsheet._arcs import ALL_ROUND
from shipsheet._content.looks import Build, HullFitting
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.items import Item

_KEEL_GUN_FROM = 3  # in mass


def build_of(design: FullThrustShip) -> Build:
    return Build(design.mass, design.thrust, tuple(_fittings(design)))


def _fittings(design: FullThrustShip) -> Iterator[HullFitting]:
    for item in design.items:
        kind, number, arcs = item.kind, item.number, item.arcs or ALL_ROUND
        if item.id in design.catalogue.magazines:
            continue
        if kind.turret:
            yield HullFitting("turret", number, max(map(_size, item.weapons), default=1) + 1, arcs)
        elif kind.group == "weapon":
            keel = "F" in arcs and len(arcs) <= 2 and item.mass.value >= _KEEL_GUN_FROM
            turret = len(arcs) > 3
            yield HullFitting(
                "keel-gun" if keel else "turret" if turret else "gun", number, _size(item), arcs
            )
        elif kind.group == "ordnance" and (kind.magazine or kind.store):
            yield HullFitting("launcher", number, max(2, design.rounds_for([item]) // number), arcs)
        elif kind.group == "ordnance":
            yield HullFitting("tube", number, arcs=arcs)
        elif kind.group == "point-defence":
            yield HullFitting("point-defence", number, arcs=arcs)
        elif kind.group == "hangar" or item.id.endswith("-bay"):
            yield HullFitting("hangar", number)
        elif kind.group == "hold":
            yield HullFitting("cargo", number, float(item.mass.value))
        elif kind.group == "electronics" and "fire-controls" not in kind.adds:
            yield HullFitting("sensor", number)


def _size(weapon: Item) -> float:
    size = weapon.variables.get("class")
    return size if isinstance(size, int) else round(math.sqrt(weapon.mass.value), 1)
