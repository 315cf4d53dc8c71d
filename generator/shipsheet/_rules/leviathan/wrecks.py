"""The odds that a hulk or a reactor blows up, and the damage of the blast."""

from fractions import Fraction

from shipsheet._rules.dice import Dice, chance_of, mean_roll
from shipsheet._rules.leviathan.rules_data import HulkRules, PowerRules


def detonates_on(overdamage: int, hulk: HulkRules) -> int:
    """The least roll of the hulk's die that detonates it. A safe roll beats any total (L9)."""
    return max(hulk.detonates_over - overdamage, hulk.safe_up_to) + 1


def worst_overdamage(hulk: HulkRules) -> int:
    """The overdamage beyond which a detonation gets no likelier."""
    return max(0, hulk.detonates_over - hulk.safe_up_to)


def detonation_chance(overdamages: list[int], hulk: HulkRules) -> Fraction:
    """The chance that one of these rolls, made in turn, detonates a hulk before it is safe."""
    sides = hulk.die.sides
    chance, undecided = Fraction(0), Fraction(1)
    for overdamage in overdamages:
        blows = Fraction(max(0, sides + 1 - detonates_on(overdamage, hulk)), sides)
        chance += undecided * blows
        undecided *= 1 - blows - Fraction(hulk.safe_up_to, sides)
    return chance


def reactor_chance(icons: int, fails_on: int, power: PowerRules) -> Fraction:
    """The chance that one threshold check destroys a ship with this many power icons left."""
    from icepool import d

    roll = power.reactor_roll
    blows = (roll.number @ d(roll.sides) + roll.plus).probability(">=", power.reactor_blows_on)
    return 1 - (1 - chance_of(fails_on) * Fraction(blows)) ** icons


def blast_distances(hulk: HulkRules) -> list[Fraction]:
    """Each whole step from the wreck that its blast reaches, starting at 0 (L10)."""
    return [step * hulk.blast_step for step in range(hulk.blast_range // hulk.blast_step + 1)]


def blast_mean(dice: Dice, distance: Fraction, hulk: HulkRules) -> Fraction:
    """The mean damage to one facing. Each die loses a point for each whole step."""
    return mean_roll(dice, distance // hulk.blast_step)
