"""A site's files: the designer's page, Python, a club's library, and some answers made ready."""

import json
from collections.abc import Callable, Mapping
from html import escape
from pathlib import Path
from typing import Any

from shipsheet._designer.actions import perform
from shipsheet._designer.answers import Download
from shipsheet._designer.store import FileStore, version_of
from shipsheet._designer.workspace import Workspace
from shipsheet._designer.zips import unzipped_files, zipped
from shipsheet._paths import SHIPDATA
from shipsheet._site.compiling import NotCompiledError, byte_code, with_byte_code
from shipsheet._site.licences import licences
from shipsheet._site.own_files import SITE_MARK
from shipsheet._site.packages import FONT_PATHS, python_files
from shipsheet._site.runtime import STANDARD_LIBRARY, VERSION, runtime_files
from shipsheet._web.page import CONTENT_POLICY, FONTS, static_files

_SCRIPTS = Path(__file__).with_name("static")
_RUNTIME = f"pyodide-{VERSION}"
_FOR_PROGRAMMERS = ("_pyrepl/", "unittest/", "doctest.py", "pdb.py", "pydoc.py")  # left out


def site_files(
    library: Mapping[str, bytes], runtime: Path, tell: Callable[[str], None]
) -> dict[str, bytes]:
    """By path. All that can change is in a folder named after it, so no cache mixes two builds."""
    pyodide, packages, code = runtime_files(runtime), dict(python_files()), {}
    whole = unzipped_files(STANDARD_LIBRARY, pyodide.pop(STANDARD_LIBRARY))
    standard = {name: data for name, data in whole if not name.startswith(_FOR_PROGRAMMERS)}
    try:
        code = byte_code(
            runtime, packages | {FONT_PATHS[w]: path.read_bytes() for w, path in FONTS.items()}
        )
    except NotCompiledError as fault:
        tell(
            f"{fault}, so nothing is compiled, and the site will take about twice as long to start"
        )
    own = {
        **{f"static/{name}": path.read_bytes() for name, path in static_files().items()},
        **{f"font/{weight}": path.read_bytes() for weight, path in FONTS.items()},
        "worker/worker.js": _script("worker.js", RUNTIME=f"../../{_RUNTIME}/", FONTS=FONT_PATHS),
        "worker/stored-files.js": _script("stored-files.js"),
        "worker/watched-fetch.js": _script("watched-fetch.js"),
        "packages.bin": with_byte_code(packages, code),
        "standard-library.bin": with_byte_code(standard, code),
        "library.zip": zipped(library.items()),
        **_prepared_answers(),
    }
    notices = {"licences.txt": licences().encode()}
    digests = repr([(name, version_of(data)) for name, data in (own | notices).items()])
    build = f"build-{version_of(digests.encode())[:12]}"
    page = own.pop("static/index.html").decode().replace('"_/', f'"{build}/')
    policy = f'<meta http-equiv="Content-Security-Policy" content="{escape(CONTENT_POLICY)}">'
    page = page.replace("<html", SITE_MARK, 1).replace("<title>", f"{policy}\n  <title>", 1)
    files = {f"{build}/{name}": data for name, data in own.items()}
    files |= {f"{_RUNTIME}/{name}": data for name, data in pyodide.items()}
    worker = _script("service-worker.js", BUILD=build, FILES=list(files), NOTICES=list(notices))
    return (
        files
        | notices
        | {
            "service-worker.js": worker,
            "index.html": page.encode(),  # last, so that it never names what is not there yet
        }
    )


def _script(name: str, **constants: object) -> bytes:
    lines = (f"const {key} = {json.dumps(value)};\n" for key, value in constants.items())
    return "".join(lines).encode() + (_SCRIPTS / name).read_bytes()


def _prepared_answers() -> dict[str, bytes]:
    workspace = Workspace(FileStore(SHIPDATA))
    lists: dict[str, Any] = {
        name: perform(workspace, name, {}) for name in ("settings", "built-ins")
    }
    lists["settings"] |= {"folder": "", "paper": ""}  # they are this machine's, not a visitor's
    portraits = {}
    for name in (card["built_in"] for card in lists["built-ins"]["built_ins"]):
        picture = perform(workspace, "portrait", {"built_in": name})
        assert isinstance(picture, Download)
        portraits[name] = picture.data.decode()
    return {
        "lists.json": json.dumps(lists).encode(),
        "portraits.json": json.dumps(portraits).encode(),
    }
