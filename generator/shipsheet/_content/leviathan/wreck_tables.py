"""Tables of how ships blow up, and what that does to their neighbours."""

from collections.abc import Iterator, Sequence

from shipsheet._content.leviathan.wording import detonation_rolls, safe_rolls
from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._measure import Measure
from shipsheet._rules.leviathan import wrecks
from shipsheet._rules.leviathan.design import LeviathanShip
from shipsheet._rules.leviathan.rules_data import HulkRules, LeviathanRules
from shipsheet._rules.leviathan.wording import dice_text
from shipsheet._wording import capitalised, plural, roll_text


def wreck_tables(
    ships: Sequence[LeviathanShip], rules: LeviathanRules, measure: Measure
) -> Iterator[OddsTable]:
    yield _detonation(rules.hulk)
    yield _reactor(rules)
    yield _blast(ships, rules, measure)


def _detonation(hulk: HulkRules) -> OddsTable:
    rolls = detonation_rolls(hulk)
    chances = (wrecks.detonation_chance([overdamage], hulk) for overdamage in range(len(rolls)))
    rows = (
        OddsRow((f"{dice_text(hulk.die)} needed",), tuple(map(Cell, rolls.values()))),
        OddsRow(("Detonates",), tuple(Cell(chance=chance) for chance in chances)),
    )
    note = (
        "Roll at the turn's end: once for the last hull box, and once for each later attack (L9). "
        f"On {safe_rolls(hulk)} the hulk is safe for good."
    )
    title, columns = "Detonation of a hulk", tuple(map(Cell, rolls))
    return OddsTable("detonation", title, ("Overdamage",), columns, rows, note=note)


def _reactor(rules: LeviathanRules) -> OddsTable:
    power = rules.power
    icons = range(power.blocks, 0, -1)
    rows = tuple(
        OddsRow(
            (f"Row {row}", roll_text(fails_on)),
            tuple(Cell(chance=wrecks.reactor_chance(left, fails_on, power)) for left in icons),
        )
        for row, fails_on in enumerate(rules.hull.core_thresholds, start=1)
    )
    note = (
        "The chance that a threshold check destroys the ship. Each power icon that fails rolls "
        f"{dice_text(power.reactor_roll)}, and the reactor blows on {power.reactor_blows_on}."
    )
    columns = tuple(Cell(plural(left, "icon")) for left in icons)
    return OddsTable("reactor", "Reactor", ("Hull lost", "Icon fails on"), columns, rows, note=note)


def _blast(ships: Sequence[LeviathanShip], rules: LeviathanRules, measure: Measure) -> OddsTable:
    hulk = rules.hulk
    distances = wrecks.blast_distances(hulk)
    rows = tuple(
        OddsRow(
            (capitalised(name), dice_text(wreck.detonation)),
            tuple(Cell(mean=wrecks.blast_mean(wreck.detonation, at, hulk)) for at in distances),
        )
        for name, wreck in rules.types.as_typed().items()
        if not ships or any(ship.type_name == name for ship in ships)
    )
    columns = tuple(Cell(measure.length(distance)) for distance in distances)
    note = (
        "It strikes each of the three facings towards the wreck, by distance rounded down. "
        f"Each die loses 1 for every {measure.length(hulk.blast_step)}. Screens do nothing (L10)."
    )
    return OddsTable("blast", "Blast", ("Wreck", "Dice"), columns, rows, note=note)
