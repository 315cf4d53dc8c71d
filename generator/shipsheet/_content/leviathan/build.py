"""What a Leviathan ship's portrait shows."""

from collections.abc import Iterator

from shipsheet._content.looks import Build, HullFitting
from shipsheet._rules.leviathan.carried import (
    LASER_BAY,
    LAUNCHER,
    PDAF,
    SPINAL_MOUNT,
    squadron_name,
)
from shipsheet._rules.leviathan.design import LeviathanShip


def build_of(ship: LeviathanShip) -> Build:
    return Build(ship.type.mass, ship.thrust, tuple(_fittings(ship)))


def _fittings(ship: LeviathanShip) -> Iterator[HullFitting]:
    for bays in ship.bays:
        yield HullFitting("gun", bays.number, 2, bays.arcs, LASER_BAY)
    if ship.spinal:
        yield HullFitting("keel-gun", 1, 5, frozenset("F"), SPINAL_MOUNT)
    if ship.salvo:
        yield HullFitting("launcher", 1, 6 * ship.salvo.type.salvoes, name=LAUNCHER)
    for craft in ship.craft:
        yield HullFitting("hangar", len(craft.squadrons), name=squadron_name(craft))
    yield HullFitting("point-defence", ship.type.pdaf, name=PDAF)
