"""Opening BattleScribe's zip files, and finding the files that a catalogue needs."""

import zipfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from shipsheet._formats.battlescribe.tree import Element, parse_xml, root_alone
from shipsheet._reading.files import files_beside, read_bytes
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.zips import unzipped_members

MEMBERS = 100
_FILES_TRIED = 100  # in one folder


def unzipped(data: bytes, path: Path) -> bytes:
    """The one BattleScribe file in a zip, read in memory; anything else, as it is."""
    if not data.startswith(b"PK"):
        return data
    place = Place(str(path))
    members = unzipped_members(data, place, MEMBERS, lambda archive: [_member(archive, place)])
    return next(iter(members.values()))


def _member(archive: zipfile.ZipFile, place: Place) -> zipfile.ZipInfo:
    """Its name need not be the archive's. Hidden files are what macOS adds."""
    names = ((each, each.filename.rpartition("/")[2].lower()) for each in archive.infolist())
    files = [(each, name) for each, name in names if name and not name.startswith("._")]
    ours = [each for each, name in files if name.endswith((".ros", ".cat", ".gst"))]
    found = ours or [each for each, _ in files]
    if len(found) != 1:
        message = (
            f"this zip must hold one BattleScribe file, not {len(ours)}; unzip it, and name one"
        )
        raise InputError(error(place, "unreadable-file", message))
    return found[0]


def names_by_id(path: Path, other: Path) -> bool:
    """Whether one file links to the other, or has that for its game system."""
    own, others = (unzipped(read_bytes(each), each) for each in (path, other))
    try:
        id = root_alone(others, str(other)).get("id")
    except InputError:
        return False
    return bool(id) and id.encode() in own


class Folder:
    """The BattleScribe files beside one that is being read. Other games' may lie there too."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._heads: dict[str, list[tuple[Element, Path]]] = {}
        self.damaged: list[InputError] = []

    def find(self, suffix: str, **attributes: str) -> Element | None:
        """The latest `.gst` or `.cat` whose root has these attributes."""
        if suffix not in self._heads:
            self._heads[suffix] = [*self._read_heads(suffix)]
        found = [
            (int(head.get("revision")[:9]) if head.get("revision").isdecimal() else 0, path)
            for head, path in self._heads[suffix]
            if all(value and head.get(key) == value for key, value in attributes.items())
        ]
        path = max(found, key=lambda each: each[0])[1] if found else None
        return parse_xml(self._bytes(path), str(path)) if path else None

    def _bytes(self, path: Path) -> bytes:
        return unzipped(read_bytes(path, Place(str(self._path))), path)

    def _read_heads(self, suffix: str) -> Iterator[tuple[Element, Path]]:
        beside = files_beside(self._path)
        paths = (each for each in beside if each.suffix.lower() in (suffix, f"{suffix}z"))
        for path in sorted(paths, key=lambda p: ("gothic" not in p.name.lower(), p))[:_FILES_TRIED]:
            try:
                yield root_alone(self._bytes(path), str(path)), path
            except InputError as fault:
                self.damaged.append(fault)


class Catalogues:
    """A catalogue, those that it links to at any remove, and their game system."""

    def __init__(self, catalogue: Element, folder: Folder) -> None:
        self.system = folder.find(".gst", id=catalogue.get("gameSystemId"))
        if not self.system and folder.damaged:
            raise folder.damaged[0]
        self.catalogues = [catalogue]
        self.offering = [catalogue]  # those whose own ships the first one offers too
        self.missing: list[Element] = []  # links to catalogues that are not there
        by_id: dict[str, Element | None] = {catalogue.get("id"): catalogue}
        for each in self.catalogues:  # which grows
            for link in islice(each.listed("catalogueLinks"), _FILES_TRIED):
                if (id := link.get("targetId")) not in by_id:
                    by_id[id] = folder.find(".cat", id=id)
                    self.catalogues += filter(None, [by_id[id]])
                if not (linked := by_id[id]):
                    self.missing.append(link)
                elif link.get("importRootEntries") == "true" and each in self.offering:
                    self.offering += [linked] if linked not in self.offering else []

    @property
    def roots(self) -> list[Element]:
        return [*self.catalogues, *filter(None, [self.system])]
