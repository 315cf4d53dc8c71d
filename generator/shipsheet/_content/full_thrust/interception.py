"""Point defence against salvos and heavy missiles that are placed as markers, not guided."""

from collections.abc import Iterator, Sequence

from shipsheet._content.full_thrust.wording import defence_name
from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._rules.combat.attacks import Attack
from shipsheet._rules.combat.point_defence import past
from shipsheet._rules.combat.strikes import strike_of
from shipsheet._rules.full_thrust.attacks import HEAVY_MISSILE, MISSILES
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.rules_data import FullThrustRules
from shipsheet._rules.full_thrust.weapons import WeaponMode, weapons_of
from shipsheet._wording import capitalised

_GUNS = range(7)


def interception_tables(
    catalogue: Catalogue,
    rules: FullThrustRules,
    designs: Sequence[FullThrustShip],
    is_whole_game: bool,
) -> Iterator[OddsTable]:
    """Ships with missiles meet every kind of defence, and ships with defences every missile.

    In a whole game, they meet only each other's.
    """
    weapons = weapons_of(catalogue, rules, designs)
    every = weapons_of(catalogue, rules, ()) if designs and not is_whole_game else weapons
    armed = any(weapon.kind.warhead for weapon in weapons)
    defences = _by_dice(every if armed else weapons)
    missiles = {w.kind.warhead: w.attack for w in reversed(every) if w.kind.warhead and w.shots}
    for name, warhead in rules.warheads.items():
        if defences and name in missiles:
            yield _table(name, missiles[name], warhead.heavy, defences)


def _by_dice(weapons: Sequence[WeaponMode]) -> list[list[WeaponMode]]:
    """Weapons that roll alike at missiles share a row."""
    alike: dict[object, dict[str, WeaponMode]] = {}
    for weapon in weapons:
        if defence := weapon.defence:
            rolls = defence.roll_for(MISSILES), defence.roll_for(HEAVY_MISSILE)
            alike.setdefault(rolls, {}).setdefault(weapon.id, weapon)
    return [list(each.values()) for each in alike.values()]


def _table(name: str, attack: Attack, heavy: bool, defences: list[list[WeaponMode]]) -> OddsTable:
    strike, rows = strike_of(attack, attack.shots[0]), []
    note = "The chance is that any gets through."
    for first, *others in defences:
        assert first.defence
        through = past(strike, first.defence, _GUNS)
        cells = tuple(Cell(chance=each.chance_through, mean=each.mean_damage) for each in through)
        labels = (capitalised(first.defence_name),)
        rows.append(OddsRow(labels, cells, capitalised(defence_name(first))))
        if others:
            note += f" As {first.defence_name}: {', '.join(each.defence_name for each in others)}."
    what = f"A {name} missile" if heavy else "A salvo" if name == "standard" else f"A {name} salvo"
    return OddsTable(
        f"{name}-intercepted",
        f"{what} against point defence",
        ("Guns firing at it",),
        tuple(Cell(str(guns)) for guns in _GUNS),
        tuple(rows),
        note=note,
    )
