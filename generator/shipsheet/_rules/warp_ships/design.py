"""A ship in the game's terms, and the attacks that it can make."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from shipsheet._reading.findings import Place
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.warp_ships.die_codes import DieCode
from shipsheet._rules.warp_ships.figures import (
    CONVENTIONAL,
    EXO_BEAM,
    LAUNCHER,
    as_spelt,
    mode_id,
    sizes_of,
    weapons_of,
)


class Battery(NamedTuple):
    """All of a ship's weapons of one code."""

    code: str
    number: int
    weapon: ParsedRecord
    place: Place  # where the code was first typed

    @property
    def depletes(self) -> bool:
        return self.weapon["kind"] == LAUNCHER or self.weapon["depletion"] is not None


class Attack(NamedTuple):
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


class Design(NamedTuple):
    entry: ParsedRecord
    figures: ParsedRecord
    scale: int
    armour: ParsedRecord
    agility: ParsedRecord
    batteries: tuple[Battery, ...]
    missiles: dict[str, ParsedRecord]

    def fitted(self, *kinds: str) -> list[Battery]:
        return [battery for battery in self.batteries if battery.weapon["kind"] in kinds]

    def has(self, system: ParsedRecord) -> bool:
        return not system["needs"] or bool(self.fitted(*system["needs"]))

    def number_of(self, *kinds: str) -> int:
        return sum(battery.number for battery in self.fitted(*kinds))

    @property
    def max_per_target(self) -> int:
        share: Fraction = self.figures["attack"]["share_per_target"]
        return ceil(self.number_of(CONVENTIONAL) * share)

    @property
    def exo_beam_shots(self) -> dict[str, int]:
        """The most in a round, by the attack's id, if every array fires in that mode."""
        arrays, modes = self.number_of(EXO_BEAM), self.figures["exo_beam_modes"]
        return {mode_id(id): arrays // mode["arrays"] for id, mode in modes.items()}

    @property
    def attacks(self) -> list[Attack]:
        weapons = {battery.code: battery.weapon for battery in self.batteries}
        return list(_attacks(self.figures, weapons, self.missiles, self.scale))

    @property
    def usable_attacks(self) -> list[Attack]:
        """Without the modes that need more arrays than it has."""
        shots = self.exo_beam_shots
        return [attack for attack in self.attacks if shots.get(attack.id, 1)]


def design_of(entry: ParsedRecord, figures: ParsedRecord) -> Design:
    weapons = weapons_of(figures)
    batteries: dict[str, Battery] = {}
    for code, number, place in entry["weapons"]:
        so_far = batteries.get(code, Battery(code, 0, weapons[code], place))
        batteries[code] = so_far._replace(number=so_far.number + number)
    return Design(
        entry,
        figures,
        sizes_of(figures)[entry["size"]]["scale"],
        as_spelt(figures["armor"])[entry["armor"]],
        next(row for row in figures["agility"] if row["agility"] == entry["agility"]),
        tuple(batteries.values()),
        {id: figures["missiles"][id] for id in entry["missiles"]},
    )


def evasion_bonus(mnv: DieCode, figures: ParsedRecord) -> int:
    per_die: int = figures["attack"]["defence_per_die"]
    return per_die * mnv.number + mnv.plus


def every_attack(figures: ParsedRecord) -> list[Attack]:
    return list(_attacks(figures, weapons_of(figures), figures["missiles"], None))


def _attacks(
    figures: ParsedRecord,
    weapons: dict[str, ParsedRecord],
    missiles: Iterable[str],
    ship_scale: int | None,
) -> Iterator[Attack]:
    for code, weapon in weapons.items():
        if weapon["kind"] == CONVENTIONAL:
            scale = ship_scale if weapon["scale"] is None else weapon["scale"]
            yield Attack(code, weapon["name"], CONVENTIONAL, scale, weapon["damage"])
    if any(weapon["kind"] == EXO_BEAM for weapon in weapons.values()):
        for id, mode in figures["exo_beam_modes"].items():
            name = f"{id.capitalize()} exo-beam"
            yield Attack(mode_id(id), name, EXO_BEAM, mode["scale"], mode["damage"])
    for id in missiles:
        missile = figures["missiles"][id]
        yield Attack(id, missile["name"], LAUNCHER, figures["warhead_scale"], missile["damage"])
