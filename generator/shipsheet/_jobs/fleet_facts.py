"""What `diff` compares of a fleet: its totals, its ships and their damage."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import chain, count
from typing import Any

from shipsheet._fleets.standings import standings
from shipsheet._rules.derived import Value
from shipsheet._rules.fleet import Fleet
from shipsheet._rules.fleet_points import fleet_points
from shipsheet._rules.ship import CheckedShip
from shipsheet._rules.state import ShipState


def fleet_facts(fleet: Fleet, ships: Sequence[CheckedShip]) -> dict[str, Value]:
    points, limit = fleet_points(ships), fleet.keys.points_limit
    legal = all(ship.legal for ship in ships) and not (limit and points and points > limit)
    facts: dict[str, Value] = {"points": points, "legal": legal, "ships": len(ships)}
    facts["points_limit"] = limit
    for each in standings(ships):
        facts[f"limit {each.name}"] = f"{each.counted}: {each.limit.allowed}"
    for extra in fleet.keys.extras:
        facts[_unused(f"extra {extra.name}", facts)] = extra.points or "no points"
    for ship in ships:
        name = _unused(f"ship {ship.title}", facts)
        facts[name] = ship.line.design_name or ship.ship_class or ship.title
        facts[f"{name}, arrives in turn"] = ship.line.arrives or None
        facts |= {f"{name}, {what}": lost for what, lost in _losses(ship.state)}
    return facts


def _unused(key: str, taken: Container[str]) -> str:
    """Twins may share a name."""
    keys = chain([key], (f"{key} ({number})" for number in count(2)))
    return next(each for each in keys if each not in taken)


def _losses(ship: ShipState[Any]) -> Iterator[tuple[str, Value]]:
    """Systems are told apart by their labels, and magazines or layers by their order."""
    for key, total in ship.lost_by_key.items():
        groups = ship.inventory[key]
        what = f"{groups[0].name.many} lost"
        if groups[0].kind == "hull" or len(groups) == 1:
            yield what, total
        elif any(group.size > 1 for group in groups):
            yield what, [ship.lost(group) for group in groups]
        else:
            labels = Counter(group.label for group in groups if ship.lost(group))
            yield from ((f"{what} ({label})" if label else what, n) for label, n in labels.items())
