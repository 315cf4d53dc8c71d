"""ftShipBuilder's share codes: a ship's JSON, packed by lz-string. A link is never followed."""

import re
from urllib.parse import unquote

from shipsheet._reading import limits
from shipsheet._reading.findings import InputError, Place, error

LONGEST = 20_000  # what is unpacked can grow with the square of this
_CODE = re.compile(
    r"<?(?:\S*?[?&#]ship=(?=\S)|(?=N4[A-Za-z0-9+$-]{20}))([\w+$%\s-]+)(?:[&#]\S*)?>?"
)


def code_in(text: str) -> str | None:
    """The code, if the text is one or a link with one. Mail may have wrapped its lines."""
    found = _CODE.fullmatch(text.strip()) if len(text) < 10 * LONGEST else None
    return unquote("".join(found[1].replace(" ", "+").split())) if found else None


def unpacked(code: str, place: Place) -> bytes:
    from lzstring import LZString  # slow to load

    if len(code) > LONGEST:
        raise limits.over_limit(place, "this share code is too long", f"{LONGEST:,} letters")
    try:
        text: str = LZString.decompressFromEncodedURIComponent(code) or ""
        # The builder counts in halves of the rarer letters, as JavaScript does.
        data = text.encode("utf-16", "surrogatepass").decode("utf-16").encode()
    except (LookupError, NameError, UnicodeError):  # how the library fails on a damaged code
        data = b""
    if not (data.startswith(b"{") and data.endswith(b"}")):
        message = "this share code is damaged or cut short; copy all of it again"
        raise InputError(error(place, "unreadable-file", message))
    return data
