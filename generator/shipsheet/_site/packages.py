"""This installation's own Python, with the pure-Python parts of its libraries, for a browser."""

import re
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from shipsheet._paths import LAYOUTS, SHIPDATA
from shipsheet._site.runtime import VERSION
from shipsheet._web.page import FONTS

# Each library, with the paths of the modules that are needed.
_LIBRARIES = {
    "PyYAML": "yaml/",
    "charset-normalizer": "charset_normalizer/",
    "reportlab": "reportlab/(?!graphics|platypus)",
    "fontpkg-fira-sans-condensed": "fontpkg_fira_sans_condensed/",
    "fonttools": "fontTools/(?!ufoLib|voltLib|merge|mtiLib|t1Lib|svgLib|qu2cu|diff)",
    "Jinja2": "jinja2/",
    "MarkupSafe": "markupsafe/",
    "icepool": "icepool/",
    "svgelements": "svgelements/",
    "markdown-it-py": "markdown_it/",
    "mdurl": "mdurl/",
    "lzstring": "lzstring/",
    "future": "future/(__init__|utils/|standard_library/|moves/)",
}
# Where Python looks for the page's own fonts, which a site holds only once.
FONT_PATHS = {
    weight: path.relative_to(path.parents[2]).as_posix() for weight, path in FONTS.items()
}
_OURS = Path(__file__).parents[1]
_NOT_IN_A_BROWSER = ("_cli", "_web")


def python_files() -> Iterator[tuple[str, bytes]]:
    for path in sorted(_OURS.rglob("*.py")):
        if (inner := path.relative_to(_OURS)).parts[0] not in _NOT_IN_A_BROWSER:
            yield f"shipsheet/{inner.as_posix()}", path.read_bytes()
    for folder in (SHIPDATA, LAYOUTS):
        for path in filter(Path.is_file, sorted(folder.rglob("*"))):
            yield f"shipsheet/{path.relative_to(folder.parent).as_posix()}", path.read_bytes()
    for name, wanted in _LIBRARIES.items():
        for file in sorted(distribution(name).files or ()):
            if file.suffix == ".py" and re.match(wanted, file.as_posix()):
                yield file.as_posix(), file.read_binary()
    # reportlab imports Pillow, which cannot be had here, but uses it for nothing that we ask.
    yield from ((f"PIL/{name}.py", b"") for name in ("__init__", "Image"))


def licences() -> str:
    """Those of all that a site passes on."""
    parts = [
        f"Pyodide {VERSION}\n\nMozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
        "Its source is at https://github.com/pyodide/pyodide. It holds CPython, under the Python "
        "Software Foundation License: https://docs.python.org/3/license.html"
    ]
    for name in ("shipsheet", *_LIBRARIES):
        files = (each for each in distribution(name).files or () if each.name.startswith("LICENSE"))
        texts = dict.fromkeys(each.read_binary().decode(errors="replace") for each in files)
        parts.append("\n\n".join([name, *texts]))
    return f"\n\n{'=' * 80}\n".join(parts) + "\n"
