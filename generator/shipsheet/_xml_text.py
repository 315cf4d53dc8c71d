"""An XML file's bytes, made ready for Python's parser."""

import re
from contextlib import suppress

_ENCODING = re.compile(rb"""<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)""")


def xml_text(source: bytes | str) -> bytes | str:
    """The parser knows few encodings, and some programs name one that is none, such as ANSI."""
    if isinstance(source, str):
        return source.lstrip()
    if b"\0" in source[:4]:  # UTF-16, which it does know
        return source
    declared = _ENCODING.search(source[:200])
    for encoding in (declared[1].decode() if declared else "utf-8", "utf-8"):
        with suppress(LookupError, ValueError):
            text = source.decode(encoding).lstrip("\ufeff \t\r\n")
            if text.startswith("<"):
                return text
    return source.decode("cp1252", "replace").lstrip()
