"""All that a Gothic Thrust ship can lose."""

from collections.abc import Iterator
from typing import NamedTuple

from shipsheet._arcs import describe
from shipsheet._measure import Measure
from shipsheet._rules.damage import DRIVE_HITS
from shipsheet._rules.gothic.ship import GothicBays, GothicShip, GothicWeapon
from shipsheet._rules.inventory import (
    Component,
    DamageGroup,
    Inventory,
    LossKind,
    LossName,
    boxes_of,
    hits_on,
    named,
)

_FIGHTERS = LossName("fighters", "fighter", "fighters")
_ENDURANCE = named("endurance", "endurance")
_HOLOFIELDS = LossName("holofields", "holofield", "holofields")


class WeaponLine(NamedTuple):
    weapon: GothicWeapon
    groups: list[DamageGroup]  # one for each of its number


class LaunchBay(NamedTuple):
    bays: GothicBays  # the kind that it is one of
    number: int  # from 1, as on the sheet
    group: DamageGroup
    fighters: DamageGroup
    endurance: DamageGroup


class GothicInventory(Inventory):
    def __init__(self, ship: GothicShip) -> None:
        super().__init__()
        self.weapons = [self._line(weapon) for weapon in ship.weapons]
        self.bays = [self._bay(bays, n) for bays in ship.bays for n in range(1, bays.number + 1)]
        self.add_systems("pds", named("turret"), ship.pds)
        self.add_systems("shield", named("shield generator"), ship.shields)
        if ship.holofields:
            self.add("holofields", _HOLOFIELDS)
        if ship.thrust:
            self.add("drive", hits_on("drive"), DRIVE_HITS)
        for boxes in ship.armour_rows:
            self.add("armour", boxes_of("armour"), boxes)
        self.add_hull(ship.hull_rows)
        for face, result in ship.criticals.items():
            title = f"critical {face}"
            told = f"{title} ({result.short})" if result.short else title
            self.add(f"critical-{face}", LossName(title, f"box for {told}", f"boxes for {told}"))

    def _line(self, weapon: GothicWeapon) -> WeaponLine:
        name = named(weapon.kind.title, weapon.kind.plural)
        kind: LossKind = "ammunition" if weapon.kind.fires == "torpedoes" else "system"
        groups = self.add_systems(weapon.id, name, weapon.number, kind, _label(weapon))
        return WeaponLine(weapon, groups)

    def _bay(self, bays: GothicBays, number: int) -> LaunchBay:
        return LaunchBay(
            bays,
            number,
            self.add(bays.id, named(bays.kind.title, bays.kind.plural), label=str(number)),
            self.add("fighters", _FIGHTERS, bays.group, "ammunition"),
            self.add("endurance", _ENDURANCE, bays.endurance, "ammunition"),
        )

    def _components(self) -> Iterator[Component]:
        for weapon, groups in self.weapons:
            traits = weapon.name, weapon.mount, weapon.arcs, weapon.least, weapon.reach
            yield from (Component(weapon.id, [each], traits, each.label) for each in groups)
        for bay in self.bays:
            stores = [Component(each.key, [each]) for each in (bay.fighters, bay.endurance)]
            yield Component(bay.bays.id, [bay.group], parts=stores)
        yield Component("armour", self["armour"], in_order=True)


def _label(weapon: GothicWeapon) -> str:
    if weapon.kind.fires == "torpedoes":
        return ""
    arcs, reach = describe(weapon.arcs), weapon.range_text(Measure())
    return f"{arcs} {reach}" if weapon.kind.fires == "blast" else f"{reach} {arcs}"
