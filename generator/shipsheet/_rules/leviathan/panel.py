"""Beside the diagram: this ship's own weapons in figures, and its log of power and orders."""

from collections import Counter
from collections.abc import Iterator

from shipsheet._measure import Measure
from shipsheet._numbers import plural
from shipsheet._reading.forms import Entry
from shipsheet._rules.kinds import roll_text
from shipsheet._rules.leviathan.design import SIDES, Design, Spinal
from shipsheet._rules.leviathan.odds import bands_of, spinal_bands
from shipsheet._rules.leviathan.wording import band_text, capital, dice_text, scores_text
from shipsheet._rules.leviathan.wreck_tables import detonation_rolls, safe_rolls
from shipsheet._sheets.model import Block, Log, Table, Ticks


def panel(ship: Design, figures: Entry, measure: Measure) -> Iterator[Block]:
    if ship.bays:
        yield _bays(ship, figures, measure)
        yield _bay_scores(figures)
    if ship.spinal:
        yield _spinal(ship.spinal, figures, measure)
    yield Table(("System", "Effect"), tuple(_effects(ship, figures, measure)), "ll")
    yield _hulk(figures["hulk"])


def power_log(ship: Design) -> Log:
    """A narrow column for each thing aboard that draws power, then the orders."""
    users = {
        "Thrust": True,
        "Screen": ship.screens,
        "Port": any(ship.arc_dice["P"]),
        "Stbd": any(ship.arc_dice["S"]),
        "Spinal": ship.spinal,
    }
    power = [(name, 2) for name, fitted in users.items() if fitted]
    return Log((*power, ("Orders", 6), ("Facing", 2), ("Speed", 2)))


def _bays(ship: Design, figures: Entry, measure: Measure) -> Table:
    rows: list[tuple[str | Ticks, ...]] = []
    for arc, side in SIDES.items():
        alike: Counter[tuple[int, ...]] = Counter()
        for bay in ship.bays:
            if bay.arc == arc:
                alike[bay.dice] += bay.number
        lines = [(capital(f"{side.name} bay"), dice) for dice in alike]
        if alike.total() > 1:
            lines.append((f"All {alike.total()} {side.name}", tuple(ship.arc_dice[arc])))
        rows += [(name, *(str(n or "–") for n in dice)) for name, dice in lines]
    bands = (band_text(band, measure) for band in bands_of(figures["bays"]["bands"]))
    return Table((f"Dice at ({measure.unit})", *bands), tuple(rows))


def _bay_scores(figures: Entry) -> Table:
    lines = figures["bays"]["scores"]
    levels = (str(level) for level in range(len(lines)))
    row = (f"Damage; {roll_text(figures['reroll_on'])} rerolls", *map(scores_text, lines))
    return Table(("Target's screen", *levels), (row,))


def _spinal(mount: Spinal, figures: Entry, measure: Measure) -> Table:
    bands, rolls = zip(*spinal_bands(mount, figures), strict=True)
    head = (f"Spinal mount {mount.letter}", *(band_text(band, measure) for band in bands))
    row = (f"{dice_text(mount.damage)}, half on armour", *map(roll_text, rolls))
    return Table(head, (row,))


def _effects(ship: Design, figures: Entry, measure: Measure) -> Iterator[tuple[str, str]]:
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
            f"To {measure.length(pdaf['range'])}. Kills: {scores_text(pdaf['scores'])}; "
            f"{roll_text(figures['reroll_on'])} rerolls",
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
        f"Allot them in the log. One fails: {dice_text(power['reactor_roll'])}, "
        f"{power['reactor_blows_on']} detonates",
    )


def _hulk(hulk: Entry) -> Table:
    amounts, rolls = zip(*detonation_rolls(hulk), strict=True)
    row = (f"Detonates on {dice_text(hulk['die'])}", *rolls, Ticks(1, "hulk-safe", "box"))
    return Table(("Overdamage", *amounts, f"Safe: {safe_rolls(hulk)}"), (row,))
