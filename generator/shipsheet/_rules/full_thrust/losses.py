"""What a ship's damage comes to in points."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from shipsheet._numbers import Exact
from shipsheet._rules.full_thrust.installed import Installed, InstalledStore
from shipsheet._rules.full_thrust.state import FullThrustState
from shipsheet._rules.inventory import DamageGroup

_BOXES_OF = {"hull": "hull", "stealth-hull": "stealth"}  # the key of `damage` that an item pays for


def points_lost(ship: FullThrustState) -> Exact:
    """Each thing's price on the bill, by the share of it that is lost or spent."""
    inventory = ship.inventory
    craft = {id(each.deck): each.stores for each in inventory.craft}
    total = Fraction(0)
    for installed in inventory.installed:
        total += sum(_of_mounting(ship, installed, craft.get(id(installed), installed.stores)))
    for layer in inventory.armour:
        for item, _, boxes in (each for each in layer if each.store in each.holder.stores):
            total += item.points.value * Fraction(ship.lost(boxes), item.rounds)
    for item in (part for part in ship.design.parts if part.id in _BOXES_OF):
        total += item.points.value * item.number * _share(ship, inventory[_BOXES_OF[item.id]])
    return total


def _of_mounting(
    ship: FullThrustState, installed: Installed, craft: tuple[InstalledStore, ...]
) -> Iterator[Exact]:
    """A group's price is that of its craft, which are its first store, and not its endurance."""
    spent = _share(ship, (each.group for each in installed.stores))
    for item, groups in installed.systems:
        emptied = spent if item.kind.store else Fraction(0)
        if item.kind.group == "craft":
            emptied = _share(ship, (each.group for each in craft[:1]))
        price = Fraction(item.points.value) / (item.levels or 1)
        yield from (price * max(emptied, _share(ship, [group])) for group in groups)
    turret, magazine = installed.mounting.turret, installed.mounting.magazine
    if turret and installed.turret:
        yield turret.points.value * _share(ship, [installed.turret])
    if magazine and installed.magazine:
        yield magazine.points.value * max(spent, _share(ship, [installed.magazine]))


def _share(ship: FullThrustState, groups: Iterable[DamageGroup]) -> Fraction:
    groups = list(groups)
    return Fraction(sum(map(ship.lost, groups)), sum(group.size for group in groups) or 1)
