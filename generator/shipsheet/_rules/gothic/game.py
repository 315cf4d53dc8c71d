"""Gothic Thrust as a `Game`."""

from collections.abc import Collection, Iterator, Mapping
from functools import cached_property, partial
from typing import get_args

from shipsheet._reading.findings import Finding, Place, error, warning
from shipsheet._reading.forms import Field, ParsedRecord
from shipsheet._rules.carried import Carried
from shipsheet._rules.combat.attacks import Offence
from shipsheet._rules.combat.defences import Defences
from shipsheet._rules.damage import NO_DAMAGE, Damage
from shipsheet._rules.derived import Derived
from shipsheet._rules.factions import faction_called
from shipsheet._rules.game import Check, Game
from shipsheet._rules.gothic import printed
from shipsheet._rules.gothic.arms import defences_of, offence_of
from shipsheet._rules.gothic.carried import DEFENCE_IDS, carried_by
from shipsheet._rules.gothic.convert import ProfileConverter, hits_in_type
from shipsheet._rules.gothic.derive import TITLES, derive
from shipsheet._rules.gothic.factions import FACTIONS, GothicFaction
from shipsheet._rules.gothic.profile import GothicProfile, ProfileKey, ship_fields
from shipsheet._rules.gothic.rules_check import check_rules_data
from shipsheet._rules.gothic.rules_data import FIGURES, GothicRules
from shipsheet._rules.gothic.ship import GothicShip
from shipsheet._rules.gothic.spelling import first_named
from shipsheet._rules.gothic.state import GothicState


def _check_hits(ship: GothicShip) -> Iterator[Finding]:
    if ship.profile.hits is None and not hits_in_type(ship.profile):
        message = "a ship needs a value for 'hits', or a type that gives them, such as Cruiser/8"
        found = error(ship.profile.place("type"), "missing-field", message)
        yield found._replace(absent_key="hits")
    own, typed = printed.read_count(ship.profile.hits or ""), hits_in_type(ship.profile)
    if own and own.value and typed and own.value != typed:
        message = (
            f"hits is {own.value}, but the type {ship.profile.type} gives {typed}; "
            f"the ship has {own.value}, so if that is wrong change hits, and otherwise the type"
        )
        yield warning(ship.profile.place("hits"), "two-readings", message)


def _remarks_on(key: ProfileKey, ship: GothicShip) -> Iterator[Finding]:
    """The conversion's findings on one key. Each names its ship, since a catalogue has dozens."""
    title = ship.profile.name or ship.profile.ship_class
    for found in (remark.finding for remark in ship.working.remarks if remark.key == key):
        yield found._replace(message=f"{title}: {found.message}") if title else found


class Gothic(Game[GothicShip]):
    sections = {"figures": FIGURES, "factions": FACTIONS}  # noqa: RUF012 (a ClassVar of `Game`)
    checks = (
        Check(_check_hits, ("type", "hits")),
        *(Check(partial(_remarks_on, key), (key,)) for key in get_args(ProfileKey)),
    )

    @cached_property
    def rules_data(self) -> GothicRules:
        return self.rules.section("figures", FIGURES)

    @property
    def factions(self) -> Mapping[str, GothicFaction]:
        return self.rules.section("factions", FACTIONS)

    def faction_called(self, word: str) -> GothicFaction | None:
        """The first faction whose `words` are in the text, or else the one with that name."""
        return faction_called(first_named(word, self.factions) or word, self.factions)

    def ship_fields(self) -> Mapping[str, Field]:
        return ship_fields(self.rules_data)

    def value_titles(self) -> Mapping[str, str]:
        return TITLES

    def design(self, entry: ParsedRecord) -> GothicShip:
        profile = GothicProfile(entry)
        faction = self.faction_called(profile.faction)
        return ProfileConverter(profile, self.rules_data).ship(faction, self.factions)

    def carried(self, design: GothicShip) -> tuple[Carried, ...]:
        return carried_by(design)

    def countable(self) -> Collection[str]:
        return [*self.rules_data.weapons, *DEFENCE_IDS]

    def sizes(self) -> Collection[str]:
        return self.rules_data.types

    def size_of(self, design: GothicShip) -> str | None:
        return first_named(design.profile.type, self.rules_data.types) or None

    def derive(self, design: GothicShip) -> Derived:
        return derive(design, self.rules_data)

    def state(self, design: GothicShip, damage: Damage = NO_DAMAGE) -> GothicState:
        return GothicState(design, damage, self.rules_data)

    def offence(self, ship: GothicState) -> Offence:
        return offence_of(ship)

    def defences(self, ship: GothicState) -> Defences:
        return defences_of(ship)

    def features(self, design: GothicShip) -> set[str]:
        needs = {weapon.kind.fires for weapon in design.weapons}
        needs |= {"craft" for bays in design.bays if bays.number}
        aboard = {
            "legs": design.legs,
            "thrust": not design.legs,
            "shields": design.shields,
            "holofields": design.holofields,
            "armour-boxes": design.profile.armour_boxes,
            "eldar": design.legs or design.holofields or design.eldar_ordnance,
        }
        return needs | {feature for feature, fitted in aboard.items() if fitted}

    def values_in_force(self, design: GothicShip) -> Mapping[tuple[Place, str], str]:
        hits = hits_in_type(design.profile)
        from_type = {(design.profile.place(), "hits"): str(hits)} if hits else {}
        return design.working.played_as | from_type

    def check_rules(self) -> Iterator[Finding]:
        return check_rules_data(self.rules_data)


GAME = Gothic
