"""A ship's own weapons, with their ranges and dice, worded from the same data as the odds."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import groupby
from typing import NamedTuple

from shipsheet._content.full_thrust import wording
from shipsheet._content.full_thrust.dice_key import EffectLine, key_lines
from shipsheet._content.full_thrust.missiles import missile_content
from shipsheet._content.sheet import Table
from shipsheet._measure import Measure
from shipsheet._rules.full_thrust.attacks import NamedDie
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.item_type import GROUPS
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.rules_data import FullThrustRules
from shipsheet._rules.full_thrust.weapons import WeaponMode, modes_of
from shipsheet._wording import capitalised, plural, roll_text

_MOST_COLUMNS = 6


class _LikeItems(NamedTuple):
    """Like items, wherever they fire."""

    item: Item
    number: int
    modes: list[WeaponMode]

    def name(self, label: str) -> str:
        if self.item.kind.group == "hull":
            return capitalised(self.item.kind.name)
        if self.number == 1:
            return capitalised(label)
        if self.item.kind.label or label != self.item.kind.name:
            return f"{self.number} × {label}"
        return plural(self.number, label, self.item.kind.plural_name)

    def lines(self, rules: FullThrustRules, measure: Measure) -> list[EffectLine]:
        item, what = self.item, ("lines", self.number, measure)
        return item.kind.remembered(
            what, item.variables, lambda: list(_lines(self, rules, measure))
        )

    def name_as(self, mode: WeaponMode) -> str:
        """`3 × pulser (if short)`: a row for each setting must not read as more guns."""
        start = max(mode.label.rfind("("), mode.label.rfind(", ") + 1) + 1
        if len(self.modes) == 1 or not mode.label.endswith(")"):
            return self.name(mode.label)
        return self.name(f"{mode.label[:start]}if {mode.label[start:]}")


def weapon_tables(design: FullThrustShip, measure: Measure) -> tuple[Table, ...]:
    rules, fitted = design.rules, _fitted(design)
    modes = [mode for each in fitted for mode in each.modes]

    def lines_of(*groups: str) -> Iterator[EffectLine]:
        items = (each for each in fitted if each.item.kind.group in groups)
        return (line for each in items for line in each.lines(rules, measure))

    guns = [(each.name_as(w), w) for each in fitted for w in each.modes if _has_columns(w)]
    alike = _aim_alike([gun for _, gun in guns])
    first = ("weapon", "ordnance", "point-defence")
    lines = [
        *((name, wording.hit_text(gun)) for name, gun in guns if alike),
        *key_lines(modes, design.catalogue),
        *lines_of("weapon"),
        *missile_content(rules).effect_lines(design, measure),
        *lines_of("ordnance", "point-defence"),
        *_defence_lines(fitted, measure),
        *lines_of(*(group for group in GROUPS if group not in first)),
    ]
    effects = [Table(("Weapon", "Effect"), _without_repeats(lines), align="ll")] if lines else []
    if alike:
        return (_roll_table([gun for _, gun in guns], rules, measure), *effects)
    return (*_band_tables(guns, rules, measure), *effects)


def _without_repeats(lines: Sequence[EffectLine]) -> tuple[EffectLine, ...]:
    """Neighbours with the same effect share a line."""
    runs = groupby(dict.fromkeys(lines), key=lambda line: line[1])
    return tuple((", ".join(name for name, _ in run), effect) for effect, run in runs)


def _fitted(design: FullThrustShip) -> list[_LikeItems]:
    """In the order of the catalogue, the largest first."""
    order = design.catalogue.order
    alike: dict[str, _LikeItems] = {}
    for part in sorted(
        design.parts,
        key=lambda part: (GROUPS.index(part.kind.group), order[part.id], -part.mass.value),
    ):
        kind = part.kind
        if kind.fire or kind.point_defence or kind.effect:
            key, modes = kind.remembered(
                "alike", part.variables, partial(_modes, part, design.rules)
            )
            same = alike.get(key) or _LikeItems(part, 0, modes)
            alike[key] = same._replace(number=same.number + part.number)
    return list(alike.values())


def _modes(part: Item, rules: FullThrustRules) -> tuple[str, list[WeaponMode]]:
    """With a key that is the same for items that fire alike."""
    modes = modes_of(part, rules)
    effect = wording.effect_text(part, rules, Measure())
    return repr((part.id, part.label, effect, [(m.label, m.shots) for m in modes])), modes


def _has_columns(weapon: WeaponMode) -> bool:
    """Weapons that are aimed straight at a ship, band by band."""
    aimed = bool(weapon.shots and weapon.fire.stealth and not weapon.fire.launch)
    return (
        aimed
        and weapon.kind.group in ("weapon", "ordnance")
        and len(weapon.shots) <= 2 * _MOST_COLUMNS
    )


def _aim_alike(guns: Sequence[WeaponMode]) -> bool:
    """Each rolls one die against the same table, and a hit is the same at any range."""
    aims = {tuple((shot.up_to, shot.roll) for shot in gun.shots) for gun in guns}
    return len(aims) == 1 and all(
        gun.fire.counts == "damage"
        and not gun.kind.one_shot
        and (shot.dice, shot.damage, shot.damage_die) == (1, gun.shots[0].damage, None)
        and isinstance(shot.roll, int)
        for gun in guns
        for shot in gun.shots
    )


def _roll_table(guns: Sequence[WeaponMode], rules: FullThrustRules, measure: Measure) -> Table:
    """The rolls over the ranges that they reach to."""
    names, shots = {gun.kind.name for gun in guns}, guns[0].shots
    title = f"{capitalised(min(names))} hits on" if len(names) == 1 else "Each gun hits on"
    nearest = "No stealth" if rules.stealth else "Up to"
    rows = tuple(
        (
            f"Stealth {level}" if level else f"{nearest} ({measure.unit})",
            *(measure.number(shot.up_to * factor) for shot in shots),
        )
        for level, factor in enumerate(rules.stealth_factors)
    )
    return Table((title, *(roll_text(s.roll) for s in shots if isinstance(s.roll, int))), rows)


def _band_tables(
    guns: Sequence[tuple[str, WeaponMode]], rules: FullThrustRules, measure: Measure
) -> Iterator[Table]:
    """Weapons share a table as long as their bands make few columns between them."""
    tables: list[tuple[set[Fraction], list[tuple[str, WeaponMode]]]] = []
    for name, weapon in guns:
        ends = {shot.up_to for shot in weapon.shots}
        roomy = [t for t in tables if len(t[0] | ends) <= max(_MOST_COLUMNS, len(t[0]))]
        if not roomy:
            tables.append((set(), []))
        columns, rows = min(roomy, key=lambda t: len(ends - t[0])) if roomy else tables[-1]
        columns |= ends
        rows.append((name, weapon))
    for columns, rows in tables:
        yield _band_table(sorted(columns), rows, rules, measure)


def _band_table(
    ends: list[Fraction],
    weapons: list[tuple[str, WeaponMode]],
    rules: FullThrustRules,
    measure: Measure,
) -> Table:
    rows = [
        (f"Stealth {level}", *(measure.number(end * factor) for end in ends), "")
        for level, factor in enumerate(rules.stealth_factors)
        if level
    ]
    for name, weapon in weapons:
        cells, hit = wording.band_cells(weapon)
        bands = list(zip(weapon.shots, cells, strict=True))
        spread = (next((cell for shot, cell in bands if end <= shot.up_to), "–") for end in ends)
        rows.append((name, *spread, wording.joined([hit, "once" * weapon.kind.one_shot])))
    counted = any(isinstance(weapon.shots[0].roll, NamedDie) for _, weapon in weapons)
    last = "Dice, damage" if counted else "Damage"
    head = (f"Range in {measure.unit}", *map(measure.number, ends), last)
    return Table(head, tuple(rows), align=f"l{'c' * len(ends)}l")


def _lines(fitted: _LikeItems, rules: FullThrustRules, measure: Measure) -> Iterator[EffectLine]:
    item = fitted.item
    effect = wording.effect_text(item, rules, measure)
    fires = [
        (weapon.label, text)
        for weapon in fitted.modes
        if (
            text := (wording.note_of if _has_columns(weapon) else wording.fire_text)(
                weapon, measure
            )
        )
    ]
    if len(fitted.modes) == 1 and fires:
        once = "once" * (item.kind.one_shot and not _has_columns(fitted.modes[0]))
        effect, fires = (
            wording.joined([wording.joined([fires[0][1], once]), capitalised(effect)], ". "),
            [],
        )
    if effect:
        at_ships = " at ships" * (
            item.kind.group == "point-defence" and bool(fitted.modes[0].shots)
        )
        yield fitted.name(item.label) + at_ships, capitalised(effect)
    yield from ((capitalised(label), capitalised(text)) for label, text in fires)


def _defence_lines(fitted: Sequence[_LikeItems], measure: Measure) -> Iterator[EffectLine]:
    """Weapons that roll alike share a line."""
    names: dict[str, list[str]] = {}
    for each in sorted(fitted, key=lambda each: each.item.kind.group != "point-defence"):
        if each.modes[0].defence:
            heavy = wording.heavy_text(each.modes[0])
            once = "once" * each.item.kind.one_shot
            text = wording.joined([wording.defence_text(each.modes[0], measure), heavy, once])
            own = each.item.kind.group == "point-defence"
            name = each.name(each.item.label) if own else each.modes[0].defence_name
            names.setdefault(text, []).append(name)
    for text, who in names.items():
        yield f"{capitalised(', '.join(dict.fromkeys(who)))} at missiles", capitalised(text)
