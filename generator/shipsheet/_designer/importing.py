"""Other programs' files, and dropped ones, as the texts of ship files."""

from pathlib import Path
from typing import NamedTuple

from shipsheet._designer.errors import DesignerError
from shipsheet._designer.store import FileStore
from shipsheet._designer.wording import points_text
from shipsheet._designer.workspace import Workspace
from shipsheet._formats.registry import FORMATS, SUFFIXES, format_of
from shipsheet._jobs.importing import ship_text
from shipsheet._reading import limits
from shipsheet._reading.encodings import decode
from shipsheet._reading.findings import InputError, Place, errors_in
from shipsheet._wording import listed

_COMPANIONS = tuple(suffix for format in FORMATS for suffix in format.companions)
DROPPABLE = SUFFIXES + _COMPANIONS


class ImportedShips(NamedTuple):
    ships: list[dict[str, str]]
    notes: list[str]  # which files were kept, and why any ship was left out


def dropped_ships(workspace: Workspace, files: list[tuple[str, bytes]]) -> ImportedShips:
    """Saves nothing but a game-system file, which its catalogues need beside them."""
    found = ImportedShips([], [])
    dropped = [(workspace.store.folder / Path(name).name, data) for name, data in files]
    for path, data in dropped:
        if path.suffix.lower() not in DROPPABLE:
            raise DesignerError(f"{path.name} cannot be imported; drop a {listed(SUFFIXES)} file")
        if len(data) > limits.FILE_BYTES:
            raise limits.over_limit(Place(path.name), "this file is too large", limits.FILE_SIZE)
    for path, data in dropped:
        if path.suffix.lower() in _COMPANIONS:
            name = _save_once(workspace.store, path, data)
            found.notes.append(f"{name} is in the folder, for its catalogues.")
    for path, data in dropped:
        if path.suffix.lower() not in _COMPANIONS:
            ships, notes = ships_in(workspace, path, data)
            found.ships.extend(ships)
            found.notes.extend(notes)
    return found


def _save_once(store: FileStore, path: Path, data: bytes) -> str:
    """Saves the data, unless a file in the folder holds it already. Gives the file's name."""
    suffix = path.suffix.lower()
    for other in sorted(store.folder.glob(f"*{suffix}")):
        if not other.is_symlink() and other.is_file() and store.read_bytes(other) == data:
            return other.name
    return store.create(store.folder, path.stem, data, suffix).file


def ships_in(workspace: Workspace, path: Path, data: bytes) -> ImportedShips:
    if not format_of(path):
        return ImportedShips([{"title": path.stem, "text": decode(data, path.name)}], [])
    with workspace.job() as job:
        job.add_file(data, path)
    drafts, faults = job.drafts, errors_in(job.findings)
    if len(drafts) > limits.SHIPS:
        raise limits.too_many_ships(Place(path.name), "this file has too many ships")
    ships = []
    for draft in drafts:  # a job for each, so that its errors are known to be its own
        with workspace.job() as job:
            job.drafts = [draft]
            job.read_ships()
        if job.ships:
            ship = job.ships[0]
            text = ship_text(draft, ship, workspace.store.folder)
            ships.append({"title": ship.title, "points": points_text([ship]), "text": text})
        else:
            faults += errors_in(job.findings)
    if faults and not ships:
        raise InputError(*faults)
    notes = [f"Left out: {fault.ship or path.name}: {fault.message}" for fault in faults]
    return ImportedShips(ships, notes)
