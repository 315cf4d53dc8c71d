"""Why a file is not YAML, told from the line itself rather than in the parser's terms."""

import re

import yaml

from shipsheet._reading import limits
from shipsheet._reading.findings import Finding, Place, error

_CLOSERS = {"[": "]", "{": "}", '"': '"', "'": "'"}
_SECOND_COLON = re.compile(r"\s*(- )?[^:#{\[]+:\s+[^\"'{\[#]*:(\s|$)")
_COLON_IN_BRACES = re.compile(r"[{,] *\w[\w /-]*: +([^\s\"'{}\[\],:#]+): ")
_CRAMPED = re.compile(r"\s*(- )?[^\W\d][\w -]*:[^\s/]")
_EQUALS = re.compile(r"\s*[^\W\d][\w -]*=")
_BULLET = re.compile(r"\s*([–—•*·] |-[^\s\d-])")
_AFTER_QUOTE = re.compile(r"""[^#]*?[:-] +("[^"]*"|'[^']*') *[^\s#,:\]}]""")
_LONGEST_LINE = 1000  # no more of a line is searched for a cause


def explain_syntax(fault: yaml.YAMLError, text: str, file: str) -> Finding:
    lines = text.split("\n")
    place = _place(getattr(fault, "problem_mark", None), file) or Place(file)
    if place.line > len(lines):  # the parser ends the last line for itself
        place = Place(file, len(lines), len(lines[-1]) + 1)
    began = _place(getattr(fault, "context_mark", None), file)
    line = _line(lines, place)
    if "\t" in line[: len(line) - len(line.lstrip())]:
        tab = place._replace(column=line.index("\t") + 1)
        return error(tab, "bad-syntax", "this line is indented with a tab; indent with spaces")
    before = "".join(lines[: place.line - 1]) + line[: place.column]
    if sum(map(before.count, "[{")) - sum(map(before.count, "]}")) > limits.NESTING:
        return limits.too_deep(place).findings[0]  # the parser looks ahead, and got there first
    for suspect in filter(None, (place, began)):
        if cause := _slip_in(_line(lines, suspect)[:_LONGEST_LINE]):
            return error(suspect, "bad-syntax", cause)
    if began and (opener := _line(lines, began)[began.column - 1 :][:1]) in _CLOSERS:
        message = f"this {opener} is not closed with {_CLOSERS[opener]}"
        if opener in "[{":
            message += ", or a comma is missing inside it"
        return error(began, "bad-syntax", message)
    above = _line_above(lines, place)
    if cause := _slip_in(_line(lines, above)[:_LONGEST_LINE]):  # YAML ran the two lines together
        return error(above, "bad-syntax", cause)
    problem = getattr(fault, "problem", None) or "it cannot be read"
    message = (
        f"this is not YAML ({problem}); check that each key ends in a colon and a space, "
        "and that lines of one list or block start in the same column"
    )
    return error(place, "bad-syntax", message)


def _slip_in(line: str) -> str:
    if line.lstrip().startswith("```"):
        return "this line is a code fence, from a chat or a forum; take it out"
    if _CRAMPED.match(line) or re.search(r"[{,] *\w+:[\[{]", line):
        return "a colon on this line needs a space after it"
    if _EQUALS.match(line):
        return "write `key: value`, with a colon in place of ="
    if _BULLET.match(line):
        return "an entry of a list starts with a plain hyphen and a space"
    if _SECOND_COLON.match(line):
        quotes = "straight quotes" if "“" in line else "quotes"
        return f"a second colon on this line starts another key; put text with a colon in {quotes}"
    if found := _COLON_IN_BRACES.search(line):
        return f"the colon after {found[1]!r} starts another key; put text with a colon in quotes"
    if re.match(r"[^:#]*: +- *(#|$)", line):
        return 'a dash alone starts a list; put it in quotes, as "-", or leave this key out'
    if _AFTER_QUOTE.match(line):
        return "text goes on after its closing quote; put all of it in the other kind of quotes"
    if found := re.match(r"[^:#]*: +([@`%?>|-])(?![-+\d]*\s*(#|$))(?<![?-](?=\S))", line):
        return f"put text that starts with {found[1]} in quotes"
    return ""


def _line_above(lines: list[str], place: Place) -> Place:
    """The nearest line above that holds more than a comment."""
    numbers = range(min(place.line - 1, len(lines)), max(place.line - 50, 0), -1)
    full = (n for n in numbers if lines[n - 1].strip()[:1] not in ("", "#"))
    return Place(place.file, next(full, place.line))


def _place(mark: yaml.Mark | None, file: str) -> Place | None:
    return Place(file, mark.line + 1, mark.column + 1) if mark else None


def _line(lines: list[str], place: Place) -> str:
    return lines[place.line - 1] if place.line <= len(lines) else ""
