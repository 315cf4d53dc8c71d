"""What Leviathan calculates. What it puts on pages is in `_content/leviathan/`."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar

from shipsheet._reading.field_types import FieldType
from shipsheet._reading.findings import Finding
from shipsheet._reading.forms import Field, ParsedRecord
from shipsheet._reading.records import RecordOf
from shipsheet._reading.words import fold
from shipsheet._rules.carried import Carried
from shipsheet._rules.combat.attacks import Offence
from shipsheet._rules.combat.defences import Defences
from shipsheet._rules.damage import NO_DAMAGE, Damage
from shipsheet._rules.derived import Derived
from shipsheet._rules.game import FACTIONS, Game
from shipsheet._rules.leviathan.arms import defences_of, offence_of
from shipsheet._rules.leviathan.carried import CARRIED_IDS, carried_by
from shipsheet._rules.leviathan.checks import CHECKS
from shipsheet._rules.leviathan.derive import VALUE_TITLES, derive
from shipsheet._rules.leviathan.design import LeviathanShip, convert
from shipsheet._rules.leviathan.rules_check import check_rules_data
from shipsheet._rules.leviathan.rules_data import LeviathanRules
from shipsheet._rules.leviathan.ship_form import ship_fields
from shipsheet._rules.leviathan.state import LeviathanState

_FIGURES = RecordOf(LeviathanRules)


class Leviathan(Game[LeviathanShip]):
    sections: ClassVar[Mapping[str, FieldType[Any]]] = {"figures": _FIGURES, "factions": FACTIONS}
    checks = CHECKS

    @cached_property
    def rules_data(self) -> LeviathanRules:
        return self.rules.section("figures", _FIGURES)

    def check_rules(self) -> Iterator[Finding]:
        return check_rules_data(self.rules_data)

    def ship_fields(self) -> Mapping[str, Field]:
        return ship_fields(self.rules_data)

    def design(self, entry: ParsedRecord) -> LeviathanShip:
        return convert(entry, self.faction_name(entry["faction"]), self.rules_data)

    def value_titles(self) -> Mapping[str, str]:
        return VALUE_TITLES

    def carried(self, design: LeviathanShip) -> tuple[Carried, ...]:
        return carried_by(design)

    def countable(self) -> Collection[str]:
        return CARRIED_IDS

    def sizes(self) -> Collection[str]:
        return self.rules_data.types

    def size_of(self, design: LeviathanShip) -> str:
        return fold(design.type_name)

    def derive(self, design: LeviathanShip) -> Derived:
        return derive(design)

    def state(self, design: LeviathanShip, damage: Damage = NO_DAMAGE) -> LeviathanState:
        return LeviathanState(design, damage)

    def offence(self, ship: LeviathanState) -> Offence:
        return offence_of(ship)

    def defences(self, ship: LeviathanState) -> Defences:
        return defences_of(ship)

    def features(self, design: LeviathanShip) -> set[str]:
        aboard = {
            "bays": design.bays,
            "missiles": design.salvo,
            "spinal": design.spinal,
            "fighters": design.fighters.dice,
            "small-craft": design.small_craft.dice,
        }
        return {feature for feature, fitted in aboard.items() if fitted}


GAME = Leviathan
