"""Gothic Thrust as a `Game`."""

from collections.abc import Iterator, Mapping
from functools import partial

from shipsheet._reading.findings import Finding, error
from shipsheet._reading.forms import Field, ParsedRecord
from shipsheet._rules.derived import Derived
from shipsheet._rules.game import FACTIONS, Check, Game
from shipsheet._rules.gothic.convert import convert, hits_in_type
from shipsheet._rules.gothic.derive import TITLES, derive
from shipsheet._rules.gothic.figures import FIGURES, check_figures
from shipsheet._rules.gothic.ship import Ship, ship_fields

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
    sections = {"figures": FIGURES, "factions": FACTIONS}  # noqa: RUF012 (a ClassVar of `Game`)
    checks = (
        Check(_check_hits, ("type", "hits")),
        *(Check(partial(_remarks_on, key), (key,)) for key in _CONVERTED),
    )

    def ship_fields(self) -> Mapping[str, Field]:
        return ship_fields(self.figures)

    def value_titles(self) -> Mapping[str, str]:
        return TITLES

    def design(self, entry: ParsedRecord) -> Ship:
        return convert(entry, self.figures)

    def derive(self, design: Ship) -> Derived:
        return derive(design, self.figures)

    def features(self, design: Ship) -> set[str]:
        needs = {weapon.fires for weapon in design.weapons}
        needs |= {"craft" for bays in design.bays if bays.number}
        return needs | {"legs" if design.legs else "thrust"}

    def check_rules(self) -> Iterator[Finding]:
        return check_figures(self.figures)


GAME = Gothic
