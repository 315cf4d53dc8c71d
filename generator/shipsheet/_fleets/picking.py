"""Finding ships by name or class."""

from collections.abc import Sequence

from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.nodes import Pairs
from shipsheet._reading.words import fold, suggestion


def matching(wanted: str, names: Sequence[Sequence[str]]) -> list[int]:
    """The entries that have that name; failing any, those with those words in one."""
    word, folded = fold(wanted), list(enumerate([*map(fold, each)] for each in names))
    whole = [at for at, each in folded if word in each]
    return whole or [at for at, each in folded if any(f"-{word}-" in f"-{n}-" for n in each)]


def called(wanted: str, ships: Sequence[Pairs], place: Place) -> list[int]:
    """The ships with that name or class."""
    found = matching(wanted, [(ship.text("name"), ship.text("class")) for ship in ships])
    if ships and not found:
        known = dict.fromkeys(map(title_of, ships))
        message = f"no ship here is called {wanted!r}; {suggestion(wanted, known)}"
        raise InputError(error(place, "unknown-source", message))
    return found


def title_of(ship: Pairs) -> str:
    return ship.text("name") or ship.text("class")
