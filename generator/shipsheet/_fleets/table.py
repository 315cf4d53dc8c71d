"""Checking a scenario's table."""

from collections.abc import Iterator

from shipsheet._numbers import short
from shipsheet._reading.findings import Finding, error
from shipsheet._reading.forms import ParsedRecord


def check_table(scenario: ParsedRecord) -> Iterator[Finding]:
    """Zones must lie on it, and so must features unless it can roll to them."""
    table = scenario["table"]
    zones = [side["zone"] for side in scenario["sides"] if side["zone"] and not side["zone"].broken]
    if not table:
        for zone in zones[:1]:
            message = "a zone needs a table to lie on; add `table: 72 x 48` or the like"
            yield error(zone.place(), "off-table", message)
        return
    spots = [(zone, corner) for zone in zones for corner in ("from", "to")]
    spots += [(feature, "at") for feature in table["features"] if not table["rolling"]]
    for entry, key in spots:
        across, down = entry[key]
        if across > table["width"] or down > table["depth"]:
            message = (
                f"[{short(across)}, {short(down)}] is off a table of {short(table['width'])} by "
                f"{short(table['depth'])}; measure from the left edge, then from the top edge"
            )
            yield error(entry.place(key), "off-table", message)
