"""What is wrong with a file, and where."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Severity(StrEnum):
    """Errors fail a check, warnings fail a strict one, and notes never do."""

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


class Place(NamedTuple):
    """Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1


class Gap(Place):
    """The place of a key that was not typed, which is that of the mapping that lacks it."""

    key = ""


def gap_for(key: str, mapping: Place) -> Place:
    gap = Gap(*mapping)
    gap.key = key
    return gap


class Finding(NamedTuple):
    """One mistake or remark. `code` is stable, and `shipsheet explain` knows it."""

    file: str
    line: int
    column: int
    severity: Severity
    code: str
    message: str
    ship: str | None = None
    waiver: str = ""  # the reason, where the ship's `waive` has made this a note
    absent_key: str = ""  # the key that it is about, if the mapping round its place lacks it

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}"
        return f"{place}: {self.severity}: {self.message} [{self.code}]"


class InputError(Exception):
    """The input has errors; `findings` says which, and where."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = list(findings)

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


def finding_at(place: Place, severity: Severity, code: str, message: str) -> Finding:
    absent_key = place.key if isinstance(place, Gap) else ""
    return Finding(*place, severity, code, message, absent_key=absent_key)


def error(place: Place, code: str, message: str) -> Finding:
    return finding_at(place, Severity.ERROR, code, message)


def warning(place: Place, code: str, message: str) -> Finding:
    return finding_at(place, Severity.WARNING, code, message)


def note(place: Place, code: str, message: str) -> Finding:
    return finding_at(place, Severity.NOTE, code, message)


def errors_in(findings: Iterable[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.severity is Severity.ERROR]


def place_at(text: str, index: int, file: str) -> Place:
    """The line and column of the letter at that index."""
    return Place(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))
