"""Keeps a job inside one folder, whatever its files name or link to. The designer sets it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from shipsheet._paths import LAYOUTS, SHIPDATA
from shipsheet._reading.findings import InputError, Place, error

_GUARD: ContextVar[tuple[Path | None, set[Path]] | None] = ContextVar("folder guard", default=None)


@contextmanager
def guarding(folder: Path | None) -> Iterator[set[Path]]:
    """Only this folder and the built-ins may be read; with none, anything may.

    Gives the paths that get asked for.
    """
    asked: set[Path] = set()
    token = _GUARD.set((folder and folder.resolve(), asked))
    try:
        yield asked
    finally:
        _GUARD.reset(token)


def paths_asked_for() -> set[Path]:
    """Those that the job under way has read, or looked for."""
    guard = _GUARD.get()
    return guard[1] if guard else set()


def lies_in(path: Path, folder: Path) -> bool:
    """With every link followed. `folder` must itself be resolved."""
    try:
        real = os.path.realpath(path)
        # After a link that loops, the rest of the path is left unresolved; so look twice.
        return real == os.path.realpath(real) and Path(real).is_relative_to(folder)
    except (OSError, ValueError):
        return False


def is_inside(path: Path) -> bool:
    guard = _GUARD.get()
    if guard is None or guard[0] is None:
        return True
    return any(lies_in(path, folder) for folder in (guard[0], SHIPDATA, LAYOUTS))


def require_inside(path: Path, place: Place) -> None:
    if guard := _GUARD.get():
        guard[1].add(path)
    if not is_inside(path):
        message = (
            f"{path.name or path} is outside the folder that the designer serves; "
            "copy it in, or serve a folder that holds both"
        )
        raise InputError(error(place, "unreadable-file", message))
