"""JSON files, which come from ftLibShip, New Recruit or Fleet Manager."""

import json
from pathlib import Path

from shipsheet._reading.encodings import decode
from shipsheet._reading.json_nodes import parse_json
from shipsheet._reading.nodes import Pairs
from shipsheet._reading.yaml_nodes import Document


def read(data: bytes, path: Path) -> list[Document]:
    whole = parse_json(decode(data, str(path)), str(path))
    if isinstance(whole.node, Pairs) and isinstance(roster := whole.node.get("roster"), Pairs):
        from shipsheet._formats import battlescribe

        return battlescribe.read_json_roster(roster, whole.findings, path)
    if isinstance(whole.node, Pairs) and _is_fleet_managers(whole.node):
        from shipsheet._formats import fleet_manager

        return fleet_manager.documents_of(whole, path)
    from shipsheet._formats import ftlibship

    return ftlibship.ships_and_fleets_in(whole, path)


def _is_fleet_managers(node: Pairs) -> bool:
    has_its_keys = any(map(node.get, ("schema_version", "designs", "tmf")))
    return node.text("kind").startswith("FT") or (has_its_keys and not node.get("hull"))


def is_bystander(data: bytes, _path: Path) -> bool:
    """A JSON Schema is often kept beside the files that it describes."""
    try:
        value = json.loads(data) if b'"$schema"' in data else None
    except (ValueError, RecursionError):
        return False
    return isinstance(value, dict) and "json-schema.org" in str(value.get("$schema"))
