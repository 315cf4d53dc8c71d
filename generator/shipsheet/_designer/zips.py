"""Files packed as a zip, and unpacked within limits."""

import zipfile
import zlib
from collections.abc import Iterable
from io import BytesIO
from pathlib import PurePosixPath

from shipsheet._designer.errors import DesignerError
from shipsheet._reading import limits

MOST_BYTES = 100_000_000  # once unpacked


def zipped(files: Iterable[tuple[str, bytes]], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files give the same bytes."""
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # a plain file that all may read
            archive.writestr(entry, data, method)
    return packed.getvalue()


def unzipped_files(name: str, data: bytes) -> list[tuple[str, bytes]]:
    """Without the hidden files that a Mac adds."""
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            entries = [each for each in archive.infolist() if not each.is_dir()]
            if len(entries) > limits.SHIPS or sum(each.file_size for each in entries) > MOST_BYTES:
                most = f"{limits.SHIPS:,} files and {MOST_BYTES // 1_000_000} MB"
                raise DesignerError(f"{name} holds too much; the limit is {most}")
            named = ((each.filename.replace("\\", "/"), each) for each in entries)
            return [
                (inner, archive.open(each).read(each.file_size))
                for inner, each in named
                if not PurePosixPath(inner).name.startswith((".DS_Store", "._"))
            ]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
        raise DesignerError(f"{name} is damaged, has a password, or is not a zip") from None
