"""Each weapon and kind of craft as an attack record, and what point defence rolls at them."""

import math
from collections.abc import Sequence
from fractions import Fraction

from shipsheet._rules.bands import bands_within
from shipsheet._rules.combat.attacks import (
    EVERY_LAYER,
    Attack,
    HitDie,
    Interception,
    Piercing,
    Shot,
    Spread,
    Takes,
)
from shipsheet._rules.combat.defences import DefensiveMounts, KillRoll
from shipsheet._rules.dice import steady_die
from shipsheet._rules.leviathan.rules_data import LeviathanRules

SCREEN = "screen"  # the one level of defence that attacks name
MISSILES, FIGHTERS = "missiles", "fighters"  # what point defence fires at

_REROLLS_PASS = Piercing(rerolls_skip=EVERY_LAYER)  # L8
_HALF_ON_ARMOUR = Piercing(Spread.HALVED)  # L11, L12


def bay_die(rules: LeviathanRules) -> HitDie:
    """Unlike a Full Thrust beam's, its rerolls are screened."""
    return HitDie(tuple(steady_die(scores, rules.reroll_on) for scores in rules.bays.scores))


def bay_attack(dice: Sequence[int], rules: LeviathanRules, has_cic: bool = True) -> Attack:
    """A bay with these dice in each band. With no CIC, it meets a higher screen."""
    lines = bay_die(rules).by_level
    if not has_cic:
        lines = lines[min(rules.bays.lost_cic_screens, len(lines) - 1) :]
    shots = (
        Shot(band.up_to, number, HitDie(lines), roll_weakened_by=SCREEN)
        for band, number in zip(rules.bays.ranges_for(len(dice)), dice, strict=False)
    )
    return Attack("laser bay", tuple(shots), piercing=_REROLLS_PASS)


def spinal_attack(letter: str, rules: LeviathanRules) -> Attack:
    mount, rows = rules.spinals.types.as_typed()[letter], rules.spinals.bands
    reached = bands_within(mount.range, (row.up_to for row in rows))
    shots = (
        Shot(band.up_to, 1, row.hits_on, mount.damage)
        for band, row in zip(reached, rows, strict=False)
    )
    return Attack(f"spinal mount {letter}", tuple(shots), piercing=_HALF_ON_ARMOUR)


def salvo_attack(letter: str, rules: LeviathanRules) -> Attack:
    salvo = rules.missiles.types.as_typed()[letter]
    on_target = HitDie((steady_die(range(1, salvo.hit_die.sides + 1)),))
    radius = rules.missiles.blast_diameter / 2
    return Attack(
        f"missiles {letter}",
        (Shot(radius, 1, on_target, salvo.damage_die, damage_weakened_by=SCREEN),),
        "ordnance",
        _HALF_ON_ARMOUR,
        launch=salvo.range,
        interception=Interception(MISSILES, Takes.HIT),
    )


def craft_attack(dice: int, small: bool, rules: LeviathanRules) -> Attack:
    """A squadron. Its dice score as a bay's, but its rerolls ignore screens."""
    craft, lines = rules.craft, bay_die(rules).by_level
    kind = craft.small_craft if small else craft.fighters
    die = HitDie(tuple(line._replace(again=lines[0].again) for line in lines))
    bonus, kills_each = (craft.small_craft.bonus, craft.small_craft.hits) if small else (0, 1)
    return Attack(
        "small craft" if small else "fighters",
        (Shot(craft.attack_range, dice, die, modifier=bonus, roll_weakened_by=SCREEN),),
        "ordnance",
        _REROLLS_PASS,
        flies=kind.move + kind.second_move,
        interception=Interception(FIGHTERS, Takes.DIE, kills_each=kills_each),
    )


def every_spinal(rules: LeviathanRules) -> dict[str, Attack]:
    return {letter: spinal_attack(letter, rules) for letter in rules.spinals.types.as_typed()}


def every_salvo(rules: LeviathanRules) -> dict[str, Attack]:
    return {letter: salvo_attack(letter, rules) for letter in rules.missiles.types.as_typed()}


def pdaf(rules: LeviathanRules) -> DefensiveMounts:
    return _defence("PDAF", rules.pdaf.scores, rules)


def bay_as_defence(rules: LeviathanRules) -> DefensiveMounts:
    """It has one die, whatever its rating (L14)."""
    return _defence("bay", rules.bays.scores_at_fighters, rules)


def _defence(name: str, scores: Sequence[int], rules: LeviathanRules) -> DefensiveMounts:
    die = steady_die(scores, rules.reroll_on)
    return DefensiveMounts(name, (KillRoll(MISSILES, die), KillRoll(FIGHTERS, die)))


def squadron_losses(salvo: Attack, rules: LeviathanRules) -> tuple[Fraction, Fraction]:
    """The chance that a salvo wipes out a full squadron, and the mean number of dice lost."""
    from icepool import Die, d

    shot = salvo.shots[0]
    assert isinstance(shot.roll, HitDie)
    each, squadron = rules.missiles.damage_per_fighter, rules.craft.squadron_dice
    damage = Die(shot.roll.hits) @ d(shot.damage.sides)
    lost = damage.map(lambda total: min(squadron, math.ceil(Fraction(total, each))))
    return Fraction(lost.probability(squadron)), Fraction(lost.mean())
