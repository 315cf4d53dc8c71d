"""What a ship can lose, under the keys that fleet files and the record sheet share."""

from collections.abc import Iterator

from shipsheet._rules.damage import DamageGroup
from shipsheet._rules.warp_ships.design import WarpShip


def damage_groups(design: WarpShip) -> Iterator[tuple[str, DamageGroup]]:
    rules = design.rules
    yield from (("structure", DamageGroup()) for _ in rules.structure)
    for id, system in rules.systems_in_order.items():
        if design.has(system):
            yield id, DamageGroup()
            yield from ((f"{id}-penalty", DamageGroup()) for _ in system.steps)
    yield from (("mnv", DamageGroup()) for _ in design.mnv_steps)
    for battery in design.batteries:
        yield battery.code, DamageGroup(battery.number)
        if battery.depletes:
            yield f"{battery.code}-ammunition", DamageGroup(battery.supplies, most=battery.number)
