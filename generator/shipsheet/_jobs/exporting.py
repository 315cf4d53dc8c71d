"""What an exported file is called inside."""

from pathlib import Path

from shipsheet._jobs.loading import Job


def fleet_name(job: Job) -> str | None:
    """The name under which the job's ships go as a fleet. A lone ship has none."""
    if len(job.drafts) == 1 and job.drafts[0].in_imported_fleet:
        return None
    if job.title:
        return job.title
    if len(job.fleets) == 1:
        return job.fleets[0].name
    return Path(job.request.sources[0]).resolve().stem if len(job.ships) > 1 else None
