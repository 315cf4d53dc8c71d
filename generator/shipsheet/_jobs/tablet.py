"""From ships to the page on which their damage is marked and saved."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from shipsheet._content.game_content import content_of
from shipsheet._content.sheet import Row, Sheet
from shipsheet._content.tablet import (
    BoxRun,
    TabletFleet,
    TabletShip,
    countdowns_in,
    keyed_by_identity,
)
from shipsheet._documents.html.tablet import tablet_body, tablet_html
from shipsheet._jobs.next_fleet import next_fleet_text
from shipsheet._jobs.page_setup import PageSetup
from shipsheet._jobs.released_tablet import released_places
from shipsheet._jobs.sheets import sheets_of
from shipsheet._measure import Measure
from shipsheet._paths import SHIPDATA
from shipsheet._reading import limits
from shipsheet._reading.findings import warning
from shipsheet._rules.inventory import DamageGroup
from shipsheet._rules.rules_in_place import identities_of
from shipsheet._rules.ship import CheckedShip
from shipsheet._typeset.theme import theme
from shipsheet._wording import capitalised


def tablet_file(ships: Sequence[CheckedShip], setup: PageSetup, title: str) -> bytes:
    """One HTML file. The fleets that it saves need no other file."""
    fleets = tablet_fleets(ships, setup)
    return tablet_html(fleets, title or fleets[0].heading, setup.paper).encode()


def tablet_in_place(ships: Sequence[CheckedShip], setup: PageSetup, folder: Path) -> str:
    """The sheets alone, for a page that has their script, and saves their fleets in that folder."""
    return tablet_body(tablet_fleets(ships, setup, folder))


def tablet_fleets(
    ships: Sequence[CheckedShip], setup: PageSetup, folder: Path | None = None
) -> list[TabletFleet]:
    sheets = sheets_of([ship.undamaged() for ship in ships], setup)
    pages = [_page(ship, sheet, setup.measure) for ship, sheet in zip(ships, sheets, strict=True)]
    for at, place in released_places(ships, pages).items():
        pages[at] = pages[at]._replace(released=place)
    groups = _saved_together(ships)
    names = _names([[ships[at] for at in group] for group in groups])
    fleets, seen = [], Counter[tuple[str, ...]]()
    for group, name in zip(groups, names, strict=True):
        own = [ships[at] for at in group]
        fleet = own[0].line.in_fleet
        seen[known_by := (_origin(own), fleet.scenario, fleet.side, name)] += 1
        text = next_fleet_text(name, own, folder)
        if len(text.head) + sum(map(len, text.lines)) > limits.FILE_BYTES:
            message = (
                f"with its pictures, the fleet that this sheet saves is over {limits.FILE_SIZE}, "
                "and so cannot be read; use smaller pictures, or Play in the designer"
            )
            setup.tell(warning(own[0].place, "over-limit", message))
        fleets.append(
            TabletFleet(
                name,
                fleet.side if fleet.side != name else "",
                id=json.dumps([*known_by, seen[known_by], fleet.game], ensure_ascii=False),
                game=fleet.game,
                turns=own[0].line.turns or theme().log_turns,
                is_whole=not fleet.numbers or fleet.is_all_in(own),
                next_file=text,
                ships=tuple(pages[at] for at in group),
            )
        )
    return fleets


def _origin(ships: Sequence[CheckedShip]) -> str:
    """Tells apart two players' fleets of one name, by a digest of where each was read from."""
    games = ships[0].line.in_fleet.games
    places = [games[-1].place()] if games else [ship.entry.node.place for ship in ships]
    files = {Path(place.file).resolve() for place in places}
    own = [file for file in files if not file.is_relative_to(SHIPDATA)]
    where = own if len(own) == 1 else sorted({file.parent for file in own})
    return hashlib.sha256(b"\0".join(map(bytes, where))).hexdigest()[:8]


def _saved_together(ships: Sequence[CheckedShip]) -> list[list[int]]:
    """The ships' places in the job, by fleet. A fleet file has one rule set."""
    rules = identities_of({ship.game for ship in ships})
    groups: dict[object, list[int]] = {}
    for at, ship in enumerate(ships):
        groups.setdefault((ship.line.in_fleet.numbers, rules[ship.game]), []).append(at)
    return list(groups.values())


def _names(fleets: Sequence[Sequence[CheckedShip]]) -> list[str]:
    """Sides whose fleets have one name go on under their own."""
    names = [
        first.line.fleet or (first.game.rules.title if others else first.title)
        for first, *others in fleets
    ]
    sides = (first.line.in_fleet.side for first, *_ in fleets)
    return [
        side if side and names.count(name) > 1 else name
        for name, side in zip(names, sides, strict=True)
    ]


def _page(ship: CheckedShip, sheet: Sheet, measure: Measure) -> TabletShip:
    inventory, line = ship.state.inventory, ship.line
    # As in any later game, rounds that went with their magazine stay lost when it is repaired.
    damage = ship.damage.with_consequences(inventory, lasting=True)
    if countdowns := sheet.design.countdowns:  # nothing can be struck out on a tablet's chart
        sheet = sheet._replace(diagram=(*sheet.diagram, Row(countdowns)))
    foot = content_of(ship.game).foot(ship.state, measure)
    sheet = keyed_by_identity(sheet._replace(foot=foot).with_its_squadron(), damage)

    def identity(group: DamageGroup) -> str:
        return damage.identity(group.slot)

    enrolled = line.in_fleet.roll[line.position - 1] if line.position else None
    is_automatic = bool(enrolled and enrolled.has_automatic_name)
    return TabletShip(
        sheet,
        position=line.position,
        design=line.design_name or ship.ship_class or ship.title,
        has_own_name=not is_automatic and ship.name not in ("", line.design_name),
        fixed_number=enrolled.fixed_number if enrolled else 0,
        squadron=line.squadron,
        lost={identity(group): damage.of(group) for group in inventory if damage.of(group)},
        crossed={identity(group): ship.state.lost(group) for group in inventory},
        lists={key: list(map(identity, groups)) for key, groups in inventory.by_key.items()},
        follows={
            identity(group): {identity(other): other.size for other in others}
            for group, others in inventory.follows.items()
        },
        runs=(*_runs(ship), *countdowns_in(sheet.diagram)),
    )


def _runs(ship: CheckedShip) -> Iterator[BoxRun]:
    """Each is known by what it is, so that it keeps its marks when the design gains another."""
    inventory = ship.state.inventory

    def run(id: str, name: str, groups: Sequence[DamageGroup]) -> BoxRun:
        systems = tuple(ship.damage.identity(group.slot) for group in groups)
        return BoxRun(id, capitalised(name), systems, tuple(group.size for group in groups))

    for key, groups in inventory.by_key.items():
        if key in inventory.in_order:
            yield run(key, groups[0].name.title, groups)
            continue
        alike = Counter[str]()
        for number, group in enumerate(groups, start=1):
            alike[group.label] += 1
            name = f"{group.name.title} {number}" if len(groups) > 1 else group.name.title
            yield run(f"{key}/{group.label}/{alike[group.label]}", name, [group])
