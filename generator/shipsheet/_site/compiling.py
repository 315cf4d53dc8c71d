"""Byte code for the modules that a browser needs first. Without it, each visit compiles them.

Only Pyodide's own Python can make its byte code, so this runs Pyodide under Node.
"""

import gzip
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from shipsheet._designer.zips import unzipped_files, zipped

_SCRIPT = Path(__file__).with_name("static") / "compile.mjs"
_MOST_SECONDS = 300


class NotCompiledError(Exception):
    """Says why. The site still works, but starts more slowly."""


def byte_code(runtime: Path, packages: Mapping[str, bytes]) -> dict[str, bytes]:
    """By the path of each module's source, from the packages or from the standard library."""
    if not (node := shutil.which("node")):
        raise NotCompiledError("Node is not on the PATH")
    with tempfile.TemporaryDirectory() as folder:
        source, made = Path(folder, "source.zip"), Path(folder, "made.zip")
        source.write_bytes(zipped(packages.items()))
        command: list[str | Path] = [node, _SCRIPT, runtime.resolve(), source, made]
        try:
            subprocess.run(command, check=True, capture_output=True, timeout=_MOST_SECONDS)
        except (subprocess.SubprocessError, OSError):
            raise NotCompiledError(f"{node} could not run Pyodide, and may be too old") from None
        return dict(unzipped_files(made.name, made.read_bytes()))


def with_byte_code(files: Mapping[str, bytes], code: Mapping[str, bytes]) -> bytes:
    """A zip with byte code in place of each source that has some.

    It is compressed as a whole, which is a quarter smaller than file by file.
    """
    entries = ((f"{name}c", code[name]) if name in code else (name, files[name]) for name in files)
    return gzip.compress(zipped(entries, zipfile.ZIP_STORED), mtime=0)
