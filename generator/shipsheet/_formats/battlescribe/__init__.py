"""BattleScribe catalogues and rosters for Battlefleet Gothic, and New Recruit's rosters."""

from collections.abc import Sequence
from pathlib import Path

from shipsheet._formats.battlescribe.catalogue import catalogue_ships
from shipsheet._formats.battlescribe.files import Catalogues, Folder, unzipped
from shipsheet._formats.battlescribe.profiles import is_gothic
from shipsheet._formats.battlescribe.roster import read_roster
from shipsheet._formats.battlescribe.roster_fleet import roster_fleet
from shipsheet._formats.battlescribe.tree import Element, element_of, parse_xml, root_alone
from shipsheet._reading.findings import Finding, InputError, error, note
from shipsheet._reading.nodes import Pairs
from shipsheet._reading.words import quoted
from shipsheet._reading.yaml_nodes import Document

GAME_ID = "de5d6c5f-ae7b-4dd1-841e-5f1193fb5176"
_RULESET = "gothic"


def read(data: bytes, path: Path) -> list[Document]:
    """What a file is goes by its content: some are zipped, or not, against their suffix."""
    return _documents_of(parse_xml(unzipped(data, path), str(path)), (), path)


def read_json_roster(roster: Pairs, findings: Sequence[Finding], path: Path) -> list[Document]:
    """`findings` are about the JSON itself."""
    return _documents_of(element_of(roster, "roster"), findings, path)


def is_bystander(data: bytes, path: Path) -> bool:
    """A library holds only what other catalogues link to."""
    return root_alone(unzipped(data, path), str(path)).get("library") == "true"


def _documents_of(root: Element, findings: Sequence[Finding], path: Path) -> list[Document]:
    """A catalogue's ships, or a roster's fleet."""
    if root.tag == "gameSystem":
        raise _refusal(
            root, "this is the game system, not a fleet; name a catalogue that lies beside it"
        )
    if root.tag not in ("catalogue", "roster"):
        raise _refusal(
            root, f"a BattleScribe file holds a catalogue or a roster, not {quoted(root.tag)}"
        )
    folder, notes = Folder(path), list(findings)
    files = Catalogues(root, folder) if root.tag == "catalogue" else None
    if (id := root.get("gameSystemId")) != GAME_ID:
        game = quoted(root.get("gameSystemName") or id or "no game")
        elements = (each for file in (files.roots if files else [root]) for each in file.walk())
        if not any(each.tag == "profile" and is_gothic(each) for each in elements):
            raise _refusal(root, f"this {root.tag} is for {game}; only Battlefleet Gothic is read")
        message = (
            f"this {root.tag} is for {game}, whose id is not Battlefleet Gothic's; its profiles "
            "are, so they are converted, but rules of that edition's own are not"
        )
        notes.append(note(root.place, "other-edition", message))
    if files:
        return _under_our_rules(catalogue_ships(files), notes, root)
    roster = read_roster(root, folder)
    return [roster_fleet(root, roster._replace(ships=_under_our_rules(roster.ships, notes, root)))]


def _under_our_rules(ships: list[Document], notes: list[Finding], root: Element) -> list[Document]:
    """The first ship takes the notes on the whole file."""
    if not ships:
        raise _refusal(root, f"this {root.tag} holds no ship: nothing in it has a Unit profile")
    ships[0] = ships[0]._replace(findings=(*notes, *ships[0].findings))
    return [ship._replace(ruleset=_RULESET) for ship in ships]


def _refusal(root: Element, message: str) -> InputError:
    return InputError(error(root.place, "not-a-fleet", message))
