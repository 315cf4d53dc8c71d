"""The record sheet's panel: tables of the ship's own weapons, and its log of power and orders."""

from collections import Counter
from collections.abc import Iterator

from shipsheet._content.leviathan.wording import (
    detonation_rolls,
    reactor_roll,
    safe_rolls,
    salvo_figures,
)
from shipsheet._content.sheet import Block, Checklist, Log, Table, Ticks
from shipsheet._measure import Measure
from shipsheet._rules.leviathan.attacks import BayAttack, SpinalAttack
from shipsheet._rules.leviathan.design import BAY_ARCS, LeviathanShip
from shipsheet._rules.leviathan.rules_data import HulkRules
from shipsheet._rules.leviathan.wording import dice_text
from shipsheet._wording import capitalised, faces_scoring, plural, roll_text, scores_text

_HULK_SAFE = Ticks(1, "hulk-safe", "box")


def panel(ship: LeviathanShip, measure: Measure) -> Iterator[Block]:
    if ship.bays:
        yield _bay_dice(ship, measure)
        yield _bay_scores(ship.bays[0].attack)  # the dice of every bay score alike
    if ship.spinal:
        yield _spinal(ship.spinal, measure)
    yield Table(("System", "Effect"), tuple(_effects(ship, measure)), "ll")
    yield _hulk(ship.rules.hulk)


def compact_panel(hulk: HulkRules) -> Checklist:
    """The panel's one box to tick, which a compact sheet must keep."""
    return Checklist(((_HULK_SAFE, f"Hulk is safe: rolled {safe_rolls(hulk)}"),))


def power_log(ship: LeviathanShip) -> Log:
    power = [(heading, 2) for heading in _power_users(ship)]
    return Log((*power, ("Orders", 9), ("Facing", 3), ("Speed", 3)))


def _power_users(ship: LeviathanShip) -> dict[str, str]:
    """The things aboard that draw power, by their headings in the log."""
    users = (
        ("Thr", "thrust", True),
        ("Scr", "screens", ship.type.screens),
        ("P", "port", any(ship.arc_dice("P"))),
        ("S", "starboard", any(ship.arc_dice("S"))),
        ("Spn", "spinal", ship.spinal),
    )
    return {heading: name for heading, name, fitted in users if fitted}


def _bay_dice(ship: LeviathanShip, measure: Measure) -> Table:
    by_arc: dict[str, Counter[tuple[int, ...]]] = {arc: Counter() for arc in BAY_ARCS}
    for bays in ship.bays:
        by_arc[bays.arc][bays.attack.dice] += bays.number
    names = {
        letter: (f"{arc.name} bay", f"all {arc.name} bays") for letter, arc in BAY_ARCS.items()
    }
    if by_arc["P"] == by_arc["S"]:
        names["P"] = ("P or S bay", "whole broadside")
        del names["S"]
    lines = []
    for arc, (one, together) in names.items():
        lines += [(one, dice) for dice in by_arc[arc]]
        if by_arc[arc].total() > 1:
            lines.append((together, ship.arc_dice(arc)))
    head = (f"Dice by range ({measure.unit})", *map(measure.band, ship.bay_bands))
    rows = ((capitalised(name), *(str(n or "–") for n in dice)) for name, dice in lines)
    return Table(head, tuple(rows))


def _bay_scores(attack: BayAttack) -> Table:
    dice = attack.by_screen
    rows = tuple(
        (f"{damage} damage on", *(faces_scoring(damage, die.first) or "–" for die in dice))
        for damage in sorted({score for die in dice for score in die.first} - {0})
    )
    head = f"Screen (reroll each {roll_text(dice[0].rerolls_on)})"
    return Table((head, *map(str, range(len(dice)))), rows)


def _spinal(mount: SpinalAttack, measure: Measure) -> Table:
    head = (f"Spinal mount {mount.letter}", *map(measure.band, mount.hits_on))
    row = (f"{dice_text(mount.damage)}, half on armour", *map(roll_text, mount.hits_on.values()))
    return Table(head, (row,))


def _effects(ship: LeviathanShip, measure: Measure) -> Iterator[tuple[str, str]]:
    rules, length = ship.rules, measure.length
    if salvo := ship.salvo:
        _, hits, damage = salvo_figures(salvo)
        aim = (
            f"To {length(salvo.type.range)}, circle {length(rules.missiles.blast_diameter)} across"
        )
        yield f"Missiles {salvo.letter}", f"{aim}: {hits} hit, {damage} − screen each"
    if ship.type.pdaf:
        kills = f"kills {scores_text(rules.pdaf.scores)}; reroll each {roll_text(rules.reroll_on)}"
        yield plural(ship.type.pdaf, "PDAF"), f"To {length(rules.pdaf.range)}: {kills}"
    for craft in ship.craft:
        if craft.number:
            moves = f"Move {measure.number(craft.type.move)} + {length(craft.type.second_move)}"
            yield craft.name, f"{moves}; attack within {length(rules.craft.attack_range)}"
    users = ", ".join(_power_users(ship).values())
    yield plural(rules.power.blocks, "power block"), f"Log them below: {users}"
    yield "A block fails", f"{reactor_roll(rules.power)} detonates the ship"


def _hulk(hulk: HulkRules) -> Table:
    rolls = detonation_rolls(hulk)
    row: tuple[str | Ticks, ...] = (
        f"Detonates on {dice_text(hulk.die)}",
        *rolls.values(),
        _HULK_SAFE,
    )
    return Table(("Overdamage", *rolls, f"Safe: {safe_rolls(hulk)}"), (row,))
