"""The card's tables of items: a row for each, however many ways it can be built."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from shipsheet._content.full_thrust import wording
from shipsheet._content.full_thrust.wording import joined
from shipsheet._measure import Measure
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.item_type import GROUPS, ItemType
from shipsheet._rules.full_thrust.items import with_initials
from shipsheet._rules.full_thrust.rules_data import FullThrustRules
from shipsheet._rules.full_thrust.varying import Cases, Varied, if_any, leaves
from shipsheet._rules.full_thrust.weapons import WeaponMode
from shipsheet._rules.placeholders import Filler
from shipsheet._wording import capitalised, roll_text

CardRow = list[str]

_SIGNS = {
    "\N{NO-BREAK SPACE}§": ", weakened by screens",
    "\N{NO-BREAK SPACE}†": ", weakened by advanced screens",
    "**c** ": "dice equal to its class, and one fewer in each further band; ",
}


class CardRows:
    def __init__(
        self,
        catalogue: Catalogue,
        rules: FullThrustRules,
        weapons: Sequence[WeaponMode],
        measure: Measure,
    ) -> None:
        self._catalogue, self._rules = catalogue, rules
        self._weapons, self._measure = weapons, measure

    def item_rows(self, ids: Sequence[str]) -> Iterator[CardRow]:
        told: dict[str, str] = {}
        for id in sorted(ids, key=lambda id: GROUPS.index(self._catalogue[id].group)):
            kind = self._catalogue[id]
            effect = self.effects(id)
            first = told.setdefault(effect, kind.name)
            effect = f"as {first}" if effect and first != kind.name else effect
            fire = self._fire([w for w in self._weapons if w.id == id and w.shots])
            if text := joined(map(capitalised, [fire, effect]), ". "):
                at_ships = " at ships" * bool(fire and kind.group == "point-defence")
                yield [f"**{capitalised(kind.name)}{at_ships}.** {text}"]

    def in_play(self, id: str) -> str:
        """Its row, with words in place of the card's signs."""
        weapons = [w for w in self._weapons if w.id == id and w.shots]
        fire = self._fire(weapons)
        if len(weapons) == 1 and wording.is_spelt_out(weapons[0]):
            fire = f"at a ship: {wording.fire_text(weapons[0], self._measure)}"
        for sign, words in _SIGNS.items():
            fire = fire.replace(sign, words)
        return joined(map(capitalised, [fire, self.effects(id)]), ". ")

    def effects(self, id: str) -> str:
        """All that it may say on a sheet, with no one ship in mind."""
        kind = self._catalogue[id]
        phrases = (text for phrase in kind.effect for _, text in _allowed(phrase, kind))
        return self._filled(joined(dict.fromkeys(phrases)), kind)

    def craft_rows(self, id: str) -> Iterator[CardRow]:
        """A row for each kind, and one for each modification."""
        kind = self._catalogue[id]
        by = kind.fire.variable if isinstance(kind.fire, Cases) else ""
        tables = [phrase for phrase in kind.effect if isinstance(phrase, Cases)]
        of_kind: list[Varied[str]] = [
            table for table in tables if table.variable in (by, *kind.figures)
        ]
        kinds: dict[str, list[WeaponMode]] = {}
        for weapon in (w for w in self._weapons if w.id == id and w.shots):
            kinds.setdefault(str(weapon.variables.get(by, kind.name)), []).append(weapon)
        rows: dict[str, list[str]] = {}
        for name, modes in kinds.items():
            own = (if_any(table, modes[0].variables) for table in of_kind)
            text = joined([self._fire(modes, told=name), self._filled(joined(own), kind)])
            rows.setdefault(text, []).append(name)
        for table in (table for table in tables if table not in of_kind and kinds):
            for key, text in _allowed(table, kind):
                name = key if key[0].isalpha() and key != "true" else table.variable
                if key != "false":  # the topic's own words tell of the usual kind
                    rows.setdefault(self._filled(text, kind), []).append(name)
        for text, names in rows.items():
            yield [f"**{capitalised(with_initials(', '.join(names)))}.** {capitalised(text)}"]

    def _filled(self, text: str, kind: ItemType) -> str:
        distances = {name: list(leaves(value)) for name, value in kind.distances.items()}
        single = {name: each[0] for name, each in distances.items() if len(each) == 1}
        names = {name: f"its {name}" for name in (*kind.options, *kind.figures)}
        return Filler({**names, **self._rules.parsed, **distances, **single}, self._measure)(text)

    def _fire(self, weapons: Sequence[WeaponMode], told: str = "") -> str:
        """Variants that differ only in reach share their words, and so do those of any class."""
        alike: dict[tuple[str, str], dict[Fraction, str]] = {}
        seen: set[int] = set()
        for weapon in weapons:
            if id(weapon.fire) not in seen:
                seen.add(id(weapon.fire))
                pattern, distance = self._reach(weapon)
                reaches = alike.setdefault((pattern, self._dice(weapon)), {})
                reaches.setdefault(distance, _variant(weapon, told))
        several, texts = sum(map(len, alike.values())) > 1, []
        for (pattern, dice), reaches in alike.items():
            (first, name), *others = reaches.items()
            more = joined((f"{name} {self._measure.number(to)}" for to, name in others), ", ")
            reach = pattern.format(self._measure.length(first) + (f" ({more})" if more else ""))
            texts.append(capitalised(f"{joined([name * several, reach], ', ')}: {dice}"))
        return ". ".join(texts)

    def _reach(self, weapon: WeaponMode) -> tuple[str, Fraction]:
        """Words, with a place in them for the one distance that matters most."""
        fire, measure = weapon.fire, self._measure
        ends = [shot.up_to for shot in weapon.shots]
        nearer = "".join(f"{measure.number(end)}/" for end in ends[:-1])
        if fire.launch:
            return f"place to {{}}; within {nearer}{measure.length(ends[-1])}", fire.launch
        even = len(ends) > 1 and all(far - near == ends[0] for near, far in pairwise(ends))
        return (
            ("bands of {}", ends[0]) if fire.falls_from or even else (f"to {nearer}{{}}", ends[-1])
        )

    def _dice(self, weapon: WeaponMode) -> str:
        fire, rules, measure = weapon.fire, self._rules, self._measure
        rest = wording.in_a_line(weapon)
        if fire.falls_from:
            roll = weapon.shots[0].roll
            aim = f"dice at {roll_text(roll)} for " if isinstance(roll, int) and roll > 1 else ""
            hit = wording.band_cells(weapon)[1]
            rest = f"**c** {aim}{hit}{' damage' * bool(aim and hit == str(weapon.shots[0].damage))}"
        for name in (*fire.dice[:1], *fire.damage[:1]):
            if not (isinstance(name, str) and name in weapon.kind.options):
                continue
            if fire.doubles:
                rest = wording.doubling_in_a_line(weapon, name)
            else:
                rest += (
                    f" for each {name}"
                    if weapon.variables[name] == 1
                    else f" at {name} {weapon.variables[name]}"
                )
        screen = {"all": "screen", "advanced": "advanced-screen"}.get(fire.screens)
        screened = screen in self._catalogue and screen not in self._catalogue.banned
        marks = ["§" if screen == "screen" else "†"] * screened
        more = [wording.note_of(weapon, measure), "once" * weapon.kind.one_shot]
        if rules.stealth and not fire.stealth and weapon.kind.group == "weapon":
            more.append("ignores stealth")
        return joined([joined([rest, *marks], "\N{NO-BREAK SPACE}"), *more], ", ")


def _variant(weapon: WeaponMode, told: str) -> str:
    """What tells it from the others of its item."""
    words = weapon.label.partition(" (")[2].removesuffix(")").split(", ")
    by = weapon.kind.fire.variable if isinstance(weapon.kind.fire, Cases) else ""
    size = None if any(words) else weapon.variables.get(by)
    numbered = f"{by} {size}" if type(size) is int else ""
    return joined((word for word in words if word.lower() != told), " ") or numbered


def _allowed(phrase: Varied[str], kind: ItemType, key: str = "") -> Iterator[tuple[str, str]]:
    """Each text in a table, with its row, but for options that this rule set bans."""
    if not isinstance(phrase, Cases):
        yield key, phrase
        return
    option = kind.options.get(phrase.variable)
    for row, inner in phrase.cases.items():
        if not (option and row in option.banned):
            yield from _allowed(inner, kind, row)
