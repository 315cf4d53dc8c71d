"""Weapons as tables and sentences, for sheets and cards alike, from the same data as the odds."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from shipsheet._content.card import Grid, Paragraph, Part, Topic
from shipsheet._content.full_thrust import wording
from shipsheet._content.full_thrust.wording import defence_name, joined, sentences, variant_name
from shipsheet._content.shared_tables import joined_parts
from shipsheet._measure import Measure
from shipsheet._rules.combat.attacks import HitDie, Shot
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.rules_data import FullThrustRules
from shipsheet._rules.full_thrust.weapons import WeaponMode
from shipsheet._wording import capitalised, dice_count, faces_text, roll_text

_MOST_BANDS = 6  # a weapon with more has sentences, and no table


class WeaponTables:
    """`stealth` adds the ranges against each level of it; a card has one table for that."""

    def __init__(
        self, catalogue: Catalogue, rules: FullThrustRules, measure: Measure, stealth: bool
    ) -> None:
        self._catalogue, self._rules = catalogue, rules
        self._measure, self._stealth = measure, stealth

    def topic(self, weapons: Sequence[WeaponMode], effect: str) -> Topic:
        """For the variants of one item. Those that differ only in figures share their words."""
        kind = weapons[0].kind
        parts: list[Part] = [grid for weapon in weapons for grid in self._grid(weapon)]
        texts: dict[str, dict[str, None]] = {}
        for weapon in weapons:
            texts.setdefault(self._own_words(weapon), {})[variant_name(weapon)] = None
        shared = len(texts) == 1 and not weapons[0].shots[0].doubles_on
        parts += [
            Paragraph(text if shared else _named(names, text))
            for text, names in texts.items()
            if text
        ]
        common: dict[str, dict[str, None]] = {}
        for weapon in weapons:
            text = wording.rules_text(weapon, self._catalogue, self._measure)
            common.setdefault(text, {})[variant_name(weapon)] = None
        if len(common) > 1:
            parts += [Paragraph(_named(names, text)) for text, names in common.items() if text]
        last = joined([min(common) if len(common) == 1 else "", sentences(effect)], " ")
        if last:
            parts.append(Paragraph(last))
        tabled = any(isinstance(part, Grid) for part in parts)
        hint = f"Range in {self._measure.unit_name}" if tabled else ""
        return Topic(capitalised(kind.plural_name), joined_parts(parts), hint)

    def _range_left(self, weapon: WeaponMode) -> Sequence[Fraction]:
        """Against each level of stealth that is to be shown, from 0."""
        return weapon.attack.range_left if self._stealth else weapon.attack.range_left[:1]

    def _is_tabled(self, weapon: WeaponMode) -> bool:
        several = len(weapon.shots) > 1 or bool(weapon.fire.falls_from)
        return several and len(weapon.shots) <= _MOST_BANDS and not weapon.attack.launch

    def _grid(self, weapon: WeaponMode) -> Iterator[Grid]:
        if self._is_listed(weapon):
            yield self._kind_row(weapon)
        if not self._is_tabled(weapon):
            return
        shots, number = weapon.shots, self._measure.number
        factors = list(enumerate(self._range_left(weapon)))
        if _by_roll(weapon):
            reach = weapon.label.partition(" (")[2].removesuffix(")")
            targets = (
                "no stealth" if len(factors) > 1 else "up to",
                *(f"stealth {n}" for n, _ in factors[1:]),
            )
            rows = (
                (
                    capitalised(joined([reach, target], ", ")),
                    *(number(shot.up_to * by) for shot in shots),
                )
                for target, (_, by) in zip(targets, factors, strict=True)
            )
            yield Grid(("Hits on", *(_roll(shot) for shot in shots)), tuple(rows))
            return
        less = (
            (f"… at stealth {n}", *(number(shot.up_to * by) for shot in shots))
            for n, by in factors[1:]
        )
        lines = (
            (capitalised(joined([variant_name(weapon), what], ": ")), *cells)
            for what, cells in _lines(weapon).items()
        )
        yield Grid(("Up to", *(number(shot.up_to) for shot in shots)), (*less, *lines))

    def _is_listed(self, weapon: WeaponMode) -> bool:
        """It has one band, and is one of several kinds, which get a row each."""
        one = len(weapon.shots) == 1 and not weapon.fire.falls_from
        return one and bool(variant_name(weapon)) and not wording.is_spelt_out(weapon)

    def _kind_row(self, weapon: WeaponMode) -> Grid:
        shot, launch = weapon.shots[0], weapon.attack.launch
        ranges = (shot.up_to * by for by in self._range_left(weapon))
        cells = {"Kind": variant_name(weapon)}
        cells |= {"Placed within": self._measure.number(launch)} if launch else {}
        for level, reach in enumerate(ranges):
            cells[f"Stealth {level}" if level else "Range"] = self._measure.number(reach)
        cells["Hits" if shot.roll == 1 else "Dice"] = str(shot.dice)
        return Grid(tuple(cells), (tuple(cells.values()),))

    def _own_words(self, weapon: WeaponMode) -> str:
        if not (self._is_tabled(weapon) or self._is_listed(weapon)):
            return wording.bands_text(weapon, self._measure, self._stealth)
        first, rolls = weapon.shots[0], {shot.roll for shot in weapon.shots}
        if _by_roll(weapon):
            hit = wording.hit_text(weapon)
            return sentences(hit.removeprefix("each hit does ") if first.doubles_on else hit)
        aim = wording.aim_text(first, "that many") if len(rolls) == 1 and rolls != {1} else ""
        return sentences(aim, wording.hit_text(weapon))

    def dice(self, weapons: Iterable[WeaponMode]) -> Iterator[Topic]:
        """How each named die scores, and what the words on armour mean."""
        armed = [w for w in weapons if w.shots and not wording.is_spelt_out(w)]
        screens = "screen" not in self._catalogue.banned
        for die in dict.fromkeys(die for weapon in armed for die in weapon.hit_dice):
            if not wording.is_plain(die):
                yield Topic(
                    capitalised(wording.die_title(die)),
                    _die_parts(die, screens),
                    "Hits for each face",
                    general=True,
                )
        used = {weapon.attack.piercing for weapon in armed}
        kinds = (each for key, each in wording.ARMOUR.items() if key in used)
        parts = tuple(Paragraph(f"**{capitalised(name)}.** {text}") for name, text in kinds)
        if parts and "armour" not in self._catalogue.banned:
            yield Topic("Against armour", parts, general=True)

    def point_defence(self, weapons: Sequence[WeaponMode]) -> Iterator[Topic]:
        ordered = sorted(weapons, key=lambda each: each.kind.group != "point-defence")
        if parts := [part for weapon in ordered for part in self._defence(weapon)]:
            yield Topic("Point defence", joined_parts(parts), "Each fires once a turn")

    def _defence(self, weapon: WeaponMode) -> Iterator[Part]:
        name, own = capitalised(defence_name(weapon)), weapon.kind.group == "point-defence"
        rows: list[tuple[str, str]] = []
        notes: list[str] = []
        if defence := weapon.defence:
            what = "Missiles, pods" if self._rules.pods else "Missiles, craft"
            rows.append((what, wording.kills_text(defence)))
            if self._rules.heavy_missiles:
                rows.append(
                    ("Heavy missile", f"Killed on {faces_text(wording.heavy_roll(defence))}")
                )
            notes += [wording.defence_note(weapon, self._measure)]
            if weapon.kind.one_shot:
                notes.append("it fires only once")
        for shot in weapon.shots if own else ():
            rows.append((f"Ship, to {self._measure.length(shot.up_to)}", wording.shot_text(shot)))
        if own and weapon.shots:
            notes.append(wording.note_of(weapon, self._measure))
        if rows:
            dice = dice_count(wording.at_missiles(defence).dice if defence else 1)
            yield Grid((f"{name} at", f"Roll {dice}"), tuple(rows))
        if any(notes):
            yield Paragraph(f"**{name}:** {sentences(*notes)}")


def _named(names: Iterable[str], text: str) -> str:
    """Classes are left out where the words do not rest on them."""
    who = list(names)
    if " damage; a second" not in text:
        who = list(dict.fromkeys(re.sub(r"^Class \d+(, )?", "", each) for each in who))
    return f"**{capitalised('; '.join(who))}:** {text}" if all(who) else text


def _by_roll(weapon: WeaponMode) -> bool:
    """It rolls one die against a number that rises with the range, and a hit is always the same."""
    first = weapon.shots[0]
    return len({shot.roll for shot in weapon.shots}) > 1 and all(
        isinstance(shot.roll, int) and (shot.dice, shot.damage) == (1, first.damage)
        for shot in weapon.shots
    )


def _roll(shot: Shot) -> str:
    return roll_text(shot.roll) if isinstance(shot.roll, int) else wording.die_title(shot.roll)


def _lines(weapon: WeaponMode) -> dict[str, list[str]]:
    """The rows of its table: each figure that the words under it do not give."""
    shots, lines = weapon.shots, {}
    varies = len({shot.damage for shot in shots}) > 1 and weapon.attack.counts == "damage"
    if not varies or any(shot.dice != 1 for shot in shots):
        lines["dice"] = [str(shot.dice) for shot in shots]
    if len({shot.roll for shot in shots}) > 1:
        lines["hits on"] = [*map(_roll, shots)]
    if varies:
        die = shots[0].damage_die
        lines[wording.die_title(die) if die else "damage"] = [str(shot.damage) for shot in shots]
    return lines


def _die_parts(die: HitDie, screens: bool) -> tuple[Part, ...]:
    lines = {"No screen" if screens and die.is_weakened else "Hits": die.hits}
    lines |= {f"Screen {n}": line.first for n, line in enumerate(die.by_level) if n and screens}
    runs = [
        [*faces] for _, faces in groupby(range(1, 7), lambda f: [n[f - 1] for n in lines.values()])
    ]
    head = ("Die shows", *(faces_text(faces[0], faces[-1]) for faces in runs))
    rows = tuple(
        (name, *(str(line[faces[0] - 1] or "–") for faces in runs)) for name, line in lines.items()
    )
    if die.rerolls and len(lines) > 1:
        return Grid(head, rows), Paragraph("Extra rolls ignore screens and modifiers.")
    return (Grid(head, rows),)
