"""A site as version 0.1.0 built it, and what a visit to it left in a browser.

The files in its folders are empty, to keep it small.
"""

import json

from support.files import unzipped, write
from support.ships import ROOT

_ENTRIES = unzipped((ROOT / "tests" / "released" / "site-0.1.0.zip").read_bytes())
STORED_IN_A_BROWSER = json.loads(_ENTRIES["browser.json"])


def write_released_site(folder):
    for name, data in _ENTRIES.items():
        if name.startswith("site/"):
            write(folder / name.removeprefix("site/"), data)
