"""The levels of stealth that range tables and their chart must allow for."""

from collections.abc import Sequence
from fractions import Fraction

from shipsheet._content.range_bands import highest_level
from shipsheet._rules.combat.defences import Defences
from shipsheet._rules.full_thrust.attacks import STEALTH
from shipsheet._rules.full_thrust.rules_data import FullThrustRules


def stealth_in_play(rules: FullThrustRules, targets: Sequence[Defences]) -> list[Fraction]:
    """What is left of a range against each level, from 0. With no targets, any may be met.

    A ship loses its levels one by one, so all those under its own are in play too.
    """
    factors = rules.stealth_factors
    return factors[: highest_level(STEALTH, targets) + 1] if targets else factors
