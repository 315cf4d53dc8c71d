"""Findings as SARIF 2.1.0, which code-scanning services and editors read."""

import os
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any
from urllib.parse import quote

from shipsheet._checking.reports import repository_path
from shipsheet._reading.findings import Finding
from shipsheet._reading.words import fold
from shipsheet._rules.game import Game
from shipsheet._rules.layers import built_in_ids
from shipsheet._rules.library import Library
from shipsheet._rules.sections import CHECKS
from shipsheet._version import __version__

_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"


def sarif(findings: Sequence[Finding], games: Iterable[Game[Any]] = ()) -> dict[str, Any]:
    """`games` have the first word on what a code means."""
    codes = sorted({finding.code for finding in findings})
    driver = {"name": "shipsheet", "version": __version__, "rules": _rules(codes, games)}
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "results": [_result(each, codes.index(each.code)) for each in findings if not each.waiver],
        # GitHub opens an alert for every result, even a suppressed one.
        "properties": {"waived": [_result(f, codes.index(f.code)) for f in findings if f.waiver]},
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def _rules(codes: Sequence[str], games: Iterable[Game[Any]]) -> list[dict[str, Any]]:
    rules: dict[str, dict[str, Any]] = {code: {"id": code} for code in codes}
    wanted = set(codes)
    for game in chain(games, map(Library().named, built_in_ids())):
        checks = game.rules.section("checks", CHECKS)
        for code in [code for code in wanted if fold(code) in checks]:
            check = checks[fold(code)]
            when, mend = {"text": check.when}, {"text": check.mend}
            wanted.remove(code)
            rules[code] |= {"shortDescription": when, "fullDescription": when, "help": mend}
        if not wanted:
            break
    return list(rules.values())


def _result(finding: Finding, rule_index: int) -> dict[str, Any]:
    path = repository_path(finding.file)
    uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
    location: dict[str, Any] = {
        "physicalLocation": {
            "artifactLocation": {"uri": uri},
            "region": {"startLine": finding.line, "startColumn": finding.column},
        }
    }
    if finding.ship:
        location["logicalLocations"] = [{"name": finding.ship}]
    suppressions = [{"kind": "inSource", "justification": finding.waiver}]
    return {
        "ruleId": finding.code,
        "ruleIndex": rule_index,
        "level": finding.severity,
        "message": {"text": finding.message.replace("{", "{{").replace("}", "}}")},
        "locations": [location],
        "suppressions": suppressions if finding.waiver else [],
    }
