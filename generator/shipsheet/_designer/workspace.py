"""What the designer keeps between requests: its store, and the house rules that it has read."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from shipsheet._designer.store import UNSAVED, FileStore
from shipsheet._jobs.loading import Job, Request
from shipsheet._jobs.page_checks import check_pages
from shipsheet._reading.files import file_stamp
from shipsheet._reading.folder_guard import guarding
from shipsheet._rules.library import Library


class Workspace:
    def __init__(
        self, store: FileStore, built_in_lists: Mapping[str, list[dict[str, Any]]] | None = None
    ) -> None:
        """A site is given the lists of the built-ins, since making them reads every rule set."""
        self.store, self.built_in_lists = store, built_in_lists
        self._lock = threading.Lock()
        self._forget_rules()

    def _forget_rules(self) -> None:
        self._library = Library(check_pages=check_pages)
        self._stamps: dict[Path, object] = {}  # of each file that the library may have read

    @contextmanager
    def job(self) -> Iterator[Job]:
        """An empty job that can read only the folder and the built-ins.

        House rules are slow to check, so jobs share them until a file changes.
        """
        with self._lock:
            if any(file_stamp(path) != stamp for path, stamp in self._stamps.items()):
                self._forget_rules()
            self._library.forget_faults()
            job, stamps = Job(Request([UNSAVED])), self._stamps
            job.library = self._library
        with guarding(self.store.folder) as asked:
            try:
                yield job
            finally:
                with self._lock:
                    stamps |= {path: file_stamp(path) for path in asked - stamps.keys()}
