"""What a Warp Ships design carries."""

from shipsheet._reading.words import fold
from shipsheet._rules.carried import Carried
from shipsheet._rules.warp_ships.design import WarpBattery, WarpShip
from shipsheet._rules.warp_ships.rules_data import LAUNCHER
from shipsheet._rules.warp_ships.wording import in_a_sentence
from shipsheet._wording import listed


def carried_by(design: WarpShip) -> tuple[Carried, ...]:
    return tuple(_carried(battery, design) for battery in design.batteries)


def name_of(battery: WarpBattery) -> str:
    return in_a_sentence(battery.weapon.name)


def _carried(battery: WarpBattery, design: WarpShip) -> Carried:
    name = name_of(battery)
    missiles = sorted(in_a_sentence(each.name) for each in design.missiles.values())
    launches = missiles and battery.weapon.kind == LAUNCHER
    details = (f"fires {listed(missiles)}",) if launches else ()
    return Carried(fold(battery.code), name, f"{name}s", battery.number, details=details)
