"""Which of a ship's weapons bear on a target, and with how many dice."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import CLOCKWISE
from shipsheet._measure import Band
from shipsheet._rules.bands import bands_ending_at
from shipsheet._rules.combat.attacks import Attack, MountedWeapon, Offence
from shipsheet._rules.combat.defences import Protection
from shipsheet._rules.combat.odds import mean_damage
from shipsheet._rules.combat.strikes import Strike, range_limits, strike_at


class Bearer(NamedTuple):
    """One mount that reaches the target."""

    kind: str
    strikes: tuple[Strike, ...]  # on each setting that is worth using, the best on average first
    runs_out: bool


Broadside = Counter[Bearer]
"""All that bears in one arc."""


def bands_against(offences: Iterable[Offence], sides: Iterable[Protection]) -> list[Band]:
    """Bands so fine that no weapon's fire at any of these sides changes within one."""
    attacks = [attack for offence in offences for attack in offence.attacks]
    limits = {limit for side in sides for each in attacks for limit in range_limits(each, side)}
    return bands_ending_at(sorted(limits - {0}))


def broadsides(offence: Offence, target: Protection, distance: Fraction) -> dict[str, Broadside]:
    """For each arc, from the weapons that do most there on average, if not all can fire."""
    choices = [_all_that_bears(each, target, distance) for each in offence.choices()]
    if len(choices) == 1:
        return choices[0]
    return {arc: max((each[arc] for each in choices), key=undefended_mean) for arc in CLOCKWISE}


def undefended_mean(broadside: Broadside) -> Fraction:
    means = (number * mean_damage(bearer.strikes[0]) for bearer, number in broadside.items())
    return sum(means, Fraction(0))


def draw_shots(weapon: MountedWeapon, drawn: Counter[str]) -> int:
    """How many of its shots its supply still allows. They are added to what has been `drawn`."""
    if not (supply := weapon.supply):
        return weapon.number
    number = min(weapon.number, supply.most - drawn[supply.name])
    drawn[supply.name] += number
    return number


def _all_that_bears(
    offence: Offence, target: Protection, distance: Fraction
) -> dict[str, Broadside]:
    """Where weapons share a supply, the best of them draw on it first."""
    reaching = [
        (weapon, bearer)
        for weapon in offence.weapons
        if (bearer := _bearer(weapon, target, distance))
    ]
    if any(weapon.supply for weapon, _ in reaching):
        reaching.sort(key=lambda each: -mean_damage(each[1].strikes[0]))
    by_arc = {}
    for arc in CLOCKWISE:
        broadside: Broadside = Counter()
        drawn: Counter[str] = Counter()
        for weapon, bearer in reaching:
            if arc in weapon.arcs and (number := draw_shots(weapon, drawn)) > 0:
                broadside[bearer] += number
        by_arc[arc] = broadside
    return by_arc


def _bearer(weapon: MountedWeapon, target: Protection, distance: Fraction) -> Bearer | None:
    found = (_weaker_of(attack, target, distance) for attack in weapon.settings)
    strikes = list(dict.fromkeys(strike for strike in found if strike))
    if len(strikes) > 1:
        strikes = sorted(_worth_using(strikes), key=mean_damage, reverse=True)
    return Bearer(weapon.settings[0].kind, tuple(strikes), weapon.runs_out) if strikes else None


def _weaker_of(attack: Attack, target: Protection, distance: Fraction) -> Strike | None:
    """The target leaves its blur off against a weapon that grows stronger with range."""
    strike = strike_at(attack, target, distance)
    if strike and attack.blur and target.level(attack.blur.given_by):
        clear = strike_at(attack._replace(blur=None), target, distance)
        return min(strike, clear, key=mean_damage) if clear else None
    return strike


def _worth_using(strikes: list[Strike]) -> Iterator[Strike]:
    """All but those that only roll fewer of the same dice as another."""
    for strike in strikes:
        alike = (other for other in strikes if other._replace(dice=strike.dice) == strike)
        if strike.dice == max(other.dice for other in alike):
            yield strike
