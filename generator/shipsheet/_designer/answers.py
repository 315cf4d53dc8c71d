"""What an action gives back: data for the page, or a file."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import quote

_MOST_NOTES = 20


class Download(NamedTuple):
    name: str
    data: bytes
    notes: tuple[str, ...] = ()  # of what could not be made as asked


Answer = Mapping[str, object] | Download


def headers_of(download: Download) -> dict[str, str]:
    """How every shell tells the page the file's name and notes."""
    notes = [*download.notes[:_MOST_NOTES], *["And more."] * (len(download.notes) > _MOST_NOTES)]
    return {"File-Name": quote(download.name), "File-Notes": quote("\n".join(notes))}
