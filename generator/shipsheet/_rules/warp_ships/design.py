"""A ship in the game's terms, and the attacks that it can make."""

from collections.abc import Iterable, Iterator
from math import ceil
from typing import NamedTuple

from shipsheet._reading.findings import Place
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.dice import Dice
from shipsheet._rules.warp_ships.die_codes import DieCode
from shipsheet._rules.warp_ships.rules_data import (
    CONVENTIONAL,
    EXO_BEAM,
    LAUNCHER,
    Agility,
    WarpArmour,
    WarpMissile,
    WarpRules,
    WarpSystem,
    WarpWeapon,
    mode_id,
)


class WarpBattery(NamedTuple):
    """All of a ship's weapons of one code."""

    code: str
    number: int
    weapon: WarpWeapon
    place: Place  # where the code was first typed

    @property
    def depletes(self) -> bool:
        return self.weapon.kind == LAUNCHER or self.weapon.depletion is not None

    @property
    def supplies(self) -> int:
        """How many can run out. Each gun has its own, but launchers share one (W8)."""
        return 1 if self.weapon.kind == LAUNCHER else self.number


class WarpAttack(NamedTuple):
    """A conventional weapon, an exo-beam mode or a warhead."""

    id: str
    name: str
    kind: str  # of the weapon that makes it
    scale: int | None  # none only for a weapon that has its ship's, and is on no ship
    damage: DieCode | None  # none if special

    def roll_against(self, scale: int) -> DieCode | None:
        if self.damage is None or self.scale is None:
            return None
        return self.damage.shifted(self.scale - scale)


class WarpShip(NamedTuple):
    entry: ParsedRecord
    rules: WarpRules
    scale: int
    armour: WarpArmour
    agility: Agility
    batteries: tuple[WarpBattery, ...]
    missiles: dict[str, WarpMissile]

    def fitted(self, *kinds: str) -> list[WarpBattery]:
        return [battery for battery in self.batteries if battery.weapon.kind in kinds]

    def has(self, system: WarpSystem) -> bool:
        return not system.needs or bool(self.fitted(*system.needs))

    def number_of(self, *kinds: str) -> int:
        return sum(battery.number for battery in self.fitted(*kinds))

    @property
    def missile_depletion(self) -> Dice | None:
        """The dice of its one supply of missiles, where the file or the rules give them (W8)."""
        dice = [each.depletion for each in self.entry["weapons"]]
        dice += [battery.weapon.depletion for battery in self.fitted(LAUNCHER)]
        return next(filter(None, dice), None)

    @property
    def max_per_target(self) -> int:
        return ceil(self.number_of(CONVENTIONAL) * self.rules.attack.share_per_target)

    @property
    def exo_beam_shots(self) -> dict[str, int]:
        """The most in a round, by the attack's id, if every array fires in that mode."""
        arrays, modes = self.number_of(EXO_BEAM), self.rules.exo_beam_modes
        return {mode_id(id): arrays // mode.arrays for id, mode in modes.items()}

    @property
    def mnv_steps(self) -> list[DieCode]:
        """What its MNV falls to, hit by hit."""
        mnv, lost = self.agility.mnv, self.rules.mnv_lost
        return [DieCode(max(0, dice - lost), plus=mnv.plus) for dice in range(mnv.number, 0, -lost)]

    @property
    def attacks(self) -> list[WarpAttack]:
        weapons = {battery.code: battery.weapon for battery in self.batteries}
        return list(_attacks(self.rules, weapons, self.missiles, self.scale))

    @property
    def usable_attacks(self) -> list[WarpAttack]:
        """Without the modes that need more arrays than it has."""
        shots = self.exo_beam_shots
        return [attack for attack in self.attacks if shots.get(attack.id, 1)]


def design_of(entry: ParsedRecord, rules: WarpRules) -> WarpShip:
    weapons = rules.weapons_by_code
    batteries: dict[str, WarpBattery] = {}
    for code, number, place, _ in entry["weapons"]:
        so_far = batteries.get(code, WarpBattery(code, 0, weapons[code], place))
        batteries[code] = so_far._replace(number=so_far.number + number)
    return WarpShip(
        entry,
        rules,
        rules.sizes_in_order[entry["size"]].scale,
        rules.armor.as_typed()[entry["armor"]],
        next(row for row in rules.agility if row.agility == entry["agility"]),
        tuple(batteries.values()),
        {id: rules.missiles[id] for id in entry["missiles"]},
    )


def evasion_bonus(mnv: DieCode, rules: WarpRules) -> int:
    return rules.attack.defence_per_die * mnv.number + mnv.plus


def every_attack(rules: WarpRules) -> list[WarpAttack]:
    return list(_attacks(rules, rules.weapons_by_code, rules.missiles, None))


def _attacks(
    rules: WarpRules,
    weapons: dict[str, WarpWeapon],
    missiles: Iterable[str],
    ship_scale: int | None,
) -> Iterator[WarpAttack]:
    for code, weapon in weapons.items():
        if weapon.kind == CONVENTIONAL:
            scale = ship_scale if weapon.scale is None else weapon.scale
            yield WarpAttack(code, weapon.name, CONVENTIONAL, scale, weapon.damage)
    if any(weapon.kind == EXO_BEAM for weapon in weapons.values()):
        for id, mode in rules.exo_beam_modes.items():
            name = f"{id.capitalize()} exo-beam"
            yield WarpAttack(mode_id(id), name, EXO_BEAM, mode.scale, mode.damage)
    for id in missiles:
        missile = rules.missiles[id]
        yield WarpAttack(id, missile.name, LAUNCHER, rules.warhead_scale, missile.damage)
