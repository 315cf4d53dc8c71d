"""A sheet whose boxes can be tapped: each with a key of its own, and what the page must know."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from shipsheet._content.sheet import Block, Facings, Icon, Mount, Sheet, Ticks, Track
from shipsheet._content.walking import rebuilt
from shipsheet._reading.words import fold

SEPARATOR = ":"


class TabletShip(NamedTuple):
    sheet: Sheet  # undamaged, with a key such as `hull:2` on each group
    lost: dict[str, int]  # by such key, at the start of the game
    groups: dict[str, int]  # for each key of `damage`, how many groups it has
    follows: dict[str, dict[str, int]]  # what goes with a group, once all of it is lost
    fleet_line: str  # YAML for its design and its number


class TabletFleet(NamedTuple):
    name: str
    head: str  # YAML for the fleet's own keys
    ships: tuple[TabletShip, ...]


def with_own_keys(diagram: tuple[Block, ...]) -> tuple[Block, ...]:
    """Groups are counted as damage counts them. Boxes that have no key are under `~`."""
    seen: Counter[str] = Counter()

    def own(key: str) -> str:
        seen[key := fold(key) or "~"] += 1
        return f"{key}{SEPARATOR}{seen[key] - 1}"

    def walk(part: Any) -> Any:
        if isinstance(part, Icon):
            return part._replace(key=own(part.key)) if part.key else part
        if isinstance(part, Ticks):
            return part._replace(key=own(part.key)) if part.number else part
        if not isinstance(part, tuple):
            return part
        keyed = rebuilt(part, walk)
        return (
            keyed._replace(store_key=own(part.store_key))
            if isinstance(part, Mount) and part.store_key
            else keyed
        )

    keyed: tuple[Block, ...] = walk(diagram)
    return keyed


def row_words(diagram: Iterable[Block]) -> dict[str, str]:
    """What to say when each hull row is finished."""
    tracks = (block.centre if isinstance(block, Facings) else block for block in diagram)
    rows = (row for track in tracks if isinstance(track, Track) for row in track.rows)
    return {
        ticks.key: f"Row finished. Threshold check: each system fails on {row.note}."
        if row.note[0].isdigit()
        else f"Row finished: {row.note}."
        for row in rows
        for ticks in row.ticks
        if row.note and ticks.key.startswith(f"hull{SEPARATOR}")
    }
