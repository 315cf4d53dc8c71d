"""How bad each weapon's hit is on a particular ship."""

from collections.abc import Iterator

from shipsheet._rules.threats import HitChances
from shipsheet._rules.warp_ships.design import WarpShip
from shipsheet._rules.warp_ships.odds import severity_chances
from shipsheet._rules.warp_ships.rules_data import LAUNCHER


def hit_chances(attacker: WarpShip, target: WarpShip) -> Iterator[HitChances]:
    severities = attacker.rules.severities_in_order
    multiples = [severity.times for severity in severities.values()]
    for attack in attacker.usable_attacks:
        chances = {}
        if roll := attack.roll_against(target.scale):
            _, *odds = severity_chances(
                roll, target.armour.body, multiples, attacker.rules.wild_die
            )
            chances = dict(zip(severities, odds, strict=True))
        yield HitChances(attack.name, "ordnance" if attack.kind == LAUNCHER else "guns", chances)
