"""What a Leviathan ship carries."""

from collections.abc import Iterator

from shipsheet._arcs import ALL_ROUND
from shipsheet._reading.words import fold
from shipsheet._rules.carried import Carried, merged
from shipsheet._rules.derived import value_text
from shipsheet._rules.leviathan.design import BAY_ARCS, CarriedCraft, LeviathanShip

LASER_BAY, SPINAL_MOUNT, LAUNCHER, PDAF = "laser bay", "spinal mount", "missile launcher", "PDAF"
CARRIED_IDS = (
    *("spinal", "launcher", "fighters", "small-craft", "pdaf", "screen"),
    *(f"{arc.name}-bay" for arc in BAY_ARCS.values()),
)


def carried_by(ship: LeviathanShip) -> tuple[Carried, ...]:
    return merged([*_weapons(ship), *_squadrons(ship), *_defences(ship)])


def squadron_name(craft: CarriedCraft) -> str:
    return f"squadron of {craft.name.lower()}"


def _one_of(id: str, name: str, number: int) -> Carried:
    return Carried(id, name, f"{name}s", number)


def _weapons(ship: LeviathanShip) -> Iterator[Carried]:
    if spinal := ship.spinal:
        mount = _one_of("spinal", SPINAL_MOUNT, 1)
        yield mount._replace(arcs=frozenset({"F"}), details=(f"type {spinal.letter}",))
    for bays in ship.bays:
        dice = value_text(bays.dice[: bays.bands_reached or 1])
        line = _one_of(f"{BAY_ARCS[bays.arc].name}-bay", LASER_BAY, bays.number)
        yield line._replace(arcs=bays.arcs, details=(f"dice {dice}",))
    if salvo := ship.salvo:
        salvoes = Carried("salvoes", "salvo", "salvoes", salvo.type.salvoes)
        launcher = _one_of("launcher", LAUNCHER, 1)
        yield launcher._replace(arcs=ALL_ROUND, details=(f"type {salvo.letter}",), holds=(salvoes,))


def _squadrons(ship: LeviathanShip) -> Iterator[Carried]:
    for craft in ship.craft:
        id, plural = fold(craft.name), f"squadrons of {craft.name.lower()}"
        for dice in craft.squadrons:
            holds = (Carried("dice", "die", "dice", dice),)
            yield Carried(id, squadron_name(craft), plural, 1, holds=holds)


def _defences(ship: LeviathanShip) -> Iterator[Carried]:
    yield _one_of("pdaf", PDAF, ship.type.pdaf)
    yield _one_of("screen", "screen", ship.type.screens)._replace(is_level=True)
    for facing, boxes in ship.armour_boxes.items():
        arcs = frozenset({facing})
        yield Carried(f"armour-{facing.lower()}", "armour", "armour", boxes, arcs, is_level=True)
