"""What a Gothic Thrust ship carries."""

from collections.abc import Iterator

from shipsheet._measure import Band
from shipsheet._rules.carried import Carried, merged
from shipsheet._rules.gothic.ship import GothicShip
from shipsheet._wording import listed

TURRET = "turret"
DEFENCE_IDS = ("pds", "shield", "holofields", "armour")


def carried_by(ship: GothicShip) -> tuple[Carried, ...]:
    return merged([*_weapons(ship), *_bays(ship), *_defences(ship)])


def _weapons(ship: GothicShip) -> Iterator[Carried]:
    for weapon in ship.weapons:
        kind = weapon.kind
        details = (weapon.mount, "boarding") if weapon.boarding else (weapon.mount,)
        reach = None if kind.fires == "torpedoes" else Band(weapon.least, weapon.reach)
        yield Carried(
            weapon.id, kind.title, kind.plural, weapon.number, weapon.arcs, details, reach=reach
        )


def _bays(ship: GothicShip) -> Iterator[Carried]:
    for bays in ship.bays:
        craft = sorted(each.title for each in bays.craft.values())
        details = (listed(bays.mounts, "and"), *([f"for {listed(craft)}"] if craft else []))
        yield Carried(bays.id, bays.kind.title, bays.kind.plural, bays.number, details=details)


def _defences(ship: GothicShip) -> Iterator[Carried]:
    yield Carried("pds", TURRET, "turrets", ship.pds)
    yield Carried("shield", "shield", "shields", ship.shields)
    if ship.holofields:
        yield Carried("holofields", "holofield", "holofields", 1)
    yield Carried("armour", "armour box", "armour boxes", ship.profile.armour_boxes)
