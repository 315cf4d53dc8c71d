"""Reading the files that a user names."""

import os
import stat
from pathlib import Path

from shipsheet._reading import limits
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.folder_guard import require_inside


def read_bytes(path: Path, named_at: Place | None = None) -> bytes:
    """Every file that a user names is read here. `named_at` is the line that asked for it."""
    place = named_at or Place(str(path))
    what = str(path) if named_at else "this file"
    require_inside(path, place)
    try:
        mode = path.stat().st_mode
        if named_at and not stat.S_ISREG(mode):  # a pipe or a terminal would wait for ever
            raise InputError(error(place, "unreadable-file", f"{what} is not a plain file"))
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as fault:
        reason = getattr(fault, "strerror", None) or str(fault)
        message = f"cannot read {what}: {reason.lower()}"
        raise InputError(error(place, "unreadable-file", message)) from None
    if len(data) > limits.FILE_BYTES:
        raise limits.over_limit(place, f"{what} is too large", limits.FILE_SIZE)
    return data


def files_beside(path: Path) -> list[Path]:
    """What its folder holds, but for hidden files; nothing if that cannot be listed."""
    try:
        return [each for each in path.parent.iterdir() if not each.name.startswith(".")]
    except OSError:
        return []


def path_from(folder: Path, name: str) -> Path:
    """The path without a needless `..`, so that a file has one name however it is reached."""
    path = folder / name
    if ".." not in path.parts or "\0" in name:
        return path
    short = Path(os.path.normpath(path))
    return short if os.path.realpath(short) == os.path.realpath(path) else path  # `..` after a link


def path_between(folder: Path, path: Path) -> str:
    """The path as a file in that folder names it. On another drive, that is the whole path."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:
        return path.absolute().as_posix()


def file_stamp(path: Path) -> tuple[int, int, int] | None:
    """A value that changes whenever the file does. It is None while there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
