"""Ships as another program's file, or as stat blocks."""

from collections.abc import Callable, Iterable
from pathlib import Path

from shipsheet._formats.stat_blocks.export import export_ship, file_of
from shipsheet._jobs.loading import Job
from shipsheet._reading.findings import Finding
from shipsheet._rules.ship import CheckedShip


def text_file(ships: Iterable[CheckedShip], tell: Callable[[Finding], object]) -> bytes:
    """Their stat blocks. `tell` is given each thing that is left out."""
    blocks = []
    for ship in ships:
        block, findings = export_ship(ship)
        blocks.append(block)
        for finding in findings:
            tell(finding)
    return file_of(blocks)


def fleet_name(job: Job) -> str | None:
    """The name under which the job's ships go as a fleet. A lone ship has none."""
    if len(job.drafts) == 1 and job.drafts[0].in_imported_fleet:
        return None
    if job.title:
        return job.title
    if len(job.fleets) == 1:
        return job.fleets[0].name
    return Path(job.request.sources[0]).resolve().stem if len(job.ships) > 1 else None
