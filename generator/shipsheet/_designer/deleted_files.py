"""The hidden folder that holds each deleted or replaced file until it is brought back."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

_FOLDER = ".deleted"  # hidden, so that no command reads it
_ENTRY = re.compile(r"(\d{1,9})-(.+)")


class DeletedFile(NamedTuple):
    number: int  # a later one has a higher number
    name: str  # that it had, from the designer's folder
    kept: Path

    @property
    def id(self) -> str:
        return self.kept.name


def deleted_files(folder: Path) -> list[DeletedFile]:
    """The last to go comes first. A link among them is passed over, since it may lead anywhere."""
    found = [
        DeletedFile(int(entry[1]), unquote(entry[2]), path)
        for path in (folder / _FOLDER).glob("*")
        if (entry := _ENTRY.fullmatch(path.name)) and not path.is_symlink()
    ]
    return [] if (folder / _FOLDER).is_symlink() else sorted(found, reverse=True)


def places_to_keep(folder: Path, names: list[str]) -> list[Path]:
    """Where the files of these names go, if they are deleted now."""
    last = max((each.number for each in deleted_files(folder)), default=0)
    escaped = (name.replace("%", "%25").replace("/", "%2F") for name in names)
    return [folder / _FOLDER / f"{n}-{name}" for n, name in enumerate(escaped, start=last + 1)]
