"""How bad each weapon's hit is on a particular ship."""

from collections.abc import Iterator

from shipsheet._rules.combat.threats import HitChances
from shipsheet._rules.warp_ships.design import WarpShip
from shipsheet._rules.warp_ships.odds import severities_of
from shipsheet._rules.warp_ships.rules_data import LAUNCHER


def hit_chances(attacker: WarpShip, target: WarpShip) -> Iterator[HitChances]:
    for attack in attacker.usable_attacks:
        chances = {}
        if roll := attack.roll_against(target.scale):
            chances = severities_of(roll, target.armour.body, attacker.rules)
        yield HitChances(attack.name, "ordnance" if attack.kind == LAUNCHER else "guns", chances)
