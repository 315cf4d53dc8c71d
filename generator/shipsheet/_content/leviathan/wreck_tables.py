"""Tables of how ships blow up, and what that does to their neighbours."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._content.odds_table import Cell, OddsRow, OddsTable
from shipsheet._measure import Measure
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.leviathan import odds
from shipsheet._rules.leviathan.design import Design
from shipsheet._rules.leviathan.figures import as_typed
from shipsheet._rules.leviathan.wording import dice_text
from shipsheet._wording import capitalised, faces_text, plural, roll_text


def wreck_tables(
    ships: Sequence[Design], figures: ParsedRecord, measure: Measure
) -> Iterator[OddsTable]:
    yield _detonation(figures["hulk"])
    yield _reactor(figures)
    yield _blast(ships, figures, measure)


def detonation_rolls(hulk: ParsedRecord) -> Iterator[tuple[str, str]]:
    """Each amount of overdamage from 0, and what the die must then show."""
    worst, sides = odds.worst_overdamage(hulk), hulk["die"].sides
    for overdamage in range(worst + 1):
        least = odds.detonates_on(overdamage, hulk)
        roll = "–" if least > sides else str(least) if least == sides else f"{least}+"
        yield f"{overdamage}{'+' * (overdamage == worst)}", roll


def safe_rolls(hulk: ParsedRecord) -> str:
    return faces_text(1, hulk["safe_up_to"]) if hulk["safe_up_to"] else "no roll"


def _detonation(hulk: ParsedRecord) -> OddsTable:
    amounts, rolls = zip(*detonation_rolls(hulk), strict=True)
    chances = (Cell(chance=odds.detonation_chance([n], hulk)) for n in range(len(amounts)))
    rows = (
        OddsRow((f"{dice_text(hulk['die'])} needed",), tuple(map(Cell, rolls))),
        OddsRow(("Detonates",), tuple(chances)),
    )
    note = (
        "Roll as the last hull box goes, and after each later attack (L9). "
        f"On {safe_rolls(hulk)} the hulk is safe for good."
    )
    columns = tuple(map(Cell, amounts))
    return OddsTable(
        "detonation", "Detonation of a hulk", ("Overdamage",), columns, rows, note=note
    )


def _reactor(figures: ParsedRecord) -> OddsTable:
    hull, power = figures["hull"], figures["power"]
    icons = range(power["blocks"], 0, -1)
    rows = tuple(
        OddsRow(
            (f"Row {row}", roll_text(threshold + hull["core_bonus"])),
            tuple(Cell(chance=odds.reactor_chance_at(threshold, n, figures)) for n in icons),
        )
        for row, threshold in enumerate(hull["thresholds"], start=1)
    )
    note = (
        f"The chance that a threshold check destroys the ship. Each power icon that fails rolls "
        f"{dice_text(power['reactor_roll'])}, and the reactor blows on {power['reactor_blows_on']}."
    )
    columns = tuple(Cell(plural(count, "icon")) for count in icons)
    heads = ("Hull lost", "Icon fails on")
    return OddsTable("reactor", "Reactor", heads, columns, rows, note=note)


def _blast(ships: Sequence[Design], figures: ParsedRecord, measure: Measure) -> OddsTable:
    hulk = figures["hulk"]
    steps = range(hulk["blast_range"] // hulk["blast_step"] + 1)
    rows = tuple(
        OddsRow(
            (capitalised(name), dice_text(row["detonation"])),
            tuple(Cell(mean=odds.reduced_mean(row["detonation"], step)) for step in steps),
        )
        for name, row in as_typed(figures["types"]).items()
        if not ships or any(ship.type == name for ship in ships)
    )
    columns = tuple(Cell(measure.length(Fraction(step * hulk["blast_step"]))) for step in steps)
    note = (
        "It strikes each of the three facings towards the wreck, by distance rounded down. "
        f"Each die loses 1 for every {measure.length(hulk['blast_step'])}. "
        "Screens do nothing (L10)."
    )
    return OddsTable("blast", "Blast", ("Wreck", "Dice"), columns, rows, note=note)
