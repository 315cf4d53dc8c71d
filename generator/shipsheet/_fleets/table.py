"""Checking a scenario's table."""

from collections.abc import Iterator

from shipsheet._numbers import short
from shipsheet._reading.findings import Finding, error
from shipsheet._rules.scenario import ScenarioKeys


def check_table(scenario: ScenarioKeys) -> Iterator[Finding]:
    """Zones must lie on it, and so must features unless it can roll to them."""
    if "table" in scenario.parsed.broken:
        return
    table = scenario.table
    zones = [side.zone for side in scenario.sides if side.zone and side.zone.is_whole]
    if not table:
        if zones:
            message = "a zone needs a table to lie on; add `table: 72 x 48` or the like"
            yield error(zones[0].place(), "off-table", message)
        return
    spots = []
    for zone in zones:
        spots += [(zone.from_, zone.place("from")), (zone.to, zone.place("to"))]
    if not table.rolling:
        spots += [(feature.at, feature.place("at")) for feature in table.features]
    for spot, place in spots:
        if not table.holds(spot):
            message = (
                f"[{', '.join(map(short, spot))}] is off a table of {short(table.width)} by "
                f"{short(table.depth)}; measure from the left edge, then from the top edge"
            )
            yield error(place, "off-table", message)
