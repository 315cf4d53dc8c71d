"""What can be wrong with a fleet whose ships are each legal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from shipsheet._fleets.model import Draft, Fleet, Scenario
from shipsheet._numbers import short
from shipsheet._reading.findings import Finding, Place, error, warning
from shipsheet._reading.words import fold, quoted
from shipsheet._rules.ship import CheckedShip
from shipsheet._wording import plural


class ListedShip(NamedTuple):
    ship: CheckedShip
    place: Place  # its line in the fleet


def with_fleet_findings(
    ships: Sequence[CheckedShip],
    drafts: Sequence[Draft],
    fleets: Sequence[Fleet],
    scenarios: Sequence[Scenario],
) -> tuple[list[CheckedShip], list[Finding]]:
    """The findings go on the ships too, so that those of an illegal fleet print as not legal."""
    places = {draft.number: draft.listed_at for draft in drafts}
    read = {ship.number: ListedShip(ship, places[ship.number] or ship.place) for ship in ships}
    marked, found = {ship.number: ship for ship in ships}, []
    for finding, numbers in _check(fleets, scenarios, read):
        found.append(finding)
        for ship in map(marked.__getitem__, numbers):
            marked[ship.number] = ship._replace(findings=(*ship.findings, finding))
    return list(marked.values()), found


def _check(
    fleets: Sequence[Fleet], scenarios: Sequence[Scenario], read: Mapping[int, ListedShip]
) -> Iterator[tuple[Finding, Sequence[int]]]:
    """Each finding with the numbers of the ships that it is about. `read` is by number."""
    sides = [side.fleet for scenario in scenarios for side in scenario.sides]
    games = [[n for side in each.sides for n in side.fleet.numbers] for each in scenarios]
    games += [list(fleet.numbers) for fleet in fleets if not any(fleet is side for side in sides)]
    for numbers in games:
        yield from _one_rule_set([read[number] for number in numbers if number in read])
    for fleet in fleets:
        ships = [read[number] for number in fleet.numbers if number in read]
        yield from _names_differ(ships)
        if fleet.whole and len(ships) == len(fleet.numbers) and fleet.entry["points_limit"]:
            yield from ((found, fleet.numbers) for found in _within_limit(fleet, ships))


def _one_rule_set(ships: Sequence[ListedShip]) -> Iterator[tuple[Finding, Sequence[int]]]:
    by_game = {g: g.rules.layers[-1].path.resolve() for g in {ship.game for ship, _ in ships}}
    strangers: dict[object, list[ListedShip]] = {}
    for listed in ships:
        strangers.setdefault(by_game[listed.ship.game], []).append(listed)
    usual, *others = sorted(strangers.values(), key=len, reverse=True) or [[]]
    for group in others:
        (ship, place), first = group[0], usual[0].ship
        message = (
            f"{ship.title} is built for {ship.game.rules.id}, but {first.title} for "
            f"{first.game.rules.id}; ships that play together need one rule set"
        )
        found = error(place, "mixed-rulesets", message)._replace(ship=ship.title)
        yield found, [each.ship.number for each in group]


def _names_differ(ships: Sequence[ListedShip]) -> Iterator[tuple[Finding, Sequence[int]]]:
    first: dict[str, Place] = {}
    for ship, place in ships:
        if ship.name and fold(ship.name) in first:
            message = (
                f"{quoted(ship.name)} is also the name of a ship on line "
                f"{first[fold(ship.name)].line}; rename one, or use `count`, which numbers them"
            )
            yield warning(place, "repeated-name", message)._replace(ship=ship.title), [ship.number]
        first.setdefault(fold(ship.name), place)


def _within_limit(fleet: Fleet, ships: Sequence[ListedShip]) -> Iterator[Finding]:
    limit, place = fleet.entry["points_limit"], fleet.entry.place("points_limit")
    prices = [ship.points_in_play for ship, _ in ships]
    total = sum(price or 0 for price in prices)
    if total > limit:
        message = (
            f"the fleet costs {short(total)} points, which is {short(total - limit)} over its "
            f"limit of {limit}; take out a ship or raise the limit"
        )
        yield error(place, "over-points-limit", message)
    elif None in prices:
        message = (
            f"the limit cannot be checked, with no points value for "
            f"{plural(prices.count(None), 'ship')} such as {ships[prices.index(None)].ship.title}"
        )
        yield warning(place, "no-points", message)
