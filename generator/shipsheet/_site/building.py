"""Writing a site: the designer's page, Python, a club's library, and some answers made ready."""

import json
import re
import shutil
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
from shipsheet._site.packages import FONT_PATHS, licences, python_files
from shipsheet._site.runtime import STANDARD_LIBRARY, VERSION, runtime_files
from shipsheet._web.page import CONTENT_POLICY, FONTS, STATIC
from shipsheet._writing import write_files

_SCRIPTS = Path(__file__).with_name("static")
_RUNTIME = f"pyodide-{VERSION}"
_OUR_FOLDERS = re.compile(r"build-[0-9a-f]{12}|pyodide-\d+\.\d+\.\d+")
_MARK = "<html data-site"


def site_files(
    library: Mapping[str, bytes], runtime: Path, tell: Callable[[str], None]
) -> dict[str, bytes]:
    """By path. All that can change is in a folder named after it, so no cache mixes two builds."""
    pyodide, packages, code = runtime_files(runtime), dict(python_files()), {}
    standard = dict(unzipped_files(STANDARD_LIBRARY, pyodide.pop(STANDARD_LIBRARY)))
    try:
        code = byte_code(
            runtime, packages | {FONT_PATHS[w]: path.read_bytes() for w, path in FONTS.items()}
        )
    except NotCompiledError as fault:
        tell(
            f"{fault}, so nothing is compiled, and the site will take about twice as long to start"
        )
    own = {
        **{f"static/{path.name}": path.read_bytes() for path in sorted(STATIC.iterdir())},
        **{f"font/{weight}": path.read_bytes() for weight, path in FONTS.items()},
        "worker/worker.js": _script("worker.js", RUNTIME=f"../../{_RUNTIME}/", FONTS=FONT_PATHS),
        "worker/stored-files.js": _script("stored-files.js"),
        "packages.bin": with_byte_code(packages, code),
        "standard-library.bin": with_byte_code(standard, code),
        "library.zip": zipped(library.items()),
        **_prepared_answers(),
    }
    digests = repr([(name, version_of(data)) for name, data in own.items()])
    build = f"build-{version_of(digests.encode())[:12]}"
    page = own.pop("static/index.html").decode().replace('"_/', f'"{build}/')
    policy = f'<meta http-equiv="Content-Security-Policy" content="{escape(CONTENT_POLICY)}">'
    page = page.replace("<html", _MARK, 1).replace("<title>", f"{policy}\n  <title>", 1)
    files = {f"{build}/{name}": data for name, data in own.items()}
    files |= {f"{_RUNTIME}/{name}": data for name, data in pyodide.items()}
    return files | {
        "licences.txt": licences().encode(),
        "service-worker.js": _script("service-worker.js", BUILD=build, FILES=list(files)),
        "index.html": page.encode(),  # last, so that it never names what is not there yet
    }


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


def holds_another_page(folder: Path) -> bool:
    page = folder / "index.html"
    return page.exists() and _MARK.encode() not in page.read_bytes()


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    """An earlier build's folders go. Anything else that is there stays."""
    write_files({folder / name: data for name, data in files.items()})
    current = {name.partition("/")[0] for name in files}
    for path in folder.iterdir():
        if _OUR_FOLDERS.fullmatch(path.name) and path.name not in current:
            shutil.rmtree(path)
