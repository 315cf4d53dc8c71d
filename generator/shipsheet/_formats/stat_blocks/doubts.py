"""What a stat block leaves open about its items."""

import copy
from collections.abc import Collection, Iterator

from shipsheet._arcs import ALL_ROUND, CLOCKWISE, describe, forward_runs
from shipsheet._reading.findings import Finding, Place, error, warning
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.items import Item, priced
from shipsheet._rules.full_thrust.varying import if_any


def assumed_arcs(design: FullThrustShip) -> Iterator[Finding]:
    for item in design.items:
        if item.arcs and not item.entry.get("arcs") and _could_have_others(item, design):
            message = (
                f"{item.label} has no arcs here, so {describe(item.arcs)} is assumed; "
                f"put its arcs after it in brackets, as in ({describe(item.arcs)})"
            )
            yield warning(item.place, "assumed-arcs", message)


def _could_have_others(item: Item, design: FullThrustShip) -> bool:
    """It could be turned another way, or be built with another number of arcs."""
    needed = if_any(item.kind.arcs.include, item.variables) if item.kind.arcs else None
    if item.arcs not in (ALL_ROUND, needed):
        return True
    entry = copy.copy(item.entry)
    for number in set(range(1, len(CLOCKWISE) + 1)) - {len(item.arcs or ())}:
        entry["arcs"] = frozenset(forward_runs(number)[0])
        if not priced(item.id, item.kind, entry, 1, dict(design.variables)).misses:
            return True
    return False


def totals_listed_again(design: FullThrustShip, totals: Collection[Place]) -> Iterator[Finding]:
    """`PDS: 3` beside `2 x PDS` may be three in all, or five."""
    plain = [each for each in design.listed if not each.entry.node.without("type", "count").pairs]
    first = {id: entry.place() for id, entry in reversed(plain) if entry.place() in totals}
    for id, entry in plain:
        if id in first and entry.place() != first[id]:
            message = (
                f"line {first[id].line} gives the number of {design.catalogue[id].plural_name}, "
                "so these may be the same ones or more; give them in one line"
            )
            yield error(entry.place(), "two-readings", message)
