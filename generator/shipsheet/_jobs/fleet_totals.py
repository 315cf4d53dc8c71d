"""What each of a job's fleets costs."""

from collections.abc import Iterator

from shipsheet._fleets.model import Fleet
from shipsheet._jobs.loading import Job
from shipsheet._numbers import short
from shipsheet._rules.ship import CheckedShip, total_points
from shipsheet._wording import plural


def ships_of(fleet: Fleet, job: Job) -> list[CheckedShip]:
    return [ship for ship in job.ships if ship.number in fleet.numbers]


def fleet_totals(job: Job) -> Iterator[str]:
    """A line for each fleet that was read whole."""
    for fleet in job.fleets:
        ships, limit = ships_of(fleet, job), fleet.entry["points_limit"]
        if not fleet.whole or len(ships) != len(fleet.numbers):
            continue
        text = f"{fleet.name}: {plural(len(ships), 'ship')}"
        if (total := total_points(ships)) is not None:
            text += f", {short(total)} points"
            if limit:
                text += (
                    f" of {limit}, {short(abs(limit - total))} "
                    f"{'left' if total <= limit else 'over'}"
                )
        yield f"{text}."
