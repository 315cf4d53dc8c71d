"""The pages of Leviathan."""

from collections.abc import Iterable, Mapping, Sequence

from shipsheet._content.firepower import Firepower
from shipsheet._content.game_content import Explanation, GameContent
from shipsheet._content.leviathan.card_values import card_facts, systems
from shipsheet._content.leviathan.pack_items import kit
from shipsheet._content.leviathan.range_tables import firepower, range_tables
from shipsheet._content.leviathan.sheet import sheet
from shipsheet._content.odds_table import OddsTable
from shipsheet._content.pack_items import PackItems
from shipsheet._content.sheet import Sheet
from shipsheet._measure import Measure
from shipsheet._rules.leviathan.design import Design
from shipsheet._rules.leviathan.game import Leviathan


class LeviathanContent(GameContent[Leviathan, Design]):
    def sheet(self, design: Design, measure: Measure) -> Sheet:
        return sheet(design, self.game.figures, measure)

    def range_tables(self, designs: Sequence[Design], measure: Measure) -> Iterable[OddsTable]:
        return range_tables(designs, self.game.figures, measure)

    def firepower(self, design: Design) -> Firepower:
        return firepower(design, self.game.figures)

    def pack_items(self, design: Design) -> PackItems:
        return kit(design, self.game.figures)

    def card_values(self, designs: Sequence[Design], measure: Measure) -> Mapping[str, object]:
        return card_facts(self.game.figures, measure)

    def explanations(self) -> Mapping[str, Explanation]:
        return systems(self.game.figures)


CONTENT = LeviathanContent
