"""Leviathan as a `Game`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from shipsheet._reading.findings import Finding
from shipsheet._reading.forms import Entry, Field
from shipsheet._reading.kinds import Kind
from shipsheet._rules.derived import Derived, Value
from shipsheet._rules.game import Explanation, Game
from shipsheet._rules.leviathan.checks import CHECKS
from shipsheet._rules.leviathan.derive import VALUE_TITLES, derive
from shipsheet._rules.leviathan.design import Design, convert
from shipsheet._rules.leviathan.figures import FIGURES, check_figures
from shipsheet._rules.leviathan.ship_form import ship_fields

if TYPE_CHECKING:
    from shipsheet._cards.model import Firepower, OddsTable
    from shipsheet._measure import Measure
    from shipsheet._pack.kit import Kit
    from shipsheet._sheets.model import Sheet


class Leviathan(Game[Design]):
    sections: ClassVar[Mapping[str, Kind[Any]]] = {"figures": FIGURES}
    checks = CHECKS

    def ship_fields(self) -> Mapping[str, Field]:
        return ship_fields(self.figures)

    def value_titles(self) -> Mapping[str, str]:
        return VALUE_TITLES

    def design(self, entry: Entry) -> Design:
        return convert(entry, self.figures)

    def derive(self, design: Design) -> Derived:
        return derive(design, self.figures)

    def sheet(self, design: Design, measure: Measure) -> Sheet:
        from shipsheet._rules.leviathan.sheet import sheet

        return sheet(design, self.figures, measure)

    def range_tables(self, designs: Sequence[Design], measure: Measure) -> Iterable[OddsTable]:
        from shipsheet._rules.leviathan.range_tables import range_tables

        return range_tables(designs, self.figures, measure)

    def firepower(self, design: Design) -> Firepower:
        from shipsheet._rules.leviathan.range_tables import firepower

        return firepower(design, self.figures)

    def kit(self, design: Design) -> Kit:
        from shipsheet._rules.leviathan.kit import kit

        return kit(design, self.figures)

    def card_facts(self, measure: Measure) -> Mapping[str, Value]:
        from shipsheet._rules.leviathan.facts import card_facts

        return card_facts(self.figures, measure)

    def card_needs(self, design: Design) -> set[str]:
        fitted = {
            "bays": design.bays,
            "missiles": design.launcher,
            "spinal": design.spinal,
            "fighters": design.fighters.dice,
            "small-craft": design.small_craft.dice,
        }
        return {need for need, aboard in fitted.items() if aboard}

    def systems(self) -> Mapping[str, Explanation]:
        from shipsheet._rules.leviathan.facts import systems

        return systems(self.figures)

    def check_rules(self) -> Iterator[Finding]:
        return check_figures(self.figures)


GAME = Leviathan
