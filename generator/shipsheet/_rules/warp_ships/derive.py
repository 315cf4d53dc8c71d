"""The Mini-Six stat block, with its working."""

from collections.abc import Iterator

from shipsheet._rules.derived import BillLine, Derived, Value, Worked
from shipsheet._rules.warp_ships.design import WarpAttack, WarpShip, evasion_bonus
from shipsheet._rules.warp_ships.rules_data import CONVENTIONAL, EXO_BEAM, LAUNCHER
from shipsheet._rules.warp_ships.wording import (
    MISSILE_HEADS,
    fraction_text,
    missile_figures,
    weapon_figures,
)
from shipsheet._wording import plural, signed

VALUE_TITLES = {
    "scale": "Scale, from size",
    "body": "Body dice, from armour",
    "move": "Speed at full burn, from agility",
    "mnv": "Manoeuvrability dice, from agility",
    "evasion_bonus": "What MNV adds to the Defence of an evading ship",
    "skill": "The skill that flies it",
    "crew": "Crew, as typed",
    "passengers": "Passengers, as typed",
    "warp": "Its best Warp Factor, as typed",
    "conventional_weapons": "Weapons other than exo-beams and launchers",
    "max_per_target": "How many of those may fire at one target",
    "exo_beam_arrays": "Exo-beam arrays",
    "exo_beam_shots": "The most shots a round in each exo-beam mode",
    "missile_launchers": "Missile launchers",
    "missile_depletion": "The depletion dice of its missiles",
    "damage_by_size": "The damage roll of each weapon, mode and warhead against each size",
}


def derive(design: WarpShip) -> Derived:
    return Derived(_stat_block(design) | _armament(design), tuple(_bill(design)))


def _stat_block(design: WarpShip) -> dict[str, Worked]:
    entry, rules, mnv = design.entry, design.rules, design.agility.mnv
    agility = f"agility {signed(entry['agility'])}"
    per_die = rules.attack.defence_per_die
    return {
        "scale": Worked(design.scale, f"size {entry['size']}"),
        "body": Worked(str(design.armour.body), design.armour.name.lower()),
        "move": Worked(str(design.agility.move), agility),
        "mnv": Worked(str(mnv), agility),
        "evasion_bonus": Worked(evasion_bonus(mnv, rules), f"MNV {mnv} at {per_die} a die (W5)"),
        "skill": Worked(rules.skill, "the same for every ship"),
        "crew": Worked(entry["crew"], "carried over"),
        "passengers": Worked(entry["passengers"], "carried over"),
        "warp": Worked(entry["warp"], "carried over"),
    }


def _armament(design: WarpShip) -> dict[str, Worked]:
    def counted(kind: str) -> Worked:
        parts = (f"{battery.number} {battery.code}" for battery in design.fitted(kind))
        return Worked(design.number_of(kind), " + ".join(parts) or "none fitted")

    share = fraction_text(design.rules.attack.share_per_target)
    limit = f"{share} of {design.number_of(CONVENTIONAL)}, rounded up (W1)"
    modes = design.rules.exo_beam_modes.items()
    costs = ", ".join(f"{id} takes {fraction_text(mode.arrays)}" for id, mode in modes)
    shots = f"{plural(design.number_of(EXO_BEAM), 'array')}; {costs} (W2)"
    supply = design.missile_depletion
    rolls = {attack.id: _by_size(attack, design) for attack in design.attacks}
    return {
        "conventional_weapons": counted(CONVENTIONAL),
        "max_per_target": Worked(design.max_per_target, limit),
        "exo_beam_arrays": counted(EXO_BEAM),
        "exo_beam_shots": Worked(list(design.exo_beam_shots.values()), shots),
        "missile_launchers": counted(LAUNCHER),
        "missile_depletion": Worked(supply and str(supply), "one supply for the ship (W8)"),
        "damage_by_size": Worked(rolls, "damage + weapon's Scale − target's Scale (W3)"),
    }


def _by_size(attack: WarpAttack, design: WarpShip) -> Value:
    if attack.damage is None:
        return None
    sizes = design.rules.sizes_in_order.items()
    return {id: str(attack.roll_against(size.scale)) for id, size in sizes}


def _bill(design: WarpShip) -> Iterator[BillLine]:
    for code, number, weapon, _ in design.batteries:
        scale, damage = weapon_figures(weapon, design.scale)
        rule = {EXO_BEAM: "W2", LAUNCHER: "W9"}.get(weapon.kind, "" if weapon.damage else "W7")
        depletion = f", depletion {weapon.depletion}" if weapon.depletion else ""
        working = f"Scale {scale}, damage {damage}{depletion}"
        yield BillLine(f"{number} × {weapon.name} ({code})", working, rule)
    for missile in design.missiles.values():
        pairs = zip(MISSILE_HEADS, missile_figures(missile, design.rules), strict=True)
        working = ", ".join(f"{head} {figure}" for head, figure in pairs)
        yield BillLine(missile.name, working, "W9" if missile.damage else "W6")
