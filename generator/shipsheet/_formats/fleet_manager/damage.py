"""A ship's damage, which Fleet Manager keeps by uid, as the `damage` of a fleet's line."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from shipsheet._formats.fleet_manager.design import Outfit
from shipsheet._formats.fleet_manager.systems import System, named_by
from shipsheet._reading.field_types import Report, UnreadableError, refuse
from shipsheet._reading.findings import InputError, Place, errors_in, note
from shipsheet._reading.forms import ParsedRecord
from shipsheet._reading.nodes import Node, Scalar, as_pairs
from shipsheet._rules.damage import from_the_first
from shipsheet._rules.full_thrust.inventory import FullThrustInventory
from shipsheet._rules.inventory import DamageGroup
from shipsheet._rules.library import Library
from shipsheet._rules.ship import read_ship

Groups = list[DamageGroup]
Losses = dict[DamageGroup, int]


class Targets:
    """What each system of one outfit can lose. Our items are known by the places of their lines."""

    def __init__(self, outfit: Outfit, inventory: FullThrustInventory) -> None:
        self._outfit, self._inventory = outfit, inventory
        self._own: dict[Place, Groups] = defaultdict(list)
        self._stores: dict[Place, Groups] = defaultdict(list)
        for each in inventory.installed:
            for item, groups in each.systems:
                self._own[item.place] += groups
            holder = each.mounting.main_item.place
            self._own[holder] += filter(None, (each.turret, each.magazine))
            self._stores[holder] += (store.group for store in each.stores)
        carriers = {craft.line.place: craft.carrier for craft in outfit.craft}
        self._craft: dict[System, Groups] = defaultdict(list)
        for store in (store for craft in inventory.craft for store in craft.stores):
            if store.group.key == "craft":
                self._craft[carriers[store.holder.place]].append(store.group)

    def damage(self, entry: ParsedRecord, report: Report) -> Node | None:
        inventory, lost = self._inventory, Losses()
        drive = [g for each in inventory.drives for g in each.systems[0].groups if g.size > 1]
        armour = [store.group for layer in inventory.armour for store in layer]
        for key, groups in (("hull", inventory.hull), ("armour", armour), ("drive_hits", drive)):
            with suppress(UnreadableError):
                lost |= _shared(entry[key], groups, key, entry.place(key), report)
        for key in ("systems_out", "one_shot_used"):
            for uid in entry[key]:
                with suppress(UnreadableError):
                    lost |= {group: group.size for group in self._whole(key, uid, report)}
        for key in ("fighters_lost", "salvos_spent"):
            for uid, number in entry[key].as_typed().items():
                with suppress(UnreadableError):
                    lost |= self._spent(key, Scalar(uid, entry[key].place(uid)), number, report)
        keys = dict.fromkeys(group.key for group, number in lost.items() if number)
        figures = {key: self._figures(key, lost) for key in keys}
        return as_pairs(figures, entry.place()) if figures else None

    def _whole(self, key: str, uid: Node, report: Report) -> Groups:
        system = named_by(uid, self._outfit.systems, report)
        groups = self._levels(system) if system.row.levelled else self._own[system.place]
        if key == "one_shot_used":
            groups = self._stores[system.place] or [g for g in groups if g.kind == "ammunition"]
        if not groups:
            message = f"a {system.item} cannot be listed in {key}; take it out"
            refuse(report, uid.place, "bad-damage", message)
        return groups

    def _levels(self, system: System) -> Groups:
        """Its share of those that all the entries of its kind make up."""
        alike = [each for each in self._outfit.systems.values() if each.item == system.item]
        start = sum(each.entry["level"] for each in alike[: alike.index(system)])
        return list(self._inventory[system.item][start : start + system.entry["level"]])

    def _spent(self, key: str, uid: Scalar, number: int, report: Report) -> Losses:
        system = named_by(uid, self._outfit.systems, report)
        groups = self._craft[system] if key == "fighters_lost" else self._stores[system.place]
        groups = [group for group in groups if group.size]
        if len(groups) > 1 and 0 < number < sum(group.size for group in groups):
            message = f"{key} does not say which these are, so the first are crossed off"
            report.append(note(uid.place, "not-carried-over", message))
        return _shared(number, groups, key, uid.place, report)

    def _figures(self, key: str, lost: Losses) -> int | list[int]:
        groups = self._inventory[key]
        figures = [lost.get(group, 0) for group in groups]
        is_from_the_first = figures == from_the_first(sum(figures), [g.size for g in groups])
        return sum(figures) if is_from_the_first else figures


def targets_of(outfit: Outfit) -> Targets | None:
    """None for a design that cannot be read; reading its ship will say why."""
    node = outfit.node(outfit.lines).without("stated")
    if errors_in(outfit.findings):
        return None
    try:
        game = Library().for_ship(node, Path())
        inventory = game.inventory(read_ship(node, game, on_trial=True).design)
    except InputError:
        return None
    assert isinstance(inventory, FullThrustInventory)
    return Targets(outfit, inventory)


def _shared(
    number: int, groups: Sequence[DamageGroup], key: str, place: Place, report: Report
) -> Losses:
    sizes = [group.size for group in groups]
    if number > sum(sizes):
        message = f"{key} is {number}, but there are only {sum(sizes)} to lose; lower it"
        refuse(report, place, "bad-damage", message)
    return dict(zip(groups, from_the_first(number, sizes), strict=True))
