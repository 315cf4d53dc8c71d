"""Beside the diagram: this ship's own weapons in figures, and its log of power and orders."""

from collections import Counter
from collections.abc import Iterator

from shipsheet._content.leviathan.wreck_tables import detonation_rolls, safe_rolls
from shipsheet._content.sheet import Block, Checklist, Log, Table, Ticks
from shipsheet._measure import Measure
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.leviathan.design import SIDES, Design, Spinal
from shipsheet._rules.leviathan.odds import bands_of, spinal_bands
from shipsheet._rules.leviathan.wording import band_text, dice_text
from shipsheet._wording import capitalised, faces_scoring, plural, roll_text, scores_text

_SAFE = Ticks(1, "hulk-safe", "box")


def panel(ship: Design, figures: ParsedRecord, measure: Measure) -> Iterator[Block]:
    if ship.bays:
        yield _bays(ship, figures, measure)
        yield _bay_scores(figures)
    if ship.spinal:
        yield _spinal(ship.spinal, figures, measure)
    yield Table(("System", "Effect"), tuple(_effects(ship, figures, measure)), "ll")
    yield _hulk(figures["hulk"])


def brief(figures: ParsedRecord) -> Checklist:
    """The panel's one box, for a compact sheet."""
    return Checklist(((_SAFE, f"Hulk is safe: rolled {safe_rolls(figures['hulk'])}"),))


def _power_users(ship: Design) -> dict[str, str]:
    """What is aboard that draws power, by its heading in the log."""
    users = (
        ("Thr", "thrust", True),
        ("Scr", "screens", ship.screens),
        ("P", "port", any(ship.arc_dice["P"])),
        ("S", "starboard", any(ship.arc_dice["S"])),
        ("Spn", "spinal", ship.spinal),
    )
    return {heading: name for heading, name, fitted in users if fitted}


def power_log(ship: Design) -> Log:
    power = [(heading, 2) for heading in _power_users(ship)]
    return Log((*power, ("Orders", 9), ("Facing", 3), ("Speed", 3)))


def _bays(ship: Design, figures: ParsedRecord, measure: Measure) -> Table:
    by_arc: dict[str, Counter[tuple[int, ...]]] = {arc: Counter() for arc in SIDES}
    for bay in ship.bays:
        by_arc[bay.arc][bay.dice] += bay.number
    names = {arc: (f"{side.name} bay", f"all {side.name} bays") for arc, side in SIDES.items()}
    if by_arc["P"] == by_arc["S"]:
        names["P"] = ("P or S bay", "whole broadside")
        del names["S"]
    rows: list[tuple[str | Ticks, ...]] = []
    for arc, (one, together) in names.items():
        lines = [(capitalised(one), dice) for dice in by_arc[arc]]
        if by_arc[arc].total() > 1:
            lines.append((capitalised(together), tuple(ship.arc_dice[arc])))
        rows += [(label, *(str(n or "–") for n in dice)) for label, dice in lines]
    bands = (band_text(band, measure) for band in bands_of(figures["bays"]["bands"]))
    return Table((f"Dice by range ({measure.unit})", *bands), tuple(rows))


def _bay_scores(figures: ParsedRecord) -> Table:
    lines = figures["bays"]["scores"]
    rows = tuple(
        (f"{damage} damage on", *(faces_scoring(damage, scores) or "–" for scores in lines))
        for damage in sorted({score for scores in lines for score in scores} - {0})
    )
    head = f"Screen (reroll each {roll_text(figures['reroll_on'])})"
    return Table((head, *map(str, range(len(lines)))), rows)


def _spinal(mount: Spinal, figures: ParsedRecord, measure: Measure) -> Table:
    bands, rolls = zip(*spinal_bands(mount, figures), strict=True)
    head = (f"Spinal mount {mount.letter}", *(band_text(band, measure) for band in bands))
    row = (f"{dice_text(mount.damage)}, half on armour", *map(roll_text, rolls))
    return Table(head, (row,))


def _effects(ship: Design, figures: ParsedRecord, measure: Measure) -> Iterator[tuple[str, str]]:
    if launcher := ship.launcher:
        circle = measure.length(figures["missiles"]["blast_diameter"])
        yield (
            f"Missiles {launcher.letter}",
            f"To {measure.length(launcher.range)}, circle {circle} across: "
            f"{dice_text(launcher.hit_die)} hit, {dice_text(launcher.damage_die)} − screen each",
        )
    if ship.pdaf:
        pdaf = figures["pdaf"]
        yield (
            plural(ship.pdaf, "PDAF"),
            f"To {measure.length(pdaf['range'])}: kills {scores_text(pdaf['scores'])}; "
            f"reroll each {roll_text(figures['reroll_on'])}",
        )
    for name, kind in (("Fighters", "fighters"), ("Small craft", "small_craft")):
        if ship.entry[kind]:
            craft = figures["craft"]
            first, second = (craft[kind][move] for move in ("move", "second_move"))
            moves = f"Move {measure.number(first)} + {measure.length(second)}"
            yield name, f"{moves}; attack within {measure.length(craft['attack_range'])}"
    power = figures["power"]
    yield (
        plural(power["blocks"], "power block"),
        f"Log them below: {', '.join(_power_users(ship).values())}",
    )
    blows = f"{power['reactor_blows_on']} on {dice_text(power['reactor_roll'])}"
    yield "A block fails", f"{blows} detonates the ship"


def _hulk(hulk: ParsedRecord) -> Table:
    amounts, rolls = zip(*detonation_rolls(hulk), strict=True)
    row = (f"Detonates on {dice_text(hulk['die'])}", *rolls, _SAFE)
    return Table(("Overdamage", *amounts, f"Safe: {safe_rolls(hulk)}"), (row,))
