"""The lines of a ship's weapon table that explain its dice, and how they meet defences."""

from collections.abc import Iterator, Sequence

from shipsheet._content.full_thrust import wording
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.weapons import Weapon
from shipsheet._wording import capitalised, listed

Line = tuple[str, str]  # the weapon, and its effect


def key_lines(
    weapons: Sequence[Weapon], figures: ParsedRecord, catalogue: Catalogue
) -> Iterator[Line]:
    armed = [weapon for weapon in weapons if weapon.fire and not wording.is_spelt_out(weapon)]
    heeded = any(weapon.fire and weapon.fire["screens"] != "none" for weapon in armed)
    screens = heeded and "screen" not in catalogue.banned
    yield from _dice_lines(armed, figures, screens)
    if screens and (text := _exceptions(armed, figures, "advanced-screen" not in catalogue.banned)):
        yield "Against screens", text
    if "armour" not in catalogue.banned and (text := _armour(armed)):
        yield "Against armour", text


def _dice_of(weapon: Weapon) -> list[str]:
    named = (die for shot in weapon.shots for die in (shot.roll, shot.damage_die))
    return [die for die in named if isinstance(die, str)]


def _dice_lines(weapons: Sequence[Weapon], figures: ParsedRecord, screens: bool) -> Iterator[Line]:
    told: dict[str, str] = {}
    for id in dict.fromkeys(id for weapon in weapons for id in _dice_of(weapon)):
        die, short = figures["dice"][id], wording.die_name(id, figures)
        if wording.is_plain(die):
            continue
        first = told.setdefault(str([die["hits"], die["screened"]]), short)
        if first != short:
            text = f"As {first}; a 6 {'rolls' if die['reroll'] else 'does not roll'} again"
        else:
            screened = _screened(die) * screens
            again = f"; a 6 rolls again{', ignoring screens' * bool(screened)}" * die["reroll"]
            text = wording.joined(
                [capitalised(wording.scores(die["hits"])) + again, screened], ". "
            )
        yield capitalised(wording.die_title(id, figures)), text


def _screened(die: ParsedRecord) -> str:
    levels = list(enumerate(die["screened"], 1))
    if levels and all(line == [max(0, n - level) for n in die["hits"]] for level, line in levels):
        return "Each screen level takes a hit off each die"
    return ". ".join(
        f"At screen {level}, {wording.scores(line, die['hits'])}" for level, line in levels
    )


def _exceptions(weapons: Sequence[Weapon], figures: ParsedRecord, advanced: bool) -> str:
    """Where the line for a weapon's dice would mislead, or there is none."""
    names: dict[str, dict[str, None]] = {}
    for weapon in weapons:
        screens = weapon.fire["screens"] if weapon.fire else "none"
        if any(figures["dice"][id]["screened"] for id in _dice_of(weapon)):
            only = "only advanced screens count" if advanced else "screens do not count"
            rule = {"none": "screens do not count", "advanced": only}.get(screens)
        else:
            weakened = screens == "all" and any(shot.damage.number for shot in weapon.shots)
            rule = "−1 on each damage die for each level" if weakened else None
        if rule:
            names.setdefault(rule, {})[weapon.kind["name"]] = None
    return ". ".join(f"{capitalised(listed(who, 'and'))}: {rule}" for rule, who in names.items())


def _armour(weapons: Sequence[Weapon]) -> str:
    used = {weapon.fire["armour"] for weapon in weapons if weapon.fire}
    return ". ".join(
        f"{name}: {text}{'' if name == 'P' else '; the rest passes under'}"
        for name, text in wording.ARMOUR.items()
        if name in used
    )
