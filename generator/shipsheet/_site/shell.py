"""The designer's shell in a browser. Its worker calls this, and keeps what it writes."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from shipsheet._designer.actions import perform
from shipsheet._designer.answers import Download, headers_of
from shipsheet._designer.errors import DesignerError
from shipsheet._designer.store import Changes, FileStore
from shipsheet._designer.workspace import Workspace
from shipsheet._designer.zips import unzipped_files
from shipsheet._writing import write_files

OwnFiles = Mapping[str, bytes | None]  # a visitor's, by name; None for one that they have deleted


class _RecordingStore(FileStore):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.written: dict[str, bytes | None] = {}

    def write(self, changes: Changes) -> None:
        super().write(changes)
        self.written |= {self.name(path): data for path, data in changes.items()}


class BrowserShell:
    """Its folder lasts only as long as the page. It holds the library, under a visitor's files."""

    def __init__(self, folder: str, library: bytes, lists: str) -> None:
        Path(folder).mkdir()
        self._store = _RecordingStore(Path(folder))
        self._workspace = Workspace(self._store, json.loads(lists)["built-ins"])
        self._library: OwnFiles = dict(unzipped_files("the site's library", library))
        self._held: dict[str, bytes | None] = {}

    def load(self, own: OwnFiles) -> None:
        """Makes the folder agree with what the browser has stored."""
        wanted = dict.fromkeys(self._held) | {**self._library, **own}
        changes = {name: data for name, data in wanted.items() if self._held.get(name) != data}
        for name, data in changes.items():
            if data is None:
                (self._store.folder / name).unlink()
            else:
                write_files({self._store.folder / name: data})
        self._held = wanted

    def answer(self, action: str, arguments: str) -> dict[str, Any]:
        """As HTTP would give it, and with the files that were written."""
        status, headers, self._store.written = 200, {}, {}
        try:
            answer = perform(self._workspace, action, json.loads(arguments))
        except DesignerError as fault:
            status, answer = fault.cause.value, {"message": str(fault)}
        finally:
            self._held |= self._store.written
        if isinstance(answer, Download):
            headers, data = headers_of(answer), answer.data
        else:
            data = json.dumps(answer).encode()
        written = [
            {"name": name, "data": each, "inLibrary": name in self._library}
            for name, each in self._store.written.items()
        ]
        return {"status": status, "headers": headers, "bytes": data, "written": written}
