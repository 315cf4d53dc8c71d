"""A catalogue that is given with a fleet lends it designs, and adds no ships of its own."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from shipsheet._formats.registry import BORROWERS
from shipsheet._reading.findings import Finding, InputError, Place, note


def files_given(sources: Sequence[str], files_of: Callable[[str], list[Path]]) -> list[Path]:
    """Those that are named come before those in folders, and so do their designs."""
    files = [*map(Path, sources)]
    for folder in filter(os.path.isdir, sources):
        with suppress(InputError):  # it is reported when it is read as a source
            files += files_of(folder)
    return files


def lent_catalogues(paths: Sequence[Path], read: Callable[[Path], bytes]) -> dict[Path, bytes]:
    """Those among the files, if a fleet that can draw on one is among them too."""
    if not any(path.suffix.lower() in BORROWERS for path in paths):
        return {}
    lent = {}
    for path in (each for each in paths if each.suffix.lower() == ".json"):
        with suppress(InputError):  # it is reported when it is read as a source
            if is_catalogue(path, data := read(path)):
                lent[path] = data
    return lent


def is_catalogue(path: Path, data: bytes) -> bool:
    from shipsheet._formats import fleet_manager

    return fleet_manager.holds_catalogue(data, path)


def only_lent(path: Path) -> Finding:
    message = "this catalogue is read only for the fleet's ships; give it alone for all its designs"
    return note(Place(str(path)), "not-carried-over", message)
