"""The Full Thrust family."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from shipsheet._reading.field_types import FieldType, Raw
from shipsheet._reading.findings import Finding, Place
from shipsheet._reading.forms import Field, ParsedRecord
from shipsheet._reading.nodes import Node
from shipsheet._rules.derived import Derived
from shipsheet._rules.full_thrust import ship_form
from shipsheet._rules.full_thrust.catalogue import ITEMS, KEYS, Catalogue, variant_words
from shipsheet._rules.full_thrust.checks import CHECKS
from shipsheet._rules.full_thrust.derive import derive, value_titles
from shipsheet._rules.full_thrust.design import SHIP_VARIABLES, Design
from shipsheet._rules.full_thrust.figures import FACTIONS, FIGURES, FullThrustFaction
from shipsheet._rules.full_thrust.limits import LIMITS
from shipsheet._rules.game import Game
from shipsheet._rules.outfitting import ItemOnOffer, PricedItem


class FullThrust(Game[Design]):
    sections: ClassVar[Mapping[str, FieldType[Any]]] = {
        "figures": FIGURES,
        "factions": FACTIONS,
        "items": ITEMS,
        "keys": KEYS,
        "limits": LIMITS,
        **dict.fromkeys(("only", "bans", "allow"), Raw()),  # the catalogue reads these by layer
    }
    checks = CHECKS

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.rules)

    @property
    def factions(self) -> Mapping[str, FullThrustFaction]:
        return self.rules.section("factions", FACTIONS)

    def ship_fields(self) -> Mapping[str, Field]:
        return ship_form.ship_fields(self.figures, self.factions, self.catalogue)

    def refused_keys(self) -> Mapping[str, tuple[str, str]]:
        return self._refused_keys

    @cached_property
    def _refused_keys(self) -> Mapping[str, tuple[str, str]]:
        return ship_form.refused_keys(self.figures, self.catalogue)

    def other_ids(self) -> Mapping[str, str]:
        catalogue = self.catalogue
        return {word: id for word, id in catalogue.aliases.items() if word not in catalogue}

    def value_titles(self) -> Mapping[str, str]:
        return value_titles(self.figures)

    def design(self, entry: ParsedRecord) -> Design:
        return Design(entry, self.figures, self.factions, self.catalogue)

    def derive(self, design: Design) -> Derived:
        return derive(design)

    def stated_hint(self, design: Design, key: str, stated: Node) -> str:
        from shipsheet._rules.full_thrust.stated_hints import stated_hint

        return stated_hint(self, design, key, stated)

    def allowed_features(self) -> set[str]:
        kinds = {id: self.catalogue[id] for id in self.catalogue.allowed}
        tallies = {name for kind in kinds.values() for name in (kind["group"], *kind["adds"])}
        variants = {f"{id}-{word}" for id, kind in kinds.items() for word in variant_words(kind)}
        return {*kinds, *tallies, *variants, *SHIP_VARIABLES, "whole-rule-set"}

    def features(self, design: Design) -> set[str]:
        """The ids of its items, their groups, and the tallies and figures that are not 0."""
        have = {name for name in design.variables if design.has(name)}
        if any(part.data("point_defence") for part in design.parts):
            have.add("point-defence")
        return have | {part.kind["group"] for part in design.parts}

    def items_on_offer(self, kind: FieldType[Any]) -> Sequence[ItemOnOffer]:
        from shipsheet._rules.full_thrust.outfitting import models_of

        return models_of(kind, self.catalogue) if isinstance(kind, ship_form.ItemKind) else ()

    def priced_items(self, design: Design) -> Mapping[Place, PricedItem]:
        from shipsheet._rules.full_thrust.outfitting import fittings_of

        return fittings_of(design)

    def check_rules(self) -> Iterator[Finding]:
        from shipsheet._rules.full_thrust.rules_check import check_data

        return check_data(self.rules, self.figures, self.factions, self.catalogue)


GAME = FullThrust
