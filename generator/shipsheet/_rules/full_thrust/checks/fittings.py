"""Checks on the items that a ship is fitted with."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf

from shipsheet._arcs import adjacent, describe
from shipsheet._numbers import short
from shipsheet._reading.findings import Finding, error, warning
from shipsheet._rules.full_thrust.catalogue import as_key
from shipsheet._rules.full_thrust.checks.hull import most_stealth
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.items import Item, with_initials, words_of
from shipsheet._rules.full_thrust.varying import Miss, if_any, resolve, span_of
from shipsheet._wording import listed, plural

MISS_CODES = {
    "arcs": "bad-arcs",
    "class": "bad-class",
    "hull-rows": "hull-rows",
    "layer": "armour-layers",
}


def _allowed(design: FullThrustShip) -> Iterator[Item]:
    """A banned item gets one message, which is that it must go."""
    return (part for part in design.parts if part.id not in design.catalogue.banned)


def check_banned(design: FullThrustShip) -> Iterator[Finding]:
    catalogue = design.catalogue
    for part in design.parts:
        if part.id in catalogue.banned:
            yield error(part.place, "not-in-ruleset", catalogue.ban_message(part.id))
            continue
        for name in part.banned_options:
            value, key = part.variables[name], as_key(name)
            words = (word for word in words_of(value) if word in part.kind.options[name].banned)
            found = key if value is True else f"{key} {next(words)}"
            message = f"{catalogue.title} has no {part.kind.name} with {found}; leave {key} out"
            yield error(part.entry.place(name), "not-in-ruleset", message)


def check_once(design: FullThrustShip) -> Iterator[Finding]:
    seen: set[str] = set()
    for part in _allowed(design):
        if part.kind.once and (part.id in seen or part.number > 1):
            message = f"a ship has one {part.kind.name} at most; take out the others"
            yield error(part.entry.place("count"), "design-limit", message)
        seen.add(part.id)


def check_prices(design: FullThrustShip) -> Iterator[Finding]:
    """What the price tables have no row for cannot be built."""
    for part in _allowed(design):
        if part.misses and not part.banned_options and not _told_elsewhere(part.misses[0], design):
            yield _unpriced(part, part.misses[0])


def _told_elsewhere(miss: Miss, design: FullThrustShip) -> bool:
    if miss.variable == "hull-rows":
        return design.hull_rows not in design.allowed_rows
    return miss.variable == "stealth" and design.stealth > most_stealth(design)


def _unpriced(item: Item, miss: Miss) -> Finding:
    allowed = _choices(miss.allowed)
    if miss.variable == "arcs":
        noun = "arc" if allowed == "1" else "arcs"
        message = (
            f"{_named(item)} needs {allowed} {noun}, and this one has {miss.found}; {_advice(item)}"
        )
    else:
        what = miss.variable.replace("-", " ")
        message = f"there is no {item.kind.name} with {what} {miss.found}; use {allowed}"
    return error(
        item.entry.place(miss.variable), MISS_CODES.get(miss.variable, "bad-value"), message
    )


def _choices(rows: Sequence[str]) -> str:
    """Rows of a price table that run on from each other are one span: `1 to 6`."""
    spans = sorted(filter(None, map(span_of, rows)))
    if len(spans) == len(rows) and all(a[1] + 1 == b[0] for a, b in pairwise(spans)):
        least, most = spans[0][0], spans[-1][1]
        if most == inf:
            return f"{least} or more"
        return f"{least} to {most}" if most > least + 1 else listed(range(least, int(most) + 1))
    return listed(row.replace("-", " to ") if span_of(row) else row for row in rows)


def _named(item: Item) -> str:
    return f"{'an' if item.label[:1].lower() in 'aeiou' else 'a'} {item.label}"


def _advice(item: Item) -> str:
    rule = item.kind.arcs
    return if_any(rule.advice if rule else None, item.variables) or "change its arcs"


def check_arcs(design: FullThrustShip) -> Iterator[Finding]:
    for part in _allowed(design):
        if part.arcs is None or part.misses or not (rule := part.kind.arcs):
            continue
        place = part.entry.place("arcs")
        needed = resolve(rule.include, dict(part.variables)) if rule.include else None
        if needed and not needed <= part.arcs:
            message = (
                f"{_named(part)} must cover {describe(needed)}, and this one covers only "
                f"{describe(part.arcs)}"
            )
            yield error(place, "bad-arcs", f"{message}; {_advice(part)}")
        elif resolve(rule.adjacent, dict(part.variables)) and not adjacent(part.arcs):
            message = (
                f"the arcs of {_named(part)} must be side by side, and {describe(part.arcs)} are "
                "not"
            )
            yield error(place, "bad-arcs", f"{message}; close the gap")
        elif part.kind.turret and part.entry["facing"] not in (None, *part.arcs):
            message = (
                f"a turret that covers {describe(part.arcs)} cannot face {part.entry['facing']}"
            )
            yield error(part.entry.place("facing"), "bad-arcs", f"{message}; name one of its arcs")


def check_turret_mounts(design: FullThrustShip) -> Iterator[Finding]:
    for part in _allowed(design):
        if part.in_turret and not part.kind.goes_in_turrets:
            message = f"a turret cannot hold this {part.kind.name}; list it outside the turret"
            yield error(part.place, "turret-mount", message)
        elif part.in_turret and part.entry.given("arcs"):
            message = (
                "a weapon in a turret fires where the turret does; give arcs to the turret alone"
            )
            yield error(part.entry.place("arcs"), "bad-arcs", message)


def check_turret_limit(design: FullThrustShip) -> Iterator[Finding]:
    turrets = [item for item in design.items if item.kind.turret]
    each, count = design.rules.mass_per_turret, sum(turret.number for turret in turrets)
    most = -(-design.mass // each)
    if count > most:
        message = (
            f"mass {design.mass} allows {plural(most, 'turret')}, one for each started {each}, "
            f"not {count}; put more guns in one turret, or raise the mass"
        )
        yield error(turrets[-1].place, "turret-limit", message)


def check_ids(design: FullThrustShip) -> Iterator[Finding]:
    first: dict[str, Item] = {}
    for item in design.items:
        if id := item.entry.get("id"):
            if id in first:
                message = f"the id {id!r} is taken on line {first[id].place.line}; choose another"
                yield error(item.entry.place("id"), "duplicate-id", message)
            first.setdefault(id, item)


def check_pds_count(design: FullThrustShip) -> Iterator[Finding]:
    # One in a turret is told to come out, and may well be meant as one of those derived.
    derived, rule = design.pds_from_pdcs, design.rules.pdcs
    have = sum(item.number for item in design.items if item.id == "pds")
    if rule and derived is not None and derived != have:
        message = (
            f"{plural(pdcs := design.entry['pdcs'], 'PDC')} make{'s' * (pdcs == 1)} {derived} PDS, "
            f"but systems lists {have}, each of which is {rule.per_pds} PDCs; "
            "make them agree, or give only one of the two"
        )
        yield error(design.entry.place("pdcs"), "pds-count", message)


def check_spare_levels(design: FullThrustShip) -> Iterator[Finding]:
    for name, most in design.rules.useful_levels.items():
        if design.has(name) > most and name not in design.catalogue.banned:
            message = (
                f"{with_initials(name.replace('-', ' '))} acts only up to level {most}, "
                f"so at level {short(design.has(name))} the rest are spares; "
                "take them out unless that is meant"
            )
            yield warning(design.place_of(name), "spare-levels", message)


def check_crew(design: FullThrustShip) -> Iterator[Finding]:
    berths = {"marines": "troop-places", "damage-control-party": "passenger-places"}
    without = {
        who: max(0, design.has(who) - design.has(places))
        for who, places in berths.items()
        if who not in design.catalogue.banned
    }
    if (total := sum(without.values())) > design.crew_factors:
        message = (
            f"the crew's quarters hold {plural(design.crew_factors, 'more party', 'more parties')}"
            f", not {total}; buy fewer, or add a troop-berth for marines or a passenger-berth "
            "for damage control parties"
        )
        yield error(design.place_of(max(without, key=without.__getitem__)), "crew-limit", message)


def check_fire_control(design: FullThrustShip) -> Iterator[Finding]:
    armed = next((part for part in _allowed(design) if part.kind.uses_fire_control), None)
    if armed and not design.has("fire-controls"):
        message = f"{armed.label} cannot fire without a fire control; add fire-control to systems"
        yield warning(armed.place, "no-fire-control", message)
