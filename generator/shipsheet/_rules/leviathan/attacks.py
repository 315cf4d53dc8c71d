"""The three ways to attack a ship: their dice and bands, what defends against them, their odds."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import ALL_ROUND, Arcs
from shipsheet._measure import Band
from shipsheet._rules.bands import Fire, bands_within
from shipsheet._rules.dice import Dice, ScoringDie, chance_of, mean_roll, steady_die
from shipsheet._rules.leviathan.rules_data import LeviathanRules, SalvoType


class BayAttack(NamedTuple):
    """The fire of one laser bay, or of several. Damage from rerolls passes through armour (L8)."""

    arcs: Arcs
    bands: Sequence[Band]
    dice: tuple[int, ...]  # in each band
    by_screen: Sequence[ScoringDie]  # how each die scores against each screen level

    @property
    def bands_reached(self) -> int:
        return max((band for band, dice in enumerate(self.dice, start=1) if dice), default=0)

    @property
    def range(self) -> Fraction:
        return self.bands[self.bands_reached - 1].up_to if self.bands_reached else Fraction(0)

    @property
    def rating(self) -> str:
        """The dice in the first band over the number of bands, as in `5/4` (L3)."""
        return f"{self.dice[0]}/{self.bands_reached}"

    def fire(self, screen: int = 0) -> Fire:
        mean, pools = self.by_screen[screen].mean, zip(self.bands, self.dice, strict=True)
        return Fire(self.arcs, tuple((band, dice * mean) for band, dice in pools if dice))


class SpinalAttack(NamedTuple):
    """A spinal mount's shot. Half of its damage goes on armour, and screens do nothing (L12)."""

    letter: str
    damage: Dice
    range: Fraction
    hits_on: dict[Band, int]  # the roll needed in each band that it reaches

    def fire(self) -> Fire:
        means = ((band, chance_of(roll) * self.damage.mean) for band, roll in self.hits_on.items())
        return Fire(frozenset({"F"}), tuple(means))


class SalvoAttack(NamedTuple):
    """A salvo of missiles. PDAFs lower the number that hit, and screens each one's damage (L11)."""

    letter: str
    type: SalvoType
    pdaf: ScoringDie  # the missiles that one PDAF kills

    @property
    def band(self) -> Band:
        return Band(Fraction(0), self.type.range)

    def mean(self, screen: int = 0, pdafs: int = 0) -> Fraction:
        hit_die = self.type.hit_die
        kills = self.pdaf.pooled(pdafs, hit_die.sides)[pdafs]  # any more would leave no missile
        hits = sum(chance * mean_roll(hit_die, killed) for killed, chance in enumerate(kills))
        return hits * mean_roll(self.type.damage_die, screen)

    def fire(self, screen: int = 0) -> Fire:
        return Fire(ALL_ROUND, ((self.band, self.mean(screen)),), runs_out=True)

    def squadron_losses(self, rules: LeviathanRules) -> tuple[Fraction, Fraction]:
        """The chance that the salvo wipes out a full squadron, and the mean number of dice lost."""
        from icepool import d

        each, squadron = rules.missiles.damage_per_fighter, rules.craft.squadron_dice
        damage = d(self.type.hit_die.sides) @ d(self.type.damage_die.sides)
        lost = damage.map(lambda total: min(squadron, math.ceil(Fraction(total, each))))
        return Fraction(lost.probability(squadron)), Fraction(lost.mean())


def bay_dice(rules: LeviathanRules) -> list[ScoringDie]:
    """A bay's die against each screen level. Unlike a Full Thrust beam's, rerolls are screened."""
    return [steady_die(scores, rules.reroll_on) for scores in rules.bays.scores]


def bay_die_at_fighters(rules: LeviathanRules) -> ScoringDie:
    return steady_die(rules.bays.scores_at_fighters, rules.reroll_on)


def pdaf_die(rules: LeviathanRules) -> ScoringDie:
    return steady_die(rules.pdaf.scores, rules.reroll_on)


def bay_attack(arcs: Arcs, dice: tuple[int, ...], rules: LeviathanRules) -> BayAttack:
    return BayAttack(arcs, rules.bays.ranges_for(len(dice)), dice, bay_dice(rules))


def spinal_attack(letter: str, rules: LeviathanRules) -> SpinalAttack:
    mount, bands = rules.spinals.types.as_typed()[letter], rules.spinals.bands
    reached = bands_within(mount.range, (band.up_to for band in bands))
    hits_on = dict(zip(reached, (band.hits_on for band in bands), strict=False))
    return SpinalAttack(letter, mount.damage, mount.range, hits_on)


def salvo_attack(letter: str, rules: LeviathanRules) -> SalvoAttack:
    return SalvoAttack(letter, rules.missiles.types.as_typed()[letter], pdaf_die(rules))


def every_spinal(rules: LeviathanRules) -> list[SpinalAttack]:
    return [spinal_attack(letter, rules) for letter in rules.spinals.types.as_typed()]


def every_salvo(rules: LeviathanRules) -> list[SalvoAttack]:
    return [salvo_attack(letter, rules) for letter in rules.missiles.types.as_typed()]
