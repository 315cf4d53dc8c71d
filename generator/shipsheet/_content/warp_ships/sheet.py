"""What goes on a ship's record sheet."""

from collections.abc import Iterator, Sequence

from shipsheet._content.sheet import (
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
)
from shipsheet._content.warp_ships.sheet_tables import tables
from shipsheet._rules.warp_ships.design import WarpBattery, WarpShip
from shipsheet._rules.warp_ships.rules_data import CONVENTIONAL, LAUNCHER, WarpRules, WarpSystem
from shipsheet._rules.warp_ships.wording import NOTHING, in_a_sentence, rolls_text, weapon_figures
from shipsheet._wording import plural, signed

_BLANK_DICE = "____ D6"  # for the GM to fill in (W8)
_LOG = Log(
    (
        LogColumn("Warp", 1),
        LogColumn("Evading", 0, Ticks(1, "", "box")),
        LogColumn("Targets", 5, at_start=False),
        LogColumn("Temporary damage", 4, at_start=False),
    ),
    "Round",
)


def sheet(design: WarpShip) -> SheetDesign:
    return SheetDesign(
        tuple(_figures(design)),
        (*_damage(design), *_weapons(design)),
        panel=(_facts(design), *_missiles_carried(design)),
        tables=tuple(tables(design)),
        log=_LOG,
    )


def _boxes(count: int, key: str) -> Ticks:
    return Ticks(count, key, "box")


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
        *[f"Tech level {entry['tech_level']}"] * (entry["tech_level"] is not None),
        f"Crew {entry['crew']}",
        f"Passengers {entry['passengers']}",
        _evading(rules),
        *_armament_note(design),
    )
    return Words(phrases, style="small")


def _evading(rules: WarpRules) -> str:
    dice = f"{rules.skill} dice + present MNV dice"
    return f"Defence if evading: {rules.attack.defence_per_die} × ({dice}) + pips"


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
    effect = {id: f"Effect die {rolls_text(faces)}" for id, faces in rules.effects.parsed.items()}
    names = (level.short or level.name for level in rules.structure)
    levels = [*names]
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
        yield _steps(f"{effect['mnv']}: manoeuvrability (MNV) falls to", steps, "mnv")


def _system(id: str, system: WarpSystem, design: WarpShip) -> tuple[Ticks, str]:
    rolls, name = rolls_text(system.rolls), system.name
    if design.has(system):
        return _boxes(1, id), f"{rolls}: {name}"
    return _boxes(0, id), f"{rolls}: No {in_a_sentence(name)}"


def _steps(title: str, steps: Sequence[str], key: str) -> Row:
    boxes = tuple(Ticks(1, key, "box", labels=(step,)) for step in steps)
    return Row((Mount((), stores=boxes, inline=True),), title)
