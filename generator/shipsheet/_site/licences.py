"""The licences of all that a site passes on."""

from importlib.metadata import distribution
from pathlib import Path

from shipsheet._site.packages import LIBRARIES
from shipsheet._site.runtime import VERSION

# Pyodide's npm package has no licence files, so these are kept here, as their authors wrote them.
_IN_PYODIDE = Path(__file__).with_name("static") / "licences"
_OPENING = f"""Pyodide {VERSION}

Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide. It holds CPython and the libraries that
follow, with SQLite and liblzma, which ask for no notice. CPython's smaller parts are credited at
https://docs.python.org/3/license.html. This site has some of its modules as byte code, and
changes none."""


def licences() -> str:
    parts = [_OPENING]
    for path in sorted(_IN_PYODIDE.glob("*.txt"), key=lambda each: each.name.lower()):
        parts.append(f"{path.stem}\n\n{path.read_text('utf-8').strip()}")
    for name in ("shipsheet", *LIBRARIES):
        files = (each for each in distribution(name).files or () if each.name.startswith("LICENSE"))
        texts = dict.fromkeys(each.read_binary().decode(errors="replace") for each in files)
        parts.append("\n\n".join([name, *texts]))
    return f"\n\n{'=' * 80}\n".join(parts) + "\n"
