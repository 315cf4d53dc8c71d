"""One entry of an ftLibShip list as one of our items."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Any

from shipsheet._arcs import CLOCKWISE, Arcs, in_order
from shipsheet._formats.ftlibship.forms import LOST, NAMES, UNSET, entry_form
from shipsheet._formats.ftlibship.table import (
    BOATS,
    BUILT_ARCS,
    BY_NAME,
    CRAFT,
    FORWARD,
    MODS,
    SECTIONS,
    SystemMapping,
)
from shipsheet._reading.field_types import Report, UnreadableError, refuse
from shipsheet._reading.findings import Place, error, note
from shipsheet._reading.forms import ParsedRecord, pairs_in
from shipsheet._reading.nodes import Node, Scalar, as_node, is_blank, items_of, shown
from shipsheet._reading.words import closest, fold

_CRAFT_IN = {BY_NAME[name][0].section: name for name in CRAFT}
# Builders write these out, though they say nothing. A light group is 8 strong, so 6 tells there.
_USUAL = {"ecm": 0, "endurance": 6, "type": "standard"}
_FULL_GROUP = 6


class Fitting:
    """An entry as their file has it, and the keys of our item for it."""

    def __init__(self, row: SystemMapping, entry: ParsedRecord) -> None:
        self.row, self.entry = row, entry
        self.type = row.ours
        self.keys: dict[str, Node] = {}
        self.mispriced = False  # the builder has charged for an option that it does not have

    @property
    def id(self) -> str:
        return self.entry.node.text("id")

    @property
    def place(self) -> Place:
        return self.entry.place("name")

    def set(self, ours: str, value: object, theirs: str = "name") -> None:
        self.keys[ours] = as_node(value, self.entry.place(theirs))


def fittings_of(ship: ParsedRecord, report: Report) -> Iterator[Fitting]:
    for section in SECTIONS:
        for node in ship[section]:
            with suppress(UnreadableError):
                yield _fitting(node, section, report)
    if (extras := ship["extras"]) is not None and not is_blank(extras):
        for node in items_of(extras):
            message = (
                "no system is known to belong in extras; move this to its list, or take it out"
            )
            report.append(error(node.place, "unknown-system", message))


def run_of(left: str, number: int) -> Arcs:
    """So many arcs, clockwise."""
    start = CLOCKWISE.index(left)
    return frozenset((CLOCKWISE * 2)[start : start + number])


def bay_mass(capacity: Fraction, ratio: Fraction) -> int:
    return math.ceil(capacity * ratio.limit_denominator(10**7))  # a third is written in decimals


def _fitting(node: Node, section: str, report: Report) -> Fitting:
    name = _CRAFT_IN.get(section) or _name(node, section, report)
    entry = entry_form(name).read(node, name, report)
    if entry.broken:
        raise UnreadableError
    rows = BY_NAME[name]
    row = next(row for row in rows if all(entry[key] == row.when[key] for key in row.when))
    fitting = Fitting(row, entry)
    _set_options(fitting, report)
    _set_arcs(fitting, report)
    if name == "missile" and not fitting.keys:
        fitting.type = name  # each rule set has this id for its own kind of single missile
    if row.ratio:
        _set_mass(fitting, row.ratio, report)
    if name in CRAFT:
        _set_craft(fitting)
    return fitting


def _name(node: Node, section: str, report: Report) -> str:
    name = pairs_in(node, f"an entry of {section}", report).get("name")
    if name is None:
        refuse(report, node.place, "missing-field", f"an entry of {section} needs a 'name'")
    word = name.text if isinstance(name, Scalar) else ""
    if fold(word) not in NAMES:
        meant = closest(word, BY_NAME)
        advice = "if a newer ftLibShip has it, take it out and note it on the sheet"
        message = f"there is no system {shown(name)}; " + (
            f"did you mean {meant!r}?" if meant else advice
        )
        refuse(report, name.place, "unknown-system", message)
    return NAMES[fold(word)]


def _set_options(fitting: Fitting, report: Report) -> None:
    entry, row = fitting.entry, fitting.row
    for option in row.options:
        value: Any = entry[option.theirs]
        if not (value is None or value is False or value in (UNSET, _USUAL.get(option.theirs))):
            fitting.set(option.ours, option.words[value] if option.words else value, option.theirs)
    for other in BY_NAME[row.name]:
        for option in other.options:
            if option not in row.options and entry[option.theirs]:
                owner, this = (each.ours.replace("-", " ") for each in (other, row))
                message = f"only a {owner} can have {option.theirs}, so this is a plain {this}"
                message += "; the stored totals may count it, so they are not checked"
                fitting.mispriced = True
                report.append(note(entry.place(option.theirs), LOST, message))


def _set_arcs(fitting: Fitting, report: Report) -> None:
    entry = fitting.entry
    if "arc" in entry:
        fitting.set("arcs", entry["arc"], "arc")
    elif "numArcs" in entry:
        arcs = run_of(_left_arc(fitting), _arc_count(fitting, report))
        if fitting.row.section != "ordnance" or arcs != FORWARD:
            words = "all" if len(arcs) == len(CLOCKWISE) else " ".join(in_order(arcs))
            fitting.set("arcs", words, "numArcs")


def _arc_count(fitting: Fitting, report: Report) -> int:
    entry = fitting.entry
    saved: int = entry["numArcs"]
    built = BUILT_ARCS.get((fitting.row.name, entry.get("class"), saved), saved)
    if built != saved:
        message = (
            f"ftShipBuilder prices and draws these {saved} arcs as {built}, clockwise from "
            f"{entry['leftArc']}, and so they are read"
        )
        report.append(note(entry.place("numArcs"), LOST, message))
    return built


def _left_arc(fitting: Fitting) -> str:
    """The builder draws a turret from its `facingArc`, whatever its `leftArc` says."""
    entry = fitting.entry
    if fitting.type != "turret":
        return str(entry["leftArc"])
    return str(entry["facingArc"] or ("F", "FP", "AP")[(entry["numArcs"] - 1) // 2])


def _set_mass(fitting: Fitting, usual: Fraction, report: Report) -> None:
    entry = fitting.entry
    if entry["ratio"] == 0:
        message = "a bay cannot weigh nothing; give a ratio above 0, or leave it out"
        refuse(report, entry.place("ratio"), "bad-number", message)
    fitting.set("mass", max(1, bay_mass(entry["capacity"], entry["ratio"] or usual)), "capacity")


def _set_craft(fitting: Fitting) -> None:
    entry = fitting.entry
    if "boats" in entry:
        boats = Counter(BOATS[boat["type"]] for boat in entry["boats"])
        fitting.keys = {"boats": as_node(boats, entry.place("boats")), **fitting.keys}
    elif entry["number"] == _FULL_GROUP and not entry["type"].startswith("light"):
        del fitting.keys["number"]
    for theirs, ours in MODS.items():
        if theirs in entry["mods"]:
            fitting.set(ours, True, "mods")
