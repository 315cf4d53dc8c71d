"""The JSON of ftLibShip, and of ftShipBuilder, which is built on it."""

from bisect import bisect
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from shipsheet._formats.ftlibship.ship import ship_document
from shipsheet._formats.ftlibship.table import RULESET
from shipsheet._formats.imported_fleets import fleet_document, usable_name
from shipsheet._reading import limits
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.nodes import Items, Node, Pairs, is_empty, shown
from shipsheet._reading.yaml_nodes import Document

_SHIP_KEYS = ("hull", "mass", "systems", "weapons")


class _BuildersShip(NamedTuple):
    node: Pairs
    fleet: Pairs | None


def ships_and_fleets_in(whole: Document, path: Path) -> list[Document]:
    """A ship, a fleet (`name` and `ships`), or a list of either."""
    found = list(_ships_in(whole.node, None))
    if len(found) > limits.SHIPS:
        raise limits.too_many_ships(found[limits.SHIPS].node.place, "this file has too many ships")
    if not found:
        raise InputError(error(whole.node.place, "not-a-ship", "this file lists no ship"))
    ships = [
        _converted(each, f"{path.stem} {number}" if len(found) > 1 else path.stem)
        for number, each in enumerate(found, start=1)
    ]
    starts = [each.node.place for each in found]
    for finding in whole.findings:
        at = max(0, bisect(starts, Place(finding.file, finding.line, finding.column)) - 1)
        ships[at] = ships[at]._replace(findings=(*ships[at].findings, finding))
    documents = []
    for fleet, run in groupby(range(len(found)), key=lambda at: found[at].fleet):
        own = [ships[at] for at in run]
        if fleet is None:
            documents += own
        else:
            name = usable_name(_name_of(fleet))
            documents.append(fleet_document({"name": name}, own, fleet.place))
    return documents


def _converted(found: _BuildersShip, unnamed: str) -> Document:
    ship = ship_document(found.node, unnamed)
    fleet = _name_of(found.fleet) if found.fleet else ""
    origin = (f"From the fleet {fleet!r}.",) if fleet else ()
    return ship._replace(comments=origin + ship.comments, ruleset=RULESET)


def _name_of(fleet: Pairs) -> str:
    name = fleet.get("name")
    return "" if name is None or is_empty(name) else fleet.text("name")


def _ships_in(node: Node, fleet: Pairs | None) -> Iterator[_BuildersShip]:
    """A fleet that is listed in another is part of that one."""
    if isinstance(node, Items):
        for item in node.items:
            yield from _ships_in(item, fleet)
    elif isinstance(node, Pairs) and isinstance(ships := node.get("ships"), Items):
        yield from _ships_in(ships, fleet or node)
    elif isinstance(node, Pairs) and any(key in node.pairs for key in _SHIP_KEYS):
        yield _BuildersShip(node, fleet)
    else:
        raise InputError(error(node.place, "not-a-ship", _no_ship(node)))


def _no_ship(node: Node) -> str:
    if isinstance(node, Pairs) and "json-schema.org" in node.text("$schema"):
        return "this is a JSON Schema, which describes ships but holds none; name a ship's file"
    found = "this has none of them" if isinstance(node, Pairs) else f"this is {shown(node)}"
    return (
        "JSON is read as an ftLibShip ship, with a 'hull'; a fleet, with a list of 'ships'; "
        f"Fleet Manager's 'designs'; or New Recruit's 'roster'; {found}"
    )
