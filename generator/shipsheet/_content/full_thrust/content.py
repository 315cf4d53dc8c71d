"""The pages of the Full Thrust family."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from shipsheet._arcs import ALL_ROUND
from shipsheet._content.card import Topic
from shipsheet._content.firepower import Firepower, firepower_of
from shipsheet._content.full_thrust.band_chart import band_chart
from shipsheet._content.full_thrust.build import build_of
from shipsheet._content.full_thrust.card_levels import card_levels
from shipsheet._content.full_thrust.card_values import card_values, weapon_topics
from shipsheet._content.full_thrust.explain import explain_factions, explain_items
from shipsheet._content.full_thrust.pack_items import pack_items
from shipsheet._content.full_thrust.range_tables import range_tables, threshold_table
from shipsheet._content.full_thrust.sheet import foot_of, sheet_of
from shipsheet._content.full_thrust.tracks import track_topics
from shipsheet._content.game_content import Explanation, GameContent
from shipsheet._content.looks import Build
from shipsheet._content.odds_table import OddsTable
from shipsheet._content.pack_items import PackItems
from shipsheet._content.range_bands import BandChart
from shipsheet._content.sheet import Figures, SheetDesign
from shipsheet._measure import Measure
from shipsheet._reading.findings import Place
from shipsheet._rules.combat.defences import Level
from shipsheet._rules.full_thrust.attacks import ADVANCED_SCREEN, ECM, HOLOFIELD, SCREEN, STEALTH
from shipsheet._rules.full_thrust.defences import defences_of
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.game import FullThrust
from shipsheet._rules.full_thrust.state import FullThrustState
from shipsheet._rules.full_thrust.thresholds import for_rows
from shipsheet._rules.full_thrust.varying import leaves
from shipsheet._rules.sections import CARD
from shipsheet._wording import roll_text

_LEVELS = {
    SCREEN: "screen {}",
    ADVANCED_SCREEN: "advanced screen {}",
    STEALTH: "stealth {}",
    ECM: "ECM {}",
    HOLOFIELD: "a holofield",
}


class FullThrustContent(GameContent[FullThrust, FullThrustShip, FullThrustState]):
    layer_names = ("armour",)
    technical_values: ClassVar[Mapping[str, str]] = {
        "hull_rows": "Hull rows",
        "crew_factors": "Crew factors",
        "missiles": "Standard missiles in all",
        "heavy_per_turn": "Heavy missiles a turn",
    }
    figures_of_fittings = ("Armour", "Screen", "Stealth", "ECM")

    def sheet(self, design: FullThrustShip, measure: Measure) -> SheetDesign:
        return sheet_of(design, measure)

    def foot(self, ship: FullThrustState, measure: Measure) -> Figures:
        return foot_of(ship, measure)

    def build(self, design: FullThrustShip) -> Build:
        return build_of(design)

    def weapon_topics(
        self, designs: Sequence[FullThrustShip], group: str, measure: Measure
    ) -> Iterable[Topic]:
        game = self.game
        if group == "tracks":
            fitted = (each.rules for design in designs for each in design.tracks)
            return track_topics(fitted if designs else game.catalogue.tracks.values())
        return weapon_topics(game.catalogue, game.rules_data, designs, group, self._told(), measure)

    def _told(self) -> set[str]:
        """What has a topic of its own on the card."""
        return {
            need for topic in self.game.rules.section("card", CARD).values() for need in topic.needs
        }

    def range_tables(
        self,
        designs: Sequence[FullThrustShip],
        measure: Measure,
        targets: Sequence[FullThrustState] = (),
    ) -> Iterable[OddsTable]:
        rules, defences = self.game.rules_data, [*map(defences_of, targets)]
        yield from range_tables(self.game.catalogue, rules, designs, measure, defences)
        yield threshold_table(rules, self._own_thresholds())

    def band_chart(
        self,
        designs: Sequence[FullThrustShip],
        measure: Measure,
        targets: Sequence[FullThrustState] = (),
    ) -> BandChart:
        defences = [*map(defences_of, targets)]
        return band_chart(self.game.catalogue, self.game.rules_data, designs, defences)

    def _own_thresholds(self) -> dict[str, list[int]]:
        game, catalogue = self.game, self.game.catalogue
        if game.rules.layers[-1].built_in:  # ours have none, and reading every item is slow
            return {}
        given = {each.name: each.thresholds for each in game.factions.values()}
        given |= {
            f"With {catalogue[id].name}": catalogue[id].thresholds for id in catalogue.allowed
        }
        rows = len(game.rules_data.hull.thresholds)
        return {name: for_rows(rolls, rows) for name, rolls in given.items() if rolls}

    def firepower(self, ship: FullThrustState) -> Firepower:
        power = firepower_of(self.game.offence(ship), "a ship with no stealth or defences")
        return power._replace(note=ship.design.rules.aft_fire) if _fires_aft(ship) else power

    def level_words(self, level: Level, ship: FullThrustState) -> str:
        return _LEVELS.get(level.name, "").format(level.value) if level.value else ""

    def pack_items(self, ship: FullThrustState) -> PackItems:
        return pack_items(ship)

    def card_values(
        self, designs: Sequence[FullThrustShip], measure: Measure
    ) -> Mapping[str, object]:
        game = self.game
        rows = card_levels(game.catalogue, game.rules_data, designs).checked_rows
        own = [
            [who, *map(roll_text, rolls[:rows])] for who, rolls in self._own_thresholds().items()
        ]
        return card_values(
            game.catalogue, game.rules_data, game.factions, designs, self._told(), measure
        ) | {"own_threshold_rows": own}

    def explanations(self) -> Mapping[str, Explanation]:
        return explain_factions(self.game.factions, self.game.rules_data) | explain_items(
            self.game.catalogue, self.game.rules_data
        )

    def symbols_named(self) -> Iterable[tuple[str, Place]]:
        for kind in map(self.game.catalogue.__getitem__, self.game.catalogue):
            yield from ((symbol, kind.place("symbol")) for symbol in leaves(kind.symbol))


def _fires_aft(ship: FullThrustState) -> bool:
    """With anything but point defence."""
    for mounting in ship.mountings:
        for item, number in mounting.systems:
            fires = item.kind.is_armament and item.kind.is_aimed
            armed = fires and (item.kind.fire or item.kind.warhead)
            if number and armed and "A" in (item.arcs or mounting.arcs or ALL_ROUND):
                return True
    return False


CONTENT = FullThrustContent
