"""An attack to teach from: a ship fires at its own twin, with real dice from a fixed seed."""

from random import Random
from typing import NamedTuple

from shipsheet._rules.dice import FACES
from shipsheet._rules.warp_ships.design import WarpAttack, WarpShip
from shipsheet._rules.warp_ships.die_codes import DieCode
from shipsheet._rules.warp_ships.rules_data import LAUNCHER

_SEEDS = 400


class Rolled(NamedTuple):
    code: DieCode
    faces: list[int]  # the first is the wild die, and is never one that would be rolled again

    @property
    def total(self) -> int:
        return sum(self.faces) + self.code.plus


class WarpExample(NamedTuple):
    attack: WarpAttack
    gunnery: Rolled | None  # with the difference in Scale; a missile makes no such roll
    damage: Rolled
    body: Rolled
    severity: str
    effect_face: int
    system_faces: list[int]


def warp_example(attacker: WarpShip | None, target: WarpShip) -> WarpExample | None:
    """The first play in which a weapon hits and a system fails; guns are tried before missiles.

    With no attacker, the weapon is any in the rules.
    """
    every = (
        WarpAttack(
            id,
            each.name,
            each.kind,
            target.scale if each.scale is None else each.scale,
            each.damage,
        )
        for id, each in target.rules.weapons.items()
    )
    attacks = sorted(
        attacker.usable_attacks if attacker else every, key=lambda each: each.kind == LAUNCHER
    )
    plays = (_played(each, target, Random(seed)) for each in attacks for seed in range(_SEEDS))
    return next(filter(None, plays), None)


def _played(attack: WarpAttack, target: WarpShip, chance: Random) -> WarpExample | None:
    rules, code = target.rules, attack.roll_against(target.scale)
    if not code or attack.scale is None:
        return None
    gunnery = None
    if attack.kind != LAUNCHER:
        gunnery = _roll(_skill(target, target.scale - attack.scale), chance)
        if gunnery.total < rules.attack.defence:
            return None
    damage, body = _roll(code, chance), _roll(target.armour.body, chance)
    severities = rules.severities_in_order.items()
    reached = [name for name, each in severities if damage.total >= each.times * body.total]
    effect = chance.randint(1, FACES)
    faces = [chance.randint(1, FACES) for _ in range(rules.system_dice)]
    if not (reached and effect in rules.effects.system):
        return None
    return WarpExample(attack, gunnery, damage, body, reached[-1], effect, faces)


def _skill(target: WarpShip, plus: int) -> DieCode:
    """The least in the rules' tables that hits on an average roll, or else the best."""
    codes = sorted(
        (each.shifted(plus) for each in target.rules.tables.skills), key=lambda c: c.mean
    )
    return next((code for code in codes if code.mean >= target.rules.attack.defence), codes[-1])


def _roll(code: DieCode, chance: Random) -> Rolled:
    others = (chance.randint(1, FACES) for _ in range(code.number - 1))
    return Rolled(code, [chance.randint(1, FACES - 1), *others])
