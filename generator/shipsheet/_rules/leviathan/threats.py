"""A Leviathan ship as it is shot at, with its screens powered."""

from fractions import Fraction

from shipsheet._arcs import ALL_ROUND
from shipsheet._measure import Band
from shipsheet._rules.dice import Dice, ScoringDie, chance_of
from shipsheet._rules.harm import Harm, mean_of, one_in, rolled, scores_of, surely
from shipsheet._rules.leviathan.attacks import bay_dice
from shipsheet._rules.leviathan.state import LeviathanState
from shipsheet._rules.threats import AimedWeapon, DamageRoll, Strike, ThreatTarget, Weaponry

_SIDE = "FS"


class LeviathanTarget(ThreatTarget[LeviathanState]):
    shows_its_side = True

    def __init__(self, ship: LeviathanState) -> None:
        super().__init__([ship.armour[_SIDE]], ship.hull_rows, [ship.pdaf])
        self._screen = ship.screens

    def weaponry_of(self, attacker: LeviathanState) -> Weaponry:
        ship, rules = attacker.armed, attacker.design.rules
        dice, weapons = bay_dice(rules), list[AimedWeapon]()
        level = self._screen + (0 if attacker.has_cic else rules.bays.lost_cic_screens)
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
            if left := sum(each.dice for each in attacker.squadrons if each.craft is craft):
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
