"""The weapons that cards and range tables speak of: a rule set's, or just some ships'."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from shipsheet._measure import Measure
from shipsheet._reading.forms import Entry
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.fire import Shot, shots
from shipsheet._rules.full_thrust.varying import (
    Miss,
    Variable,
    Variables,
    leaves,
    resolve,
    span_of,
    tables,
)
from shipsheet._rules.placeholders import Filler

_SIZES_SHOWN = 4  # of a weapon that comes in any size
_MOST_SIZES = 12


class Weapon(NamedTuple):
    """One variant of an item, such as a class 3 gun."""

    id: str
    kind: Entry
    label: str
    shots: tuple[Shot, ...]  # at a ship
    heeds_stealth: bool
    defence: Entry | None


def weapons_of(catalogue: Catalogue, figures: Entry, designs: Sequence[Design]) -> list[Weapon]:
    """Those that these ships have; with no ships, all that the rules allow."""
    fitted: dict[str, list[Variables]] = {}
    for part in (part for design in designs for part in design.parts):
        fitted.setdefault(part.id, []).append(part.variables)
    found: dict[tuple[str, str, tuple[Shot, ...]], Weapon] = {}
    for id in [id for id in catalogue if id in fitted] if designs else catalogue.allowed:
        kind = catalogue[id]
        if not (kind["fire"] or kind["point_defence"]):
            continue
        variants = sorted(fitted[id], key=_sizes(kind)) if designs else _variants(kind)
        for variables in variants:
            weapon = weapon_of(id, kind, variables, figures)
            found.setdefault((id, weapon.label, weapon.shots), weapon)
    return list(found.values())


def weapon_of(id: str, kind: Entry, variables: Variables, figures: Entry) -> Weapon:
    fire, defence = (_if_it_has(kind[key], variables) for key in ("fire", "point_defence"))
    fired = shots(fire, variables, figures) if fire else ()
    return Weapon(id, kind, _label(kind, variables), fired, bool(fire and fire["stealth"]), defence)


def _if_it_has(data: object, variables: Variables) -> Entry | None:
    misses: list[Miss] = []
    found: Entry | None = resolve(data, dict(variables), misses)
    return None if misses else found


def bands_agree(one: Weapon, other: Weapon) -> bool:
    same_bands = all(a.up_to == b.up_to for a, b in zip(one.shots, other.shots, strict=False))
    return (one.id, one.heeds_stealth) == (other.id, other.heeds_stealth) and same_bands


def _label(kind: Entry, variables: Variables) -> str:
    """With any option that changes how it fires, if its label does not tell."""
    pattern = resolve(kind["label"], dict(variables)) or kind["name"]
    told = {table.variable for table in tables(kind["label"])}
    more = []
    for name in _options_that_matter(kind):
        value, usual = variables.get(name), kind["options"][name]["default"]
        if name in told or f"{{{name}}}" in pattern or not value:
            continue
        if isinstance(value, str):
            more += [value] if value != getattr(usual, "text", None) else []
        else:
            more.append(name if value is True else f"{name} {value}")
    return ", ".join([Filler(variables, Measure())(pattern), *more])


def _options_that_matter(kind: Entry) -> list[str]:
    data = (kind["fire"], kind["point_defence"])
    named = {table.variable for value in data for table in tables(value)}
    named |= {damage for fire in leaves(kind["fire"]) for damage in fire["damage"]}
    return [name for name in kind["options"] if name in named]


def _sizes(kind: Entry) -> Callable[[Variables], list[str]]:
    return lambda variables: [f"{variables.get(name)!s:>9}" for name in kind["options"]]


def _variants(kind: Entry) -> Iterator[Variables]:
    matter = _options_that_matter(kind)
    # The first option changes fastest, so that a run of classes stays together.
    names = list(reversed(kind["options"]))
    choices = [_choices(name, kind)[: None if name in matter else 1] for name in names]
    return (dict(zip(names, values, strict=True)) for values in product(*choices))


def _choices(name: str, kind: Entry) -> Sequence[Variable]:
    option = kind["options"][name]
    if option["flag"]:
        return [False, True]
    if option["values"]:
        return [value for value in option["values"] if value not in option["banned"]]
    priced = (table for table in tables(kind["mass"]) if table.variable == name)
    spans = [span for table in priced for key in table.cases if (span := span_of(key))]
    least, most = option["least"], option["most"]
    if not spans:
        return range(least, (most or least + _SIZES_SHOWN - 1) + 1)[:_MOST_SIZES]
    sizes: set[int] = set()
    for low, high in spans:
        top = most or max(low, _SIZES_SHOWN) if high == float("inf") else int(high)
        sizes.update(range(max(low, least), min(top, most or top) + 1)[:_MOST_SIZES])
    return sorted(sizes)[:_MOST_SIZES]
