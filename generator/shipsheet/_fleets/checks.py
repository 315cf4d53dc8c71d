"""What can be wrong with a fleet whose ships are each legal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from shipsheet._fleets.model import Draft, Scenario
from shipsheet._fleets.standings import breaches
from shipsheet._numbers import short
from shipsheet._reading.findings import Finding, Place, error, warning
from shipsheet._reading.words import fold, quoted
from shipsheet._rules.fleet import Fleet
from shipsheet._rules.fleet_points import fleet_points
from shipsheet._rules.rules_in_place import identities_of
from shipsheet._rules.ship import CheckedShip
from shipsheet._wording import plural


class ListedShip(NamedTuple):
    ship: CheckedShip
    place: Place  # its line in the fleet
    is_imported: bool  # another program's fleet lists it
    has_usual_rules: bool  # no file names its rule set, so it has that of its file's format


def with_fleet_findings(
    ships: Sequence[CheckedShip],
    drafts: Sequence[Draft],
    fleets: Sequence[Fleet],
    scenarios: Sequence[Scenario],
    own_limits: bool = True,
) -> tuple[list[CheckedShip], list[Finding]]:
    """The findings go on the ships too, so that those of an illegal fleet print as not legal.

    Without `own_limits`, a fleet's `points_limit` does not count.
    """
    by_number, read = {draft.number: draft for draft in drafts}, {}
    for ship in ships:
        draft = by_number[ship.number]
        has_usual_rules = bool(draft.usual_ruleset) and not draft.node.text("ruleset")
        place = draft.listed_at or ship.place
        read[ship.number] = ListedShip(ship, place, draft.in_imported_fleet, has_usual_rules)
    marked, found = {ship.number: ship for ship in ships}, []
    for finding, numbers in _check(fleets, scenarios, read, own_limits):
        found.append(finding)
        for ship in map(marked.__getitem__, numbers):
            marked[ship.number] = ship._replace(findings=(*ship.findings, finding))
    return list(marked.values()), found


def _check(
    fleets: Sequence[Fleet],
    scenarios: Sequence[Scenario],
    read: Mapping[int, ListedShip],
    own_limits: bool,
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
        if fleet.is_all_in(ships):
            its_ships = [each.ship for each in ships]
            findings = list(breaches(its_ships, fleet.keys.place()))
            if own_limits:
                findings += _within_limit(fleet, its_ships)
            yield from ((found, fleet.numbers) for found in findings)


def _one_rule_set(ships: Sequence[ListedShip]) -> Iterator[tuple[Finding, Sequence[int]]]:
    by_game = identities_of({each.ship.game for each in ships})
    strangers: dict[object, list[ListedShip]] = {}
    for listed in ships:
        strangers.setdefault(by_game[listed.ship.game], []).append(listed)
    usual, *others = sorted(strangers.values(), key=len, reverse=True) or [[]]
    for group in others:
        ship, place, first = group[0].ship, group[0].place, usual[0].ship
        message = (
            f"{ship.title} is built for {ship.game.rules.id}, but {first.title} for "
            f"{first.game.rules.id}; ships that play together need one rule set"
        )
        if ship.game.rules.family == first.game.rules.family:
            message += f". {_way_to_one_rule_set(group[0], usual[0])}"
        found = error(place, "mixed-rulesets", message)._replace(ship=ship.title)
        yield found, [each.ship.number for each in group]


def _way_to_one_rule_set(one: ListedShip, other: ListedShip) -> str:
    """Another program's file names no rule set, so what it was read as may be a surprise."""
    for read, wanted in ((one, other), (other, one)):
        if read.has_usual_rules:
            return (
                f"{read.ship.title} comes from a file that names none, so it was read as "
                f"{read.ship.game.rules.id}; give the fleet or the scenario "
                f"`ruleset: {wanted.ship.game.rules.id}`"
            )
    return (
        "Change `ruleset` in the files of the ships that are under the wrong one; or, if they "
        "were imported, import them again under the right one"
    )


def _names_differ(ships: Sequence[ListedShip]) -> Iterator[tuple[Finding, Sequence[int]]]:
    """Other programs give one name to all the ships of an entry; their numbers tell them apart."""
    first: dict[str, Place] = {}
    for listed in ships:
        ship, place = listed.ship, listed.place
        if ship.name and not listed.is_imported and fold(ship.name) in first:
            message = (
                f"{quoted(ship.name)} is also the name of a ship on line "
                f"{first[fold(ship.name)].line}; rename one, or use `count`, which numbers them"
            )
            yield warning(place, "repeated-name", message)._replace(ship=ship.title), [ship.number]
        first.setdefault(fold(ship.name), place)


def _within_limit(fleet: Fleet, ships: Sequence[CheckedShip]) -> Iterator[Finding]:
    limit, place = fleet.keys.points_limit, fleet.keys.place("points_limit")
    if limit is None:
        return
    total = fleet_points(ships) or 0
    unpriced = [ship for ship in ships if ship.points_in_play is None]
    if total > limit:
        message = (
            f"the fleet costs {short(total)} points, which is {short(total - limit)} over its "
            f"limit of {limit}; take out a ship or raise the limit"
        )
        yield error(place, "over-points-limit", message)
    elif unpriced:
        message = (
            f"the limit cannot be checked, with no points value for "
            f"{plural(len(unpriced), 'ship')} such as {unpriced[0].title}"
        )
        yield warning(place, "no-points", message)
