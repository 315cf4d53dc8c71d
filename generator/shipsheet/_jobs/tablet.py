"""From ships to one HTML file, on which their damage is marked and saved."""

import json
from collections.abc import Sequence
from pathlib import Path

from shipsheet._art import Artwork
from shipsheet._content.tablet import TabletFleet, TabletShip, keyed_by_identity
from shipsheet._documents.html.tablet import tablet_html
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.released_tablet import released_store
from shipsheet._jobs.sheets import sheet_of
from shipsheet._measure import Measure
from shipsheet._reading.nodes import Pairs, Scalar, as_pairs
from shipsheet._reading.yaml_writer import flow
from shipsheet._rules.ship import CheckedShip
from shipsheet._typeset.theme import theme
from shipsheet._wording import capitalised

_NOT_SAVED = ("stated", "ruleset", "format")


def tablet_file(ships: Sequence[CheckedShip], setup: PageSetup, title: str) -> bytes:
    """A fleet file has one rule set, so ships of several are saved apart."""
    fleets: dict[tuple[str, str], list[tuple[int, CheckedShip]]] = {}
    for at, ship in enumerate(ships, start=1):
        fleets.setdefault((ship.line.fleet, ship.game.rules.id), []).append((at, ship))
    made = []
    for (name, _), own in fleets.items():
        first = own[0][1]
        name = name or (first.title if len(own) == 1 else first.game.rules.title)
        line = first.line
        emblem = line.emblem if isinstance(line.emblem, str) else ""
        keys = {"name": name, "colour": line.colour, "style": line.style, "emblem": emblem}
        head = "".join(f"{key}: {json.dumps(value)}\n" for key, value in keys.items() if value)
        fleet = TabletFleet(name, head, tuple(_ship(ship, at, setup.measure) for at, ship in own))
        made.append(fleet._replace(earlier_store=released_store(fleet, [s for _, s in own])))
    turns = ships[0].line.turns or theme().log_turns
    return tablet_html(made, title or made[0].name, turns, setup.paper).encode()


def _ship(ship: CheckedShip, at: int, measure: Measure) -> TabletShip:
    sheet, damage = sheet_of(ship.undamaged(), at, measure), ship.damage
    inventory, identity = ship.state.inventory, damage.identity
    line = f"design: {flow(_design(ship))}\nnumber: {sheet.number}"
    if ship.line.squadron:
        line += f"\nsquadron: {json.dumps(ship.line.squadron)}"
    lists = inventory.by_key
    return TabletShip(
        sheet=keyed_by_identity(sheet, damage),
        lost={identity(group.slot): damage.of(group) for group in inventory if damage.of(group)},
        lists={key: [identity(group.slot) for group in groups] for key, groups in lists.items()},
        follows={
            identity(group.slot): {identity(other.slot): other.size for other in others}
            for group, others in inventory.follows.items()
        },
        names={
            identity(group.slot): f"{capitalised(group.name.title)} {number}"
            for groups in lists.values()
            for number, group in enumerate(groups, start=1)
        },
        fleet_line=line,
    )


def _design(ship: CheckedShip) -> Pairs:
    """All of it, so that the saved file needs no other but house rules and pictures."""
    node, top = ship.entry.node, ship.game.rules.layers[-1]
    own = {"ruleset": top.id if top.built_in else top.path.resolve().as_posix()}
    for key in ("picture", "emblem"):
        art = node.get(key)
        if isinstance(ship.entry[key], Artwork) and isinstance(art, Scalar) and "<" not in art.text:
            own[key] = (Path(art.place.file).parent / art.text).resolve().as_posix()
    return Pairs(node.without(*_NOT_SAVED).pairs | as_pairs(own, node.place).pairs, node.place)
