"""What a ship can lose, under the keys that fleet files and the record sheet share."""

from collections import Counter
from collections.abc import Iterator

from shipsheet._reading.words import fold
from shipsheet._rules.damage import DRIVE_HITS, DamageGroup
from shipsheet._rules.leviathan.design import BAY_ARCS, CarriedCraft, LaserBays, LeviathanShip
from shipsheet._rules.leviathan.wrecks import worst_overdamage


def damage_groups(ship: LeviathanShip) -> Iterator[tuple[str, DamageGroup]]:
    rules = ship.rules
    if ship.spinal:
        yield from _systems("spinal")
    for key, bays in bays_by_key(ship).items():
        yield from _systems(key, bays.number)
    if ship.salvo:
        yield from _systems("launcher")
        yield "salvoes", DamageGroup(ship.salvo.type.salvoes)
        yield from _systems("magazine")
    yield from _systems("pdaf", ship.type.pdaf)
    yield from _systems("screen", ship.type.screens)
    yield from _systems("cic")
    yield from (("hull", DamageGroup(boxes)) for boxes in ship.hull.rows)
    yield from ((armour_key(arc), DamageGroup(boxes)) for arc, boxes in ship.armour_boxes.items())
    yield "drive", DamageGroup(DRIVE_HITS)
    yield from _systems("ftl")
    yield from _systems("power", rules.power.blocks)
    yield from (("bridge", DamageGroup(label=name)) for name in bridge_names(ship))
    yield from _systems("life-support")
    yield "life-support-boxes", DamageGroup(rules.core.life_support_boxes)
    for craft in ship.craft:
        yield from ((key, DamageGroup(dice)) for key, dice in squadrons_by_key(craft).items())
    yield "overdamage", DamageGroup(worst_overdamage(rules.hulk))
    yield "hulk-safe", DamageGroup()


def _systems(key: str, number: int = 1) -> list[tuple[str, DamageGroup]]:
    return [(key, DamageGroup())] * number


def armour_key(facing: str) -> str:
    return f"armour-{facing.lower()}"


def bays_by_key(ship: LeviathanShip) -> dict[str, LaserBays]:
    """Each line of bays. The port ones are `port-bay`, `port-bay-2` and so on."""
    lines: Counter[str] = Counter()
    by_key = {}
    for bays in ship.bays:
        lines[bays.arc] += 1
        suffix = f"-{lines[bays.arc]}" if lines[bays.arc] > 1 else ""
        by_key[f"{BAY_ARCS[bays.arc].name}-bay{suffix}"] = bays
    return by_key


def squadrons_by_key(craft: CarriedCraft) -> dict[str, int]:
    """The dice of each squadron: `fighters-1`, `fighters-2` and so on."""
    return {f"{fold(craft.name)}-{n}": dice for n, dice in enumerate(craft.squadrons, start=1)}


def bridge_names(ship: LeviathanShip) -> list[str]:
    return ["Main", *["Aux"] * (ship.rules.core.bridges - 1)]
