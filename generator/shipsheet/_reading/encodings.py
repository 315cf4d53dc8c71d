"""A file's bytes as text, and text as bytes in the same encoding."""

import codecs
import math
import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from charset_normalizer import from_bytes

from shipsheet._reading.findings import Finding, InputError, Place, error, note, place_at

_NARROW = ["utf_8", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_BIG_ENDIAN = {codecs.BOM_UTF16_BE: "utf_16_be", codecs.BOM_UTF32_BE: "utf_32_be"}
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_ADVICE = "save it as plain text in UTF-8"


def encoding_of(data: bytes, file: str) -> str:
    """Raises `InputError` for bytes that are text in none of the usual encodings.

    Left to its defaults, the library refuses a comment that is a row of dashes, believes one that
    names an encoding, and takes UTF-8 with no-break spaces for Windows-1252.
    """
    wide = b"\0" in data  # UTF-16 and UTF-32 have zeros in each colon and space
    allowed = [*_NARROW, *_WIDE] if wide else _NARROW
    matches = from_bytes(data, cp_isolation=allowed, threshold=math.inf, preemptive_behaviour=False)
    if not (found := [match.encoding for match in matches]):
        message = f"this is not text in any usual encoding; {_ADVICE}"
        raise InputError(error(Place(file), "unreadable-file", message))
    return "utf_8" if "utf_8" in found and not wide else found[0]


def decode(data: bytes, file: str) -> str:
    """The text, with no byte-order mark and with plain line ends."""
    text = data.decode(encoding_of(data, file))
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\n\ufeff", "\n")  # files that were joined keep their marks
    if found := _CONTROL.search(text):
        message = f"the control character U+{ord(found[0]):04X} is not text; {_ADVICE}"
        raise InputError(error(place_at(text, found.start(), file), "unreadable-file", message))
    return text


def encoding_notes(data: bytes, file: str) -> Iterator[Finding]:
    """A note if the file is read as Windows-1252, since other code pages pass for that one."""
    if data.isascii() or b"\0" in data or encoding_of(data, file) != "cp1252":  # a zip has zeros
        return
    text = data.decode("cp1252").replace("\r\n", "\n")
    index = next(at for at, letter in enumerate(text) if not letter.isascii())
    message = (
        "this file is not in UTF-8, so it was read as Windows-1252; "
        f"if {text[index]!r} or another letter is wrong, save it as UTF-8"
    )
    yield note(place_at(text, index, file), "windows-1252", message)


def encode_like(text: str, original: bytes) -> bytes:
    """The way back from `decode`: with the original's mark, encoding and line ends.

    Text that the old encoding cannot hold is written as UTF-8.
    """
    marked = (encoding for mark, encoding in _BIG_ENDIAN.items() if original.startswith(mark))
    encoding = next(marked, None) or encoding_of(original, "")
    was = original.decode(encoding)
    mark = "\ufeff" if was.startswith("\ufeff") else ""
    old = re.findall(r"([^\r\n]*)(\r\n|\r|\n)", was.removeprefix(mark))
    *lines, rest = text.split("\n")
    ends = [old[0][1] if old else "\n"] * len(lines)
    if len({end for _, end in old}) > 1:
        matcher = SequenceMatcher(None, [line for line, _ in old], lines)
        for _, first, last, start, stop in matcher.get_opcodes():
            kept = [end for _, end in old[first:last]][: stop - start]
            ends[start : start + len(kept)] = kept
    whole = mark + "".join(line + end for line, end in zip(lines, ends, strict=True)) + rest
    try:
        return whole.encode(encoding)
    except UnicodeEncodeError:
        return whole.encode()
