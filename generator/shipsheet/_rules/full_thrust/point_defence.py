"""An item's `point_defence` as a record of what it rolls at each kind of target."""

import math
from collections.abc import Iterator

from shipsheet._rules.combat.defences import DefensiveMounts, KillRoll
from shipsheet._rules.dice import ScoringDie, hitting_on
from shipsheet._rules.full_thrust.attacks import BOLT, FIGHTERS, HEAVY_MISSILE, MISSILES, die_called
from shipsheet._rules.full_thrust.fire_rules import PointDefence
from shipsheet._rules.full_thrust.rules_data import FullThrustRules


def mounts_of(defence: PointDefence, name: str, rules: FullThrustRules) -> DefensiveMounts:
    """One such mount, all round."""
    return DefensiveMounts(name, tuple(_rolls(defence, rules)))


def _rolls(defence: PointDefence, rules: FullThrustRules) -> Iterator[KillRoll]:
    die, dice = die_called(defence.die, rules).by_level[0], defence.dice
    yield KillRoll(MISSILES, die, dice)
    yield KillRoll(HEAVY_MISSILE, hitting_on(defence.heavy), dice)
    yield KillRoll(FIGHTERS, die, dice)
    if modifiers := rules.at_fighters:
        yield KillRoll(FIGHTERS, die.modified(modifiers.light_more), dice, "light")
    if defence.halved_by_heavy:
        yield KillRoll(FIGHTERS, _halved(die), dice, "heavy")
    elif modifiers:
        yield KillRoll(FIGHTERS, die.modified(-modifiers.heavy_less), dice, "heavy")
    if isinstance(defence.bolts, str):
        yield KillRoll(BOLT, die_called(defence.bolts, rules).by_level[0], dice)
    elif defence.bolts:
        yield KillRoll(BOLT, hitting_on(defence.bolts), dice)


def _halved(die: ScoringDie) -> ScoringDie:
    first, again = (tuple(math.ceil(n / 2) for n in line) for line in (die.first, die.again))
    return ScoringDie(first, again, die.rerolls_on)
