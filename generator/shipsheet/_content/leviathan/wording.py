"""Phrases that more than one of Leviathan's pages use."""

from shipsheet._measure import Band
from shipsheet._rules.combat.attacks import Attack
from shipsheet._rules.combat.strikes import strike_of
from shipsheet._rules.dice import Dice
from shipsheet._rules.leviathan.attacks import salvo_attack
from shipsheet._rules.leviathan.rules_data import HulkRules, LeviathanRules, PowerRules
from shipsheet._rules.leviathan.wording import dice_text
from shipsheet._rules.leviathan.wrecks import detonates_on, worst_overdamage
from shipsheet._wording import faces_text, roll_text


def salvo_figures(letter: str, rules: LeviathanRules) -> tuple[str, str, str]:
    """The number of salvoes, the die for missiles that hit, and the die for each one's damage."""
    attack = salvo_attack(letter, rules)
    blow = strike_of(attack, attack.shots[0]).blow
    salvoes = rules.missiles.types.as_typed()[letter].salvoes
    return str(salvoes), dice_text(Dice(1, len(blow.die.first))), dice_text(blow.damage)


def spinal_rolls(attack: Attack) -> dict[Band, str]:
    """The roll to hit in each band that it reaches."""
    rolls = (strike_of(attack, shot).blow.die.least_to_score for shot in attack.shots)
    return dict(zip(attack.bands(), map(roll_text, rolls), strict=True))


def screen_name(level: int) -> str:
    return f"Screen {level}" if level else "No screen"


def reactor_roll(power: PowerRules) -> str:
    """The roll that blows a reactor up, as in `12 on 2D6`."""
    return f"{power.reactor_blows_on} on {dice_text(power.reactor_roll)}"


def safe_rolls(hulk: HulkRules) -> str:
    return faces_text(1, hulk.safe_up_to) if hulk.safe_up_to else "no roll"


def detonation_rolls(hulk: HulkRules) -> dict[str, str]:
    """The roll that detonates a hulk, for each amount of overdamage from 0."""
    worst, sides, rolls = worst_overdamage(hulk), hulk.die.sides, {}
    for overdamage in range(worst + 1):
        least = detonates_on(overdamage, hulk)
        amount = f"{worst}+" if overdamage == worst else str(overdamage)
        rolls[amount] = "–" if least > sides else str(least) if least == sides else f"{least}+"
    return rolls
