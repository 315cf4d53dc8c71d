"""How bad each weapon's hit is on a particular ship."""

from collections.abc import Iterator

from shipsheet._reading.words import fold
from shipsheet._rules.damage import Damage
from shipsheet._rules.threats import HitChances
from shipsheet._rules.warp_ships.design import WarpShip
from shipsheet._rules.warp_ships.odds import severity_chances
from shipsheet._rules.warp_ships.rules_data import LAUNCHER


def hit_chances(attacker: WarpShip, damage: Damage, target: WarpShip) -> Iterator[HitChances]:
    severities = attacker.rules.severities_in_order
    multiples = [severity.times for severity in severities.values()]
    lost = {b.weapon.kind for b in attacker.batteries if damage.total(fold(b.code)) >= b.number}
    lost -= {b.weapon.kind for b in attacker.batteries if damage.total(fold(b.code)) < b.number}
    for attack in attacker.usable_attacks:
        own = [b for b in attacker.batteries if fold(b.code) == fold(attack.id)]
        if attack.kind in lost or any(damage.total(fold(b.code)) >= b.number for b in own):
            continue
        chances = {}
        if roll := attack.roll_against(target.scale):
            _, *odds = severity_chances(
                roll, target.armour.body, multiples, attacker.rules.wild_die
            )
            chances = dict(zip(severities, odds, strict=True))
        yield HitChances(attack.name, "ordnance" if attack.kind == LAUNCHER else "guns", chances)
