"""Paper sizes, and which one this machine's owner most likely has."""

import locale
import os
import re
from typing import NamedTuple

from shipsheet._layouts import settings_in


class Paper(NamedTuple):
    """A size of paper, in millimetres."""

    name: str
    width: float
    height: float
    zoom: float = 1  # what is laid out on it is printed this much larger

    def enlarged(self, zoom: float) -> "Paper":
        """The same sheet for larger print, which leaves less room to lay out in."""
        shrink = self.zoom / zoom
        return Paper(self.name, self.width * shrink, self.height * shrink, zoom)


_SIZE = re.compile(r"(\d{1,5}(?:\.\d{1,3})?) ?[x×] ?(\d{1,5}(?:\.\d{1,3})?) ?(mm|cm|in)")
_MM = {"mm": 1, "cm": 10, "in": 25.4}
_SHORTEST, _LONGEST = 75, 2000
_CATALOGUE = settings_in("paper.yaml")


def paper_names() -> list[str]:
    return list(_CATALOGUE["sizes"])


def paper_named(name: str | None) -> Paper:
    """The paper so named. The default is Letter where the locale uses it, and otherwise A4."""
    name = name.lower() if name else _local_size()
    if name in _CATALOGUE["sizes"]:
        return Paper(name, *_CATALOGUE["sizes"][name])
    if not (size := _SIZE.fullmatch(name)):
        names = ", ".join(paper_names())
        raise ValueError(f"paper must be one of {names}, or like 210x148mm or 4x6in, not {name!r}")
    width, height = (float(side) * _MM[size[3]] for side in size.groups()[:2])
    if not all(_SHORTEST <= side <= _LONGEST for side in (width, height)):
        raise ValueError(f"each side of the paper must be {_SHORTEST} to {_LONGEST} mm, not {name}")
    return Paper(name, width, height)


def _local_size() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    setting = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    country = re.search(r"_([^.@]+)", setting)
    return "letter" if country and country[1] in _CATALOGUE["letter-countries"] else "a4"
