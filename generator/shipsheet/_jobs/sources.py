"""From what the user names to the files that are meant."""

import os
from glob import glob
from pathlib import Path

from shipsheet._formats.registry import SUFFIXES, is_bystander
from shipsheet._jobs.built_ins import built_in_files, find_built_in
from shipsheet._reading import limits
from shipsheet._reading.files import path_from
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.folder_guard import is_inside, require_inside
from shipsheet._reading.words import closest
from shipsheet._rules.layers import built_in_ids


def files_of(source: str, folder: Path | None = None, named_at: Place | None = None) -> list[Path]:
    """A file, all ship files in a folder, or built-ins. A path that exists wins over a name."""
    path = path_from(folder, source) if folder else Path(source)
    place = named_at or Place(source)
    require_inside(path, place)
    if source and os.path.isdir(path):  # noqa: PTH112 (`Path` raises on a name that is too long)
        if len(files := _files_under(path)) > limits.SHIPS:
            raise limits.too_many_ships(place, f"this folder has {len(files):,} files")
        if files:
            return files
        message = f"this folder holds no file that ends in {', '.join(SUFFIXES)}"
        raise InputError(error(place, "unknown-source", message))
    if source and os.path.lexists(path):
        return [path]
    if files := find_built_in(source):
        return files
    if any(wildcard in source for wildcard in "*?") and (files := _matching(path)):
        return files
    raise InputError(error(place, "unknown-source", _not_found(source, path)))


def _files_under(folder: Path) -> list[Path]:
    """The ship files in a folder, at any depth. Hidden files and folders are passed over."""

    def refuse(fault: OSError) -> None:
        message = f"cannot read this folder: {(fault.strerror or '').lower()}"
        raise InputError(error(Place(fault.filename), "unreadable-file", message))

    files = []
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted(
        path for path in files if path.suffix.lower() in SUFFIXES and not is_bystander(path)
    )


def _matching(pattern: Path) -> list[Path]:
    """The files that a wildcard stands for. Windows shells leave that to the program."""
    text = str(pattern)
    found = glob(text.replace("[", "[[]")) or glob(text)  # noqa: PTH207 (it may be absolute)
    return sorted(filter(is_inside, map(Path, found)))


def _not_found(source: str, path: Path) -> str:
    built_in = built_in_files()
    try:
        others = path.parent.iterdir() if is_inside(path.parent) else ()
        beside = [str(Path(source).parent / other.name) for other in others]
    except (OSError, ValueError):
        beside = []
    same_stem = (name for name in built_in if name.endswith(f"/{source.lower()}"))
    meant = next(same_stem, None) or closest(source, [*beside, *built_in_ids(), *built_in])
    advice = f"did you mean {meant!r}?" if meant else "`shipsheet list` shows the built-in names"
    return f"there is no file, folder or built-in called {source!r}; {advice}"
