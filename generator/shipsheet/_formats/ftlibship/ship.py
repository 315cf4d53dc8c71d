"""An ftLibShip ship as the nodes of one of our ship files."""

import textwrap
from collections import Counter
from collections.abc import Iterator

from shipsheet._formats.ftlibship.fittings import Fitting, fittings_of
from shipsheet._formats.ftlibship.forms import LOST, SHIP
from shipsheet._formats.ftlibship.links import linked
from shipsheet._formats.ftlibship.prices import at_their_prices
from shipsheet._formats.ftlibship.table import CRITICAL_HANGARS, LEVELLED
from shipsheet._formats.ftlibship.turrets import turret_loads
from shipsheet._formats.imported_fleets import usable_notes
from shipsheet._reading import limits
from shipsheet._reading.art_fields import read_art
from shipsheet._reading.field_types import Report, number_in
from shipsheet._reading.findings import error, errors_in, note, warning
from shipsheet._reading.forms import ParsedRecord
from shipsheet._reading.nodes import Items, Node, Pairs, Scalar, as_node, as_pairs
from shipsheet._reading.yaml_nodes import Document
from shipsheet._reading.yaml_writer import flow

Keys = Iterator[tuple[str, Node]]

_KEYED = ("screen", "ecm")  # our ship files have a key for their level
_COMMENT_WIDTH = 98  # with its `# `, a line of the written file


def ship_document(node: Pairs, unnamed: str) -> Document:
    """`unnamed` is its name if it has neither a name nor a class."""
    report: Report = []
    ship = SHIP.read(node, "a ship", report)
    fittings = list(fittings_of(ship, report))
    priced = not any(fitting.mispriced for fitting in fittings)
    # Where an entry could not be read, a complaint about links to it would only follow from that.
    loads = {} if errors_in(report) else turret_loads(fittings, report)
    fittings = linked(fittings)
    keys = dict(_titles(ship, unnamed)) | dict(_hull(ship))
    keys |= _drives(ship, fittings, report)
    keys |= _levels(fittings)
    keys |= _hangars(fittings, report)
    if systems := _systems(fittings, loads):
        keys["systems"] = Items(systems, node.place)
    keys |= _notes(ship, report)
    keys |= _picture(ship, report)
    if priced and (stated := _stated(ship, as_pairs(keys, node.place), report)):
        keys["stated"] = as_pairs(stated, node.place)
    rest = ship["notes"] if len(ship["notes"]) > limits.NOTES else ""
    comments = tuple(textwrap.wrap(rest, _COMMENT_WIDTH))
    return Document(as_pairs(keys, node.place), tuple(report), comments)


def _stated(ship: ParsedRecord, design: Pairs, report: Report) -> dict[str, Node]:
    """Its totals. Before its version 5.0.0, ftLibShip left fighters out of them."""
    points = ship["points"]
    if ship["fighters"] and points is not None:
        theirs = at_their_prices(design, ("points", "ship_points"))
        if theirs and theirs["ship_points"].value == number_in(points) != theirs["points"].value:
            message = (
                "these totals leave out the fighters, as ftLibShip's did before its version 5.0.0; "
                "the points are checked without them, and cpv is not checked"
            )
            report.append(note(points.place, LOST, message))
            return {"ship_points": points}
    totals = {"points": points, "cpv_full": ship["cpv"]}
    return {key: total for key, total in totals.items() if total is not None}


def _titles(ship: ParsedRecord, unnamed: str) -> Keys:
    given = {key: ship[key] for key in ("name", "class") if ship.given(key)}
    titles = {
        key: node
        for key, node in given.items()
        if not isinstance(node, Scalar) or node.text.strip()
    }
    yield from (titles or {"name": as_node(unnamed, ship.place())}).items()


def _hull(ship: ParsedRecord) -> Keys:
    hull = ship["hull"]
    if ship["civilian"]:
        yield "warship", as_node(False, ship.place("civilian"))
    if ship["mass"] is not None:
        yield "mass", ship["mass"]
    yield "hull", as_node(hull["points"], hull.place("points"))
    if hull["rows"] is not None and flow(hull["rows"]) != "4":
        yield "hull_rows", hull["rows"]
    for at, key in enumerate(("armour", "regenerative_armour")):
        layers = [sum(layer[at : at + 1]) for layer in ship["armour"]]
        while layers and not layers[-1]:
            layers.pop()
        if layers:
            yield key, as_node(layers if layers[1:] else layers[0], ship.place("armour"))
    for entry, key in ((hull, "stealth"), (hull, "streamlining"), (ship, "flawed")):
        if entry[key] not in (0, "none"):
            yield key, as_node(entry[key], entry.place(key))
    if ship["orientation"] == "beta":
        yield "orientation", as_node("beta", ship.place("orientation"))


def _drives(ship: ParsedRecord, fittings: list[Fitting], report: Report) -> Keys:
    """Takes out of `fittings` what it makes keys of."""
    drives = [each for each in fittings if each.row.name == "drive"]
    entry = drives[0].entry if drives else ship
    yield "thrust", as_node(entry.get("thrust", 0), entry.place("thrust"))
    for drive in drives[1:]:
        message = f"a ship has one main drive, and this one's is on line {drives[0].place.line}"
        report.append(error(drive.place, "design-limit", f"{message}; take out the other"))
    ftls = [each for each in fittings if each.row.name == "ftl"]
    for ftl in ftls:
        if ftl.entry["transferMass"]:
            fittings.append(tug := Fitting(ftl.row, ftl.entry))
            tug.type = "tug-drive"
            tug.set("transfer", ftl.entry["transferMass"], "transferMass")
    if [ftl.type for ftl in ftls] == ["ftl"]:
        fittings.remove(ftls[0])
        yield "ftl", as_node(True, ftls[0].place)
    fittings[:] = [each for each in fittings if each.type != "drive"]


def _levels(fittings: list[Fitting]) -> Keys:
    """Leaves in `fittings` one of each kind that has no key, with all the levels."""
    levels: Counter[str] = Counter()
    first: dict[str, Fitting] = {}
    for each in fittings:
        if each.row.name in LEVELLED:
            levels[each.type] += each.entry.get("level", 1)
            first.setdefault(each.type, each)
    for type, each in list(first.items()):
        if type in _KEYED:
            yield type, as_node(levels[type], first.pop(type).place)
        elif levels[type] > 1:
            each.set("level", levels[type])
    fittings[:] = [each for each in fittings if each.type not in levels or each in first.values()]


def _hangars(fittings: list[Fitting], report: Report) -> Keys:
    hangars = [each for each in fittings if each.type == "hangar"]
    if any(each.type == "launch-tube" for each in fittings):
        for hangar in hangars:
            hangar.type = "hangar-bay"
    critical = [hangar.entry.place("critRules") for hangar in hangars if hangar.entry["critRules"]]
    if critical and len(critical) == len(hangars):
        yield "rulings", as_node({CRITICAL_HANGARS: "on"}, critical[0])
    elif critical:
        message = "critRules is left out, since only some hangars have it; set it on all or none"
        report.append(warning(critical[0], LOST, message))


def _systems(fittings: list[Fitting], loads: dict[Fitting, list[Fitting]]) -> tuple[Node, ...]:
    held = {weapon for weapons in loads.values() for weapon in weapons}
    for turret, weapons in loads.items():
        turret.set("weapons", _counted(weapons), "weapons")
    free = (each for each in fittings if each not in held)
    # A turret that got no load has been reported, and must not be again.
    return _counted([each for each in free if each.type != "turret" or loads.get(each)])


def _counted(fittings: list[Fitting]) -> tuple[Node, ...]:
    """Like items as one line, at the place of the first."""
    alike: dict[object, list[Fitting]] = {}
    for each in fittings:
        alone = "id" in each.keys or each.type.endswith("magazine")
        same = each if alone else (each.type, flow(as_pairs(each.keys, each.place)))
        alike.setdefault(same, []).append(each)
    return tuple(_item(group[0], len(group)) for group in alike.values())


def _item(fitting: Fitting, count: int) -> Node:
    keys = {**fitting.keys, **({"count": count} if count > 1 else {})}
    return as_node({"type": fitting.type, **keys} if keys else fitting.type, fitting.place)


def _picture(ship: ParsedRecord, report: Report) -> Keys:
    """A silhouette that cannot be drawn must not keep its ship from being read."""
    if not (svg := ship["silhouette"]):
        return
    try:
        if len(svg) > limits.LETTERS:
            raise ValueError(f"is too long; the limit is {limits.LETTERS:,} letters")
        read_art(svg)
    except ValueError as fault:
        report.append(note(ship.place("silhouette"), LOST, f"the silhouette {fault}"))
        return
    yield "picture", as_node(svg, ship.place("silhouette"))


def _notes(ship: ParsedRecord, report: Report) -> Keys:
    if ship["notes"]:
        advice = "; `import` keeps all as a comment"
        yield "notes", usable_notes(ship["notes"], ship.place("notes"), report, advice)
