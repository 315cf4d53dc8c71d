"""The entries of a design's `systems` as lines of ours."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from shipsheet._arcs import CLOCKWISE, in_order
from shipsheet._formats.fleet_manager.forms import NO_RULES, system_form
from shipsheet._formats.fleet_manager.table import TABLE, SystemType
from shipsheet._numbers import nearest
from shipsheet._reading.field_types import Report, UnreadableError, refuse
from shipsheet._reading.findings import Place, error, note, warning
from shipsheet._reading.forms import ParsedRecord, pairs_in
from shipsheet._reading.nodes import Node, Pairs, Scalar, as_node, as_pairs, shown
from shipsheet._reading.words import closest, fold, quoted


@dataclass(eq=False)
class System:
    """One entry, with the keys of our item for it."""

    type: str  # theirs, folded
    entry: ParsedRecord
    item: str
    keys: dict[str, object] = field(default_factory=dict)

    @property
    def row(self) -> SystemType:
        return TABLE.systems[self.type]

    @property
    def place(self) -> Place:
        return self.entry.place("type")

    def set(self, ours: str, value: object, theirs: str = "type") -> None:
        self.keys[ours] = as_node(value, self.entry.place(theirs))

    def copy(self) -> "System":
        return replace(self, keys=dict(self.keys))

    def line(self) -> Pairs:
        return as_pairs({"type": self.item, **self.keys}, self.place)


Systems = Mapping[str, System]  # by uid, in the file's order


def systems_of(nodes: Iterable[Node], ruleset: str, report: Report) -> dict[str, System]:
    systems: dict[str, System] = {}
    for node in nodes:
        with suppress(UnreadableError):
            system = _system(node, ruleset, report)
            if (uid := system.entry["uid"]) in systems:
                message = f"two systems have the uid {quoted(uid)}; give each its own"
                report.append(error(system.entry.place("uid"), "bad-value", message))
            systems[uid] = system
    return systems


def named_by(uid: Node, systems: Systems, report: Report) -> System:
    """The system that another entry means."""
    if not isinstance(uid, Scalar) or uid.text.strip() not in systems:
        message = f"no system of this design has the uid {shown(uid)}; correct it, or take it out"
        refuse(report, uid.place, "bad-value", message)
    return systems[uid.text.strip()]


def _system(node: Node, ruleset: str, report: Report) -> System:
    type = _type(node, ruleset, report)
    entry = system_form(type).read(node, type.replace("-", "_"), report)
    if entry.broken:
        raise UnreadableError
    system = System(type, entry, TABLE.systems[type].item or type)
    _set_parameters(system, report)
    if entry.get("arcs"):
        _set_arcs(system, report)
    return system


def _type(node: Node, ruleset: str, report: Report) -> str:
    name = pairs_in(node, "a system", report).get("type")
    if name is None:
        refuse(report, node.place, "missing-field", "a system needs a 'type'")
    type = fold(name.text) if isinstance(name, Scalar) else ""
    row = TABLE.systems.get(type)
    advice = "take it out, and note it on the sheet"
    if type in TABLE.systems_without_rules or (row and row.only_in not in ("", ruleset)):
        message = f"{TABLE.rulesets[ruleset]} has no rules for Fleet Manager's {shown(name)}"
        refuse(report, name.place, NO_RULES, f"{message}; {advice}")
    if not row:
        meant = closest(type, TABLE.systems.as_typed())
        advice = f"did you mean {meant!r}?" if meant else advice
        refuse(report, name.place, "unknown-system", f"there is no system {shown(name)}; {advice}")
    return type


def _set_parameters(system: System, report: Report) -> None:
    entry = system.entry
    for name, parameter in system.row.takes.as_typed().items():
        value, ours = entry[name], parameter.key_ or name
        if value is None or entry.get("class", 0) < parameter.from_class:
            continue
        if parameter.items:
            system.item = parameter.items[value]
        elif parameter.times:
            system.set(ours, nearest(value * parameter.times), name)
        elif not parameter.words:
            system.set(ours, value, name)
        elif word := parameter.words[value]:
            if ours in system.keys:
                message = "a missile is extended-range or two-stage here, and not both; choose one"
                refuse(report, entry.place(name), NO_RULES, message)
            system.keys[ours] = Scalar(word, entry.place(name))


def _set_arcs(system: System, report: Report) -> None:
    arcs = system.entry["arcs"]
    if len(set(arcs)) < len(arcs):
        message = "an arc is listed twice; list each once"
        refuse(report, system.entry.place("arcs"), "bad-arcs", message)
    if system.row.widened and len(arcs) == 1:
        middle = CLOCKWISE.index(arcs[0])
        arcs = [CLOCKWISE[(middle + step) % len(CLOCKWISE)] for step in (-1, 0, 1)]
        message = f"this has three arcs here, so it is read as {' '.join(arcs)}"
        report.append(note(system.entry.place("arcs"), "not-carried-over", message))
    words = "all" if len(arcs) == len(CLOCKWISE) else " ".join(in_order(frozenset(arcs)))
    system.set("arcs", words, "arcs")


def warn_of_assumed_arcs(systems: Iterable[System], report: Report) -> None:
    for system in systems:
        if system.row.arcs == "needed" and "arcs" not in system.keys:
            message = f"this {system.item} has no arcs, so it gets its usual ones; list them"
            report.append(warning(system.place, "bad-arcs", message))
