"""The folder that the designer serves. Every name that the page gives is checked here."""

import hashlib
import os
import threading
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from shipsheet._designer.errors import DesignerError, ErrorCause
from shipsheet._formats import registry
from shipsheet._jobs.sources import files_of
from shipsheet._reading.encodings import decode, encode_like
from shipsheet._reading.files import read_bytes
from shipsheet._reading.findings import InputError, Place
from shipsheet._reading.folder_guard import guarding, lies_in
from shipsheet._rules.layers import SUFFIXES
from shipsheet._writing import free_paths, write_files

UNSAVED = "unsaved.yaml"  # stands for a file that has no name yet


class SavedFile(NamedTuple):
    file: str
    version: str  # the next save must give it back


class FileStore:
    """Lists, reads and writes the files of one folder, by their names from that folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._writing = threading.Lock()

    def path(self, name: str, suffixes: tuple[str, ...] = SUFFIXES) -> Path:
        """The named file's path. It must be in the folder, not hidden, and of a known type."""
        path = self.folder / (name or UNSAVED)
        if not lies_in(path, self.folder) or not path.is_relative_to(self.folder):
            message = f"{name} is outside the folder that the designer serves"
            raise DesignerError(message, ErrorCause.FORBIDDEN)
        for each in (path, Path(os.path.realpath(path))):
            hidden = any(part.startswith(".") for part in each.relative_to(self.folder).parts)
            if hidden or each.suffix.lower() not in suffixes:
                message = f"{name} is not one of this folder's ship files"
                raise DesignerError(message, ErrorCause.FORBIDDEN)
        return path

    def name(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()

    def with_short_paths(self, message: str) -> str:
        return message.replace(f"{self.folder}{os.sep}", "")

    def files(self) -> list[Path]:
        """Our files and other programs', at any depth, without links that lead out."""
        found, allowed = [], []
        with guarding(self.folder), suppress(InputError):  # an empty folder is no mistake here
            found = files_of(str(self.folder))
        for path in filter(os.path.isfile, found):
            with suppress(DesignerError):
                allowed.append(self.path(self.name(path), registry.SUFFIXES))
        return allowed

    def read_bytes(self, path: Path) -> bytes:
        return read_bytes(path, Place(self.name(path)))

    def read(self, name: str) -> tuple[str, str]:
        """A file's text, and the version that `save` must be given."""
        data = self.read_bytes(self.path(name))
        return decode(data, name), _version(data)

    def save(self, name: str, text: str, version: str) -> SavedFile:
        """Replaces that version of a file, keeping its encoding and line ends."""
        path = self.path(name)
        with self._writing:
            try:
                old = self.read_bytes(path)
            except InputError:
                message = f"{name} was moved or deleted meanwhile"
                raise DesignerError(message, ErrorCause.CHANGED_ON_DISK) from None
            if _version(old) != version:
                message = f"{name} has changed on disk since you opened it"
                raise DesignerError(message, ErrorCause.CHANGED_ON_DISK)
            data = encode_like(text, old)
            write_files({path: data})
        return SavedFile(name, _version(data))

    def create(self, folder: Path, title: str, data: bytes, suffix: str = ".yaml") -> SavedFile:
        """Writes a new file, named after the title. It never replaces another."""
        with self._writing:
            (path,) = free_paths(folder, [title], suffix)
            write_files({self.path(self.name(path), (suffix,)): data})
        return SavedFile(self.name(path), _version(data))


def _version(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
