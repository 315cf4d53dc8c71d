"""The weapons that sheets, cards and range tables speak of: a rule set's, or just some ships'."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from shipsheet._rules.combat.attacks import Attack, HitDie, Shot
from shipsheet._rules.combat.defences import DefensiveMounts
from shipsheet._rules.full_thrust.attacks import attack_of
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.fire_rules import NO_FIRE, FireRules
from shipsheet._rules.full_thrust.formulas import names_in
from shipsheet._rules.full_thrust.item_type import ItemType
from shipsheet._rules.full_thrust.items import Item, label_of, with_figures
from shipsheet._rules.full_thrust.limits import breach_of
from shipsheet._rules.full_thrust.point_defence import mounts_of
from shipsheet._rules.full_thrust.rules_data import FullThrustRules
from shipsheet._rules.full_thrust.ship_form import option_field
from shipsheet._rules.full_thrust.varying import (
    Cases,
    Several,
    Variable,
    Variables,
    Varied,
    if_any,
    leaves,
    row_for,
    span_of,
    tables,
)

_SIZES_SHOWN = 4  # of a weapon that comes in any size
_MOST_SIZES = 12
_MOST_VARIANTS = 200


class WeaponMode(NamedTuple):
    """One variant of an item, such as a class 3 gun, fired in one way.

    Odds, tables and wording all read its `attack` and its `defence`.
    """

    id: str
    kind: ItemType
    variables: Variables
    rules: FullThrustRules
    label: str
    fire: FireRules
    attack: Attack  # at a ship; it has no shots if it fires only at missiles
    defence: DefensiveMounts | None

    @property
    def shots(self) -> tuple[Shot, ...]:
        return self.attack.shots

    @property
    def heeds_stealth(self) -> bool:
        return bool(self.attack.shortened_by)

    @property
    def hit_dice(self) -> list[HitDie]:
        return [die for shot in self.shots for die in shot.hit_dice]

    @property
    def defence_name(self) -> str:
        """Its name, with its class if only some classes are point defence."""
        some = isinstance(self.kind.point_defence, Cases)
        return self.label.partition(" (")[0] if some else self.kind.name


def modes_of(item: Item, rules: FullThrustRules) -> list[WeaponMode]:
    """One for each way that it can fire: each setting left open, and each kind of boat."""
    kind, variables = item.kind, item.variables
    return kind.remembered("modes", variables, lambda: _modes(item.id, kind, variables, rules))


def weapons_of(
    catalogue: Catalogue, rules: FullThrustRules, designs: Sequence[FullThrustShip]
) -> list[WeaponMode]:
    """Those that these ships have; with no ships, all that the rules allow."""
    fitted: dict[str, list[Variables]] = {}
    for part in (part for design in designs for part in design.parts):
        fitted.setdefault(part.id, []).append(part.variables)
    found: dict[tuple[str, str, tuple[Shot, ...]], WeaponMode] = {}
    for id in [id for id in catalogue if id in fitted] if designs else catalogue.allowed:
        kind = catalogue[id]
        if not (kind.fire or kind.point_defence):
            continue
        plain: list[object] = []
        for variables in sorted(fitted[id], key=_sizes(kind)) if designs else variants(kind):
            flagged = any(variables.get(name) is True for name in _options_that_matter(kind))
            for weapon in _modes(id, kind, variables, rules):
                if not (flagged and weapon.fire.parsed in plain):
                    found.setdefault((id, weapon.label, weapon.shots), weapon)
                plain += [] if flagged else [weapon.fire.parsed]
    return list(found.values())


def _modes(
    id: str, kind: ItemType, variables: Variables, rules: FullThrustRules
) -> list[WeaponMode]:
    return [weapon_of(id, kind, each, rules) for each in _settled(kind.fire, kind, variables)]


def _settled(
    fire: Varied[FireRules] | None, kind: ItemType, variables: Variables
) -> Iterator[Variables]:
    if not isinstance(fire, Cases):
        yield variables
        return
    name, value = fire.variable, variables.get(fire.variable)
    choices: Sequence[Variable] = [0 if value is None else value]
    if isinstance(value, Several):
        choices = list(dict.fromkeys(value.words))
    elif value is None and (name == "mode" or name in kind.options):
        banned = kind.options[name].banned if name in kind.options else ()
        choices = [key for key in fire.cases if key not in banned and not span_of(key)] or [0]
    for choice in choices:
        row = fire.cases.get(row_for(choice, fire.cases) or "")
        yield from _settled(row, kind, variables | {name: choice})


def weapon_of(id: str, kind: ItemType, variables: Variables, rules: FullThrustRules) -> WeaponMode:
    fire, roll = if_any(kind.fire, variables), if_any(kind.point_defence, variables)
    attack = attack_of(fire, kind, variables, rules) if fire else Attack(kind.name, ())
    defence = mounts_of(roll, kind.name, rules) if roll else None
    # A mode says more than the flag that brings it.
    named = [
        name
        for name in _options_that_matter(kind)
        if not ("mode" in variables and variables.get(name) is True)
    ]
    label = label_of(kind, variables, [*named, "mode"], numbers=True)
    attack = attack._replace(label=label)
    return WeaponMode(id, kind, variables, rules, label, fire or NO_FIRE, attack, defence)


def bands_agree(one: WeaponMode, other: WeaponMode) -> bool:
    same_bands = all(a.up_to == b.up_to for a, b in zip(one.shots, other.shots, strict=False))
    return (one.id, one.heeds_stealth) == (other.id, other.heeds_stealth) and same_bands


def _options_that_matter(kind: ItemType) -> list[str]:
    """Those that change how it fires."""
    named: set[object] = {table.variable for table in tables(kind.fire)}
    named |= {table.variable for table in tables(kind.point_defence)}
    for fire in leaves(kind.fire):
        named |= {fire.falls_from, *fire.dice, *fire.roll, *fire.damage}
    for name, formula in reversed(kind.figures.items()):
        named |= set(names_in(formula)) if name in named else set()
    return [name for name in kind.options if name in named]


def _sizes(kind: ItemType) -> Callable[[Variables], list[str]]:
    names = list(reversed(kind.options))
    return lambda variables: [f"{variables.get(name)!s:>9}" for name in names]


def variants(kind: ItemType) -> Iterator[Variables]:
    """Every way to build it that fires differently."""
    matter = _options_that_matter(kind)
    # The first option changes fastest, so that a run of classes stays together.
    names = list(reversed(kind.options))
    choices = [_choices(name, kind) if name in matter else _usual(name, kind) for name in names]
    for values in islice(product(*choices), _MOST_VARIANTS):
        variables = with_figures(kind, dict(zip(names, values, strict=True)))
        limits = (limit for limit in kind.limits.values() if limit.of in matter)
        if not any(breach_of(limit, variables) for limit in limits):
            yield variables


def _usual(name: str, kind: ItemType) -> Sequence[Variable]:
    default = option_field(name, kind.options[name]).default
    return _choices(name, kind)[:1] if default is None else [default]


def _choices(name: str, kind: ItemType) -> Sequence[Variable]:
    option = kind.options[name]
    if option.flag:
        return [False] if option.banned else [False, True]
    if option.values:
        return option.allowed
    priced = (table for table in tables(kind.mass) if table.variable == name)
    spans = [span for table in priced for key in table.cases if (span := span_of(key))]
    least, most = option.least, option.tabled or option.most
    if not spans:
        return range(least, (most or least + _SIZES_SHOWN - 1) + 1)[:_MOST_SIZES]
    sizes: set[int] = set()
    for low, high in spans:
        top = most or max(low, _SIZES_SHOWN) if high == float("inf") else int(high)
        sizes.update(range(max(low, least), min(top, most or top) + 1)[:_MOST_SIZES])
    return sorted(sizes)[:_MOST_SIZES]
