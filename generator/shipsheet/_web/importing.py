"""Files that are dropped on the page, as the texts of ship files."""

from pathlib import Path
from typing import Any

from shipsheet._formats.registry import FORMATS, SUFFIXES, format_of
from shipsheet._jobs.importing import ship_text
from shipsheet._numbers import short
from shipsheet._reading import limits
from shipsheet._reading.encodings import decode
from shipsheet._reading.findings import InputError, Place, errors_in
from shipsheet._rules.ship import total_points
from shipsheet._web.refusals import RefusedError
from shipsheet._web.workshop import Workshop
from shipsheet._wording import listed

_COMPANIONS = tuple(suffix for format in FORMATS for suffix in format.companions)
DROPPABLE = SUFFIXES + _COMPANIONS


def imported(workshop: Workshop, files: list[tuple[str, bytes]]) -> dict[str, Any]:
    """Nothing is saved, except a game-system file: its catalogues need it beside them."""
    ships: list[dict[str, Any]] = []
    notes: list[str] = []
    named = [(workshop.folder / Path(name).name, data) for name, data in files]
    for path, data in named:
        if path.suffix.lower() not in DROPPABLE:
            raise RefusedError(f"{path.name} cannot be imported; drop a {listed(SUFFIXES)} file")
        if len(data) > limits.FILE_BYTES:
            raise limits.over_limit(Place(path.name), "this file is too large", limits.FILE_SIZE)
    for path, data in named:
        if path.suffix.lower() in _COMPANIONS:
            notes.append(f"{_keep(workshop, path, data)} is in the folder, for its catalogues.")
    for path, data in named:
        if path.suffix.lower() not in _COMPANIONS:
            ships += ships_in(workshop, path, data, notes)
    return {"ships": ships, "notes": notes}


def _keep(workshop: Workshop, path: Path, data: bytes) -> str:
    suffix = path.suffix.lower()
    for other in sorted(workshop.folder.glob(f"*{suffix}")):
        if not other.is_symlink() and other.is_file() and workshop.bytes_of(other) == data:
            return other.name
    return workshop.create(path, path.stem, data, suffix)[0]


def ships_in(workshop: Workshop, path: Path, data: bytes, notes: list[str]) -> list[dict[str, Any]]:
    """Adds to `notes` why any ship had to be left out."""
    if not format_of(path):
        return [{"title": path.stem, "text": decode(data, path.name)}]
    ships = []
    with workshop.job() as job:
        job.add_file(data, path)
        drafts, faults = job.drafts, errors_in(job.findings)
        if len(drafts) > limits.SHIPS:
            raise limits.over_limit(Place(path.name), "this file has too many ships", limits.SHIPS)
    for draft in drafts:
        with workshop.job() as job:
            job.drafts = [draft]
            job.read_ships()
        if not job.ships:
            faults += errors_in(job.findings)
            continue
        ship, points = job.ships[0], total_points(job.ships)
        ships.append(
            {
                "title": ship.title,
                "points": "" if points is None else short(points),
                "text": ship_text(draft, ship, workshop.folder),
            }
        )
    if faults and not ships:
        raise InputError(*faults)
    notes += (f"Left out: {fault.ship or path.name}: {fault.message}" for fault in faults)
    return ships
