"""A ship's own weapons, with their ranges and dice, worded from the same data as the odds."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import groupby
from typing import NamedTuple

from shipsheet._content.full_thrust import wording
from shipsheet._content.full_thrust.dice_key import Line, key_lines
from shipsheet._content.sheet import Table
from shipsheet._measure import Measure
from shipsheet._reading.forms import ParsedRecord
from shipsheet._rules.full_thrust import guidance
from shipsheet._rules.full_thrust.catalogue import GROUPS, plural_name
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.fire import stealth_factors
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.weapons import Weapon, modes_of
from shipsheet._wording import capitalised, plural, roll_text

_MOST_COLUMNS = 6


class _Fitted(NamedTuple):
    """Like items, wherever they fire."""

    item: Item
    number: int
    modes: list[Weapon]

    def name(self, label: str) -> str:
        if self.item.kind["group"] == "hull":
            return capitalised(self.item.kind["name"])
        if self.number == 1:
            return capitalised(label)
        if self.item.kind["label"] or label != self.item.kind["name"]:
            return f"{self.number} × {label}"
        return plural(self.number, label, plural_name(self.item.kind))

    def lines(self, figures: ParsedRecord, measure: Measure) -> list[Line]:
        item, what = self.item, ("lines", self.number, measure)
        return item.kind.once(what, item.variables, lambda: list(_lines(self, figures, measure)))

    def name_as(self, mode: Weapon) -> str:
        """`3 × pulser (if short)`: a row for each setting must not read as more guns."""
        start = max(mode.label.rfind("("), mode.label.rfind(", ") + 1) + 1
        if len(self.modes) == 1 or not mode.label.endswith(")"):
            return self.name(mode.label)
        return self.name(f"{mode.label[:start]}if {mode.label[start:]}")


def weapon_tables(design: Design, measure: Measure) -> tuple[Table, ...]:
    figures, fitted = design.figures, _fitted(design)
    modes = [mode for each in fitted for mode in each.modes]

    def lines_of(*groups: str) -> Iterator[Line]:
        items = (each for each in fitted if each.item.kind["group"] in groups)
        return (line for each in items for line in each.lines(figures, measure))

    guns = [(each.name_as(w), w) for each in fitted for w in each.modes if _has_columns(w)]
    alike = _aim_alike([gun for _, gun in guns])
    first = ("weapon", "ordnance", "point-defence")
    lines = [
        *((name, wording.hit_text(gun)) for name, gun in guns if alike),
        *key_lines(modes, figures, design.catalogue),
        *lines_of("weapon"),
        *(_guided_missile_lines(design, measure) if figures["guidance"] else ()),
        *lines_of("ordnance", "point-defence"),
        *_defence_lines(fitted, figures, measure),
        *lines_of(*(group for group in GROUPS if group not in first)),
    ]
    effects = [Table(("Weapon", "Effect"), _without_repeats(lines), align="ll")] if lines else []
    if alike:
        return (_roll_table([gun for _, gun in guns], figures, measure), *effects)
    return (*_band_tables(guns, figures, measure), *effects)


def _without_repeats(lines: Sequence[Line]) -> tuple[Line, ...]:
    """Neighbours with the same effect share a line."""
    runs = groupby(dict.fromkeys(lines), key=lambda line: line[1])
    return tuple((", ".join(name for name, _ in run), effect) for effect, run in runs)


def _fitted(design: Design) -> list[_Fitted]:
    """In the order of the catalogue, the largest first."""
    order = design.catalogue.order
    alike: dict[str, _Fitted] = {}
    for part in sorted(
        design.parts,
        key=lambda part: (GROUPS.index(part.kind["group"]), order[part.id], -part.mass.value),
    ):
        kind = part.kind
        if kind["fire"] or kind["point_defence"] or kind["effect"]:
            key, modes = kind.once("modes", part.variables, partial(_modes, part, design.figures))
            same = alike.get(key) or _Fitted(part, 0, modes)
            alike[key] = same._replace(number=same.number + part.number)
    return list(alike.values())


def _modes(part: Item, figures: ParsedRecord) -> tuple[str, list[Weapon]]:
    """With a key that is the same for items that fire alike."""
    modes = modes_of(part.id, part.kind, part.variables, figures)
    effect = wording.effect_text(part.kind, part.variables, figures, Measure())
    return repr((part.id, part.label, effect, [(m.label, m.shots) for m in modes])), modes


def _has_columns(weapon: Weapon) -> bool:
    """Weapons that are aimed straight at a ship, band by band."""
    aimed = bool(
        weapon.shots and weapon.fire and weapon.fire["stealth"] and not weapon.fire["launch"]
    )
    return (
        aimed
        and weapon.kind["group"] in ("weapon", "ordnance")
        and len(weapon.shots) <= 2 * _MOST_COLUMNS
    )


def _aim_alike(guns: Sequence[Weapon]) -> bool:
    """Each rolls one die against the same table, and a hit is the same at any range."""
    aims = {tuple((shot.up_to, shot.roll) for shot in gun.shots) for gun in guns}
    return len(aims) == 1 and all(
        gun.fire
        and gun.fire["counts"] == "damage"
        and not gun.kind["one_shot"]
        and (shot.dice, shot.damage, shot.damage_die) == (1, gun.shots[0].damage, None)
        and isinstance(shot.roll, int)
        for gun in guns
        for shot in gun.shots
    )


def _roll_table(guns: Sequence[Weapon], figures: ParsedRecord, measure: Measure) -> Table:
    """The rolls over the ranges that they reach to."""
    names, shots = {gun.kind["name"] for gun in guns}, guns[0].shots
    title = f"{capitalised(min(names))} hits on" if len(names) == 1 else "Each gun hits on"
    nearest = "No stealth" if figures["stealth"] else "Up to"
    rows = tuple(
        (
            f"Stealth {level}" if level else f"{nearest} ({measure.unit})",
            *(measure.number(shot.up_to * factor) for shot in shots),
        )
        for level, factor in enumerate(stealth_factors(figures))
    )
    return Table((title, *(roll_text(int(shot.roll)) for shot in shots)), rows)


def _band_tables(
    guns: Sequence[tuple[str, Weapon]], figures: ParsedRecord, measure: Measure
) -> Iterator[Table]:
    """Weapons share a table as long as their bands make few columns between them."""
    tables: list[tuple[set[Fraction], list[tuple[str, Weapon]]]] = []
    for name, weapon in guns:
        ends = {shot.up_to for shot in weapon.shots}
        roomy = [t for t in tables if len(t[0] | ends) <= max(_MOST_COLUMNS, len(t[0]))]
        if not roomy:
            tables.append((set(), []))
        columns, rows = min(roomy, key=lambda t: len(ends - t[0])) if roomy else tables[-1]
        columns |= ends
        rows.append((name, weapon))
    for columns, rows in tables:
        yield _band_table(sorted(columns), rows, figures, measure)


def _band_table(
    ends: list[Fraction], weapons: list[tuple[str, Weapon]], figures: ParsedRecord, measure: Measure
) -> Table:
    rows = [
        (f"Stealth {level}", *(measure.number(end * factor) for end in ends), "")
        for level, factor in enumerate(stealth_factors(figures))
        if level
    ]
    for name, weapon in weapons:
        cells, hit = wording.band_cells(weapon, figures)
        bands = list(zip(weapon.shots, cells, strict=True))
        spread = (next((cell for shot, cell in bands if end <= shot.up_to), "–") for end in ends)
        rows.append((name, *spread, wording.joined([hit, "once" * weapon.kind["one_shot"]])))
    counted = any(isinstance(weapon.shots[0].roll, str) for _, weapon in weapons)
    last = "Dice, damage" if counted else "Damage"
    head = (f"Range in {measure.unit}", *map(measure.number, ends), last)
    return Table(head, tuple(rows), align=f"l{'c' * len(ends)}l")


def _lines(fitted: _Fitted, figures: ParsedRecord, measure: Measure) -> Iterator[Line]:
    item = fitted.item
    effect = wording.effect_text(item.kind, item.variables, figures, measure)
    fires = [
        (weapon.label, text)
        for weapon in fitted.modes
        if (
            text := (wording.note_of if _has_columns(weapon) else wording.fire_text)(
                weapon, figures, measure
            )
        )
    ]
    if len(fitted.modes) == 1 and fires:
        once = "once" * (item.kind["one_shot"] and not _has_columns(fitted.modes[0]))
        effect, fires = (
            wording.joined([wording.joined([fires[0][1], once]), capitalised(effect)], ". "),
            [],
        )
    if effect:
        at_ships = " at ships" * (
            item.kind["group"] == "point-defence" and bool(fitted.modes[0].shots)
        )
        yield fitted.name(item.label) + at_ships, capitalised(effect)
    yield from ((capitalised(label), capitalised(text)) for label, text in fires)


def _defence_lines(
    fitted: Sequence[_Fitted], figures: ParsedRecord, measure: Measure
) -> Iterator[Line]:
    """Weapons that roll alike share a line."""
    names: dict[str, list[str]] = {}
    for each in sorted(fitted, key=lambda each: each.item.kind["group"] != "point-defence"):
        if defence := each.modes[0].defence:
            heavy = f"a heavy missile {wording.on(defence['heavy'])}" * figures["heavy_missiles"]
            once = "once" * each.item.kind["one_shot"]
            text = wording.joined(
                [wording.defence_text(each.modes[0], figures, measure), heavy, once]
            )
            own = each.item.kind["group"] == "point-defence"
            name = each.name(each.item.label) if own else each.modes[0].defence_name
            names.setdefault(text, []).append(name)
    for text, who in names.items():
        yield f"{capitalised(', '.join(dict.fromkeys(who)))} at missiles", capitalised(text)


def _guided_missile_lines(design: Design, measure: Measure) -> Iterator[Line]:
    figures = design.figures
    armed = [part for part in design.parts if part.kind["warhead"]]
    for name in dict.fromkeys(part.kind["warhead"] for part in armed):
        warhead = figures["warheads"][name]
        launchers = [part for part in armed if part.kind["warhead"] == name]
        number = design.rounds_for(launchers)
        if warhead["heavy"]:
            rate = f"up to {guidance.heavy_per_turn(design)} a turn"
        else:
            rates = (
                f"a launcher fires up to {part.kind['rate']} a turn"
                if part.kind["rate"]
                else "a rack fires any number"
                for part in launchers
            )
            rate = ", ".join(dict.fromkeys(rates))
        noun = "missile" if name == "standard" else f"{name} missile"
        yield plural(number, noun), f"{warhead['damage']} damage each; {rate}"
    if armed:
        ranges = guidance.lock_on(figures, design.military_sensors)
        levels = " / ".join(map(str, range(len(ranges))))
        move, turns = figures["guidance"]["move"], figures["guidance"]["turns"]
        flight = f"flies {measure.length(move)} a turn for {plural(turns, 'turn')}"
        reach = f"{' / '.join(map(measure.number, ranges))} at stealth {levels}"
        if len(set(ranges)) == 1:
            reach = measure.length(ranges[0]) + " at any stealth" * (len(ranges) > 1)
        yield "Missile lock-on", f"{reach}; {flight}"
