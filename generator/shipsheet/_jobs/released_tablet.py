"""Where a tablet sheet of release 0.1.0 kept a fleet's marks, so that a new sheet finds them.

That name was a digest of the page's data, in which a system was known by its slot.
"""

import hashlib
from collections.abc import Sequence

from shipsheet._content.tablet import TabletFleet, TabletShip, row_words
from shipsheet._rules.ship import CheckedShip
from shipsheet._rules.upgrades import as_released, released_list_lengths

_MOST_WITH_CONSEQUENCES = 24  # groups of one key


def released_store(fleet: TabletFleet, ships: Sequence[CheckedShip]) -> str:
    each = [_data_of(ship, marks) for ship, marks in zip(ships, fleet.ships, strict=True)]
    data = {"name": fleet.name, "head": fleet.head, "ships": each}
    return f"shipsheet-{hashlib.sha256(repr(data).encode()).hexdigest()[:16]}"


def _data_of(ship: CheckedShip, page: TabletShip) -> dict[str, object]:
    state = ship.state
    groups = {state.damage.identity(group.slot): group for group in state.inventory}
    keys = dict.fromkeys(groups[identity].key for identity in state.with_consequences.lost)
    lost = (group for key in keys for group in state.inventory[key] if state.lost(group))
    follows = {
        group.slot: {other.slot: other.size for other in state.inventory.follows[group]}
        for group in state.inventory
        if group in state.inventory.follows
        and len(state.inventory[group.key]) <= _MOST_WITH_CONSEQUENCES
    }
    rows = {groups[row].slot: words for row, words in row_words(page.sheet.diagram).items()}
    return {
        "lost": {group.slot: state.lost(group) for group in lost},
        "groups": released_list_lengths(state.inventory, ship.game.rules.family),
        "follows": follows,
        "line": as_released(page.fleet_line),
        "rows": rows,
    }
