"""The copy of Pyodide that a site takes along."""

import hashlib
from pathlib import Path

from shipsheet._site.contents import SiteError

VERSION = "314.0.8"
STANDARD_LIBRARY = "python_stdlib.zip"
_FILES = {  # each with the start of its SHA-256
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8d",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de",
    STANDARD_LIBRARY: "2bd3394a145bfbbe5bbc9d9d6ab9136a",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b",
}
HOW_TO_GET = (
    f"run `npm install --prefix .pyodide pyodide@{VERSION}`, "
    "and give --runtime .pyodide/node_modules/pyodide"
)


class WrongRuntimeError(SiteError):
    def __init__(self, fault: str) -> None:
        super().__init__(f"{fault}; {HOW_TO_GET}")


def runtime_files(folder: Path) -> dict[str, bytes]:
    """Those that a browser needs. Raises `WrongRuntimeError` unless each is as it was published."""
    files = {}
    for name, digest in _FILES.items():
        try:
            files[name] = (folder / name).read_bytes()
        except OSError:
            raise WrongRuntimeError(f"{folder} is no copy of Pyodide: it has no {name}") from None
        if not hashlib.sha256(files[name]).hexdigest().startswith(digest):
            raise WrongRuntimeError(f"{folder / name} is not that of Pyodide {VERSION}")
    return files
