"""What Leviathan puts on pages. Its calculations are in `_rules/leviathan/`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from shipsheet._content.firepower import Firepower, firepower_of
from shipsheet._content.game_content import Explanation, GameContent
from shipsheet._content.leviathan.band_chart import band_chart
from shipsheet._content.leviathan.build import build_of
from shipsheet._content.leviathan.card_values import card_values
from shipsheet._content.leviathan.explanations import explanations
from shipsheet._content.leviathan.pack_items import pack_items
from shipsheet._content.leviathan.range_tables import range_tables
from shipsheet._content.leviathan.sheet import sheet
from shipsheet._content.looks import Build
from shipsheet._content.odds_table import OddsTable
from shipsheet._content.pack_items import PackItems
from shipsheet._content.range_bands import BandChart
from shipsheet._content.sheet import SheetDesign
from shipsheet._measure import Measure
from shipsheet._rules.leviathan.design import LeviathanShip
from shipsheet._rules.leviathan.game import Leviathan
from shipsheet._rules.leviathan.state import LeviathanState


class LeviathanContent(GameContent[Leviathan, LeviathanShip, LeviathanState]):
    technical_values: ClassVar[Mapping[str, str]] = {
        "hull_rows": "Hull rows",
        "crew_factors": "Crew factors",
    }
    figures_of_fittings = ("Screens",)

    def sheet(self, design: LeviathanShip, measure: Measure) -> SheetDesign:
        return sheet(design, measure)

    def build(self, design: LeviathanShip) -> Build:
        return build_of(design)

    def range_tables(
        self,
        designs: Sequence[LeviathanShip],
        measure: Measure,
        targets: Sequence[LeviathanState] = (),
    ) -> Iterable[OddsTable]:
        return range_tables(designs, self.game.rules_data, measure, for_a_game=bool(targets))

    def band_chart(
        self,
        designs: Sequence[LeviathanShip],
        measure: Measure,
        targets: Sequence[LeviathanState] = (),
    ) -> BandChart:
        return band_chart(designs, self.game.rules_data)

    def firepower(self, ship: LeviathanState) -> Firepower:
        target = "no screen or point defence, every weapon powered"
        return firepower_of(self.game.offence(ship), target)

    def pack_items(self, ship: LeviathanState) -> PackItems:
        return pack_items(ship)

    def card_values(
        self, designs: Sequence[LeviathanShip], measure: Measure
    ) -> Mapping[str, object]:
        return card_values(self.game.rules_data, measure)

    def explanations(self) -> Mapping[str, Explanation]:
        return explanations(self.game.rules_data)


CONTENT = LeviathanContent
