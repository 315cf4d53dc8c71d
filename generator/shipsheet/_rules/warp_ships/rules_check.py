"""Faults in Warp Ships' rules data that its form cannot see."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from shipsheet._reading.findings import Finding, Place, error
from shipsheet._rules.warp_ships.rules_data import CONVENTIONAL, LAUNCHER, WarpRules, mode_id
from shipsheet._wording import listed


def check_rules_data(rules: WarpRules) -> Iterator[Finding]:
    for table in ("sizes", "armor", "weapons", "exo_beam_modes", "missiles", "severities"):
        if not rules.parsed[table]:
            yield _fault(rules.place(table), f"{table} is empty; keep at least one entry")
    for lower, higher in pairwise(rules.agility):
        if higher.agility != lower.agility + 1:
            message = f"agility must rise by one a line; write {lower.agility + 1} here"
            yield _fault(higher.place("agility"), message)
            break
    for (mild, first), (worse, second) in pairwise(rules.severities_in_order.items()):
        if first.times == second.times:
            message = f"{mild} and {worse} both need {first.times} times Body; change one"
            yield _fault(rules.place("severities"), message)
    for armour in rules.armor.values():
        if armour.body.number + armour.body.plus < 1:
            yield _fault(armour.place("body"), "Body must always roll at least 1; take less off")
    faces = [*rules.effects.mnv, *rules.effects.system, *rules.effects.structure]
    yield from _check_rolls(rules, "effects", faces, 1)
    rolls = [roll for system in rules.systems.values() for roll in system.rolls]
    yield from _check_rolls(rules, "systems", rolls, rules.system_dice)
    yield from _check_weapons(rules)


def _check_rolls(rules: WarpRules, table: str, rolls: list[int], dice: int) -> Iterator[Finding]:
    """Whatever the dice show, the table must have just one answer."""
    possible, given = Counter(range(dice, 6 * dice + 1)), Counter(rolls)
    for wrong, fault in ((possible - given, "nothing has"), (given - possible, "too many have")):
        if wrong:
            message = (
                f"in {table}, {fault} the roll {listed(sorted(wrong))}; "
                f"give each roll from {dice} to {6 * dice} once, and no other"
            )
            yield _fault(rules.place(table), message)


def _check_weapons(rules: WarpRules) -> Iterator[Finding]:
    taken = dict.fromkeys(rules.missiles, "a missile")
    taken |= {mode_id(mode).lower(): "an exo-beam mode" for mode in rules.exo_beam_modes}
    for code, weapon in rules.weapons_by_code.items():
        if other := taken.get(code.lower()):
            yield _fault(weapon.place(), f"{code} is the id of {other} too; rename one")
        if weapon.kind != CONVENTIONAL and weapon.damage:
            table = "missiles" if weapon.kind == LAUNCHER else "exo_beam_modes"
            message = f"{code} has no damage of its own; change it under {table}"
            yield _fault(weapon.place("damage"), message)


def _fault(place: Place, message: str) -> Finding:
    return error(place, "bad-rules", message)
