"""What a stat block leaves open about its items."""

import copy
from collections.abc import Collection, Iterator

from shipsheet._arcs import ALL_ROUND, CLOCKWISE, describe, forward_runs
from shipsheet._reading.findings import Finding, Place, error, warning
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.full_thrust.catalogue import as_key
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


def keyed_items(design: FullThrustShip) -> dict[str, Place]:
    """Those of which a key such as `Armour: 3` gives the number, each with that key's place."""
    found = {}
    for name, key in design.catalogue.keys.items():
        if key.sets and not key.words and design.entry[as_key(name)] not in (None, 0, [0]):
            found[key.item] = design.entry.place(as_key(name))
    return found


def totals_listed_again(
    design: FullThrustShip, totals: Collection[Place], in_braces: Collection[int]
) -> Iterator[Finding]:
    """`PDS: 3` beside `2 x PDS` may be three in all, or five. A line in braces always adds."""
    keyed = keyed_items(design)
    first: dict[str, dict[str, ParsedRecord]] = {}  # by id, and by all that it says but its count
    for id, entry in design.listed:
        if entry.place() in totals:
            first.setdefault(id, {}).setdefault(repr(_said(entry)), entry)
    said = {id: [(each, _said(each)) for each in kinds.values()] for id, kinds in first.items()}
    held = [weapon for each in design.listed for weapon in each.entry.get("weapons") or ()]
    for id, entry in (*design.listed, *held):
        covering = (
            total.place()
            for total, settings in said.get(id, ())
            if total is not entry and settings.items() <= entry.items()
        )
        if entry.place().line not in in_braces and (at := keyed.get(id) or next(covering, None)):
            message = (
                f"line {at.line} gives a total for {design.catalogue[id].name}, "
                "so these may be the same ones or more; give them in one line"
            )
            yield error(entry.place(), "two-readings", message)


def _said(entry: ParsedRecord) -> dict[str, object]:
    return {key: entry[key] for key in entry if key not in ("type", "count") and entry.given(key)}
