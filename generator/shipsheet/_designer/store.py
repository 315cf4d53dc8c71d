"""The folder that the designer serves. Every name that the page gives is checked here."""

import errno
import hashlib
import os
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from shipsheet._designer.deleted_files import deleted_files
from shipsheet._designer.errors import DesignerError, ErrorCause
from shipsheet._formats import registry
from shipsheet._reading import limits
from shipsheet._reading.art_fields import ART_SUFFIXES
from shipsheet._reading.encodings import decode, encode_like
from shipsheet._reading.files import file_stamp, read_bytes
from shipsheet._reading.findings import InputError, Place
from shipsheet._reading.folder_guard import lies_in
from shipsheet._rules.layers import SUFFIXES
from shipsheet._writing import free_paths, write_files

UNSAVED = "unsaved.yaml"  # stands for a file that has no name yet
EVERY_SUFFIX = (*registry.SUFFIXES, *registry.COMPANIONS, *ART_SUFFIXES, ".css")

Changes = Mapping[Path, bytes | None]  # each file's new bytes, or None to delete it


class SavedFile(NamedTuple):
    file: str
    version: str  # the next save must give it back

    @classmethod
    def holding(cls, file: str, data: bytes) -> "SavedFile":
        return cls(file, version_of(data))


class FileStore:
    """Lists, reads and writes the files of one folder, by their names from that folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.lock = threading.RLock()  # held from looking at a file to changing it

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

    def link_to(self, path: Path) -> str:
        """The name by which the page can open this file, or nothing if it cannot."""
        with suppress(DesignerError, ValueError):
            if os.path.isfile(path):  # noqa: PTH113 (`Path` raises on a name that is too long)
                return self.name(self.path(self.name(Path(os.path.normpath(path)))))
        return ""

    def with_short_paths(self, message: str) -> str:
        return message.replace(f"{self.folder}{os.sep}", "")

    def files(self, suffixes: tuple[str, ...] = SUFFIXES) -> Iterator[Path]:
        """Those of these types at any depth, without hidden ones or links that lead out."""
        for parent, folders, names in os.walk(self.folder):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in sorted(each for each in names if each.lower().endswith(suffixes)):
                path = Path(parent, name)
                with suppress(DesignerError, OSError):
                    if path.is_symlink():
                        self.path(self.name(path), suffixes)
                    if path.is_file() and not name.startswith("."):
                        yield path

    def stamp(self) -> str:
        """A value that changes whenever a file does."""
        paths = islice(self.files(EVERY_SUFFIX), limits.SHIPS + 1)
        return version_of(repr([(str(path), file_stamp(path)) for path in paths]).encode())

    def read_bytes(self, path: Path) -> bytes:
        return read_bytes(path, Place(self.name(path)))

    def bytes_if_any(self, path: Path) -> bytes | None:
        return self.read_bytes(path) if os.path.lexists(path) else None

    def read(self, name: str) -> dict[str, str]:
        """A file's text, the version that `save` must be given, and how its lines end."""
        data = self.read_bytes(self.path(name))
        text, ending = decode(data, name), "\r\n" if b"\r" in data else "\n"
        return {"text": text, "version": version_of(data), "ending": ending}

    def to_save(self, name: str, text: str, version: str) -> bytes:
        """The text in the file's encoding and line ends, if the file is still that version."""
        if (old := self.bytes_if_any(self.path(name))) is None:
            message = f"{name} was moved or deleted meanwhile"
            raise DesignerError(message, ErrorCause.CHANGED_ON_DISK)
        if version_of(old) != version:
            message = f"{name} has changed since you opened it"
            raise DesignerError(message, ErrorCause.CHANGED_ON_DISK)
        return encode_like(text, old)

    def save(self, name: str, text: str, version: str) -> SavedFile:
        """Replaces that version of a file."""
        with self.lock:
            data = self.to_save(name, text, version)
            self.write({self.path(name): data})
        return SavedFile.holding(name, data)

    def save_new(self, name: str, title: str, text: str, ending: str, restore: bool) -> SavedFile:
        """Writes a new file beside the named one, in its encoding and with its line ends.

        To `restore` a file that is gone, its own name is used if that is still free.
        """
        path, like = self.path(name), ending.encode()
        with self.lock:
            with suppress(InputError):
                decode(old := self.read_bytes(path), name)
                like = old if name else like
            data = encode_like(text, like)
            if not (restore and name) or os.path.lexists(path):
                return self.create(path.parent, title, data)
            self.write({path: data})
        return SavedFile.holding(name, data)

    def create(self, folder: Path, title: str, data: bytes, suffix: str = ".yaml") -> SavedFile:
        """Writes a new file, named after the title. It never replaces another."""
        with self.lock:
            (path,) = self.free_paths(folder, [title], suffix)
            self.write({self.path(self.name(path), (suffix,)): data})
        return SavedFile.holding(self.name(path), data)

    def free_paths(self, folder: Path, titles: Iterable[str], suffix: str) -> list[Path]:
        """A path for each title. A deleted file keeps its own, since other files may name it."""
        deleted = {self.folder / each.name for each in deleted_files(self.folder)}
        return free_paths(folder, titles, suffix, deleted)

    def write(self, changes: Changes) -> None:
        """Every change to the folder is made here. Nothing is deleted until all is written."""
        for path, data in changes.items():
            if not lies_in(path, self.folder):
                raise DesignerError(
                    f"{self.name(path)} leads out of the folder", ErrorCause.FORBIDDEN
                )
            needed = path.parent if data is None else path
            if needed.exists() and not os.access(needed, os.W_OK):
                raise OSError(errno.EACCES, "it is read-only", str(path))
        write_files({path: data for path, data in changes.items() if data is not None})
        for path in (path for path, data in changes.items() if data is None):
            path.unlink(missing_ok=True)


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
