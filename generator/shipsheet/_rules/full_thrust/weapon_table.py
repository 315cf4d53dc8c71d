"""A ship's own weapons, with their ranges and dice, worded from the same data as the odds."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from shipsheet._arcs import describe
from shipsheet._measure import Measure
from shipsheet._numbers import plural
from shipsheet._reading.forms import Entry
from shipsheet._rules.full_thrust import guidance
from shipsheet._rules.full_thrust.bill import capitalised
from shipsheet._rules.full_thrust.catalogue import GROUPS, plural_name
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.fire import Shot, shots, stealth_factors
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.varying import Variables, if_any
from shipsheet._rules.kinds import faces_text, roll_text
from shipsheet._rules.placeholders import Filler
from shipsheet._sheets.model import Table

Line = tuple[str, str]  # the weapon, and its effect


def weapon_tables(design: Design, measure: Measure) -> tuple[Table, ...]:
    parts = sorted(design.parts, key=lambda part: GROUPS.index(part.kind["group"]))
    guns = [part for part in parts if part.kind["group"] == "weapon"]
    others = [part for part in parts if part.kind["group"] != "weapon"]
    lines = [
        *_item_lines(guns, design, measure),
        *(_guided_missile_lines(design, measure) if design.figures["guidance"] else ()),
        *_item_lines(others, design, measure),
    ]
    effects = [Table(("Weapon", "Effect"), tuple(lines), align="ll")] if lines else []
    return (*_band_tables(parts, design.figures, measure), *effects)


def _shots(item: Item, figures: Entry) -> tuple[Shot, ...]:
    fire = item.data("fire")
    return shots(fire, item.variables, figures) if fire else ()


def _has_band_table(item: Item, figures: Entry) -> bool:
    """Where stealth moves the bands, they need more room than a line."""
    return bool(figures["stealth"] and (fire := item.data("fire")) and fire["stealth"])


def _band_tables(parts: Sequence[Item], figures: Entry, measure: Measure) -> Iterator[Table]:
    """Weapons with the same bands and rolls share one."""
    names: dict[tuple[tuple[Fraction, int, int | str], ...], list[Item]] = {}
    for part in parts:
        if _has_band_table(part, figures):
            bands = tuple((shot.up_to, shot.dice, shot.roll) for shot in _shots(part, figures))
            names.setdefault(bands, []).append(part)
    for bands, items in names.items():
        by_roll = all(dice == 1 and isinstance(roll, int) for _, dice, roll in bands)
        who = ", ".join(
            dict.fromkeys(item.kind["name"] if by_roll else item.label for item in items)
        )
        head = (
            capitalised(who) + (" hits on" if by_roll else ""),
            *(_roll(dice, roll) for _, dice, roll in bands),
        )
        rows = tuple(
            (
                f"Stealth {level}" if level else "No stealth",
                *(measure.number(band[0] * factor) for band in bands),
            )
            for level, factor in enumerate(stealth_factors(figures))
        )
        yield Table(head, rows)


def _roll(dice: int, roll: int | str) -> str:
    if isinstance(roll, str):
        return plural(dice, "die", "dice")
    return roll_text(roll) if dice == 1 else f"{dice} at {roll_text(roll)}"


def die_text(die: Entry, one: str, many: str) -> str:
    """`4–5 one hit, 6 two and roll again`, with `one` and `many` for the hits."""
    phrases: list[str] = []
    for hits, run in groupby(enumerate(die["hits"], start=1), key=lambda face: face[1]):
        faces = [face for face, _ in run]
        if hits:
            words = {1: "one", 2: "two"}.get(hits, str(hits))
            noun = "" if phrases else f" {one if hits == 1 else many}"
            phrases.append(f"{faces_text(faces[0], faces[-1])} {words}{noun}")
    again = " and roll again" if die["hits"][-1] != die["hits"][-2] else "; a 6 rolls again"
    return ", ".join(phrases) + (again if die["reroll"] else "")


def _damage(shot: Shot) -> str:
    doubled = f"; {2 * shot.damage.plus} on a second roll of {faces_text(1, shot.doubles_on)}"
    return f"{shot.damage} damage{doubled if shot.doubles_on else ''}"


def shot_text(shot: Shot, figures: Entry) -> str:
    dice = f"{shot.dice} dice, " if shot.dice != 1 else ""
    if isinstance(shot.roll, int):
        return f"{dice}{_damage(shot)} on {faces_text(shot.roll)}"
    return f"{dice}{die_text(figures['dice'][shot.roll], 'hit', 'hits')}, {_damage(shot)} each"


def _fire_text(item: Item, figures: Entry, measure: Measure) -> str:
    fired = _shots(item, figures)
    if not _has_band_table(item, figures):
        return "; ".join(f"to {measure.length(s.up_to)}, {shot_text(s, figures)}" for s in fired)
    dice = dict.fromkeys(shot.roll for shot in fired if isinstance(shot.roll, str))
    damages = [_damage(shot) for shot in fired]
    damage = damages[0] if len(set(damages)) == 1 else "by band: " + " / ".join(damages)
    return "; ".join([*(die_text(figures["dice"][die], "hit", "hits") for die in dice), damage])


def effect_text(kind: Entry, variables: Variables, figures: Entry, measure: Measure) -> str:
    distances = {name: if_any(value, variables) for name, value in kind["distances"].items()}
    phrases = (if_any(phrase, variables) for phrase in kind["effect"])
    return Filler({**figures, **variables, **distances}, measure)("; ".join(filter(None, phrases)))


def _effects(item: Item, figures: Entry, measure: Measure) -> Iterator[Line]:
    """What to add to the weapon's name, and what it does."""
    more = effect_text(item.kind, item.variables, figures, measure)
    main = "; ".join(filter(None, [_fire_text(item, figures, measure), more]))
    defence = item.data("point_defence")
    if main:
        yield " at ships" if defence and item.kind["group"] != "weapon" else "", main
    if defence:
        dice = f"{defence['dice']} dice: " if defence["dice"] > 1 else ""
        kills = die_text(figures["dice"][defence["die"]], "kill", "kills")
        yield " at missiles", f"{dice}{kills}; a heavy missile on {faces_text(defence['heavy'])}"


def _item_lines(parts: Sequence[Item], design: Design, measure: Measure) -> Iterator[Line]:
    """Like weapons share a line, which names all their arcs."""
    alike: dict[tuple[str, tuple[Line, ...]], list[Item]] = {}
    for part in parts:
        if effects := tuple(_effects(part, design.figures, measure)):
            alike.setdefault((part.label, effects), []).append(part)
    for (label, effects), items in alike.items():
        number, kind = sum(item.number for item in items), items[0].kind
        if kind["label"]:
            name = f"{number} × {label}" if number > 1 else capitalised(label)
        else:
            name = plural(number, label, plural_name(kind))
        for suffix, effect in effects:
            yield name + (suffix or _where(items)), capitalised(effect)


def _where(items: Sequence[Item]) -> str:
    places = dict.fromkeys(
        describe(item.arcs) if item.arcs else "turret"
        for item in items
        if item.arcs or item.in_turret
    )
    return f", {'; '.join(places)}" if places else ""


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
                f"{part.kind['rate']} a turn from a launcher"
                if part.kind["rate"]
                else "any number from a rack"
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
        yield (
            "Missile lock-on",
            f"{' / '.join(map(measure.number, ranges))} at stealth {levels}; {flight}",
        )
