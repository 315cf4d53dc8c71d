"""How a fleet stands against each of the `fleet_limits` of its rules."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from shipsheet._numbers import Exact, short
from shipsheet._reading.findings import Finding, Place, error
from shipsheet._rules.fleet_limits import MASS, POINTS, SHIPS, FleetLimit, fleet_limits_of
from shipsheet._rules.fleet_points import extras_with
from shipsheet._rules.ship import CheckedShip
from shipsheet._wording import plural


class Standing(NamedTuple):
    name: str
    limit: FleetLimit
    found: Exact  # among the ships that the limit is about
    total: Exact  # in the whole fleet
    doubt: str  # why the figures may be too low, if they may

    @property
    def amounts(self) -> dict[str, Exact]:
        """What `least` and `most` come to for this fleet."""
        return {word: bound.amount(self.total) for word, bound in self.limit.bounds.items()}

    @property
    def to_spare(self) -> Exact:
        """How far the fleet is from the nearer bound; below 0 if it is past it."""
        return min(
            amount - self.found if word == "most" else self.found - amount
            for word, amount in self.amounts.items()
        )

    @property
    def percent(self) -> Exact | None:
        """Its share of the fleet's total, where a bound is a share."""
        if not any(bound.is_percent for bound in self.limit.bounds.values()):
            return None
        return Fraction(100 * self.found, self.total) if self.total else 0

    @property
    def counted(self) -> str:
        """Such as `points in ships of type escort`."""
        of, among = self.limit.of, self.limit.among
        if among is None:
            return of
        return f"ships of type {among}" if of == SHIPS else f"{of} in ships of type {among}"


def standings(ships: Sequence[CheckedShip]) -> list[Standing]:
    """Of one fleet's ships. Damage lowers nothing, but a wreck counts in no total."""
    limits = fleet_limits_of(ships[0].game).items() if ships else ()
    return [_standing(name, limit, ships) for name, limit in limits]


def _standing(name: str, limit: FleetLimit, ships: Sequence[CheckedShip]) -> Standing:
    found: Exact = 0
    total: Exact = 0
    doubt = ""
    for ship in (ship for ship in ships if not ship.state.wrecked):
        amount, size = _amount(ship, limit.of), ship.game.size_of(ship.design)
        if amount is None:
            doubt = f"{ship.title} has no {limit.of} value; give it one"
        elif limit.among and size is None:
            doubt = f"the type of {ship.title} is not known; give it one that the rules have"
        total += amount or 0
        if limit.among in (None, size):
            found += amount or 0
    if limit.of == POINTS:
        total += sum(extra.points or 0 for extra in extras_with(ships))
    return Standing(name, limit, found if limit.among else total, total, doubt)


def _amount(ship: CheckedShip, of: str) -> Exact | None:
    if of == SHIPS:
        return 1
    if of in (POINTS, MASS):
        return ship.figure(of)
    return ship.game.amount_of(ship.design, ship.game.other_ids().get(of, of))


def breaches(ships: Sequence[CheckedShip], place: Place) -> Iterator[Finding]:
    for standing in standings(ships):
        name, limit = standing.name, standing.limit
        if standing.doubt:
            message = f"the limit {name} cannot be checked, since {standing.doubt}"
            yield error(place, "fleet-limit", message)
        elif standing.to_spare < 0:
            message = f"the fleet has {_found(standing)}, but the limit {name} is {limit.allowed}"
            reason = f", because {limit.because}" if limit.because else ""
            yield error(place, "fleet-limit", message + reason)


def _found(standing: Standing) -> str:
    found, counted = standing.found, standing.counted
    if (percent := standing.percent) is not None:
        return f"{short(found)} of its {short(standing.total)} {counted} ({short(percent)}%)"
    if standing.limit.of == SHIPS:
        return plural(found, "ship") + counted.removeprefix(SHIPS)
    return f"{short(found)} {counted}"
