"""What one weapon rolls, what defends against it, and its exact odds. Distances are in mu.

All odds are before shields. Shields stop the damage of a lance or pulsar and of a battery die's
first roll, and nothing else.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from shipsheet._measure import Band
from shipsheet._rules.bands import bands_within
from shipsheet._rules.dice import Dice, ScoringDie, chance_of, steady_die
from shipsheet._rules.gothic.rules_data import (
    GothicCraftKind,
    GothicRules,
    GothicWeaponKind,
    HolofieldRules,
    TorpedoRolls,
)


class GothicTarget(NamedTuple):
    armour: int  # of the facing that is attacked
    holofields: bool = False
    turrets: int = 0  # that fire at each torpedo or nova shot

    def unsaved(self, holofields: HolofieldRules) -> Fraction:
        """The chance that a hit gets past its holofields, if it has any."""
        return holofields.unsaved if self.holofields else Fraction(1)


class BatteryAttack(NamedTuple):
    """A battery or gun. It rolls fewer dice further out, and armour sets what each scores."""

    dice: Sequence[int]  # in each band
    band_ends: Sequence[Fraction]  # the last band has no end
    die_by_armour: Mapping[int, ScoringDie]
    holofields: HolofieldRules

    def dice_within(self, reach: Fraction) -> list[tuple[Band, int]]:
        return list(zip(bands_within(reach, self.band_ends), self.dice, strict=False))

    def mean(self, target: GothicTarget) -> Fraction:
        """The mean damage of one die."""
        armour = self.holofields.against_batteries(target.armour)
        return self.die_by_armour[armour if target.holofields else target.armour].mean


class LanceAttack(NamedTuple):
    """A lance or pulsar. It rolls one die at any range, and armour does not count."""

    hits_on: int
    damage: int  # for each hit
    most_hits: int  # it rolls again after a hit, up to this many hits
    band_ends: Sequence[Fraction]
    holofields: HolofieldRules

    def dice_within(self, reach: Fraction) -> list[tuple[Band, int]]:
        return [(band, 1) for band in bands_within(reach, self.band_ends)]

    def hit_chances(self) -> list[Fraction]:
        """The chances of no hits, of one, and so on, before any save."""
        hit = chance_of(self.hits_on)
        return [*(hit**hits * (1 - hit) for hits in range(self.most_hits)), hit**self.most_hits]

    def mean(self, target: GothicTarget) -> Fraction:
        hits = sum(number * chance for number, chance in enumerate(self.hit_chances()))
        return hits * self.damage * target.unsaved(self.holofields)


class NovaCannonAttack(NamedTuple):
    """A shot at all the ships under a template. Their turrets can take its damage dice away."""

    damage: Dice
    template: Fraction  # its diameter
    turret: int  # the roll with which a turret takes one die away
    holofields: HolofieldRules

    def damage_chances(self, turrets: int) -> dict[Dice, Fraction]:
        """The chance of each roll that the turrets may leave. Otherwise they stop the shot."""
        hit, dice = chance_of(self.turret), self.damage
        return {
            dice._replace(number=dice.number - lost): (
                comb(turrets, lost) * hit**lost * (1 - hit) ** max(turrets - lost, 0)
            )
            for lost in range(dice.number)
        }

    def mean(self, target: GothicTarget) -> Fraction:
        rolls = self.damage_chances(target.turrets).items()
        return sum(dice.mean * chance for dice, chance in rolls) * target.unsaved(self.holofields)


class GothicTorpedoAttack(NamedTuple):
    """A torpedo. It must roll the target's armour, and then get past each turret."""

    speed: Fraction
    reach: Fraction  # to either side of its run
    damage: Dice
    rolls: TorpedoRolls
    holofields: HolofieldRules

    @property
    def turret_stops(self) -> Fraction:
        """The chance that one turret stops it."""
        return chance_of(self.rolls.turret) ** self.rolls.turret_dice

    def hit_chance(self, target: GothicTarget) -> Fraction:
        attacks = 1 - (1 - chance_of(target.armour)) ** self.rolls.tries
        survives = (1 - self.turret_stops) ** target.turrets
        return attacks * survives * target.unsaved(self.holofields)

    def mean(self, target: GothicTarget) -> Fraction:
        return self.hit_chance(target) * self.damage.mean


class GothicFighterAttack(NamedTuple):
    """The group in one bay. Each craft rolls a battery die, with the modifier of its kind."""

    group: int
    endurance: int
    die_by_armour: Mapping[int, ScoringDie]
    turret_die: ScoringDie  # scores the craft that one turret kills
    holofields: HolofieldRules

    def mean(self, target: GothicTarget, craft: GothicCraftKind) -> Fraction:
        """The mean damage of a group that has lost none to turrets."""
        if craft.ships is None:
            return Fraction(0)
        die = self.die_by_armour[target.armour].modified(craft.ships)
        return self.group * die.mean * target.unsaved(self.holofields)


GothicGunAttack = BatteryAttack | LanceAttack
GothicAttack = GothicGunAttack | NovaCannonAttack | GothicTorpedoAttack | GothicFighterAttack


def attack_of(kind: GothicWeaponKind, rules: GothicRules, eldar: bool = False) -> GothicAttack:
    """The attack of one weapon of this kind. `eldar` is for a ship with Eldar ordnance."""
    # The check of the rules data has made sure that a kind has the keys that it needs.
    if kind.fires == "dice":
        assert kind.dice
        return BatteryAttack(kind.dice, rules.bands, battery_dice(rules), rules.holofields)
    if kind.fires == "hits":
        assert kind.hits_on and kind.damage
        return LanceAttack(kind.hits_on, kind.damage, kind.most_hits, rules.bands, rules.holofields)
    if kind.fires == "blast":
        nova = rules.nova
        return NovaCannonAttack(nova.damage, nova.template, nova.turret, rules.holofields)
    return (torpedo_attack if kind.fires == "torpedoes" else fighter_attack)(rules, eldar)


def torpedo_attack(rules: GothicRules, eldar: bool = False) -> GothicTorpedoAttack:
    torpedo = rules.torpedoes
    rolls = torpedo.eldar if eldar else torpedo.standard
    return GothicTorpedoAttack(
        torpedo.speed, torpedo.reach, torpedo.damage, rolls, rules.holofields
    )


def fighter_attack(rules: GothicRules, eldar: bool = False) -> GothicFighterAttack:
    fighters = rules.fighters
    losses = fighters.losses.eldar if eldar else fighters.losses.standard
    turret_die = steady_die(losses, rules.reroll.face)  # rerolls stay on the same line (G30)
    return GothicFighterAttack(
        fighters.group, fighters.endurance, battery_dice(rules), turret_die, rules.holofields
    )


def battery_dice(rules: GothicRules) -> dict[int, ScoringDie]:
    """A battery die against each armour, from the weakest."""
    again = rules.damage[str(rules.reroll.armour)]
    lines = sorted(rules.damage.items())
    return {int(armour): ScoringDie(line, again, rules.reroll.face) for armour, line in lines}
