"""Reading files out of another program's zip, in memory and within the limits."""

import io
import zipfile
import zlib
from collections.abc import Callable, Sequence

from shipsheet._reading import limits
from shipsheet._reading.findings import InputError, Place, error

_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    RuntimeError,
    OSError,
    OverflowError,
)

Chooser = Callable[[zipfile.ZipFile], Sequence[zipfile.ZipInfo]]


def unzipped_members(data: bytes, place: Place, most: int, choose: Chooser) -> dict[str, bytes]:
    """The chosen files by name. `most` is how many the zip may hold in all."""
    if data.count(b"PK\x01\x02") > most:  # before `zipfile` lists them all
        raise limits.over_limit(place, "this zip holds too many files", most)
    contents, room = {}, limits.FILE_BYTES
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in choose(archive):
                contents[member.filename] = _content(archive, member, room, place)
                room -= len(contents[member.filename])
    except _DAMAGE:
        message = "this zip is damaged, or locked with a password; save or download it again"
        raise InputError(error(place, "unreadable-file", message)) from None
    return contents


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo, room: int, place: Place) -> bytes:
    # Python would unpack the other methods whole, however little is asked for.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        message = "this zip is not packed as its program packs them; unzip it, and name the file"
        raise InputError(error(place, "unreadable-file", message))
    with archive.open(member) as file:
        content = file.read(room + 1)
    if len(content) > room:
        raise limits.over_limit(place, "this file is too large when unzipped", limits.FILE_SIZE)
    return content
