"""Warp Ships, as the rest of the program sees it."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar

from shipsheet._reading.field_types import FieldType
from shipsheet._reading.findings import Finding
from shipsheet._reading.forms import Field, ParsedRecord
from shipsheet._reading.words import fold
from shipsheet._rules.carried import Carried
from shipsheet._rules.combat.threats import HitChances
from shipsheet._rules.damage import NO_DAMAGE, Damage
from shipsheet._rules.derived import Derived
from shipsheet._rules.game import FACTIONS, Game
from shipsheet._rules.warp_ships.carried import carried_by
from shipsheet._rules.warp_ships.checks import CHECKS
from shipsheet._rules.warp_ships.derive import VALUE_TITLES, derive
from shipsheet._rules.warp_ships.design import WarpShip, design_of
from shipsheet._rules.warp_ships.rules_check import check_rules_data
from shipsheet._rules.warp_ships.rules_data import FIGURES, WarpRules
from shipsheet._rules.warp_ships.ship_form import ship_fields
from shipsheet._rules.warp_ships.state import WarpState
from shipsheet._rules.warp_ships.threats import hit_chances


class WarpShips(Game[WarpShip]):
    sections: ClassVar[Mapping[str, FieldType[Any]]] = {"figures": FIGURES, "factions": FACTIONS}
    checks = CHECKS

    @cached_property
    def rules_data(self) -> WarpRules:
        return self.rules.section("figures", FIGURES)

    def ship_fields(self) -> Mapping[str, Field]:
        return ship_fields(self.rules_data)

    def value_titles(self) -> Mapping[str, str]:
        return VALUE_TITLES

    def design(self, entry: ParsedRecord) -> WarpShip:
        return design_of(entry, self.rules_data)

    def carried(self, design: WarpShip) -> tuple[Carried, ...]:
        return carried_by(design)

    def countable(self) -> Collection[str]:
        return self.rules_data.weapons

    def sizes(self) -> Collection[str]:
        return self.rules_data.sizes

    def size_of(self, design: WarpShip) -> str:
        return fold(design.entry["size"])

    def derive(self, design: WarpShip) -> Derived:
        return derive(design)

    def state(self, design: WarpShip, damage: Damage = NO_DAMAGE) -> WarpState:
        return WarpState(design, damage)

    def hit_chances(self, attacker: WarpState, target: WarpState) -> Iterator[HitChances]:
        return hit_chances(attacker.armed, target.design)

    def features(self, design: WarpShip) -> set[str]:
        kinds = {battery.weapon.kind for battery in design.batteries}
        return kinds | {"depletion" for battery in design.batteries if battery.depletes}

    def check_rules(self) -> Iterator[Finding]:
        return check_rules_data(self.rules_data)


GAME = WarpShips
