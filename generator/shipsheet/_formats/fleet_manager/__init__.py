"""Full Thrust Fleet Manager's designs, fleets, campaigns, backups and catalogues."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from shipsheet._formats.fleet_manager import backup
from shipsheet._formats.fleet_manager.catalogues import catalogue_designs, is_catalogue
from shipsheet._formats.fleet_manager.design import Design, lacking_rules, no_rules_for
from shipsheet._formats.fleet_manager.fleet import Holdings, design_ids, fleet_of
from shipsheet._formats.fleet_manager.forms import ENVELOPE, NO_RULES, VERSION, says_nothing
from shipsheet._reading import limits
from shipsheet._reading.encodings import decode
from shipsheet._reading.field_types import Choice, Report
from shipsheet._reading.findings import InputError, error, errors_in, note, warning
from shipsheet._reading.forms import ParsedRecord, read_whole
from shipsheet._reading.json_nodes import parse_json
from shipsheet._reading.nodes import Node, Pairs, as_pairs, is_empty, items_of, shown
from shipsheet._reading.words import quoted
from shipsheet._reading.yaml_nodes import Document
from shipsheet._wording import listed

_KINDS = Choice(("FTDesign", "FTFleet", "FTCampaign", backup.KIND), "not-a-ship")


def read(data: bytes, path: Path, lent: Mapping[Path, bytes] = {}) -> list[Document]:
    """What a file is goes by its content. `lent` are the catalogues that were given with it."""
    if data.startswith(b"PK"):
        return documents_of(backup.backup_document(data, path), path, lent)
    return documents_of(parse_json(decode(data, str(path)), str(path)), path, lent)


def holds_catalogue(data: bytes, path: Path) -> bool:
    try:
        return is_catalogue(parse_json(decode(data, str(path)), str(path)).node)
    except InputError:
        return False  # it is reported when it is read as a source


def documents_of(whole: Document, path: Path, lent: Mapping[Path, bytes] = {}) -> list[Document]:
    """A file's fleets, or its designs; a backup's fleets, and the designs that none of them has."""
    report: Report = list(whole.findings)
    file = _envelope(whole.node, report)
    designs = _objects([file["design"], *file["designs"]], "a design")
    fleets = _objects([file["fleet"], *file["fleets"]], "a fleet")
    factions = {each["id"]: each["name"] for each in file["factions"]}
    by_id = _by_id(designs)
    used = [id for fleet in fleets for id in design_ids(fleet)]
    if fleets:
        is_backup = file.node.text("kind") == backup.KIND
        unused = by_id.keys() - set(used) if is_backup else set()
        designs = [design for design in designs if design.text("id") in unused]
    if len(used) + len(designs) > limits.SHIPS:
        raise limits.too_many_ships(file.place(), "this file has too many ships")
    catalogued = {id for id in used if ":" in id} - by_id.keys()
    by_id |= catalogue_designs(catalogued, path, lent, report)
    if (
        sum(len(items_of(by_id[id].get("systems"))) for id in used if id in by_id)
        > limits.JOB_ITEMS
    ):
        what = "the ships of this file have too many systems between them"
        raise limits.over_limit(file.place(), what, limits.JOB_ITEMS)
    left_out = _left_out([*fleets, *designs], report)
    documents = [
        fleet_of(each, Holdings(by_id, factions)) for each in fleets if id(each) not in left_out
    ]
    documents += [
        Design(each, factions).outfit().document() for each in designs if id(each) not in left_out
    ]
    if not documents:
        raise InputError(error(file.place(), "not-a-ship", "this file holds no design or fleet"))
    documents[0] = documents[0]._replace(findings=(*report, *documents[0].findings))
    return documents


def _envelope(node: Node, report: Report) -> ParsedRecord:
    """A design or a fleet from an unzipped backup has none, and is given one."""
    if not isinstance(node, Pairs):
        message = f"a Fleet Manager file holds keys and values, and this is {shown(node)}"
        raise InputError(error(node.place, "not-a-ship", message))
    if (version := node.get("schema_version")) and not is_empty(version):
        read_whole(VERSION.type, version, "schema_version")
    if kind := node.get("kind"):
        read_whole(_KINDS, kind, "kind")
    elif node.get("ruleset"):
        node = as_pairs({"fleet" if node.get("ships") else "design": node}, node.place)
    file = ENVELOPE.read(node, "a Fleet Manager file", report)
    if errors_in(report):
        raise InputError(*report)
    if not says_nothing(file["portraits"]):
        message = "its pictures are passed over; `import` the ships, and give each a `picture`"
        report.append(note(file.place("portraits"), "not-carried-over", message))
    return file


def _objects(nodes: Sequence[Node | None], what: str) -> list[Pairs]:
    for node in nodes:
        if node is not None and not isinstance(node, Pairs):
            message = f"{what} is written as keys and values, not {shown(node)}"
            raise InputError(error(node.place, "bad-value", message))
    return [node for node in nodes if isinstance(node, Pairs)]


def _by_id(designs: Sequence[Pairs]) -> dict[str, Pairs]:
    by_id: dict[str, Pairs] = {}
    for design in designs:
        if by_id.setdefault(id := design.text("id"), design) is not design and id:
            message = f"two designs have the id {quoted(id)}; keep one"
            raise InputError(error(design.place, "bad-value", message))
    return by_id


def _left_out(objects: Sequence[Pairs], report: Report) -> set[int]:
    """Those for rules that we lack get one message: an error, unless there are others to read."""
    lacking = {id(each): found for each in objects if (found := lacking_rules(each))}
    if lacking:
        names = listed(dict.fromkeys(name for name, _ in lacking.values()))
        _, place = next(iter(lacking.values()))
        if len(lacking) == len(objects):
            raise InputError(error(place, NO_RULES, no_rules_for(names)))
        message = f"left out: {len(lacking):,} of {len(objects):,}, since {no_rules_for(names)}"
        report.append(warning(place, NO_RULES, message))
    return set(lacking)
