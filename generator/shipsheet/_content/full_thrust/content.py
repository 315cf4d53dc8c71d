"""The pages of the Full Thrust family."""

from collections.abc import Iterable, Mapping, Sequence

from shipsheet._content.firepower import Firepower
from shipsheet._content.full_thrust.card_values import card_facts
from shipsheet._content.full_thrust.explain import explain_factions, explain_items
from shipsheet._content.full_thrust.firepower import firepower_of
from shipsheet._content.full_thrust.pack_items import kit
from shipsheet._content.full_thrust.range_tables import range_tables
from shipsheet._content.full_thrust.sheet import sheet_of
from shipsheet._content.game_content import Explanation, GameContent
from shipsheet._content.odds_table import OddsTable
from shipsheet._content.pack_items import PackItems
from shipsheet._content.sheet import Sheet
from shipsheet._measure import Measure
from shipsheet._reading.findings import Place
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.game import FullThrust
from shipsheet._rules.full_thrust.varying import leaves
from shipsheet._rules.sections import CARD


class FullThrustContent(GameContent[FullThrust, Design]):
    def sheet(self, design: Design, measure: Measure) -> Sheet:
        return sheet_of(design, measure)

    def range_tables(self, designs: Sequence[Design], measure: Measure) -> Iterable[OddsTable]:
        return range_tables(self.game.catalogue, self.game.figures, designs, measure)

    def firepower(self, design: Design) -> Firepower:
        return firepower_of(design)

    def pack_items(self, design: Design) -> PackItems:
        return kit(design)

    def card_values(self, designs: Sequence[Design], measure: Measure) -> Mapping[str, object]:
        return card_facts(
            self.game.catalogue,
            self.game.figures,
            self.game.factions,
            designs,
            {
                need
                for topic in self.game.rules.section("card", CARD).values()
                for need in topic.needs
            },
            measure,
        )

    def explanations(self) -> Mapping[str, Explanation]:
        return explain_factions(self.game.factions, self.game.figures) | explain_items(
            self.game.catalogue, self.game.figures
        )

    def symbols_named(self) -> Iterable[tuple[str, Place]]:
        for kind in map(self.game.catalogue.__getitem__, self.game.catalogue):
            yield from ((symbol, kind.place("symbol")) for symbol in leaves(kind["symbol"]))


CONTENT = FullThrustContent
