"""A backup, which is a zip of designs and fleets, as one file that lists them."""

from pathlib import Path, PurePosixPath
from zipfile import ZipFile, ZipInfo

from shipsheet._reading import limits
from shipsheet._reading.encodings import decode
from shipsheet._reading.findings import Finding, Place
from shipsheet._reading.json_nodes import parse_json
from shipsheet._reading.nodes import Node, Pairs, as_pairs, items_of
from shipsheet._reading.yaml_nodes import Document
from shipsheet._reading.zips import unzipped_members

KIND = "FTBackup"


def backup_document(data: bytes, path: Path) -> Document:
    """A finding's file is the zip's name, and then that of the file in it."""
    place = Place(str(path))
    lists: dict[str, list[Node]] = {"designs": [], "fleets": [], "factions": []}
    findings: list[Finding] = []
    for name, content in unzipped_members(data, place, limits.SHIPS, _wanted).items():
        file = f"{path}/{name}"
        whole = parse_json(decode(content, file), file)
        findings += whole.findings
        if (folder := PurePosixPath(name).parent.name) in ("designs", "fleets"):
            lists[folder].append(whole.node)
        elif isinstance(whole.node, Pairs):
            lists["factions"] += items_of(whole.node.get("factions"))
    return Document(as_pairs({"kind": KIND, **lists}, place), tuple(findings))


def _wanted(archive: ZipFile) -> list[ZipInfo]:
    """Hidden files are what macOS adds."""
    patterns = ("designs/[!.]*.json", "fleets/[!.]*.json", "factions.json")
    members = sorted(archive.infolist(), key=lambda each: each.filename)
    return [each for each in members if any(map(PurePosixPath(each.filename).match, patterns))]
