"""The limits of the rule set, of the faction and of each item, which are all data."""

import re
from collections.abc import Iterator

from shipsheet._measure import Measure
from shipsheet._numbers import Exact, short
from shipsheet._reading.findings import Finding, Place, Severity, finding_at
from shipsheet._reading.forms import ParsedMap
from shipsheet._reading.words import fold
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.checks.fittings import MISS_CODES
from shipsheet._rules.full_thrust.checks.hull import most_stealth
from shipsheet._rules.full_thrust.design import SHIP_VARIABLES, FullThrustShip, key_for
from shipsheet._rules.full_thrust.formulas import names_in
from shipsheet._rules.full_thrust.items import with_initials
from shipsheet._rules.full_thrust.limits import Breach, Limit, breach_of
from shipsheet._rules.full_thrust.varying import Variables
from shipsheet._rules.placeholders import Filler
from shipsheet._wording import plural

_VERBS = {"error": "must", "warning": "should", "note": "usually"}


def check_faction_limits(design: FullThrustShip) -> Iterator[Finding]:
    if faction := design.faction:
        whose = f"{faction.name} ships"
        yield from _ship_limits(faction.limits, whose, "faction-limit", design)


def check_common_limits(design: FullThrustShip) -> Iterator[Finding]:
    return _ship_limits(design.catalogue.limits, "ships", "design-limit", design)


def check_item_limits(design: FullThrustShip) -> Iterator[Finding]:
    for part in design.parts:
        if part.id in design.catalogue.banned or part.misses or part.banned_options:
            continue
        for limit in part.kind.limits.values():
            if _suits(limit, design) and (breach := breach_of(limit, part.variables)):
                message = _message(limit, breach, part.variables, part.kind.name, "they")
                yield _finding(limit, part.entry.place(limit.of), "design-limit", message)


def _ship_limits(
    limits: ParsedMap[Limit], whose: str, code: str, design: FullThrustShip
) -> Iterator[Finding]:
    for limit in limits.values():
        breach = breach_of(limit, design.variables)
        if not (breach and _suits(limit, design)) or _follows_from_another(limit, design):
            continue
        name = limit.of if breach.have or not limit.with_ else limit.with_
        message = _message(limit, breach, design.variables, "ship", whose, design.catalogue)
        yield _finding(limit, design.place_of(name), code, message)


def _suits(limit: Limit, design: FullThrustShip) -> bool:
    return limit.warship in (None, design.warship)


def _follows_from_another(limit: Limit, design: FullThrustShip) -> bool:
    """It rests on something that could not be read, or that has to go anyway."""
    broken = {fold(key) for key in design.entry.broken}
    counted = {"systems", "pdcs", *design.catalogue.keys}
    names = set(filter(None, (limit.of, limit.with_, limit.without)))
    for name in names.union(names_in(limit.least), names_in(limit.most)):
        if key_for(name) in broken or (name not in SHIP_VARIABLES and broken & counted):
            return True
        if any(
            part.id in design.catalogue.banned
            or part.banned_options
            or any(limit.code == MISS_CODES.get(miss.variable, "") for miss in part.misses)
            for part in design.givers(name)
        ):
            return True
    if "hull-rows" in names and design.hull_rows not in design.allowed_rows:
        return True
    return limit.of == "stealth" and design.stealth > most_stealth(design)


def _finding(limit: Limit, place: Place, code: str, message: str) -> Finding:
    message = "; ".join(filter(None, [message, limit.because]))
    return finding_at(place, Severity(limit.level), limit.code or code, message)


def _amount(name: str, have: Exact, catalogue: Catalogue | None) -> str:
    """`thrust 6`, `2 fire controls`, `military sensors`."""
    words = with_initials(name.replace("-", " "))
    if not have:
        return f"no {words}"
    if catalogue and name in catalogue and name not in (kind := catalogue[name]).adds:
        return plural(int(have), kind.name, kind.plural_name)
    return words if name == "military-sensors" else f"{words} {short(have)}"


def _message(
    limit: Limit,
    breach: Breach,
    variables: Variables,
    what: str,
    whose: str,
    catalogue: Catalogue | None = None,
) -> str:
    """With a catalogue, the limit is on the ship, and what it counts may be an item."""
    words, size = limit.of.replace("-", " "), short(breach.limit)
    if limit.says:
        values = {**variables, "have": breach.have, "limit": breach.limit, "what": words}
        return Filler(values, Measure())(limit.says)
    found = _amount(limit.of, breach.have, catalogue)
    kind = {False: "civilian ships", True: "warships", None: "ships"}[limit.warship]
    whose = re.sub(r"ships$", kind, whose)
    whose += f" with any {limit.with_.replace('-', ' ')}" if limit.with_ else ""
    whose += f" with no {limit.without.replace('-', ' ')}" if limit.without else ""
    bound = {
        "least": f"{size} or more",
        "most": f"at most {size}" if breach.limit else "none",
        "multiple_of": f"a multiple of {size}",
    }[breach.bound]
    return f"this {what} has {found}, and {whose} {_VERBS[limit.level]} have {bound}"
