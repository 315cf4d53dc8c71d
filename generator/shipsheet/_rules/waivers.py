"""`waive:`, by which a ship's author accepts a finding and says why."""

from collections.abc import Iterable, Iterator

from shipsheet._reading.field_types import Report, Schema, Text, refuse
from shipsheet._reading.findings import Finding, Severity, error, note, warning
from shipsheet._reading.forms import MapOf, ParsedMap
from shipsheet._reading.nodes import Node, Pairs, shown
from shipsheet._reading.words import closest, fold, quoted
from shipsheet._rules.ruleset import RuleSet
from shipsheet._rules.sections import CHECKS

_EXAMPLE = "as in waive: {CODE: why it is allowed}"


class Waivers(MapOf[str]):
    """The type of `waive`: a reason for each code."""

    def __init__(self, rules: RuleSet) -> None:
        super().__init__(Text(longest=300))
        self._rules = rules

    def read(self, node: Node, what: str, report: Report) -> ParsedMap[str]:
        if not isinstance(node, Pairs):
            message = f"{what} needs a reason for each code, {_EXAMPLE}, not {shown(node)}"
            refuse(report, node.place, "bad-value", message)
        entry = super().read(node, what, report)
        for code, (key, _) in node.pairs.items():
            if not entry.get(code) and code not in entry.broken:
                message = f"the waiver of {quoted(key.text)} needs a reason, {_EXAMPLE}"
                report.append(error(key.place, "missing-field", message))
        return entry

    def schema(self) -> Schema:
        checks = self._rules.section("checks", CHECKS)
        codes = {
            code: {"type": "string", "description": check.when}
            for code, check in checks.items()
            if check.waivable
        }
        return {"type": "object", "properties": codes, "additionalProperties": False}


def waived(
    findings: Iterable[Finding], waivers: ParsedMap[str] | None, rules: RuleSet
) -> list[Finding]:
    """The findings, with each waived one made a note that carries the reason."""
    return [
        finding._replace(
            severity=Severity.NOTE, message=f"{finding.message} (waived: {reason})", waiver=reason
        )
        if waivers
        and (reason := waivers.get(fold(finding.code)))
        and _waivable(finding.code, rules)
        else finding
        for finding in findings
    ]


def _waivable(code: str, rules: RuleSet) -> bool:
    check = rules.section("checks", CHECKS).get(fold(code))
    return check is None or check.waivable


def unused(waivers: ParsedMap[str] | None, findings: Report, rules: RuleSet) -> Iterator[Finding]:
    if not waivers:
        return
    used = {fold(each.code) for each in findings if each.waiver}
    known = rules.section("checks", CHECKS)
    for code in (code for code in waivers if code not in used):
        if code not in known:
            meant = closest(code, known)
            advice = f"did you mean {meant!r}?" if meant else "use the code that ends a finding"
            message = f"there is no check {quoted(code)} to waive; {advice}"
        elif not _waivable(code, rules):
            message = f"{code} is not a check that a ship can waive; take the waiver out"
        else:
            message = f"this ship has no {code} finding to waive; take the waiver out"
        yield warning(waivers.node.pairs[code].key.place, "unused-waiver", message)


def powerless(waivers: ParsedMap[str] | None, unread: Iterable[Finding]) -> Iterator[Finding]:
    """Notes on waivers that cannot help, since their mistakes leave part of the ship unread."""
    for code in dict.fromkeys(fold(finding.code) for finding in unread):
        if waivers and code in waivers:
            message = f"{code} cannot be waived here, since it leaves part of the ship unread"
            yield note(waivers.node.pairs[code].key.place, "unused-waiver", message)
