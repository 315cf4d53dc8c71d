"""The pages of Gothic Thrust."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from shipsheet._content.firepower import Firepower, firepower_of
from shipsheet._content.game_content import Explanation, GameContent
from shipsheet._content.gothic.band_chart import band_chart
from shipsheet._content.gothic.build import build_of
from shipsheet._content.gothic.card_values import card_values
from shipsheet._content.gothic.pack_items import pack_items
from shipsheet._content.gothic.range_tables import range_tables
from shipsheet._content.gothic.sheet import foot_of, sheet
from shipsheet._content.gothic.wording import explanations
from shipsheet._content.looks import Build
from shipsheet._content.odds_table import OddsTable
from shipsheet._content.pack_items import PackItems
from shipsheet._content.range_bands import BandChart
from shipsheet._content.sheet import Figures, SheetDesign
from shipsheet._measure import Measure
from shipsheet._reading.findings import Place
from shipsheet._rules.combat.defences import Level
from shipsheet._rules.gothic.attacks import ARMOUR, BATTERY_ARMOUR, armoured, armours
from shipsheet._rules.gothic.game import Gothic
from shipsheet._rules.gothic.ship import GothicShip
from shipsheet._rules.gothic.state import GothicState


class GothicContent(GameContent[Gothic, GothicShip, GothicState]):
    layer_names = ("shield diamonds", "armour")
    technical_values: ClassVar[Mapping[str, str]] = {
        "hull_rows": "Hull rows",
        "crew_factors": "Crew factors",
        "diamonds": "Shield diamonds a turn",
    }

    def sheet(self, design: GothicShip, measure: Measure) -> SheetDesign:
        return sheet(design, self.game.rules_data, measure)

    def foot(self, ship: GothicState, measure: Measure) -> Figures:
        return foot_of(ship, measure)

    def build(self, design: GothicShip) -> Build:
        return build_of(design, self.game.rules_data)

    def range_tables(
        self, designs: Sequence[GothicShip], measure: Measure, targets: Sequence[GothicState] = ()
    ) -> Iterable[OddsTable]:
        return range_tables(self.game.rules_data, designs, measure)

    def band_chart(
        self, designs: Sequence[GothicShip], measure: Measure, targets: Sequence[GothicState] = ()
    ) -> BandChart:
        return band_chart(self.game.rules_data, designs, measure)

    def firepower(self, ship: GothicState) -> Firepower:
        armour = ship.rules.usual_armour
        target = f"armour {armour}+, no shields or turrets"
        return firepower_of(self.game.offence(ship), target, armoured(armour, ship.rules))

    def level_words(self, level: Level, ship: GothicState) -> str:
        if level.name in (ARMOUR, BATTERY_ARMOUR):
            return f"armour {armours(ship.rules)[level.value]}+ against this weapon"
        return level.name if level.value else ""

    def pack_items(self, ship: GothicState) -> PackItems:
        return pack_items(ship)

    def card_values(self, designs: Sequence[GothicShip], measure: Measure) -> Mapping[str, object]:
        return card_values(self.game.rules_data, self.game.factions, designs, measure)

    def explanations(self) -> Mapping[str, Explanation]:
        return explanations(self.game.rules_data)

    def symbols_named(self) -> Iterable[tuple[str, Place]]:
        kinds = self.game.rules_data.weapons.values()
        return ((kind.symbol, kind.place("symbol")) for kind in kinds)


CONTENT = GothicContent
