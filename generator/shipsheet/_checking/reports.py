"""Findings in the forms that other programs read."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from shipsheet._reading.findings import Finding, Severity
from shipsheet._wording import listed, plural

_JSON_KEYS = ("file", "line", "column", "severity", "code", "message", "ship")
_GITHUB_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}
_IN_MESSAGE = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_IN_PROPERTY = _IN_MESSAGE | {":": "%3A", ",": "%2C"}


def finding_json(finding: Finding) -> dict[str, object]:
    return {key: getattr(finding, key) for key in _JSON_KEYS}


def annotation(finding: Finding) -> str:
    """A line that GitHub Actions shows beside the file's own, in a pull request."""
    properties = {
        "file": repository_path(finding.file).as_posix(),
        "line": finding.line,
        "col": finding.column,
        "title": f"{finding.ship}: {finding.code}" if finding.ship else finding.code,
    }
    escapes = str.maketrans(_IN_PROPERTY)
    where = ",".join(f"{key}={str(value).translate(escapes)}" for key, value in properties.items())
    message = finding.message.translate(str.maketrans(_IN_MESSAGE))
    return f"::{_GITHUB_LEVELS[finding.severity]} {where}::{message}"


def repository_path(file: str) -> Path:
    """From the top of the checkout, with no `..`: a host matches no other spelling to its diff."""
    path = Path(os.path.abspath(file))  # noqa: PTH100 (a link keeps the name that git knows)
    top = Path(os.environ.get("GITHUB_WORKSPACE") or Path.cwd())
    return path.relative_to(top) if path.is_relative_to(top) else path


def summary(findings: Sequence[Finding], ships: int, rules_files: int = 0, themes: int = 0) -> str:
    counts = Counter(finding.severity for finding in findings if not finding.waiver)
    found = [plural(counts[severity], severity) for severity in Severity]
    if waived := len(findings) - counts.total():
        found.append(f"{waived} waived")
    checked = [plural(ships, "ship")] if ships or not (rules_files or themes) else []
    checked += [plural(rules_files, "rule set")] if rules_files else []
    checked += [plural(themes, "theme")] if themes else []
    return f"Checked {listed(checked, 'and')}: {', '.join(found)}."


def fails(findings: Sequence[Finding], strict: bool) -> bool:
    failing = (Severity.ERROR, Severity.WARNING) if strict else (Severity.ERROR,)
    return any(finding.severity in failing for finding in findings)
