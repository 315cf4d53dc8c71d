"""What a Warp Ships portrait shows."""

from shipsheet._content.looks import Build, FittingKind, HullFitting
from shipsheet._rules.warp_ships.carried import name_of
from shipsheet._rules.warp_ships.design import WarpShip
from shipsheet._rules.warp_ships.rules_data import EXO_BEAM, LAUNCHER

_MASS_AT_SCALE_0 = 6.0
_SCALE_TO_DOUBLE = 4.5
_SHOWN_AS: dict[str, tuple[FittingKind, int]] = {EXO_BEAM: ("turret", 2), LAUNCHER: ("launcher", 6)}


def build_of(design: WarpShip) -> Build:
    fittings = []
    for battery in design.batteries:
        kind, size = _SHOWN_AS.get(battery.weapon.kind, ("gun", 3))
        fittings.append(HullFitting(kind, battery.number, size, name=name_of(battery)))
    mass = min(5000, _MASS_AT_SCALE_0 * 2 ** (design.scale / _SCALE_TO_DOUBLE))
    return Build(mass, max(1, design.agility.move.number), tuple(fittings))
