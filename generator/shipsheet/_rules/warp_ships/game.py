"""Warp Ships, as the rest of the program sees it."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from shipsheet._reading.field_types import FieldType
from shipsheet._reading.findings import Finding
from shipsheet._reading.forms import Field, ParsedRecord
from shipsheet._rules.derived import Derived
from shipsheet._rules.game import FACTIONS, Game
from shipsheet._rules.warp_ships.checks import CHECKS
from shipsheet._rules.warp_ships.derive import VALUE_TITLES, derive
from shipsheet._rules.warp_ships.design import Design, design_of
from shipsheet._rules.warp_ships.figures import FIGURES, check_figures
from shipsheet._rules.warp_ships.ship_form import ship_fields


class WarpShips(Game[Design]):
    sections: ClassVar[Mapping[str, FieldType[Any]]] = {"figures": FIGURES, "factions": FACTIONS}
    checks = CHECKS

    def ship_fields(self) -> Mapping[str, Field]:
        return ship_fields(self.figures)

    def value_titles(self) -> Mapping[str, str]:
        return VALUE_TITLES

    def design(self, entry: ParsedRecord) -> Design:
        return design_of(entry, self.figures)

    def derive(self, design: Design) -> Derived:
        return derive(design)

    def features(self, design: Design) -> set[str]:
        kinds = {battery.weapon["kind"] for battery in design.batteries}
        return kinds | {"depletion" for battery in design.batteries if battery.depletes}

    def check_rules(self) -> Iterator[Finding]:
        return check_figures(self.figures)


GAME = WarpShips
