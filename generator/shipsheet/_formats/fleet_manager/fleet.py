"""A Fleet Manager fleet as the nodes of a fleet file."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from shipsheet._formats.fleet_manager.damage import targets_of
from shipsheet._formats.fleet_manager.design import Design, Outfit, lacking_rules, no_rules_for
from shipsheet._formats.fleet_manager.forms import FLEET, NO_RULES, SHIP, says_nothing
from shipsheet._formats.fleet_manager.table import TABLE
from shipsheet._formats.imported_fleets import fleet_document, usable_name, usable_notes
from shipsheet._reading.field_types import Report, UnreadableError
from shipsheet._reading.findings import InputError, error, errors_in, warning
from shipsheet._reading.forms import ParsedRecord
from shipsheet._reading.nodes import Node, Pairs, as_node, as_pairs, items_of
from shipsheet._reading.words import quoted
from shipsheet._reading.yaml_nodes import Document
from shipsheet._reading.yaml_writer import flow
from shipsheet._wording import listed

_CATALOGUED = "fb"  # the rule set whose catalogue serves the others too
_MOST_NAMED = 20


class Holdings(NamedTuple):
    """What a file's fleets draw on."""

    designs: Mapping[str, Pairs]  # by id, with those found in catalogues
    factions: Mapping[str, str]  # names by id


def design_ids(fleet: Pairs) -> Iterator[str]:
    """For each ship, the id under which its design is stored."""
    ships = (ship for ship in items_of(fleet.get("ships")) if isinstance(ship, Pairs))
    return (_stored_id(ship.text("design_id").strip()) for ship in ships)


def _stored_id(id: str) -> str:
    ruleset, colon, rest = id.partition(":")
    return f"{_CATALOGUED}:{rest}" if colon and ruleset in TABLE.rulesets else id


def fleet_of(node: Pairs, holdings: Holdings) -> Document:
    report: Report = []
    entry = FLEET.read(node, "a fleet", report)
    if errors_in(report):
        raise InputError(*report)
    reader = _ShipReader(entry, holdings, report)
    ships = []
    for ship in entry["ships"]:
        with suppress(UnreadableError):
            ships.append(reader.read(ship))
    reader.report_absent()
    keys = _fleet_keys(entry, report)
    if not ships:
        empty = error(entry.place("ships"), "not-a-ship", "this fleet has no ships; add some")
        raise InputError(*(report if errors_in(report) else [empty]))
    designs, lines = zip(*ships, strict=True)
    return fleet_document(keys, designs, node.place, report, lines)


def _fleet_keys(fleet: ParsedRecord, report: Report) -> dict[str, object]:
    if not says_nothing(fleet["gunboat_squadrons"]):
        message = "gunboats are read only with a ship that carries them; give them a carrier"
        report.append(error(fleet.place("gunboat_squadrons"), NO_RULES, message))
    if fleet["options"].get("cd-cpv"):
        message = "this fleet counts by CPV, but its total and its limit are in points here"
        report.append(warning(fleet["options"].place("cd-cpv"), "not-carried-over", message))
    admiral = f"Admiral: {fleet['admiral']}" if fleet["admiral"] else ""
    notes = "\n\n".join(filter(None, (admiral, fleet["notes"])))
    bogeys, limit = fleet["dummy_bogeys"], fleet["points_limit"]
    extra = {"name": f"Dummy bogey × {bogeys}", "points": bogeys * TABLE.dummy_bogey_points}
    return {
        "name": usable_name(fleet["name"]),
        "points_limit": as_node(limit, fleet.place("points_limit")) if limit else None,
        "notes": usable_notes(notes, fleet.place("notes"), report) if notes else None,
        "extras": [extra] if bogeys else None,
    }


class _ShipReader:
    def __init__(self, fleet: ParsedRecord, holdings: Holdings, report: Report) -> None:
        self._fleet, self._holdings, self._report = fleet, holdings, report
        self._squadrons = {each["id"]: usable_name(each["name"]) for each in fleet["squadrons"]}
        self._design = cache(lambda id: Design(holdings.designs[id], holdings.factions))
        self._outfits: dict[tuple[str, str], tuple[Outfit, Document]] = {}
        self._targets = cache(lambda key: targets_of(self._outfits[key][0]))
        self._missing: dict[str, ParsedRecord] = {}  # the first ship of each absent design
        self._lacking: set[str] = set()

    def read(self, node: Node) -> tuple[Document, dict[str, object]]:
        """Its design, and the other keys of its line."""
        ship = SHIP.read(node, "a ship", self._report)
        if ship.broken:
            raise UnreadableError
        key = self._outfit_key(ship)
        _, design = self._outfits[key]
        line: dict[str, object] = {}
        if squadron := self._squadron(ship):
            line["squadron"] = squadron
        damage = None
        if ship["damage"] and not all(
            says_nothing(p.value) for p in ship["damage"].node.pairs.values()
        ):
            targets = self._targets(key)
            damage = targets.damage(ship["damage"], self._report) if targets else None
        if damage := self._with_status(ship, damage):
            line["damage"] = damage
        return design._replace(node=self._as_this_ship(design.node, ship)), line

    def _outfit_key(self, ship: ParsedRecord) -> tuple[str, str]:
        """Ships with one design and one loadout share the work."""
        id = ship["design_id"]
        stored = id if id in self._holdings.designs else _stored_id(id)
        prefix = id.partition(":")[0] if ":" in id else ""
        node = self._holdings.designs.get(stored)
        if lacking := lacking_rules(node or as_pairs({"ruleset": prefix}, ship.place())):
            if lacking[0] not in self._lacking:
                self._lacking.add(lacking[0])
                message = no_rules_for(lacking[0])
                self._report.append(error(ship.place("design_id"), NO_RULES, message))
            raise UnreadableError
        if node is None:
            self._missing.setdefault(id, ship)
            raise UnreadableError
        key = (id, flow(ship["loadout"].node) if ship["loadout"] else "")
        if key not in self._outfits:
            played_by = prefix if stored != id else ""
            outfit = self._design(stored).outfit(ship["loadout"], self._fleet["options"], played_by)
            self._outfits[key] = outfit, outfit.document()
        return key

    def _squadron(self, ship: ParsedRecord) -> str:
        """The program puts a ship whose squadron is gone in the first."""
        return self._squadrons.get(ship["squadron"], next(iter(self._squadrons.values()), ""))

    def _with_status(self, ship: ParsedRecord, damage: Node | None) -> Node | None:
        if ship["status"] == "destroyed":
            wreck = as_pairs({"hull": "all"}, ship.place("status"))
            rest = damage.pairs if isinstance(damage, Pairs) else {}
            return Pairs(rest | wreck.pairs, wreck.place)
        return damage

    def _as_this_ship(self, design: Node, ship: ParsedRecord) -> Pairs:
        assert isinstance(design, Pairs)
        own: dict[str, object] = {"ruleset": design.get("ruleset")}
        if name := usable_name(ship["name"] or ship["table_id"]):
            own["name"] = as_node(name, ship.place("name"))
        pairs = as_pairs(own, design.place).pairs | design.pairs
        faction = self._holdings.factions.get(self._fleet["faction"], self._fleet["faction"])
        if faction and "faction" not in pairs:
            pairs |= as_pairs({"faction": usable_name(faction)}, self._fleet.place("faction")).pairs
        status = f"Status: {ship['status']}." if ship["status"] in ("docked", "hulk") else ""
        if status or ship["notes"]:
            text = "\n\n".join(filter(None, (design.text("notes"), ship["notes"], status)))
            notes = usable_notes(text, ship.place("notes"), self._report)
            pairs |= as_pairs({"notes": notes}, notes.place).pairs
        return Pairs(pairs, design.place)

    def report_absent(self) -> None:
        """One message names all that a catalogue should have had."""
        catalogued = [id for id in self._missing if ":" in id]
        if catalogued:
            message = (
                f"no catalogue here has {_some(catalogued)}; put Fleet Manager's catalogue, "
                "a .json file, in the fleet's folder, or give it with the fleet"
            )
            place = self._missing[catalogued[0]].place("design_id")
            self._report.append(error(place, "missing-design", message))
        for id, ship in self._missing.items():
            if ":" not in id:
                message = (
                    f"this file has no design {quoted(id)}; give the ship a design in "
                    "Fleet Manager, and export the fleet again"
                )
                self._report.append(error(ship.place("design_id"), "missing-design", message))


def _some(ids: Sequence[str]) -> str:
    more = [f"{len(ids) - _MOST_NAMED:,} more"] if len(ids) > _MOST_NAMED else []
    return listed([*map(quoted, ids[:_MOST_NAMED]), *more])
