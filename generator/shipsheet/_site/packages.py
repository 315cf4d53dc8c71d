"""This installation's own Python, with the pure-Python parts of its libraries, for a browser."""

import re
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from shipsheet._paths import LAYOUTS, SHIPDATA
from shipsheet._web.page import FONTS

# Each library, with the paths of the modules that are needed.
LIBRARIES = {
    "PyYAML": "yaml/",
    "charset-normalizer": "charset_normalizer/",
    "reportlab": "reportlab/(?!graphics|platypus)",
    "fontpkg-fira-sans-condensed": "fontpkg_fira_sans_condensed/",
    "fonttools": "fontTools/(?!ufoLib|voltLib|merge|mtiLib|t1Lib|svgLib|qu2cu|diff"
    "|varLib/(instancer|interpolat|avar|mutator))",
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
            name = path.relative_to(folder.parent).as_posix()
            if "/." not in name and not name.endswith("~"):  # what an editor leaves in a clone
                yield f"shipsheet/{name}", path.read_bytes()
    for name, wanted in LIBRARIES.items():
        for file in sorted(distribution(name).files or ()):
            if file.suffix == ".py" and re.match(wanted, file.as_posix()):
                yield file.as_posix(), file.read_binary()
    # reportlab imports Pillow, which cannot be had here, but uses it for nothing that we ask.
    yield from ((f"PIL/{name}.py", b"") for name in ("__init__", "Image"))
