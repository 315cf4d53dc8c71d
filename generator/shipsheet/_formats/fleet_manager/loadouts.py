"""A loadout: the salvos in each magazine, the setting of each pulser, and the craft carried."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from shipsheet._formats.fleet_manager.forms import NO_RULES, says_nothing
from shipsheet._formats.fleet_manager.systems import System, Systems, named_by
from shipsheet._formats.fleet_manager.table import TABLE
from shipsheet._reading.field_types import Report, refuse
from shipsheet._reading.findings import warning
from shipsheet._reading.forms import ParsedRecord
from shipsheet._reading.nodes import Pairs, Scalar, as_node, as_pairs
from shipsheet._reading.words import fold
from shipsheet._wording import plural


class Craft(NamedTuple):
    """A fighter group or a gunboat squadron."""

    line: Pairs
    carrier: System


def load(systems: Systems, loadout: ParsedRecord, report: Report) -> list[Craft]:
    """Sets the keys of the magazines and pulsers, and gives the craft."""
    if not says_nothing(loadout["craft"]):
        message = "there are no rules here for small craft that are bought by mass; take them out"
        refuse(report, loadout.place("craft"), NO_RULES, message)
    for entry in loadout["pulsers"]:
        pulser = _loaded(entry, "pulser", "pulser", "range", systems, report)
        pulser.keys["range"] = as_node(TABLE.pulser_modes[fold(entry["mode"])], entry.place("mode"))
    for entry in loadout["magazines"]:
        magazine = _loaded(entry, "magazine", "salvo-magazine", "salvos", systems, report)
        magazine.keys |= {key: as_node(value, entry.place()) for key, value in _salvos(entry)}
    for system in systems.values():
        if system.item == "salvo-magazine" and "salvos" not in system.keys:
            _fill(system, report)
    ids: dict[System, str] = {}
    craft = []
    for type, theirs, ours, keys_of in (
        ("fighters", "hangar", "hangar", _fighters),
        ("gunboats", "carrier", "rack", _gunboats),
    ):
        for entry in loadout[type]:
            carrier = _named_in(entry, theirs, systems, report)
            if carrier.row.takes.keys() & {"class", "level"} or carrier.row.arcs:
                message = f"a {carrier.item} carries no {type}; correct the uid"
                refuse(report, entry.place(theirs), "bad-value", message)
            id = ids.setdefault(carrier, f"{carrier.item}-{len(ids) + 1}")
            carrier.set("id", id)
            keys = {"type": type, **keys_of(entry, report), ours: as_node(id, entry.place(theirs))}
            craft.append(Craft(as_pairs(keys, entry.place()), carrier))
    return craft


def _named_in(entry: ParsedRecord, key: str, systems: Systems, report: Report) -> System:
    return named_by(Scalar(entry[key], entry.place(key)), systems, report)


def _loaded(
    entry: ParsedRecord, key: str, item: str, sets: str, systems: Systems, report: Report
) -> System:
    """The system that an entry is for, which must be such an item, and have no other entry."""
    system = _named_in(entry, key, systems, report)
    if system.item != item:
        message = f"this uid is that of a {system.item}, and not a {key}; correct it"
        refuse(report, entry.place(key), "bad-value", message)
    if sets in system.keys:
        refuse(report, entry.place(key), "bad-value", f"this {key} is listed twice; keep one")
    return system


def _salvos(entry: ParsedRecord) -> Iterator[tuple[str, object]]:
    standard, extended = entry["salvos"].count("std"), entry["salvos"].count("er")
    if not entry["salvos"]:
        return
    if extended and not standard and entry["stages"] == 1:
        yield from {"salvos": extended, "range": "er"}.items()
        return
    yield "salvos", standard
    if extended:
        yield "er_salvos", extended
    if entry["stages"] == 2:
        yield "range", "two-stage"


def _fill(magazine: System, report: Report) -> None:
    salvos = magazine.entry["capacity"] // TABLE.room_for_a_salvo
    magazine.set("salvos", salvos, "capacity")
    message = (
        f"the loadout leaves this magazine empty, so it gets {plural(salvos, 'standard salvo')}; "
        "load it in Fleet Manager to choose others"
    )
    report.append(warning(magazine.place, "not-carried-over", message))


def _fighters(entry: ParsedRecord, report: Report) -> dict[str, object]:
    if not says_nothing(entry["swing"]):
        message = "there are no rules here for swing-role fighters; give the group one role"
        refuse(report, entry.place("swing"), NO_RULES, message)
    kinds, keys = list[str](), dict[str, str]()
    extras = (TABLE.fighter_extras[fold(extra)] for extra in dict.fromkeys(entry["extras"]))
    for part in (*extras, TABLE.fighters[fold(entry["type"])]):
        kinds += [part.node.text("kind")] if "kind" in part else []
        keys |= {key: part.node.text(key) for key in part.as_typed() if key != "kind"}
    kind = {"kind": "-".join(kinds)} if kinds else {}
    return {key: Scalar(word, entry.place("type")) for key, word in (kind | keys).items()}


def _gunboats(entry: ParsedRecord, report: Report) -> dict[str, object]:
    if not entry["types"] and not entry["type"]:
        refuse(report, entry.place(), "missing-field", "a gunboat squadron needs a 'type'")
    types = map(fold, entry["types"] or [entry["type"]] * TABLE.boats_in_a_squadron)
    keys: dict[str, object] = {"boats": Counter(TABLE.boats.get(type, type) for type in types)}
    for extra in (TABLE.boat_extras[fold(word)] for word in entry["extras"]):
        keys |= {key: Scalar(extra.node.text(key), entry.place("extras")) for key in extra}
    return keys | ({"ecm": entry["ecm"]} if entry["ecm"] else {})
