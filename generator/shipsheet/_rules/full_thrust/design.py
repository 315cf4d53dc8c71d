"""A ship file's entry as a design: its hull, and all that is fitted to it, priced."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from shipsheet._numbers import Exact, short
from shipsheet._reading import limits
from shipsheet._reading.findings import Place
from shipsheet._reading.forms import ParsedRecord
from shipsheet._reading.words import fold
from shipsheet._rules.derived import Worked
from shipsheet._rules.full_thrust.catalogue import Catalogue
from shipsheet._rules.full_thrust.fitting import TO_FIT, HullShare, boxes_for, least_mass, most_hull
from shipsheet._rules.full_thrust.formulas import SHIP_MASS
from shipsheet._rules.full_thrust.items import Item
from shipsheet._rules.full_thrust.purchases import Purchases, bought_by
from shipsheet._rules.full_thrust.rules_data import FullThrustFaction, FullThrustRules
from shipsheet._rules.full_thrust.ship_form import ListedItem
from shipsheet._rules.full_thrust.thresholds import for_rows
from shipsheet._rules.full_thrust.totals import points_of
from shipsheet._rules.full_thrust.tracks import TrackBoxes, tracks_of
from shipsheet._rules.full_thrust.varying import Variables
from shipsheet._rules.hull import split_evenly

_MOST_TICKS = 50_000
HAS_CORE_SYSTEMS = "core-systems"  # the same for every ship under one set of rules
SHIP_VARIABLES = (
    SHIP_MASS,
    "hull",
    "hull-rows",
    "drawn-rows",
    "thrust",
    "stealth",
    "military-sensors",
    HAS_CORE_SYSTEMS,
)


def key_for(variable: str) -> str:
    keys = {SHIP_MASS: "mass", "drawn-rows": "hull-rows", "military-sensors": "sensors"}
    return keys.get(variable, variable)


class FullThrustShip:
    def __init__(
        self,
        entry: ParsedRecord,
        rules: FullThrustRules,
        factions: Mapping[str, FullThrustFaction],
        catalogue: Catalogue,
    ) -> None:
        self.entry, self.rules, self.catalogue = entry, rules, catalogue
        self.faction: FullThrustFaction | None = factions.get(entry["faction"])
        self.thrust: int = entry["thrust"]
        self.stealth: int = entry["stealth"]
        usual = self.faction.warship if self.faction else True
        self.warship: bool = usual if entry["warship"] is None else entry["warship"]
        self.military_sensors: bool = entry.get("sensors") == "military" or (
            self.warship and not entry.get("sensors")
        )
        self.hull_rows: int = entry["hull_rows"] or self.allowed_rows[0]
        self.listed: list[ListedItem] = [item for item in entry["systems"] if item.id]
        mass, hull = entry["mass"], entry["hull"]
        self._size(mass or 1, self._hull_at(mass or 1, hull or 1))
        if mass == TO_FIT and hull != TO_FIT:
            mass = self.fitting_mass() or self.hull
            self._size(mass, self._hull_at(mass, hull))
        elif hull == TO_FIT and mass != TO_FIT:
            self._size(mass, self.fitting_hull() or 1)

    def fitting_mass(self) -> int | None:
        """The least that holds all of this, if any does."""
        return least_mass(lambda mass: self._used(mass, self._hull_at(mass, self.hull)))

    def _hull_at(self, mass: int, boxes: int) -> int:
        """Those boxes, unless the hull is given as a share of the mass."""
        given = self.entry["hull"]
        return boxes_for(given.percent, mass) if isinstance(given, HullShare) else boxes

    def fitting_hull(self) -> int:
        return most_hull(self.mass, lambda hull: self._used(self.mass, hull))

    def _used(self, mass: int, hull: int) -> Exact:
        return self._purchases.mass_with(self._own_figures(mass, hull))

    def _size(self, mass: int, hull: int) -> None:
        self.mass, self.hull = mass, hull
        own = self._own_figures(mass, hull)
        bought = bought_by(self.entry, self.listed, self.catalogue, own, self.pds_from_pdcs)
        self._purchases = purchases = Purchases(bought, self.catalogue, own)
        self.items, self.parts = purchases.items, purchases.parts
        self.variables, self.mass_used = purchases.variables, purchases.mass
        self.item_count = self._counted()

    @property
    def allowed_rows(self) -> list[int]:
        civilian = self.faction and not self.warship and self.faction.civilian_hull_rows
        return list(civilian or (self.faction and self.faction.hull_rows) or self.rules.hull.rows)

    @cached_property
    def crew_factors(self) -> int:
        return -(-self.mass // self.mass_per_crew)

    @property
    def mass_per_crew(self) -> int:
        crew = self.rules.crew
        return crew.mass_each if self.warship else crew.civilian_mass_each

    @cached_property
    def pds_from_pdcs(self) -> int | None:
        pdcs, rule = self.entry.get("pdcs"), self.rules.pdcs
        if pdcs is None or rule is None:
            return None
        whole, odd = divmod(pdcs, rule.per_pds)
        return int(whole + bool(odd and rule.round == "up"))

    @cached_property
    def points(self) -> Exact:
        return points_of(self.parts)

    def has(self, name: str) -> Exact:
        """How much of an item, a tally or one of the ship's own figures."""
        value = self.variables.get(name, 0)
        return 0 if isinstance(value, str) else value

    def useful(self, name: str) -> int:
        """Its level, without the spares."""
        return self.rules.useful(name, int(self.has(name)))

    def tallied(self, name: str) -> Worked:
        """A tally, with where it comes from."""
        sources = (
            f"{short(part.amount(part.kind.adds[name]) * part.number)} ({part.label})"
            for part in self.parts
            if name in part.kind.adds
        )
        return Worked(self.has(name), " + ".join(sources) or "none fitted")

    def rounds_for(self, launchers: Sequence[Item]) -> int:
        """What these have to fire: their own loads, and the magazines that they share."""
        shared = {launcher.entry.get("magazine") for launcher in launchers} - {None}
        magazines = (item for item in self.items if item.entry.get("id") in shared)
        own = (item for item in launchers if item.magazine or not item.kind.magazine)
        return sum((item.magazine or item).rounds * item.number for item in (*own, *magazines))

    @property
    def thruster_points(self) -> int:
        return max(int(self.thrust * self.rules.movement.thruster_share), min(self.thrust, 1))

    @property
    def turn_limit(self) -> int:
        """The most clock points that it may turn, under cinematic movement."""
        share = 1 if self.has("advanced-drive") else self.rules.movement.turning_share
        return max(int(self.thrust * share), min(self.thrust, 1))

    @property
    def hull_row_lengths(self) -> list[int]:
        return split_evenly(self.hull, self.hull_rows)

    @property
    def thresholds(self) -> list[int]:
        """An item's stand over the faction's. Of several items', the best in each row counts."""
        usual = (self.faction and self.faction.thresholds) or self.rules.hull.thresholds
        given = [part.kind.thresholds for part in self.parts if part.kind.thresholds] or [usual]
        rows = (for_rows(each, self.hull_rows) for each in given)
        return [max(rolls) for rolls in zip(*rows, strict=True)]

    @cached_property
    def tracks(self) -> list[TrackBoxes]:
        return tracks_of(self.parts, self.catalogue.tracks) if self.catalogue.tracks else []

    def armour_against(self, arc: str) -> int:
        """Its armour, with the tracks that count as armour against fire from that arc."""
        tracks = (each for each in self.tracks if each.rules.armour and arc in each.arcs)
        return int(self.has("armour")) + sum(each.number for each in tracks)

    @property
    def stealth_rows(self) -> list[int]:
        """For each level of stealth, the hull row that it is lost with."""
        if not (self.stealth and self.rules.stealth):
            return []
        rows = self.rules.stealth.lost_after_rows[: self.stealth][-1]
        return [min(row, len(self.hull_row_lengths)) for row in rows]

    def cite(self, working: str, topic: str) -> str:
        """The working, with the ruling that this rule set has on the topic, if any."""
        ruling = self.rules.rulings_on.get(fold(topic))
        return f"{working} (ruling {ruling})" if ruling else working

    def place_of(self, name: str) -> Place:
        """Where the file gives such a figure or item."""
        if self.entry.given(key_for(name)):
            return self.entry.place(key_for(name))
        return next((part.place for part in self.givers(name)), self.entry.place("faction"))

    def givers(self, name: str) -> Iterator[Item]:
        """The items of that id, and those that add to that tally."""
        for part in self.parts:
            if part.id == name or (name in part.kind.adds and part.amount(part.kind.adds[name])):
                yield part

    def _own_figures(self, mass: int, hull: int) -> Variables:
        drawn_rows = min(hull, self.hull_rows)  # fewer than it pays for, if it has too few boxes
        own = (mass, hull, self.hull_rows, drawn_rows, self.thrust, self.stealth)
        flags = (int(self.military_sensors), int(self.rules.core_systems))
        return dict(zip(SHIP_VARIABLES, (*own, *flags), strict=True))

    def _counted(self) -> int:
        """Its items, with its boxes. Raises `InputError` if there are too many."""
        total = ticks = 0
        for part in self.parts:
            total += part.number * part.levels
            ticks += part.number * part.ticks
            if ticks > _MOST_TICKS:
                raise limits.over_limit(
                    part.place, "this ship has too much to tick off", _MOST_TICKS
                )
            if total > limits.ITEMS:
                raise limits.over_limit(part.place, "this ship has too many items", limits.ITEMS)
        return total + (ticks + self.hull) // limits.BOXES_TO_AN_ITEM
