"""Where a tablet sheet of release 0.1.0 kept a fleet's marks, so that a new sheet finds them.

That name was a digest of the page's data, in which a system was known by its slot. The data of a
fleet with pictures or house rules held their full paths, so the page can only offer such marks.
"""

import hashlib
import json
from collections.abc import Sequence

from shipsheet._content.tablet import ReleasedPlace, TabletShip, row_words
from shipsheet._reading.nodes import Pairs, as_pairs
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.ship import CheckedShip
from shipsheet._rules.upgrades import as_released, released_list_lengths

_MOST_WITH_CONSEQUENCES = 24  # groups of one key


def released_places(
    ships: Sequence[CheckedShip], pages: Sequence[TabletShip]
) -> dict[int, ReleasedPlace]:
    """By each ship's place in the job. That release took fleets of one name for one."""
    fleets: dict[tuple[str, str], list[int]] = {}
    for at, ship in enumerate(ships):
        if ship.game.rules.layers[-1].built_in:
            fleets.setdefault((ship.line.fleet, ship.game.rules.id), []).append(at)
    places: dict[int, ReleasedPlace] = {}
    for (name, _), own in fleets.items():
        first = ships[own[0]]
        name = name or (first.title if len(own) == 1 else first.game.rules.title)
        each = [_data_of(ships[at], pages[at]) for at in own]
        data = {"name": name, "head": _head(name, first), "ships": each}
        store = f"shipsheet-{hashlib.sha256(repr(data).encode()).hexdigest()[:16]}"
        places |= {at: ReleasedPlace(store, index) for index, at in enumerate(own)}
    return places


def _head(name: str, ship: CheckedShip) -> str:
    line = ship.line
    emblem = line.emblem if isinstance(line.emblem, str) else ""
    keys = {"name": name, "colour": line.colour, "style": line.style, "emblem": emblem}
    return "".join(f"{key}: {json.dumps(value)}\n" for key, value in keys.items() if value)


def _line(ship: CheckedShip, number: int) -> str:
    node = ship.entry.node.without("stated", "ruleset", "format")
    rules = as_pairs({"ruleset": ship.game.rules.id}, node.place)
    line = f"design: {flow(Pairs(node.pairs | rules.pairs, node.place))}\nnumber: {number}"
    if ship.line.squadron:
        line += f"\nsquadron: {json.dumps(ship.line.squadron)}"
    return as_released(line)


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
        "line": _line(ship, page.sheet.number),
        "rows": rows,
    }
