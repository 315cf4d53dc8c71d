"""Leviathan as a `Game`."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from shipsheet._reading.field_types import FieldType
from shipsheet._reading.findings import Finding
from shipsheet._reading.forms import Field, ParsedRecord
from shipsheet._rules.derived import Derived
from shipsheet._rules.game import FACTIONS, Game
from shipsheet._rules.leviathan.checks import CHECKS
from shipsheet._rules.leviathan.derive import VALUE_TITLES, derive
from shipsheet._rules.leviathan.design import Design, convert
from shipsheet._rules.leviathan.figures import FIGURES, check_figures
from shipsheet._rules.leviathan.ship_form import ship_fields


class Leviathan(Game[Design]):
    sections: ClassVar[Mapping[str, FieldType[Any]]] = {"figures": FIGURES, "factions": FACTIONS}
    checks = CHECKS

    def ship_fields(self) -> Mapping[str, Field]:
        return ship_fields(self.figures)

    def value_titles(self) -> Mapping[str, str]:
        return VALUE_TITLES

    def design(self, entry: ParsedRecord) -> Design:
        return convert(entry, self.figures)

    def derive(self, design: Design) -> Derived:
        return derive(design, self.figures)

    def features(self, design: Design) -> set[str]:
        fitted = {
            "bays": design.bays,
            "missiles": design.launcher,
            "spinal": design.spinal,
            "fighters": design.fighters.dice,
            "small-craft": design.small_craft.dice,
        }
        return {need for need, aboard in fitted.items() if aboard}

    def check_rules(self) -> Iterator[Finding]:
        return check_figures(self.figures)


GAME = Leviathan
