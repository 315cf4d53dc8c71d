"""Checks on the hull itself."""

from collections.abc import Iterator
from itertools import count

from shipsheet._reading.findings import Finding, error, note, warning
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.fitting import boxes_for
from shipsheet._wording import listed


def check_least_hull(design: FullThrustShip) -> Iterator[Finding]:
    needed = boxes_for(design.rules.hull.least_percent, design.mass)
    if design.hull < needed:
        message = (
            f"mass {design.mass} needs {needed} or more hull boxes, not {design.hull}; "
            "add boxes or lower the mass"
        )
        yield error(design.entry.place("hull"), "low-hull", message)


def check_advised_mass(design: FullThrustShip) -> Iterator[Finding]:
    most = design.rules.hull.advised_mass
    if most and design.mass > most:
        message = (
            f"mass {design.mass} is above the {most} that the rules are balanced for; "
            "lower it, or agree it with your opponent"
        )
        yield warning(design.entry.place("mass"), "mass-advice", message)


def check_rows(design: FullThrustShip) -> Iterator[Finding]:
    rows, faction = design.hull_rows, design.faction
    least = design.rules.hull.least_boxes_by_rows.get(str(rows), 0)
    if rows not in design.allowed_rows:
        whose = f"{faction.name} ships" if faction else "ships"
        if faction and faction.civilian_hull_rows:
            whose = f"{faction.name} {'warships' if design.warship else 'civilian ships'}"
        message = (
            f"{whose} have {listed(sorted(design.allowed_rows))} hull rows, not {rows}; "
            "change hull_rows, or leave it out"
        )
        yield error(design.entry.place("hull_rows"), "hull-rows", message)
    elif design.hull < least:
        others = [other for other in design.allowed_rows if other != rows]
        message = f"a hull in {rows} rows needs {least} or more boxes, not {design.hull}; add boxes"
        advice = f", or use {others[0]} rows" if others else ""
        yield error(design.entry.place("hull"), "hull-rows", message + advice)


def check_layers(design: FullThrustShip) -> Iterator[Finding]:
    """All kinds of armour share the same layers."""
    armour = [part for part in design.parts if part.adds.get("armour", 0) > 0]
    filled = {part.layer for part in armour}
    gap = next(layer for layer in count(1) if layer not in filled)
    if outer := next((part for part in armour if part.layer > gap), None):
        message = (
            f"layer {gap} has no boxes, but a layer outside it has, and is priced as an "
            "outer one; move those boxes inward"
        )
        yield note(outer.place, "empty-layer", message)


def most_stealth(design: FullThrustShip) -> int:
    return len(design.rules.stealth_factors) - 1


def check_stealth(design: FullThrustShip) -> Iterator[Finding]:
    most, banned = most_stealth(design), design.catalogue.banned
    field = 0 if "stealth-field" in banned else design.has("stealth-field")
    if design.stealth > most and "stealth-hull" not in banned:
        message = f"stealth goes up to level {most}, not {design.stealth}; lower it"
        yield error(design.entry.place("stealth"), "stealth-limit", message)
    elif field and (total := design.stealth + field) > most:
        message = f"hull and field together give stealth up to {most}, not {total}; lower one"
        yield error(design.place_of("stealth-field"), "stealth-limit", message)
