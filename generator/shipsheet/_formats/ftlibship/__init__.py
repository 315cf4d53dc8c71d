"""The JSON of ftLibShip, and of ftShipBuilder, which is built on it."""

from bisect import bisect
from collections.abc import Iterator
from pathlib import Path

from shipsheet._formats.ftlibship.ship import ship_document
from shipsheet._formats.ftlibship.table import RULESET
from shipsheet._reading import limits
from shipsheet._reading.findings import InputError, error
from shipsheet._reading.nodes import Items, Node, Pairs, shown
from shipsheet._reading.yaml_nodes import Document

_SHIP_KEYS = ("hull", "mass", "systems", "weapons")


def ships_in(whole: Document, path: Path) -> list[Document]:
    """A ship, a fleet (`name` and `ships`), or a list of either."""
    ships = list(_ships_in(whole.node, ""))
    if len(ships) > limits.SHIPS:
        place = ships[limits.SHIPS][0].place
        raise limits.too_many_ships(place, "this file has too many ships")
    if not ships:
        raise InputError(error(whole.node.place, "not-a-ship", "this file lists no ship"))
    documents = []
    for number, (node, fleet) in enumerate(ships, start=1):
        document = ship_document(node, f"{path.stem} {number}" if ships[1:] else path.stem)
        origin = (f"From the fleet {fleet!r}.",) if fleet else ()
        documents.append(document._replace(comments=origin + document.comments, ruleset=RULESET))
    starts = [node.place[1:] for node, _ in ships]
    for finding in whole.findings:
        at = max(0, bisect(starts, (finding.line, finding.column)) - 1)
        documents[at] = documents[at]._replace(findings=(*documents[at].findings, finding))
    return documents


def _ships_in(node: Node, fleet: str) -> Iterator[tuple[Pairs, str]]:
    if isinstance(node, Items):
        for item in node.items:
            yield from _ships_in(item, fleet)
    elif isinstance(node, Pairs) and isinstance(ships := node.get("ships"), Items):
        yield from _ships_in(ships, node.text("name"))
    elif isinstance(node, Pairs) and any(key in node.pairs for key in _SHIP_KEYS):
        yield node, fleet
    else:
        raise InputError(error(node.place, "not-a-ship", _no_ship(node)))


def _no_ship(node: Node) -> str:
    if isinstance(node, Pairs) and "json-schema.org" in node.text("$schema"):
        return "this is a JSON Schema, which describes ships but holds none; name a ship's file"
    found = "this has none of them" if isinstance(node, Pairs) else f"this is {shown(node)}"
    return (
        "JSON is read as an ftLibShip ship, with a 'hull'; a fleet, with a list of 'ships'; "
        f"or New Recruit's 'roster'; {found}"
    )
