"""What a ship adds to a pack: its roster line, markers, ruler bands and templates."""

import math
from collections.abc import Iterator

from shipsheet._content.leviathan.wording import spinal_rolls
from shipsheet._content.pack_items import (
    Disc,
    Lane,
    Marker,
    PackItems,
    RosterColumn,
    Stretch,
    barrages_of,
    blast,
    lane,
)
from shipsheet._reading.words import fold
from shipsheet._rules.derived import value_text
from shipsheet._rules.leviathan.arms import defences_of, offence_of
from shipsheet._rules.leviathan.attacks import MISSILES, spinal_attack
from shipsheet._rules.leviathan.design import LeviathanShip
from shipsheet._rules.leviathan.state import LeviathanState

_MOST_RINGS = 12  # on the detonation template


def pack_items(state: LeviathanState) -> PackItems:
    ship = state.design
    return PackItems(
        tuple(_roster_columns(state)),
        tuple(_markers(state)),
        tuple(_ruler_lanes(ship)),
        tuple(_templates(ship)),
        barrages_of(offence_of(state), defences_of(state), MISSILES),
        drifts=True,
    )


def _roster_columns(ship: LeviathanState) -> Iterator[RosterColumn]:
    yield RosterColumn("Mass", ship.design.type.mass)
    yield RosterColumn("Thrust", value_text(ship.armed.thrust_by_blocks), adds_up=False)
    yield RosterColumn("Hull", sum(ship.hull_rows))
    yield RosterColumn("Armour", sum(ship.armour.values()))
    yield RosterColumn("Salvoes", ship.salvoes)
    yield RosterColumn("Craft dice", sum(each.dice for each in ship.squadrons))
    yield RosterColumn("PDAFs", ship.pdaf)


def _markers(ship: LeviathanState) -> Iterator[Marker]:
    if ship.design.salvo:
        yield Marker("salvoes", "salvo-launcher", ship.salvoes, "salvoes")
    for craft, number, _ in ship.squadrons:
        title = "fighter squadrons" if craft is ship.design.fighters else "small-craft squadrons"
        symbol, label = fold(craft.name), f"{craft.name[0]}{number}"
        yield Marker(title, symbol, 1, f"{symbol}-{number}", label, faces=True)


def _ruler_lanes(ship: LeviathanShip) -> Iterator[Lane]:
    rules = ship.rules
    if ship.bays:
        reached = max(bays.bands_reached for bays in ship.bays)
        bands = enumerate(ship.bay_bands[:reached], start=1)
        yield lane("Laser bays", *((band.up_to, f"band {number}") for number, band in bands))
    if ship.spinal:
        rolls = spinal_rolls(spinal_attack(ship.spinal.letter, rules)).items()
        yield lane("Spinal mount", *((band.up_to, f"hits on {roll}") for band, roll in rolls))
    if ship.salvo:
        yield lane(f"Missiles {ship.salvo.letter}", (ship.salvo.type.range, "aim"))
    for craft in ship.craft:
        if craft.dice:
            moves = [(craft.type.move, "move"), (craft.type.second_move, "again")]
            yield lane(craft.name, (rules.craft.attack_range, "attack"), *moves)
    if ship.type.pdaf:
        yield lane("PDAF", (rules.pdaf.range, "fires"))


def _templates(ship: LeviathanShip) -> Iterator[Disc]:
    if ship.salvo:
        yield blast("Missile salvo", ship.rules.missiles.blast_diameter)
    reach, step = ship.rules.hulk.blast_range, ship.rules.hulk.blast_step
    rings = min(_MOST_RINGS, math.ceil(reach / step))
    ends = [*(step * ring for ring in range(1, rings)), reach]
    words = ["full dice", *(f"−{less} a die" for less in range(1, rings))]
    if rings * step < reach:
        words[-1] += " or less"
    yield Disc("Detonation", tuple(map(Stretch, ends, words)))
