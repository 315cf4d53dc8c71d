"""All that a Gothic Thrust ship can lose."""

from collections.abc import Iterator

from shipsheet._arcs import describe
from shipsheet._measure import Measure
from shipsheet._rules.damage import DRIVE_HITS, DamageGroup
from shipsheet._rules.gothic.attacks import GothicTorpedoAttack, NovaCannonAttack
from shipsheet._rules.gothic.rules_data import GothicRules
from shipsheet._rules.gothic.ship import GothicShip, GothicWeapon


def damage_groups(ship: GothicShip, rules: GothicRules) -> Iterator[tuple[str, DamageGroup]]:
    """Each group with its key, in the order of the ship's sheet."""
    for weapon in ship.weapons:
        yield from [(weapon.id, DamageGroup(label=_label(weapon)))] * weapon.number
    for bays in ship.bays:
        for number in range(1, bays.number + 1):
            yield bays.id, DamageGroup(label=str(number))
            yield "fighters", DamageGroup(bays.attack.group)
            yield "endurance", DamageGroup(bays.attack.endurance)
    systems = {
        "pds": ship.pds,
        "shield": ship.shields,
        "holofields": ship.holofields,
    }
    yield from ((key, DamageGroup()) for key, number in systems.items() for _ in range(number))
    yield "drive", DamageGroup(DRIVE_HITS if ship.thrust else 0)
    yield from (("armour", DamageGroup(boxes)) for boxes in ship.armour_rows)
    yield from (("hull", DamageGroup(boxes)) for boxes in ship.hull_rows)
    shields = (
        rules.shields
    )  # files may list these, but they return each turn and are not crossed off
    yield from [("diamonds", DamageGroup(shields.diamonds))] * ship.shields * shields.turns
    yield from ((f"critical-{face}", DamageGroup()) for face in ship.criticals)


def _label(weapon: GothicWeapon) -> str:
    if isinstance(weapon.attack, GothicTorpedoAttack):
        return ""
    arcs, reach = describe(weapon.arcs), weapon.range_text(Measure())
    return f"{arcs} {reach}" if isinstance(weapon.attack, NovaCannonAttack) else f"{reach} {arcs}"
