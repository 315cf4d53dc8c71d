"""Gothic Thrust as a `Game`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from shipsheet._reading.findings import Finding, error
from shipsheet._reading.forms import Entry, Field
from shipsheet._rules.derived import Derived, Value
from shipsheet._rules.game import Check, Explanation, Game
from shipsheet._rules.gothic.convert import convert, hits_in_type
from shipsheet._rules.gothic.derive import TITLES, derive
from shipsheet._rules.gothic.figures import FIGURES, check_figures
from shipsheet._rules.gothic.ship import Ship, ship_fields

if TYPE_CHECKING:
    from shipsheet._cards.model import Firepower, OddsTable
    from shipsheet._measure import Measure
    from shipsheet._pack.kit import Kit
    from shipsheet._sheets.model import Sheet

_CONVERTED = ("faction", "type", "hits", "speed", "shields", "armour", "turrets", "weapons")


def _check_hits(ship: Ship) -> Iterator[Finding]:
    if ship.entry["hits"] is None and not hits_in_type(ship.entry):
        message = "a ship needs a value for 'hits', or a type that gives them, such as Cruiser/8"
        yield error(ship.entry.place("type"), "missing-field", message)


def _remarks_on(key: str, ship: Ship) -> Iterator[Finding]:
    """Each names its ship, since a catalogue has dozens."""
    title = ship.entry["name"] or ship.entry["class"]
    for found in (remark.finding for remark in ship.working.remarks if remark.key == key):
        yield found._replace(message=f"{title}: {found.message}") if title else found


class Gothic(Game[Ship]):
    sections = {"figures": FIGURES}  # noqa: RUF012 (a ClassVar of `Game`)
    checks = (
        Check(_check_hits, ("type", "hits")),
        *(Check(partial(_remarks_on, key), (key,)) for key in _CONVERTED),
    )

    def ship_fields(self) -> Mapping[str, Field]:
        return ship_fields(self.figures)

    def value_titles(self) -> Mapping[str, str]:
        return TITLES

    def design(self, entry: Entry) -> Ship:
        return convert(entry, self.figures)

    def derive(self, design: Ship) -> Derived:
        return derive(design, self.figures)

    def sheet(self, design: Ship, measure: Measure) -> Sheet:
        from shipsheet._rules.gothic.sheet import sheet

        return sheet(design, self.figures, measure)

    def range_tables(self, designs: Sequence[Ship], measure: Measure) -> Iterable[OddsTable]:
        from shipsheet._rules.gothic.range_tables import range_tables

        return range_tables(self.figures, designs, measure)

    def firepower(self, design: Ship) -> Firepower:
        from shipsheet._rules.gothic.range_tables import firepower

        return firepower(self.figures, design)

    def kit(self, design: Ship) -> Kit:
        from shipsheet._rules.gothic.kit import kit

        return kit(design, self.figures)

    def card_facts(self, measure: Measure) -> Mapping[str, Value]:
        from shipsheet._rules.gothic.facts import card_facts

        return card_facts(self.figures, measure)

    def card_needs(self, design: Ship) -> set[str]:
        needs = {weapon.fires for weapon in design.weapons}
        needs |= {"craft" for bays in design.bays if bays.number}
        return needs | {"legs" if design.legs else "thrust"}

    def systems(self) -> Mapping[str, Explanation]:
        from shipsheet._rules.gothic.wording import systems

        return systems(self.figures)

    def check_rules(self) -> Iterator[Finding]:
        return check_figures(self.figures)


GAME = Gothic
