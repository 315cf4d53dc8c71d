"""An attack as it meets one target at one range: the dice that are really rolled."""

from fractions import Fraction
from typing import NamedTuple

from shipsheet._rules.combat.attacks import ONE_POINT, Attack, HitDie, Interception, Piercing, Shot
from shipsheet._rules.combat.defences import BARE, Protection
from shipsheet._rules.dice import NEVER, Dice, ScoringDie, hitting_on

ALWAYS = hitting_on(1)


class Blow(NamedTuple):
    """One die of an attack, with the target's defences applied. Fields are as in `Shot`."""

    die: ScoringDie
    damage: Dice
    piercing: Piercing = Piercing()
    tries: int = 1
    most_hits: int = 1
    each_less: int = 0  # comes off each damage die
    doubles_on: int = 0
    damage_die: ScoringDie | None = None
    hit_saved_on: int = NEVER
    die_saved_on: int = NEVER

    @property
    def as_a_hit(self) -> "Blow":
        """The same, once it is known to have hit."""
        return self._replace(die=ALWAYS, tries=1, most_hits=1)


class Strike(NamedTuple):
    """Like dice that are rolled together."""

    blow: Blow
    dice: int
    interception: Interception | None = None


def arriving(number: int, interception: Interception | None) -> Strike:
    """So many things for point defence to fire at, whatever they would do."""
    return Strike(Blow(ALWAYS, ONE_POINT), number, interception)


def strike_of(
    attack: Attack, shot: Shot, target: Protection = BARE, distance: Fraction | None = None
) -> Strike:
    """One mount's fire in one of its bands. `distance` is from where the shot is made."""
    roll_level = target.level(shot.roll_weakened_by, distance)
    damage_level = target.level(shot.damage_weakened_by, distance)
    blur = attack.blur
    if blur and blur.die and target.level(blur.given_by, distance):
        die = blur.die.modified(shot.modifier)
    elif isinstance(shot.roll, HitDie):
        die = shot.roll.against(roll_level).modified(shot.modifier)
    else:
        die = hitting_on(shot.roll)
    blow = Blow(die, shot.damage, attack.piercing, shot.tries, shot.most_hits)
    if shot.damage_die:
        blow = blow._replace(damage_die=shot.damage_die.against(damage_level))
    elif shot.doubles_on:
        doubles_on = min(shot.doubles_on, shot.damage.plus - damage_level)
        blow = blow._replace(doubles_on=max(0, doubles_on))
    else:
        blow = blow._replace(each_less=damage_level)
    if (save := attack.save) and target.level(save.given_by, distance):
        if save.whole_die:
            blow = blow._replace(die_saved_on=save.roll)
        else:
            blow = blow._replace(hit_saved_on=save.roll)
    return Strike(blow, shot.dice, attack.interception)


def strike_at(attack: Attack, target: Protection, distance: Fraction) -> Strike | None:
    """One mount's fire at a ship that far away, if it reaches and may fire."""
    if attack.counts != "damage" or not attack.shots or distance <= attack.least:
        return None
    if target.level(attack.barred_by):
        return None
    if attack.launch:  # a marker is taken to find its target
        if distance > attack.launch:
            return None
        return strike_of(attack, attack.shots[0], target, Fraction(0))
    gap = max(Fraction(0), distance - attack.flies) if attack.flies else distance
    ends = attack.band_ends(target.level(attack.shortened_by))
    added = _added_range(attack, target, gap)
    seems = gap + added if added else gap
    shot = next((shot for shot, end in zip(attack.shots, ends, strict=True) if seems <= end), None)
    return strike_of(attack, shot, target, gap) if shot and shot.dice else None


def range_limits(attack: Attack, target: Protection) -> set[Fraction]:
    """Every distance at which `strike_at` may change."""
    if attack.launch:
        return {attack.least, attack.launch}
    ends = set(attack.band_ends(target.level(attack.shortened_by)))
    if added := _added_range(attack, target, None):
        ends |= {end - added for end in ends}
    ends |= {level.beyond for level in target.levels}
    return {attack.least, *(attack.flies + end for end in ends if end >= 0)}


def _added_range(attack: Attack, target: Protection, distance: Fraction | None) -> Fraction | int:
    blur = attack.blur
    level = target.level(blur.given_by, distance) if blur else 0
    return blur.adds * level if blur and level else 0
