"""The game's tables in words, for the card and for `explain`."""

from collections.abc import Iterable, Iterator, Sequence

from shipsheet._content.game_content import Explanation
from shipsheet._rules.derived import Value
from shipsheet._rules.warp_ships.design import WarpShip, evasion_bonus
from shipsheet._rules.warp_ships.rules_data import (
    CONVENTIONAL,
    EXO_BEAM,
    LAUNCHER,
    ExoBeamMode,
    WarpRules,
    WarpSystem,
    mode_id,
)
from shipsheet._rules.warp_ships.wording import (
    MISSILE_HEADS,
    fraction_text,
    in_a_sentence,
    missile_figures,
    mode_figures,
    result_text,
    rolls_text,
    weapon_figures,
)
from shipsheet._wording import listed, signed

Rows = tuple[tuple[str, ...], ...]

_WILD = (
    "In skill, damage and Body rolls, one die is **wild**: whenever it shows 6, roll it again and "
    "add. No other roll has one (W4)."
)
_TAME = "The printed odds leave out Mini-Six's wild die (W4)."


def card_values(rules: WarpRules, designs: Sequence[WarpShip]) -> dict[str, Value]:
    """With ships, the tables have rows only for the weapons and missiles that those have."""
    most_arrays = max(mode.arrays for mode in rules.exo_beam_modes.values())
    return {
        "share_per_target": fraction_text(rules.attack.share_per_target),
        "wild_die_rule": _WILD if rules.wild_die else _TAME,
        "tracked_systems": _tracked_systems(rules),
        "warhead": signed(rules.warhead_scale),
        "most_arrays": fraction_text(most_arrays),
        "effect_faces": {id: rolls_text(faces) for id, faces in rules.effects.parsed.items()},
        **_conversion_rows(rules),
        **_weapon_rows(rules, designs),
        **_missile_rows(rules, designs),
        **_damage_rows(rules),
    }


def _tracked_systems(rules: WarpRules) -> str:
    """A sentence on the systems that can be hit again and again."""
    tracked = [
        f"{rolls_text(system.rolls)} ({in_a_sentence(system.name)})"
        for system in rules.systems_in_order.values()
        if system.steps or {CONVENTIONAL, EXO_BEAM}.intersection(system.needs)
    ]
    if not tracked:
        return ""
    return f"System {listed(tracked)} has a track as well: each hit there marks its next box."


def _conversion_rows(rules: WarpRules) -> dict[str, Value]:
    sizes = rules.sizes_in_order.items()
    return {
        "size_rows": [(id, signed(size.scale), size.examples) for id, size in sizes],
        "armour_rows": [(row.name, str(row.body)) for row in rules.armor.values()],
        "agility_rows": [
            (
                signed(row.agility),
                str(row.move),
                str(row.mnv),
                signed(evasion_bonus(row.mnv, rules)),
            )
            for row in rules.agility
        ],
    }


def _weapon_rows(rules: WarpRules, designs: Sequence[WarpShip]) -> dict[str, Value]:
    fitted = {battery.code for ship in designs for battery in ship.batteries}
    weapons = {
        code: weapon
        for code, weapon in rules.weapons_by_code.items()
        if not designs or code in fitted
    }
    return {
        "weapon_rows": [
            (code, weapon.name, f"{weapon.tech_level}+", *weapon_figures(weapon))
            for code, weapon in weapons.items()
        ],
        "depletion_rows": [
            (weapon.name, str(weapon.depletion or "On the sheet"))
            for weapon in weapons.values()
            if weapon.depletion or weapon.kind == LAUNCHER
        ],
        "mode_rows": [
            (id.capitalize(), *mode_figures(mode)) for id, mode in rules.exo_beam_modes.items()
        ],
    }


def _missile_rows(rules: WarpRules, designs: Sequence[WarpShip]) -> dict[str, Value]:
    """In two tables, since a column is narrow. A ship that names no missiles may have any."""
    loads = [ship.missiles or rules.missiles for ship in designs if ship.fitted(LAUNCHER)]
    ratings, habits = [], []
    for id, missile in rules.missiles.items():
        if designs and not any(id in load for load in loads):
            continue
        scale, warp, *others = missile_figures(missile, rules)
        ratings.append((missile.name, scale, *others))
        if missile.does or missile.warp is not None:
            habits.append((missile.name, warp, missile.does))
    return {"missile_rows": ratings, "missile_habit_rows": habits}


def _damage_rows(rules: WarpRules) -> dict[str, Value]:
    return {
        "severity_rows": [*severity_rows(rules)],
        "system_rows": [*system_rows(rules.systems_in_order.values())],
        "structure_rows": [*structure_rows(rules)],
    }


def severity_rows(rules: WarpRules) -> Rows:
    return tuple(
        (f"{severity.times} × Body".removeprefix("1 × "), id.capitalize(), severity.lasts)
        for id, severity in rules.severities_in_order.items()
    )


def system_rows(systems: Iterable[WarpSystem]) -> Rows:
    return tuple((rolls_text(each.rolls), each.name, result_text(each)) for each in systems)


def structure_rows(rules: WarpRules) -> Rows:
    return tuple((level.name, level.means) for level in rules.structure)


def _mode_line(id: str, mode: ExoBeamMode) -> tuple[str, str]:
    arrays, scale, damage = mode_figures(mode)
    return id.capitalize(), f"{damage} at Scale {scale}; arrays: {arrays}"


def explanations(rules: WarpRules) -> Iterator[tuple[str, Explanation]]:
    for code, weapon in rules.weapons.items():
        lines = [("Tech level", f"{weapon.tech_level} or more")]
        lines += zip(("Scale", "Damage"), weapon_figures(weapon), strict=True)
        lines += [("Depletion", str(weapon.depletion))] if weapon.depletion else []
        if weapon.kind == EXO_BEAM:
            lines[1:3] = [_mode_line(*each) for each in rules.exo_beam_modes.items()]
        yield code, Explanation(f"{weapon.name} ({code.upper()})", tuple(lines))
    for id, mode in rules.exo_beam_modes.items():
        lines = list(zip(("Arrays", "Scale", "Damage"), mode_figures(mode), strict=True))
        yield mode_id(id).lower(), Explanation(f"{id.capitalize()} exo-beam", tuple(lines))
    for id, missile in rules.missiles.items():
        lines = list(zip(MISSILE_HEADS, missile_figures(missile, rules), strict=True))
        lines += [("Warhead Scale", signed(rules.warhead_scale))] if missile.damage else []
        lines += [("What it does", missile.does)] if missile.does else []
        yield id, Explanation(missile.name, tuple(lines))
    for id, system in rules.systems.items():
        lines = [("Hit on", rolls_text(system.rolls)), ("Result", result_text(system))]
        yield id, Explanation(system.name, tuple(lines))
