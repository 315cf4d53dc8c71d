"""What a Leviathan ship can fire, and what protects it, as it is now."""

from shipsheet._arcs import CLOCKWISE
from shipsheet._rules.combat.attacks import MountedWeapon, Offence
from shipsheet._rules.combat.defences import Defences, Level, Protection, covering
from shipsheet._rules.leviathan.attacks import (
    SCREEN,
    bay_as_defence,
    bay_attack,
    craft_attack,
    pdaf,
    salvo_attack,
    spinal_attack,
)
from shipsheet._rules.leviathan.design import LaserBays
from shipsheet._rules.leviathan.state import LeviathanState


def offence_of(ship: LeviathanState) -> Offence:
    """No arc has two weapons that need power, so one block is enough for any."""
    armed, rules = ship.armed, ship.design.rules
    weapons = [
        MountedWeapon((bay_attack(line.dice, rules, ship.has_cic),), line.number, line.arcs)
        for line in _powered_bays(ship, ship.power_blocks)
    ]
    if armed.spinal and ship.power_blocks:
        spinal = spinal_attack(armed.spinal.letter, rules)
        weapons.append(MountedWeapon((spinal,), arcs=frozenset({"F"})))
    if armed.salvo:
        weapons.append(MountedWeapon((salvo_attack(armed.salvo.letter, rules),), runs_out=True))
    for squadron in ship.squadrons:
        small = squadron.craft is ship.design.small_craft
        attack = craft_attack(squadron.dice, small, rules)
        weapons.append(MountedWeapon((attack,), is_craft=True))
    return Offence(tuple(weapons), hindrances=ship.hindrances)


def defences_of(ship: LeviathanState) -> Defences:
    """Its screens have the first block of power, and the broadside that is attacked the next."""
    rules = ship.design.rules
    screens = ship.screens if ship.power_blocks else 0
    spare_blocks = ship.power_blocks - 1 if screens else ship.power_blocks
    bays = (
        bay_as_defence(rules)._replace(number=line.number, arcs=line.arcs)
        for line in _powered_bays(ship, spare_blocks)
    )
    mounts = (pdaf(rules)._replace(number=ship.pdaf), *bays)
    levels, armour = (Level(SCREEN, screens),), ship.armour
    by_arc = ((arc, Protection(levels, (armour[arc],), covering(arc, mounts))) for arc in CLOCKWISE)
    helpers = ("PDAF",) if ship.pdaf else ()
    left_out = ship.hindrances if any(each.number for each in mounts) else ()
    return Defences(tuple(by_arc), tuple(ship.hull_rows), mounts, left_out, helpers)


def _powered_bays(ship: LeviathanState, blocks: int) -> list[LaserBays]:
    """Fore and aft bays need no power (L13)."""
    working = (line for line in ship.armed.bays if line.number)
    return [line for line in working if blocks or line.arc in ("F", "A")]
