"""The legality checks, one rule to a function. `shipdata/*/checks.yaml` explains each code."""

from collections.abc import Iterator

from shipsheet._numbers import short
from shipsheet._reading.findings import Finding, error, warning
from shipsheet._rules.full_thrust.checks import craft, fittings, hull, limits, magazines
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.game import Check


def check_mass_used(design: FullThrustShip) -> Iterator[Finding]:
    spare, place = design.mass - design.mass_used, design.entry.place("mass")
    if not spare:
        return
    weighs = f"what is fitted weighs {short(design.mass_used)}"
    if spare < 0:
        advice = f"take out {short(-spare)} or raise the mass (`shipsheet show` gives the bill)"
        yield error(place, "over-mass", f"{weighs}, but the mass is {design.mass}; {advice}")
    else:
        advice = "add hull boxes or systems, or lower the mass"
        message = f"{short(spare)} of mass {design.mass} is unused: {weighs}; {advice}"
        yield warning(place, "unused-mass", message)


CHECKS = (
    Check(hull.check_rows, ("faction", "warship", "hull", "hull_rows")),
    Check(hull.check_stealth, ("stealth",)),
    Check(fittings.check_banned, ()),
    Check(fittings.check_prices, ()),
    Check(fittings.check_once, ()),
    Check(fittings.check_turret_mounts, ()),
    Check(fittings.check_pds_count, ("pdcs", "systems", "rulings")),
    Check(magazines.check_links, ("systems",)),
    Check(check_mass_used),
    Check(hull.check_least_hull, ("mass", "hull")),
    Check(hull.check_advised_mass, ("mass",)),
    Check(fittings.check_arcs, ()),
    Check(fittings.check_ids, ()),
    Check(fittings.check_turret_limit, ("mass",)),
    Check(fittings.check_spare_levels, ()),
    Check(fittings.check_crew, ("mass", "faction", "warship", "systems")),
    Check(fittings.check_fire_control, ("systems",)),
    Check(craft.check_berths, ("systems",)),
    Check(limits.check_item_limits, ()),
    Check(limits.check_common_limits, ("rulings",)),
    Check(limits.check_faction_limits, ("faction", "warship")),
)
