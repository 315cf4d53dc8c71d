"""A ship's mean damage by range and arc, and its launches, against no one in particular."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import CLOCKWISE, Arcs
from shipsheet._measure import Band
from shipsheet._rules.combat.attacks import MountedWeapon, Offence
from shipsheet._rules.combat.bearing import Broadside, bands_against, broadsides, draw_shots
from shipsheet._rules.combat.defences import BARE, Defences, Protection
from shipsheet._rules.combat.odds import mean_damage, mean_hits
from shipsheet._rules.combat.point_defence import mean_kills
from shipsheet._rules.combat.strikes import strike_of


class MeanDamage(NamedTuple):
    """The mean damage of one attack, from guns and from weapons that run out."""

    steady: Fraction = Fraction(0)
    runs_out: Fraction = Fraction(0)

    @property
    def total(self) -> Fraction:
        return self.steady + self.runs_out


class ArcFire(NamedTuple):
    """Arcs that have the same fire, with its mean damage in each band."""

    arcs: Arcs
    damage: tuple[MeanDamage, ...]


class FireByArc(NamedTuple):
    bands: tuple[Band, ...] = ()  # none for a ship that can do no damage
    groups: tuple[ArcFire, ...] = ()  # clockwise from the bow

    def into(self, arc: str, distance: Fraction) -> MeanDamage:
        own = (group.damage for group in self.groups if arc in group.arcs)
        by_band = zip(self.bands, next(own, ()), strict=True)
        return next((damage for band, damage in by_band if distance <= band.up_to), MeanDamage())

    @property
    def any_runs_out(self) -> bool:
        return any(damage.runs_out for group in self.groups for damage in group.damage)


def fire_by_arc(offence: Offence, target: Protection = BARE) -> FireByArc:
    """Each mount is on its best setting, and no point defence fires. Craft have no arc."""
    aboard = Offence(tuple(each for each in offence.weapons if not each.is_craft))
    bands = bands_against([aboard], [target])
    by_band = [broadsides(aboard, target, band.up_to) for band in bands]
    while by_band and not any(by_band[-1].values()):
        by_band.pop()
    alike: dict[tuple[MeanDamage, ...], list[str]] = {}
    for arc in CLOCKWISE if by_band else ():
        alike.setdefault(tuple(_mean(each[arc]) for each in by_band), []).append(arc)
    groups = (ArcFire(frozenset(arcs), damage) for damage, arcs in alike.items())
    return FireByArc(tuple(bands[: len(by_band)]), tuple(groups))


def _mean(broadside: Broadside) -> MeanDamage:
    steady = runs_out = Fraction(0)
    for bearer, number in broadside.items():
        if bearer.runs_out:
            runs_out += number * mean_damage(bearer.strikes[0])
        else:
            steady += number * mean_damage(bearer.strikes[0])
    return MeanDamage(steady, runs_out)


def launched(offence: Offence, target: str) -> Fraction:
    """How many such targets for point defence it launches in a turn, with every mount firing."""
    total, drawn = Fraction(0), Counter[str]()
    for weapon in offence.weapons:
        if each := _launched_by_one(weapon, target):
            total += draw_shots(weapon, drawn) * each
    return total


def _launched_by_one(weapon: MountedWeapon, target: str) -> Fraction:
    attack = weapon.settings[0]
    if not attack.interception or attack.interception.target != target:
        return Fraction(0)
    if weapon.is_craft or attack.least:  # the latter is a launcher again, for its further reach
        return Fraction(0)
    strike = strike_of(attack, attack.shots[0])
    return max(Fraction(strike.dice), mean_hits(strike))  # a salvo's die says how many there are


def stopped(defences: Defences, target: str) -> Fraction:
    """How many such targets its point defence stops in a turn, if it all bears and has enough."""
    rolls = ((each, each.roll_for(target)) for each in defences.mounts)
    return sum((each.number * mean_kills(roll) for each, roll in rolls if roll), Fraction(0))
