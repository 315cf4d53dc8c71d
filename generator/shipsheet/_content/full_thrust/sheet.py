"""What goes on a Full Thrust ship's record sheet."""

from collections.abc import Iterator

from shipsheet._content.full_thrust.mounts import (
    armament,
    craft_table,
    flight_deck,
    is_armour,
    mounts_in,
    store_of,
)
from shipsheet._content.full_thrust.weapon_table import weapon_tables
from shipsheet._content.sheet import (
    Armament,
    Block,
    Icon,
    Log,
    Mount,
    Row,
    Sheet,
    Ticks,
    Track,
    TrackRow,
    Words,
)
from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._rules.derived import value_text
from shipsheet._rules.full_thrust import guidance, totals
from shipsheet._rules.full_thrust.design import Design
from shipsheet._rules.full_thrust.formulas import number_of
from shipsheet._rules.hull import crew_stars, split_evenly, stars_by_row
from shipsheet._wording import roll_text

_CORE = {"B": "bridge", "L": "life-support", "P": "power-core"}
_TURRET_COLUMNS = 3  # more than this share one


def sheet_of(design: Design, measure: Measure) -> Sheet:
    core = Mount(
        tuple(
            Icon("core", key, "Bridge, life support, power", mark) for mark, key in _CORE.items()
        ),
        housing=Icon("frame", ""),
    )
    blocks: list[Block] = [
        Armament(armament(design), turned=bool(design.has("beta-orientation"))),
        Row(mounts_in(design, "point-defence")),
        Row(mounts_in(design, "electronics", "defence", "equipment")),
        Row(flight_deck(design)),
        Row(mounts_in(design, "hold", "crew")),
        _hull_track(design),
        Row((*_drives(design), core, *mounts_in(design, "hull"))),
        Words((*_facts(design, measure), *_points(design))),
        craft_table(design),
    ]
    return Sheet(
        title="",
        subtitle=_subtitle(design),
        diagram=tuple(block for block in blocks if block[0]),
        panel=weapon_tables(design, measure),
        log=_log(design),
        headline=f"{short(design.points)} pts",
        subline=f"Mass {design.mass}",
        colour=design.faction.colour if design.faction else "",
    )


def _drives(design: Design) -> list[Mount]:
    """The main drive first, whether or not the file lists it."""
    order = list(design.catalogue)
    return sorted(mounts_in(design, "drive"), key=lambda mount: order.index(mount.icons[0].key))


def _subtitle(design: Design) -> str:
    entry = design.entry
    faction = design.faction.name if design.faction else entry["faction"]
    phrases = [faction, entry["class"] if entry["name"] else ""]
    levels = {"stealth": design.stealth, "ECM": design.has("ecm")}
    phrases += [f"{name} {level}" for name, level in levels.items() if level]
    return " · ".join(filter(None, phrases))


def _hull_track(design: Design) -> Track:
    lengths = split_evenly(design.hull, design.hull_rows)
    stars = stars_by_row(lengths, crew_stars(design.hull, design.crew_factors))
    thresholds = design.figures["hull"]["thresholds"]
    stealth_rows = [min(row, len(lengths)) for row in _stealth_rows(design)]
    rows = list(_armour_rows(design))
    for row, length in enumerate(lengths, start=1):
        roll = roll_text(thresholds[min(row, len(thresholds)) - 1])
        marks = (Icon("stealth", "stealth", "Stealth level lost"),) * stealth_rows.count(row)
        boxes = (Ticks(length, "hull", "box"),)
        rows.append(TrackRow(boxes, stars[row - 1], "lost" if row == len(lengths) else roll, marks))
    return Track(tuple(rows), star_legend="Crew", note_legend="Systems fail on")


def _armour_rows(design: Design) -> Iterator[TrackRow]:
    """The outermost layer is on top."""
    layers: dict[int, list[Ticks]] = {}
    for item in filter(is_armour, design.items):
        layer = int(number_of("layer", item.variables)) or 1
        layers.setdefault(layer, []).extend(store_of(item) * item.number)
    return (TrackRow(tuple(layers[at])) for at in sorted(layers, reverse=True) if layers[at])


def _stealth_rows(design: Design) -> list[int]:
    if not (design.stealth and design.figures["stealth"]):
        return []
    by_level = design.figures["stealth"]["lost_after_rows"]
    return list(by_level[min(design.stealth, len(by_level)) - 1])


def thruster_points(design: Design) -> int:
    share = design.figures["movement"]["thruster_share"]
    return max(int(design.thrust * share), min(design.thrust, 1))


def turn_limit(design: Design) -> int:
    """In clock points, under cinematic movement."""
    share = 1 if design.has("advanced-drive") else design.figures["movement"]["turning_share"]
    return max(int(design.thrust * share), min(design.thrust, 1))


def _facts(design: Design, measure: Measure) -> Iterator[str]:
    figures = design.figures
    if figures["movement"]["vector"]:
        yield f"Thrusters {thruster_points(design)}" if design.thrust else "No drive"
    else:
        weakest = design.thrust == 1 and not design.has("advanced-drive")
        rests = ", not twice running" * (weakest and figures["movement"]["weakest_rests"])
        yield f"Turns up to {turn_limit(design)}{rests}" if design.thrust else "No drive"
    if design.has("beta-orientation"):
        yield "Beta arcs"
    if figures["sensors"]:
        yield f"Sensors {measure.number(guidance.sensor_range(design))}"
    yield f"Crew {design.crew_factors}"
    if figures["guidance"]:
        yield f"Enemy locks on at {measure.number(guidance.locked_at(design))}"
    if figures["sensors"] and design.has("ecm"):
        yield f"Identified at {measure.number(guidance.identified_at(design))}"


def _points(design: Design) -> Iterator[str]:
    parts = design.parts
    if (ship := totals.ship_points(parts).value) != design.points:
        yield f"{value_text(ship)} pts without craft"
    if design.figures["sheet_shows_cpv"]:
        simple, full = (
            value_text(totals.combat_points(parts, *keys).value)
            for keys in (["cpv"], ["cpv_full", "cpv"])
        )
        yield f"CPV {simple}" if simple == full else f"CPV {simple} simple, {full} full"


def _log(design: Design) -> Log:
    turrets = sum(item.number for item in design.items if item.kind["turret"])
    if 1 < turrets <= _TURRET_COLUMNS:
        facings = [(f"T{number}", 2) for number in range(1, turrets + 1)]
    else:
        facings = [("Turret", 3)] if turrets == 1 else [("Turrets", 7)] if turrets else []
    heading = "Facing" if design.figures["movement"]["vector"] else "Course"
    return Log((("Orders", 10), *facings, (heading, 3), ("Velocity", 3)))
