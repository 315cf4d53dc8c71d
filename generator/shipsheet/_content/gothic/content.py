"""The pages of Gothic Thrust."""

from collections.abc import Iterable, Mapping, Sequence

from shipsheet._content.firepower import Firepower
from shipsheet._content.game_content import Explanation, GameContent
from shipsheet._content.gothic.card_values import card_facts
from shipsheet._content.gothic.pack_items import kit
from shipsheet._content.gothic.range_tables import firepower, range_tables
from shipsheet._content.gothic.sheet import sheet
from shipsheet._content.gothic.wording import systems
from shipsheet._content.odds_table import OddsTable
from shipsheet._content.pack_items import PackItems
from shipsheet._content.sheet import Sheet
from shipsheet._measure import Measure
from shipsheet._reading.findings import Place
from shipsheet._rules.gothic.game import Gothic
from shipsheet._rules.gothic.ship import Ship


class GothicContent(GameContent[Gothic, Ship]):
    def sheet(self, design: Ship, measure: Measure) -> Sheet:
        return sheet(design, self.game.figures, measure)

    def range_tables(self, designs: Sequence[Ship], measure: Measure) -> Iterable[OddsTable]:
        return range_tables(self.game.figures, designs, measure)

    def firepower(self, design: Ship) -> Firepower:
        return firepower(self.game.figures, design)

    def pack_items(self, design: Ship) -> PackItems:
        return kit(design, self.game.figures)

    def card_values(self, designs: Sequence[Ship], measure: Measure) -> Mapping[str, object]:
        return card_facts(self.game.figures, measure)

    def explanations(self) -> Mapping[str, Explanation]:
        return systems(self.game.figures)

    def symbols_named(self) -> Iterable[tuple[str, Place]]:
        return (
            (kind["symbol"], kind.place("symbol")) for kind in self.game.figures["weapons"].values()
        )


CONTENT = GothicContent
