"""Finding ships by name or class."""

from collections.abc import Sequence

from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.nodes import Pairs
from shipsheet._reading.words import fold, suggestion


def called(wanted: str, ships: Sequence[Pairs], place: Place) -> list[int]:
    """The ships with that name or class; failing any, those with those words in one."""
    word = fold(wanted)
    folded = [(fold(ship.text("name")), fold(ship.text("class"))) for ship in ships]
    found = [index for index, pair in enumerate(folded) if word in pair] or [
        index for index, pair in enumerate(folded) if any(f"-{word}-" in f"-{n}-" for n in pair)
    ]
    if ships and not found:
        known = dict.fromkeys(map(title_of, ships))
        message = f"no ship here is called {wanted!r}; {suggestion(wanted, known)}"
        raise InputError(error(place, "unknown-source", message))
    return found


def title_of(ship: Pairs) -> str:
    return ship.text("name") or ship.text("class")
