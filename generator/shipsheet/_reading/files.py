"""Files to text, in whatever encoding the editor chose."""

import codecs
import re
import stat
from pathlib import Path

from shipsheet._reading import limits
from shipsheet._reading.fence import require_inside
from shipsheet._reading.findings import InputError, Place, error

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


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
            data = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as fault:
        reason = getattr(fault, "strerror", None) or str(fault)
        message = f"cannot read {what}: {reason.lower()}"
        raise InputError(error(place, "unreadable-file", message)) from None
    if len(data) > limits.FILE_BYTES:
        raise limits.over_limit(place, f"{what} is too large", limits.FILE_SIZE)
    return data


def encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:200]
    if start.count(0) > len(start) // 4:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def decode(data: bytes, file: str) -> str:
    """The text, with no byte-order mark and with plain line ends."""
    advice = "save it as plain text in UTF-8"
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError as fault:
        place = Place(file, data.count(b"\n", 0, fault.start) + 1)
        message = f"this is not text in any usual encoding; {advice}"
        raise InputError(error(place, "unreadable-file", message)) from None
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if found := _CONTROL.search(text):
        message = f"the control character U+{ord(found[0]):04X} is not text; {advice}"
        raise InputError(error(place_at(text, found.start(), file), "unreadable-file", message))
    return text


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
            if last - first == stop - start:
                ends[start:stop] = [end for _, end in old[first:last]]
    whole = mark + "".join(line + end for line, end in zip(lines, ends, strict=True)) + rest
    try:
        return whole.encode(encoding)
    except UnicodeEncodeError:
        return whole.encode()


def place_at(text: str, index: int, file: str) -> Place:
    return Place(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def encoded_like(text: str, original: bytes) -> bytes:
    """Changed text, in the encoding of the file that it came from and with each line's own end."""
    encoding = encoding_of(original)
    before = original.decode(encoding)
    mark = "\ufeff" if before.startswith("\ufeff") else ""
    parts = re.split(r"(\r\n|\r|\n)", before.removeprefix(mark))
    old, ends, new = parts[::2], [*parts[1::2], ""], text.split("\n")
    if len(old) != len(new):
        ends = _ends_for(new, old, ends)
    return (mark + "".join(map(str.__add__, new, ends))).encode(encoding)


def _ends_for(new: list[str], old: list[str], ends: list[str]) -> list[str]:
    usual = ends[0] or "\n"
    kept = [usual] * len(new)
    if len(set(ends)) > 2:
        from difflib import SequenceMatcher

        for _, was, _, start, stop in SequenceMatcher(None, old, new).get_opcodes():
            for line, end in zip(range(start, stop), ends[was:], strict=False):
                kept[line] = end or usual
    return [*kept[:-1], ""]
