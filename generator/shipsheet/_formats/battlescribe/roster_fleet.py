"""A roster as a fleet: its name, its limit, and what it pays for that is not a ship."""

import re
from fractions import Fraction

from shipsheet._formats.battlescribe.roster import Roster
from shipsheet._formats.battlescribe.ships import POINTS_NAMES, cost_of
from shipsheet._formats.battlescribe.tree import Element, tidy
from shipsheet._formats.imported_fleets import fleet_document, usable_name
from shipsheet._numbers import short
from shipsheet._reading.findings import Finding, warning
from shipsheet._reading.nodes import Pairs, Scalar, as_pairs
from shipsheet._reading.words import quoted
from shipsheet._reading.yaml_nodes import Document
from shipsheet._rules.fleet import HIGHEST_LIMIT

_DECIMAL = re.compile(r"-?[0-9]{1,20}(\.[0-9]{0,20})?")


def roster_fleet(root: Element, roster: Roster) -> Document:
    findings: list[Finding] = []
    keys = {
        "name": usable_name(root.name),
        "points_limit": _points_limit(root, findings),
        "extras": [_extra(parts, findings) for parts in roster.others],
    }
    return fleet_document(keys, roster.ships, root.place, findings)


def _points_limit(root: Element, findings: list[Finding]) -> Scalar | None:
    """A roster with no limit says -1, or 0."""
    in_points = (each for each in root.listed("costLimits") if each.name.lower() in POINTS_NAMES)
    if not (given := next(in_points, None)):
        return None
    text = tidy(given.get("value")) or "0"
    limit = Fraction(text) if _DECIMAL.fullmatch(text) else None
    if limit is not None and limit <= 0:
        return None
    if limit is None or limit.denominator != 1 or limit > HIGHEST_LIMIT:
        message = (
            f"the limit {quoted(text)} is not converted, and so not checked: "
            f"a fleet's is a whole number up to {HIGHEST_LIMIT:,}"
        )
        findings.append(warning(given.place, "not-converted", message))
        return None
    return Scalar(short(limit), given.place)


def _extra(parts: list[Element], findings: list[Finding]) -> Pairs:
    """`Fleet Commander: Admiral, Reroll × 2`, at the price of it all."""
    own, *options = map(_label, parts)
    name = usable_name(f"{own}: {', '.join(options)}" if options else own)
    points = sum((cost_of(part, findings) for part in parts), Fraction(0))
    place = parts[0].place
    return as_pairs({"name": name or "Unnamed", "points": Scalar(short(points), place)}, place)


def _label(selection: Element) -> str:
    label = selection.name
    if own_name := tidy(selection.get("customName")):
        label = f"{label} “{own_name}”"
    number = tidy(selection.get("number")).partition(".")[0]
    return label if number in ("", "1") else f"{label} × {number}"
