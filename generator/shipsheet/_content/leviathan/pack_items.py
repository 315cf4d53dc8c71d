"""What a ship brings to a pack: its roster line, markers, ruler bands and templates."""

from collections.abc import Iterator

from shipsheet._content.pack_items import (
    Barrage,
    Defence,
    Disc,
    Lane,
    Marker,
    PackItems,
    RosterColumn,
    Stretch,
    blast,
    lane,
)
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.derived import value_text
from shipsheet._rules.dice import steady_die
from shipsheet._rules.leviathan.design import Design
from shipsheet._wording import roll_text


def kit(ship: Design, figures: ParsedRecord) -> PackItems:
    launcher = ship.launcher
    stops = steady_die(figures["pdaf"]["scores"], figures["reroll_on"]).mean
    return PackItems(
        tuple(_figures(ship)),
        tuple(_markers(ship)),
        tuple(_lanes(ship, figures)),
        tuple(_discs(ship, figures)),
        Barrage(
            "missiles",
            launcher.hit_die.mean if launcher else 0,
            (Defence("pdaf", ship.pdaf, stops),),
        ),
        drifts=True,
    )


def _figures(ship: Design) -> Iterator[RosterColumn]:
    yield RosterColumn("Mass", ship.mass)
    yield RosterColumn("Thrust", value_text(ship.thrust_by_blocks), adds_up=False)
    yield RosterColumn("Hull", ship.hull.boxes, keys=("hull",))
    facings = tuple(f"armour-{facing.lower()}" for facing in ship.armour)
    yield RosterColumn("Armour", sum(ship.armour.values()), keys=facings)
    yield RosterColumn("Salvoes", ship.launcher.salvoes if ship.launcher else 0, keys=("salvoes",))
    squadrons = tuple(marker.key for marker in _markers(ship) if marker.faces)
    yield RosterColumn("Craft dice", ship.fighters.dice + ship.small_craft.dice, keys=squadrons)
    yield RosterColumn("PDAFs", ship.pdaf, keys=("pdaf",))


def _markers(ship: Design) -> Iterator[Marker]:
    if ship.launcher:
        yield Marker("salvoes", "salvo-launcher", ship.launcher.salvoes, "salvoes")
    wings = (
        ("fighter squadrons", "fighters", "F", ship.fighters),
        ("small-craft squadrons", "small-craft", "S", ship.small_craft),
    )
    for title, symbol, letter, wing in wings:
        for number, dice in enumerate(wing.squadrons, start=1):
            key, label = f"{symbol}-{number}", f"{letter}{number}"
            yield Marker(title, symbol, 1, key, label, faces=True, strength=dice)


def _lanes(ship: Design, figures: ParsedRecord) -> Iterator[Lane]:
    if ship.bays:
        bands = enumerate(figures["bays"]["bands"], start=1)
        yield lane("Laser bays", *((band["up_to"], f"band {number}") for number, band in bands))
    if ship.spinal:
        rolls = (
            (b["up_to"], f"hits on {roll_text(b['hits_on'])}") for b in figures["spinals"]["bands"]
        )
        yield lane("Spinal mount", *rolls)
    if ship.launcher:
        yield lane(f"Missiles {ship.launcher.letter}", (ship.launcher.range, "aim"))
    craft = figures["craft"]
    if ship.fighters.dice:
        moves = craft["fighters"]
        yield lane(
            "Fighters",
            (craft["attack_range"], "attack"),
            (moves["move"], "move"),
            (moves["second_move"], "again"),
            (moves["fast_move"], "fast"),
        )
    if ship.small_craft.dice:
        moves = craft["small_craft"]
        yield lane(
            "Small craft",
            (craft["attack_range"], "attack"),
            (moves["move"], "move"),
            (moves["second_move"], "again"),
        )
    if ship.pdaf:
        yield lane("PDAF", (figures["pdaf"]["range"], "fires"))


def _discs(ship: Design, figures: ParsedRecord) -> Iterator[Disc]:
    if ship.launcher:
        yield blast("Missile salvo", figures["missiles"]["blast_diameter"])
    reach, step = figures["hulk"]["blast_range"], figures["hulk"]["blast_step"]
    rings = range(min(12, -(-reach // step)) if step else 1)
    ends = [*(step * (less + 1) for less in rings[:-1]), reach]
    words = [f"−{less} a die" if less else "full dice" for less in rings]
    if ends and step and len(rings) * step < reach:
        words[-1] += " or less"
    yield Disc("Detonation", tuple(map(Stretch, ends, words)))
