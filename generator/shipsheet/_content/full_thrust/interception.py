"""Point defence against salvos and heavy missiles that are placed as markers, not guided."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.dice import chance_of
from shipsheet._rules.full_thrust import odds
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.fire import Shot
from shipsheet._rules.full_thrust.weapons import Weapon, weapons_of
from shipsheet._wording import capitalised

_GUNS = range(7)


def interception_tables(
    catalogue: Catalogue, figures: ParsedRecord, weapons: Sequence[Weapon]
) -> Iterator[OddsTable]:
    """Ships with missiles meet every kind of defence, and ships with defences every missile."""
    if figures["guidance"]:
        return
    every = weapons_of(catalogue, figures, ())
    own = [weapon for weapon in weapons if weapon.defence]
    armed = any(weapon.kind["warhead"] for weapon in weapons)
    defences = _by_dice(every if armed else own)
    missiles = {
        w.kind["warhead"]: w.shots[0] for w in reversed(every) if w.kind["warhead"] and w.shots
    }
    for name, warhead in figures["warheads"].items():
        if defences and name in missiles:
            yield _table(name, missiles[name], warhead["heavy"], defences, figures)


def _by_dice(weapons: Sequence[Weapon]) -> list[list[Weapon]]:
    """Weapons that roll alike share a row."""
    alike: dict[tuple[str, int, int], dict[str, Weapon]] = {}
    for weapon in weapons:
        if defence := weapon.defence:
            key = (defence["die"], defence["dice"], defence["heavy"])
            alike.setdefault(key, {}).setdefault(weapon.id, weapon)
    return [list(each.values()) for each in alike.values()]


def _table(
    name: str, shot: Shot, heavy: bool, defences: list[list[Weapon]], figures: ParsedRecord
) -> OddsTable:
    cell = _heavy_past if heavy else _salvo_past
    rows = tuple(
        OddsRow(
            (capitalised(first.defence_name),),
            tuple(cell(shot, first.defence, guns, figures) for guns in _GUNS),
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


def _heavy_past(shot: Shot, defence: ParsedRecord, guns: int, figures: ParsedRecord) -> Cell:
    chance = (1 - chance_of(defence["heavy"])) ** (guns * defence["dice"])
    return Cell(chance=chance, mean=chance * odds.mean_damage(shot, figures))


def _salvo_past(shot: Shot, defence: ParsedRecord, guns: int, figures: ParsedRecord) -> Cell:
    """One die says how many are on target; a salvo with no such die has all its `dice`."""
    faces = figures["dice"][shot.roll]["hits"] if isinstance(shot.roll, str) else [shot.dice]
    dice = guns * defence["dice"]
    kills = odds.kill_chances(figures["dice"][defence["die"]], dice, max(faces))[dice]
    chance = Fraction(sum(sum(kills[:missiles]) for missiles in faces), len(faces))
    left = Fraction(sum(odds.mean_left(missiles, kills) for missiles in faces), len(faces))
    return Cell(chance=chance, mean=left * odds.mean_of_a_hit(shot, figures))
