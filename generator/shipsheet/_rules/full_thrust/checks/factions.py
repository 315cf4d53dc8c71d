"""A faction's limits, which are all data."""

from collections.abc import Iterator

from shipsheet._numbers import short
from shipsheet._reading.findings import Finding, Severity
from shipsheet._reading.forms import Entry
from shipsheet._reading.words import fold
from shipsheet._rules.full_thrust.checks.hull import most_stealth
from shipsheet._rules.full_thrust.design import SHIP_VARIABLES, Design

_KEYS = {"ship-mass": "mass", "military-sensors": "sensors"}


def check_limits(design: Design) -> Iterator[Finding]:
    faction = design.faction
    for limit in faction["limits"].values() if faction else ():
        if faction and _applies(limit, design) and (bound := _broken_bound(limit, design)):
            yield _finding(limit, bound, faction, design)


def _applies(limit: Entry, design: Design) -> bool:
    broken = {fold(key) for key in design.entry.broken}
    for name in filter(None, (limit["of"], limit["with"])):
        if _KEYS.get(name, name) in broken or (
            name not in SHIP_VARIABLES and broken & {"systems", "pdcs"}
        ):
            return False
    if limit["of"] == "stealth" and design.stealth > most_stealth(design):
        return False  # that is `stealth-limit`
    return limit["warship"] in (None, design.warship) and (
        not limit["with"] or design.has(limit["with"]) > 0
    )


def _broken_bound(limit: Entry, design: Design) -> str:
    have = design.has(limit["of"])
    if limit["least"] is not None and have < limit["least"]:
        return f"{limit['least']} or more"
    if limit["most"] is not None and have > limit["most"]:
        return f"at most {limit['most']}" if limit["most"] else "none"
    return ""


def _finding(limit: Entry, bound: str, faction: Entry, design: Design) -> Finding:
    name, severity = limit["of"], Severity(limit["level"])
    have = design.has(name)
    verb = {Severity.ERROR: "must", Severity.WARNING: "should", Severity.NOTE: "usually"}[severity]
    words = name.replace("-", " ")
    found = f"this ship has {words} {short(have)}" if have else f"this ship has no {words}"
    whose = (
        f"{faction['name']} ships"
        + {False: " that are not warships", True: " of war", None: ""}[limit["warship"]]
    )
    whose += f" with any {limit['with'].replace('-', ' ')}" if limit["with"] else ""
    message = f"{found}, and {whose} {verb} have {bound}"
    place = design.place_of(name if have or not limit["with"] else limit["with"])
    return Finding(
        *place, severity, limit["code"], "; ".join(filter(None, [message, limit["because"]]))
    )
