"""The Full Thrust family."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from shipsheet._numbers import Exact
from shipsheet._reading.field_types import FieldType, Raw
from shipsheet._reading.findings import Finding, Place
from shipsheet._reading.forms import Field, ParsedRecord
from shipsheet._reading.nodes import Node, Pairs
from shipsheet._rules.carried import Carried
from shipsheet._rules.combat.attacks import Offence
from shipsheet._rules.combat.defences import Defences
from shipsheet._rules.damage import NO_DAMAGE, Damage
from shipsheet._rules.derived import Derived
from shipsheet._rules.full_thrust import ship_form
from shipsheet._rules.full_thrust.block_words import BLOCK_WORDS
from shipsheet._rules.full_thrust.carried import carried_by
from shipsheet._rules.full_thrust.catalogue import ITEMS, KEYS, Catalogue, variant_words
from shipsheet._rules.full_thrust.checks import CHECKS
from shipsheet._rules.full_thrust.defences import defences_of
from shipsheet._rules.full_thrust.derive import derive, value_titles
from shipsheet._rules.full_thrust.design import HAS_CORE_SYSTEMS, SHIP_VARIABLES, FullThrustShip
from shipsheet._rules.full_thrust.limits import LIMITS
from shipsheet._rules.full_thrust.losses import points_lost
from shipsheet._rules.full_thrust.offence import offence_of
from shipsheet._rules.full_thrust.outfitting import items_on_offer, priced_items, values_in_force
from shipsheet._rules.full_thrust.phrases import PhraseError
from shipsheet._rules.full_thrust.rules_check import check_data
from shipsheet._rules.full_thrust.rules_data import (
    FACTIONS,
    FIGURES,
    FullThrustFaction,
    FullThrustRules,
)
from shipsheet._rules.full_thrust.state import FullThrustState
from shipsheet._rules.full_thrust.stated_hints import stated_hint
from shipsheet._rules.full_thrust.track_rules import TRACKS
from shipsheet._rules.full_thrust.varying import if_any
from shipsheet._rules.game import Game
from shipsheet._rules.outfitting import ItemOnOffer, PricedItem

_TRAITS: dict[str, Callable[[FullThrustShip], bool]] = {  # more features that a card may name
    "civilian-sensors": lambda ship: not ship.military_sensors,
    "deep-hull": lambda ship: ship.hull_rows > 4,
    "stealth-2": lambda ship: ship.stealth + ship.has("stealth-field") >= 2,
}


class FullThrust(Game[FullThrustShip]):
    sections: ClassVar[Mapping[str, FieldType[Any]]] = {
        "figures": FIGURES,
        "factions": FACTIONS,
        "items": ITEMS,
        "tracks": TRACKS,
        "keys": KEYS,
        "limits": LIMITS,
        "stat_blocks": BLOCK_WORDS,
        **dict.fromkeys(("only", "bans", "allow"), Raw()),  # the catalogue reads these by layer
    }
    checks = CHECKS

    @cached_property
    def rules_data(self) -> FullThrustRules:
        """The figures, without those that the bans of house rules leave nothing to apply to."""
        figures = self.rules.section("figures", FIGURES)
        if not self.rules.layers[-1].built_in:
            kinds = {id: self.catalogue[id] for id in self.catalogue.allowed}
            if not any(id == "stealth-hull" or "stealth-field" in kinds[id].adds for id in kinds):
                figures.stealth = None
            heavy = {name for name, warhead in figures.warheads.items() if warhead.heavy}
            figures.heavy_missiles &= any(kind.warhead in heavy for kind in kinds.values())
        return figures

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.rules, guided=bool(self.rules.section("figures", FIGURES).guidance))

    @property
    def factions(self) -> Mapping[str, FullThrustFaction]:
        return self.rules.section("factions", FACTIONS)

    def ship_fields(self) -> Mapping[str, Field]:
        return ship_form.ship_fields(self.rules_data, self.factions, self.catalogue, self.item_type)

    def refused_keys(self) -> Mapping[str, tuple[str, str]]:
        return self._refused_keys

    @cached_property
    def _refused_keys(self) -> Mapping[str, tuple[str, str]]:
        return ship_form.refused_keys(self.rules_data, self.catalogue)

    def other_ids(self) -> Mapping[str, str]:
        catalogue = self.catalogue
        return {word: id for word, id in catalogue.aliases.items() if word not in catalogue}

    @cached_property
    def item_type(self) -> ship_form.ItemFieldType:
        return ship_form.ItemFieldType(self.catalogue)

    def item_in_full(self, item: Node) -> Node:
        try:
            full = self.item_type.in_full(item)
        except PhraseError:
            return item
        return full if isinstance(full, Pairs) and full.text("type") in self.catalogue else item

    def takes_arcs(self, kind: str) -> bool:
        id = self.catalogue.id_of(kind)
        return bool(id and self.catalogue[id].arcs)

    def value_titles(self) -> Mapping[str, str]:
        return value_titles(self.rules_data)

    def design(self, entry: ParsedRecord) -> FullThrustShip:
        return FullThrustShip(entry, self.rules_data, self.factions, self.catalogue)

    def carried(self, design: FullThrustShip) -> tuple[Carried, ...]:
        return carried_by(design)

    def derive(self, design: FullThrustShip) -> Derived:
        return derive(design)

    def countable(self) -> Collection[str]:
        return self.catalogue.names_counted

    def amount_of(self, design: FullThrustShip, name: str) -> Exact:
        return design.has(name)

    def sizes(self) -> Collection[str]:
        return self.rules_data.sizes

    def size_of(self, design: FullThrustShip) -> str | None:
        sizes = self.rules_data.sizes
        reached = (size for size, least_mass in sizes.items() if design.mass >= least_mass)
        return max(reached, key=sizes.__getitem__, default=None)

    def stated_hint(self, design: FullThrustShip, key: str, stated: Node) -> str:
        return stated_hint(self, design, key, stated)

    def state(self, design: FullThrustShip, damage: Damage = NO_DAMAGE) -> FullThrustState:
        return FullThrustState(design, damage)

    def offence(self, ship: FullThrustState) -> Offence:
        return offence_of(ship)

    def defences(self, ship: FullThrustState) -> Defences:
        return defences_of(ship)

    def points_lost(self, ship: FullThrustState) -> Exact:
        return points_lost(ship)

    def item_count(self, ship: FullThrustState) -> int:
        return ship.design.item_count

    def allowed_features(self) -> set[str]:
        kinds = {id: self.catalogue[id] for id in self.catalogue.allowed}
        tallies = {name for kind in kinds.values() for name in (kind.group, *kind.adds)}
        variants = {f"{id}-{word}" for id, kind in kinds.items() for word in variant_words(kind)}
        features = {
            *kinds,
            *tallies,
            *variants,
            *SHIP_VARIABLES,
            *_TRAITS,
            "whole-rule-set",
            self._movement,
        }
        return features if self.rules_data.core_systems else features - {HAS_CORE_SYSTEMS}

    def features(self, design: FullThrustShip) -> set[str]:
        """Its items, with their groups and kinds, and the tallies and figures that are not 0."""
        have = {name for name in design.variables if design.has(name)}
        if any(if_any(part.kind.point_defence, part.variables) for part in design.parts):
            have.add("point-defence")
        have |= {name for name, holds in _TRAITS.items() if holds(design)}
        for part in design.parts:
            have |= {f"{part.id}-{v}" for v in part.variables.values() if isinstance(v, str)}
        return have | {self._movement, *(part.kind.group for part in design.parts)}

    @property
    def _movement(self) -> str:
        return "vector-movement" if self.rules_data.movement.vector else "cinematic-movement"

    def items_on_offer(self, field_type: FieldType[Any]) -> Sequence[ItemOnOffer]:
        if not isinstance(field_type, ship_form.ItemFieldType):
            return ()
        return items_on_offer(field_type, self.catalogue)

    def priced_items(
        self, design: FullThrustShip, only: Place | None = None
    ) -> Mapping[Place, PricedItem]:
        return priced_items(design, only)

    def bill_totals(self, design: FullThrustShip) -> tuple[Exact, Exact]:
        return design.mass_used, design.points

    def values_in_force(self, design: FullThrustShip) -> Mapping[tuple[Place, str], str]:
        return values_in_force(design)

    def check_rules(self) -> Iterator[Finding]:
        return check_data(self.rules, self.rules_data, self.factions, self.catalogue)


GAME = FullThrust
