"""Our ships as ftLibShip's JSON."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from shipsheet._formats.ftlibship import ships_and_fleets_in
from shipsheet._formats.ftlibship.export_items import Json, Lists
from shipsheet._formats.ftlibship.forms import LOST
from shipsheet._formats.ftlibship.prices import at_their_prices
from shipsheet._formats.ftlibship.table import CRITICAL_HANGARS, RULESET, SECTIONS
from shipsheet._numbers import nearest, short
from shipsheet._reading.findings import Finding, InputError, error, note, warning
from shipsheet._reading.json_nodes import parse_json
from shipsheet._reading.nodes import Pairs
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.stated_hints import OtherTotal
from shipsheet._rules.ship import CheckedShip

_TOTALS = {"points": "points", "cpv": "cpv_full"}  # ours by theirs
_BOUNDS = {"mass": (5, None), "hull_rows": (3, 6), "stealth": (0, 2)}  # of their schema
_SCHEMA_KEYS = {  # of our ship files, those that are written in some way
    *("format", "ruleset", "name", "class", "notes", "stated", "rulings", "systems", "pdcs"),
    *("warship", "mass", "hull", "hull_rows", "thrust", "stealth", "streamlining", "flawed"),
    *("armour", "regenerative_armour", "orientation", "ftl", "screen", "ecm"),
}


class Exported(NamedTuple):
    ship: Json
    findings: list[Finding]  # what is not as the design has it


def export_ship(ship: CheckedShip) -> Exported:
    design = ship.design
    if not isinstance(design, FullThrustShip):
        message = (
            f"{ship.title} is built for {ship.game.rules.title}, and ftLibShip holds only "
            "Full Thrust designs; `shipsheet show --json` gives its figures"
        )
        raise InputError(error(ship.place, "not-in-ruleset", message)._replace(ship=ship.title))
    lists = Lists(design)
    written: Json = {"name": ship.title, "class": ship.ship_class or ship.title}
    written |= _hull(design, lists) | {name: lists.entries[name] for name in SECTIONS}
    if _critical_hangars(ship):
        for entry in written["systems"]:
            entry |= {"critRules": True} if entry.get("isRack") is False else {}
    changes = [what for _, what in lists.losses]
    findings = [warning(place, LOST, what) for place, what in lists.losses]
    findings += _unwritten(ship)
    theirs = _their_totals(ship, written)
    written |= {key: nearest(theirs[ours].value) for key, ours in _TOTALS.items()}
    findings += _differences(ship, theirs, written["mass"], changed=bool(changes))
    told = f"Changed on export: {'; '.join(changes)}." if changes else ""
    if notes := "\n".join(filter(None, (ship.entry["notes"], told))):
        written["notes"] = notes
    return Exported(written, [finding._replace(ship=ship.title) for finding in findings])


def file_of(ships: Sequence[Json], fleet: str | None = None) -> bytes:
    """One ship alone, or with a `fleet`'s name, any number."""
    whole = ships[0] if fleet is None else {"name": fleet, "ships": ships}
    return f"{json.dumps(whole, indent=2, ensure_ascii=False)}\n".encode(errors="replace")


def _hull(design: FullThrustShip, lists: Lists) -> Json:
    figures = {key: getattr(design, key) for key in _BOUNDS}
    for key, (least, most) in _BOUNDS.items():
        ours = figures[key]
        figures[key] = min(max(least, ours), most or max(least, ours))
        if figures[key] != ours:
            message = f"{key} {ours} is written as {figures[key]}, the nearest that ftLibShip has"
            lists.lose(design.entry.place(key), message)
    shape = next((part.variables.get("extent") for part in design.givers("streamlining")), "none")
    return {
        "mass": figures["mass"],
        "civilian": not design.warship,
        "orientation": "beta" if design.has("beta-orientation") else "alpha",
        "flawed": bool(design.has("flawed-design")),
        "hull": {
            "points": design.hull,
            "rows": figures["hull_rows"],
            "stealth": str(figures["stealth"]),
            "streamlining": shape if shape in ("none", "partial") else "full",
        },
        "armour": _armour(design),
    }


def _armour(design: FullThrustShip) -> list[list[int]]:
    layers: list[list[int]] = []
    for at, id in enumerate(("armour", "regenerative-armour")):
        for part in (part for part in design.parts if part.id == id):
            layer = int(part.variables.get("layer", 1))
            layers += [[0, 0] for _ in range(layer - len(layers))]
            layers[layer - 1][at] += part.rounds * part.number
    return layers


def _critical_hangars(ship: CheckedShip) -> bool:
    rules = ship.game.rules
    return CRITICAL_HANGARS in rules.switches and rules.reading(CRITICAL_HANGARS) == "on"


def _unwritten(ship: CheckedShip) -> Iterator[Finding]:
    """What does not change the design, but has no place in the file."""
    rules, entry, design = ship.game.rules, ship.entry, ship.design
    lost = [f"its {key}" for key in entry if entry.given(key) and key not in _SCHEMA_KEYS]
    lost += [
        f"the ruling {name}: {rules.reading(name)}"
        for name, switch in rules.switches.items()
        if rules.reading(name) != switch.default and name != CRITICAL_HANGARS
    ]
    lost += ["where a turret starts"] * any(item.entry.get("facing") for item in design.items)
    lost += ["its damage"] if ship.damage else []
    lost += [f"its rule set, {rules.id}"] if rules.id != RULESET else []
    if lost:
        yield note(ship.place, LOST, f"ftLibShip's file has no place for {', or '.join(lost)}")


def _their_totals(ship: CheckedShip, written: Json) -> dict[str, OtherTotal]:
    """The builder refuses a file unless it holds the totals of its own prices."""
    keys = (*_TOTALS.values(), "mass_used")
    node = ships_and_fleets_in(parse_json(json.dumps(written), ""), Path())[0].node
    assert isinstance(node, Pairs)
    ours = {key: OtherTotal(ship.figure(key) or 0, []) for key in keys}
    return at_their_prices(node, keys) or ours


def _differences(
    ship: CheckedShip, theirs: dict[str, OtherTotal], mass: int, changed: bool
) -> Iterator[Finding]:
    def why(total: OtherTotal) -> str:
        cause = "the changes above" if changed else f"it builds by {RULESET}"
        return total.cited if total.rulings else cause

    for key, ours in _TOTALS.items():
        if theirs[ours].value != (own := ship.figure(ours)):
            message = (
                f"{key} is written as {short(theirs[ours].value)}, as ftLibShip works it out, "
                f"and not our {short(own or 0)} ({why(theirs[ours])})"
            )
            yield note(ship.place, LOST, message)
            break
    if (used := theirs["mass_used"]).value > max(mass, ship.design.mass_used):
        message = (
            f"ftLibShip will find that what is fitted weighs {short(used.value)}, which is over "
            f"the mass of {mass} ({why(used)}); lighten the ship there"
        )
        yield note(ship.place, LOST, message)
