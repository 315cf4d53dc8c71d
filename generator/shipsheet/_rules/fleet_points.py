"""What a fleet costs: its ships, and what it has that is not a ship."""

from collections import Counter
from collections.abc import Sequence

from shipsheet._numbers import Exact
from shipsheet._rules.fleet import Extra
from shipsheet._rules.ship import CheckedShip, total_points


def extras_with(ships: Sequence[CheckedShip]) -> list[Extra]:
    """The extras of each fleet that has all its ships here. They belong to no part of a fleet."""
    present = Counter(ship.line.in_fleet for ship in ships)
    complete = (fleet for fleet, count in present.items() if count == len(fleet.numbers))
    return [extra for fleet in complete for extra in fleet.keys.extras]


def fleet_points(ships: Sequence[CheckedShip]) -> Exact | None:
    """The price of these ships and their fleets' extras; None if nothing has a price."""
    prices = [total_points(ships), *(extra.points for extra in extras_with(ships))]
    known = [price for price in prices if price is not None]
    return sum(known) if known else None
