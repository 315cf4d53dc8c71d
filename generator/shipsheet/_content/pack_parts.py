"""The parts of a battle pack, by name."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from shipsheet._reading.words import fold, suggestion

CUT_OUTS = ("counters", "templates", "rulers", "map")  # the parts that are cut up
PARTS = (
    "briefing",
    "roster",
    "comparison",
    "charts",
    "threats",
    "sheets",
    "cards",
    "ranges",
    "after-action",
    *CUT_OUTS,
)
ON_REQUEST = ("charts", "rulers")
GROUPS = {"cut-outs": CUT_OUTS}


class PackParts(NamedTuple):
    names: Collection[str] = PARTS
    picked: bool = False  # they were named one by one, so none is left out as needless


def parts_from(wanted: Iterable[str] | None, unwanted: Iterable[str] = ()) -> PackParts:
    """Raises `ValueError` for a name that is no part, and if nothing is left."""
    chosen = set(PARTS if wanted is None else _parts_named(wanted)) - set(_parts_named(unwanted))
    if not chosen:
        raise ValueError("no part of the pack is left to print")
    return PackParts([part for part in PARTS if part in chosen], picked=wanted is not None)


def _parts_named(names: Iterable[str]) -> Iterator[str]:
    known = [*PARTS, *GROUPS]
    for name in names:
        if fold(name) not in known:
            raise ValueError(f"a pack has no part {name!r}; {suggestion(name, known)}")
        yield from GROUPS.get(fold(name), [fold(name)])
