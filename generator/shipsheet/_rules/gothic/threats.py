"""A Gothic Thrust ship as it is shot at. Its layers are its diamonds and its armour boxes."""

from collections.abc import Iterator
from fractions import Fraction

from shipsheet._arcs import ALL_ROUND
from shipsheet._measure import Band
from shipsheet._rules.dice import Dice, chance_of
from shipsheet._rules.gothic.attacks import (
    BatteryAttack,
    GothicGunAttack,
    GothicTarget,
    GothicTorpedoAttack,
    LanceAttack,
    NovaCannonAttack,
    battery_dice,
)
from shipsheet._rules.gothic.ship import GothicWeapon
from shipsheet._rules.gothic.state import GothicState
from shipsheet._rules.harm import Harm, one_in, rolled, scores_of, surely
from shipsheet._rules.threats import AimedWeapon, DamageRoll, Strike, ThreatTarget, Weaponry

_PAST_SHIELDS = 1


class GothicShipTarget(ThreatTarget[GothicState]):
    shows_its_side = True

    def __init__(self, state: GothicState) -> None:
        ship, rules = state.design, state.rules
        super().__init__((state.diamonds, state.armour_boxes), state.hull_rows, [state.turrets])
        sides = (id for id, facing in rules.facings.items() if "FS" in facing.arcs)
        known = next((ship.armour[id] for id in sides if id in ship.armour), None)
        self.left_out = () if known else ("its armour, which could not be read",)
        self._rules, self._dice = rules, battery_dice(rules)
        armour = min(self._dice, key=lambda each: abs(each - (known or 0)))
        self._target = GothicTarget(armour, state.holofields)
        self._unsaved = float(self._target.unsaved(rules.holofields))

    def weaponry_of(self, attacker: GothicState) -> Weaponry:
        ship, fighters = attacker.design, self._rules.fighters
        weapons = [each for line in attacker.weapons for each in self._of_line(line)]
        for bays in ship.bays:
            craft = sum(bay.craft for bay in attacker.bays if bay.bays is bays)
            if modifiers := [each.ships for each in bays.craft.values() if each.ships is not None]:
                strike = Strike(self._craft(max(modifiers)), surely(craft))
                band = Band(Fraction(0), fighters.move + fighters.reach)
                weapons.append(AimedWeapon("ordnance", ALL_ROUND, band, strike))
        raiders = [each.title for each in ship.craft.values() if each.raids]
        raiders += ["boarding torpedoes"] * any(line.boarding for line in ship.weapons)
        return Weaponry(tuple(weapons), tuple(raiders))

    def _of_line(self, line: GothicWeapon) -> Iterator[AimedWeapon]:
        attack, reach = line.attack, Band(line.least, line.reach)
        if isinstance(attack, GothicGunAttack):
            roll = self._battery() if isinstance(attack, BatteryAttack) else self._lance(attack)
            for band, dice in attack.dice_within(line.reach):
                yield AimedWeapon("guns", line.arcs, band, Strike(roll, surely(dice * line.number)))
            return
        if isinstance(attack, NovaCannonAttack):
            die, stops = self._blast(Dice(1, attack.damage.sides), 1), chance_of(attack.turret)
            strike = Strike(
                die, surely(attack.damage.number), (one_in(stops),), lands=self._unsaved
            )
        else:
            assert isinstance(attack, GothicTorpedoAttack)
            roll = self._blast(attack.damage, float(attack.hit_chance(self._target)))
            strike = Strike(roll, surely(1), (one_in(attack.turret_stops),))
        yield from (AimedWeapon("ordnance", line.arcs, reach, strike) for _ in range(line.number))

    def _battery(self) -> DamageRoll:
        armour, holofields, _ = self._target
        die = self._dice[self._rules.holofields.against_batteries(armour) if holofields else armour]

        def point(rerolls: int) -> Harm:
            return self.boxes.hit(surely(1), depth=min(rerolls, _PAST_SHIELDS))

        return self.roll("battery", lambda: (self.boxes.scored(die, point), die.mean))

    def _lance(self, attack: LanceAttack) -> DamageRoll:
        def make() -> tuple[Harm, Fraction]:
            hit = self.boxes.repeated(self.boxes.hit(surely(attack.damage)), one_in(self._unsaved))
            harm = self.boxes.repeated(hit, [*map(float, attack.hit_chances())])
            return harm, attack.mean(self._target)

        return self.roll(attack[:3], make)

    def _blast(self, dice: Dice, chance: float) -> DamageRoll:
        hit = self.boxes.hit(rolled(dice), depth=_PAST_SHIELDS)
        return self.roll(
            (dice, chance), lambda: (self.boxes.repeated(hit, one_in(chance)), chance * dice.mean)
        )

    def _craft(self, modifier: int) -> DamageRoll:
        die = self._dice[self._target.armour].modified(modifier)
        hit = self.boxes.hit(scores_of(die), depth=_PAST_SHIELDS)
        harm = self.boxes.repeated(hit, one_in(self._unsaved))
        return self.roll(("craft", modifier), lambda: (harm, self._unsaved * die.mean))
