"""What people type that YAML would take for something else, with no complaint."""

import re

# Spaces that only look plain, and Unicode's line breaks, at which no editor starts a new line.
_ODD_SPACES = "[\u00a0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]"
# White space that indents nothing. libyaml allows a tab there, and PyYAML's own parser does not.
_NO_INDENT = r"(?m)(?<=\S)[ \t]+|^[ \t]++(?=#|$)"
_LONE_HYPHEN = r"(?m)^(\w[\w -]{0,40}: )-(?= *$| +#)"  # for "none"; YAML refuses it, but not a dash
_CURLY = r"[“„”]([^“„”]*)[”“]|‘([^‘]*)’"
_CRAMPED = r"""([^\W\d][\w -]*):(?:"(.*)"|'(.*)'|(\S.*))"""
_TAIL = r" ?(#(?:[^\s#](?:(?!\s#).){0,60}| \d{1,9} *$))"
_VALUE_LIKE = r"#(?:[^\s#\d]{0,20}\d| \d|[A-Fa-f]{6}\b)"


def plain_spaces(text: str) -> str:
    """The text with odd spaces made plain, and every character still in its place."""
    text = text if text.isascii() else re.sub(_ODD_SPACES, " ", text)
    text = re.sub(_NO_INDENT, lambda gap: " " * len(gap[0]), text) if "\t" in text else text
    return re.sub(_LONE_HYPHEN, r"\1–", text) if ": -" in text else text


def in_curly_quotes(text: str) -> str | None:
    """The text inside the quotes, where a word processor has curled the quotes."""
    found = re.fullmatch(_CURLY, text)
    return found[found.lastindex or 0] if found else None


def cramped(word: str) -> tuple[str, str] | None:
    """The key and the value of `{count:2}`, which to YAML is one word."""
    found = re.fullmatch(_CRAMPED, word)
    return (found[1], found[found.lastindex or 0]) if found else None


def has_colon(line: str, key_end: int) -> bool:
    """Whether a colon follows. In braces YAML needs none: `F` in `{arcs: FP, F}` is a key."""
    return line.startswith(":", key_end) or line[key_end : key_end + 200].lstrip().startswith(":")


def doubtful_comment(line: str, value_end: int) -> str:
    """A comment that may be meant as part of the value, as in `Heron #two` or `Ship # 2`."""
    found = re.compile(_TAIL).match(line, value_end)
    return found[1].strip() if found else ""


def looks_like_a_value(comment: str) -> bool:
    """Whether it is a number or a colour, and not a remark with no space after its `#`."""
    return bool(re.match(_VALUE_LIKE, comment))
