"""Exact chances and means. A bay's rerolls are screened, so Full Thrust's beam odds do not hold."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from shipsheet._measure import Band
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.dice import Dice, chance_of, steady_die
from shipsheet._rules.leviathan.design import Launcher, Spinal


def bands_of(bands: Sequence[ParsedRecord]) -> list[Band]:
    return [Band(*ends) for ends in pairwise([Fraction(0), *(band["up_to"] for band in bands)])]


def reduced_mean(dice: Dice, less: int) -> Fraction:
    """With `less` taken from each die, and no die below 0."""
    faces = range(1, dice.sides + 1)
    return dice.number * Fraction(sum(max(0, face - less) for face in faces), dice.sides)


def salvo_mean(launcher: Launcher, screen: int) -> Fraction:
    return launcher.hit_die.mean * reduced_mean(launcher.damage_die, screen)


def defended_salvo_mean(launcher: Launcher, pdafs: int, figures: ParsedRecord) -> Fraction:
    """Against no screen, once some PDAFs have fired at it."""
    most = launcher.hit_die.sides  # this many kills or more leave no missile
    kills = steady_die(figures["pdaf"]["scores"], figures["reroll_on"]).pooled(pdafs, most)[pdafs]
    through = sum(chance * reduced_mean(launcher.hit_die, k) for k, chance in enumerate(kills))
    return through * launcher.damage_die.mean


def squadron_losses(launcher: Launcher, figures: ParsedRecord) -> tuple[Fraction, Fraction]:
    """The chance that a salvo wipes out a full squadron, and the mean of the dice lost."""
    from icepool import d

    each, squadron = figures["missiles"]["damage_per_fighter"], figures["craft"]["squadron_dice"]
    damage = d(launcher.hit_die.sides) @ d(launcher.damage_die.sides)
    lost = damage.map(lambda total: min(squadron, math.ceil(Fraction(total, each))))
    return Fraction(lost.probability(squadron)), Fraction(lost.mean())


def spinal_bands(mount: Spinal, figures: ParsedRecord) -> Iterator[tuple[Band, int]]:
    """The bands that it reaches, the last cut short at its range, and the roll needed in each."""
    rows = figures["spinals"]["bands"]
    for band, row in zip(bands_of(rows), rows, strict=True):
        if band.over < mount.range:
            yield Band(band.over, min(band.up_to, mount.range)), row["hits_on"]


def spinal_mean(mount: Spinal, hits_on: int) -> Fraction:
    return chance_of(hits_on) * mount.damage.mean


def detonates_on(overdamage: int, hulk: ParsedRecord) -> int:
    """The least that the hulk's die must show."""
    least: int = max(hulk["detonates_over"] - overdamage, hulk["safe_up_to"]) + 1
    return least


def worst_overdamage(hulk: ParsedRecord) -> int:
    """Beyond this, more damage makes a detonation no likelier."""
    worst: int = max(0, hulk["detonates_over"] - hulk["safe_up_to"])
    return worst


def detonation_chance(overdamages: Sequence[int], hulk: ParsedRecord) -> Fraction:
    """That one of these rolls, made in turn, blows the hulk up before one makes it safe."""
    sides = hulk["die"].sides
    chance, undecided = Fraction(0), Fraction(1)
    for overdamage in overdamages:
        blows = Fraction(max(0, sides + 1 - detonates_on(overdamage, hulk)), sides)
        chance += undecided * blows
        undecided *= 1 - blows - Fraction(hulk["safe_up_to"], sides)
    return chance


def reactor_chance(power: ParsedRecord) -> Fraction:
    """That one failed power check destroys the ship."""
    from icepool import d

    dice = power["reactor_roll"]
    total = dice.number @ d(dice.sides) + dice.plus
    return Fraction(total.probability(">=", power["reactor_blows_on"]))


def reactor_chance_at(threshold: int, icons: int, figures: ParsedRecord) -> Fraction:
    """At one threshold check, with this many power icons still to lose."""
    fails = chance_of(threshold + figures["hull"]["core_bonus"])
    return 1 - (1 - fails * reactor_chance(figures["power"])) ** icons
