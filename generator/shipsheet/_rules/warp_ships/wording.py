"""How the game's figures are written, wherever they appear."""

from collections.abc import Iterable
from fractions import Fraction

from shipsheet._rules.warp_ships.die_codes import DieCode
from shipsheet._rules.warp_ships.rules_data import (
    CONVENTIONAL,
    EXO_BEAM,
    ExoBeamMode,
    WarpMissile,
    WarpRules,
    WarpSystem,
    WarpWeapon,
)
from shipsheet._wording import faces_text, signed

SPECIAL = "special"
NOTHING = "–"
MISSILE_HEADS = ("Scale", "Warp", "Agility", "ECCM", "Damage")
_VARIES = "varies"
_FRACTIONS = {"1/2": "½", "1/4": "¼", "3/4": "¾"}


def in_a_sentence(name: str) -> str:
    return name[:1].lower() + name[1:]


def scale_text(scale: int | None) -> str:
    return "ship's" if scale is None else signed(scale)


def damage_text(damage: DieCode | None) -> str:
    return SPECIAL if damage is None else str(damage)


def fraction_text(share: Fraction) -> str:
    return _FRACTIONS.get(str(share), str(share))


def rolls_text(rolls: Iterable[int]) -> str:
    """`4–6`, or `2, 12`."""
    rolls = sorted(rolls)
    unbroken = rolls[-1] - rolls[0] == len(rolls) - 1
    return faces_text(rolls[0], rolls[-1]) if unbroken else ", ".join(map(str, rolls))


def result_text(system: WarpSystem) -> str:
    return f"{system.result} {', '.join(system.steps)}, …" if system.steps else system.result


def weapon_figures(weapon: WarpWeapon, ship_scale: int | None = None) -> tuple[str, str]:
    """Its Scale and damage."""
    if weapon.kind == EXO_BEAM:
        return _VARIES, _VARIES
    damage = damage_text(weapon.damage) if weapon.kind == CONVENTIONAL else _VARIES
    return scale_text(ship_scale if weapon.scale is None else weapon.scale), damage


def mode_figures(mode: ExoBeamMode) -> tuple[str, str, str]:
    """Its arrays, Scale and damage."""
    return fraction_text(mode.arrays), signed(mode.scale), str(mode.damage)


def missile_figures(missile: WarpMissile, rules: WarpRules) -> tuple[str, ...]:
    """To go under `MISSILE_HEADS`. Damage has the warhead's Scale, and not the missile's."""
    ratings = (missile.warp, missile.agility, missile.eccm)
    written = (NOTHING if rating is None else str(rating) for rating in ratings)
    warhead = f" ({signed(rules.warhead_scale)})" if missile.damage else ""
    return (signed(missile.scale), *written, damage_text(missile.damage) + warhead)
