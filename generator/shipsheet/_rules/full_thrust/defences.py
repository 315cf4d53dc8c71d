"""All that protects a Full Thrust ship, as it is now."""

from collections.abc import Iterator
from fractions import Fraction

from shipsheet._arcs import ALL_ROUND, CLOCKWISE
from shipsheet._rules.combat.defences import Defences, DefensiveMounts, Level, Protection, covering
from shipsheet._rules.full_thrust.attacks import (
    ADVANCED_SCREEN,
    ECM,
    HOLOFIELD,
    JAMMING,
    PROTECTED,
    SCREEN,
    STEALTH,
)
from shipsheet._rules.full_thrust.state import FullThrustState
from shipsheet._rules.full_thrust.varying import if_any
from shipsheet._rules.full_thrust.weapons import modes_of

_AREA_SCREENS = ("area-screen", "advanced-area-screen")


def defences_of(ship: FullThrustState) -> Defences:
    mounts, levels = tuple(_mounts(ship)), tuple(each for each in _levels(ship) if each.value)
    has_field = ship.screens > 0 or ship.tally("fields") > 0
    by_arc = []
    for arc in CLOCKWISE:
        layers = tuple(ship.armour_against(arc))
        protected = (Level(PROTECTED, 1),) if layers or has_field else ()
        by_arc.append((arc, Protection((*levels, *protected), layers, covering(arc, mounts))))
    helpers = (item.kind.name for item in ship.systems if item.kind.covers_friends)
    return Defences(
        tuple(by_arc),
        tuple(ship.hull_rows),
        mounts,
        tuple(dict.fromkeys(_left_out(ship))),
        tuple(dict.fromkeys(helpers)),
    )


def _mounts(ship: FullThrustState) -> Iterator[DefensiveMounts]:
    for mounting in ship.mountings:
        empty = mounting.stores and not mounting.rounds and not mounting.turret
        for item, number in () if empty else mounting.systems:
            modes = modes_of(item, ship.design.rules) if item.kind.point_defence else []
            if number and modes and (defence := modes[0].defence):
                arcs = item.arcs or mounting.arcs or ALL_ROUND
                yield defence._replace(number=number * mounting.number, arcs=arcs)


def _levels(ship: FullThrustState) -> Iterator[Level]:
    distances = ship.design.rules.distances
    yield Level(SCREEN, ship.screens)
    yield Level(ADVANCED_SCREEN, ship.advanced_screens)
    yield Level(STEALTH, ship.stealth)
    yield Level(ECM, ship.ecm)
    holofield = 1 if ship.holofield and _holofield_is_reckoned(ship) else 0
    yield Level(JAMMING, ship.ecm + holofield)
    yield Level(HOLOFIELD, holofield, distances.get("holofield", Fraction(0)))
    standard, advanced = map(ship.working, _AREA_SCREENS)
    bubble = distances.get("area-screen", Fraction(0))
    if standard or advanced:
        level = ship.design.rules.useful(SCREEN, ship.screens + standard + advanced)
        yield Level(SCREEN, level, bubble)
    if advanced:
        level = ship.design.rules.useful(ADVANCED_SCREEN, ship.advanced_screens + advanced)
        yield Level(ADVANCED_SCREEN, level, bubble)


def _holofield_is_reckoned(ship: FullThrustState) -> bool:
    """The rules say what it does to a die."""
    return any(die.holofield for die in ship.design.rules.dice.values())


def _left_out(ship: FullThrustState) -> Iterator[str]:
    counted = {SCREEN, ADVANCED_SCREEN, "stealth-field", "armour", *_AREA_SCREENS}
    if _holofield_is_reckoned(ship):
        counted.add(HOLOFIELD)
    if any(_mounts(ship)):
        yield from ship.hindrances
    for item in ship.systems:
        own_rule = item.kind.group == "defence" and not item.kind.tracks
        if if_any(item.kind.other_defence, item.variables):
            yield f"{item.kind.name} (as a defence)"
        elif own_rule and counted.isdisjoint((item.id, *item.adds)):
            yield item.kind.name
        elif item.id in _AREA_SCREENS:
            level = ship.screens + sum(map(ship.working, _AREA_SCREENS))
            if level > ship.design.rules.useful(SCREEN, level):
                yield f"{item.kind.name} (at level {level})"
    yield from (each.rules.name for each in ship.tracks if each.number and not each.rules.armour)
