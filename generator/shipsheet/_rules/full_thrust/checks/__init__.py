"""The legality checks, one rule to a function. `shipdata/*/checks.yaml` explains each code."""

from collections.abc import Iterator
from functools import partial

from shipsheet._numbers import short
from shipsheet._reading.findings import Finding, error, warning
from shipsheet._rules.full_thrust.checks import craft, fittings, hull, limits, magazines
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.fitting import TO_FIT
from shipsheet._rules.game import Check
from shipsheet._wording import plural


def check_mass_used(design: FullThrustShip, advises: bool = True) -> Iterator[Finding]:
    spare, place = design.mass - design.mass_used, design.entry.place("mass")
    auto, fill = (design.entry[key] == TO_FIT for key in ("mass", "hull"))
    weighs = f"what is fitted weighs {short(design.mass_used)}"
    if auto and fill:
        message = "`mass: auto` and `hull: fill` each need the other's figure; give one as a number"
        yield error(design.entry.place("hull"), "bad-value", message)
    elif spare < 0 and auto:
        message = (
            "no mass holds all this, since its drives and screens grow as fast as the ship; fit "
            "less"
        )
        yield error(place, "over-mass", message)
    elif spare < 0:
        ways = _what_fits(design) if advises else ""
        advice = f"take out {short(-spare)}{ways} (`shipsheet show` gives the bill)"
        yield error(place, "over-mass", f"{weighs}, but the mass is {design.mass}; {advice}")
    elif spare and not (auto or fill):
        advice = "add systems" + (_what_fits(design) if advises else "")
        message = f"{short(spare)} of mass {design.mass} is unused: {weighs}; {advice}"
        yield warning(place, "unused-mass", message)


def _what_fits(design: FullThrustShip) -> str:
    mass, boxes = design.fitting_mass(), design.fitting_hull()
    ways = "" if mass in (None, design.mass) else f", or make the mass {mass}"
    if boxes not in (0, design.hull):
        ways += f", or have {plural(boxes, 'hull box', 'hull boxes')}"
    return ways


CHECKS = (
    Check(hull.check_rows, ("faction", "warship", "hull", "hull_rows")),
    Check(hull.check_stealth, ("stealth",)),
    Check(hull.check_layers, ()),
    Check(fittings.check_banned, ()),
    Check(fittings.check_prices, ()),
    Check(fittings.check_once, ()),
    Check(fittings.check_turret_mounts, ()),
    Check(fittings.check_pds_count, ("pdcs", "systems", "rulings")),
    Check(magazines.check_links, ("systems",)),
    Check(check_mass_used, brief=partial(check_mass_used, advises=False)),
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
