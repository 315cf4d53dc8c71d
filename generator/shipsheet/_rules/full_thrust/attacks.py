"""How a weapon fires at a ship: its bands, the dice, roll and damage in each, and their odds."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from shipsheet._rules.dice import FACES, NEVER, Dice, ScoringDie, chance_of, mean_roll
from shipsheet._rules.field_types import Mu
from shipsheet._rules.full_thrust.fire_rules import MOST_BANDS, MOST_DICE, FireRules
from shipsheet._rules.full_thrust.formulas import number_of
from shipsheet._rules.full_thrust.rules_data import FullThrustRules
from shipsheet._rules.full_thrust.varying import Variable


class NamedDie(NamedTuple):
    """One of the rule set's `dice`, such as the beam die."""

    id: str
    short: str
    name: str
    hits: tuple[int, ...]  # for each face
    screened: tuple[tuple[int, ...], ...]  # the same, against each level of screen
    reroll: bool

    def rolled(self, modifier: int = 0, screen: int = 0) -> ScoringDie:
        """A natural 6 rolls again with neither the modifier nor the screen."""
        first = (self.hits, *self.screened[:screen])[-1]
        return ScoringDie(first, self.hits, FACES if self.reroll else NEVER).modified(modifier)


def die_called(id: str, rules: FullThrustRules) -> NamedDie:
    die = rules.dice[id]
    screened = tuple(map(tuple, die.screened))
    return NamedDie(id, die.short, die.name, tuple(die.hits), screened, die.reroll)


class Shot(NamedTuple):
    """One band of a weapon's fire, against a target with no stealth.

    Each `screen` below is the level of a screen that works on this weapon.
    """

    up_to: Fraction
    dice: int
    roll: int | NamedDie  # the least that hits, or the die that counts the hits
    damage: Dice
    doubles_on: int = 0  # this or less on a second die
    modifier: int = 0
    damage_die: NamedDie | None = None

    @property
    def named_dice(self) -> list[NamedDie]:
        return [die for die in (self.roll, self.damage_die) if isinstance(die, NamedDie)]

    def chance_to_hit(self, screen: int = 0) -> Fraction:
        """The chance of one hit or more."""
        if isinstance(self.roll, int):
            return 1 - (1 - chance_of(self.roll)) ** self.dice
        return self.roll.rolled(self.modifier, screen).chance_to_score(self.dice)

    def mean_hits(self, screen: int = 0) -> Fraction:
        if isinstance(self.roll, int):
            return self.dice * chance_of(self.roll)
        return self.dice * self.roll.rolled(self.modifier, screen).mean

    def mean_damage(self, screen: int = 0) -> Fraction:
        """A screen that lowers the number of hits does not lower their damage too."""
        lowers_hits = isinstance(self.roll, NamedDie) and self.roll.screened
        return self.mean_hits(screen) * self.mean_of_a_hit(0 if lowers_hits else screen)

    def mean_of_a_hit(self, screen: int = 0) -> Fraction:
        damage = self.damage
        if self.damage_die:
            return mean_roll(damage) * self.damage_die.rolled(screen=screen).mean
        if self.doubles_on:
            needed = max(0, min(self.doubles_on, damage.plus - screen))
            return mean_roll(damage) * (1 + Fraction(needed, FACES))
        return mean_roll(damage, screen)


class DefensiveFire(NamedTuple):
    """What one mount rolls against missiles."""

    die: NamedDie
    dice: int
    heavy: int  # the roll that kills a heavy missile
    note: str

    def misses_heavy(self, mounts: int) -> Fraction:
        return (1 - chance_of(self.heavy)) ** (mounts * self.dice)

    def kill_chances(self, mounts: int, totals: int) -> list[list[Fraction]]:
        """The chances of 0, 1, 2 kills and so on: for no mount, for one, and up to `mounts`."""
        return self.die.rolled().pooled(mounts * self.dice, totals)[:: self.dice]


def mean_left(missiles: int, kills: Sequence[Fraction]) -> Fraction:
    """The missiles that get through, given the chance of each number of kills."""
    return sum(((missiles - number) * kills[number] for number in range(missiles)), Fraction(0))


def shots_of(
    fire: FireRules, variables: Mapping[str, Variable], rules: FullThrustRules
) -> tuple[Shot, ...]:
    def whole(name: str, most: int) -> int:
        return max(0, min(most, int(number_of(name, variables))))

    shots, ends = [], fire.bands
    if fire.falls_from:
        ends = [Mu(ends[0] * band) for band in range(1, whole(fire.falls_from, MOST_BANDS) + 1)]
    damage_die = die_called(fire.damage_die, rules) if fire.damage_die else None
    for band, up_to in enumerate(ends):
        dice = len(ends) - band if fire.falls_from else fire.dice[: band + 1][-1]
        roll, damage = fire.roll[: band + 1][-1], fire.damage[: band + 1][-1]
        if isinstance(damage, str):
            warhead = rules.warheads.get(damage)
            damage = warhead.damage if warhead else Dice(0, plus=int(number_of(damage, variables)))
        shots.append(
            Shot(
                up_to,
                whole(dice, MOST_DICE) if isinstance(dice, str) else dice,
                die_called(roll, rules) if isinstance(roll, str) else roll,
                damage,
                min(damage.plus, rules.doubles_at_most_on) if fire.doubles else 0,
                fire.modifier,
                damage_die,
            )
        )
    return tuple(shots)
