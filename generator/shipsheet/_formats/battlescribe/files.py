"""Opening BattleScribe's zip files, and finding the game system beside a catalogue."""

import io
import re
import zipfile
import zlib
from pathlib import Path

from shipsheet._formats.battlescribe.tree import Element, parse_xml
from shipsheet._reading import limits
from shipsheet._reading.encodings import encoding_of
from shipsheet._reading.files import read_bytes
from shipsheet._reading.findings import InputError, Place, error

GAME_ID = "de5d6c5f-ae7b-4dd1-841e-5f1193fb5176"
MEMBERS = 100
_SYSTEMS_TRIED = 8
_HEAD = 4096  # bytes in which the root's attributes are looked for
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    RuntimeError,
    OSError,
    OverflowError,
)


def unzipped(data: bytes, path: Path) -> bytes:
    """The one BattleScribe file in a zip, read in memory; anything else, as it is."""
    if not data.startswith(b"PK"):
        return data
    place = Place(str(path))
    if data.count(b"PK\x01\x02") > MEMBERS:  # before `zipfile` lists them all
        raise limits.over_limit(place, "this zip holds too many files", MEMBERS)
    try:
        with (
            zipfile.ZipFile(io.BytesIO(data)) as archive,
            archive.open(_member(archive, place)) as file,
        ):
            content = file.read(limits.FILE_BYTES + 1)
    except _DAMAGE:
        message = "this zip is damaged, or locked with a password; save or download it again"
        raise InputError(error(place, "unreadable-file", message)) from None
    if len(content) > limits.FILE_BYTES:
        raise limits.over_limit(place, "this file is too large when unzipped", limits.FILE_SIZE)
    return content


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
    # Python would unpack the other methods whole, however little is asked for.
    if found[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        message = "this zip is not packed as BattleScribe packs them; unzip it, and name the file"
        raise InputError(error(place, "unreadable-file", message))
    return found[0]


def game_system(catalogue: Path) -> Element | None:
    """The latest for this game in the catalogue's folder. Other games' may lie there too."""
    found: list[tuple[int, bytes, Path]] = []
    damaged = []
    for path in _systems_beside(catalogue):
        try:
            data = unzipped(read_bytes(path, Place(str(catalogue))), path)
            head = data[:_HEAD].decode(encoding_of(data, str(path)), errors="replace")
        except InputError as fault:
            damaged.append(fault)
            continue
        if GAME_ID in head:
            revision = re.search(r"""\srevision=["']([0-9]{1,9})""", head)
            found.append((int(revision[1]) if revision else 0, data, path))
    if not found:
        if damaged:
            raise damaged[0]
        return None
    _, data, path = max(found, key=lambda each: each[0])
    return parse_xml(data, str(path))


def _systems_beside(catalogue: Path) -> list[Path]:
    try:
        beside = [each for each in catalogue.parent.iterdir() if not each.name.startswith(".")]
    except OSError:
        return []
    systems = (each for each in beside if each.suffix.lower() in (".gst", ".gstz"))
    return sorted(systems, key=lambda each: ("gothic" not in each.name.lower(), each))[
        :_SYSTEMS_TRIED
    ]
