"""What goes on a ship's record sheet."""

from collections.abc import Iterator, Sequence

from shipsheet._content.sheet import Block, Checklist, Log, Sheet, Stats, Table, Ticks, Words
from shipsheet._content.warp_ships.extras import extras
from shipsheet._rules.warp_ships.design import WarpBattery, WarpShip, evasion_bonus
from shipsheet._rules.warp_ships.die_codes import DieCode
from shipsheet._rules.warp_ships.rules_data import CONVENTIONAL, LAUNCHER, WarpRules, WarpSystem
from shipsheet._rules.warp_ships.wording import (
    MISSILE_HEADS,
    NOTHING,
    in_a_sentence,
    missile_figures,
    mode_figures,
    rolls_text,
    weapon_figures,
)
from shipsheet._wording import plural, signed

_BLANK_DICE = "____ D6"  # for the GM to fill in (W8)
_LOG = Log((("Evading", 2), ("Targets", 5), ("Temporary damage", 5)), "Round", needed=False)


def sheet(design: WarpShip, faction: str) -> Sheet:
    entry = design.entry
    kind = entry["class"] if entry["name"] else ""
    subtitle = (faction, kind, design.armour.name, f"agility {signed(entry['agility'])}")
    return Sheet(
        "",
        " · ".join(filter(None, subtitle)),
        diagram=(*_stat_block(design), *_damage(design), *_weapons(design)),
        panel=tuple(_panel(design)),
        log=_LOG,
        headline=f"Size {entry['size']}",
        subline="" if entry["tech_level"] is None else f"Tech level {entry['tech_level']}",
        brief=tuple(_missiles_carried(design)),
        extras=tuple(extras(design)),
    )


def _boxes(count: int, key: str) -> Ticks:
    return Ticks(count, key, "box")


def _stat_block(design: WarpShip) -> Iterator[Block]:
    entry, rules, mnv = design.entry, design.rules, design.agility.mnv
    yield Stats(
        (
            ("Scale", signed(design.scale)),
            ("Body", str(design.armour.body)),
            ("Move", str(design.agility.move)),
            ("MNV", str(mnv)),
            ("Defence", str(rules.attack.defence)),
            *([] if entry["warp"] is None else [("Warp", str(entry["warp"] or NOTHING))]),
        )
    )
    yield Words(
        (
            f"Skill {rules.skill}",
            f"Crew {entry['crew']}",
            f"Passengers {entry['passengers']}",
            _evading(mnv, rules),
            *_armament_note(design),
        )
    )


def _evading(mnv: DieCode, rules: WarpRules) -> str:
    dice = f"{rules.attack.defence_per_die} × {rules.skill} dice"
    return f"Evading: {dice} + pips + {evasion_bonus(mnv, rules)}"


def _missiles_carried(design: WarpShip) -> Iterator[Block]:
    if design.missiles:
        first, *others = (each.name for each in design.missiles.values())
        yield Words((f"Launches: {first}", *others), style="small")


def _armament_note(design: WarpShip) -> Iterator[str]:
    if not design.batteries:
        yield "Unarmed"
    if conventional := design.number_of(CONVENTIONAL):
        weapons = plural(conventional, "conventional weapon")
        yield f"At most {design.max_per_target} of {weapons} on one target"


def _weapons(design: WarpShip) -> Iterator[Block]:
    if not design.batteries:
        return
    head = ("Weapon", "Scale", "Damage", "Lost", "Depletion", "Empty")
    columns = len(head) if any(battery.depletes for battery in design.batteries) else -2
    rows = (_weapon_row(battery, design)[:columns] for battery in design.batteries)
    yield Table(head[:columns], tuple(rows))


def _weapon_row(battery: WarpBattery, design: WarpShip) -> tuple[str | Ticks, ...]:
    code, number, weapon, _ = battery
    dice = design.missile_depletion if weapon.kind == LAUNCHER else weapon.depletion
    ammunition = (str(dice or _BLANK_DICE), _boxes(battery.supplies, f"{code.lower()}-ammunition"))
    return (
        f"{number} × {weapon.name}",
        *weapon_figures(weapon, design.scale),
        _boxes(number, code.lower()),
        *(ammunition if battery.depletes else (NOTHING, NOTHING)),
    )


def _damage(design: WarpShip) -> Iterator[Block]:
    """A place for each result of the effect die."""
    rules = design.rules
    effect = {id: f"Effect {rolls_text(faces)}" for id, faces in rules.effects.parsed.items()}
    names = (level.short or level.name for level in rules.structure)
    levels = [f"{step}. {name}" for step, name in enumerate(names, start=1)]
    yield _steps(f"{effect['structure']}: the next structural level", levels, "structure")
    systems = rules.systems_in_order
    yield Checklist(
        tuple(_system(id, system, design) for id, system in systems.items()),
        f"{effect['system']}: roll {rules.system_dice}D for a system",
    )
    for id, system in systems.items():
        if system.steps and design.has(system):
            title = f"{system.name}, hit by hit: {in_a_sentence(system.result)}"
            yield _steps(title, system.steps, f"{id}-penalty")
    if steps := [*map(str, design.mnv_steps)]:
        yield _steps(f"{effect['mnv']}: MNV falls to", steps, "mnv")


def _system(id: str, system: WarpSystem, design: WarpShip) -> tuple[Ticks, str]:
    rolls, name = rolls_text(system.rolls), system.name
    if design.has(system):
        return _boxes(1, id), f"{rolls}: {name}"
    return _boxes(0, id), f"{rolls}: No {in_a_sentence(name)}"


def _steps(title: str, steps: Sequence[str], key: str) -> Checklist:
    return Checklist(tuple((_boxes(1, key), step) for step in steps), title)


def _panel(design: WarpShip) -> Iterator[Block]:
    sizes = design.rules.sizes_in_order
    rows = tuple(
        (attack.name, *(str(attack.roll_against(size.scale)) for size in sizes.values()))
        for attack in design.usable_attacks
        if attack.damage
    )
    if rows:
        yield Table(("Damage to size", *sizes), rows)
    if modes := tuple(_mode_rows(design)):
        yield Table(("Exo-beam mode", "Arrays", "Scale", "Damage", "Most shots"), modes)
    if design.missiles:
        rows = tuple(
            (each.name, *missile_figures(each, design.rules)) for each in design.missiles.values()
        )
        yield Table(("Missile", *MISSILE_HEADS), rows)


def _mode_rows(design: WarpShip) -> Iterator[tuple[str, ...]]:
    modes = design.rules.exo_beam_modes.items()
    for (id, mode), shots in zip(modes, design.exo_beam_shots.values(), strict=True):
        if shots:
            yield (id.capitalize(), *mode_figures(mode), str(shots))
