"""What a Gothic Thrust ship's portrait shows."""

from collections.abc import Iterator

from shipsheet._content.looks import Build, HullFitting
from shipsheet._rules.gothic.carried import TURRET
from shipsheet._rules.gothic.rules_data import GothicRules
from shipsheet._rules.gothic.ship import GothicShip

_MASS_PER_HIT = 16  # so that a cruiser is drawn as large as one in Full Thrust
_SAILS = 6  # the thrust that stands for Eldar movement


def build_of(ship: GothicShip, rules: GothicRules) -> Build:
    hits = sum(ship.hull_rows) / rules.hull.boxes_per_hit
    thrust = _SAILS if ship.legs else ship.thrust or 0
    words = f"Thrust {ship.thrust}" if ship.thrust else ""
    return Build(12 + _MASS_PER_HIT * hits, thrust, tuple(_fittings(ship)), words)


def _fittings(ship: GothicShip) -> Iterator[HullFitting]:
    for weapon in ship.weapons:
        if weapon.kind.fires == "blast":
            yield HullFitting("keel-gun", weapon.number, 6, weapon.arcs, weapon.kind.title)
        elif weapon.kind.fires == "torpedoes":
            yield HullFitting("launcher", 1, weapon.number, weapon.arcs, weapon.kind.title)
        elif weapon.kind.fires == "hits":
            yield HullFitting("turret", weapon.number, 3, weapon.arcs, weapon.kind.title)
        else:
            yield HullFitting("gun", weapon.number, 1, weapon.arcs, weapon.kind.title)
    yield from (HullFitting("hangar", bays.number, name=bays.kind.title) for bays in ship.bays)
    yield HullFitting("point-defence", ship.pds, name=TURRET)
