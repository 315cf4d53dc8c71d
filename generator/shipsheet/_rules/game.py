"""What a family of games must supply. Each subpackage of `_rules` has one `Game`, named `GAME`.

A family keeps what only pages need (sheet, odds, tables) in modules that it imports inside those
methods, so that `check` does not pay for them.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from shipsheet._reading.findings import Finding, Place
from shipsheet._reading.forms import Entry, Field, Record
from shipsheet._reading.kinds import Kind
from shipsheet._reading.nodes import Node
from shipsheet._rules.derived import Derived, Value
from shipsheet._rules.ruleset import RuleSet

if TYPE_CHECKING:
    from shipsheet._cards.model import Firepower, OddsTable
    from shipsheet._measure import Measure
    from shipsheet._pack.kit import Kit
    from shipsheet._rules.outfitting import Fitting, Model
    from shipsheet._sheets.model import Sheet

Design = TypeVar("Design")


class Check(NamedTuple):
    """One rule. It yields findings, and neither prints nor raises.

    `uses` names the ship file's keys that it rests on: it still runs when others cannot be read.
    With none given, it runs only on a file that was read whole.
    """

    run: Callable[[Any], Iterable[Finding]]
    uses: tuple[str, ...] | None = None


class Explanation(NamedTuple):
    title: str
    facts: tuple[tuple[str, str], ...]  # a heading and a line each


class Game(ABC, Generic[Design]):
    """The arithmetic of one family, bound to one rule set's data."""

    sections: ClassVar[Mapping[str, Kind[Any]]]
    """The form of each section that its rules files may have, `figures` among them."""

    checks: ClassVar[Sequence[Check]]

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules

    def section(self, name: str) -> Any:
        return self.rules.section(name, self.sections[name])

    @cached_property
    def figures(self) -> Entry:
        figures: Entry = self.section("figures")
        return figures

    @cached_property
    def ship_form(self) -> Record:
        """All that a ship file may hold."""
        from shipsheet._rules.ship import common_fields

        before, after = common_fields(self)
        return Record({**before, **self.ship_fields(), **after}, self.refused_keys)

    @abstractmethod
    def ship_fields(self) -> Mapping[str, Field]:
        """The keys of a ship file, beside those that every rule set has."""

    def refused_keys(self) -> Mapping[str, tuple[str, str]]:
        """Keys of other rule sets in this family, each with a code and a message."""
        return {}

    def other_ids(self) -> Mapping[str, str]:
        """Each other word that a file may use for an item, with the item's id."""
        return {}

    @abstractmethod
    def value_titles(self) -> Mapping[str, str]:
        """The keys of the derived values, each with a few words on what it is."""

    @abstractmethod
    def design(self, entry: Entry) -> Design:
        """The ship in the family's own terms. Keys in `entry.broken` hold stand-ins."""

    @abstractmethod
    def derive(self, design: Design) -> Derived:
        """Every value of `value_titles`, legal ship or not."""

    def stated_hint(self, design: Design, key: str, stated: Node) -> str:
        """Why an author may have come to another figure."""
        return ""

    @abstractmethod
    def sheet(self, design: Design, measure: Measure) -> Sheet:
        """The caller fills in the title, number, banner and footer."""

    @abstractmethod
    def range_tables(self, designs: Sequence[Design], measure: Measure) -> Iterable[OddsTable]:
        """For these ships, or for the whole rule set if there are none."""

    @abstractmethod
    def firepower(self, design: Design) -> Firepower | None:
        """Mean damage by range and arc, if the game has such; the caller fills in the name."""

    def kit(self, design: Design) -> Kit:
        """What it brings to a pack. By default, no more than a counter."""
        from shipsheet._pack.kit import Kit

        return Kit()

    def card_facts(self, measure: Measure) -> Mapping[str, Value]:
        """Worked-out values for `{placeholders}` on the card, beside the `figures`."""
        return {}

    def card_facts_for(self, designs: Sequence[Design], measure: Measure) -> Mapping[str, object]:
        """The same, for a game whose card has only the rows that these ships need, if any."""
        return self.card_facts(measure)

    @abstractmethod
    def card_needs(self, design: Design) -> set[str]:
        """What this ship has, in the words of the `needs` of the card's topics."""

    def card_offers(self) -> set[str] | None:
        """All that `card_needs` can give under these rules, where bans may leave less than all."""
        return None

    @abstractmethod
    def systems(self) -> Mapping[str, Explanation]:
        """What `explain` says of each system and weapon, by id."""

    def models(self, kind: Kind[Any]) -> Sequence[Model]:
        """For the designer: what a list with entries of this kind may hold, if they have types."""
        return ()

    def fittings(self, design: Design) -> Mapping[Place, Fitting]:
        """For the designer: the price of each such entry, by its place in the file."""
        return {}

    def check_rules(self) -> Iterator[Finding]:
        """Faults in the rules data that its form cannot see, such as bands out of order."""
        return iter(())
