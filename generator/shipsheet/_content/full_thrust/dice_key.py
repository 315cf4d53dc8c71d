"""The lines of a ship's weapon table that explain its dice, and how they meet defences."""

from collections.abc import Iterator, Sequence

from shipsheet._content.full_thrust import wording
from shipsheet._rules.full_thrust.attacks import NamedDie
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.weapons import WeaponMode
from shipsheet._wording import capitalised, listed

EffectLine = tuple[str, str]  # the weapon, and its effect


def key_lines(weapons: Sequence[WeaponMode], catalogue: Catalogue) -> Iterator[EffectLine]:
    armed = [weapon for weapon in weapons if weapon.shots and not wording.is_spelt_out(weapon)]
    screens = "screen" not in catalogue.banned and any(w.fire.screens != "none" for w in armed)
    yield from _dice_lines(armed, screens)
    if screens and (text := _exceptions(armed, "advanced-screen" not in catalogue.banned)):
        yield "Against screens", text
    if "armour" not in catalogue.banned and (text := _armour(armed)):
        yield "Against armour", text


def _dice_lines(weapons: Sequence[WeaponMode], screens: bool) -> Iterator[EffectLine]:
    told: dict[object, str] = {}
    for die in dict.fromkeys(die for weapon in weapons for die in weapon.named_dice):
        if wording.is_plain(die):
            continue
        first = told.setdefault((die.hits, die.screened), short := wording.die_name(die))
        if first != short:
            text = f"As {first}; a 6 {'rolls' if die.reroll else 'does not roll'} again"
        else:
            screened = _screened(die) * screens
            again = f"; a 6 rolls again{', ignoring screens' * bool(screened)}" * die.reroll
            text = wording.joined([capitalised(wording.scores(die.hits)) + again, screened], ". ")
        yield capitalised(wording.die_title(die)), text


def _screened(die: NamedDie) -> str:
    levels = list(enumerate(die.screened, 1))
    if levels and all(line == tuple(max(0, n - level) for n in die.hits) for level, line in levels):
        return "Each screen level takes a hit off each die"
    return ". ".join(
        f"At screen {level}, {wording.scores(line, die.hits)}" for level, line in levels
    )


def _exceptions(weapons: Sequence[WeaponMode], advanced: bool) -> str:
    """What screens do to weapons whose dice have no line, or one that would mislead."""
    names: dict[str, dict[str, None]] = {}
    for weapon in weapons:
        screens = weapon.fire.screens
        if any(die.screened for die in weapon.named_dice):
            only = "only advanced screens count" if advanced else "screens do not count"
            rule = {"none": "screens do not count", "advanced": only}.get(screens)
        else:
            weakened = screens == "all" and any(shot.damage.number for shot in weapon.shots)
            rule = "−1 on each damage die for each level" if weakened else None
        if rule:
            names.setdefault(rule, {})[weapon.kind.name] = None
    return ". ".join(f"{capitalised(listed(who, 'and'))}: {rule}" for rule, who in names.items())


def _armour(weapons: Sequence[WeaponMode]) -> str:
    used = {weapon.fire.armour for weapon in weapons}
    return ". ".join(
        f"{name}: {text}{'' if name == 'P' else '; the rest passes under'}"
        for name, text in wording.ARMOUR.items()
        if name in used
    )
