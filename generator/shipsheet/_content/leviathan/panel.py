"""The tables of a ship's own weapons, and its line of the orders chart."""

from collections import Counter
from collections.abc import Iterator

from shipsheet._content.card import Grid, Paragraph, Topic
from shipsheet._content.leviathan.wording import (
    detonation_rolls,
    reactor_roll,
    safe_rolls,
    salvo_figures,
    spinal_rolls,
)
from shipsheet._content.sheet import COUNTING_DOWN, ORDERS, ROLLED, Log, LogColumn, Table, Ticks
from shipsheet._measure import Measure
from shipsheet._rules.leviathan.attacks import bay_die, salvo_attack, spinal_attack
from shipsheet._rules.leviathan.design import BAY_ARCS, LeviathanShip
from shipsheet._rules.leviathan.rules_data import LeviathanRules
from shipsheet._rules.leviathan.wording import dice_text
from shipsheet._wording import capitalised, faces_scoring, roll_text, scores_text


def tables(ship: LeviathanShip, measure: Measure) -> Iterator[Topic]:
    rules = ship.rules
    if ship.bays:  # the dice of every bay score alike
        again = (
            f"Roll each {roll_text(rules.reroll_on)} again, against the same screen. That damage "
            "skips armour (L8)."
        )
        yield Topic("Laser bays", (_bay_scores(rules), Paragraph(again)), "Damage of each die")
    if ship.spinal:
        half = Paragraph("Half of the damage is on armour, and half on the hull.")
        yield Topic(
            "Spinal mounts",
            (_spinal(ship.spinal.letter, rules, measure), half),
            f"Range in {measure.unit_name}",
        )
    yield Topic(
        "Other systems", tuple(Paragraph(f"**{n}:** {text}") for n, text in _effects(ship, measure))
    )
    rolls = detonation_rolls(rules.hulk)
    needs = Grid(("Overdamage", *rolls), (("Explodes on", *rolls.values()),))
    safe = f"On a natural {safe_rolls(rules.hulk)}, tick safe: it can never explode (L9)."
    when = "Roll once for the last box, and once for each attack in later turns."
    yield Topic(
        "Hulks", (needs, Paragraph(f"{when} {safe}")), f"Roll a {dice_text(rules.hulk.die)}"
    )


def power_log(ship: LeviathanShip) -> Log:
    """A box for each block that thrust may take, and one for each other user of power."""
    blocks = Ticks(ship.rules.power.blocks, "", "box")
    thrust = LogColumn("Thrust", "T", boxes=blocks, at_start=False, means="A block to thrust")
    users = (
        ("Screen", "Sc", "Screens", ship.type.screens),
        ("Port", "P", "Port bays", any(ship.arc_dice("P"))),
        ("Stbd", "S", "Starboard bays", any(ship.arc_dice("S"))),
        ("Spinal", "Sp", "Spinal mount", ship.spinal),
    )
    power = [
        LogColumn(name, short, boxes=Ticks(1, "", "box"), at_start=False, means=means)
        for name, short, means, fitted in users
        if fitted
    ]
    moves = (ORDERS, LogColumn("Facing", "F"), LogColumn("Speed", "V"), ROLLED)
    hint = "In secret, tick a box for each working power block, and write the turn's orders."
    return Log((thrust, *power, *moves), hint=hint, note=COUNTING_DOWN)


def bay_dice_table(ship: LeviathanShip, measure: Measure) -> Table:
    by_arc: dict[str, Counter[tuple[int, ...]]] = {arc: Counter() for arc in BAY_ARCS}
    for bays in ship.bays:
        by_arc[bays.arc][bays.dice] += bays.number
    names = {
        letter: (f"{arc.name} bay", f"all {arc.name} bays") for letter, arc in BAY_ARCS.items()
    }
    if by_arc["P"] == by_arc["S"]:
        names["P"] = ("side bay", "whole broadside")
        del names["S"]
    lines = []
    for arc, (one, together) in names.items():
        lines += [(one, dice) for dice in by_arc[arc]]
        if by_arc[arc].total() > 1:
            lines.append((together, ship.arc_dice(arc)))
    head = (f"Dice by range ({measure.unit_name})", *map(measure.band, ship.bay_bands))
    rows = ((capitalised(name), *(str(n or "–") for n in dice)) for name, dice in lines)
    return Table(head, tuple(rows))


def _bay_scores(rules: LeviathanRules) -> Grid:
    dice = bay_die(rules).by_level
    rows = tuple(
        (f"{damage} damage on", *(faces_scoring(damage, die.first) or "–" for die in dice))
        for damage in sorted({score for die in dice for score in die.first} - {0})
    )
    return Grid(("Target's screen", *map(str, range(len(dice)))), rows)


def _spinal(letter: str, rules: LeviathanRules, measure: Measure) -> Grid:
    attack = spinal_attack(letter, rules)
    rolls = spinal_rolls(attack)
    head = ("Hits on, up to", *(measure.number(band.up_to) for band in rolls))
    return Grid(head, ((f"Type {letter}: {dice_text(attack.shots[0].damage)}", *rolls.values()),))


def _effects(ship: LeviathanShip, measure: Measure) -> Iterator[tuple[str, str]]:
    rules, length = ship.rules, measure.length
    if salvo := ship.salvo:
        _, hits, damage = salvo_figures(salvo.letter, rules)
        attack = salvo_attack(salvo.letter, rules)
        aim = (
            f"Aim within {length(attack.launch)}, at a circle "
            f"{length(2 * attack.shots[0].up_to)} across."
        )
        yield (
            f"Missiles {salvo.letter}",
            f"{aim} Roll {hits} for the number that hit. Each does {damage}, less the screen "
            "level.",
        )
    if ship.type.pdaf:
        kills = (
            f"kills {scores_text(rules.pdaf.scores)}. Roll each {roll_text(rules.reroll_on)} again."
        )
        yield "PDAF", f"Within {length(rules.pdaf.range)}, its die {kills}"
    for craft in ship.craft:
        if craft.number:
            moves = (
                f"Move {length(craft.type.move)} before ships and "
                f"{length(craft.type.second_move)} after."
            )
            yield craft.name, f"{moves} Attack within {length(rules.craft.attack_range)}."
    yield (
        "Power",
        (
            "Tick a box in the orders chart for each working block. When a block "
            f"fails, {reactor_roll(rules.power)} blows the ship up."
        ),
    )
