"""Warp Ships, as the rest of the program sees it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from shipsheet._reading.findings import Finding
from shipsheet._reading.forms import Entry, Field
from shipsheet._reading.kinds import Kind
from shipsheet._rules.derived import Derived, Value
from shipsheet._rules.game import Explanation, Game
from shipsheet._rules.warp_ships.checks import CHECKS
from shipsheet._rules.warp_ships.derive import VALUE_TITLES, derive
from shipsheet._rules.warp_ships.design import Design, design_of
from shipsheet._rules.warp_ships.figures import FIGURES, check_figures
from shipsheet._rules.warp_ships.ship_form import ship_fields

if TYPE_CHECKING:
    from shipsheet._cards.model import OddsTable
    from shipsheet._measure import Measure
    from shipsheet._pack.kit import Kit
    from shipsheet._sheets.model import Sheet


class WarpShips(Game[Design]):
    sections: ClassVar[Mapping[str, Kind[Any]]] = {"figures": FIGURES}
    checks = CHECKS

    def ship_fields(self) -> Mapping[str, Field]:
        return ship_fields(self.figures)

    def value_titles(self) -> Mapping[str, str]:
        return VALUE_TITLES

    def design(self, entry: Entry) -> Design:
        return design_of(entry, self.figures)

    def derive(self, design: Design) -> Derived:
        return derive(design)

    def sheet(self, design: Design, measure: Measure) -> Sheet:
        from shipsheet._rules.warp_ships.sheet import sheet

        return sheet(design)

    def range_tables(self, designs: Sequence[Design], measure: Measure) -> Iterable[OddsTable]:
        from shipsheet._rules.warp_ships.odds_tables import odds_tables

        return odds_tables(self.figures, designs)

    def firepower(self, design: Design) -> None:
        """The game has neither ranges nor arcs."""

    def kit(self, design: Design) -> Kit:
        from shipsheet._rules.warp_ships.kit import kit

        return kit(design)

    def card_facts(self, measure: Measure) -> Mapping[str, Value]:
        from shipsheet._rules.warp_ships.facts import card_facts

        return card_facts(self.figures)

    def card_needs(self, design: Design) -> set[str]:
        kinds = {battery.weapon["kind"] for battery in design.batteries}
        return kinds | {"depletion" for battery in design.batteries if battery.depletes}

    def systems(self) -> Mapping[str, Explanation]:
        from shipsheet._rules.warp_ships.facts import explanations

        return dict(explanations(self.figures))

    def check_rules(self) -> Iterator[Finding]:
        return check_figures(self.figures)


GAME = WarpShips
