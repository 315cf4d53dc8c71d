"""Range-band tables for weapons that fire straight at a ship, and the tables that follow them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from shipsheet._cards.model import Band, Cell, OddsRow, OddsTable
from shipsheet._measure import Measure
from shipsheet._reading.forms import Entry
from shipsheet._rules.full_thrust import odds
from shipsheet._rules.full_thrust.bill import capitalised
from shipsheet._rules.full_thrust.catalogue import Catalogue, plural_name
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.fire import Shot, stealth_factors
from shipsheet._rules.full_thrust.missile_tables import missile_tables
from shipsheet._rules.full_thrust.weapon_table import die_text
from shipsheet._rules.full_thrust.weapons import Weapon, bands_agree, weapons_of
from shipsheet._rules.kinds import faces_text, roll_text


def range_tables(
    catalogue: Catalogue, figures: Entry, designs: Sequence[Design], measure: Measure
) -> Iterator[OddsTable]:
    weapons = weapons_of(catalogue, figures, designs)
    guns = sorted(weapons, key=lambda weapon: weapon.kind["group"] != "weapon")
    for family in _families([gun for gun in guns if gun.shots]):
        factors = stealth_factors(figures)
        for level, factor in enumerate(factors if family[0].heeds_stealth else factors[:1]):
            target = f"stealth {level}" if family[0].heeds_stealth else "any stealth"
            yield _band_table(family, factor, target if figures["stealth"] else "", figures)
    yield from missile_tables(catalogue, figures, weapons, designs, measure)
    yield _thresholds(figures["hull"])


def bands_of(shots: Sequence[Shot], factor: Fraction = Fraction(1)) -> list[Band]:
    limits = [Fraction(0), *(shot.up_to * factor for shot in shots)]
    return [Band(*ends) for ends in pairwise(limits)]


def _families(weapons: Sequence[Weapon]) -> list[list[Weapon]]:
    """Variants of one item share a table as long as their bands agree."""
    families: list[list[Weapon]] = []
    for weapon in weapons:
        kin = (each for each in families if all(bands_agree(weapon, other) for other in each))
        if family := next(kin, None):
            family.append(weapon)
        else:
            families.append([weapon])
    return families


def _band_table(family: list[Weapon], factor: Fraction, target: str, figures: Entry) -> OddsTable:
    longest = max((weapon.shots for weapon in family), key=len)
    aims = [[_aim(shot, figures) for shot in weapon.shots] for weapon in family]
    # Where all roll alike, the roll stands once, over the column.
    alike = all(each == aims[0] for each in aims)
    columns = tuple(
        (aims[0][at] if alike else Cell())._replace(band=band)
        for at, band in enumerate(bands_of(longest, factor))
    )
    rows = []
    for weapon, aim in zip(family, aims, strict=True):
        cells: list[Cell | None] = [
            (Cell() if alike else each)._replace(mean=odds.mean_damage(shot, figures))
            for shot, each in zip(weapon.shots, aim, strict=True)
        ]
        cells += [None] * (len(longest) - len(cells))
        rows.append(OddsRow((capitalised(weapon.label),), tuple(cells)))
    kind = family[0].kind
    title = capitalised(plural_name(kind)) + ("" if kind["group"] == "weapon" else " at ships")
    note = " ".join(_notes(family, figures))
    return OddsTable(family[0].id, title, ("Weapon",), columns, tuple(rows), target, note=note)


def _aim(shot: Shot, figures: Entry) -> Cell:
    roll = shot.roll
    if isinstance(roll, str):
        faces = enumerate(figures["dice"][roll]["hits"], start=1)
        roll = next((face for face, hits in faces if hits), odds.FACES + 1)
    text = roll_text(roll) if shot.dice == 1 else f"{shot.dice} at {roll_text(roll)}"
    return Cell(text, odds.chance_to_hit(shot, figures))


def _notes(family: list[Weapon], figures: Entry) -> Iterator[str]:
    fired = [shot for weapon in family for shot in weapon.shots]
    for die in dict.fromkeys(shot.roll for shot in fired if isinstance(shot.roll, str)):
        where = "" if all(shot.roll == die for shot in fired) else f"As {die.upper()}: "
        yield f"{where}{die_text(figures['dice'][die], 'hit', 'hits')}."
    if any(shot.doubles_on for shot in fired):
        yield "Doubling is counted."


def _thresholds(hull: Entry) -> OddsTable:
    def cell(least: int) -> Cell:
        return Cell(faces_text(least) if least <= odds.FACES else "never", odds.chance_of(least))

    rows = tuple(
        OddsRow((name,), tuple(cell(least + bonus) for least in hull["thresholds"]))
        for name, bonus in (("System", 0), ("Core system", hull["core_bonus"]))
    )
    columns = tuple(Cell(f"Row {row}") for row in range(1, len(hull["thresholds"]) + 1))
    note = "The chance that each one fails. After the third row, the rolls are our ruling."
    return OddsTable("thresholds", "Threshold checks", ("Fails on",), columns, rows, note=note)
