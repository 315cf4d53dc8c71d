"""What goes on a ship's record sheet."""

from collections.abc import Iterator, Sequence

from shipsheet._content.sheet import (
    BLANK,
    Block,
    Checklist,
    Log,
    LogColumn,
    Mount,
    Row,
    SheetDesign,
    Table,
    Ticks,
    Words,
    labelled_boxes,
    ticks_for,
)
from shipsheet._content.warp_ships.sheet_tables import tables
from shipsheet._rules.inventory import DamageGroup
from shipsheet._rules.warp_ships.design import WarpBattery, WarpShip
from shipsheet._rules.warp_ships.inventory import BatteryBoxes, WarpInventory
from shipsheet._rules.warp_ships.rules_data import CONVENTIONAL, LAUNCHER, WarpRules, WarpSystem
from shipsheet._rules.warp_ships.wording import NOTHING, in_a_sentence, rolls_text, weapon_figures
from shipsheet._wording import plural, signed

_BLANK_DICE = f"{BLANK} D6"  # for the GM to fill in (W8)
_COLUMNS = (
    LogColumn("Warp", "W", means="Warp factor"),
    LogColumn("Evading", "E", boxes=Ticks(1, "", "box"), means="Tick while evading"),
    LogColumn("Targets", "T", wide=True, at_start=False),
    LogColumn("Temporary damage", "D", wide=True, at_start=False),
    LogColumn("Order", "O", at_start=False, means="Roll for order of play", in_first_release=False),
    LogColumn(
        "Repair",
        "R",
        at_start=False,
        means="Repair: the system's number, ringed if the check passes",
        in_first_release=False,
    ),
)
_MISSILES = LogColumn(
    "Missiles",
    "M",
    wide=True,
    at_start=False,
    means="Missiles launched: type and target",
    in_first_release=False,
)


def sheet(design: WarpShip) -> SheetDesign:
    inventory = WarpInventory(design)
    skills = _skills(design.rules)
    depletion = (
        (f"{battery.weapon.name} depletion", _depletion(battery, design))
        for battery in design.batteries
        if battery.depletes
    )
    return SheetDesign(
        tuple(_figures(design)),
        (*_damage(design, inventory), *_weapons(design, inventory)),
        foot=tuple(_figures(design)),
        remarks=(Words(tuple(f"{each} {BLANK}" for each in skills), style="small"), _facts(design)),
        tables=tuple(tables(design)),
        log=_log(design),
        to_fill_in=(*((f"{each} skill", BLANK) for each in skills), *depletion),
    )


def _skills(rules: WarpRules) -> tuple[str, ...]:
    return rules.skill, "Gunnery", "Computer", "Repair"


def _log(design: WarpShip) -> Log:
    columns = (*_COLUMNS, _MISSILES) if design.fitted(LAUNCHER) else _COLUMNS
    return Log(columns, "Round", "Note what each ship does in each round.")


def _figures(design: WarpShip) -> Iterator[tuple[str, str]]:
    entry = design.entry
    yield from {
        "Size": entry["size"],
        "Scale": signed(design.scale),
        "Body": str(design.armour.body),
        "Move": str(design.agility.move),
        "MNV": str(design.agility.mnv),
        "Defence": str(design.rules.attack.defence),
    }.items()
    if entry["warp"] is not None:
        yield "Warp", str(entry["warp"] or NOTHING)


def _facts(design: WarpShip) -> Words:
    entry, rules = design.entry, design.rules
    phrases = (
        design.armour.name,
        f"Agility {signed(entry['agility'])}",
        *([] if entry["tech_level"] is None else [f"Tech level {entry['tech_level']}"]),
        f"Crew {entry['crew']}",
        f"Passengers {entry['passengers']}",
        _evading(rules),
        *_armament_note(design),
        *_missiles_carried(design),
    )
    return Words(phrases, style="small")


def _evading(rules: WarpRules) -> str:
    dice = f"{rules.skill} dice + present MNV dice"
    return f"Defence if evading: {rules.attack.defence_per_die} × ({dice}) + pips"


def _missiles_carried(design: WarpShip) -> Iterator[str]:
    if design.missiles:
        first, *others = (each.name for each in design.missiles.values())
        yield from (f"Launches: {first}", *others)


def _armament_note(design: WarpShip) -> Iterator[str]:
    if not design.batteries:
        yield "Unarmed"
    if conventional := design.number_of(CONVENTIONAL):
        weapons = plural(conventional, "conventional weapon")
        yield f"At most {design.max_per_target} of {weapons} on one target"


def _weapons(design: WarpShip, inventory: WarpInventory) -> Iterator[Block]:
    if not design.batteries:
        return
    head = ("Weapon", "Scale", "Damage", "Lost", "Depletion", "Empty")
    columns = len(head) if any(battery.depletes for battery in design.batteries) else -2
    rows = (_weapon_row(boxes, design)[:columns] for boxes in inventory.batteries)
    yield Table(head[:columns], tuple(rows))


def _depletion(battery: WarpBattery, design: WarpShip) -> str:
    weapon = battery.weapon
    dice = design.missile_depletion if weapon.kind == LAUNCHER else weapon.depletion
    return str(dice or _BLANK_DICE)


def _weapon_row(boxes: BatteryBoxes, design: WarpShip) -> tuple[str | Ticks, ...]:
    battery, weapon = boxes.battery, boxes.battery.weapon
    ammunition = (_depletion(battery, design), ticks_for(boxes.supplies))
    return (
        f"{battery.number} × {weapon.name}",
        *weapon_figures(weapon, design.scale),
        ticks_for(boxes.weapons),
        *(ammunition if battery.depletes else (NOTHING, NOTHING)),
    )


def _damage(design: WarpShip, inventory: WarpInventory) -> Iterator[Block]:
    """A place for each result of the effect die."""
    rules = design.rules
    effect = {id: f"Effect die {rolls_text(faces)}" for id, faces in rules.effects.parsed.items()}
    levels = [level.short or level.name for level in rules.structure]
    structure = _steps(levels, inventory.hull)
    yield Row((structure,), f"{effect['structure']}: the next structural level")
    systems = rules.systems_in_order
    yield Checklist(
        tuple(_system(system, inventory[id]) for id, system in systems.items()),
        f"{effect['system']}: roll {rules.system_dice}D for a system",
    )
    for id, system in systems.items():
        if system.steps and design.has(system):
            caption = f"{system.name}, hit by hit: {in_a_sentence(system.result)}"
            yield Row((_steps(system.steps, inventory[f"{id}-penalty"], caption),))
    if steps := [*map(str, design.mnv_steps)]:
        yield Row((_steps(steps, inventory["mnv"], f"{effect['mnv']}: MNV, hit by hit"),))


def _system(system: WarpSystem, aboard: Sequence[DamageGroup]) -> tuple[Ticks, str]:
    rolls, name = rolls_text(system.rolls), system.name
    if aboard:
        return ticks_for(aboard[0]), f"{rolls}: {name}"
    return Ticks(0, "", "box"), f"{rolls}: No {in_a_sentence(name)}"


def _steps(steps: Sequence[str], groups: Sequence[DamageGroup], caption: str = "") -> Mount:
    boxes = tuple(labelled_boxes(group, [step]) for group, step in zip(groups, steps, strict=False))
    return Mount((), stores=boxes, caption=caption, inline=True)
