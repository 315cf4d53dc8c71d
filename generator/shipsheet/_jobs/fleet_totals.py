"""What each of a job's fleets costs."""

from collections.abc import Iterator, Sequence

from shipsheet._jobs.loading import Job
from shipsheet._numbers import short
from shipsheet._rules.fleet import Fleet
from shipsheet._rules.fleet_points import fleet_points
from shipsheet._rules.ship import CheckedShip
from shipsheet._wording import listed, plural


def ships_of(fleet: Fleet, job: Job) -> list[CheckedShip]:
    return [ship for ship in job.ships if ship.number in fleet.numbers]


def fleet_totals(job: Job) -> Iterator[str]:
    """A line for each fleet that was read whole."""
    for fleet in job.fleets:
        if fleet.is_all_in(ships := ships_of(fleet, job)):
            yield f"{fleet.name}: {size_and_cost(fleet, ships, fleet.keys.points_limit)}."


def size_and_cost(fleet: Fleet, ships: Sequence[CheckedShip], limit: int | None = None) -> str:
    text = plural(len(ships), "ship")
    if (total := fleet_points(ships)) is not None:
        text += f", {short(total)} points"
        if limit and total <= limit:
            text += f" of {limit}, {short(limit - total)} left"
        elif limit:
            text += f" of {limit}, {short(total - limit)} over"
    if extras := list(_priced_extras(fleet)):
        text += f"; that includes {listed(extras, 'and')}"
    return text


def _priced_extras(fleet: Fleet) -> Iterator[str]:
    for extra in fleet.keys.extras:
        if extra.points:
            yield f"{short(extra.points)} for {extra.name}"
