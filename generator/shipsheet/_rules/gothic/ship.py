"""What a ship file holds, and the ship that it is converted to."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import Arcs
from shipsheet._reading.field_types import Choice, Number, Text, Whole
from shipsheet._reading.findings import Finding, Severity
from shipsheet._reading.forms import Field, Form, ListOf, ParsedRecord, required
from shipsheet._rules.derived import BillLine

NOT_CONVERTED = "not-converted"


def ship_fields(figures: ParsedRecord) -> Mapping[str, Field]:
    """The profile's values stay text here: one that cannot be read must not stop the ship."""
    weapon = Form(
        {
            "name": required(Text(), "As printed; it tells the kind and the mount"),
            "range": Field(Text(), "Range or speed, such as 30cm; for a bay, its craft", ""),
            "strength": Field(Text(), "Firepower or strength, such as 6 or D6+2", ""),
            "arc": Field(Text(), "Such as Left, or Left/Front/Right", ""),
            "kind": Field(Choice(figures["weapons"]), "What to play it as, whatever its name"),
            "mount": Field(Choice(figures["mounts"]), "Where it is, whatever its name"),
        }
    )
    return {
        "faction": Field(Text(), "Imperial, Chaos, Ork, Eldar or any other", ""),
        "points": Field(Number(0, 100_000), "Its Battlefleet Gothic points"),
        "type": required(Text(), "Battleship, Cruiser, Escort or Defence"),
        "hits": Field(Text(), "Its hits, unless the type gives them, as Cruiser/8 does"),
        "speed": required(Text(), "Such as 20cm, or 10/20/30cm for Eldar"),
        "turns": Field(Text(), "Not used: the type sets the turn limit", ""),
        "shields": Field(Text(), "A number, or Holofields", ""),
        "armour": required(Text(), "Such as 5+, or 6+Front/5+"),
        "turrets": Field(Text(), "A number", ""),
        "armour_boxes": Field(Whole(), "Full Thrust armour, which a profile does not have", 0),
        "special_rules": Field(ListOf(Text()), "Names; printed, but not converted", ()),
        "upgrades": Field(ListOf(Text()), "Names; printed, but not converted", ()),
        "weapons": Field(ListOf(weapon), "One for each line of the profile's armament", ()),
    }


class Weapon(NamedTuple):
    """One line of the armament, converted. Distances are in mu."""

    name: str
    id: str
    kind: ParsedRecord
    number: int
    mount: str
    arcs: Arcs
    least: Fraction
    reach: Fraction
    boarding: bool = False  # it has boarding torpedoes

    @property
    def fires(self) -> str:
        return str(self.kind["fires"])

    @property
    def title(self) -> str:
        return str(self.kind["title" if self.number == 1 else "plural"])


class Bays(NamedTuple):
    """All of a ship's launch bays of one kind."""

    id: str
    kind: ParsedRecord
    number: int
    mounts: tuple[str, ...]
    craft: tuple[str, ...]  # ids of those that have rules


class Legs(NamedTuple):
    """How far an Eldar ship may go in each leg of its move."""

    sunward: Fraction
    away: Fraction
    across: Fraction


class Remark(NamedTuple):
    """Something that the players must be told, both by `check` and on the sheet."""

    key: str  # of the ship file
    finding: Finding
    text: str  # for the sheet


class Working:
    """The steps of one conversion, and what it has to report."""

    def __init__(self) -> None:
        self.steps: dict[str, BillLine] = {}  # by the key of the ship file
        self.armament: list[BillLine] = []
        self.remarks: list[Remark] = []
        self.unconverted: list[str] = []  # names of weapons

    def leave_out(
        self, entry: ParsedRecord, key: str, text: str, why: str, under: str = ""
    ) -> None:
        message = f"{text} is not converted: {why}"
        finding = Finding(*entry.place(key), Severity.WARNING, NOT_CONVERTED, message)
        self.remarks.append(Remark(under or key, finding, text))

    def remark(
        self, entry: ParsedRecord, key: str, text: str, under: str = "", code: str = "approximation"
    ) -> None:
        finding = Finding(*entry.place(key), Severity.NOTE, code, text)
        self.remarks.append(Remark(under or key, finding, text))


class Ship(NamedTuple):
    entry: ParsedRecord
    faction: ParsedRecord | None
    thrust: int | None  # none for a ship that moves in legs
    turn_limit: int | None
    legs: Legs | None
    hull_rows: list[int]
    crew: int
    shields: int
    holofields: bool
    armour: dict[str, int]  # by facing; one that could not be read is absent
    pds: int
    weapons: tuple[Weapon, ...]
    bays: tuple[Bays, ...]
    working: Working

    @property
    def ordnance(self) -> str:
        """Whose torpedoes and craft it has, as the figures name them."""
        return (
            "eldar" if self.holofields or (self.faction and self.faction["eldar"]) else "standard"
        )

    @property
    def criticals(self) -> str:
        """The Eldar table has no result for a drive (G34)."""
        return "eldar" if self.legs else "standard" if self.thrust else self.ordnance

    @property
    def boarding(self) -> int:
        return int(self.faction["boarding"]) if self.faction else 0

    def number_of(self, id: str) -> int:
        return sum(w.number for w in self.weapons if w.id == id) + sum(
            bays.number for bays in self.bays if bays.id == id
        )
