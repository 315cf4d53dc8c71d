"""Faults in one item's rules data: names that mean nothing, bands out of order."""

from collections.abc import Collection, Iterator
from typing import Any

from shipsheet._reading.findings import Finding, InputError, Place, error, warning
from shipsheet._reading.forms import ParsedMap
from shipsheet._reading.records import by_key
from shipsheet._reading.words import suggestion
from shipsheet._rules.bands import check_band_order
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.design import SHIP_VARIABLES
from shipsheet._rules.full_thrust.fire_rules import MOST_BANDS, MOST_DICE, FireRules
from shipsheet._rules.full_thrust.formulas import Formula
from shipsheet._rules.full_thrust.item_type import ITEM_VARIABLES, ItemOption, ItemType
from shipsheet._rules.full_thrust.limits import Limit
from shipsheet._rules.full_thrust.rules_data import FullThrustRules
from shipsheet._rules.full_thrust.ship_form import option_fields
from shipsheet._rules.full_thrust.varying import Cases, leaves
from shipsheet._wording import listed

# An item in a ship file has these keys, or the rules work these figures out.
_TAKEN = {"type", "count", "id", "magazine", "weapons", "facing", *ITEM_VARIABLES} - {
    "mass",
    "mode",
}


def known(
    what: str, name: str | None, names: Collection[str], place: Place, code: str = "bad-rules"
) -> Iterator[Finding]:
    if name is not None and name not in names:
        yield error(place, code, f"there is no {what} {name!r}; {suggestion(name, names)}")


def check_item(
    kind: ItemType, names: list[str], rules: FullThrustRules, catalogue: Catalogue
) -> Iterator[Finding]:
    yield from _check_options(kind)
    counts = [name for name, option in kind.options.items() if not option.values]
    numbers = [*counts, *kind.figures]
    variables = [*kind.options, *kind.figures, *ITEM_VARIABLES, *names]
    yield from known("item", kind.magazine, list(catalogue), kind.place("magazine"))
    yield from known("item", kind.replaces, list(catalogue), kind.place("replaces"))
    yield from known("figure of the ship", kind.fitted, SHIP_VARIABLES, kind.place("fitted"))
    yield from known("warhead", kind.warhead, rules.warheads, kind.place("warhead"))
    yield from known("numeric option", kind.icons, counts, kind.place("icons"))
    yield from _check_names({**kind.parsed, "options": None, "limits": None}, variables)
    yield from check_limits(kind.limits, variables)
    for template in kind.templates:
        yield from known("distance", template, kind.distances, kind.place("templates"))
    for id in kind.tracks:
        yield from known("track", id, catalogue.tracks, kind.tracks.place(id))
        if id in catalogue.tracks and catalogue.tracks[id].by == "facing" and not kind.arcs:
            message = f"{id} goes by facing, so this item needs arcs; add `arcs: {{default: F}}`"
            yield error(kind.tracks.place(id), "bad-rules", message)
    for store in kind.store:
        yield from known("numeric option", store.left, counts, store.place("left"))
    for fire in leaves(kind.fire):
        yield from _check_bands(fire)
        yield from _check_dice(fire, kind.options, numbers, rules)
        yield from _check_effects(fire, rules)
    for defence in leaves(kind.point_defence):
        yield from known("die", defence.die, rules.dice, defence.place("die"))
        for name in _names(defence.bolts):
            yield from known("die", name, rules.dice, defence.place("bolts"))
    yield from _check_links(kind, catalogue)


def check_limits(limits: ParsedMap[Limit], names: list[str]) -> Iterator[Finding]:
    for limit in limits.values():
        for key, name in (("of", limit.of), ("with", limit.with_), ("without", limit.without)):
            yield from known("item or figure", name, names, limit.place(key))
        yield from _check_names(limit, names)
        if not (limit.least or limit.most or limit.multiple_of):
            yield error(limit.place(), "bad-rules", "a limit needs `least`, `most` or both")


def _check_options(kind: ItemType) -> Iterator[Finding]:
    try:
        option_fields(kind)
    except InputError as fault:
        yield from fault.findings
    for name, option in kind.options.items():
        faults = {
            f"an option cannot be called {name!r}; choose another name": name in _TAKEN,
            "`most` is below `least`; raise it": option.most is not None
            and option.most < option.least,
            "an option is a flag or has values; keep one": option.flag and option.values,
            "`many` needs `values`; give them": option.many and not option.values,
        }
        yield from (
            error(option.place(), "bad-rules", text) for text, found in faults.items() if found
        )
        for word in option.banned if option.values else ():
            yield from known("value", word, option.values, option.place("banned"))
    for name in kind.figures:
        if name in (*ITEM_VARIABLES, *kind.options):
            message = f"{name!r} means something else already; choose another name"
            yield error(kind.figures.place(name), "bad-rules", message)


def _check_names(value: Any, variables: list[str]) -> Iterator[Finding]:
    """In every table and formula, however deep it lies."""
    inner: Collection[Any] = ()
    value = by_key(value)
    if isinstance(value, Cases):
        yield from known("option or figure", value.variable, variables, value.place)
        inner = value.cases.values()
    elif isinstance(value, Formula):
        for name in (*value.per, value.times):
            yield from known("option or figure", name, variables, value.place)
        inner = (value.plus, *value.terms)
    elif isinstance(value, dict | list):
        inner = value.values() if isinstance(value, dict) else value
    for each in inner:
        yield from _check_names(each, variables)


def _check_links(kind: ItemType, catalogue: Catalogue) -> Iterator[Finding]:
    armament = ("weapon", "ordnance")
    for key, groups in (("turret", armament), ("magazine", armament), ("carried", ("craft",))):
        if kind.parsed[key] and kind.group not in groups:
            message = (
                f"an item with `{key}` belongs in the group {listed(groups)}; change its group"
            )
            yield error(kind.place("group"), "bad-rules", message)
    if kind.magazine and kind.magazine in catalogue:
        fed_by = catalogue[kind.magazine]
        if (
            fed_by.turret
            or fed_by.magazine
            or fed_by.carried
            or not fed_by.store
            or fed_by.group not in armament
        ):
            message = f"{kind.magazine} cannot be a magazine; name ordnance that is a `store`"
            yield error(kind.place("magazine"), "bad-rules", message)
        elif shared := [name for name in kind.options if name in fed_by.options]:
            message = f"its magazine has an option {shared[0]!r} too; rename one of them"
            yield error(kind.place("options"), "bad-rules", message)
    if carried := kind.carried:
        holders = [id for id in catalogue if catalogue[id].group in ("hangar", "hold")]
        for id in (id for ids in leaves(carried.in_) for id in ids):
            yield from known("hangar or hold", id, holders, carried.place("in"))
        yield from known("option", carried.unless, kind.options, carried.place("unless"))
        if carried.key_ in (*_TAKEN, *kind.options):
            message = f"it has a key {carried.key_!r} already; choose another"
            yield error(carried.place("key"), "bad-rules", message)


def _check_bands(fire: FireRules) -> Iterator[Finding]:
    bands = fire.bands
    if faults := list(check_band_order([(end, fire.place("bands")) for end in bands])):
        yield from faults
    elif fire.falls_from and len(bands) > 1:
        message = "with `falls_from`, bands are all as wide as the first; give just that one"
        yield error(fire.place("bands"), "bad-rules", message)
    counts = {"dice": len(fire.dice), "roll": len(fire.roll), "damage": len(fire.damage)}
    for key, count in counts.items():
        if count not in (1, len(bands)):
            message = f"{key} has {count} values for {len(bands)} bands; give one, or one a band"
            yield error(fire.place(key), "bad-rules", message)


def _check_dice(
    fire: FireRules, options: ParsedMap[ItemOption], numbers: list[str], rules: FullThrustRules
) -> Iterator[Finding]:
    for key, most in (("falls_from", MOST_BANDS), ("dice", MOST_DICE), ("damage", None)):
        for name in _names(fire.parsed[key]):
            fitting = [*numbers, *rules.warheads] if key == "damage" else numbers
            yield from known("numeric option", name, fitting, fire.place(key))
            option = options.get(name) if name in numbers else None
            if most and option and not (option.most and option.most <= most):
                message = f"{name} sets the dice, so give that option a `most` of {most} or less"
                yield error(fire.place(key), "bad-rules", message)
    for key in ("roll", "damage_die"):
        for name in _names(fire.parsed[key]):
            yield from known("die", name, rules.dice, fire.place(key))


def _check_effects(fire: FireRules, rules: FullThrustRules) -> Iterator[Finding]:
    """Keys that the rest of a `fire` gives nothing to work on."""
    dice = [rules.dice[name] for name in _names(fire.roll) if name in rules.dice]
    rolled = any(
        each in rules.warheads if isinstance(each, str) else each.number for each in fire.damage
    )
    screened = rolled or fire.doubles or fire.damage_die or any(die.screened for die in dice)
    reckoned = fire.counts != "unknown"
    for key, idle, why in (
        ("modifier", fire.modifier and not dice, "`roll` names no die; change `roll` instead"),
        ("doubles", fire.doubles and rolled, "the damage is rolled; give it as a number"),
        (
            "screens",
            fire.screens != "none" and reckoned and not screened,
            "there is no damage die and no `screened` die to weaken; give it one",
        ),
    ):
        if idle:
            yield warning(fire.place(key), "no-effect", f"{key} does nothing here, since {why}")


def _names(value: object) -> list[str]:
    return [
        each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)
    ]
