"""The tables under a record sheet: the ship's own attacks, and what a hit does."""

from collections.abc import Iterator

from shipsheet._content.card import Grid, Topic
from shipsheet._content.warp_ships.card_values import severity_rows, structure_rows, system_rows
from shipsheet._rules.warp_ships.design import WarpShip
from shipsheet._rules.warp_ships.rules_data import LAUNCHER
from shipsheet._rules.warp_ships.wording import MISSILE_HEADS, missile_figures, mode_figures
from shipsheet._wording import signed

_OWN = 4  # the first tables are of the ship's own weapons


def tables(design: WarpShip) -> Iterator[Topic]:
    rules, attacks = design.rules, design.usable_attacks
    sizes = rules.sizes_in_order
    aims = tuple(
        (each.name, *(signed(size.scale - each.scale) for size in sizes.values()))
        for each in attacks
        if each.kind != LAUNCHER and each.scale is not None  # a missile makes no attack roll (W9)
    )
    rolls = tuple(
        (each.name, *(str(each.roll_against(size.scale)) for size in sizes.values()))
        for each in attacks
        if each.damage
    )
    shots = zip(rules.exo_beam_modes.items(), design.exo_beam_shots.values(), strict=True)
    modes = tuple((id.capitalize(), *mode_figures(mode)) for (id, mode), number in shots if number)
    missiles = tuple(
        (each.name, *missile_figures(each, rules)) for each in design.missiles.values()
    )
    failures = system_rows(filter(design.has, rules.systems_in_order.values()))
    topics = (
        (
            "To hit",
            "Add to Gunnery, and reach the target's Defence",
            ("Target's size", *sizes),
            aims,
        ),
        ("Damage", "Roll against the target's Body", ("Target's size", *sizes), rolls),
        (
            "Exo-beams",
            "Each array fires once. At one target, they must combine",
            ("Mode", "Arrays", "Scale", "Damage"),
            modes,
        ),
        ("Missiles", "Damage uses the Scale in brackets", ("Missile", *MISSILE_HEADS), missiles),
        (
            "How bad a hit is",
            "Then roll the effect die, and mark one box",
            ("Damage reaches", "Severity", "Lasts"),
            severity_rows(rules),
        ),
        ("Structural levels", "", ("Level", "State"), structure_rows(rules)),
        ("Systems", "", (f"{rules.system_dice}D", "System", "If it fails"), failures),
    )
    return (
        Topic(title, (Grid(head, rows),), hint, at >= _OWN)
        for at, (title, hint, head, rows) in enumerate(topics)
        if rows
    )
