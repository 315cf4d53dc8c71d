"""All that a Full Thrust ship can fire, as it is now."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from shipsheet._arcs import ALL_ROUND
from shipsheet._rules.combat.attacks import Attack, HitDie, MountedWeapon, Offence, Shot, Supply
from shipsheet._rules.dice import steady_die
from shipsheet._rules.full_thrust.attacks import MISSILES, craft_moves
from shipsheet._rules.full_thrust.formulas import number_of
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.missiles import GuidedMissiles, missiles_of
from shipsheet._rules.full_thrust.mountings import Mounting
from shipsheet._rules.full_thrust.state import CraftGroup, FullThrustState
from shipsheet._rules.full_thrust.weapons import modes_of


def offence_of(ship: FullThrustState) -> Offence:
    weapons: list[MountedWeapon] = []
    unreckoned: list[str] = []
    for number, mounting in enumerate(ship.mountings, start=1):
        lines = _able_to_fire(mounting, ship)
        weapons += _of_mounting(
            mounting, [each for each in lines if each.kind.is_aimed], ship, number
        )
        unreckoned += (each.kind.name for each in lines if _cannot_be_reckoned(each))
    for group in ship.craft_groups:
        if group.hangar_lost or _endurance_after_a_shot(group) < 0:
            continue
        if _is_mixed(group.item):
            unreckoned.append(group.item.kind.name)
        elif settings := tuple(_craft_attacks(group, ship)):
            weapons.append(MountedWeapon(settings, is_craft=True))
    return Offence(tuple(weapons), tuple(dict.fromkeys(unreckoned)), ship.hindrances)


def extended_range(magazine: Item) -> Fraction | None:
    """How far its extended-range salvos are placed, if it was loaded with any."""
    loaded = magazine.variables.get("range") == "er" or magazine.variables.get("er-salvos")
    return magazine.distances.get("er") if loaded and magazine.kind.store else None


def _able_to_fire(mounting: Mounting, ship: FullThrustState) -> list[Item]:
    """Its lines of systems that have rounds and fire control, each with how many work."""
    if not (mounting.number and (mounting.rounds or mounting.turret)):
        return []
    return [
        item._replace(number=number, arcs=item.arcs or mounting.arcs or ALL_ROUND)
        for item, number in mounting.systems
        if number and (ship.fire_controls or not item.kind.uses_fire_control)
    ]


def _cannot_be_reckoned(item: Item) -> bool:
    """Mines, charges and boarders do their damage wherever they happen to be."""
    kind = item.kind
    if kind.group == "craft":
        return bool(kind.fire and not kind.carried)
    return bool(kind.fire and not kind.is_aimed) or "breaching-pods" in kind.adds


def _is_mixed(craft: Item) -> bool:
    """Its boats may differ, and the rules do not say which are lost first."""
    return any(option.many for option in craft.kind.options.values())


def _of_mounting(
    mounting: Mounting, lines: Sequence[Item], ship: FullThrustState, number: int
) -> Iterator[MountedWeapon]:
    weapons = [weapon for item in lines for weapon in _of_line(item, mounting, ship)]
    if not mounting.magazine:
        yield from weapons
        return
    yield from _drawing_on(Supply(f"magazine {number}", mounting.rounds * mounting.number), weapons)
    if reach := extended_range(mounting.magazine):
        all_far = mounting.magazine.variables.get("range") == "er"
        rounds = sum(s.left for s in mounting.stores if all_far or s.rules.of == "er-salvos")
        further = [each for weapon in weapons for each in _placed_further(weapon, reach)]
        yield from _drawing_on(Supply(f"magazine {number}, ER", rounds * mounting.number), further)


def _of_line(item: Item, mounting: Mounting, ship: FullThrustState) -> Iterator[MountedWeapon]:
    kind, design, arcs = item.kind, ship.design, item.arcs or ALL_ROUND
    missiles = missiles_of(design.rules)
    if kind.warhead and isinstance(missiles, GuidedMissiles):
        shots = min(mounting.rounds, item.number * (kind.rate or mounting.rounds))
        heavy = design.rules.warheads[kind.warhead].heavy
        guidance = Supply("fire control", ship.fire_controls) if heavy else None
        attack = missiles.attack(kind.warhead, design.military_sensors)
        yield MountedWeapon((attack,), shots * mounting.number, arcs, True, guidance)
    elif settings := tuple(mode.attack for mode in modes_of(item, design.rules) if mode.shots):
        runs_out = bool(kind.one_shot or kind.magazine)
        number = item.number * mounting.number
        yield MountedWeapon(settings, number, arcs, runs_out, alone=kind.fires_alone)


def _drawing_on(supply: Supply, weapons: Sequence[MountedWeapon]) -> Iterator[MountedWeapon]:
    """The supply is named only where it has too little for them all."""
    short = len(weapons) > 1 and sum(weapon.number for weapon in weapons) > supply.most
    for weapon in weapons if supply.most else ():
        shared = supply if short and not weapon.supply else weapon.supply
        yield weapon._replace(number=min(weapon.number, supply.most), supply=shared)


def _placed_further(weapon: MountedWeapon, reach: Fraction) -> Iterator[MountedWeapon]:
    """The same launchers, for the ranges that only their extended-range salvos reach."""
    near = (attack for attack in weapon.settings if 0 < attack.launch < reach)
    if settings := tuple(attack._replace(least=attack.launch, launch=reach) for attack in near):
        yield weapon._replace(settings=settings)


def _endurance_after_a_shot(group: CraftGroup) -> float:
    if group.endurance is None:
        return math.inf
    return group.endurance - float(number_of("shot-endurance", group.item.variables) or 1)


def _craft_attacks(group: CraftGroup, ship: FullThrustState) -> Iterator[Attack]:
    item, rules = group.item, ship.design.rules
    first_move, _ = craft_moves(item.kind, item.variables, rules)
    for mode in modes_of(item, rules):
        attack = mode.attack
        if not attack.shots:
            continue
        if _endurance_after_a_shot(group) == 0:  # so it cannot pay for a second move
            attack = attack._replace(flies=first_move)
        shots = (_with_losses(shot, attack, group) for shot in attack.shots)
        yield attack._replace(name=item.label, shots=tuple(shots))


def _with_losses(shot: Shot, attack: Attack, group: CraftGroup) -> Shot:
    """A lost craft rolls no die; or, where the group fires one salvo, is one missile fewer."""
    salvo = attack.interception and attack.interception.target == MISSILES
    if salvo and isinstance(shot.roll, HitDie):
        lost = group.full_strength - group.craft
        die = steady_die(max(0, missiles - lost) for missiles in shot.roll.hits)
        return shot._replace(roll=shot.roll._replace(by_level=(die,))) if lost else shot
    return shot._replace(dice=math.ceil(shot.dice * group.craft / group.full_strength))
