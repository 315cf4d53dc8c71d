"""What a family of games calculates. Each subpackage has one `Game`, named `GAME` in `game.py`.

What the family puts on pages is its `GameContent`, in `_content/`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from shipsheet._art import OwnSymbol
from shipsheet._numbers import Exact
from shipsheet._reading import limits
from shipsheet._reading.field_types import FieldType
from shipsheet._reading.findings import Finding, Place
from shipsheet._reading.forms import Field, Form, MapOf, ParsedMap, ParsedRecord
from shipsheet._reading.nodes import Node
from shipsheet._reading.records import Record, RecordOf
from shipsheet._rules.carried import Carried
from shipsheet._rules.combat.attacks import Offence
from shipsheet._rules.combat.defences import Defences
from shipsheet._rules.combat.threats import HitChances
from shipsheet._rules.common_keys import ship_form
from shipsheet._rules.damage import NO_DAMAGE, Damage
from shipsheet._rules.derived import Derived, bill_totals
from shipsheet._rules.factions import Faction, faction_called
from shipsheet._rules.inventory import Inventory
from shipsheet._rules.outfitting import ItemOnOffer, PricedItem
from shipsheet._rules.ruleset import RuleSet
from shipsheet._rules.sections import Explained
from shipsheet._rules.state import ShipState
from shipsheet._rules.symbols import own_symbols

Design = TypeVar("Design")
E = TypeVar("E", bound=Explained)

FACTIONS = MapOf(RecordOf(Faction))


class Check(NamedTuple):
    """One rule. It yields findings, and neither prints nor raises.

    `uses` names the ship file's keys that it rests on: it still runs when others cannot be read.
    With none given, it runs only on a file that was read whole. Where its advice takes long to
    work out, `brief` gives the same findings without it.
    """

    run: Callable[[Any], Iterable[Finding]]
    uses: tuple[str, ...] | None = None
    brief: Callable[[Any], Iterable[Finding]] | None = None


class Game(ABC, Generic[Design]):
    """The arithmetic of one family, bound to one rule set's data."""

    sections: ClassVar[Mapping[str, FieldType[Any]]]
    """The form of each section that its rules files may have, `figures` among them."""
    checks: ClassVar[Sequence[Check]]

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules

    @property
    @abstractmethod
    def rules_data(self) -> Record:
        """The `figures` section."""

    @property
    def factions(self) -> Mapping[str, Faction]:
        return self.rules.section("factions", FACTIONS)

    @cached_property
    def own_symbols(self) -> dict[str, tuple[OwnSymbol, Place]]:
        return own_symbols(self.rules)

    def faction_called(self, word: str) -> Faction | None:
        """The faction that a ship file means by this word, if the rules know it."""
        return faction_called(word, self.factions)

    def faction_name(self, word: str) -> str:
        """The name of that faction, or the word itself if the rules do not know it."""
        faction = self.faction_called(word)
        return faction.name if faction else word

    @cached_property
    def ship_form(self) -> Form:
        """All that a ship file may hold."""
        return ship_form(self.rules, self.ship_fields(), self.value_titles(), self.refused_keys)

    @abstractmethod
    def ship_fields(self) -> Mapping[str, Field]:
        """The keys of a ship file, beside those that every rule set has."""

    def refused_keys(self) -> Mapping[str, tuple[str, str]]:
        """Keys of other rule sets in this family, each with a code and a message."""
        return {}

    def other_ids(self) -> Mapping[str, str]:
        """Each other word that a file may use for an item, with the item's id."""
        return {}

    def item_in_full(self, item: Node) -> Node:
        """The item as keys, if it is in a player's words that can be read; or else as it is."""
        return item

    def takes_arcs(self, kind: str) -> bool:
        """Whether an item of this type may be given `arcs`."""
        return False

    @abstractmethod
    def value_titles(self) -> Mapping[str, str]:
        """The keys of the derived values, each with a few words on what it is."""

    @abstractmethod
    def design(self, entry: ParsedRecord) -> Design:
        """The ship in the family's own terms. Keys in `entry.broken` hold stand-ins."""

    @abstractmethod
    def derive(self, design: Design) -> Derived:
        """Every value of `value_titles`, legal ship or not."""

    @abstractmethod
    def carried(self, design: Design) -> tuple[Carried, ...]:
        """Its weapons, defences and other fittings, as built."""

    @abstractmethod
    def countable(self) -> Collection[str]:
        """The items and tallies that a fleet's limit may add up."""

    def amount_of(self, design: Design, name: str) -> Exact:
        """How much it has of one of those, as built."""
        return sum(each.number for each in self.carried(design) if each.id == name)

    @abstractmethod
    def sizes(self) -> Collection[str]:
        """The sizes or types of ship that a fleet's limit may be about."""

    @abstractmethod
    def size_of(self, design: Design) -> str | None:
        """One of those, unless its file gives none that the rules know."""

    def stated_hint(self, design: Design, key: str, stated: Node) -> str:
        """Why an author may have come to another figure."""
        return ""

    @abstractmethod
    def state(self, design: Design, damage: Damage = NO_DAMAGE) -> ShipState[Design]:
        """The ship as it is with that damage. The methods below take the family's own kind."""

    def inventory(self, design: Design) -> Inventory:
        """All that the design can lose."""
        return self.state(design).inventory

    def points_lost(self, ship: Any) -> Exact | None:
        """The share of its bill that the damage stands for, in a game that has a bill."""
        return None

    def offence(self, ship: Any) -> Offence:
        """The records of all that a ship in that state can fire."""
        return Offence()

    def defences(self, ship: Any) -> Defences | None:
        """The records of all that protects it. A game with no hull boxes has `hit_chances`."""
        return None

    def hit_chances(self, attacker: Any, target: Any) -> Iterable[HitChances]:
        return ()

    def item_count(self, ship: Any) -> int:
        """The ship's size, for the limit on a job. Every few boxes count as one item."""
        return sum(max(1, group.size // limits.BOXES_TO_AN_ITEM) for group in ship.inventory)

    @abstractmethod
    def features(self, design: Design) -> set[str]:
        """What this ship has, in the words that `needs` uses in rules files."""

    def allowed_features(self) -> set[str] | None:
        """All that `features` can give under these rules, where bans may leave less than all."""
        return None

    def items_on_offer(self, field_type: FieldType[Any]) -> Sequence[ItemOnOffer]:
        """For the designer: what a list with entries of this type may hold."""
        return ()

    def priced_items(self, design: Design, only: Place | None = None) -> Mapping[Place, PricedItem]:
        """For the designer: the price of each such entry, or of one, by its place in the file."""
        return {}

    def bill_totals(self, design: Design) -> tuple[Exact, Exact]:
        """The mass and the points of its bill, which a family may know without writing that."""
        return bill_totals(self.derive(design).bill)

    def values_in_force(self, design: Design) -> Mapping[tuple[Place, str], str]:
        """For the designer: what is taken for a key that is left out, by its mapping's place."""
        return {}

    @abstractmethod
    def check_rules(self) -> Iterator[Finding]:
        """Faults in the rules data that its form cannot see, such as bands out of order."""


def in_force(entries: ParsedMap[E], game: Game[Any]) -> Iterator[tuple[str, E]]:
    """The entries, without those that are only about what the rule set bans."""
    offers = game.allowed_features()
    for id, entry in entries.items():
        if offers is None or not entry.needs or offers.intersection(entry.needs):
            yield id, entry
