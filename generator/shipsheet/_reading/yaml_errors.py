"""Why a file is not YAML, told from the line itself rather than in the parser's terms."""

import re

import yaml

from shipsheet._reading import limits
from shipsheet._reading.findings import Finding, Place, error

_CLOSERS = {"[": "]", "{": "}", '"': '"', "'": "'"}
_SECOND_COLON = re.compile(r"\s*(- )?[^:#{\[]+:\s+[^\"'{\[#]*:(\s|$)")


def explain_syntax(fault: yaml.YAMLError, text: str, file: str) -> Finding:
    lines = text.split("\n")
    place = _place(getattr(fault, "problem_mark", None), file) or Place(file)
    began = _place(getattr(fault, "context_mark", None), file)
    line = _line(lines, place)
    if "\t" in line[: len(line) - len(line.lstrip())]:
        tab = place._replace(column=line.index("\t") + 1)
        return error(tab, "bad-syntax", "this line is indented with a tab; indent with spaces")
    before = "".join(lines[: place.line - 1]) + line[: place.column]
    if sum(map(before.count, "[{")) - sum(map(before.count, "]}")) > limits.NESTING:
        return limits.too_deep(place).findings[0]  # the parser looks ahead, and got there first
    if began and (opener := _line(lines, began)[began.column - 1 :][:1]) in _CLOSERS:
        message = f"this {opener} is not closed with {_CLOSERS[opener]}"
        if opener in "[{":
            message += ", or a comma is missing inside it"
        return error(began, "bad-syntax", message)
    if _SECOND_COLON.match(line):
        message = "a second colon on this line starts another key; put text with a colon in quotes"
        return error(place, "bad-syntax", message)
    problem = getattr(fault, "problem", None) or "it cannot be read"
    message = (
        f"this is not YAML ({problem}); check that each key ends in a colon and a space, "
        "and that lines of one list or block start in the same column"
    )
    return error(place, "bad-syntax", message)


def _place(mark: yaml.Mark | None, file: str) -> Place | None:
    return Place(file, mark.line + 1, mark.column + 1) if mark else None


def _line(lines: list[str], place: Place) -> str:
    return lines[place.line - 1] if place.line <= len(lines) else ""
