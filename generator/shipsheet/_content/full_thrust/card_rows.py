"""The card's tables of items: a row for each, however many ways it can be built."""

import re
from collections.abc import Iterator, Sequence

from shipsheet._content.full_thrust import wording
from shipsheet._content.full_thrust.wording import joined, sentences, variant_name
from shipsheet._measure import Measure
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.design import HAS_CORE_SYSTEMS, FullThrustShip
from shipsheet._rules.full_thrust.item_type import GROUPS, ItemType
from shipsheet._rules.full_thrust.items import with_initials
from shipsheet._rules.full_thrust.rules_data import FullThrustRules
from shipsheet._rules.full_thrust.varying import Cases, Varied, if_any, leaves, row_for
from shipsheet._rules.full_thrust.weapons import WeaponMode
from shipsheet._rules.placeholders import Filler
from shipsheet._wording import capitalised

CardRow = list[str]


class CardRows:
    def __init__(
        self,
        catalogue: Catalogue,
        rules: FullThrustRules,
        weapons: Sequence[WeaponMode],
        measure: Measure,
        designs: Sequence[FullThrustShip] = (),
    ) -> None:
        self._parts = [part for design in designs for part in design.parts]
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
            if text := joined([fire, sentences(effect)], " "):
                at_ships = " at ships" if fire and kind.group == "point-defence" else ""
                yield [f"**{capitalised(kind.name)}{at_ships}.** {text}"]

    def in_play(self, id: str) -> str:
        fire = self._fire([w for w in self._weapons if w.id == id and w.shots])
        at_ships = "At a ship: " if fire and self._catalogue[id].group == "point-defence" else ""
        return at_ships + joined([fire, sentences(self.effects(id))], " ")

    def effects(self, id: str) -> str:
        """All that it may say on a sheet, for any of these ships, or else for any ship at all."""
        kind = self._catalogue[id]
        fitted = [part.variables for part in self._parts if part.id == id]
        phrases = (
            text
            for phrase in kind.effect
            for _, text in _allowed(phrase, kind, self._rules)
            if not fitted or any(if_any(phrase, each) == text for each in fitted)
        )
        return self._filled(
            wording.run_on([*dict.fromkeys(phrases), wording.check_text(kind, self._rules)]), kind
        )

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
            text = joined(
                [self._fire(modes, told=name), sentences(self._filled(wording.run_on(own), kind))],
                " ",
            )
            rows.setdefault(text, []).append(name)
        for table in (table for table in tables if table not in of_kind and kinds):
            for key, text in _allowed(table, kind, self._rules):
                name = key if key[0].isalpha() and key != "true" else table.variable
                if key != "false":  # the topic's own words tell of the usual kind
                    rows.setdefault(sentences(self._filled(text, kind)), []).append(name)
        for text, names in rows.items():
            yield [
                f"**{capitalised(with_initials(', '.join(names).replace('-', ' ')))}.** "
                f"{capitalised(text)}"
            ]

    def _filled(self, text: str, kind: ItemType) -> str:
        fitted = [part.variables for part in self._parts if part.kind is kind]
        distances = {
            name: [
                each
                for each in leaves(value)
                if not fitted or any(if_any(value, variables) == each for variables in fitted)
            ]
            for name, value in kind.distances.items()
        }
        single = {name: each[0] for name, each in distances.items() if len(each) == 1}
        names = {name: f"its {name}" for name in (*kind.options, *kind.figures)}
        return Filler({**names, **self._rules.parsed, **distances, **single}, self._measure)(text)

    def _fire(self, weapons: Sequence[WeaponMode], told: str = "") -> str:
        """Sentences on each variant that fires in a way of its own."""
        texts: dict[str, list[str]] = {}
        rules = [wording.rules_text(each, self._catalogue, self._measure) for each in weapons]
        shared = len(set(rules)) == 1
        for weapon, rule in zip(weapons, rules, strict=True):
            name = variant_name(weapon)
            name = re.sub(r"^Class \d+(, )?", "", name) if weapon.fire.falls_from else name
            name = joined((word for word in name.split(", ") if word.lower() != told), ", ")
            text = joined([wording.bands_text(weapon, self._measure), "" if shared else rule], " ")
            texts.setdefault(text, []).append(name)
        own = (
            f"{capitalised(names[0])}: {text}" if names[0] and len(texts) > 1 else text
            for text, names in texts.items()
        )
        return joined([*own, rules[0] if shared else ""], " ")


def _allowed(
    phrase: Varied[str], kind: ItemType, rules: FullThrustRules, key: str = ""
) -> Iterator[tuple[str, str]]:
    """Each text in a table, with its row, but for rows that these rules never use."""
    if not isinstance(phrase, Cases):
        yield key, phrase
        return
    if phrase.variable == HAS_CORE_SYSTEMS:
        if row := row_for(int(rules.core_systems), phrase.cases):
            yield from _allowed(phrase.cases[row], kind, rules, key)
        return
    option = kind.options.get(phrase.variable)
    for row, inner in phrase.cases.items():
        if not (option and row in option.banned):
            yield from _allowed(inner, kind, rules, row)
