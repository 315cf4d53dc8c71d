"""Doing a job again each time that one of its files is saved."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from shipsheet._cli.console import report, say
from shipsheet._jobs.sources import files_of
from shipsheet._reading.files import file_stamp
from shipsheet._reading.findings import InputError
from shipsheet._reading.folder_guard import guarding
from shipsheet._writing import cannot_write

_PAUSE = 0.2  # seconds between looks


def watch(job: Callable[[], object], sources: Sequence[str]) -> int:
    """Repeats the job until Ctrl+C. A broken file is reported, and the last good output stays."""
    paths = set(map(Path, sources))
    try:
        while True:
            before = _states(paths)  # first, so that a save during the job is not missed
            paths = set(map(Path, sources)) | _attempt(job)
            seen = {path: before.get(path, state) for path, state in _states(paths).items()}
            say("Watching for changes; Ctrl+C stops.")
            _wait_for_change(seen)
    except KeyboardInterrupt:
        return 0


def _attempt(job: Callable[[], object]) -> set[Path]:
    """Runs the job once, and gives the paths that it read or looked for."""
    with guarding(None) as asked:
        try:
            job()
        except InputError as fault:
            report(fault.findings)
        except BrokenPipeError:
            raise
        except OSError as fault:  # a viewer may hold the PDF open
            say(f"shipsheet: {cannot_write(fault)}")
    sys.stdout.flush()
    return asked


def _wait_for_change(seen: dict[Path, object]) -> None:
    now = seen
    while True:
        time.sleep(_PAUSE)
        last, now = now, _states(seen)
        if now != seen and now == last:  # an editor may save in several steps
            return


def _states(paths: Iterable[Path]) -> dict[Path, object]:
    return {path: _state(path) for path in paths}


def _state(path: Path) -> object:
    """What tells whether a file has changed, or the ship files of a folder or a wildcard."""
    try:
        named = os.path.isdir(path) or any(wildcard in str(path) for wildcard in "*?")  # noqa: PTH112
        return [(file, file_stamp(file)) for file in (files_of(str(path)) if named else [path])]
    except (OSError, ValueError, InputError):
        return None
