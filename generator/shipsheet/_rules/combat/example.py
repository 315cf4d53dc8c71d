"""An attack to teach from: a ship fires at its own twin, so that no enemy's secret is needed.

The dice are real, from a fixed seed. Seeds are tried until the attack finishes one row of the hull.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from random import Random
from typing import NamedTuple

from shipsheet._arcs import CLOCKWISE, in_order
from shipsheet._rules.combat.attacks import Attack, MountedWeapon, Offence
from shipsheet._rules.combat.bearing import draw_shots
from shipsheet._rules.combat.defences import Defences, DefensiveMounts, Level, Protection
from shipsheet._rules.combat.odds import mean_damage
from shipsheet._rules.combat.playing import PlayedStrike, boxes_lost, can_be_played, play
from shipsheet._rules.combat.strikes import Strike, strike_at

_SEEDS = 60
_MOST_DICE = 8  # fewer of its mounts fire, sooner than roll more
_GUNS_FIRST = 4  # ordnance, which has more steps, is shown only if it does so many times as much


class Firing(NamedTuple):
    """Some like mounts, fired together at one range."""

    attack: Attack
    mounts: int
    arc: str  # in which the target lies
    distance: Fraction
    strike: Strike
    defence: DefensiveMounts | None  # that fires at it
    levels: tuple[Level, ...]  # the target's, that pick the line of the weapon's table
    weight: Fraction  # the mean damage of all such mounts that the ship has


class AttackExample(NamedTuple):
    firing: Firing
    played: PlayedStrike
    layers: tuple[int, ...]  # the target's, before the attack
    is_stripped: bool  # they are taken to be gone already, since nothing else would get through
    layers_lost: tuple[int, ...]
    hull_before: int  # boxes that the target had lost already
    hull_lost: int


def attack_example(offence: Offence, defences: Defences) -> AttackExample | None:
    """The target is bow on. None if the ship has no weapon whose dice can be shown."""
    target, rows = dict(defences.by_arc)["F"], defences.hull_rows
    firings = sorted(_firings(offence, target), key=_preference, reverse=True)
    for is_stripped in (False, True):
        layers = tuple(0 for _ in target.layers) if is_stripped else target.layers
        for firing in firings if rows else ():
            if example := _best_of(firing, layers, is_stripped, rows):
                return example
    return None


def _firings(offence: Offence, target: Protection) -> Iterator[Firing]:
    weapons: dict[tuple[Attack, str], list[MountedWeapon]] = {}
    for weapon in (each for each in offence.weapons if each.settings and not each.is_craft):
        arc = "F" if "F" in weapon.arcs else next(iter(in_order(weapon.arcs)), CLOCKWISE[0])
        weapons.setdefault((weapon.settings[0], arc), []).append(weapon)
    for (attack, arc), alike in weapons.items():
        drawn = Counter[str]()
        number = sum(draw_shots(weapon, drawn) for weapon in alike)
        if attack.caveats or not (number and attack.shots):
            continue
        distance = _distance(attack, target)
        strike = strike_at(attack, target, distance)
        if strike and can_be_played(strike):
            mounts = 1 if alike[0].alone else max(1, min(number, _MOST_DICE // strike.dice))
            weight = number * mean_damage(strike)
            strike = strike._replace(dice=mounts * strike.dice)
            met = _defence(strike, target), _levels(attack, target, distance)
            yield Firing(attack, mounts, arc, distance, strike, *met, weight)


def _distance(attack: Attack, target: Protection) -> Fraction:
    """A whole number near the end of its first band, and no further than a missile's one move."""
    end = attack.launch or attack.bands(target.level(attack.shortened_by))[0].up_to
    end = min(end, attack.chase.move) if attack.chase else end
    return max(Fraction(int(end * 5 / 6)), min(end, attack.least + 1))


def _defence(strike: Strike, target: Protection) -> DefensiveMounts | None:
    """The kind that it has most of."""
    stopped = strike.interception
    able = (each for each in target.mounts if stopped and each.roll_at(stopped))
    return max(able, key=lambda each: each.number, default=None)


def _levels(attack: Attack, target: Protection, distance: Fraction) -> tuple[Level, ...]:
    heeded = [attack.shortened_by, *(each.given_by for each in (attack.blur, attack.save) if each)]
    heeded += [attack.shots[0].roll_weakened_by, attack.shots[0].damage_weakened_by]
    had = {level.name for level in target.levels}
    names = (name for name in dict.fromkeys(heeded) if name in had)
    return tuple(Level(name, target.level(name, distance)) for name in names)


def _preference(firing: Firing) -> Fraction:
    return firing.weight * (_GUNS_FIRST if firing.attack.kind == "guns" else 1)


def _best_of(
    firing: Firing, layers: tuple[int, ...], is_stripped: bool, rows: tuple[int, ...]
) -> AttackExample | None:
    """Of the plays that reach the hull and finish no second row, the most usual in its damage."""
    most = sum(rows[:2]) - 1 if len(rows) > 1 else rows[0]
    examples = []
    for seed in range(_SEEDS):
        played = play(firing.strike, firing.defence, Random(seed))
        lost, hull = boxes_lost(played, layers)
        if 0 < hull <= most:
            before = max(0, rows[0] - hull)
            examples.append(AttackExample(firing, played, layers, is_stripped, lost, before, hull))
    if not examples:
        return None
    usual = sorted(each.played.damage for each in examples)[len(examples) // 2]
    return min(examples, key=lambda each: (abs(each.played.damage - usual), _sameness(each)))


def _sameness(example: AttackExample) -> int:
    """More is learnt from dice that score differently."""
    return -len({(throw.score, bool(throw.again)) for throw in example.played.to_hit})
