"""Point defence against salvos and heavy missiles that are placed as markers, not guided."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._content.full_thrust.wording import defence_name
from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._rules.full_thrust.attacks import DefensiveFire, NamedDie, Shot, mean_left
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.rules_data import FullThrustRules
from shipsheet._rules.full_thrust.weapons import WeaponMode, weapons_of
from shipsheet._wording import capitalised

_GUNS = range(7)


def interception_tables(
    catalogue: Catalogue, rules: FullThrustRules, designs: Sequence[FullThrustShip]
) -> Iterator[OddsTable]:
    """Ships with missiles meet every kind of defence, and ships with defences every missile."""
    weapons = weapons_of(catalogue, rules, designs)
    every = weapons_of(catalogue, rules, ()) if designs else weapons
    own = [weapon for weapon in weapons if weapon.defence]
    armed = any(weapon.kind.warhead for weapon in weapons)
    defences = _by_dice(every if armed else own)
    missiles = {w.kind.warhead: w.shots[0] for w in reversed(every) if w.kind.warhead and w.shots}
    for name, warhead in rules.warheads.items():
        if defences and name in missiles:
            yield _table(name, missiles[name], warhead.heavy, defences)


def _by_dice(weapons: Sequence[WeaponMode]) -> list[list[WeaponMode]]:
    """Weapons that roll alike share a row."""
    alike: dict[DefensiveFire, dict[str, WeaponMode]] = {}
    for weapon in weapons:
        if defence := weapon.defence:
            alike.setdefault(defence._replace(note=""), {}).setdefault(weapon.id, weapon)
    return [list(each.values()) for each in alike.values()]


def _table(name: str, shot: Shot, heavy: bool, defences: list[list[WeaponMode]]) -> OddsTable:
    cell = _heavy_past if heavy else _salvo_past
    rows = tuple(
        OddsRow(
            (capitalised(first.defence_name),),
            tuple(cell(shot, first.defence, guns) for guns in _GUNS),
            capitalised(defence_name(first)),
        )
        for first, *_ in defences
        if first.defence
    )
    what = f"A {name} missile" if heavy else "A salvo" if name == "standard" else f"A {name} salvo"
    note = "The chance is that any gets through."
    for first, *others in (each for each in defences if len(each) > 1):
        note += f" As {first.defence_name}: {', '.join(each.defence_name for each in others)}."
    columns = tuple(Cell(str(guns)) for guns in _GUNS)
    return OddsTable(
        f"{name}-intercepted",
        f"{what} against point defence",
        ("Guns firing at it",),
        columns,
        rows,
        note=note,
    )


def _heavy_past(shot: Shot, defence: DefensiveFire, guns: int) -> Cell:
    chance = defence.misses_heavy(guns)
    return Cell(chance=chance, mean=chance * shot.mean_damage())


def _salvo_past(shot: Shot, defence: DefensiveFire, guns: int) -> Cell:
    """One die says how many are on target; a salvo with no such die has all its `dice`."""
    faces = shot.roll.hits if isinstance(shot.roll, NamedDie) else (shot.dice,)
    kills = defence.kill_chances(guns, max(faces))[guns]
    chance = Fraction(sum(sum(kills[:missiles]) for missiles in faces), len(faces))
    left = Fraction(sum(mean_left(missiles, kills) for missiles in faces), len(faces))
    return Cell(chance=chance, mean=left * shot.mean_of_a_hit())
