"""A Fleet Manager design, with a loadout and a fleet's options, as the nodes of a ship file."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from shipsheet._formats.fleet_manager.forms import DESIGN, LOADOUT, NO_RULES
from shipsheet._formats.fleet_manager.links import link_magazines, outside_turrets
from shipsheet._formats.fleet_manager.loadouts import Craft, load
from shipsheet._formats.fleet_manager.systems import (
    System,
    Systems,
    systems_of,
    warn_of_assumed_arcs,
)
from shipsheet._formats.fleet_manager.table import TABLE
from shipsheet._formats.imported_fleets import usable_name, usable_notes
from shipsheet._reading.field_types import Report, UnreadableError
from shipsheet._reading.findings import Finding, Place, error, errors_in
from shipsheet._reading.forms import NO_ENTRIES, ParsedRecord
from shipsheet._reading.nodes import Node, Pairs, as_node, as_pairs
from shipsheet._reading.words import fold
from shipsheet._reading.yaml_nodes import Document
from shipsheet._reading.yaml_writer import flow
from shipsheet._wording import listed

Keys = Iterator[tuple[str, Node]]
Options = Mapping[str, bool | None]  # a fleet's; None where its file is silent


class Outfit(NamedTuple):
    """A design as one ship has it."""

    keys: Pairs  # of our ship file, all but `systems`
    lines: Sequence[Pairs]  # each at the place of its entry
    systems: Systems
    craft: Sequence[Craft]
    findings: tuple[Finding, ...]

    def node(self, lines: Sequence[Node]) -> Pairs:
        systems = as_pairs({"systems": lines} if lines else {}, self.keys.place)
        last = as_pairs({k: v for k in ("notes", "stated") if (v := self.keys.get(k))}, Place(""))
        first = self.keys.without(*last.pairs)
        return Pairs(first.pairs | systems.pairs | last.pairs, self.keys.place)

    def document(self) -> Document:
        return Document(self.node(list(_counted(self.lines))), self.findings)


def lacking_rules(node: Pairs) -> tuple[str, Place] | None:
    """The name of the rules that a design or a fleet needs, if we have none such."""
    for key in ("ruleset", "race"):
        if (value := node.get(key)) and (name := TABLE.lacking.get(fold(node.text(key)))):
            return name, value.place
    return None


def no_rules_for(name: str) -> str:
    ours = listed(TABLE.rulesets.values(), "and")
    return f"shipsheet has no rules for {name}; it reads Fleet Manager's ships under {ours}"


class Design:
    """It is read once, however many ships share it."""

    def __init__(self, node: Pairs, factions: Mapping[str, str]) -> None:
        self._report: Report = []
        self.entry = entry = DESIGN.read(node, "a design", self._report)
        self._factions = factions
        self._race = TABLE.races[entry["race"]]
        self._built_by = self._race.built_by or entry["ruleset"]
        unsure = entry.broken & {"schema_version", "ruleset", "race"}
        self._systems = systems_of(() if unsure else entry["systems"], self._built_by, self._report)
        if entry["hull_kind"] in ("starbase", "section"):
            message = f"there are no rules here for a {entry['hull_kind']}; only ships are read"
            self._report.append(error(entry.place("hull_kind"), NO_RULES, message))

    def outfit(
        self,
        loadout: ParsedRecord | None = None,
        options: Options = NO_ENTRIES,
        played_by: str = "",
    ) -> Outfit:
        """`played_by` is another of the program's rule sets, for a design of its catalogue."""
        entry, report = self.entry, list(self._report)
        ruleset = self._race.built_by or played_by or entry["ruleset"]
        systems = {uid: system.copy() for uid, system in self._systems.items()}
        _overload(systems, options, ruleset)
        craft, fitted = list[Craft](), list(systems.values())
        # Where an entry could not be read, a complaint about links to it would only follow.
        with suppress(UnreadableError):
            if errors_in(report):
                raise UnreadableError
            link_magazines(systems, report)
            craft = load(systems, loadout or entry["default_loadout"] or LOADOUT.stand_in(), report)
            fitted = outside_turrets(systems, report)
            warn_of_assumed_arcs(fitted, report)
        keys = {"ruleset": as_node(TABLE.rulesets[ruleset], entry.place("ruleset"))}
        keys |= {**dict(self._titles(report)), **dict(self._hull()), **dict(self._armour(report))}
        ship_keys, own_lines = _with_levels_added(fitted)
        keys |= ship_keys
        switches, repriced = _switches(options, ruleset)
        if switches:
            keys["rulings"] = as_node(switches, entry.place("ruleset"))
        source = entry["source"]
        if source and source["npv_book"] and ruleset == self._built_by and not repriced:
            keys["stated"] = as_node({"ship_points": source["npv_book"]}, source.place("npv_book"))
        lines = [*self._drives(), *own_lines, *(each.line for each in craft)]
        if errors_in(report):
            lines = []  # what is half read would only bring further messages
        return Outfit(as_pairs(keys, entry.place()), lines, systems, craft, tuple(report))

    def _has(self, flag: str) -> bool:
        return self._built_by in TABLE.advanced_in and bool(self.entry[flag])

    def _titles(self, report: Report) -> Keys:
        entry = self.entry
        faction = self._factions.get(entry["faction"], entry["faction"])
        name = entry["name"] or entry.node.text("type_label") or entry["id"]
        yield "class", as_node(usable_name(name) or "Unnamed", entry.place("name"))
        if faction:
            yield "faction", as_node(usable_name(faction), entry.place("faction"))
        if entry["notes"]:
            yield "notes", usable_notes(entry["notes"], entry.place("notes"), report)

    def _hull(self) -> Keys:
        entry = self.entry
        if entry["hull_kind"] == "merchant":
            yield "warship", as_node(False, entry.place("hull_kind"))
        for ours, theirs in (("mass", "tmf"), ("hull", "hull_boxes"), ("thrust", "thrust")):
            yield ours, as_node(entry[theirs], entry.place(theirs))
        if self._has("hull_advanced") and entry["hull_boxes"] >= TABLE.advanced_hull.least_boxes:
            yield "hull_rows", as_node(TABLE.advanced_hull.rows, entry.place("hull_advanced"))
        elif entry["hull_rows"] != DESIGN.fields["hull_rows"].default:
            yield "hull_rows", as_node(entry["hull_rows"], entry.place("hull_rows"))
        if entry["ftl"] and not self._has("ftl-advanced"):
            yield "ftl", as_node(True, entry.place("ftl"))
        for ours, theirs in (("stealth", "stealth_hull"), ("streamlining", "streamlining")):
            if entry[theirs] not in (0, "none"):
                yield ours, as_node(entry[theirs], entry.place(theirs))

    def _armour(self, report: Report) -> Keys:
        entry = self.entry
        total, layers = entry["armour"], entry["armour_layers"]
        if not (self._race.layered or self._built_by in TABLE.advanced_in):
            layers = []
        if layers and sum(layers) != total and not entry.broken:
            message = f"these layers have {sum(layers)} boxes, but armour is {total}; correct one"
            report.append(error(entry.place("armour_layers"), "armour-layers", message))
        if total:
            key = "regenerative_armour" if self._has("armour_regen") else "armour"
            yield key, as_node(layers if len(layers) > 1 else total, entry.place("armour"))

    def _drives(self) -> Iterator[Pairs]:
        for item in self._race.items:
            yield as_pairs({"type": item}, self.entry.place("race"))
        for flag, item in TABLE.advanced_flags.items():
            # The flag for FTL says what kind of drive it has, and not that it has one.
            if self._has(flag) and (self.entry["ftl"] or flag != "ftl-advanced"):
                yield as_pairs({"type": item}, self.entry.place(flag))


def _overload(systems: Systems, options: Options, ruleset: str) -> None:
    overload = TABLE.overload
    if options.get(overload.option) and ruleset == overload.only_in:
        for system in systems.values():
            if system.item == overload.item and system.line().text("range") in overload.ranges:
                system.set("overload", True)


def _switches(options: Options, ruleset: str) -> tuple[dict[str, str], bool]:
    """Our rulings, and whether any changes a price."""
    rulings, repriced = {}, False
    for option, switch in TABLE.switches.items():
        is_on = options.get(option)
        choice = switch.if_on if is_on else switch.if_off
        if choice and is_on is not None and switch.only_in in ("", ruleset):
            rulings[switch.switch] = choice
            repriced |= switch.reprices
    return rulings, repriced


def _with_levels_added(systems: Sequence[System]) -> tuple[dict[str, Node], list[Pairs]]:
    """Those that are keys of the ship, and the lines of the rest."""
    levels = Counter[str]()
    for system in systems:
        levels[system.item] += system.entry.get("level", 0)
    keys, lines, seen = {}, [], set()
    for system in systems:
        row = system.row
        if row.levelled and system.item in seen:
            continue
        seen.add(system.item)
        if row.levelled:
            system.set("level", levels[system.item], "level")
        if row.ship_key:
            keys[system.item] = as_node(system.keys.get("level", True), system.place)
        else:
            lines.append(system.line())
    return keys, lines


def _counted(lines: Sequence[Pairs]) -> Iterator[Node]:
    """Like neighbours as one line. Their order stays, since a ship's damage goes by it."""
    for _, run in groupby(lines, key=flow):
        first, *rest = run
        if first.text("count") == "1":
            first = first.without("count")
        if rest and "count" not in first.pairs:
            count = as_pairs({"count": 1 + len(rest)}, first.place)
            yield Pairs(first.pairs | count.pairs, first.place)
        else:
            yield from (line if len(line.pairs) > 1 else _bare(line) for line in (first, *rest))


def _bare(line: Pairs) -> Node:
    return as_node(line.text("type"), line.place)
