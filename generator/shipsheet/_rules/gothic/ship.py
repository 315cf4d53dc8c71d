"""The ship that a profile is converted to. Distances are in mu."""

from fractions import Fraction
from typing import NamedTuple

from shipsheet._arcs import Arcs
from shipsheet._measure import Measure
from shipsheet._rules.gothic.profile import GothicProfile
from shipsheet._rules.gothic.rules_data import GothicCraftKind, GothicCritical, GothicWeaponKind
from shipsheet._rules.gothic.working import ConversionWorking

_SHORTEST_ARMOUR_ROW = 10


class GothicWeapon(NamedTuple):
    """One line of the armament, converted to a number of weapons of one kind."""

    name: str
    id: str  # of its kind
    kind: GothicWeaponKind
    number: int
    mount: str
    arcs: Arcs
    least: Fraction  # its shortest range
    reach: Fraction
    boarding: bool = False  # it has boarding torpedoes

    @property
    def title(self) -> str:
        return self.kind.title if self.number == 1 else self.kind.plural

    def range_text(self, measure: Measure) -> str:
        """Its range without a unit: `24`, or `24–120`."""
        return "–".join(measure.number(end) for end in (self.least, self.reach) if end)


class GothicBays(NamedTuple):
    """All of a ship's launch bays of one kind."""

    id: str
    kind: GothicWeaponKind
    group: int  # the craft in each
    endurance: int
    number: int
    mounts: tuple[str, ...]
    craft: dict[str, GothicCraftKind]  # by id; craft that have no rules are left out


class EldarLegs(NamedTuple):
    """How far an Eldar ship may go in each leg of its move."""

    sunward: Fraction
    away: Fraction
    across: Fraction


class GothicShip(NamedTuple):
    profile: GothicProfile
    thrust: int | None  # none for a ship that moves in legs
    turn_limit: int | None
    legs: EldarLegs | None
    hull_rows: list[int]
    crew: int
    shields: int
    holofields: bool
    armour: dict[str, int]  # by facing; one that could not be read is absent
    pds: int
    weapons: tuple[GothicWeapon, ...]
    bays: tuple[GothicBays, ...]
    eldar_ordnance: bool  # its torpedoes and craft are the Eldar's
    boarding: int  # its faction's modifier
    criticals: dict[int, GothicCritical]  # by each face that has an effect
    working: ConversionWorking

    @property
    def armour_rows(self) -> list[int]:
        """Its armour boxes, in rows as long as the hull's where that is long enough."""
        boxes, row = self.profile.armour_boxes, max(self.hull_rows[0], _SHORTEST_ARMOUR_ROW)
        return [min(row, boxes - start) for start in range(0, boxes, row)]

    @property
    def craft(self) -> dict[str, GothicCraftKind]:
        """The kinds of craft that its bays may hold, by id."""
        return {id: craft for bays in self.bays for id, craft in bays.craft.items()}

    def number_of(self, id: str) -> int:
        """How many weapons or bays of this kind it has."""
        weapons = sum(weapon.number for weapon in self.weapons if weapon.id == id)
        return weapons + sum(bays.number for bays in self.bays if bays.id == id)
