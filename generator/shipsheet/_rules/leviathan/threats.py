"""A Leviathan ship as it is shot at, with its screens powered."""

from fractions import Fraction

from shipsheet._arcs import ALL_ROUND
from shipsheet._measure import Band
from shipsheet._rules.damage import Damage
from shipsheet._rules.dice import Dice, ScoringDie, chance_of
from shipsheet._rules.harm import Harm, mean_of, one_in, rolled, scores_of, surely
from shipsheet._rules.leviathan.attacks import bay_dice
from shipsheet._rules.leviathan.damage import armour_key, squadrons_by_key, what_still_works
from shipsheet._rules.leviathan.design import LeviathanShip
from shipsheet._rules.threats import (
    AimedWeapon,
    DamageRoll,
    Strike,
    ThreatTarget,
    Weaponry,
    boxes_left,
)

_SIDE = "FS"


class LeviathanTarget(ThreatTarget[LeviathanShip]):
    shows_its_side = True

    def __init__(self, ship: LeviathanShip, damage: Damage) -> None:
        armour = ship.armour_boxes[_SIDE] - damage.total(armour_key(_SIDE))
        rows = boxes_left(ship.hull.rows, damage, "hull")
        super().__init__([armour], rows, [ship.type.pdaf - damage.total("pdaf")])
        self._screen = ship.type.screens - damage.total("screen")

    def weaponry_of(self, attacker: LeviathanShip, damage: Damage) -> Weaponry:
        ship, rules = what_still_works(attacker, damage), attacker.rules
        dice, weapons = bay_dice(rules), list[AimedWeapon]()
        level = self._screen + rules.bays.lost_cic_screens * damage.total("cic")
        for attack in ship.arc_attacks():
            roll = self._die(dice[: level + 1][-1])
            pools = (each for each in zip(attack.bands, attack.dice, strict=True) if each[1])
            weapons += (
                AimedWeapon("guns", attack.arcs, b, Strike(roll, surely(n))) for b, n in pools
            )
        for band, needs in ship.spinal.hits_on.items() if ship.spinal else ():
            assert ship.spinal
            strike = Strike(self._halved(ship.spinal.damage, 0), one_in(chance_of(needs)))
            weapons.append(AimedWeapon("guns", frozenset("F"), band, strike))
        if salvo := ship.salvo:
            roll = self._halved(salvo.type.damage_die, self._screen)
            strike = Strike(roll, rolled(salvo.type.hit_die), (scores_of(salvo.pdaf),))
            weapons.append(AimedWeapon("ordnance", ALL_ROUND, salvo.band, strike))
        die = dice[: self._screen + 1][-1]._replace(again=dice[0].again)
        for craft, bonus in zip(ship.craft, (0, rules.craft.small_craft.bonus), strict=True):
            if left := craft.dice - damage.total(*squadrons_by_key(craft)):
                band = Band(Fraction(0), craft.type.move + rules.craft.attack_range)
                strike = Strike(self._die(die.modified(bonus)), surely(left))
                weapons.append(AimedWeapon("ordnance", ALL_ROUND, band, strike))
        return Weaponry(tuple(weapons))

    def _die(self, die: ScoringDie) -> DamageRoll:
        def point(rerolls: int) -> Harm:
            return self.boxes.hit(surely(1), depth=rerolls)

        key = tuple(die.first), tuple(die.again)
        return self.roll(key, lambda: (self.boxes.scored(die, point), die.mean))

    def _halved(self, dice: Dice, screen: int) -> DamageRoll:
        """Half on the armour, and half on the hull."""
        damage = rolled(dice, screen)
        return self.roll((dice, screen), lambda: (self.boxes.hit(damage, "SAP"), mean_of(damage)))
