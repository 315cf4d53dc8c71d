"""The rules that a ship can break."""

from collections.abc import Iterator

from shipsheet._reading.findings import Finding, error, warning
from shipsheet._rules.game import Check
from shipsheet._rules.warp_ships.design import WarpShip
from shipsheet._rules.warp_ships.rules_data import CONVENTIONAL, LAUNCHER
from shipsheet._wording import listed


def check_tech_level(design: WarpShip) -> Iterator[Finding]:
    level = design.entry["tech_level"]
    for code, _, weapon, place in design.batteries:
        if level is not None and weapon.tech_level > level:
            message = (
                f"{code} ({weapon.name.lower()}) needs tech level {weapon.tech_level}, "
                f"not {level}; raise tech_level or fit another weapon"
            )
            yield error(place, "weapon-tech-level", message)


def check_launcher(design: WarpShip) -> Iterator[Finding]:
    if design.missiles and not design.fitted(LAUNCHER):
        weapons = design.rules.weapons_by_code.items()
        codes = listed(code for code, weapon in weapons if weapon.kind == LAUNCHER)
        advice = f"add {codes} to weapons, or take them off" if codes else "take them off"
        message = f"the ship has missiles but no launcher; {advice}"
        yield error(design.entry.place("missiles"), "no-launcher", message)


def check_missiles(design: WarpShip) -> Iterator[Finding]:
    if (launchers := design.fitted(LAUNCHER)) and not design.missiles:
        code, _, _, place = launchers[0]
        message = f"{code} has nothing to launch; list some kinds under missiles, or take it off"
        yield warning(place, "no-missiles", message)


def check_damage_rule(design: WarpShip) -> Iterator[Finding]:
    for code, _, weapon, place in design.fitted(CONVENTIONAL):
        if weapon.damage is None:
            message = (
                f"the rules give no damage for {code} ({weapon.name.lower()}), so it is printed "
                "as special; agree its effect with the GM"
            )
            yield warning(place, "no-damage-rule", message)


# What is true of the weapons that were read stays true if others could not be.
CHECKS = (
    Check(check_tech_level, ("tech_level",)),
    Check(check_launcher, ("weapons",)),
    Check(check_missiles, ("missiles",)),
    Check(check_damage_rule, ()),
)
