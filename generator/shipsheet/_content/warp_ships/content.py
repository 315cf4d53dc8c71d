"""The pages of Warp Ships."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from shipsheet._content.game_content import Explanation, GameContent
from shipsheet._content.looks import Build
from shipsheet._content.odds_table import OddsTable
from shipsheet._content.pack_items import PackItems
from shipsheet._content.sheet import SheetDesign
from shipsheet._content.warp_ships.build import build_of
from shipsheet._content.warp_ships.card_values import card_values, explanations
from shipsheet._content.warp_ships.odds_tables import odds_tables
from shipsheet._content.warp_ships.pack_items import pack_items
from shipsheet._content.warp_ships.sheet import sheet
from shipsheet._measure import Measure
from shipsheet._rules.warp_ships.design import WarpShip
from shipsheet._rules.warp_ships.game import WarpShips
from shipsheet._rules.warp_ships.state import WarpState


class WarpShipsContent(GameContent[WarpShips, WarpShip, WarpState]):
    technical_values: ClassVar[Mapping[str, str]] = {
        "max_per_target": "Conventional weapons on one target",
        "missile_depletion": "Depletion dice of its missiles",
    }

    def sheet(self, design: WarpShip, measure: Measure) -> SheetDesign:
        return sheet(design)

    def build(self, design: WarpShip) -> Build:
        return build_of(design)

    def range_tables(
        self, designs: Sequence[WarpShip], measure: Measure, targets: Sequence[WarpState] = ()
    ) -> Iterable[OddsTable]:
        return odds_tables(self.game.rules_data, designs, [each.design for each in targets])

    def pack_items(self, ship: WarpState) -> PackItems:
        return pack_items(ship)

    def card_values(self, designs: Sequence[WarpShip], measure: Measure) -> Mapping[str, object]:
        return card_values(self.game.rules_data)

    def explanations(self) -> Mapping[str, Explanation]:
        return dict(explanations(self.game.rules_data))


CONTENT = WarpShipsContent
