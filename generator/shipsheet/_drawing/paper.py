"""Paper sizes, and which one this machine's owner most likely has."""

import locale
import os
import re
from typing import NamedTuple

from shipsheet._layouts import settings_in


class Paper(NamedTuple):
    """A size of paper, upright, in millimetres."""

    name: str
    width: float
    height: float


_CATALOGUE = settings_in("paper.yaml")


def paper_names() -> list[str]:
    return list(_CATALOGUE["sizes"])


def paper_named(name: str | None) -> Paper:
    """The paper so named. The default is Letter where the locale uses it, and otherwise A4."""
    name = name.lower() if name else _local_size()
    if name not in _CATALOGUE["sizes"]:
        raise ValueError(f"paper must be one of {', '.join(paper_names())}, not {name!r}")
    return Paper(name, *_CATALOGUE["sizes"][name])


def _local_size() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    setting = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    country = re.search(r"_([^.@]+)", setting)
    return "letter" if country and country[1] in _CATALOGUE["letter-countries"] else "a4"
