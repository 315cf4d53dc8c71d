"""What people type that YAML would take for something else, with no complaint."""

import re

# Spaces that only look plain, and Unicode's line breaks, at which no editor starts a new line.
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_CURLY = re.compile(r"[“„”]([^“„”]*)[”“]|‘([^‘]*)’")
_CRAMPED = re.compile(r"""([^\W\d][\w -]*):(?:"(.*)"|'(.*)'|(\S.*))""")
_TAIL = re.compile(r" ?(#(?:[^\s#](?:(?!\s#).){0,60}| \d{1,9} *$))")
_VALUE_LIKE = re.compile(r"#(?:[^\s#\d]{0,20}\d| \d|[A-Fa-f]{6}\b)")


def plain_spaces(text: str) -> str:
    """Every character keeps its place."""
    return text if text.isascii() else _ODD_SPACES.sub(" ", text)


def in_curly_quotes(text: str) -> str | None:
    """What stands inside, where a word processor has curled the quotes."""
    found = _CURLY.fullmatch(text)
    return found[found.lastindex or 0] if found else None


def cramped(word: str) -> tuple[str, str] | None:
    """The key and the value of `{count:2}`, which to YAML is one word."""
    found = _CRAMPED.fullmatch(word)
    return (found[1], found[found.lastindex or 0]) if found else None


def has_colon(line: str, key_end: int) -> bool:
    """In braces YAML needs none, and so takes `F` in `{arcs: FP, F}` for a key."""
    return line.startswith(":", key_end) or line[key_end : key_end + 200].lstrip().startswith(":")


def doubtful_comment(line: str, value_end: int) -> str:
    """One that may have been meant as part of the value, as in `Heron #two` or `Ship # 2`."""
    found = _TAIL.match(line, value_end)
    return found[1].strip() if found else ""


def looks_like_a_value(comment: str) -> bool:
    """A number or a colour, as against a remark typed with no space after its `#`."""
    return bool(_VALUE_LIKE.match(comment))
