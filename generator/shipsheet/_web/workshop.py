"""The folder that the designer serves: its files, and jobs that cannot see out of it."""

import hashlib
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from shipsheet._jobs.loading import Job, Request
from shipsheet._jobs.page_checks import check_pages
from shipsheet._reading.encodings import decode, encode_like
from shipsheet._reading.files import read_bytes
from shipsheet._reading.findings import InputError, Place
from shipsheet._reading.folder_guard import guarding, lies_in
from shipsheet._rules.layers import SUFFIXES
from shipsheet._rules.library import Library
from shipsheet._web.refusals import ChangedOnDiskError, ForbiddenError
from shipsheet._writing import free_paths, write_files

UNSAVED = "unsaved.yaml"  # stands for a file that has no name yet


class Workshop:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._library = Library(
            check_pages=check_pages
        )  # kept, because house rules are slow to check
        self._stamps: dict[Path, object] = {}  # of each file that it may have read
        self._lock = threading.Lock()

    def path(self, name: str | None, suffixes: tuple[str, ...] = SUFFIXES) -> Path:
        """For a name that the page gives."""
        path = self.folder / (name or UNSAVED)
        if not lies_in(path, self.folder) or not path.is_relative_to(self.folder):
            raise ForbiddenError(f"{name} is outside the folder that the designer serves")
        for each in (path, Path(os.path.realpath(path))):
            hidden = any(part.startswith(".") for part in each.relative_to(self.folder).parts)
            if hidden or each.suffix.lower() not in suffixes:
                raise ForbiddenError(f"{name} is not one of this folder's ship files")
        return path

    def name(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()

    def shortened(self, message: str) -> str:
        return message.replace(f"{self.folder}{os.sep}", "")

    @contextmanager
    def job(self) -> Iterator[Job]:
        with self._lock:
            if any(_stamp(path) != stamp for path, stamp in self._stamps.items()):
                self._library, self._stamps = Library(check_pages=check_pages), {}
            self._library.forget_faults()
            job, stamps = Job(Request([UNSAVED])), self._stamps
            job.library = self._library
        with guarding(self.folder) as asked:
            try:
                yield job
            finally:
                with self._lock:
                    stamps |= {path: _stamp(path) for path in asked - stamps.keys()}

    def read(self, name: str) -> tuple[str, str]:
        """A file's text, and the version that `save` must be given."""
        data = self.bytes_of(self.path(name))
        return decode(data, name), _version(data)

    def bytes_of(self, path: Path) -> bytes:
        return read_bytes(path, Place(self.name(path)))

    def save(self, name: str, text: str, version: str) -> str:
        """In the file's own encoding and line ends. Gives the new version."""
        path = self.path(name)
        with self._lock:
            try:
                old = self.bytes_of(path)
            except InputError:
                raise ChangedOnDiskError(f"{name} was moved or deleted meanwhile") from None
            if _version(old) != version:
                raise ChangedOnDiskError(f"{name} has changed on disk since you opened it")
            data = encode_like(text, old)
            write_files({path: data})
        return _version(data)

    def create(
        self, beside: Path, title: str, data: bytes, suffix: str = ".yaml"
    ) -> tuple[str, str]:
        """A new file's name and version. No file is replaced."""
        with self._lock:
            (path,) = free_paths(beside.parent, [title], suffix)
            write_files({self.path(self.name(path), (suffix,)): data})
        return self.name(path), _version(data)


def _version(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _stamp(path: Path) -> object:
    with suppress(OSError, ValueError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return None
