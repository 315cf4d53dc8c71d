"""A sheet whose boxes can be tapped: each under its system's identity, and what the page needs."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from shipsheet._content.sheet import (
    COUNTDOWN,
    Block,
    Facings,
    Icon,
    Mount,
    Row,
    Sheet,
    Ticks,
    Track,
)
from shipsheet._content.walking import rebuilt
from shipsheet._rules.damage import Damage
from shipsheet._rules.inventory import SEPARATOR


class BoxRun(NamedTuple):
    """Boxes that are crossed off from the first on: one system's, or all the rows of a hull."""

    id: str  # the same after a change to the rest of the design
    name: str  # as in `PDS 3`
    systems: tuple[str, ...]  # their identities
    sizes: tuple[int, ...]


class ReleasedPlace(NamedTuple):
    """Where a sheet of release 0.1.0 kept a ship's marks."""

    store: str
    at: int


class TabletShip(NamedTuple):
    """Each system is known by its identity, such as `pds:2`."""

    sheet: Sheet  # undamaged, with identities for keys
    position: int  # in its fleet's roll; 0 if it is in none
    design: str  # its design's name
    has_own_name: bool  # not its design's, nor one that may pass to a sister
    fixed_number: int  # 0 if its line gives none
    squadron: str
    lost: dict[str, int]  # at the start of the game, without what a repair would bring back
    crossed: dict[str, int]  # the same, with all that follows from it
    lists: dict[str, list[str]]  # for each key of `damage`, the systems in the order of its list
    follows: dict[str, dict[str, int]]  # what goes with a system, once all of it is lost
    runs: tuple[BoxRun, ...]
    released: ReleasedPlace | None = None


class NextFleetText(NamedTuple):
    """YAML, to which the page adds each ship's damage."""

    head: str  # the fleet's own keys
    lines: tuple[str, ...]  # each ship's


class TabletFleet(NamedTuple):
    name: str
    side: str  # where that has a name of its own
    id: str  # of this fleet in this game, however often it is printed
    game: int  # of its campaign
    turns: int
    is_whole: bool  # none of its ships is left out
    next_file: NextFleetText
    ships: tuple[TabletShip, ...]

    @property
    def heading(self) -> str:
        return f"{self.side}: {self.name}" if self.side else self.name


def countdowns_in(diagram: Iterable[Block]) -> Iterator[BoxRun]:
    """They are marked like damage, but are not saved."""
    for mount in (mount for block in diagram if isinstance(block, Row) for mount in block.mounts):
        for boxes in mount.stores:
            if boxes.slot.startswith(COUNTDOWN + SEPARATOR):
                system, _, _ = mount.icons[0].legend.partition(":")
                yield BoxRun(boxes.slot, f"{system} countdown", (boxes.slot,), (boxes.number,))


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
