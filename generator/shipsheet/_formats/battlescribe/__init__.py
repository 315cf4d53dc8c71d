"""BattleScribe catalogues and rosters for Battlefleet Gothic."""

from pathlib import Path

from shipsheet._formats.battlescribe.catalogue import catalogue_ships
from shipsheet._formats.battlescribe.files import GAME_ID, game_system, unzipped
from shipsheet._formats.battlescribe.roster import roster_ships
from shipsheet._formats.battlescribe.tree import parse_xml
from shipsheet._reading.findings import InputError, error
from shipsheet._reading.words import quoted
from shipsheet._reading.yaml_nodes import Document


def read(data: bytes, path: Path) -> list[Document]:
    """What a file is goes by its content: some are zipped, or not, against their suffix."""
    root = parse_xml(unzipped(data, path), str(path))
    if root.tag == "gameSystem":
        fault = "this is the game system, not a fleet; name a catalogue that lies beside it"
    elif root.tag not in ("catalogue", "roster"):
        fault = f"a BattleScribe file holds a catalogue or a roster, not {quoted(root.tag)}"
    elif root.get("gameSystemId") != GAME_ID:
        game = quoted(root.get("gameSystemName") or root.get("gameSystemId") or "no game")
        fault = f"this {root.tag} is for {game}; only Battlefleet Gothic (id {GAME_ID}) is read"
    else:
        is_roster = root.tag == "roster"
        if ships := roster_ships(root) if is_roster else catalogue_ships(root, game_system(path)):
            return ships
        fault = f"this {root.tag} holds no ship: nothing in it has a Unit profile"
    raise InputError(error(root.place, "not-a-fleet", fault))
