"""What the designer keeps between requests: its store, and what it has read of it."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from shipsheet._designer.store import UNSAVED, FileStore
from shipsheet._jobs.loading import Job, Request
from shipsheet._jobs.page_checks import check_pages
from shipsheet._reading.files import file_stamp
from shipsheet._reading.findings import Finding
from shipsheet._reading.folder_guard import guarding
from shipsheet._rules.library import Library


class CheckedText(NamedTuple):
    """What was found in one of a file's several ships, when it began at that line."""

    line: int
    findings: list[Finding]


class Workspace:
    def __init__(
        self, store: FileStore, built_in_lists: Mapping[str, list[dict[str, Any]]] | None = None
    ) -> None:
        """A site is given the lists of the built-ins, since making them reads every rule set."""
        self.store, self.built_in_lists = store, built_in_lists
        self._lock = threading.Lock()
        self._forget_files()

    def _forget_files(self) -> None:
        self._library = Library(check_pages=check_pages)
        self._stamps: dict[Path, object] = {}  # of each file that the library may have read
        self.checked_texts: dict[tuple[Path, str], CheckedText] = {}  # by file and ship's text

    @contextmanager
    def job(self) -> Iterator[Job]:
        """An empty job that can read only the folder and the built-ins.

        House rules are slow to check, so jobs share them until a file changes.
        """
        with self._lock:
            if any(file_stamp(path) != stamp for path, stamp in self._stamps.items()):
                self._forget_files()
            self._library.forget_faults()
            job, stamps = Job(Request([UNSAVED])), self._stamps
            job.library = self._library
        with guarding(self.store.folder) as asked:
            try:
                yield job
            finally:
                with self._lock:
                    stamps |= {path: file_stamp(path) for path in asked - stamps.keys()}
