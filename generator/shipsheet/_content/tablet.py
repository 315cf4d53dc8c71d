"""A sheet whose boxes can be tapped: each under its system's identity, and what the page needs."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from shipsheet._content.sheet import Block, Facings, Icon, Mount, Sheet, Ticks, Track
from shipsheet._content.walking import rebuilt
from shipsheet._rules.damage import Damage
from shipsheet._rules.inventory import SEPARATOR


class TabletShip(NamedTuple):
    """Each system is known by its identity, such as `pds:2`."""

    sheet: Sheet  # undamaged, with identities for keys
    lost: dict[str, int]  # at the start of the game, without what follows from it
    lists: dict[str, list[str]]  # for each key of `damage`, the systems in the order of its list
    follows: dict[str, dict[str, int]]  # what goes with a system, once all of it is lost
    names: dict[str, str]  # as in `PDS 3`
    fleet_line: str  # YAML for its design and its number


class TabletFleet(NamedTuple):
    name: str
    head: str  # YAML for the fleet's own keys
    ships: tuple[TabletShip, ...]
    earlier_store: str = ""  # the name under which an earlier release kept this fleet's marks


def keyed_by_identity(sheet: Sheet, damage: Damage) -> Sheet:
    """The sheet, with the identity of each system as the key of all that is drawn for it."""

    def keyed(part: Any) -> Any:
        if isinstance(part, Icon | Ticks):
            return part._replace(key=damage.identity(part.slot))
        if isinstance(part, Mount):
            part = part._replace(store_key=damage.identity(part.store_slot))
        return rebuilt(part, keyed) if isinstance(part, tuple) else part

    return sheet._replace(diagram=keyed(sheet.diagram))


def row_words(diagram: Iterable[Block]) -> dict[str, str]:
    """What to say when a row is finished, by the key of its boxes."""
    tracks = (block.centre if isinstance(block, Facings) else block for block in diagram)
    rows = (row for track in tracks if isinstance(track, Track) for row in track.rows)
    return {
        ticks.key: row.when_finished for row in rows for ticks in row.ticks if row.when_finished
    }


def is_identity(key: str) -> bool:
    """Whether the key of a drawn thing is one of those that `keyed_by_identity` gives."""
    return SEPARATOR in key
