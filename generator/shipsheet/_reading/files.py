"""Files to text, in whatever encoding the editor chose."""

import codecs
import os
import re
import stat
from itertools import islice
from pathlib import Path

from shipsheet._reading import limits
from shipsheet._reading.findings import InputError, Place, error
from shipsheet._reading.folder_guard import require_inside

_USUAL_BYTES = 100_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
# UTF-8, another alphabet, or a central European letter, each read as Windows-1252.
_GARBLED = r"[ÂÃ][\xa0-\xbf]|â€|[^\x00-\xbf\u2010-\u203a]{4}|[A-Za-zó][³¹¿][a-z]"


def read_bytes(path: Path, named_at: Place | None = None) -> bytes:
    """Every file that a user names is read here. `named_at` is the line that asked for it."""
    place = named_at or Place(str(path))
    what = str(path) if named_at else "this file"
    require_inside(path, place)
    try:
        mode = path.stat().st_mode
        if named_at and not stat.S_ISREG(mode):  # a pipe or a terminal would wait for ever
            raise InputError(error(place, "unreadable-file", f"{what} is not a plain file"))
        with path.open("rb") as file:
            data = file.read(_USUAL_BYTES)  # asking for the most at once is slow
            if len(data) == _USUAL_BYTES:
                data += file.read(limits.FILE_BYTES + 1 - _USUAL_BYTES)
    except (OSError, ValueError) as fault:
        reason = getattr(fault, "strerror", None) or str(fault)
        message = f"cannot read {what}: {reason.lower()}"
        raise InputError(error(place, "unreadable-file", message)) from None
    if len(data) > limits.FILE_BYTES:
        raise limits.over_limit(place, f"{what} is too large", limits.FILE_SIZE)
    return data


def path_from(folder: Path, name: str) -> Path:
    """Without a needless `..`, so that a file has one name however it is reached."""
    path = folder / name
    if ".." not in path.parts or "\0" in name:
        return path
    short = Path(os.path.normpath(path))
    return short if os.path.realpath(short) == os.path.realpath(path) else path  # as past a link


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:200]
    if start.count(0) > len(start) // 4:  # in UTF-16, half of each Latin letter is a zero
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def decode(data: bytes, file: str) -> str:
    """The text, with no byte-order mark and with plain line ends."""
    advice = "save it as plain text in UTF-8"
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as fault:
        place = Place(file, data.count(b"\n", 0, fault.start) + 1)
        message = f"this is not text in any usual encoding; {advice}"
        raise InputError(error(place, "unreadable-file", message)) from None
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\n\ufeff", "\n")  # files that were joined keep their marks
    if encoding == "cp1252" and (found := _garbled(text)):
        message = (
            f"{found[0]!r} looks garbled: this is neither all UTF-8 nor Windows-1252; {advice}"
        )
        raise InputError(error(place_at(text, found.start(), file), "unreadable-file", message))
    if found := _CONTROL.search(text):
        message = f"the control character U+{ord(found[0]):04X} is not text; {advice}"
        raise InputError(error(place_at(text, found.start(), file), "unreadable-file", message))
    return text


def _garbled(text: str) -> re.Match[str] | None:
    """Any bytes can be read as Windows-1252, so a wrong guess shows only in the letters."""
    for found in islice(re.finditer(_GARBLED, text), 100):
        line = text[max(found.start() - 1000, 0) : found.start()].rpartition("\n")[2]
        if not re.search(r"(^|\s)#", line):  # a comment does no harm
            return found
    return None


def encode_like(text: str, original: bytes) -> bytes:
    """The way back from `decode`: with the original's mark, encoding and line ends.

    Text that the old encoding cannot hold is written as UTF-8.
    """
    from difflib import SequenceMatcher

    encoding = encoding_of(original)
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


def place_at(text: str, index: int, file: str) -> Place:
    return Place(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))
