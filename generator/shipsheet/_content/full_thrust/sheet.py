"""What goes on a Full Thrust ship's record sheet."""

from collections.abc import Iterator

from shipsheet._arcs import ALL_ROUND
from shipsheet._content.full_thrust.missiles import missile_content
from shipsheet._content.full_thrust.mounts import craft_table, mounts_of, ticks_of
from shipsheet._content.full_thrust.weapon_table import weapon_tables
from shipsheet._content.hull_track import hull_track
from shipsheet._content.sheet import (
    Armament,
    Block,
    Icon,
    Log,
    Mount,
    Row,
    Sheet,
    Track,
    TrackRow,
    Words,
)
from shipsheet._measure import Measure
from shipsheet._numbers import short
from shipsheet._rules.derived import value_text
from shipsheet._rules.full_thrust import totals
from shipsheet._rules.full_thrust.design import FullThrustShip
from shipsheet._rules.full_thrust.mountings import CORE_SYSTEMS, armour_layers, mountings_of
from shipsheet._rules.hull import crew_stars

_TURRET_COLUMNS = 3  # more than this share one


def sheet_of(design: FullThrustShip, measure: Measure) -> Sheet:
    legend = "Bridge, life support, power"
    icons = tuple(Icon("core", key, legend, letter) for key, letter in CORE_SYSTEMS.items())
    core, mountings = Mount(icons, housing=Icon("frame", "")), mountings_of(design)
    blocks: list[Block] = [
        Armament(mounts_of(mountings.armament), turned=bool(design.has("beta-orientation"))),
        _by_arcs(mounts_of(mountings.point_defence)),
        _by_arcs(mounts_of(mountings.equipment)),
        Row(mounts_of(mountings.flight_deck)),
        Row(mounts_of(mountings.holds)),
        _hull_track(design),
        Row((*mounts_of(mountings.drives), core, *mounts_of(mountings.hull_fittings))),
        Words((*_phrases(design, measure), *_points(design))),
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
    )


def _by_arcs(mounts: tuple[Mount, ...]) -> Block:
    """A defence that covers one side is drawn on that side, as a weapon is."""
    sided = any(mount.arcs not in (None, ALL_ROUND) for mount in mounts)
    return Armament(mounts) if sided else Row(mounts)


def _subtitle(design: FullThrustShip) -> str:
    entry = design.entry
    faction = design.faction.name if design.faction else entry["faction"]
    phrases = [faction, entry["class"] if entry["name"] else ""]
    levels = {"stealth": design.stealth, "ECM": design.has("ecm")}
    phrases += [f"{name} {level}" for name, level in levels.items() if level]
    return " · ".join(filter(None, phrases))


def _hull_track(design: FullThrustShip) -> Track:
    stars = crew_stars(design.hull, design.crew_factors)
    track = hull_track(design.hull_row_lengths, stars, design.rules.hull.thresholds, "lost")
    stealth, lost_at = (Icon("stealth", "stealth", "Stealth level lost"),), design.stealth_rows
    hull = (row._replace(icons=stealth * lost_at.count(n)) for n, row in enumerate(track.rows, 1))
    armour = (TrackRow(ticks_of(layer)) for layer in armour_layers(design))
    return track._replace(rows=(*armour, *hull))


def _phrases(design: FullThrustShip, measure: Measure) -> Iterator[str]:
    rules = design.rules
    if rules.movement.vector:
        yield f"Thrusters {design.thruster_points}" if design.thrust else "No drive"
    else:
        weakest = design.thrust == 1 and not design.has("advanced-drive")
        rests = ", not twice running" * (weakest and rules.movement.weakest_rests)
        yield f"Turns up to {design.turn_limit}{rests}" if design.thrust else "No drive"
    if design.has("beta-orientation"):
        yield "Beta arcs"
    if rules.sensors:
        yield f"Sensors {measure.number(rules.sensors.reach(design.military_sensors))}"
    yield f"Crew {design.crew_factors}"
    yield from missile_content(rules).sheet_phrases(design, measure)
    if rules.sensors and design.has("ecm"):
        yield f"Identified at {measure.number(rules.sensors.identifies_at(design.useful('ecm')))}"


def _points(design: FullThrustShip) -> Iterator[str]:
    parts = design.parts
    if (ship := totals.ship_points(parts).value) != design.points:
        yield f"{value_text(ship)} pts without craft"
    if design.rules.sheet_shows_cpv:
        simple, full = (
            value_text(totals.combat_points(parts, full).value) for full in (False, True)
        )
        yield f"CPV {simple}" if simple == full else f"CPV {simple} simple, {full} full"


def _log(design: FullThrustShip) -> Log:
    turrets = sum(item.number for item in design.items if item.kind.turret)
    if 1 < turrets <= _TURRET_COLUMNS:
        facings = [(f"T{number}", 2) for number in range(1, turrets + 1)]
    else:
        facings = [("Turret", 3)] if turrets == 1 else [("Turrets", 7)] if turrets else []
    heading = "Facing" if design.rules.movement.vector else "Course"
    return Log((("Orders", 10), *facings, (heading, 3), ("Velocity", 3)))
